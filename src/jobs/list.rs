//! Lists tilings lazily.

use std::fmt;
use std::iter::FusedIterator;

use crate::answer::{Answer, Outcome, Refutation};
use crate::check::Guard;
use crate::model::UpTo;
use crate::planner::{Listing, Method, Scope, Shard};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Result};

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
    puzzle.refuse_room("listing")?;
    let &ListOptions { up_to, method, shard } = options;
    let mut listing = Listing::new(puzzle, Scope { up_to, method, shard }, control)?;
    let (mut guard, refutation) = (Guard::new(puzzle), listing.refutation.take());
    refutation.clone().map(|refutation| guard.pass(Outcome::Impossible(refutation))).transpose()?;
    Ok(Tilings { work: Some(Box::new((listing, guard))), refutation })
}

/// Which tilings [`list`](crate::list()) gives. By default it is all of them.
#[derive(Clone, Debug, Default)]
pub struct ListOptions {
    pub(crate) up_to: Option<UpTo>,
    pub(crate) method: Option<Method>,
    pub(crate) shard: Shard,
}

impl ListOptions {
    /// The defaults.
    pub fn new() -> ListOptions {
        ListOptions::default()
    }

    /// Gives one tiling of each class.
    #[must_use]
    pub fn up_to(self, up_to: UpTo) -> ListOptions {
        ListOptions { up_to: Some(up_to), ..self }
    }

    /// Uses this search alone. If it does not apply, the list is undecided.
    #[must_use]
    pub fn method(self, method: Method) -> ListOptions {
        ListOptions { method: Some(method), ..self }
    }

    /// Gives only this shard's tilings: those that [`count`](crate::count()) counts for it.
    #[must_use]
    pub fn shard(self, shard: Shard) -> ListOptions {
        ListOptions { shard, ..self }
    }
}

/// The iterator that [`list`] returns. Each item is a [tiled](crate::Status::Tiled) answer.
pub struct Tilings {
    work: Option<Box<(Listing, Guard)>>,
    /// Why there is no tiling, if that was shown before any was looked for.
    pub(crate) refutation: Option<Refutation>,
}

impl Iterator for Tilings {
    type Item = Result<Answer>;

    fn next(&mut self) -> Option<Result<Answer>> {
        let (listing, guard) = &mut **self.work.as_mut()?;
        let item = listing.next().transpose().map(|found| guard.pass(Outcome::Tiled(found?)));
        if !matches!(item, Some(Ok(_))) {
            self.work = None;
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
