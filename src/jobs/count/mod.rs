//! Counts tilings exactly.

mod relay;
#[cfg(test)]
mod tests;
mod verify;

use std::path::PathBuf;

use num_bigint::BigUint;

pub use self::relay::Relay;
pub(crate) use self::verify::confirm;
use crate::answer::Outcome;
use crate::check::Guard;
use crate::model::UpTo;
use crate::planner::{self, Checkpoint, Counted, Method, Scope, Shard};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Result};

/// The exact number of tilings, or of classes of them.
///
/// ```
/// use polytile::{Control, CountOptions, PuzzleBuilder, UpTo, count};
///
/// let puzzle = PuzzleBuilder::from_name("3x20").pieces("pentominoes").build()?;
/// let classes = CountOptions::new().up_to(UpTo::Symmetry);
/// assert_eq!(count(&puzzle, &classes, &Control::new())?, 2u32.into());
/// # Ok::<(), polytile::Error>(())
/// ```
///
/// # Errors
/// If time or memory runs out, the work is cancelled, a forced method does not apply, or the
/// checkpoint cannot be used. A partial count is never returned.
pub fn count(puzzle: &Puzzle, options: &CountOptions, control: &Control) -> Result<BigUint> {
    Ok(count_with_proof(puzzle, options, control)?.total)
}

/// The [`count`], once it has been made again in some other way, with a few words on how.
///
/// # Errors
/// As for [`count`]. If the limits come before the second count ends, the error gives the first.
pub fn verified_count(
    puzzle: &Puzzle,
    options: &CountOptions,
    control: &Control,
) -> Result<(BigUint, String)> {
    let counted = count_with_proof(puzzle, options, control)?;
    let how = confirm(puzzle, options, &counted, control)?;
    Ok((counted.total, how))
}

pub(crate) fn count_with_proof(
    puzzle: &Puzzle,
    options: &CountOptions,
    control: &Control,
) -> Result<Counted> {
    puzzle.refuse_room("counting")?;
    // A bad folder is refused now, and not hours into the count.
    control.may_spill().then(|| control.spill_file()).transpose()?;
    let &CountOptions { up_to, method, shard, ref checkpoint } = options;
    let open = |path| Checkpoint::open(path, puzzle, &options.question());
    let checkpoint = checkpoint.as_deref().map(open).transpose()?;
    let counted =
        planner::count(puzzle, Scope { up_to, method, shard }, checkpoint.as_ref(), control);
    checkpoint.iter().try_for_each(Checkpoint::flush)?;
    if let Ok(Counted { refutation: Some(refutation), .. }) = &counted {
        Guard::new(puzzle).pass(Outcome::Impossible(refutation.clone()))?;
    }
    counted
}

/// What [`count`](crate::count()) counts. By default it is every tiling.
#[derive(Clone, Debug, Default)]
pub struct CountOptions {
    pub(crate) up_to: Option<UpTo>,
    pub(crate) method: Option<Method>,
    pub(crate) shard: Shard,
    pub(crate) checkpoint: Option<PathBuf>,
}

impl CountOptions {
    /// The defaults.
    pub fn new() -> CountOptions {
        CountOptions::default()
    }

    /// Counts classes of tilings.
    #[must_use]
    pub fn up_to(self, up_to: UpTo) -> CountOptions {
        CountOptions { up_to: Some(up_to), ..self }
    }

    /// Uses this method alone. If it does not apply, the count is undecided.
    #[must_use]
    pub fn method(self, method: Method) -> CountOptions {
        CountOptions { method: Some(method), ..self }
    }

    /// Counts only this shard's tilings, or classes. The shards' counts add up to the whole.
    #[must_use]
    pub fn shard(self, shard: Shard) -> CountOptions {
        CountOptions { shard, ..self }
    }

    /// Saves finished work in this file, and carries on from what it already holds.
    #[must_use]
    pub fn checkpoint(self, path: impl Into<PathBuf>) -> CountOptions {
        CountOptions { checkpoint: Some(path.into()), ..self }
    }

    /// What tells this count from others of the same puzzle.
    fn question(&self) -> String {
        let up_to = self.up_to.map(|up_to| format!(" up to {}", up_to.name())).unwrap_or_default();
        format!("count{up_to}, shard {}", self.shard)
    }
}
