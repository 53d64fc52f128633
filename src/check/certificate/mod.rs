//! Verifies a certificate, as docs/certificates.md defines it. Nothing here searches or chooses.

mod prices;
mod replay;
mod rules;
mod symmetry;
mod system;

pub(super) use system::System;

use self::prices::Ledger;
use crate::answer::{
    Answer, Certificate, Claim, Cover, Fault, MAX_CERTIFIED_CELLS, Outcome, Verdict,
};
use crate::geometry::{Cell, Region};
use crate::puzzle::Puzzle;
use crate::runtime::words::grouped;
use crate::runtime::{Control, Stop};

/// Why a certificate is not accepted.
enum Refusal {
    Wrong(Fault),
    Stopped(Stop),
    Unread(std::io::Error),
}

impl From<Stop> for Refusal {
    fn from(stop: Stop) -> Refusal {
        Refusal::Stopped(stop)
    }
}

fn wrong<T>(message: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::Wrong(Fault::new(message, [])))
}

/// Whether the certificate proves what `answer` claims. Any tiles of the answer are right.
pub(crate) fn verify(
    puzzle: &Puzzle,
    answer: &Answer,
    certificate: &Certificate,
    control: &Control,
) -> Result<Verdict, Stop> {
    if puzzle.open_area() > MAX_CERTIFIED_CELLS {
        let limit = grouped(MAX_CERTIFIED_CELLS);
        return Ok(Verdict::Unverifiable(format!("a certificate is for at most {limit} cells")));
    }
    match prove(puzzle, answer, certificate, control) {
        Ok(()) => Ok(Verdict::Right),
        Err(Refusal::Wrong(fault)) => Ok(Verdict::Wrong(fault)),
        Err(Refusal::Stopped(stop)) => Err(stop),
        Err(Refusal::Unread(error)) => {
            Ok(Verdict::Unverifiable(format!("the certificate cannot be read: {error}")))
        }
    }
}

/// Every claim comes to this: no choice of tiles meets each row and costs at most `most`.
fn prove(
    puzzle: &Puzzle,
    answer: &Answer,
    certificate: &Certificate,
    control: &Control,
) -> Result<(), Refusal> {
    let (system, costs, most): (System, Vec<i128>, i128) = match answer.claim(puzzle) {
        None => return wrong("the answer has a certificate, but no bound that a total could have"),
        Some(Claim::NoTiling) => {
            let system = System::new(puzzle, control)?;
            let costs = vec![0; system.tiles.len()];
            (system, costs, 0)
        }
        Some(Claim::Bare(fewest)) => {
            let counts = |cell: Cell| {
                puzzle.is_open(cell)
                    && (puzzle.required_area() == 0 || !puzzle.optional().contains(cell))
            };
            let mut loose = puzzle.without_minima();
            loose.set_optional(Region::clone(puzzle.board()));
            let system = System::new(&loose, control)?;
            let costs =
                system.costs(|_, cells| -(cells.iter().filter(|&&c| counts(c)).count() as i128));
            let counted = system.cells.iter().filter(|&&cell| counts(cell)).count();
            if let Outcome::Partial(Cover { tiling, proved_best: true, .. }) = &answer.outcome
                && answer.window.is_none()
            {
                let covered = tiling.tiles().flat_map(|tile| tile.cells()).filter(|&c| counts(c));
                let bare = counted - covered.count();
                if bare as u64 != fewest {
                    return wrong(format!(
                        "the cover is called proved best, but it leaves {bare} bare, and the lower \
                         bound is {fewest}"
                    ));
                }
            }
            (system, costs, i128::from(fewest) - 1 - counted as i128)
        }
        Some(Claim::Total { bound, is_maximum }) => {
            let sign = if is_maximum { -1 } else { 1 };
            let cost = |tile| sign * i128::from(puzzle.tile_score(tile));
            let system = System::new(puzzle, control)?;
            let costs = system.costs(|piece, cells| {
                cost(
                    puzzle
                        .tileset()
                        .placement(piece, cells)
                        .expect("each tile is a form of the kit"),
                )
            });
            let placed: i128 = puzzle.placed().iter().map(|&tile| cost(tile)).sum();
            (system, costs, sign * i128::from(bound) - 1 - placed)
        }
    };
    let images = symmetry::images(&system, &costs, &certificate.symmetries, control)?;
    let ledger = Ledger::new(&system, &costs, most, certificate)?;
    replay::replay(puzzle, &system, &ledger, &images, &certificate.steps, control)
}
