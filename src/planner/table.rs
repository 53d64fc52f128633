//! The one list of methods, and the asks that simply go to each in turn.

use num_bigint::BigUint;

use super::Method;
use crate::answer::{Claim, Refutation, Tiling};
use crate::geometry::Cell;
use crate::methods::*;
use crate::model::Model;
use crate::model::floor::Floor;
use crate::puzzle::{Features, Placement, Puzzle};
use crate::runtime::{Control, Stop, none_if_out_of_memory};

/// Of two that cost the same, or finish in the same round, the earlier wins.
pub(super) const METHODS: &[&dyn Strategy] = &[
    &construct::Construct,
    &skyline::Skyline,
    &valleys::Valleys,
    &search::Search,
    &bitboard::Bitboard,
    &frontier::Frontier,
    &determinant::Determinant,
    &transfer::Transfer,
    &macmahon::MacMahon,
    &shuffling::Shuffling,
    &coupling::Coupling,
    &refute::Refute,
    &matching::Matching,
    &repair::Repair,
    &paving::Paving,
    &beam::Beam,
    &sat::Sat,
    &retile::Retile,
    &record::Record,
];

/// The methods that understand all these features; or just the `forced` one, if it does.
pub(super) fn able(
    features: Features,
    forced: Option<Method>,
) -> impl Iterator<Item = &'static dyn Strategy> {
    let is_allowed = move |name| forced.is_none_or(|forced| forced.name() == name);
    METHODS
        .iter()
        .copied()
        .filter(move |m| is_allowed(m.name()) && m.understands().contains(features))
}

/// Says which methods are left out, and for which features.
pub(super) fn note_declines(features: Features, control: &Control) {
    for method in METHODS.iter().filter(|method| !method.understands().contains(features)) {
        let lacking = features - method.understands();
        control.note(|| format!("{} declines: it does not know {lacking}", method.name()));
    }
}

/// A proof that there is no tiling, if one is found for a small share of any job's cost.
pub(super) fn screen(puzzle: &Puzzle, control: &Control) -> Result<Option<Refutation>, Stop> {
    let task = Task { puzzle, look: Look::ANY, is_forced: false };
    let offers = able(puzzle.features(), None).flat_map(|method| method.offers(task));
    for offer in offers.filter(|offer| offer.is_screen) {
        if let Finding::Ended(Attempt::Impossible(refutation)) = (offer.run)(task, control)? {
            control.note(|| format!("{} shows that there is no tiling", offer.what));
            return Ok(Some(refutation));
        }
    }
    Ok(None)
}

/// A method's plan to sum over a model, with the method's name.
pub(super) type Sum<'a> = (&'static str, Box<dyn Summation + 'a>);

/// The cheapest plan to sum over a model. See [`Strategy::summation`].
pub(super) fn summation<'a>(
    model: &'a Model,
    levels: &[u32],
    forced: Option<Method>,
    control: &Control,
) -> Result<Option<Sum<'a>>, Stop> {
    let plans = summations(model, levels, forced, control)?;
    Ok(plans.into_iter().min_by(|one, other| one.1.cost().total_cmp(&other.1.cost())))
}

/// The plan of each method that has one.
pub(super) fn summations<'a>(
    model: &'a Model,
    levels: &[u32],
    forced: Option<Method>,
    control: &Control,
) -> Result<Vec<Sum<'a>>, Stop> {
    let mut plans = Vec::new();
    for method in able(model.features, forced) {
        plans.extend(method.summation(model, levels, control)?.map(|plan| (method.name(), plan)));
    }
    Ok(plans)
}

/// The number of tilings, if a theorem gives it.
pub(super) fn formula(puzzle: &Puzzle, control: &Control) -> Result<Option<BigUint>, Stop> {
    for method in able(puzzle.features(), None) {
        if let Some(total) = method.formula(puzzle, control)? {
            control.note(|| format!("the count is a formula, by {}", method.name()));
            return Ok(Some(total));
        }
    }
    Ok(None)
}

/// The first way to draw tilings that does not count them, if there is one.
pub(super) fn sampler(
    puzzle: &Puzzle,
    control: &Control,
) -> Result<Option<Box<dyn Sampler>>, Stop> {
    for method in able(puzzle.features(), None) {
        if let Some(sampler) = method.sampler(puzzle, control)? {
            control.note(|| format!("drawing by {}", method.name()));
            return Ok(Some(sampler));
        }
    }
    Ok(None)
}

/// See [`Strategy::cheapest`]. `None` if no method can take the model.
pub(super) fn cheapest(
    model: &Model,
    bargain: Bargain<'_>,
    control: &Control,
) -> Result<Option<Cheapest>, Stop> {
    let ask =
        |method: &dyn Strategy| none_if_out_of_memory(method.cheapest(model, bargain, control));
    able(model.features, None).find_map(|method| ask(method).transpose()).transpose()
}

/// Every tiling, from a method that needs no model, if there is one.
pub(super) fn lister(puzzle: &Puzzle, control: &Control) -> Result<Option<Box<dyn Lister>>, Stop> {
    for method in able(puzzle.features(), None) {
        if let Some(lister) = none_if_out_of_memory(method.lister(puzzle, control))? {
            control.note(|| format!("listing by {}, since a model would be huge", method.name()));
            return Ok(Some(lister));
        }
    }
    Ok(None)
}

/// A source of small changes to a tiling. See [`Strategy::retiler`].
pub(crate) fn retiler(
    puzzle: &Puzzle,
    tiles: &[Placement],
    control: &Control,
) -> Result<Option<Box<dyn Retiler>>, Stop> {
    let mut found =
        able(puzzle.features(), None).map(|method| method.retiler(puzzle, tiles, control));
    found.find_map(Result::transpose).transpose()
}

/// A tiling made from a draft that ignored the rules.
pub(super) fn mended(
    task: Task<'_>,
    draft: &Tiling,
    control: &Control,
) -> Result<Option<Tiling>, Stop> {
    let mend = |method: &dyn Strategy| method.mend(task, draft, control).transpose();
    able(task.puzzle.features(), None).find_map(mend).transpose()
}

/// Gives a floor the task's look.
pub(super) fn restyle(task: Task<'_>, floor: &mut Floor, control: &Control) -> Result<(), Stop> {
    let mut methods = able(task.puzzle.features(), None).filter(|_| task.look.seed.is_some());
    methods.try_for_each(|method| method.restyle(task, floor, control))
}

/// A floor that is all covered, as a tiling with the task's look.
pub(super) fn styled(task: Task<'_>, mut floor: Floor, control: &Control) -> Result<Tiling, Stop> {
    restyle(task, &mut floor, control)?;
    Ok(task.puzzle.tiling(floor))
}

/// Why a seed and a mix may do nothing for this puzzle, if that is so.
pub(super) fn stiffness(puzzle: &Puzzle) -> Option<String> {
    able(puzzle.features(), None).find_map(|method| method.stiffness(puzzle))
}

/// See [`Strategy::certify`].
pub(crate) fn certify(
    puzzle: &Puzzle,
    claim: Claim,
    near: Option<Cell>,
    control: &Control,
) -> Result<Recording, Stop> {
    let ask = |method: &dyn Strategy| method.certify(puzzle, claim, near, control).transpose();
    able(puzzle.features(), None).find_map(ask).unwrap_or(Ok(Recording::TooLong))
}

/// The plainest reason that a bounded effort finds, for a puzzle that is known to have no tiling.
pub(crate) fn plainest(puzzle: &Puzzle, known: Refutation, control: &Control) -> Refutation {
    // Running out of time here takes nothing from the answer.
    let explain = |method: &dyn Strategy| method.explain(puzzle, &known.proof, control).ok()?;
    able(puzzle.features(), None).find_map(explain).unwrap_or(known)
}
