//! The rotations, reflections and slides along a seam that keep a puzzle, as a group.

use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::Model;
use super::permutation::{Mover, Permutation};
use crate::geometry::{Cell, Symmetry};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Reservation, Stop};

/// Unless classes are asked for, slides along a seam are used only on a board of so few cells,
/// where they shorten a search. On a larger one the group costs more than it saves.
const SLID_CELLS: usize = 128;

/// Which tilings count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UpTo {
    /// Those that a rotation of the puzzle takes to one another.
    Rotation,
    /// Those that a rotation or a reflection does. A reflection may exchange mirror twins.
    Symmetry,
}

impl UpTo {
    pub(crate) const ALL: [UpTo; 2] = [UpTo::Rotation, UpTo::Symmetry];

    /// The name that `--up-to` takes.
    pub fn name(self) -> &'static str {
        match self {
            UpTo::Rotation => "rotation",
            UpTo::Symmetry => "symmetry",
        }
    }
}

impl FromStr for UpTo {
    type Err = Error;

    fn from_str(name: &str) -> Result<UpTo, Error> {
        let found = UpTo::ALL.into_iter().find(|up_to| up_to.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| Error::input(format!("{name:?} is not rotation or symmetry")))
    }
}

/// Some of a [`Group`]'s symmetries, by their places in it.
pub(crate) type Subgroup = Vec<usize>;

/// The symmetries that keep the board, its optional cells, its placed pieces, the piece set and
/// the rules. The identity is first. Two of them may move everything alike, as on a board of one row.
#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) members: Vec<Permutation>,
    /// `products[a][b]` is `a` and then `b`.
    products: Vec<Vec<u32>>,
    _memory: Reservation,
}

impl Group {
    /// Symmetries that are worth using. `model` is the puzzle's own.
    pub(crate) fn of(puzzle: &Puzzle, model: &Model, control: &Control) -> Result<Group, Stop> {
        Group::up_to(puzzle, model, None, control)
    }

    /// The same, with all those by which tilings count as one.
    pub(crate) fn up_to(
        puzzle: &Puzzle,
        model: &Model,
        up_to: Option<UpTo>,
        control: &Control,
    ) -> Result<Group, Stop> {
        let mut memory = control.reserve(0)?;
        let (mover, mut members) = (Mover::new(puzzle, model), Vec::new());
        let slides = up_to.is_some() || model.cells.len() <= SLID_CELLS;
        // Tilings that score differently are never one class.
        let keeps_scores = |symmetry: &Permutation| {
            let score = |option: usize| puzzle.tile_score(model.placement(option));
            let mut images = symmetry.options.iter().enumerate();
            up_to.is_none()
                || !puzzle.has_scores()
                || images.all(|(option, &image)| score(option) == score(image as usize))
        };
        for turn in puzzle.grid().symmetries() {
            for symmetry in mover.brought_back(turn, slides) {
                control.check()?;
                let numbers_each = model.cells.len() + model.option_count() + members.len();
                memory.resize((size_of::<u32>() * numbers_each * (members.len() + 1)) as u64)?;
                members.extend(mover.permutation(symmetry).filter(keeps_scores));
            }
        }
        // A product is known by where it takes three axes. Only along a seam is its slide free.
        let name = |symmetry: &Symmetry| {
            let origin = symmetry.apply(Cell::ORIGIN);
            let axes = [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|a| symmetry.apply(Cell(a)) - origin);
            (axes, puzzle.rules().wraps().then(|| puzzle.fold(origin)))
        };
        let places: FxHashMap<_, _> = members.iter().map(|m| name(&m.motion)).zip(0..).collect();
        let row = |first: &Permutation| {
            let row = members.iter().map(|next| places[&name(&first.motion.then(&next.motion))]);
            control.check().map(|()| row.collect())
        };
        let products = members.iter().map(row).collect::<Result<_, _>>()?;
        Ok(Group { products, members, _memory: memory })
    }

    /// The identity alone, which suits any model.
    pub(crate) fn trivial(model: &Model, control: &Control) -> Result<Group, Stop> {
        let sizes = [model.cells.len(), model.stock.len(), model.option_count()];
        let memory = control.reserve((size_of::<u32>() * sizes.iter().sum::<usize>()) as u64)?;
        let [cells, pieces, options] = sizes.map(|size| (0..size as u32).collect());
        let members = vec![Permutation { motion: Symmetry::IDENTITY, cells, pieces, options }];
        Ok(Group { members, products: vec![vec![0]], _memory: memory })
    }

    /// The symmetries by which tilings count as one.
    pub(crate) fn identifying(&self, up_to: Option<UpTo>) -> Subgroup {
        let identifies = |&one: &usize| match up_to {
            None => one == 0,
            Some(UpTo::Rotation) => !self.members[one].motion.is_mirrored(),
            Some(UpTo::Symmetry) => true,
        };
        self.all().into_iter().filter(identifies).collect()
    }

    pub(crate) fn all(&self) -> Subgroup {
        (0..self.members.len()).collect()
    }

    /// `first` and then `second`.
    pub(crate) fn product(&self, first: usize, second: usize) -> usize {
        self.products[first][second] as usize
    }

    pub(crate) fn inverse(&self, symmetry: usize) -> usize {
        self.products[symmetry].iter().position(|&product| product == 0).unwrap_or(0)
    }

    /// The image of some options, in sorted order.
    pub(crate) fn image(&self, symmetry: usize, options: &[u32]) -> Vec<u32> {
        let images = &self.members[symmetry].options;
        let mut image: Vec<u32> = options.iter().map(|&option| images[option as usize]).collect();
        image.sort_unstable();
        image
    }
}
