//! A part of the covers of a model, and the smaller model that is left to solve for it.

use std::borrow::Cow;

use super::items::spend;
use crate::model::{Choice, Model, Subgroup};
use crate::runtime::{Control, Reservation, Stop};

/// The covers that have all the chosen options and none of the banned ones. It stands for its
/// images under the puzzle's symmetries as well, which are disjoint from it or equal to it.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) chosen: Vec<u32>,
    /// A chosen option may be here too, and stays chosen.
    pub(crate) banned: Vec<u32>,
    /// The symmetries that take the part to itself.
    pub(crate) stabiliser: Subgroup,
}

/// What remains to be covered in a [`Part`].
pub(crate) struct Rest<'a> {
    pub(crate) model: Cow<'a, Model>,
    /// The whole model's number for each cell, and for each option. Both are in increasing order.
    pub(crate) cells: Vec<u32>,
    pub(crate) options: Vec<u32>,
    _memory: Reservation,
}

impl Rest<'_> {
    /// Whether some cell or item has no option left, so that the part has no cover.
    pub(crate) fn is_dead(&self) -> bool {
        let mut reached = self.model.optional.clone();
        self.model
            .options()
            .flat_map(|option| option.cells)
            .for_each(|&cell| reached[cell as usize] = true);
        reached.contains(&false) || self.model.has_unmet_item()
    }
}

impl Part {
    pub(crate) fn is_symmetric(&self) -> bool {
        self.stabiliser.len() > 1
    }

    /// The same covers, to be divided with no regard to symmetry.
    pub(crate) fn plain(&self) -> Part {
        Part { stabiliser: vec![0], ..self.clone() }
    }

    /// An optional cell that nothing can cover any more is left out.
    pub(crate) fn rest<'a>(&self, whole: &'a Model, control: &Control) -> Result<Rest<'a>, Stop> {
        let numbers = |count: usize| 0..count as u32;
        let (cells, options) = (numbers(whole.cells.len()), numbers(whole.option_count()));
        let number_bytes = (size_of::<u32>() * (cells.len() + options.len())) as u64;
        if self.chosen.is_empty() && self.banned.is_empty() && !whole.optional.contains(&true) {
            let _memory = control.reserve(number_bytes)?;
            let (cells, options) = (cells.collect(), options.collect());
            return Ok(Rest { model: Cow::Borrowed(whole), cells, options, _memory });
        }
        let bytes = 2 * (number_bytes + whole.option_bytes()) + 32 * cells.len() as u64;
        let _memory = control.reserve(bytes)?;
        let mut model = whole.without_options(Vec::new(), Vec::new(), &whole.stock);
        let mut open = vec![true; cells.len()];
        for option in self.chosen.iter().map(|&number| whole.option(number as usize)) {
            option.cells.iter().for_each(|&cell| open[cell as usize] = false);
            let left = &mut model.stock[option.stock as usize];
            *left = left.less(option.copies.into()).expect("only what is in stock is chosen");
            spend(&mut model.items, option.items);
        }
        let options = self.live_options(whole, &open, &model);
        let live = options.iter().map(|&number| whole.option(number as usize));
        let mut kept: Vec<bool> =
            open.iter().zip(&whole.optional).map(|(&o, &may)| o && !may).collect();
        live.clone().flat_map(|option| option.cells).for_each(|&cell| kept[cell as usize] = true);
        let cells: Vec<u32> = cells.filter(|&cell| kept[cell as usize]).collect();

        let mut places = vec![0; kept.len()];
        cells.iter().zip(0..).for_each(|(&cell, place)| places[cell as usize] = place);
        let facts = cells.iter().map(|&c| (whole.cells[c as usize], whole.optional[c as usize]));
        (model.cells, model.optional) = facts.unzip();
        let mut covered = Vec::new();
        for option in live {
            covered.clear();
            covered.extend(option.cells.iter().map(|&cell| places[cell as usize]));
            model.push(Choice { cells: &covered, ..option });
        }
        Ok(Rest { model: Cow::Owned(model), cells, options, _memory })
    }

    /// The options that are not banned, lie on `open` cells, and fit the counts that are `left`.
    fn live_options(&self, whole: &Model, open: &[bool], left: &Model) -> Vec<u32> {
        let mut allowed = vec![true; whole.option_count()];
        self.banned.iter().for_each(|&option| allowed[option as usize] = false);
        let live = whole.options().zip(0..).filter(|&(option, number)| {
            allowed[number as usize]
                && left.stock[option.stock as usize].less(option.copies.into()).is_some()
                && left.has_room_for(option.items)
                && option.cells.iter().all(|&cell| open[cell as usize])
        });
        live.map(|(_, number)| number).collect()
    }
}
