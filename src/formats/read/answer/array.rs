//! A tiling as an array of tile numbers, both ways.

use rustc_hash::FxHashMap;

use super::{identify, tiling};
use crate::answer::{Answer, Outcome};
use crate::geometry::{Cell, MAX_STORED_CELLS};
use crate::puzzle::Puzzle;
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

impl Answer {
    /// For each cell between the [corners](Answer::corners), with the last axis running fastest,
    /// the place of its tile among [`Answer::tiles`], from 1; or 0 where there is no tile.
    ///
    /// # Errors
    ///
    /// If there is no tiling, or too many cells to hold.
    pub fn numbers(&self) -> Result<Vec<i32>> {
        let scope = self.scope();
        if let Some(reason) = self.reason() {
            return Err(Error::input(format!("the answer has no tiling: {reason}")));
        } else if scope.volume() > MAX_STORED_CELLS {
            let (cells, limit) = (grouped(scope.volume()), grouped(MAX_STORED_CELLS));
            let message = format!("{cells} cells are past the limit of {limit}; take a window");
            return Err(Error::limit(message));
        }
        let mut numbers = vec![0; scope.volume() as usize];
        for (tile, number) in self.tiles()?.zip(1..) {
            tile.cells().filter_map(|cell| scope.index(cell)).for_each(|at| numbers[at] = number);
        }
        Ok(numbers)
    }

    /// Reads a tiling of `puzzle` from an array like [`Answer::numbers`], with these sides. The
    /// tiles may have any positive numbers, and which piece each is, is worked out.
    ///
    /// # Errors
    ///
    /// If the array does not have the shape of the board.
    pub fn from_numbers(puzzle: &Puzzle, sides: &[usize], numbers: &[i64]) -> Result<Answer> {
        let frame = puzzle.board().frame();
        let wanted = &frame.sides()[..puzzle.grid().axes()];
        let fits = sides.iter().map(|&side| side as u64).eq(wanted.iter().copied());
        if !fits || numbers.len() as u128 != frame.volume() {
            return Err(Error::input(format!(
                "the array's shape is {sides:?}, and the board's is {wanted:?}"
            )));
        }
        let (mut places, mut patches) = (FxHashMap::default(), Vec::<(&str, Vec<Cell>)>::new());
        for (cell, &number) in frame.cells().zip(numbers).filter(|&(_, &number)| number > 0) {
            let place = *places.entry(number).or_insert(patches.len());
            patches.resize_with(patches.len().max(place + 1), Default::default);
            patches[place].1.push(cell);
        }
        Ok(Answer::new(puzzle, Outcome::Tiled(tiling(puzzle, identify(puzzle, patches, true)))))
    }
}
