//! The cover that leaves the fewest cells bare, with a lower bound on that number.
//!
//! Counts are read as maxima. An optional cell is covered where there is room, but is not counted
//! as bare, unless every cell is optional.

mod rounds;
mod scored;
#[cfg(test)]
mod tests;

use self::rounds::Rounds;
use super::decide::decide;
use super::reduce::Shrunk;
use super::request::Request;
use super::thresholds::cover::{SEARCH_STEPS, SEARCHED_AREA};
use crate::answer::{Cover, Outcome};
use crate::geometry::{Cell, MAX_STORED_CELLS};
use crate::methods::{Attempt, Look, Task};
use crate::model::Incumbent;
use crate::model::floor::Mark;
use crate::puzzle::{Features, Puzzle};
use crate::runtime::words::grouped;
use crate::runtime::{Control, Error, Result, Stop};

/// If it `is_patient`, it goes on until it has proved its cover best, or the time is up.
pub(crate) fn best_cover(
    puzzle: &Puzzle,
    look: &Look,
    is_patient: bool,
    control: &Control,
) -> Result<Outcome> {
    let whole = whole_tiling(puzzle, look, control).map(Some).or_else(unless_cancelled)?;
    if let Some(Attempt::Tiled(tiling)) = whole {
        return Ok(Outcome::Tiled(tiling));
    }
    let strict = puzzle.without_minima().without_optional();
    let loose = if puzzle.required_area() == 0 { strict.clone() } else { puzzle.without_minima() };
    if !Features::EXACT_COVER.contains(puzzle.features()) {
        return scored::best_cover(puzzle, &loose, look, is_patient, control);
    }
    if let Some(shrunk) = Shrunk::of(&loose).filter(|shrunk| shrunk.is_same) {
        return Ok(magnified(
            puzzle,
            &shrunk,
            best_cover(&shrunk.puzzle, look, is_patient, control)?,
        ));
    }
    let mut best = match Incumbent::new(&loose, control) {
        Ok(Some(best)) => best,
        Ok(None) => return Err(too_big(puzzle)),
        Err(stop) => return Ok(Outcome::Undecided(stop.to_string())),
    };
    let rounds =
        |puzzle| Rounds { task: Task { puzzle, look, is_forced: false }, is_patient, control };
    rounds(&loose).improve(&mut best).or_else(unless_cancelled)?;
    if !loose.optional().is_empty() {
        rounds(&loose).fill(&mut best, rounds(&strict)).or_else(unless_cancelled)?;
    }
    Ok(outcome(best, puzzle, control))
}

/// When time or memory runs out, the work so far stands.
fn unless_cancelled<T: Default>(stop: Stop) -> Result<T, Stop> {
    if stop == Stop::Cancelled { Err(stop) } else { Ok(T::default()) }
}

fn too_big(puzzle: &Puzzle) -> Error {
    let piece_cells: usize =
        puzzle.tileset().orientations.iter().map(|orientation| orientation.shape.len()).sum();
    let span = puzzle.board().frame().volume();
    Error::limit(if piece_cells > Mark::MAX_CODES {
        let (cells, limit) = (grouped(piece_cells), grouped(Mark::MAX_CODES));
        format!(
            "the pieces have {cells} cells in all their orientations, past the limit of {limit} \
             for the best cover"
        )
    } else if span > MAX_STORED_CELLS {
        let (span, limit) = (grouped(span), grouped(MAX_STORED_CELLS));
        format!("the board spans {span} cells, past the limit of {limit} for the best cover")
    } else {
        let (cells, span) = (grouped(puzzle.board().area()), grouped(span));
        format!("the board is too scattered for the best cover: its {cells} cells span {span}")
    })
}

/// Looks briefly for a tiling of every cell that keeps every count.
fn whole_tiling(puzzle: &Puzzle, look: &Look, control: &Control) -> Result<Attempt, Stop> {
    // Whatever else is found may have too few of some piece.
    let demands = puzzle.features().contains(Features::MINIMUM_COUNTS);
    let searches = demands && puzzle.open_area() <= SEARCHED_AREA;
    let request =
        Request { look, method: None, steps: Some(if searches { 10 * SEARCH_STEPS } else { 0 }) };
    decide(&puzzle.without_optional(), request, &control.part())
}

/// No cover does better than one on whole blocks: on average, its samples cover as large a share.
fn magnified(puzzle: &Puzzle, shrunk: &Shrunk, small: Outcome) -> Outcome {
    let cover = match small {
        Outcome::Tiled(tiling) => {
            Cover { tiling, bare: Vec::new(), lower_bound: 0, proved_best: true }
        }
        Outcome::Partial(cover) => cover,
        other => return other,
    };
    let mut bare = Vec::from_iter(cover.bare.iter().flat_map(|&cell| shrunk.block(cell).cells()));
    bare.sort_unstable();
    let tiles = shrunk.tiles(&cover.tiling);
    if bare.is_empty() && puzzle.is_stocked_for(&tiles) {
        return Outcome::Tiled(puzzle.tiling(tiles));
    }
    let lower_bound = cover.lower_bound * shrunk.block(Cell::ORIGIN).volume() as u64;
    Outcome::Partial(Cover { tiling: puzzle.tiling(tiles), bare, lower_bound, ..cover })
}

fn outcome(best: Incumbent, puzzle: &Puzzle, control: &Control) -> Outcome {
    let (count, Incumbent { floor, bound }) = (best.bare(), best);
    if count == 0 && puzzle.is_stocked_for(&floor) {
        return Outcome::Tiled(puzzle.tiling(floor));
    }
    if let Err(stop) = control.reserve(count * size_of::<Cell>() as u64) {
        return Outcome::Undecided(stop.to_string());
    }
    let bare = floor.spots_where(|mark| mark == Mark::BARE).map(|spot| floor.cell(spot)).collect();
    let tiling = puzzle.tiling(floor);
    Outcome::Partial(Cover { tiling, bare, lower_bound: bound, proved_best: count == bound })
}
