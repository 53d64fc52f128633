use std::path::PathBuf;

use crate::model::UpTo;
use crate::solve::{Method, Shard};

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
    pub(super) fn question(&self) -> String {
        let up_to = self.up_to.map(|up_to| format!(" up to {}", up_to.name())).unwrap_or_default();
        format!("count{up_to}, shard {}", self.shard)
    }
}
