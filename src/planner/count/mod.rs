//! Counts tilings exactly, by whichever method suits the puzzle.
//!
//! The number of classes under a group is the average number of tilings that a symmetry keeps
//! (Burnside's lemma), and a `quotient` model counts those. `choice` picks the method for a part,
//! `slices` runs a search on threads, and `relay` shares a table among machines.

mod choice;
mod outlook;
mod relay;
mod slices;

use std::sync::OnceLock;

use num_bigint::BigUint;

use self::outlook::Outlook;
pub(crate) use self::relay::{count_from_covers, has_slabs, take_leg};
use super::checkpoint::Checkpoint;
use super::decide::decide;
use super::reduce::Shrunk;
use super::request::{Request, Scope};
use super::split::{Shard, Splitter};
use super::thresholds::BIG_MODEL;
use super::thresholds::count::DECIDING_STEPS;
use super::{Method, table};
use crate::answer::Refutation;
use crate::methods::Attempt;
use crate::model::{Fingerprint, Group, Model, Part, Subgroup, quotient};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Meter, Result, Stop};

const STAGE: &str = "counting";
/// The checkpoint's key for the finished count.
const TOTAL: &str = "total";

/// A count. If it is 0, the proof that showed so may come with it.
pub(crate) struct Counted {
    pub(crate) total: BigUint,
    pub(crate) refutation: Option<Refutation>,
}

impl From<Refutation> for Counted {
    fn from(refutation: Refutation) -> Counted {
        Counted { total: BigUint::ZERO, refutation: Some(refutation) }
    }
}

pub(crate) fn count(
    puzzle: &Puzzle,
    scope: Scope,
    checkpoint: Option<&Checkpoint>,
    control: &Control,
) -> Result<Counted> {
    let able = [Method::Bitboard, Method::Determinant, Method::Frontier, Method::Search];
    scope.check_method(&able, "count")?;
    table::note_declines(puzzle.features(), control);
    if scope.method.is_none()
        && let Some(refutation) = table::screen(puzzle, control)?
    {
        return Ok(refutation.into());
    }
    if let Some(total) = checkpoint.and_then(|checkpoint| checkpoint.get(TOTAL)) {
        return Ok(Counted { total, refutation: None });
    }
    if scope.is_free()
        && scope.up_to.is_none()
        && let Some(total) = table::formula(puzzle, control)?
    {
        return Ok(Counted { total, refutation: None });
    }
    if let Some(shrunk) = Shrunk::within(puzzle, scope) {
        let Counted { total, refutation } = count(&shrunk.puzzle, scope, checkpoint, control)?;
        return Ok(Counted { total, refutation: refutation.map(|no| shrunk.lifted(no)) });
    }
    let outlook = Outlook::new(puzzle, scope);
    let counted = count_watched(puzzle, scope, checkpoint, &outlook, &outlook.watching(control));
    let counted = counted.map_err(|error| outlook.explain(error))?;
    checkpoint.iter().try_for_each(|checkpoint| checkpoint.put(TOTAL, &counted.total))?;
    Ok(counted)
}

fn count_watched(
    puzzle: &Puzzle,
    scope: Scope,
    checkpoint: Option<&Checkpoint>,
    outlook: &Outlook,
    control: &Control,
) -> Result<Counted> {
    let is_big = Model::bytes_for(puzzle) / 16 > BIG_MODEL;
    if is_big
        && scope.is_free()
        && scope.up_to.is_none()
        && checkpoint.is_none()
        && let Some(mut lister) = table::lister(puzzle, control)?
    {
        let mut total = BigUint::ZERO;
        while lister.next(control)?.is_some() {
            total += 1u8;
        }
        return Ok(Counted { total, refutation: None });
    }
    let refuted = || -> Result<Option<Refutation>, Stop> {
        control.note(|| "the count looks long, so first: is there a tiling at all?".to_owned());
        Ok(match decide(puzzle, Request::within(DECIDING_STEPS), &control.part()) {
            Ok(Attempt::Impossible(refutation)) => Some(refutation),
            Ok(_) | Err(Stop::Memory) => None,
            Err(stop) => return Err(stop),
        })
    };
    if is_big
        && scope.method.is_none()
        && let Some(refutation) = refuted()?
    {
        return Ok(refutation.into());
    }
    let model = Model::new(puzzle, control)?;
    scope.check_fit(&model, control)?;
    let group = Group::up_to(puzzle, &model, scope.up_to, control)?;
    control.note(|| {
        let (options, cells, order) =
            (model.option_count(), model.cells.len(), group.members.len());
        format!("{options} placements on {cells} cells, with a symmetry group of order {order}")
    });
    let identifying = group.identifying(scope.up_to);
    let mut counter =
        Counter::new(Splitter::new(&model, &group), identifying, scope.method, checkpoint);
    let refutation = OnceLock::new();
    let is_refuted =
        || Ok(refutation.get_or_init(refuted).as_ref().map_err(|&stop| stop)?.is_some());
    counter.outlook = Some(outlook);
    if !is_big && scope.method.is_none() {
        counter.is_refuted = Some(&is_refuted);
    }
    let total = counter.shard(scope.shard, control)?;
    Ok(Counted { total, refutation: refutation.into_inner().transpose()?.flatten() })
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
    /// Is told the estimates, if this model is the puzzle's own.
    outlook: Option<&'a Outlook>,
    /// Tries to show that the puzzle has no tiling. It is called before a long count.
    is_refuted: Option<&'a (dyn Fn() -> Result<bool, Stop> + Sync)>,
}

impl<'a> Counter<'a> {
    fn new(
        splitter: Splitter<'a>,
        identifying: Subgroup,
        method: Option<Method>,
        checkpoint: Option<&'a Checkpoint>,
    ) -> Counter<'a> {
        let subject = checkpoint.map_or(Fingerprint::EMPTY, |_| {
            let members = splitter.group.members.iter();
            members.fold(Fingerprint::of_model(splitter.model), |print, symmetry| {
                print.list(symmetry.options.iter().copied())
            })
        });
        Counter {
            splitter,
            identifying,
            method,
            checkpoint,
            subject,
            outlook: None,
            is_refuted: None,
        }
    }

    fn shard(&self, shard: Shard, control: &Control) -> Result<BigUint> {
        let parts = self.splitter.cut(self.splitter.whole(), shard, control)?;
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
        let Splitter { model, group, .. } = self.splitter;
        let mut members = part.stabiliser.clone();
        members.retain(|symmetry| self.identifying.contains(symmetry));
        let mut kept = covers;
        // With no cover at all, there is no symmetric one.
        if kept != BigUint::ZERO {
            for (symmetry, many) in quotient::kinds(group, &members, &part.stabiliser) {
                let (rest, quiet) = (part.rest(model, control)?, control.part());
                let _memory = control.reserve(2 * rest.model.option_bytes())?;
                let model = quotient::quotient(model, &rest, &group.members[symmetry]);
                kept += self.covers_of(&model, &quiet)? * many;
            }
        }
        Ok(kept * (group.members.len() / part.stabiliser.len()))
    }

    /// The covers of a model that is derived from this one.
    fn covers_of(&self, model: &Model, control: &Control) -> Result<BigUint> {
        let group = Group::trivial(model, control)?;
        Counter::new(Splitter::new(model, &group), vec![0], self.method, self.checkpoint)
            .shard(Shard::WHOLE, control)
    }

    /// Names a result by what it is about, so that it holds however the work is divided, by this
    /// release or a later one.
    fn key<'p>(&self, parts: impl IntoIterator<Item = &'p Part>, result: &str) -> String {
        let add = |print: Fingerprint, Part { chosen, banned, stabiliser }: &Part| {
            let print = print.list(chosen.iter().copied()).list(banned.iter().copied());
            print.list(stabiliser.iter().map(|&symmetry| symmetry as u64))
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
