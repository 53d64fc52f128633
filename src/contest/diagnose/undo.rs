//! Undoes mistakes in an output's numbers, and checks it again.

use rustc_hash::FxHashMap;

use super::mistake::{Mistake, Place};
use super::recursion;
use crate::contest::check::hexagon::{self, Outline};
use crate::contest::check::numbers::Listed;
use crate::contest::check::{Trio, carpet};
use crate::contest::labels::Renumbering;
use crate::contest::{Case, Convention, Format, Notation, Problem};
use crate::geometry::Cell;
use crate::language::Text;
use crate::methods::construct::hexagon::radius;

/// Marks a grid's hole, whatever its label was. No undoing gives a piece this label.
const HOLE: i32 = i32::MIN;

/// An output that has turned out right.
#[derive(Default)]
pub(super) struct Confirmed {
    /// Where the mistake shows, if that is worth saying.
    pub(super) detail: Option<Text>,
}

fn confirmed(right: bool) -> Option<Confirmed> {
    right.then(Confirmed::default)
}

/// The case that a program with these mistakes takes the input for, if it is one.
pub(super) fn as_understood(case: &Case, mistakes: &[Mistake]) -> Option<Case> {
    let (mut problem, mut numbers) = (case.problem, case.numbers());
    problem.convention.notation = Mistake::notation(mistakes, &problem, Place::Input);
    for mistake in mistakes {
        match *mistake {
            Mistake::SideForK => problem.convention.gives_side ^= true,
            Mistake::CountLine => problem.convention.count_line ^= true,
            Mistake::HoleLabel(label) => problem.convention.hole_label = label,
            Mistake::Radius(off) => numbers[0] += off,
            _ => {}
        }
    }
    Case::from_numbers(problem, numbers).ok()
}

/// Whether `numbers` answer the `understood` case, once the rest of the mistakes are undone.
pub(super) fn confirm(
    given: &Case,
    understood: &Case,
    numbers: &[i32],
    mistakes: &[Mistake],
) -> Option<Confirmed> {
    // A wrong hole would explain any reading of the input, unless the output marks the hole.
    let is_reread = (given.size, given.hole) != (understood.size, understood.hole);
    let hole_label = Some(understood.problem.convention.hole_label).filter(|&label| label != 0);
    let marks_hole = || hole_label.is_some() && label_of_hole(understood, numbers) == hole_label;
    if is_reread && mistakes.contains(&Mistake::WrongHole) && !marks_hole() {
        return None;
    }
    match given.problem.format {
        Format::Carpet => {
            let notation = Mistake::notation(mistakes, &given.problem, Place::Output);
            confirm_carpet(understood, notation, numbers, mistakes)
        }
        Format::Grid => confirm_grid(understood, numbers, mistakes),
        Format::Hexagon => confirmed(confirm_hexagon(understood, numbers, mistakes)),
    }
}

/// Checks numbers as they are. Most guesses fail on their count or their hole, at no cost.
pub(super) fn is_right(case: &Case, numbers: &[i32]) -> bool {
    numbers.len() == case.output_numbers()
        && (case.problem.format != Format::Grid
            || label_of_hole(case, numbers) == Some(case.problem.convention.hole_label))
        && case.check_numbers(&mut Listed(numbers.iter().copied()), |_| ()).is_ok()
}

/// What stands at the hole's place in the grid that the numbers end with.
pub(super) fn label_of_hole(case: &Case, numbers: &[i32]) -> Option<i32> {
    let bounds = case.square().bounds();
    let start = numbers.len().checked_sub(bounds.volume() as usize)?;
    Some(numbers[start + bounds.index(case.hole)?])
}

fn confirm_carpet(
    case: &Case,
    notation: Notation,
    numbers: &[i32],
    mistakes: &[Mistake],
) -> Option<Confirmed> {
    let cell = |line: &[i32]| notation.cell(case.side(), [line[0].into(), line[1].into()]);
    if mistakes.contains(&Mistake::LinePerCell) {
        // Three numbers a line or two; each piece's lines together, or told by their third number.
        let per_line = [3, 2].into_iter().find(|n| numbers.len() == n * case.output_numbers())?;
        let pieces = |lines: &[&[i32]]| {
            let trios = lines.as_chunks().0.iter().map(|trio| trio.map(cell));
            confirm_pieces(case, trios.map_while(elbow_and_shape), mistakes)
        };
        let mut lines: Vec<&[i32]> = numbers.chunks(per_line).collect();
        return pieces(&lines).or_else(|| {
            lines.sort_by_key(|line| line.get(2));
            pieces(&lines)
        });
    }
    let mut meant = [1, 2, 3, 4];
    for mistake in mistakes {
        if let Mistake::Shapes(shapes) = *mistake {
            meant = shapes;
        }
    }
    let lowest = i64::from(!mistakes.contains(&Mistake::ShapesFromZero));
    let pieces = numbers.as_chunks::<3>().0.iter().map_while(|line| {
        let shape = meant.get(usize::try_from(i64::from(line[2]) - lowest).ok()?)?;
        Some((cell(line), i64::from(*shape)))
    });
    (numbers.len() == case.output_numbers()).then(|| confirm_pieces(case, pieces, mistakes))?
}

fn confirm_pieces(
    case: &Case,
    pieces: impl Iterator<Item = (Cell, i64)>,
    mistakes: &[Mistake],
) -> Option<Confirmed> {
    if mistakes.contains(&Mistake::WrongHole) {
        return recursion::of_carpet(case, pieces);
    }
    let narrow = |number: i64| i32::try_from(number).unwrap_or(0);
    let numbers = pieces.flat_map(|(elbow, shape)| [elbow[0], elbow[1], shape].map(narrow));
    let plain = Case { problem: Problem::CARPET, ..*case };
    confirmed(plain.check_numbers(&mut Listed(numbers), |_| ()).is_ok())
}

fn elbow_and_shape(cells: Trio) -> Option<(Cell, i64)> {
    let mut choices = cells.into_iter().flat_map(|elbow| (1..=4).map(move |shape| (elbow, shape)));
    choices.find(|&(elbow, shape)| {
        carpet::cells(elbow, shape).is_some_and(|piece| piece.iter().all(|c| cells.contains(c)))
    })
}

fn confirm_grid(case: &Case, numbers: &[i32], mistakes: &[Mistake]) -> Option<Confirmed> {
    let (has, convention) = (|mistake| mistakes.contains(&mistake), case.problem.convention);
    let (count, grid) = numbers.split_at_checked(convention.count_line.into())?;
    let counted = |&count: &i32| has(Mistake::WrongCount) || i64::from(count) == case.piece_count();
    let holed = label_of_hole(case, grid) == Some(convention.hole_label);
    if numbers.len() != case.output_numbers()
        || !count.iter().all(counted)
        || !(holed || has(Mistake::WrongHole))
    {
        return None;
    }
    let shift = i32::from(has(Mistake::LabelsFromZero));
    if has(Mistake::WrongHole) {
        return recursion::of_grid(case, grid).filter(|_| shift == 0);
    }
    let mut grid: Vec<i32> =
        grid.iter().map(|label| label.saturating_add(shift).max(HOLE + 1)).collect();
    grid[case.square().bounds().index(case.hole)?] = HOLE;
    if has(Mistake::OverwrittenLabels) {
        return confirmed(recursion::has_shared_label(case, &grid));
    } else if has(Mistake::OtherLabels) {
        let mut new_labels = FxHashMap::from_iter([(HOLE, HOLE)]);
        for label in &mut grid {
            let next = new_labels.len() as i32;
            *label = *new_labels.entry(*label).or_insert(next);
        }
    } else if has(Mistake::ReusedLabels) {
        recursion::separate_pieces(case, &mut grid);
        let mut renumbering = Renumbering::default();
        for row in grid.chunks_mut(case.side() as usize) {
            let old = row.to_vec();
            row.copy_from_slice(renumbering.apply(old, HOLE));
        }
    }
    let convention = Convention { count_line: false, hole_label: HOLE, ..convention };
    confirmed(is_right(&Case { problem: case.problem.under(convention), ..*case }, &grid))
}

fn confirm_hexagon(case: &Case, numbers: &[i32], mistakes: &[Mistake]) -> bool {
    let (mut centre, mut flip, mut excused) = (0, 1, Vec::<Outline>::new());
    for mistake in mistakes {
        match *mistake {
            Mistake::Uncentred(less) => centre = (case.size - less) as i32,
            Mistake::OtherAxes => flip = -1,
            Mistake::NotBent(outline) => excused.push(outline),
            _ => {}
        }
    }
    let (pieces, []) = numbers.as_chunks::<6>() else { return false };
    let pieces = pieces.iter().map(|piece| {
        let signs = [1, flip];
        std::array::from_fn(|at| piece[at].saturating_sub(centre).saturating_mul(signs[at % 2]))
    });
    let tiles = |hole: Cell, keep: &dyn Fn(&[i32; 6]) -> bool| {
        let mut numbers = Listed(pieces.clone().filter(keep).flatten());
        hexagon::check(&Case { hole, ..*case }, &mut numbers, &excused, |_| ()).is_ok()
    };
    if !mistakes.contains(&Mistake::CentreCovered) {
        return numbers.len() == case.output_numbers() && tiles(Cell::ORIGIN, &|_| true);
    }
    // The board's cells add up to 0, so the covered ones add up to the opposite of the bare one.
    let sum = |axis| pieces.clone().flatten().skip(axis).step_by(2).map(i64::from).sum::<i64>();
    let bare = Cell::flat(-sum(0), -sum(1));
    let spares_centre = |piece: &[i32; 6]| !piece.as_chunks().0.contains(&[0, 0]);
    (radius(bare) < case.size && tiles(bare, &|_| true)) || tiles(Cell::ORIGIN, &spares_centre)
}
