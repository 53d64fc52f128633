//! Which cases to try a program on.

use super::{Case, Format, Problem};
use crate::geometry::Cell;
use crate::runtime::{Error, Random, Result};

/// Every board is tried up to this k, and every hexagon up to this N.
const EVERY_SQUARE: i64 = 4;
const EVERY_HEXAGON: i64 = 30;
/// The hexagon's constructions go by N modulo 2 and 3, so six sizes in a row meet every branch.
const HEXAGON_PERIOD: i64 = 6;

/// The cases of a problem up to a size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Selection {
    pub(crate) problem: Problem,
    pub(crate) smallest: i64,
    pub(crate) largest: i64,
}

impl Selection {
    /// By default the sizes are those that the problem's judge tests.
    pub(crate) fn new(problem: Problem, largest: Option<i64>) -> Result<Selection> {
        let (smallest, judged) = problem.judged_sizes().into_inner();
        let (largest, name) = (largest.unwrap_or(judged), problem.size_name());
        // An output of these sizes is about 130 MB.
        let limit = if problem.format == Format::Hexagon { 2000 } else { 12 };
        if largest > limit {
            return Err(Error::limit(format!("{name} = {largest} is past the limit of {limit}")));
        } else if largest < smallest.max(1) {
            return Err(Error::input(format!("{name} must be at least {}", smallest.max(1))));
        }
        Ok(Selection { problem, smallest, largest })
    }

    /// Leaves out the sizes below `smallest`.
    pub(crate) fn starting_at(self, smallest: i64) -> Result<Selection> {
        if smallest > self.largest {
            let (name, largest) = (self.problem.size_name(), self.largest);
            return Err(Error::input(format!(
                "--min-size is past the largest size, {name} = {largest}"
            )));
        }
        Ok(Selection { smallest: smallest.max(self.smallest), ..self })
    }

    /// The least and the greatest number that an input starts with.
    pub(super) fn first_numbers(&self) -> [i64; 2] {
        let gives_side = self.problem.convention.gives_side;
        [self.smallest, self.largest].map(|size| if gives_side { 1 << size } else { size })
    }

    fn case(&self, size: i64, hole: [i64; 2]) -> Case {
        Case { problem: self.problem, size, hole: Cell::from(hole) }
    }

    fn hexagons(&self, wanted: impl Fn(i64) -> bool) -> Vec<Case> {
        let sizes = (self.smallest..=self.largest).filter(|&size| wanted(size));
        sizes.map(|size| self.case(size, [0, 0])).collect()
    }

    /// The case that a statement shows.
    pub(crate) fn sample(&self) -> Case {
        match (self.problem.format, self.largest) {
            (Format::Hexagon, largest) => self.case(largest.min(3), [0, 0]),
            (Format::Carpet, 3..) => self.case(3, [3, 3]),
            (_, largest) => self.case(largest.min(2), [2, 1]),
        }
    }

    /// Every small board and the edge cases of the large ones, the smallest first.
    pub(crate) fn thorough(&self) -> Vec<Case> {
        if self.problem.format == Format::Hexagon {
            let is_last = |size| size > self.largest - HEXAGON_PERIOD;
            return self
                .hexagons(|size| size <= EVERY_HEXAGON || size.count_ones() == 1 || is_last(size));
        }
        let holes = |size: i64| -> Vec<[i64; 2]> {
            let side = 1 << size;
            if size <= EVERY_SQUARE {
                return (0..side * side)
                    .map(|place| [1 + place / side, 1 + place % side])
                    .collect();
            }
            [corners(1, side), corners(side / 2, side / 2 + 1), scattered(size)].concat()
        };
        let cases = |size| holes(size).into_iter().map(move |hole| self.case(size, hole));
        (self.smallest..=self.largest).flat_map(cases).collect()
    }

    /// Cases with no symmetry, which make sense however the input is misread, so that a mistake
    /// can be told from a coincidence.
    pub(crate) fn telling(&self) -> Vec<Case> {
        if self.problem.format == Format::Hexagon {
            return self.hexagons(|size| (4..=6).contains(&size));
        }
        let cases =
            [(2, [2, 3]), (3, [3, 5]), (3, [7, 2]), (4, [2, 3]), (4, [3, 2]), (4, [13, 10])];
        let fitting = cases.into_iter().filter(|&(size, _)| size <= self.largest);
        fitting.map(|(size, hole)| self.case(size, hole)).collect()
    }

    /// A judge's tests, the sample first. Holes off the diagonal catch exchanged rows and columns;
    /// those in the corners, counting from the wrong number; and those around the centre and in
    /// each quadrant, a wrong comparison or a wrong hole passed down.
    pub(crate) fn for_a_judge(&self) -> Vec<Case> {
        let mut cases = vec![self.sample()];
        if self.problem.format == Format::Hexagon {
            let (first, last) = (self.smallest + 2 * HEXAGON_PERIOD, self.largest - HEXAGON_PERIOD);
            cases.extend(self.hexagons(|size| size < first || size > last || size == last / 2));
        } else {
            cases.extend(self.square_tests());
        }
        let is_new = |(place, case): &(usize, &Case)| !cases[..*place].contains(case);
        cases.iter().enumerate().filter(is_new).map(|(_, &case)| case).collect()
    }

    /// [`Selection::for_a_judge`] less its least telling tests: first those on the diagonal of the
    /// 2 × 2 board, and then the lone tests of the middle sizes.
    pub(crate) fn for_a_judge_of(&self, most: usize) -> Vec<Case> {
        let mut cases = self.for_a_judge();
        while cases.len() > most {
            let is_diagonal = |case: &Case| case.size == 1 && case.hole[0] == case.hole[1];
            let spare = cases.iter().position(is_diagonal);
            cases.remove(spare.or(cases.iter().position(|case| case.size >= 5)).unwrap_or(most));
        }
        cases
    }

    fn square_tests(&self) -> Vec<Case> {
        let mut cases = Vec::new();
        for size in self.smallest..=self.largest {
            let (side, half) = (1 << size, (1 << size) / 2);
            let mut holes = match size {
                0 | 1 => corners(1, side),
                3 => corners(half, half + 1),
                4 => scattered(size),
                _ => vec![scattered(size)[size as usize % 4]],
            };
            if size == self.largest {
                holes.extend([[side, 1], [half, half + 1]]);
            }
            cases.extend(holes.into_iter().map(|hole| self.case(size, hole)));
        }
        cases
    }
}

fn corners(low: i64, high: i64) -> Vec<[i64; 2]> {
    vec![[low, low], [low, high], [high, low], [high, high]]
}

/// A cell in each quadrant, always the same.
fn scattered(size: i64) -> Vec<[i64; 2]> {
    let (mut random, half) = (Random::new(size as u64), 1 << (size - 1));
    let mut within = |start: i64| start + random.below(half as usize) as i64;
    corners(1, half + 1).into_iter().map(|corner| corner.map(&mut within)).collect()
}
