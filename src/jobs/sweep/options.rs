use std::path::PathBuf;

use crate::jobs::Shard;
use crate::model::UpTo;

/// What [`sweep`](crate::sweep()) asks of each case. By default it counts every tiling.
#[derive(Clone, Debug, Default)]
pub struct SweepOptions {
    pub(crate) exists: bool,
    pub(crate) up_to: Option<UpTo>,
    pub(crate) shard: Shard,
    pub(crate) checkpoint: Option<PathBuf>,
}

impl SweepOptions {
    /// The defaults.
    pub fn new() -> SweepOptions {
        SweepOptions::default()
    }

    /// Asks only whether each case has a tiling, which is often far quicker.
    #[must_use]
    pub fn exists(self, exists: bool) -> SweepOptions {
        SweepOptions { exists, ..self }
    }

    /// Counts classes of tilings, under each case's own symmetries.
    #[must_use]
    pub fn up_to(self, up_to: UpTo) -> SweepOptions {
        SweepOptions { up_to: Some(up_to), ..self }
    }

    /// Answers only this shard's cases. Every case is in exactly one shard.
    #[must_use]
    pub fn shard(self, shard: Shard) -> SweepOptions {
        SweepOptions { shard, ..self }
    }

    /// Saves each answer in this file, and carries on from those that it already holds.
    #[must_use]
    pub fn checkpoint(self, path: impl Into<PathBuf>) -> SweepOptions {
        SweepOptions { checkpoint: Some(path.into()), ..self }
    }
}
