//! Colours. The first eight hues are Paul Tol's "light" scheme, which is made for colour-blind
//! readers and for dark text on top.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rgb(pub(crate) [u8; 3]);

pub(super) const PAPER: Rgb = Rgb::hex(0xffffff);
pub(super) const INK: Rgb = Rgb::hex(0x252a34);
pub(super) const FAINT_INK: Rgb = Rgb::hex(0x667085);
pub(super) const FOCUS: Rgb = Rgb::hex(0x1c4fd8);
pub(super) const ALARM: Rgb = Rgb::hex(0xcc1111);

/// Each hue, with the nearest that a 256-colour terminal has to its first three tones.
const HUES: [(u32, [u8; 3]); 12] = [
    (0x77aadd, [110, 153, 67]),
    (0xee8866, [209, 216, 166]),
    (0xeedd88, [222, 230, 179]),
    (0x44bb99, [72, 115, 29]),
    (0xffaabb, [218, 224, 175]),
    (0x99ddff, [117, 195, 74]),
    (0xbbcc33, [149, 192, 106]),
    (0xaaaa00, [142, 186, 100]),
    (0xb499dd, [140, 183, 97]),
    (0xe8a838, [214, 221, 172]),
    (0xcc7799, [168, 211, 132]),
    (0xb9a089, [138, 181, 95]),
];
/// How far each tone lies toward white, or toward black.
const TONES: [f32; 10] = [0.0, 0.5, -0.2, 0.25, -0.1, 0.7, -0.3, 0.38, 0.12, 0.6];
/// Tiles that are all of one piece take their colours from this many hues, if they can.
const USUAL_HUES: usize = 6;
pub(crate) const TILE_COLOURS: usize = HUES.len() * TONES.len();
/// The number of no colour at all.
pub(super) const BLANK: usize = TILE_COLOURS;
/// What is added to a colour's number for a darker tone of it.
pub(super) const DARKER: usize = 2 * HUES.len();

impl Rgb {
    const fn hex(code: u32) -> Rgb {
        Rgb([(code >> 16) as u8, (code >> 8) as u8, code as u8])
    }

    pub(super) fn toward(self, other: Rgb, share: f32) -> Rgb {
        let mix = |from: u8, to: u8| f32::from(from) + (f32::from(to) - f32::from(from)) * share;
        Rgb(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]).round() as u8))
    }

    /// The nearest in a terminal's cube of colours. There are no outlines there, so it takes the
    /// tone of the tile colour with this number, and touching copies differ.
    pub(super) fn ansi(self, number: usize) -> u8 {
        let is_dark = self.ink() == PAPER;
        let share = 0.3 * (number / HUES.len() % 3) as f32;
        let toned = self.toward(if is_dark { PAPER } else { INK }, share);
        let [red, green, blue] = toned.0.map(|part| part.saturating_sub(35) / 40);
        16 + 36 * red + 6 * green + blue
    }

    /// The colour for text on this one.
    pub(crate) fn ink(self) -> Rgb {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue < 1250 { PAPER } else { INK }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Every hue in its first tone, then every hue in its second, and so on.
pub(crate) fn tile_colour(number: usize) -> Rgb {
    if number == BLANK {
        return PAPER;
    }
    let tone = TONES[number / HUES.len() % TONES.len()];
    Rgb::hex(HUES[number % HUES.len()].0).toward(if tone < 0.0 { INK } else { PAPER }, tone.abs())
}

pub(super) fn tile_ansi(number: usize) -> u8 {
    if number == BLANK { 231 } else { HUES[number % HUES.len()].1[number / HUES.len() % 3] }
}

/// What a tile's colour should tell, where its neighbours leave it the choice.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    /// Which piece it is: it keeps to that piece's hue, in some tone.
    Piece(usize),
    /// Nothing: any of the usual hues will do, starting from this one.
    Any(usize),
    /// This very colour, whatever its neighbours have.
    Exactly(usize),
}

/// A colour whose bit is clear in `taken`, and if it can be had, in `near` too.
pub(super) fn free_colour(wish: Wish, taken: u128, near: u128) -> u8 {
    let (first, step, choices) = match wish {
        Wish::Piece(piece) => (piece, HUES.len(), 3),
        Wish::Any(start) => (start % USUAL_HUES, 1, USUAL_HUES),
        Wish::Exactly(colour) => return colour as u8,
    };
    let range = if first < choices * step { choices * step } else { TILE_COLOURS };
    let wished = (0..choices).map(|turn| (first + turn * step) % range);
    let is_clear = |bits: u128| move |&colour: &usize| bits >> colour & 1 == 0;
    let best = wished.clone().find(is_clear(taken | near));
    best.or_else(|| wished.chain(0..TILE_COLOURS).find(is_clear(taken))).unwrap_or(0) as u8
}

/// How a cell with no tile on it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shade {
    /// A cell that was taken out of the board.
    Hole,
    Plain,
    Optional,
    /// A cell that a best cover leaves.
    Bare,
    /// The two colours of a chessboard.
    Light,
    Dark,
    /// Yes, or more than 0.
    Cool,
    /// No, or less than 0.
    Warm,
    /// A step on a scale from pale to deep, below [`Shade::LEVELS`].
    Level(u8),
}

impl Shade {
    pub(crate) const LEVELS: u8 = 5;
    /// In the order of [`Shade::number`].
    pub(crate) const ALL: [Shade; 13] = {
        use Shade::*;
        let [a, b, c, d, e] = [Level(0), Level(1), Level(2), Level(3), Level(4)];
        [Hole, Plain, Optional, Bare, Light, Dark, Cool, Warm, a, b, c, d, e]
    };
    /// Each shade's colour, its colour in a terminal, and its mark where there is no colour.
    const LOOKS: [(u32, u8, char); 13] = [
        (0x3a4150, 238, '█'),
        (0xe9ecf1, 253, '·'),
        (0xfbfbfc, 255, '?'),
        (0xa31545, 125, '×'),
        (0xfdf3d7, 230, 'o'),
        (0x6f7fa3, 60, '#'),
        (0x9cc7ee, 117, '+'),
        (0xf4a98a, 216, '-'),
        (0xdcebf7, 195, '1'),
        (0xb0d2ec, 153, '2'),
        (0x7ab3dd, 75, '3'),
        (0x3a7fbd, 32, '4'),
        (0x17508f, 25, '5'),
    ];

    pub(crate) fn number(self) -> usize {
        let shade = self.min(Shade::Level(Shade::LEVELS - 1));
        Shade::ALL.partition_point(|&other| other < shade)
    }

    pub(crate) fn colour(self) -> Rgb {
        Rgb::hex(Shade::LOOKS[self.number()].0)
    }

    pub(super) fn ansi(self) -> u8 {
        Shade::LOOKS[self.number()].1
    }

    pub(super) fn glyph(self) -> char {
        Shade::LOOKS[self.number()].2
    }
}
