use crate::answer::{Answer, Objective};
use crate::planner::{Look, Method};
use crate::puzzle::Puzzle;
use crate::runtime::words::{nearest, plural};
use crate::runtime::{Control, Error, Result};

/// What kind of tiling [`solve`](crate::solve()) looks for. By default any will do.
#[derive(Clone, Debug, Default)]
pub struct SolveOptions {
    pub(crate) seed: Option<u64>,
    pub(crate) method: Option<Method>,
    pub(crate) mix: Vec<(String, f64)>,
    pub(crate) max_cover: bool,
    pub(crate) objective: Option<Objective>,
    pub(crate) certify: bool,
    /// Whether other layouts follow, so that this one must not take all the time there is.
    pub(in crate::jobs) is_one_of_many: bool,
}

impl SolveOptions {
    /// The defaults.
    pub fn new() -> SolveOptions {
        SolveOptions::default()
    }

    /// Asks for an irregular tiling. One seed gives one tiling, on every machine.
    #[must_use]
    pub fn seed(self, seed: u64) -> SolveOptions {
        SolveOptions { seed: Some(seed), ..self }
    }

    /// Asks for an irregular tiling with the named pieces in about these proportions, by number.
    ///
    /// A piece that is not named counts as 1; or, if the shares are fractions of a whole, such
    /// pieces share what is left. Counts and the board come first, so the proportions may not be met.
    #[must_use]
    pub fn mix(self, shares: impl IntoIterator<Item = (impl Into<String>, f64)>) -> SolveOptions {
        let mix = shares.into_iter().map(|(name, share)| (name.into(), share)).collect();
        SolveOptions { mix, seed: self.seed.or(Some(0)), ..self }
    }

    /// Asks for the cover that leaves the fewest cells bare, and reads counts as maxima.
    ///
    /// With a time limit the work goes on until its cover is proved best or the time is up.
    /// With none it ends soon, and the answer says whether the cover is proved best.
    #[must_use]
    pub fn max_cover(self) -> SolveOptions {
        SolveOptions { max_cover: true, ..self }
    }

    /// Asks for the tiling with the highest total of the puzzle's scores.
    ///
    /// At the time limit the answer is the best so far, and its [bound](Answer::bound) says how
    /// much better another could be. With no limit the work ends within about half a minute.
    #[must_use]
    pub fn maximise(self) -> SolveOptions {
        SolveOptions { objective: Some(Objective::Maximise), ..self }
    }

    /// Asks for the lowest total, as [`SolveOptions::maximise`] does for the highest.
    #[must_use]
    pub fn minimise(self) -> SolveOptions {
        SolveOptions { objective: Some(Objective::Minimise), ..self }
    }

    /// Asks that a "no", or the bound of a best cover or total, come with a proof that
    /// [`check`](crate::check) verifies. If the limits come first, the answer is given without one:
    /// see [`Answer::is_certified`].
    ///
    /// The search for the best has half of any time limit, and its certificate the rest.
    #[must_use]
    pub fn certify(self) -> SolveOptions {
        SolveOptions { certify: true, ..self }
    }

    /// Uses this method alone. If it does not apply, the answer is undecided.
    #[must_use]
    pub fn method(self, method: Method) -> SolveOptions {
        SolveOptions { method: Some(method), ..self }
    }

    /// Refuses options that do not suit the puzzle or one another.
    pub(super) fn validate(&self, puzzle: &Puzzle) -> Result<()> {
        if self.max_cover && self.method.is_some() {
            return Err(Error::input("the best cover takes every method; none can be chosen"));
        }
        if self.objective.is_some() {
            self.validate_objective(puzzle)?;
        }
        let refuse = |why: String| Err(Error::input(why).within("the mix"));
        for (place, (name, share)) in self.mix.iter().enumerate() {
            let Some(piece) = piece_named(puzzle, name) else {
                let near = nearest(name, puzzle.pieces().iter().map(|piece| piece.name.as_str()));
                let hint = near.map(|near| format!("; did you mean {near}?")).unwrap_or_default();
                return refuse(format!("{name:?} is not one of the pieces{hint}"));
            };
            if !share.is_finite() || *share < 0.0 {
                return refuse(format!("the share of {name} must be 0 or more, not {share}"));
            }
            if self.mix[..place].iter().any(|(other, _)| piece_named(puzzle, other) == Some(piece))
            {
                return refuse(format!("{name} is named twice"));
            }
        }
        if !self.mix.is_empty() && self.weights(puzzle).iter().all(|&weight| weight == 0.0) {
            return refuse("every share is 0".to_owned());
        }
        Ok(())
    }

    fn validate_objective(&self, puzzle: &Puzzle) -> Result<()> {
        Err(Error::input(if puzzle.room().is_some() {
            "a room has no total to make best: its plan always seeks the least waste"
        } else if !puzzle.has_scores() {
            "there is no total to make best: give a piece a score, as with --score L3=1, or give \
             --cell-scores"
        } else if self.max_cover {
            "the best total and the best cover are two aims; to let cells stay bare under the \
             best total, use --optional all"
        } else if self.method.is_some() {
            "the best total takes every method; none can be chosen"
        } else if !self.mix.is_empty() {
            "the best total leaves no choice of mix; give the pieces counts instead"
        } else {
            return Ok(());
        }))
    }

    pub(super) fn validate_for_room(&self) -> Result<()> {
        match self.max_cover {
            true => Err(Error::input("--max-cover is for a board: a room is always covered whole")),
            false => Ok(()),
        }
    }

    pub(super) fn look(&self, puzzle: &Puzzle) -> Look {
        Look { seed: self.seed, shares: self.weights(puzzle) }
    }

    /// Warns if a piece that is not short of stock has under half of its share of many tiles.
    pub(super) fn warn_of_mix(&self, puzzle: &Puzzle, answer: &Answer, control: &Control) {
        const MANY: f64 = 10.0;
        let Some(tiling) = answer.tiling().filter(|_| !self.mix.is_empty()) else { return };
        let (weights, tally) = (self.weights(puzzle), tiling.tally());
        let tiles_a_share = tally.iter().sum::<u128>() as f64 / weights.iter().sum::<f64>();
        for ((piece, weight), used) in puzzle.pieces().iter().zip(weights).zip(tally) {
            let wanted =
                (weight * tiles_a_share).min(piece.count.max.map_or(f64::MAX, |max| max as f64));
            if wanted >= MANY && 2.0 * (used as f64) < wanted {
                let (name, used) = (&piece.name, plural(used, "time"));
                return control.warn(&format!(
                    "the mix is not met: {name} is used {used}, and its share is about {wanted:.0}"
                ));
            }
        }
    }

    /// The share of each of the puzzle's pieces.
    fn weights(&self, puzzle: &Puzzle) -> Vec<f64> {
        let named: f64 = self.mix.iter().map(|&(_, share)| share).sum();
        let others = puzzle.pieces().len().saturating_sub(self.mix.len()).max(1);
        let is_fractions = self.mix.iter().all(|&(_, share)| share < 1.0) && named <= 1.0 + 1e-9;
        let rest = if is_fractions { (1.0 - named).max(0.0) / others as f64 } else { 1.0 };
        let mut weights = vec![rest; puzzle.pieces().len()];
        for (name, share) in &self.mix {
            piece_named(puzzle, name).into_iter().for_each(|piece| weights[piece] = *share);
        }
        weights
    }
}

/// The piece with just this name, or else with it in another letter case.
fn piece_named(puzzle: &Puzzle, name: &str) -> Option<usize> {
    let names = || puzzle.pieces().iter().map(|piece| &piece.name);
    (names().position(|other| other == name))
        .or_else(|| names().position(|other| other.eq_ignore_ascii_case(name)))
}
