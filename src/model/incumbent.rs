//! The best cover that is known so far, on which several methods work.

use super::floor::{Floor, Mark};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Stop};

/// Invariant: the floor holds a valid cover, whatever has been stopped.
pub(crate) struct Incumbent {
    pub(crate) floor: Floor,
    /// No cover leaves fewer required cells bare.
    pub(crate) bound: u64,
}

impl Incumbent {
    /// With no tile yet. `None` if a [`Floor`] cannot hold the puzzle.
    pub(crate) fn new(puzzle: &Puzzle, control: &Control) -> Result<Option<Incumbent>, Stop> {
        Ok(Floor::new(puzzle, control)?.map(|floor| Incumbent { floor, bound: 0 }))
    }

    pub(crate) fn bare(&self) -> u64 {
        self.floor.count(|mark| mark == Mark::BARE)
    }

    pub(crate) fn is_proved(&self) -> bool {
        self.bare() <= self.bound
    }

    /// Has `work` cover an empty floor, and keeps that if it is no worse.
    pub(crate) fn compare(
        &mut self,
        puzzle: &Puzzle,
        control: &Control,
        work: impl FnOnce(&mut Floor) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let Some(mut other) = Incumbent::new(puzzle, control)? else { return Ok(()) };
        let ending = work(&mut other.floor);
        if other.bare() <= self.bare() {
            self.floor = other.floor;
        }
        ending
    }
}
