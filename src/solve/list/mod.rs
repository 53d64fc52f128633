//! Lists tilings lazily. Only one of each set of symmetric images is searched for.

mod covers;
mod guide;
mod options;

use std::fmt;
use std::iter::FusedIterator;

use self::covers::Covers;
pub use self::options::ListOptions;
use super::count::{check_fit, check_method};
use super::split::Splitter;
use super::{Method, Shard, refute};
use crate::answer::{Answer, Outcome};
use crate::model::{Group, Model};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Result, Stop};

/// Every tiling, or one of each class, found as it is asked for and in constant memory.
///
/// ```
/// use polytile::{Control, ListOptions, PuzzleBuilder, list};
///
/// let puzzle = PuzzleBuilder::from_name("6x6").build()?;
/// for answer in list(&puzzle, &ListOptions::new(), &Control::new())?.take(3) {
///     assert_eq!(answer?.tiling().map(|tiling| tiling.len()), Some(12));
/// }
/// # Ok::<(), polytile::Error>(())
/// ```
///
/// # Errors
/// If time or memory runs out, the work is cancelled, or a forced method does not apply. When
/// that happens midway, the error is the list's last item.
pub fn list(puzzle: &Puzzle, options: &ListOptions, control: &Control) -> Result<Tilings> {
    check_method(options.method, &[Method::Bitboard, Method::Search], "list")?;
    if options.method.is_none() && refute::bounded(puzzle, control)?.is_some() {
        return Ok(Tilings(None));
    }
    let model = Model::new(puzzle, control)?;
    check_fit(options.method, &model, control)?;
    let group = Group::of(puzzle, &model, control)?;
    let (splitter, identifying) =
        (Splitter { model: &model, group: &group }, group.identifying(options.up_to));
    // A shard or a class may not hold the guide, which would then lead the search astray.
    let is_guided = options.method.is_none() && options.shard == Shard::WHOLE && identifying == [0];
    let mut covers = Covers::new(splitter, identifying, options.method, options.shard, control)?;
    if is_guided {
        covers.guide = guide::tiles(puzzle, &model, control)?;
    }
    Ok(Tilings(Some(Box::new(Listing { puzzle: puzzle.clone(), model, group, covers }))))
}

/// Shows `visit` each way to cover any model, as the numbers of its options.
pub(crate) fn visit_covers(
    model: &Model,
    control: &Control,
    mut visit: impl FnMut(&[u32]),
) -> Result<(), Stop> {
    let splitter = Splitter { model, group: &Group::trivial(model, control)? };
    let mut covers = Covers::new(splitter, vec![0], None, Shard::WHOLE, control)?;
    while let Some(cover) = covers.next(splitter)? {
        visit(&cover);
    }
    Ok(())
}

/// Hands `visit` each tiling, as the options of the puzzle's own `model`, for as long as it asks
/// for more. Returns whether that was every one.
pub(crate) fn visit_tilings(
    puzzle: &Puzzle,
    model: &Model,
    control: &Control,
    mut visit: impl FnMut(Vec<u32>) -> Result<bool, Stop>,
) -> Result<bool, Stop> {
    let splitter = Splitter { model, group: &Group::of(puzzle, model, control)? };
    let mut covers = Covers::new(splitter, vec![0], None, Shard::WHOLE, control)?;
    while let Some(cover) = covers.next(splitter)? {
        if !visit(cover)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The iterator that [`list`] returns. Each item is a [tiled](crate::Status::Tiled) answer.
pub struct Tilings(Option<Box<Listing>>);

struct Listing {
    puzzle: Puzzle,
    model: Model,
    group: Group,
    covers: Covers,
}

impl Iterator for Tilings {
    type Item = Result<Answer>;

    fn next(&mut self) -> Option<Result<Answer>> {
        let Listing { puzzle, model, group, covers } = &mut **self.0.as_mut()?;
        let found = covers.next(Splitter { model, group }).transpose();
        let answer =
            |cover: Vec<u32>| Answer::new(puzzle, Outcome::Tiled(model.tiling(puzzle, &cover)));
        let item = found.map(|found| Ok(answer(found?)));
        if !matches!(item, Some(Ok(_))) {
            self.0 = None;
        }
        item
    }
}

impl FusedIterator for Tilings {}

impl fmt::Debug for Tilings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Tilings").finish_non_exhaustive()
    }
}
