//! Counts tilings exactly, by whichever method suits the puzzle.
//!
//! The number of classes under a group is the average number of tilings that a symmetry keeps
//! (Burnside's lemma), and a `quotient` model counts those. `choice` picks the method for a part,
//! and `jobs` runs a search on threads.

mod choice;
mod jobs;
mod options;
mod quotient;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;

pub(super) use self::choice::{check_fit, unless_starved};
pub use self::options::CountOptions;
use super::checkpoint::Checkpoint;
use super::fingerprint::Fingerprint;
use super::split::{Part, Splitter};
use super::{Method, Shard, refute};
use crate::model::{Group, Model, Subgroup};
use crate::puzzle::Puzzle;
use crate::runtime::words::joined;
use crate::runtime::{Control, Error, Meter, Result};

const METHODS: [Method; 3] = [Method::Bitboard, Method::Frontier, Method::Search];
const STAGE: &str = "counting";
/// The checkpoint's key for the finished count.
const TOTAL: &str = "total";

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
    check_method(options.method, &METHODS, "count")?;
    let open = |path| Checkpoint::open(path, puzzle, &options.question());
    let checkpoint = options.checkpoint.as_deref().map(open).transpose()?;
    if options.method.is_none() && refute::bounded(puzzle, control)?.is_some() {
        control.note(|| "a short proof shows that there is no tiling".to_owned());
        return Ok(BigUint::ZERO);
    }
    let model = Model::new(puzzle, control)?;
    check_fit(options.method, &model, control)?;
    let group = Group::of(puzzle, &model, control)?;
    control.note(|| {
        let (options, cells, order) =
            (model.option_count(), model.cells.len(), group.motions.len());
        format!("{options} placements on {cells} cells, with a symmetry group of order {order}")
    });
    let splitter = Splitter { model: &model, group: &group };
    let identifying = group.identifying(options.up_to);
    let counter = Counter::new(splitter, identifying, options.method, checkpoint.as_ref());
    let total = counter.saved(TOTAL, || counter.shard(options.shard, control));
    checkpoint.as_ref().map(Checkpoint::flush).transpose()?;
    total
}

/// Refuses a forced method that cannot do the job at all.
pub(super) fn check_method(method: Option<Method>, able: &[Method], job: &str) -> Result<()> {
    match method.filter(|method| !able.contains(method)) {
        Some(method) => {
            Err(Error::input(format!("{method} cannot {job}; use {}", joined(able, "or"))))
        }
        None => Ok(()),
    }
}

/// Counts the parts of one model.
///
/// A part's *tally* is the sum, over the identifying symmetries, of the covers that each keeps
/// among the part and its images. Tallies add up, and divide by the number of those symmetries.
struct Counter<'a> {
    splitter: Splitter<'a>,
    identifying: Subgroup,
    method: Option<Method>,
    checkpoint: Option<&'a Checkpoint>,
    /// Tells this model's results from others' in the checkpoint.
    subject: Fingerprint,
}

impl<'a> Counter<'a> {
    fn new(
        splitter: Splitter<'a>,
        identifying: Subgroup,
        method: Option<Method>,
        checkpoint: Option<&'a Checkpoint>,
    ) -> Counter<'a> {
        let subject = checkpoint.map_or(Fingerprint::EMPTY, |_| {
            let motions = splitter.group.motions.iter();
            motions.fold(Fingerprint::of_model(splitter.model), |print, motion| {
                print.list(motion.options.iter().copied())
            })
        });
        Counter { splitter, identifying, method, checkpoint, subject }
    }

    fn shard(&self, shard: Shard, control: &Control) -> Result<BigUint> {
        let parts = self.splitter.slice(self.splitter.whole(), shard, control)?;
        let meter = Meter::new(control, STAGE, parts.iter().map(|(_, share)| share).sum());
        let mut tally = BigUint::ZERO;
        for (part, share) in parts {
            let key = self.key([&part], "tally");
            tally += meter.run(share, |control| self.saved(&key, || self.tally(part, control)))?;
        }
        debug_assert_eq!(&tally % self.identifying.len(), BigUint::ZERO);
        Ok(tally / self.identifying.len())
    }

    /// The tally of a part that has so many covers of its own.
    fn tally_from(&self, part: &Part, covers: BigUint, control: &Control) -> Result<BigUint> {
        let Splitter { model, group } = self.splitter;
        let mut motions = part.keepers.clone();
        motions.retain(|motion| self.identifying.contains(motion));
        let mut kept = covers;
        // With no cover at all, there is no symmetric one.
        if kept != BigUint::ZERO {
            for (motion, many) in quotient::kinds(group, &motions, &part.keepers) {
                let (rest, quiet) = (part.rest(model, control)?, control.part());
                let _memory = control.reserve(2 * rest.model.option_bytes())?;
                let model = quotient::quotient(model, &rest, &group.motions[motion]);
                let group = Group::trivial(&model, control)?;
                let splitter = Splitter { model: &model, group: &group };
                let counter = Counter::new(splitter, vec![0], self.method, self.checkpoint);
                kept += counter.shard(Shard::WHOLE, &quiet)? * many;
            }
        }
        Ok(kept * (group.motions.len() / part.keepers.len()))
    }

    /// Names a result by what it is about, so that it holds however the work is divided, by this
    /// release or a later one.
    fn key<'p>(&self, parts: impl IntoIterator<Item = &'p Part>, result: &str) -> String {
        let add = |print: Fingerprint, Part { chosen, banned, keepers }: &Part| {
            let print = print.list(chosen.iter().copied()).list(banned.iter().copied());
            print.list(keepers.iter().map(|&motion| motion as u64))
        };
        match self.checkpoint {
            Some(_) => parts.into_iter().fold(self.subject.text(result), add).to_string(),
            None => String::new(),
        }
    }

    /// The result under `key` in the checkpoint, or else that of `work`, which is then put there.
    fn saved(&self, key: &str, work: impl FnOnce() -> Result<BigUint>) -> Result<BigUint> {
        let Some(checkpoint) = self.checkpoint else { return work() };
        if let Some(known) = checkpoint.get(key) {
            return Ok(known);
        }
        let result = work()?;
        checkpoint.put(key, &result)?;
        Ok(result)
    }
}
