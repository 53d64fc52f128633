//! The length of which every side of a tile, with one joint of grout, is a whole number.

use num_integer::gcd;

use super::{Length, Room, Size};
use crate::runtime::words::joined;
use crate::runtime::{Error, Result};

/// Any lengths share some tiny module, but tiles could not then be laid side by side in a
/// pattern. So the shortest side has at most this many modules.
const MOST_IN_SHORTEST: Length = 8;
const MOST_IN_LONGEST: Length = 64;
/// Sizes within this share of those that were given are near enough to suggest.
const NEAR: f64 = 0.05;

impl Room {
    /// Across and down. They differ only if no tile may be turned.
    pub(crate) fn module(&self) -> Result<[Length; 2]> {
        shared(&self.sizes, self.grout).ok_or_else(|| self.misfit())
    }

    /// The module; and half of it, on which one size can be staggered, if that is not too fine.
    pub(crate) fn modules(&self) -> Result<Vec<[Length; 2]>> {
        let (module, sides) = (self.module()?, self.sizes.iter().flat_map(|size| size.sides));
        let longest = sides.max().unwrap_or(0);
        let fits = |side: Length| {
            side % 2 == 0 && side > 4 * self.grout && 2 * longest <= MOST_IN_LONGEST * side
        };
        let half = module.into_iter().all(fits).then(|| module.map(|side| side / 2));
        Ok([module].into_iter().chain(half).collect())
    }

    fn misfit(&self) -> Error {
        let (unit, names) = (self.unit, joined(self.sizes.iter().map(|size| &size.name), "and"));
        let listed = |sizes: &[Size]| {
            let names = sizes.iter().map(|size| size.sides.map(|side| unit.number(side)).join("x"));
            format!("{} ({})", names.collect::<Vec<_>>().join(", "), unit.name)
        };
        let mut message = format!(
            "the sides of {names} do not fit one module with {} of grout: each side, with one \
             joint, must be a whole number of it",
            unit.show(self.grout)
        );
        if let Some(sizes) = self.nearest_sizes() {
            message += &format!("; the nearest sizes that do are {}", listed(&sizes));
        }
        let nominal = self.resized(|side| side - self.grout);
        if shared(&nominal, self.grout).is_some() {
            message += &format!("; if your sizes include the joint, give {}", listed(&nominal));
        }
        let fixed = self.sizes.iter().map(|size| Size { may_turn: false, ..size.clone() });
        if shared(&fixed.collect::<Vec<_>>(), self.grout).is_some() {
            message += "; or lay them all one way, with moves = \"fixed\"";
        }
        Error::input(message)
    }

    fn resized(&self, change: impl Fn(Length) -> Length) -> Vec<Size> {
        self.sizes.iter().map(|s| Size { sides: s.sides.map(&change), ..s.clone() }).collect()
    }

    /// Keeps the shortest side, and takes the largest module that changes the others little.
    fn nearest_sizes(&self) -> Option<Vec<Size>> {
        let sides = |sizes: &[Size]| sizes.iter().flat_map(|size| size.sides).collect::<Vec<_>>();
        let (given, grout) = (sides(&self.sizes), self.grout);
        let shortest = given.iter().min()? + grout;
        let modules = (1..=MOST_IN_SHORTEST).filter(|parts| shortest % parts == 0);
        let rounded = |m: Length| self.resized(|side| (side + grout + m / 2) / m * m - grout);
        let change = |sizes: &Vec<Size>| {
            let changes = sides(sizes).into_iter().zip(&given);
            changes.map(|(new, &old)| (new - old).abs() as f64 / old as f64).fold(NEAR, f64::max)
        };
        let fitting = modules.map(|parts| rounded(shortest / parts));
        let fitting = fitting.filter(|sizes| shared(sizes, grout).is_some());
        fitting.min_by(|one, other| change(one).total_cmp(&change(other)))
    }
}

fn shared(sizes: &[Size], grout: Length) -> Option<[Length; 2]> {
    let is_square = sizes.iter().any(|size| size.may_turn);
    let along = |axis: usize| {
        let sides = |size: &Size| [size.sides[axis], size.sides[axis ^ usize::from(is_square)]];
        let pitches = || sizes.iter().flat_map(sides).map(|side| side + grout);
        let module = pitches().fold(0, gcd);
        let fits = module > 2 * grout
            && pitches().min()? <= MOST_IN_SHORTEST * module
            && pitches().max()? <= MOST_IN_LONGEST * module;
        fits.then_some(module)
    };
    Some([along(0)?, along(1)?])
}
