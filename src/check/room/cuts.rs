//! What a plan says of its areas, its cuts, its offcuts and its purchase. What it leaves unsaid is
//! no fault.

use std::collections::BTreeMap;

use super::{Layout, TOLERANCE, Tile};
use crate::answer::Fault;
use crate::room::{Area, Blank, Length, Rect, TileCut, decimal};

/// More cuts than this never come from one tile, since each keeps its place in it.
const MOST_FROM_A_TILE: usize = 10;

impl Tile {
    fn laid(&self) -> Area {
        self.remnant.as_ref().map_or(self.rect.area(), |remnant| remnant.area)
    }
}

impl Layout<'_> {
    pub(super) fn check_cuts(&self) -> Result<(), Fault> {
        let Layout { room, plan, tiles, .. } = self;
        for ((tile, given), number) in tiles.iter().zip(&plan.layout).zip(1..) {
            let wrong = |why| Fault::at(format!("tile {number}: {why}"), tile.rect);
            self.check_area("its area", given.area, tile.laid()).map_err(wrong)?;
            let Some(cut) = &given.cut else { continue };
            let right = tile.remnant.as_ref().map(|remnant| TileCut::new(room, tile.rect, remnant));
            if !right.is_some_and(|right| self.is_same(cut, &right)) {
                return Err(wrong("its cut is not the one that the walls call for".to_owned()));
            }
        }
        let is_reused = self.check_offcuts()?;
        let laid: Area = tiles.iter().map(Tile::laid).sum();
        let whole = |tile: &Tile| Rect::at([0, 0], room.sizes[tile.size].sides).area();
        let bought = || tiles.iter().zip(&is_reused).filter(|(_, is_reused)| !**is_reused);
        let wrong = |why| Fault::new(why, []);
        self.check_area("the waste", plan.waste, tiles.iter().map(whole).sum::<Area>() - laid)
            .map_err(wrong)?;
        let waste = bought().map(|(tile, _)| whole(tile)).sum::<Area>() - laid;
        self.check_area("the waste after reuse", plan.waste_after_reuse, waste).map_err(wrong)?;
        for (number, size) in room.sizes.iter().enumerate().filter(|_| !plan.buy.is_empty()) {
            let needed = bought().filter(|(tile, _)| tile.size == number).count();
            let line = plan.buy.iter().find(|line| line.piece == size.name);
            let (given, total) = line.map_or((0, 0), |line| (line.needed, line.total));
            if given != needed || total != needed.saturating_add(line.map_or(0, |line| line.spares))
            {
                let name = &size.name;
                return Err(wrong(format!(
                    "the list gives {given} of {name} as needed and {total} with spares, but the layout takes {needed}"
                )));
            }
        }
        Ok(())
    }

    /// An area may be out by the tolerance along the side of a tile.
    fn check_area(&self, what: &str, given: Option<f64>, right: Area) -> Result<(), String> {
        let unit = self.room.unit;
        let side = self.room.sizes.iter().flat_map(|size| size.sides).max().unwrap_or(0);
        let (right, slack) = (unit.squares(right), unit.count(side) * unit.count(TOLERANCE));
        match given.filter(|given| (given - right).abs() > slack) {
            Some(given) => Err(format!("{what} is given as {given}, but is {}", decimal(right, 6))),
            None => Ok(()),
        }
    }

    fn is_same(&self, one: &TileCut, other: &TileCut) -> bool {
        let slack = self.room.unit.count(TOLERANCE);
        let is_near =
            |a: &[f64; 2], b: &[f64; 2]| (0..2).all(|axis| (a[axis] - b[axis]).abs() <= slack);
        let is_within = |these: &TileCut, those: &TileCut| {
            these
                .outline
                .iter()
                .flatten()
                .all(|a| those.outline.iter().flatten().any(|b| is_near(a, b)))
        };
        is_near(&[one.width, one.height], &[other.width, other.height])
            && is_within(one, other)
            && is_within(other, one)
    }

    /// Tells which tiles come from offcuts.
    fn check_offcuts(&self) -> Result<Vec<bool>, Fault> {
        let (mut shared, mut is_reused) = (BTreeMap::new(), vec![false; self.tiles.len()]);
        for (number, _, cut) in self.plan.cuts() {
            let Some(source) = cut.offcut_of else { continue };
            let first =
                source.checked_sub(1).and_then(|index| self.plan.layout.get(index)?.cut.as_ref());
            let tile = &self.tiles[number - 1];
            if first.is_none_or(|first| first.offcut_of.is_some())
                || self.tiles[source - 1].size != tile.size
            {
                let why = "is not a tile of that size that is bought and cut";
                return Err(Fault::at(
                    format!("tile {number} comes from tile {source}, which {why}"),
                    tile.rect,
                ));
            }
            shared.entry(source).or_insert_with(|| vec![source]).push(number);
            is_reused[number - 1] = true;
        }
        for (source, numbers) in shared {
            let blank = |&number: &usize| {
                let Tile { size, rect, remnant } = &self.tiles[number - 1];
                Some(Blank::new(*rect, remnant.as_ref()?, &self.room.sizes[*size]))
            };
            let blanks: Vec<Blank> = numbers.iter().filter_map(blank).collect();
            if blanks.len() > MOST_FROM_A_TILE || !fit(&blanks, &mut Vec::new(), self.room.kerf) {
                let message =
                    format!("the offcut of tile {source} does not hold the cuts that come from it");
                return Err(Fault::at(message, self.tiles[source - 1].rect));
            }
        }
        Ok(is_reused)
    }
}

/// Whether the blanks can each be turned to lie clear of one another, and of those `taken`.
fn fit(blanks: &[Blank], taken: &mut Vec<Blank>, kerf: Length) -> bool {
    let Some((first, rest)) = blanks.split_first() else { return true };
    first.turns().iter().map(|&quarters| first.turned(quarters)).any(|way| {
        taken.iter().all(|other| way.is_clear_of(other, kerf - TOLERANCE)) && {
            taken.push(way);
            let fits = fit(rest, taken, kerf);
            taken.pop();
            fits
        }
    })
}
