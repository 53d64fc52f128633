use crate::model::UpTo;
use crate::solve::{Method, Shard};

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
