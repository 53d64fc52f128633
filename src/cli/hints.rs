//! What to try next when a puzzle has no tiling.

use super::{PuzzleArgs, Work};
use crate::answer::Refutation;
use crate::draw::words::printable;
use crate::formats::PuzzleBuilder;
use crate::geometry::Moves;
use crate::jobs::near_miss::{self, is_soon_tiled};
use crate::jobs::why_none;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Result};

/// Says why a puzzle has no tiling, once a count or a list has come up empty.
pub(super) fn explain(puzzle: &Puzzle, known: Option<Refutation>, work: &Work) -> Result<()> {
    let refutation = why_none(puzzle, known, &work.control)?;
    work.console.say(format_args!("No tiling. {}", refutation.reason));
    if !refutation.proof.cells().is_empty() {
        work.console.say("hint: `solve` draws this on the board");
    }
    Ok(())
}

/// Names each slip that would explain the "no", and then the best cover. `source` is the board as
/// it was read, before `args` changed it.
pub(super) fn suggest(args: &PuzzleArgs, source: &PuzzleBuilder, puzzle: &Puzzle, work: &Work) {
    if work.console.is_quiet() {
        return;
    }
    if near_miss::is_light(puzzle) {
        let control = &work.control;
        let changes = [
            freer_moves(puzzle, control),
            inverted(args, source, control),
            exchanged(args, source, puzzle, control),
        ];
        for change in changes.into_iter().flatten() {
            work.console.say(format_args!("hint: there is a tiling if {change}"));
        }
    }
    if let Some(flags) = one_label_of_each_group(puzzle) {
        work.console.say(format_args!(
            "hint: take out one label of each group, as with {flags}; `sweep` tries every choice"
        ));
    }
    work.console.say("hint: `solve --max-cover` covers as much of the board as can be");
}

/// Flags that take out a label of each group that has lost none, if there is such a group.
fn one_label_of_each_group(puzzle: &Puzzle) -> Option<String> {
    let whole = puzzle.labels.groups.iter().filter(|(_, members)| puzzle.has_labels(members));
    let firsts = whole.filter_map(|(_, members)| members.first());
    firsts.map(|label| format!("--hole {}", printable(label))).reduce(|a, b| format!("{a} {b}"))
}

fn tiles(puzzle: Option<Puzzle>, control: &Control) -> bool {
    puzzle.is_some_and(|puzzle| is_soon_tiled(&puzzle, control))
}

fn freer_moves(puzzle: &Puzzle, control: &Control) -> Option<String> {
    let flipped = if puzzle.grid().has_layers() { "mirrored" } else { "flipped" };
    let mut choices = [(Moves::OneSided, "turned"), (Moves::Free, flipped)].into_iter();
    let (moves, how) =
        choices.find(|&(moves, _)| tiles(near_miss::with_moves(puzzle, moves), control))?;
    Some(format!("the pieces may be {how} (--moves {moves})"))
}

fn inverted(args: &PuzzleArgs, source: &PuzzleBuilder, control: &Control) -> Option<String> {
    let flag = if args.is_inverted() { "leave out --invert" } else { "--invert" };
    // A board that is not drawn refuses to be inverted.
    let puzzle = args.apply(source.clone()).invert(!args.is_inverted()).build().ok();
    tiles(puzzle, control).then(|| format!("the drawing's cells and walls are exchanged ({flag})"))
}

fn exchanged(
    args: &PuzzleArgs,
    source: &PuzzleBuilder,
    puzzle: &Puzzle,
    control: &Control,
) -> Option<String> {
    let holes = match args.with_cells_exchanged().filter(|_| puzzle.grid().is_matrix()) {
        Some(typed) => typed.apply(source.clone()).build().ok(),
        None => near_miss::with_holes_exchanged(puzzle),
    };
    let change = if tiles(holes, control) {
        "rows and columns are exchanged in the cells that you named (a cell is row,column)"
    } else if tiles(near_miss::with_board_exchanged(puzzle), control) {
        "the board's rows and columns are exchanged (a size is ROWSxCOLUMNS)"
    } else {
        return None;
    };
    Some(change.to_owned())
}
