//! BurrTools' colours and its limit on holes, as our colours.
//!
//! Here a colour always lies on itself, so one that may not is named apart on the pieces. A limit
//! on holes is a piece of one cell, coloured to lie only on the optional cells.

use std::collections::BTreeMap;

use super::Voxel;
use crate::formats::read::draft::{Draft, Sourced};
use crate::formats::read::pieces::PieceSpec;
use crate::formats::read::rules::StatedColours;
use crate::geometry::Cell;
use crate::puzzle::Count;
use crate::runtime::words::plural;

const HOLE: &str = "hole";
const OPTIONAL: &str = "optional";

/// `pieces` are those of the draft.
pub(super) fn add(
    draft: &mut Draft,
    result: &[Voxel],
    pieces: &[Vec<Voxel>],
    pairs: &[[u32; 2]],
    max_holes: Option<u32>,
) {
    let has_holes = max_holes.is_some_and(|most| most > 0);
    let lies_on = |own: u32, ground: u32| ground == 0 || pairs.contains(&[own - 1, ground - 1]);
    let grounds = sorted(result, |voxel| (voxel.colour, has_holes && voxel.is_optional));
    let ground_name = |&(colour, is_optional): &(u32, bool)| match (colour, is_optional) {
        (0, false) => has_holes.then(|| "filled".to_owned()),
        (0, true) => Some(OPTIONAL.to_owned()),
        (_, false) => Some(format!("colour {colour}")),
        (_, true) => Some(format!("{OPTIONAL} colour {colour}")),
    };
    // A colour that may lie anywhere is a mere decoration.
    let matters = |own: u32| own > 0 && grounds.keys().any(|ground| !lies_on(own, ground.0));
    let mut owns = BTreeMap::new();
    for (spec, voxels) in draft.pieces.iter_mut().zip(pieces) {
        spec.traits.colours = stated(sorted(voxels, |voxel| voxel.colour), |&own| {
            let whose = || if lies_on(own, own) { "" } else { "piece " };
            let name = || matters(own).then(|| format!("{}colour {own}", whose()));
            owns.entry(own).or_insert_with(name).clone()
        });
    }
    owns.retain(|_, name| name.is_some());
    if owns.is_empty() && !has_holes {
        return;
    }
    for ground in grounds.keys() {
        let suited = owns.iter().filter(|&(&own, _)| lies_on(own, ground.0));
        let names =
            suited.flat_map(|(_, name)| name.as_deref()).chain(ground.1.then_some(OPTIONAL));
        let pairs = names.filter_map(|name| Some(sourced([name.to_owned(), ground_name(ground)?])));
        draft.rules.colour_pairs.extend(pairs);
    }
    draft.rules.board.colours = stated(grounds, ground_name);
    if let Some(most) = max_holes.filter(|_| has_holes) {
        add_holes(draft, most);
    }
}

fn add_holes(draft: &mut Draft, most: u32) {
    let mut hole = PieceSpec::new(HOLE, vec![Cell::ORIGIN]);
    while draft.pieces.iter().any(|spec| spec.name == hole.name) {
        hole.name.push('\'');
    }
    hole.count = Some(Count { min: 0, max: Some(most.into()) });
    let colours = StatedColours::Listed(vec![(OPTIONAL.to_owned(), hole.cells.clone())]);
    hole.traits.colours = Some(sourced(colours));
    let (cells, name) = (plural(most, "optional cell"), &hole.name);
    draft.remarks.warn(format!("maxHoles lets {cells} stay empty, each shown as a piece, {name}"));
    draft.pieces.push(hole);
}

fn sorted<K: Ord>(voxels: &[Voxel], key: impl Fn(&Voxel) -> K) -> BTreeMap<K, Vec<Cell>> {
    let mut cells = BTreeMap::<K, Vec<Cell>>::new();
    voxels.iter().for_each(|voxel| cells.entry(key(voxel)).or_default().push(voxel.cell));
    cells
}

/// The cells whose key has a name.
fn stated<K>(
    cells: BTreeMap<K, Vec<Cell>>,
    mut name: impl FnMut(&K) -> Option<String>,
) -> Option<Sourced<StatedColours>> {
    let named: Vec<_> =
        cells.into_iter().filter_map(|(k, cells)| Some((name(&k)?, cells))).collect();
    (!named.is_empty()).then(|| sourced(StatedColours::Listed(named)))
}

fn sourced<T>(value: T) -> Sourced<T> {
    Sourced { place: "colours".to_owned(), value }
}
