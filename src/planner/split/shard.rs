use std::fmt;
use std::str::FromStr;

use crate::runtime::Error;
use crate::runtime::words::grouped;

const MAX_SHARDS: u32 = 1_000_000;

/// One of several disjoint parts of a job, whose results add up to the whole.
///
/// What a shard holds depends only on the puzzle, the number of shards and the release.
///
/// ```
/// let shard: polytile::Shard = "3/8".parse()?;
/// assert_eq!(shard, polytile::Shard::new(3, 8)?);
/// # Ok::<(), polytile::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    /// From 0.
    pub(crate) index: u32,
    pub(crate) of: u32,
}

impl Shard {
    pub(crate) const WHOLE: Shard = Shard { index: 0, of: 1 };

    /// Shard `number`, counting from 1, out of `of`.
    ///
    /// # Errors
    /// If `number` is not from 1 to `of`, or `of` is over a million.
    pub fn new(number: u32, of: u32) -> Result<Shard, Error> {
        if of > MAX_SHARDS {
            Err(Error::limit(format!("the limit is {} shards", grouped(MAX_SHARDS))))
        } else if of == 0 {
            Err(Error::input("there must be at least one shard"))
        } else if !(1..=of).contains(&number) {
            Err(Error::input(format!("there is no shard {number}: they are numbered 1 to {of}")))
        } else {
            Ok(Shard { index: number - 1, of })
        }
    }
}

impl Default for Shard {
    /// The whole job, as shard 1 of 1.
    fn default() -> Shard {
        Shard::WHOLE
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}/{}", self.index + 1, self.of)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Shard, Error> {
        let number = |part: &str| part.trim().parse::<u64>().ok().map(|n| n.min(u32::MAX.into()));
        let parts = text.split_once('/').and_then(|(one, of)| number(one).zip(number(of)));
        let (one, of) = parts.ok_or_else(|| Error::input("write a shard as I/N, such as 3/8"))?;
        Shard::new(one as u32, of as u32)
    }
}
