//! Divides a part by what happens to one cell or one piece.
//!
//! Where the part is symmetric, the options are taken an orbit at a time: a child says exactly
//! which options of one orbit are used, and that no earlier orbit is. A symmetry then maps
//! children onto children, so one of each kind is enough. (This is orbital branching, with every
//! case of an orbit spelt out so that no cover is met twice.)

use super::Splitter;
use crate::model::{Part, Permutation, Rest};
use crate::puzzle::Count;

/// The most ways to use one orbit that are gone through.
const MAX_USES: usize = 1 << 17;
/// Past this many children, the remaining orbits stay together in one.
const MAX_CHILDREN: usize = 2048;

/// Something to branch on, by its number in the part's [`Rest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Cell(u32),
    Piece(u32),
}

impl Item {
    /// Its options, by their numbers in the whole model.
    pub(super) fn options(self, rest: &Rest<'_>) -> Vec<u32> {
        let own = rest.model.options().zip(&rest.options).filter(|(option, _)| match self {
            Item::Cell(cell) => option.cells.contains(&cell),
            Item::Piece(piece) => option.stock == piece,
        });
        own.map(|(_, &number)| number).collect()
    }

    fn is_required(self, rest: &Rest<'_>) -> bool {
        match self {
            Item::Cell(cell) => !rest.model.optional[cell as usize],
            Item::Piece(piece) => rest.model.stock[piece as usize].min > 0,
        }
    }
}

impl Splitter<'_> {
    /// The single piece with the fewest places, if there is one, and best one that has no twin.
    pub(super) fn awkward_piece(&self, part: &Part, rest: &Rest<'_>) -> Option<Item> {
        let mut places = vec![0; rest.model.stock.len()];
        rest.model.options().for_each(|option| places[option.stock as usize] += 1);
        let single = (0..places.len()).filter(|&p| rest.model.stock[p] == Count::exactly(1));
        let best =
            single.min_by_key(|&p| places[p] * self.orbit(part, |m| m.pieces[p]).len().pow(2));
        best.map(|piece| Item::Piece(piece as u32))
    }

    /// The cell with the fewest options, and the one that the part's symmetries move least.
    pub(super) fn telling_cells(&self, part: &Part, rest: &Rest<'_>) -> Vec<Item> {
        let mut choices: Vec<usize> = rest.model.optional.iter().map(|&o| o.into()).collect();
        rest.model
            .options()
            .flat_map(|option| option.cells)
            .for_each(|&c| choices[c as usize] += 1);
        let images = |cell: usize| self.orbit(part, |m| m.cells[rest.cells[cell] as usize]).len();
        let tightest = (0..choices.len()).min_by_key(|&cell| choices[cell]);
        let central = (0..choices.len()).min_by_key(|&cell| (images(cell), choices[cell]));
        let mut cells: Vec<Item> =
            tightest.into_iter().chain(central).map(|c| Item::Cell(c as u32)).collect();
        cells.dedup();
        cells
    }

    /// Children that, with their images, hold each cover of `part` once. A part with no symmetry
    /// has one for each option in turn, and then one for none unless the item is required.
    /// `None` if an orbit can be used in too many ways.
    pub(super) fn branch(&self, part: &Part, rest: &Rest<'_>, item: Item) -> Option<Vec<Part>> {
        let (mut children, mut banned) = (Vec::new(), Vec::new());
        let mut has_remainder = !item.is_required(rest);
        for option in item.options(rest) {
            if children.len() >= MAX_CHILDREN {
                has_remainder = true;
                break;
            } else if banned.contains(&option) {
                continue;
            }
            let orbit = self.orbit(part, |symmetry| symmetry.options[option as usize]);
            banned.extend(&orbit);
            for used in self.uses(rest, &orbit)? {
                let image = |symmetry: usize| self.group.image(symmetry, &used);
                if part.stabiliser.iter().all(|&symmetry| image(symmetry) >= used) {
                    children.push(Part {
                        chosen: [&part.chosen[..], &used].concat(),
                        banned: [&part.banned[..], &banned].concat(),
                        stabiliser: part
                            .stabiliser
                            .iter()
                            .copied()
                            .filter(|&m| image(m) == used)
                            .collect(),
                    });
                }
            }
        }
        if has_remainder {
            children.push(Part { banned: [&part.banned[..], &banned].concat(), ..part.clone() });
        }
        Some(children)
    }

    /// The images of something under the part's symmetries, in increasing order.
    fn orbit(&self, part: &Part, image: impl Fn(&Permutation) -> u32) -> Vec<u32> {
        let mut orbit: Vec<u32> =
            part.stabiliser.iter().map(|&m| image(&self.group.members[m])).collect();
        orbit.sort_unstable();
        orbit.dedup();
        orbit
    }

    /// Each set of one or more options of `orbit` that can be used together, in sorted order.
    fn uses(&self, rest: &Rest<'_>, orbit: &[u32]) -> Option<Vec<Vec<u32>>> {
        let mut uses = vec![Vec::new()];
        for &number in orbit {
            let option = self.model.option(number as usize);
            let has_room = |used: &&Vec<u32>| {
                let others = used.iter().map(|&other| self.model.option(other as usize));
                let alike = others.clone().filter(|other| other.stock == option.stock);
                let copies = option.copies + alike.map(|other| other.copies).sum::<u32>();
                rest.model.stock[option.stock as usize].less(copies.into()).is_some()
                    && others.flat_map(|o| o.cells).all(|c| option.cells.binary_search(c).is_err())
            };
            let longer: Vec<_> =
                uses.iter().filter(has_room).map(|used| [used, &[number][..]].concat()).collect();
            uses.extend(longer);
            if uses.len() > MAX_USES {
                return None;
            }
        }
        Some(uses.split_off(1))
    }
}
