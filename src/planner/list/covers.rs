//! Walks through the covers of a model, one part at a time.

use rustc_hash::FxHashSet;

use crate::model::{Group, Model, Part, Subgroup};
use crate::planner::split::{self, Cut, Planned, Splitter, bitboard_plan};
use crate::planner::thresholds::list::*;
use crate::planner::{Method, Shard};
use crate::puzzle::Placement;
use crate::runtime::{Control, Meter, Stop, none_if_out_of_memory};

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
    source: split::Covers,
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
    cut: Cut,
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
        let mut covers = Covers {
            identifying,
            method,
            guide: FxHashSet::default(),
            cut: Cut::new(splitter.whole(), shard),
            pending: Vec::new(),
            active: None,
            ready: Vec::new(),
            meter: Meter::new(control, "listing", 1.0),
            control: control.clone(),
        };
        covers.cut_further(splitter)?;
        Ok(covers)
    }

    fn cut_further(&mut self, splitter: Splitter<'_>) -> Result<(), Stop> {
        let parts = self.cut.more(splitter, &self.control)?;
        self.put_back(parts);
        Ok(())
    }

    /// Whether the first cover may be long in coming.
    pub(super) fn is_long(&mut self, splitter: Splitter<'_>) -> Result<bool, Stop> {
        let Some(next) = self.pending.last_mut() else { return Ok(false) };
        next.plan(
            &next.planned.part.rest(splitter.model, &self.control)?.model,
            self.method,
            &self.control,
        )?;
        Ok(next.planned.cost().is_none_or(|cost| cost > WORTH_A_GUIDE))
    }

    /// Takes out some parts that no search has begun, each with its share, unless none is left.
    pub(super) fn take_parts(&mut self, splitter: Splitter<'_>) -> Result<Vec<(Part, f64)>, Stop> {
        if self.pending.is_empty() {
            return self.cut.more(splitter, &self.control);
        }
        Ok(self.pending.drain(..).rev().map(|next| (next.planned.part, next.share)).collect())
    }

    /// They are searched next, in this order.
    pub(super) fn put_back(&mut self, parts: Vec<(Part, f64)>) {
        let pending = |(part, share)| Pending::new(part, share, UNFOLDINGS);
        self.pending.extend(parts.into_iter().rev().map(pending));
    }

    /// The identifying symmetries that keep the part.
    pub(super) fn identifying_within(&self, part: &Part) -> Subgroup {
        let keeping = part.stabiliser.iter().copied();
        keeping.filter(|symmetry| self.identifying.contains(symmetry)).collect()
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
            } else if self.cut.is_done() {
                return Ok(None);
            } else {
                self.cut_further(splitter)?;
            }
        }
    }

    /// Divides a part further, or starts to search it.
    fn take_up(&mut self, splitter: Splitter<'_>, mut pending: Pending) -> Result<(), Stop> {
        let (control, rest) =
            (&self.control, pending.planned.part.rest(splitter.model, &self.control)?);
        pending.plan(&rest.model, self.method, control)?;
        let Pending { mut planned, share, unfoldings_left, .. } = pending;
        let worth = planned.cost().map_or(1.0, |cost| (HORIZON / cost).min(1.0));
        if let Some(children) =
            none_if_out_of_memory(splitter.quicker(&mut planned, worth, control))?
        {
            let total: f64 = children.iter().filter_map(Planned::cost).sum();
            self.pending.extend(children.into_iter().rev().map(|planned| {
                let share = share * planned.cost().unwrap_or(0.0) / total;
                Pending { planned, has_been_planned: true, share, unfoldings_left }
            }));
            return Ok(());
        }
        let Planned { part, plan } = planned;
        let identifying = self.identifying_within(&part);
        // A long search might meet no cover that is the least of its class for ages.
        if (plan.is_none() && self.guide.is_empty() || worth < 1.0)
            && identifying.len() > 1
            && unfoldings_left > 0
            && let Some(mut children) = splitter.unfold(&part, control)?
        {
            children.sort_by_key(|child| std::cmp::Reverse(child.stabiliser.len()));
            let share = share / children.len() as f64;
            self.pending
                .extend(children.into_iter().map(|c| Pending::new(c, share, unfoldings_left - 1)));
            return Ok(());
        }
        let is_guide = |&option: &u32| self.guide.contains(&rest.model.placement(option as usize));
        let favourites = (0..rest.options.len() as u32).filter(is_guide);
        let source = split::Covers::new(&rest.model, plan, worth, favourites, control)?;
        let spreading = spreading(splitter.group, &part.stabiliser, &self.identifying);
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

    /// Gives the part, of which `model` is the rest, a bitboard plan if one is to be trusted.
    fn plan(
        &mut self,
        model: &Model,
        method: Option<Method>,
        control: &Control,
    ) -> Result<(), Stop> {
        if !std::mem::replace(&mut self.has_been_planned, true) && method != Some(Method::Search) {
            let is_tight = model.stock.iter().all(|count| count.max.is_some());
            let longest = if is_tight { LONGEST_TIGHT_SEARCH } else { LONGEST_LOOSE_SEARCH };
            let plan = none_if_out_of_memory(bitboard_plan(model, control))?;
            self.planned.plan = plan.filter(|plan| method.is_some() || plan.cost() <= longest);
        }
        Ok(())
    }
}

impl Active {
    fn next(&mut self) -> Result<Option<Vec<u32>>, Stop> {
        Ok(self.source.next(&self.control)?.map(|mut cover| {
            cover.iter_mut().for_each(|option| *option = self.options[*option as usize]);
            cover.extend(&self.chosen);
            cover.sort_unstable();
            cover
        }))
    }

    /// What a cover of the part adds to the list, the first last.
    fn images(&self, group: &Group, cover: &[u32]) -> Vec<Vec<u32>> {
        if self.identifying[1..].iter().any(|&symmetry| *group.image(symmetry, cover) < *cover) {
            return Vec::new();
        }
        self.spreading.iter().rev().map(|&symmetry| group.image(symmetry, cover)).collect()
    }
}

/// One symmetry from each set of those that differ only by one of the stabiliser before and an identifying
/// symmetry after.
fn spreading(group: &Group, stabiliser: &Subgroup, identifying: &Subgroup) -> Vec<usize> {
    let mut seen = vec![false; group.members.len()];
    let mut spreading = Vec::new();
    for symmetry in group.all() {
        if !seen[symmetry] {
            spreading.push(symmetry);
            for kept in stabiliser.iter().map(|&first| group.product(first, symmetry)) {
                identifying.iter().for_each(|&after| seen[group.product(kept, after)] = true);
            }
        }
    }
    spreading
}
