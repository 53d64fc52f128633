//! Whether a motion of the grid keeps a puzzle, and how it moves the options of its model.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Model;
use crate::geometry::{Bounds, Cell, Symmetry};
use crate::puzzle::{Count, Features, Orientation, Puzzle, Tileset};

/// One symmetry of a puzzle, as the image of each thing that the model numbers.
#[derive(Debug)]
pub(crate) struct Permutation {
    pub(super) motion: Symmetry,
    pub(crate) cells: Vec<u32>,
    /// A mirror twin goes to its twin.
    pub(crate) pieces: Vec<u32>,
    pub(crate) options: Vec<u32>,
}

/// Tries motions on a puzzle and its own model.
pub(super) struct Mover<'a> {
    puzzle: &'a Puzzle,
    model: &'a Model,
    /// The open cells, and those of the placed pieces.
    board: Vec<Cell>,
    /// With seams, each option by its piece and cells, since a slide may change its orientation.
    seamed: Option<FxHashMap<(u32, Vec<u32>), u32>>,
    /// A number for each look: an orientation with no regard to its piece, and with its colours
    /// only on a board that has some. A motion is applied to each look once.
    looks: FxHashMap<Orientation, u32>,
    /// The piece and the look of each orientation that crosses no seam.
    orientations: Vec<(u32, u32)>,
    /// The pieces that have the same looks, in increasing order, and the same count.
    families: FxHashMap<(Vec<u32>, Count), Vec<u32>>,
}

impl<'a> Mover<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, model: &'a Model) -> Mover<'a> {
        let placed = puzzle.placed().iter().flat_map(|&tile| puzzle.tileset().cells(tile));
        let options = model.options().map(|option| (option.stock, option.cells.to_vec()));
        let unseamed = puzzle.rules().wraps().then(|| Tileset::of(puzzle.grid(), puzzle.pieces()));
        let has_colours = model.features.contains(Features::COLOURS);
        let (mut looks, mut orientations) = (FxHashMap::default(), Vec::new());
        let mut looks_of = vec![Vec::new(); puzzle.pieces().len()];
        for own in &unseamed.as_ref().unwrap_or(puzzle.tileset()).orientations {
            let paints = if has_colours { own.paints.clone() } else { Vec::new() };
            let next = looks.len() as u32;
            let look = Orientation { piece: 0, shape: own.shape.clone(), paints };
            let look = *looks.entry(look).or_insert(next);
            orientations.push((own.piece as u32, look));
            looks_of[own.piece].push(look);
        }
        let mut families: FxHashMap<_, Vec<u32>> = FxHashMap::default();
        for ((mut own, piece), number) in looks_of.into_iter().zip(puzzle.pieces()).zip(0..) {
            own.sort_unstable();
            families.entry((own, piece.count)).or_default().push(number);
        }
        // Twins stand in for one another in this order, so those that score alike are paired.
        for family in families.values_mut() {
            family.sort_by_key(|&piece| puzzle.pieces()[piece as usize].scoring.each);
        }
        Mover {
            looks,
            orientations,
            families,
            board: model.cells.iter().copied().chain(placed).collect(),
            seamed: puzzle.rules().wraps().then(|| options.zip(0..).collect()),
            puzzle,
            model,
        }
    }

    /// `turn` with each slide that may bring the board back. Along a seam that is every slide, if
    /// they are wanted, and else the one that brings back the frame.
    pub(super) fn brought_back(&self, turn: &Symmetry, slides: bool) -> Vec<Symmetry> {
        let (wrap, frame) = (self.puzzle.rules().wrap, self.puzzle.board().frame());
        let (cells, images) =
            (self.board.iter().copied(), self.board.iter().map(|&c| turn.apply(c)));
        if self.seamed.is_none() || frame.is_empty() {
            // A slide keeps the order of cells, so the first cell must come back to the first.
            let slide = cells.min().zip(images.min()).map(|(first, image)| first - image);
            let slide =
                Some(slide.unwrap_or_default()).filter(|&s| self.puzzle.grid().kind(s) == 0);
            return Vec::from_iter(slide.map(|slide| turn.slid(slide)));
        }
        let exchanges_axes = turn.apply(Cell::flat(1, 0))[0] == 0;
        if exchanges_axes && (wrap != [true; 2] || frame.sides()[0] != frame.sides()[1]) {
            return Vec::new();
        }
        let mut first = Bounds::around(cells).min - Bounds::around(images).min;
        let mut last = first;
        for axis in (0..2).filter(|&axis| wrap[axis]) {
            first[axis] =
                frame.min[axis] - turn.apply(frame.min)[axis].min(turn.apply(frame.max)[axis]);
            last[axis] = first[axis] + if slides { frame.max[axis] - frame.min[axis] } else { 0 };
        }
        Bounds { min: first, max: last }.cells().map(|slide| turn.slid(slide)).collect()
    }

    /// What `motion` does, if it is a symmetry.
    pub(super) fn permutation(&self, motion: Symmetry) -> Option<Permutation> {
        let Mover { puzzle, model, .. } = *self;
        let moved = |cell| puzzle.fold(motion.apply(cell));
        let place = |&cell| Some(model.cells.binary_search(&moved(cell)).ok()? as u32);
        let cells: Vec<u32> = model.cells.iter().map(place).collect::<Option<_>>()?;
        // The board goes first, since moving every orientation of a big piece is dear.
        let facts = |cell| (puzzle.optional().contains(cell), puzzle.colour_at(cell));
        if self.board.iter().any(|&cell| facts(cell) != facts(moved(cell))) {
            return None;
        }
        let looks = self.look_images(&motion)?;
        let pieces = self.piece_images(&looks)?;

        let tiles = puzzle.placed().iter().map(|&tile| {
            (
                puzzle.tileset().orientation(tile).piece,
                puzzle.tileset().cells(tile).collect::<Vec<Cell>>(),
            )
        });
        let placed: FxHashSet<_> = tiles.collect();
        let stays_placed = |(piece, cells): &(usize, Vec<Cell>)| {
            let mut image: Vec<Cell> = cells.iter().map(|&cell| moved(cell)).collect();
            image.sort_unstable();
            placed.contains(&(pieces[*piece] as usize, image))
        };
        let stays_apart = |&[one, other]: &[usize; 2]| {
            puzzle.rules().keeps_apart(pieces[one] as usize, pieces[other] as usize)
        };
        let kept = placed.iter().all(stays_placed) && puzzle.rules().apart.iter().all(stays_apart);
        let options = match kept.then_some(&self.seamed)? {
            None => option_images(model, &cells, &self.orientation_images(&looks, &pieces)?)?,
            Some(numbers) => {
                let images = model.options().map(|option| {
                    let mut image = Vec::from_iter(option.cells.iter().map(|&c| cells[c as usize]));
                    image.sort_unstable();
                    numbers.get(&(pieces[option.stock as usize], image)).copied()
                });
                images.collect::<Option<_>>()?
            }
        };
        Some(Permutation { motion, cells, pieces, options })
    }

    fn look_images(&self, turn: &Symmetry) -> Option<Vec<u32>> {
        let mut images = vec![0; self.looks.len()];
        for (look, &number) in &self.looks {
            images[number as usize] = *self.looks.get(&look.moved(self.puzzle.grid(), turn))?;
        }
        Some(images)
    }

    /// The nth piece of a family goes to the nth of the family's image. So two names for one shape
    /// are never exchanged.
    fn piece_images(&self, looks: &[u32]) -> Option<Vec<u32>> {
        let mut images = vec![0; self.puzzle.pieces().len()];
        for ((own, count), members) in &self.families {
            let mut image = Vec::from_iter(own.iter().map(|&look| looks[look as usize]));
            image.sort_unstable();
            let twins = self.families.get(&(image, *count));
            let twins = twins.filter(|twins| twins.len() == members.len())?;
            members.iter().zip(twins).for_each(|(&member, &twin)| images[member as usize] = twin);
        }
        Some(images)
    }

    fn orientation_images(&self, looks: &[u32], pieces: &[u32]) -> Option<Vec<u32>> {
        let numbers: FxHashMap<_, u32> = self.orientations.iter().copied().zip(0..).collect();
        let image = |&(piece, look): &(u32, u32)| {
            numbers.get(&(pieces[piece as usize], looks[look as usize])).copied()
        };
        self.orientations.iter().map(image).collect()
    }
}

/// The model's options are in order of first cell and orientation, which together name one.
fn option_images(model: &Model, cells: &[u32], orientations: &[u32]) -> Option<Vec<u32>> {
    let mut starts = vec![0; cells.len() + 1];
    model.options().for_each(|option| starts[option.cells[0] as usize + 1] += 1);
    (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
    let orientations_here: Vec<u32> = model.options().map(|option| option.orientation).collect();
    let images = model.options().map(|option| {
        let first = option.cells.iter().map(|&cell| cells[cell as usize]).min()? as usize;
        let among = &orientations_here[starts[first]..starts[first + 1]];
        Some(
            (starts[first]
                + among.binary_search(&orientations[option.orientation as usize]).ok()?)
                as u32,
        )
    });
    images.collect()
}
