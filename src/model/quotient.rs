//! The covers that a symmetry leaves as they are, as a model of their own.

use super::{Choice, Group, Model, Permutation, Rest, Subgroup};
use crate::puzzle::Count;

/// The covers of `rest` that `symmetry` keeps; it must keep `rest` itself.
///
/// Such a cover is made of whole orbits of options, so each orbit of cells becomes one cell and
/// each orbit of options that do not overlap becomes one option. Pieces that the symmetry exchanges
/// are used equally often, and the first of them counts for all.
pub(crate) fn quotient(whole: &Model, rest: &Rest<'_>, symmetry: &Permutation) -> Model {
    let leader = |images: &[u32], start: u32| cycle(images, start).min().unwrap_or(start);
    let leaders: Vec<u32> =
        rest.cells.iter().copied().filter(|&c| leader(&symmetry.cells, c) == c).collect();
    let cells = leaders.iter().map(|&cell| whole.cells[cell as usize]).collect();
    let optional = leaders.iter().map(|&cell| whole.optional[cell as usize]).collect();
    let counts = rest.model.stock.iter().zip(0..);
    let stock: Vec<Count> = counts
        .map(
            |(&count, piece)| {
                if leader(&symmetry.pieces, piece) == piece { count } else { Count::ANY }
            },
        )
        .collect();
    let mut model = rest.model.without_options(cells, optional, &stock);
    for &number in rest.options.iter().filter(|&&n| leader(&symmetry.options, n) == n) {
        let option = whole.option(number as usize);
        let orbit = cycle(&symmetry.options, number).map(|image| whole.option(image as usize));
        let mut covered: Vec<u32> = orbit.clone().flat_map(|image| image.cells).copied().collect();
        covered.sort_unstable();
        let mut items: Vec<u32> = orbit.clone().flat_map(|image| image.items).copied().collect();
        items.sort_unstable();
        let piece = leader(&symmetry.pieces, option.stock);
        let copies = orbit.filter(|image| image.stock == piece).count() as u32;
        let overlaps = covered.windows(2).any(|pair| pair[0] == pair[1]);
        let is_stocked = stock[piece as usize].less(copies.into()).is_some();
        if !overlaps && is_stocked && model.has_room_for(&items) {
            let places = covered.iter().filter_map(|cell| leaders.binary_search(cell).ok());
            let cells: Vec<u32> = places.map(|place| place as u32).collect();
            model.push(Choice {
                cells: &cells,
                items: &items,
                stock: piece,
                copies,
                orientation: option.orientation,
            });
        }
    }
    model
}

/// `start`, its image, and so on until it comes round.
fn cycle(images: &[u32], start: u32) -> impl Iterator<Item = u32> + Clone {
    std::iter::successors(Some(start), move |&last| {
        Some(images[last as usize]).filter(|&next| next != start)
    })
}

/// One symmetry of each kind among `members` but the identity, with how many there are of its kind.
/// A symmetry keeps as many covers as its inverse does, and as its conjugates by `stabiliser` do.
pub(crate) fn kinds(
    group: &Group,
    members: &[usize],
    stabiliser: &Subgroup,
) -> Vec<(usize, usize)> {
    let inverses: Vec<usize> = group.all().into_iter().map(|one| group.inverse(one)).collect();
    let (mut kinds, mut kind_of) = (Vec::new(), vec![None; inverses.len()]);
    for &symmetry in members.iter().filter(|&&symmetry| symmetry != 0) {
        let kind = kind_of[symmetry].unwrap_or_else(|| {
            for &by in stabiliser {
                let conjugate = group.product(group.product(by, symmetry), inverses[by]);
                kind_of[conjugate] = Some(kinds.len());
                kind_of[inverses[conjugate]] = Some(kinds.len());
            }
            kinds.push((symmetry, 0));
            kinds.len() - 1
        });
        kinds[kind].1 += 1;
    }
    kinds
}
