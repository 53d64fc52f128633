//! What to buy and how to cut, as blocks of a page's width that are each kept whole.

use super::floor::{add_swatch, note, pen, side_label};
use super::words::{Batch, mention};
use super::{Drawn, PAGE, closed, length, whole};
use crate::draw::figure::Figure;
use crate::draw::paint::Path;
use crate::draw::palette::{FAINT_INK, INK, PAPER};
use crate::draw::sheet::{LETTER, Text};
use crate::draw::words::{shortened, wrapped};
use crate::room::{Corner, LaidTile, TileCut, sides};
use crate::runtime::words::plural;

const FONT: f64 = 12.0;
const LINE: f64 = 18.0;
const NAME_LETTERS: usize = 18;
/// Where a row's second column starts, and a straight cut's third and fourth.
const TABS: [f64; 3] = [150.0, 290.0, 355.0];
const CARDS_IN_A_ROW: usize = 4;
/// The longer side of a tile on a card.
const CARD_TILE: f64 = 104.0;

impl Drawn<'_> {
    pub(super) fn list(&self) -> Vec<Figure> {
        if self.plan.buy.is_empty() {
            return Vec::new();
        }
        let purchases = self.purchases().into_iter().enumerate();
        let purchases = purchases.map(|(row, cells)| self.purchase(row, cells));
        let title = "What to buy. Offcuts are used again, and spares are added.";
        headed(title, purchases.collect()).into_iter().chain(self.cut_list()).collect()
    }

    pub(super) fn cut_list(&self) -> Vec<Figure> {
        let straight = self.batches().into_iter().flat_map(|batch| self.batch(batch));
        let mut blocks = headed(&self.straight_heading(), straight.collect());
        let shaped: Vec<_> = self.shaped().collect();
        let title =
            format!("Shaped cuts, in {}. Each lies as on the plan.", self.unit.taped_name());
        blocks.extend(headed(
            &title,
            shaped.chunks(CARDS_IN_A_ROW).map(|row| self.cards(row)).collect(),
        ));
        blocks
    }

    fn purchase(&self, row: usize, [name, numbers @ ..]: [String; 6]) -> Figure {
        let (mut block, colour) = (row_block(), if row == 0 { FAINT_INK } else { INK });
        match row.checked_sub(1).map(|size| self.colour(&self.plan.buy[size].piece)) {
            Some(tint) => add_swatch(&mut block, [0.0, FONT], tint, shortened(&name, NAME_LETTERS)),
            None => block.add_text(note(name, [18.0, FONT], FONT, colour)),
        }
        for (text, column) in numbers.into_iter().zip(0..) {
            let at = [TABS[0] + 30.0 + 80.0 * f64::from(column), FONT];
            block.add_text(Text { centred: true, ..note(text, at, FONT, colour) });
        }
        block
    }

    fn batch(&self, Batch { piece, size, tiles }: Batch<'_>) -> Vec<Figure> {
        let lines = wrapped(&tiles.join(", "), ((PAGE[0] - TABS[2]) / (LETTER * FONT)) as usize);
        let line = |text: String| {
            let mut block = row_block();
            block.add_text(note(text, [TABS[2], FONT], FONT, INK));
            block
        };
        let mut blocks: Vec<Figure> = lines.into_iter().map(line).collect();
        add_swatch(&mut blocks[0], [0.0, FONT], self.colour(piece), shortened(piece, NAME_LETTERS));
        blocks[0].add_text(note(format!("to {size}"), [TABS[0], FONT], FONT, INK));
        blocks[0].add_text(note(plural(tiles.len(), "tile"), [TABS[1], FONT], FONT, FAINT_INK));
        blocks[0].add_stroke(
            vec![vec![[0.0, -1.0], [PAGE[0], -1.0]]],
            pen(INK.toward(PAPER, 0.85), 0.6),
        );
        blocks
    }

    /// Each whole tile in outline, with what is kept of it and the length of each side.
    fn cards(&self, row: &[(usize, &LaidTile, &TileCut)]) -> Figure {
        let mut block = Figure::new([PAGE[0], CARD_TILE + 4.0 * LINE]);
        for (column, &(number, tile, cut)) in row.iter().enumerate() {
            let middle =
                [(column as f64 + 0.5) * PAGE[0] / CARDS_IN_A_ROW as f64, LINE + CARD_TILE / 2.0];
            let scale = CARD_TILE / tile.width.max(tile.height);
            let half = [tile.width / 2.0, tile.height / 2.0];
            let place =
                |at: Corner| [0, 1].map(|axis| middle[axis] + (at[axis] - half[axis]) * scale);
            let path = |ring: &Vec<Corner>| closed(ring.iter().copied().map(place));
            let kept: Vec<Path> = cut.outline.iter().map(path).collect();
            block.add_stroke(vec![path(&whole(tile))], pen(INK.toward(PAPER, 0.7), 0.6));
            block.add_shape(kept.clone(), self.colour(&tile.piece), String::new());
            block.add_stroke(kept, pen(INK, 1.0));
            for side in cut.outline.iter().flat_map(|ring| sides(ring)) {
                let label = side_label(self.unit.taped(length(side)), side.map(place), 9.0, INK);
                label.into_iter().for_each(|label| block.add_text(label));
            }
            let title =
                format!("{}: {}", mention(number, cut), shortened(&tile.piece, NAME_LETTERS));
            block.add_text(Text::around(title, [middle[0], CARD_TILE + 2.6 * LINE], 11.0, INK));
        }
        block
    }
}

fn row_block() -> Figure {
    Figure::new([PAGE[0], LINE])
}

/// Joins a heading to the first block, and leaves a gap after the last. The title's second
/// sentence is set small.
fn headed(title: &str, mut blocks: Vec<Figure>) -> Vec<Figure> {
    let (title, remark) = title.split_once(". ").unwrap_or((title, ""));
    if let Some(first) = blocks.first_mut() {
        let mut block = row_block();
        block.add_text(note(title.to_owned(), [0.0, 16.0], 16.0, INK));
        block.add_text(note(remark.to_owned(), [0.0, 34.0], 11.0, FAINT_INK));
        block.add_figure(first, [0.0, 46.0]);
        *first = block;
    }
    if let Some(last) = blocks.last_mut() {
        last.size[1] += LINE;
    }
    blocks
}
