//! The floor to scale, with its walls measured and its tiles numbered.

use super::{Drawn, PAGE, PIXEL, closed, length, rings};
use crate::answer::Fault;
use crate::draw::figure::Figure;
use crate::draw::paint::{Path, Pen};
use crate::draw::palette::{ALARM, FAINT_INK, INK, Rgb, Shade};
use crate::draw::sheet::{LETTER, Text};
use crate::draw::words::{shortened, wrapped};
use crate::room::{Corner, LaidTile, MILLIMETRE, sides};

/// The scales of a metric ruler and of one in inches, as 1 to so many.
const RATIOS: [&[f64]; 2] = [
    &[1., 2., 5., 10., 20., 25., 30., 40., 50., 75., 100., 200., 500., 1000.],
    &[1., 2., 4., 8., 12., 16., 24., 32., 48., 64., 96., 192., 384., 768.],
];
/// A page outgrows A4 before a tile's side is under this many millimetres on it.
const LEGIBLE_TILE: f64 = 4.0;
/// But the floor is never more millimetres across than this.
const LARGEST_FLOOR: f64 = 2000.0;
/// In pixels, for the walls' lengths.
const MARGIN: f64 = 48.0;
const FONT: f64 = 12.0;
const LINE: f64 = 18.0;
/// The width of a digit, as a share of the font's size.
const DIGIT: f64 = 0.66;
const KEY_COLUMNS: usize = 6;
const SMALLEST_TEXT: f64 = 4.0;
/// Along each side of a shaped cut, so many places are tried for its number.
const LABEL_PLACES: u32 = 12;

impl Drawn<'_> {
    pub(super) fn frame(&self) -> [Corner; 2] {
        let end = |start, pick: fn(f64, f64) -> f64| {
            [0, 1].map(|axis| self.survey.corners.iter().map(|c| c[axis]).fold(start, pick))
        };
        [end(f64::MAX, f64::min), end(f64::MIN, f64::max)]
    }

    pub(super) fn shortest_side(&self) -> Option<f64> {
        self.plan.layout.iter().map(|tile| tile.width.min(tile.height)).reduce(f64::min)
    }

    /// The floor is so many times as big as its picture.
    fn ratio(&self, room: [f64; 2]) -> f64 {
        let [min, max] = self.frame();
        let millimetres = |n: f64| n * self.unit.length as f64 / MILLIMETRE as f64;
        let size = [0, 1].map(|axis| millimetres(max[axis] - min[axis]));
        let fitting = (size[0] / room[0]).max(size[1] / room[1]) / PIXEL;
        let legible =
            self.shortest_side().map_or(f64::MAX, |side| millimetres(side) / LEGIBLE_TILE);
        let least = size[0].max(size[1]) / LARGEST_FLOOR;
        let mut ratio = least.ceil().max(1.0);
        for &next in RATIOS[usize::from(!self.unit.is_metric())] {
            if next >= ratio && ratio < fitting && next <= legible {
                ratio = next;
            }
        }
        ratio
    }

    pub(super) fn floor(&self, fault: Option<&Fault>) -> Figure {
        let ([min, max], unit) = (self.frame(), self.unit);
        let caption = match fault {
            Some(fault) => fault.to_string(),
            None if self.plan.layout.is_empty() => String::new(),
            None => self.plan.summary(),
        };
        let caption = wrapped(&caption, (PAGE[0] / (LETTER * FONT)) as usize);
        let top = LINE * (caption.len() + 1 + self.plan.buy.len().div_ceil(KEY_COLUMNS)) as f64;
        let ratio = self.ratio([PAGE[0] - 2.0 * MARGIN, PAGE[1] - top - 2.0 * MARGIN]);
        let scale = unit.length as f64 / MILLIMETRE as f64 / ratio / PIXEL;
        let span = [0, 1].map(|axis| (max[axis] - min[axis]) * scale + 2.0 * MARGIN);
        let mut figure = Figure::new([span[0].max(PAGE[0]), span[1] + top]);
        let corner = [(figure.size[0] - span[0]) / 2.0 + MARGIN, top + MARGIN];
        let place = |at: Corner| [0, 1].map(|axis| corner[axis] + (at[axis] - min[axis]) * scale);
        let title = format!("Scale 1:{ratio}. Lengths are in {}.", unit.taped_name());
        for (text, row) in [title].into_iter().chain(caption).zip(1..) {
            figure.add_text(note(text, [0.0, f64::from(row) * LINE - 5.0], FONT, INK));
        }
        self.add_key(&mut figure, top);
        let path = |ring: &Vec<Corner>| closed(ring.iter().copied().map(place));
        let obstacles: Vec<Path> = self.survey.obstacles.iter().map(path).collect();
        figure.add_fill(path(&self.survey.corners), Shade::Plain.colour(), 1.0);
        self.add_tiles(&mut figure, &place, scale);
        obstacles.iter().for_each(|ring| figure.add_fill(ring.clone(), Shade::Hole.colour(), 1.0));
        figure.add_stroke([vec![path(&self.survey.corners)], obstacles].concat(), pen(INK, 2.0));
        for wall in sides(&self.survey.corners) {
            let text = unit.taped(length(wall));
            side_label(text, wall.map(place), FONT, FAINT_INK)
                .into_iter()
                .for_each(|t| figure.add_text(t));
        }
        if let Some(rect) = fault.and_then(|fault| fault.place) {
            let mark = closed(rect.corners().map(|at| place(at.map(|length| unit.count(length)))));
            figure.add_fill(mark.clone(), ALARM, 0.45);
            figure.add_stroke(vec![mark], pen(ALARM, 7.0));
        }
        figure
    }

    /// Each size's colour, in rows that end at `bottom`.
    fn add_key(&self, figure: &mut Figure, bottom: f64) {
        for (row, sizes) in self.plan.buy.chunks(KEY_COLUMNS).rev().enumerate() {
            for (column, line) in sizes.iter().enumerate() {
                let at = [
                    column as f64 * PAGE[0] / KEY_COLUMNS as f64,
                    bottom - row as f64 * LINE - 3.0,
                ];
                add_swatch(figure, at, self.colour(&line.piece), shortened(&line.piece, 14));
            }
        }
    }

    fn add_tiles(&self, figure: &mut Figure, place: &impl Fn(Corner) -> Corner, scale: f64) {
        let (mut edges, mut slivers) = (Vec::new(), Vec::new());
        for (tile, number) in self.plan.layout.iter().zip(1..) {
            let placed = |ring: Vec<Corner>| {
                closed(ring.iter().map(|c| place([tile.x + c[0], tile.y + c[1]])))
            };
            let loops: Vec<Path> = rings(tile).into_iter().map(placed).collect();
            let is_sliver = tile.cut.as_ref().is_some_and(|cut| cut.sliver);
            if is_sliver { &mut slivers } else { &mut edges }.extend(loops.iter().cloned());
            figure.add_shape(loops, self.colour(&tile.piece), format!("{number}: {}", tile.piece));
        }
        figure.add_stroke(edges, pen(INK, (self.survey.grout * scale).max(0.6)));
        figure.add_stroke(slivers, pen(ALARM, 1.5));
        for mut text in self.labels(FONT / scale, SMALLEST_TEXT / scale) {
            (text.at, text.size) = (place(text.at), text.size * scale);
            figure.add_text(text);
        }
    }

    /// Each tile's number, and under it a cut's size where that fits. All is in the room's unit.
    pub(super) fn labels(&self, largest: f64, smallest: f64) -> Vec<Text> {
        let usual = (0.36 * self.shortest_side().unwrap_or(0.0)).min(largest);
        let mut labels = Vec::new();
        for (tile, number) in self.plan.layout.iter().zip(1u64..) {
            let ([x, y], [width, height]) = clearing(tile);
            let [x, y] = [tile.x + x, tile.y + y];
            let fitted = |text: &str, most: f64| {
                most.min(0.88 * width / (DIGIT * text.chars().count() as f64)).min(0.8 * height)
            };
            let (number, mut rise) = (number.to_string(), 0.0);
            let size = fitted(&number, usual).max(smallest);
            if let Some(cut) = tile.cut.as_ref().filter(|cut| cut.is_rectangle()) {
                let text = self.size([cut.width, cut.height]).replace(" × ", "×");
                let small = fitted(&text, 0.75 * usual);
                if small >= smallest && size + small <= 0.85 * height {
                    rise = 0.55 * small;
                    labels.push(Text::around(text, [x, y + 0.55 * size], small, INK));
                }
            }
            labels.push(Text::around(number, [x, y - rise], size, INK));
        }
        labels
    }
}

/// The middle and the size of a box on what is laid of a tile, from its top left.
fn clearing(tile: &LaidTile) -> (Corner, [f64; 2]) {
    let Some(cut) = &tile.cut else {
        return ([tile.width / 2.0, tile.height / 2.0], [tile.width, tile.height]);
    };
    let corners = || cut.outline.iter().flatten();
    let min = [0, 1].map(|axis| corners().map(|at| at[axis]).fold(f64::MAX, f64::min));
    let at = |[x, y]: [f64; 2]| [min[0] + x * cut.width, min[1] + y * cut.height];
    if cut.is_rectangle() {
        return (at([0.5; 2]), [cut.width, cut.height]);
    }
    let edges = || cut.outline.iter().flat_map(|ring| sides(ring));
    let depth = |point: Corner| {
        let is_left = |&[a, b]: &[Corner; 2]| {
            (a[1] <= point[1]) != (b[1] <= point[1])
                && a[0] + (b[0] - a[0]) * (point[1] - a[1]) / (b[1] - a[1]) < point[0]
        };
        let nearest = edges().map(|edge| distance(point, edge)).fold(f64::MAX, f64::min);
        if edges().filter(is_left).count() % 2 == 1 { nearest } else { -nearest }
    };
    let shares = (1..LABEL_PLACES).map(|step| f64::from(step) / f64::from(LABEL_PLACES));
    let places = shares.clone().flat_map(|x| shares.clone().map(move |y| at([x, y])));
    let best = places.map(|point| (depth(point), point)).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or((min, [0.0; 2]), |(depth, point)| (point, [2.0 * depth.max(0.0); 2]))
}

fn distance(point: Corner, [a, b]: [Corner; 2]) -> f64 {
    let along = (0..2).map(|axis| (point[axis] - a[axis]) * (b[axis] - a[axis])).sum::<f64>();
    let share = (along / length([a, b]).powi(2)).clamp(0.0, 1.0);
    length([point, [0, 1].map(|axis| a[axis] + share * (b[axis] - a[axis]))])
}

/// Text just outside a side of a clockwise ring, unless the side is too short to tell it by.
pub(super) fn side_label(
    text: String,
    [a, b]: [Corner; 2],
    size: f64,
    colour: Rgb,
) -> Option<Text> {
    let long = length([a, b]);
    let outward = [(b[1] - a[1]) / long, (a[0] - b[0]) / long];
    let reach = [0.5 * DIGIT * size * text.chars().count() as f64, 0.4 * size];
    let gap = 0.4 * size + (0..2).map(|axis| outward[axis].abs() * reach[axis]).sum::<f64>();
    let at = [0, 1].map(|axis| f64::midpoint(a[axis], b[axis]) + gap * outward[axis]);
    let is_square = a[0] == b[0] || a[1] == b[1];
    (long > if is_square { 0.0 } else { 2.0 * size }).then(|| Text::around(text, at, size, colour))
}

pub(super) fn pen(colour: Rgb, width: f64) -> Pen {
    Pen { colour, opacity: 1.0, width }
}

pub(super) fn note(text: String, at: Corner, size: f64, colour: Rgb) -> Text {
    Text { text, at, centred: false, size, colour }
}

/// A square of colour and a name, on a baseline that starts `at`.
pub(super) fn add_swatch(figure: &mut Figure, [x, y]: Corner, colour: Rgb, name: String) {
    let square = closed([
        [x + 1.0, y - 10.0],
        [x + 12.0, y - 10.0],
        [x + 12.0, y + 1.0],
        [x + 1.0, y + 1.0],
    ]);
    figure.add_fill(square.clone(), colour, 1.0);
    figure.add_stroke(vec![square], pen(INK, 0.6));
    figure.add_text(note(name, [x + 18.0, y], FONT, INK));
}
