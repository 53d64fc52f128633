//! Walks through the covers of a model, one part at a time.

use rustc_hash::FxHashSet;

use crate::model::{Group, Subgroup};
use crate::puzzle::Placement;
use crate::runtime::{Control, Meter, Stop};
use crate::solve::bitboard::{self, STEPS_A_SECOND};
use crate::solve::count::unless_starved;
use crate::solve::split::{ENDLESS, Part, Planned, Splitter};
use crate::solve::{Method, Shard, search};

/// Plans are made as for a search no longer than this, so that the first cover comes soon.
const PLANNING_HORIZON: f64 = 4.0 * STEPS_A_SECOND;
/// A bitboard search remembers nothing, so on loose puzzles it is trusted only this far.
const LONGEST_LOOSE_SEARCH: f64 = 10.0 * STEPS_A_SECOND;
/// How often a part is divided merely to be rid of its symmetry.
const UNFOLDINGS: u32 = 3;

enum Source {
    Bitboard(bitboard::Covers),
    Search(Box<search::Covers>),
}

/// A part that is still to be searched.
struct Pending {
    planned: Planned,
    has_been_planned: bool,
    /// Its estimated share of all the work.
    share: f64,
    unfoldings_left: u32,
}

/// The part that is being searched.
struct Active {
    chosen: Vec<u32>,
    /// The whole model's number for each of the source's options.
    options: Vec<u32>,
    source: Source,
    /// The identifying symmetries that keep the part. Of the covers that they take to one
    /// another, only the least is given.
    identifying: Subgroup,
    /// The symmetries that take a cover to each image of the part with classes of its own.
    spreading: Vec<usize>,
    control: Control,
}

/// Its memory does not grow with the number of covers. Every call must be given the same splitter.
pub(super) struct Covers {
    identifying: Subgroup,
    method: Option<Method>,
    /// Tiles that the general search tries first.
    pub(super) guide: FxHashSet<Placement>,
    /// The next is last.
    pending: Vec<Pending>,
    active: Option<Active>,
    /// The images of the last cover found that are still to be given.
    ready: Vec<Vec<u32>>,
    meter: Meter,
    control: Control,
}

impl Covers {
    pub(super) fn new(
        splitter: Splitter<'_>,
        identifying: Subgroup,
        method: Option<Method>,
        shard: Shard,
        control: &Control,
    ) -> Result<Covers, Stop> {
        let parts = splitter.slice(splitter.whole(), shard, control)?;
        let meter = Meter::new(control, "listing", parts.iter().map(|(_, share)| share).sum());
        let pending =
            parts.into_iter().rev().map(|(part, share)| Pending::new(part, share, UNFOLDINGS));
        let (pending, control) = (pending.collect(), control.clone());
        let (guide, ready) = (FxHashSet::default(), Vec::new());
        Ok(Covers { identifying, method, guide, pending, active: None, ready, meter, control })
    }

    /// The options of another cover, in increasing order.
    pub(super) fn next(&mut self, splitter: Splitter<'_>) -> Result<Option<Vec<u32>>, Stop> {
        loop {
            if let Some(cover) = self.ready.pop() {
                return Ok(Some(cover));
            }
            self.control.check()?;
            if let Some(active) = &mut self.active {
                match active.next()? {
                    Some(cover) => self.ready = active.images(splitter.group, &cover),
                    None => {
                        active.control.report("listing", Some(1.0));
                        self.active = None;
                    }
                }
            } else if let Some(pending) = self.pending.pop() {
                self.take_up(splitter, pending)?;
            } else {
                return Ok(None);
            }
        }
    }

    /// Divides a part further, or starts to search it.
    fn take_up(&mut self, splitter: Splitter<'_>, pending: Pending) -> Result<(), Stop> {
        let Pending { mut planned, has_been_planned, share, unfoldings_left } = pending;
        let (control, rest) = (&self.control, planned.part.rest(splitter.model, &self.control)?);
        if !has_been_planned && self.method != Some(Method::Search) {
            let is_tight = rest.model.stock.iter().all(|count| count.max.is_some());
            let longest = if is_tight { ENDLESS } else { LONGEST_LOOSE_SEARCH };
            let plan = unless_starved(bitboard::Plan::new(&rest.model, control))?;
            planned.plan = plan.filter(|plan| self.method.is_some() || plan.steps() <= longest);
        }
        let worth = planned.steps().map_or(1.0, |steps| (PLANNING_HORIZON / steps).min(1.0));
        if let Some(children) = unless_starved(splitter.quicker(&mut planned, worth, control))? {
            let total: f64 = children.iter().filter_map(Planned::steps).sum();
            self.pending.extend(children.into_iter().rev().map(|planned| {
                let share = share * planned.steps().unwrap_or(0.0) / total;
                Pending { planned, has_been_planned: true, share, unfoldings_left }
            }));
            return Ok(());
        }
        let Planned { part, plan } = planned;
        let mut identifying = part.keepers.clone();
        identifying.retain(|motion| self.identifying.contains(motion));
        // A long search might meet no cover that is the least of its class for ages.
        if (plan.is_none() || worth < 1.0)
            && identifying.len() > 1
            && unfoldings_left > 0
            && let Some(mut children) = splitter.unfold(&part, control)?
        {
            children.sort_by_key(|child| std::cmp::Reverse(child.keepers.len()));
            let share = share / children.len() as f64;
            self.pending
                .extend(children.into_iter().map(|c| Pending::new(c, share, unfoldings_left - 1)));
            return Ok(());
        }
        let by_bitboard = plan.map(|mut plan| {
            plan.tune(&rest.model, worth, control)?;
            plan.covers(&rest.model, control)
        });
        let source = match unless_starved(by_bitboard.transpose())? {
            Some(covers) => Source::Bitboard(covers),
            None => {
                let is_guide =
                    |&option: &u32| self.guide.contains(&rest.model.placement(option as usize));
                let favourites = (0..rest.options.len() as u32).filter(is_guide);
                let covers = search::Covers::new(&rest.model, control)?.favouring(favourites);
                Source::Search(Box::new(covers))
            }
        };
        let spreading = spreading(splitter.group, &part.keepers, &self.identifying);
        let (chosen, options, control) = (part.chosen, rest.options, self.meter.piece(share));
        self.active = Some(Active { chosen, options, source, identifying, spreading, control });
        Ok(())
    }
}

impl Pending {
    fn new(part: Part, share: f64, unfoldings_left: u32) -> Pending {
        Pending {
            planned: Planned { part, plan: None },
            has_been_planned: false,
            share,
            unfoldings_left,
        }
    }
}

impl Active {
    fn next(&mut self) -> Result<Option<Vec<u32>>, Stop> {
        let found = match &mut self.source {
            Source::Bitboard(covers) => covers.next_within(u64::MAX, &self.control)?,
            Source::Search(covers) => covers.next(&self.control)?,
        };
        Ok(found.map(|mut cover| {
            cover.iter_mut().for_each(|option| *option = self.options[*option as usize]);
            cover.extend(&self.chosen);
            cover.sort_unstable();
            cover
        }))
    }

    /// What a cover of the part adds to the list, the first last.
    fn images(&self, group: &Group, cover: &[u32]) -> Vec<Vec<u32>> {
        if self.identifying[1..].iter().any(|&motion| *group.image(motion, cover) < *cover) {
            return Vec::new();
        }
        self.spreading.iter().rev().map(|&motion| group.image(motion, cover)).collect()
    }
}

/// One symmetry from each set of those that differ only by a keeper before and an identifying
/// symmetry after.
fn spreading(group: &Group, keepers: &Subgroup, identifying: &Subgroup) -> Vec<usize> {
    let mut seen = vec![false; group.motions.len()];
    let mut spreading = Vec::new();
    for motion in group.all() {
        if !seen[motion] {
            spreading.push(motion);
            for kept in keepers.iter().map(|&keeper| group.product(keeper, motion)) {
                identifying.iter().for_each(|&after| seen[group.product(kept, after)] = true);
            }
        }
    }
    spreading
}
