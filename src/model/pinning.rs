//! Shortens the search for one tiling of a symmetric board.

use crate::model::{Group, Model};
use crate::puzzle::{Count, Puzzle};
use crate::runtime::{Control, Stop};

/// A bigger model is seldom searched to its end, which is where pinning pays.
const MAX_OPTIONS: usize = 50_000;

/// The model with a piece that is used once kept to one placement of each symmetric set. A
/// symmetry takes any tiling to one of those that remain, so there is one exactly if there was.
pub(crate) fn pinned(puzzle: &Puzzle, model: Model, control: &Control) -> Result<Model, Stop> {
    let is_single = |piece: &usize| model.stock[*piece] == Count::exactly(1);
    let singles: Vec<usize> = (0..model.stock.len()).filter(is_single).collect();
    if singles.is_empty() || model.option_count() > MAX_OPTIONS {
        return Ok(model);
    }
    let group = Group::of(puzzle, &model, control)?;
    // A reflection that exchanges mirror twins says nothing about either of them.
    let is_first_of_its_set = |number: usize, piece: usize| {
        let mut keeping =
            group.members.iter().filter(|symmetry| symmetry.pieces[piece] as usize == piece);
        keeping.all(|symmetry| symmetry.options[number] as usize >= number)
    };
    let mut remaining = vec![0; model.stock.len()];
    for (number, option) in model.options().enumerate() {
        remaining[option.stock as usize] +=
            usize::from(is_first_of_its_set(number, option.stock as usize));
    }
    let scarcest = singles.into_iter().min_by_key(|&piece| remaining[piece]);
    let mut narrowed =
        model.without_options(model.cells.clone(), model.optional.clone(), &model.stock);
    for (number, option) in model.options().enumerate() {
        let piece = option.stock as usize;
        if scarcest != Some(piece) || is_first_of_its_set(number, piece) {
            narrowed.push(option);
        }
    }
    Ok(narrowed)
}
