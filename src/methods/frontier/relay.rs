//! Carries the table across the board on several machines, each of which holds one slab.
//!
//! The legs are those of [`spill`](super::spill), but between them the slabs exchange parcels. A leg
//! depends on its parcels alone, so any worker can take it, or take it again.

use super::halves::{self, Half};
use super::key::Key;
use super::parcel::{self, Parcel, Waybill, mismatch};
use super::pass::Pass;
use super::{Plan, snapshot, with_words};
use crate::methods::Leg;
use crate::runtime::{Control, Result};

/// One leg of one slab.
pub(super) struct Relay<'a> {
    whole: &'a Plan<'a>,
    slabs: usize,
    /// The first leg goes on alone until it has so many states.
    worth_dealing: usize,
    parcels: Vec<Parcel<'a>>,
    waybill: Waybill,
    control: &'a Control,
}

impl<'a> Relay<'a> {
    /// With no parcels, it is the first leg, which only one slab takes.
    pub(super) fn new(
        whole: &'a Plan<'a>,
        (slabs, worth_dealing): (usize, usize),
        parcels: &[&'a [u8]],
        control: &'a Control,
    ) -> Result<Relay<'a>> {
        let parcels =
            parcels.iter().map(|bytes| Parcel::open(bytes)).collect::<Result<Vec<_>>>()?;
        let start = Waybill { plan: snapshot::name(whole), is_half: false, step: 0, until: 0 };
        let waybill = parcels.first().map_or(start, |parcel| parcel.waybill);
        if waybill.plan != start.plan || parcels.iter().any(|parcel| parcel.waybill != waybill) {
            return Err(mismatch());
        }
        Ok(Relay { whole, slabs, worth_dealing, parcels, waybill, control })
    }

    pub(super) fn take(&self) -> Result<Leg> {
        let (whole, area) = (self.whole, self.whole.order.cells.len());
        let Some(half) = Half::of(whole, self.control)? else {
            return with_words!(whole, W => self.end_or_deal(self.run::<W>(whole, area)?));
        };
        let (plan, band) = (half.plan(whole, self.control)?, half.band_start(whole));
        let middle = band.max(plan.stops[0] as usize);
        let mut pass = self.run::<1>(if self.waybill.is_half { &plan } else { whole }, band)?;
        if pass.step < band {
            return self.deal(pass, band);
        }
        if !pass.plan.is_half() && plan.width <= halves::MAX_WIDTH {
            pass.follow(&plan)?;
        }
        if !pass.plan.is_half() {
            self.end_or_deal(pass)
        } else if self.waybill.is_half && self.waybill.step == middle {
            Ok(Leg::Ended(half.meet(whole, &plan, pass.table, &pass.pool, self.control)?))
        } else if pass.step == middle {
            self.send(pass, middle, half.pairing(whole, &plan))
        } else {
            self.deal(pass, middle)
        }
    }

    /// The pass at the end of the leg. The first leg goes no further than `stop`.
    fn run<'p, const W: usize>(&self, plan: &'p Plan<'p>, stop: usize) -> Result<Pass<'p, W>>
    where
        'a: 'p,
    {
        let mut pass = Pass::new(plan, self.control)?;
        if self.parcels.is_empty() {
            while pass.step < stop && (1..self.worth_dealing).contains(&pass.states()) {
                pass.advance(stop, false)?;
            }
        } else {
            (pass.table, pass.step) =
                (parcel::unpack(&self.parcels, &pass.pool)?, self.waybill.step);
            pass.run_to(self.waybill.until)?;
            pass.step = self.waybill.until;
        }
        Ok(pass)
    }

    fn end_or_deal<const W: usize>(&self, mut pass: Pass<'_, W>) -> Result<Leg> {
        match self.whole.order.cells.len() {
            area if pass.step == area => Ok(Leg::Ended(pass.count_to(area)?)),
            area => self.deal(pass, area),
        }
    }

    /// Deals the states out for the next leg towards `stop`.
    fn deal<const W: usize>(&self, pass: Pass<'_, W>, stop: usize) -> Result<Leg> {
        let (until, passive) = pass.leg(pass.step, stop, self.slabs);
        self.send(pass, until, |state| state & passive)
    }

    fn send<const W: usize>(
        &self,
        pass: Pass<'_, W>,
        until: usize,
        label: impl Fn(Key<W>) -> Key<W>,
    ) -> Result<Leg> {
        let (step, is_half) = (pass.step, pass.plan.is_half());
        let waybill = Waybill { step, until, is_half, ..self.waybill };
        let parcels = parcel::pack(pass.table, (waybill, self.slabs), label, &pass.pool)?;
        Ok(Leg::Onward(parcels, step as f64 / self.whole.order.cells.len() as f64))
    }
}
