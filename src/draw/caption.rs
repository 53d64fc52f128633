//! An answer in a sentence or two.

use super::words::printable;
use crate::answer::{Answer, Certificate, Cover, Outcome, Scored, Tiling};
use crate::geometry::{Bounds, Grid};
use crate::runtime::words::{grouped, joined, plural};

/// A tally names no more pieces than this.
const NAMED_PIECES: usize = 20;

impl Answer {
    /// The tally of the tiles, with what a cover leaves bare; or why there are no tiles.
    pub(crate) fn summary(&self) -> String {
        let whole = match &self.outcome {
            _ if let Some(plan) = &self.plan => plan.summary(),
            Outcome::Tiled(tiling) => self.tally(tiling),
            Outcome::Partial(cover) => format!("{} {}", self.tally(&cover.tiling), gaps(cover)),
            Outcome::Impossible(refutation) => {
                let shown = |part| format!("\nShown: the window {}.", span(self.grid(), part));
                format!(
                    "No tiling. {}{}",
                    refutation.reason,
                    self.window.map(shown).unwrap_or_default()
                )
            }
            Outcome::Undecided(reason) => format!("Undecided: {reason}"),
        };
        let certificate = self.certificate.as_deref().map(certified).unwrap_or_default();
        printable((whole + &self.score.map(score).unwrap_or_default() + &certificate).trim_end())
    }

    fn tally(&self, tiling: &Tiling) -> String {
        let tileset = tiling.tileset();
        let (tally, place) = match self.window {
            None => (tiling.tally(), String::new()),
            Some(window) if self.shown_area() > super::scene::MAX_CELLS => {
                return format!("The window {}.", span(self.grid(), window));
            }
            Some(window) => {
                let mut tally = vec![0; tileset.names.len()];
                self.shown_tiles().for_each(|tile| tally[tileset.orientation(tile).piece] += 1);
                (tally, format!(" in the window {}", span(self.grid(), window)))
            }
        };
        let total = plural(tally.iter().sum::<u128>(), "tile");
        let used: Vec<(&String, u128)> =
            tileset.names.iter().zip(tally).filter(|u| u.1 > 0).collect();
        let pieces = match used[..] {
            [] => return format!("No tiles{place}."),
            [(name, 1)] => name.clone(),
            [(name, _)] => return format!("{total}{place}, all {name}."),
            _ if used.len() > NAMED_PIECES => format!("{} different pieces", grouped(used.len())),
            _ if used.iter().all(|&(_, copies)| copies == 1) => {
                format!("one each of {}", joined(used.iter().map(|(name, _)| name), "and"))
            }
            _ => joined(used.iter().map(|(name, n)| format!("{} × {name}", grouped(n))), "and"),
        };
        format!("{total}{place}: {pieces}.")
    }
}

fn certified(certificate: &Certificate) -> String {
    match certificate.steps.len() {
        0 => " The certificate is a price on each cell.".to_owned(),
        steps => format!(" The certificate is a search of {}.", plural(steps, "step")),
    }
}

fn score(Scored { total, bound, proved_best, is_maximum }: Scored) -> String {
    let (best, side) = if is_maximum { ("highest", "upper") } else { ("lowest", "lower") };
    match bound {
        None => format!(" Score {total}."),
        Some(_) if proved_best => format!(" Score {total}, which is proved to be the {best}."),
        Some(bound) => {
            format!(" Score {total}, not proved to be the {best}: the {side} bound is {bound}.")
        }
    }
}

fn gaps(cover: &Cover) -> String {
    let verdict = if cover.proved_best {
        "which is proved to be the fewest".to_owned()
    } else {
        format!("not proved to be the fewest: the lower bound is {}", grouped(cover.lower_bound))
    };
    format!("{} bare, {verdict}.", plural(cover.bare.len(), "cell"))
}

/// Bounds as `--window` takes them.
pub(super) fn span(grid: Grid, bounds: Bounds) -> String {
    format!("{}:{}", grid.show(bounds.min), grid.show(bounds.max))
}
