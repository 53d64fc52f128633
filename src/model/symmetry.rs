//! The rotations and reflections that keep a puzzle, and how they move the options of its model.

use std::str::FromStr;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Model;
use crate::geometry::{Cell, Shape, Symmetry};
use crate::puzzle::{Count, Form, Placement, Puzzle};
use crate::runtime::{Control, Error, Reservation, Stop};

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

/// One symmetry of a puzzle, as the image of each thing that the model numbers.
#[derive(Debug)]
pub(crate) struct Permutation {
    /// Without its slide.
    turn: Symmetry,
    pub(crate) cells: Vec<u32>,
    /// A mirror twin goes to its twin.
    pub(crate) pieces: Vec<u32>,
    pub(crate) options: Vec<u32>,
}

/// The symmetries that keep the board, its optional cells, its placed pieces and the piece set.
/// The identity is first. Two of them may move everything alike, as on a board of one row.
#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) members: Vec<Permutation>,
    /// `products[a][b]` is `a` and then `b`.
    products: Vec<Vec<usize>>,
    _memory: Reservation,
}

impl Group {
    /// `model` is the puzzle's own.
    pub(crate) fn of(puzzle: &Puzzle, model: &Model, control: &Control) -> Result<Group, Stop> {
        let mut memory = control.reserve(0)?;
        let bytes_each = size_of::<u32>() * (model.cells.len() + model.option_count());
        let mut members = Vec::new();
        for turn in puzzle.grid().symmetries() {
            control.check()?;
            memory.resize((bytes_each * (members.len() + 1)) as u64)?;
            members.extend(Permutation::new(puzzle, model, turn));
        }
        // The slide follows from the turn, so a product is known by where it takes three axes.
        let axes = |symmetry: &Symmetry| {
            let origin = symmetry.apply(Cell::ORIGIN);
            [[1, 0, 0], [0, 1, 0], [0, 0, 1]].map(|axis| symmetry.apply(Cell(axis)) - origin)
        };
        let places: FxHashMap<_, _> = members.iter().map(|m| axes(&m.turn)).zip(0..).collect();
        let row = |first: &Permutation| {
            members.iter().map(|next| places[&axes(&first.turn.then(&next.turn))]).collect()
        };
        Ok(Group { products: members.iter().map(row).collect(), members, _memory: memory })
    }

    /// The identity alone, which suits any model.
    pub(crate) fn trivial(model: &Model, control: &Control) -> Result<Group, Stop> {
        let sizes = [model.cells.len(), model.stock.len(), model.option_count()];
        let memory = control.reserve((size_of::<u32>() * sizes.iter().sum::<usize>()) as u64)?;
        let [cells, pieces, options] = sizes.map(|size| (0..size as u32).collect());
        let members = vec![Permutation { turn: Symmetry::IDENTITY, cells, pieces, options }];
        Ok(Group { members, products: vec![vec![0]], _memory: memory })
    }

    /// The symmetries by which tilings count as one.
    pub(crate) fn identifying(&self, up_to: Option<UpTo>) -> Subgroup {
        let identifies = |symmetry: &Permutation| match up_to {
            None => symmetry.turn == Symmetry::IDENTITY,
            Some(UpTo::Rotation) => !symmetry.turn.is_mirrored(),
            Some(UpTo::Symmetry) => true,
        };
        self.all().into_iter().filter(|&one| identifies(&self.members[one])).collect()
    }

    pub(crate) fn all(&self) -> Subgroup {
        (0..self.members.len()).collect()
    }

    /// `first` and then `second`.
    pub(crate) fn product(&self, first: usize, second: usize) -> usize {
        self.products[first][second]
    }

    /// The image of some options, in sorted order.
    pub(crate) fn image(&self, symmetry: usize, options: &[u32]) -> Vec<u32> {
        let images = &self.members[symmetry].options;
        let mut image: Vec<u32> = options.iter().map(|&option| images[option as usize]).collect();
        image.sort_unstable();
        image
    }
}

impl Permutation {
    /// What `turn` does, with the slide that brings the board back, if it is a symmetry.
    fn new(puzzle: &Puzzle, model: &Model, turn: &Symmetry) -> Option<Permutation> {
        let (grid, kit) = (puzzle.grid(), puzzle.kit());
        let placed_cells = puzzle.placed().iter().flat_map(|&tile| kit.cells(tile));
        let board = model.cells.iter().copied().chain(placed_cells.clone());
        // A slide keeps the order of cells, so the first cell must come back to the first.
        let first_image = board.clone().map(|cell| turn.apply(cell)).min();
        let slide = board.clone().min().zip(first_image).map(|(first, image)| first - image);
        let slide = slide.unwrap_or_default();
        if grid.kind(slide) != 0 {
            return None;
        }
        let symmetry = turn.slid(slide);
        let place = |&cell| Some(model.cells.binary_search(&symmetry.apply(cell)).ok()? as u32);
        let cells: Vec<u32> = model.cells.iter().map(place).collect::<Option<_>>()?;
        let pieces = piece_images(puzzle, turn)?;
        let forms = form_images(puzzle, turn, &pieces)?;

        let is_optional = |cell| puzzle.optional().contains(cell);
        let placed: FxHashSet<Placement> = puzzle.placed().iter().copied().collect();
        let stays_placed = |&tile: &Placement| {
            let anchor = kit.cells(tile).map(|cell| symmetry.apply(cell)).min().unwrap_or_default();
            placed.contains(&Placement { anchor, form: forms[tile.form as usize] })
        };
        let kept = placed.iter().all(stays_placed)
            && board.into_iter().all(|cell| is_optional(cell) == is_optional(symmetry.apply(cell)));
        let options = kept.then(|| option_images(model, &cells, &forms))??;
        Some(Permutation { turn: *turn, cells, pieces, options })
    }
}

/// Pieces with the same orientations and count make a family, and the nth of a family goes to
/// the nth of the family's image. So two names for one shape are never exchanged.
fn piece_images(puzzle: &Puzzle, turn: &Symmetry) -> Option<Vec<u32>> {
    let mut families: FxHashMap<(Vec<Shape>, Count), Vec<u32>> = FxHashMap::default();
    for (piece, number) in puzzle.pieces().iter().zip(0..) {
        let mut shapes = piece.orientations.clone();
        shapes.sort_unstable();
        families.entry((shapes, piece.count)).or_default().push(number);
    }
    let mut images = vec![0; puzzle.pieces().len()];
    for ((shapes, count), members) in &families {
        let mut moved: Vec<_> =
            shapes.iter().map(|shape| shape.moved(puzzle.grid(), turn)).collect();
        moved.sort_unstable();
        let twins = families.get(&(moved, *count)).filter(|twins| twins.len() == members.len())?;
        members.iter().zip(twins).for_each(|(&member, &twin)| images[member as usize] = twin);
    }
    Some(images)
}

fn form_images(puzzle: &Puzzle, turn: &Symmetry, pieces: &[u32]) -> Option<Vec<u32>> {
    let forms = &puzzle.kit().forms;
    let numbers: FxHashMap<&Form, u32> = forms.iter().zip(0..).collect();
    let image = |form: &Form| {
        let piece = pieces[form.piece] as usize;
        numbers.get(&Form { piece, ..form.moved(puzzle.grid(), turn) }).copied()
    };
    forms.iter().map(image).collect()
}

/// The model's options are in order of first cell and form, which together name one.
fn option_images(model: &Model, cells: &[u32], forms: &[u32]) -> Option<Vec<u32>> {
    let mut starts = vec![0; cells.len() + 1];
    model.options().for_each(|option| starts[option.cells[0] as usize + 1] += 1);
    (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
    let forms_here: Vec<u32> = model.options().map(|option| option.form).collect();
    let images = model.options().map(|option| {
        let first = option.cells.iter().map(|&cell| cells[cell as usize]).min()? as usize;
        let among = &forms_here[starts[first]..starts[first + 1]];
        Some((starts[first] + among.binary_search(&forms[option.form as usize]).ok()?) as u32)
    });
    images.collect()
}
