//! How the colours of a puzzle's cells are shown: by a dot in a picture, and by a sign in text.

use super::palette::{Rgb, tile_colour};
use super::words::printable;

#[derive(Clone, Debug)]
pub(crate) struct Dye {
    pub(crate) name: String,
    pub(crate) colour: Rgb,
    pub(crate) sign: char,
}

/// The names that say what they look like, with the sign that each prefers.
const KNOWN: [(&[&str], [u8; 3], char); 12] = [
    (&["red", "r"], [0xd7, 0x26, 0x1e], '▲'),
    (&["blue", "b"], [0x1f, 0x4f, 0xd8], '■'),
    (&["yellow", "y", "gold"], [0xff, 0xd4, 0x00], '◇'),
    (&["green", "g"], [0x14, 0x8a, 0x2e], '◆'),
    (&["purple", "p", "violet"], [0x7b, 0x2c, 0xbf], '▼'),
    (&["orange", "o"], [0xff, 0x80, 0x00], '△'),
    (&["cyan", "c"], [0x00, 0xc8, 0xd7], '□'),
    (&["pink", "m", "magenta"], [0xf0, 0x4f, 0xb4], '▽'),
    (&["brown"], [0x7a, 0x4a, 0x1e], '★'),
    (&["grey", "gray"], [0x8c, 0x8c, 0x8c], '☆'),
    (&["white", "w", "light"], [0xff, 0xff, 0xff], '○'),
    (&["black", "k", "dark"], [0x11, 0x11, 0x11], '●'),
];

/// One for each name. The order of the names, which saving an answer changes, makes no difference.
pub(super) fn dyes(names: &[String]) -> Vec<Dye> {
    let mut words: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    if words.len() == 2 && words.iter().any(|word| word == "w") {
        words.iter_mut().filter(|word| *word == "b").for_each(|word| *word = "black".to_owned());
    }
    let known = |colour: usize| KNOWN.iter().position(|(all, ..)| all.contains(&&*words[colour]));
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_unstable_by_key(|&colour| (known(colour).is_none(), &names[colour]));
    let (mut looks, mut free) =
        (vec![0; names.len()], Vec::from_iter(0..KNOWN.len() + names.len()));
    for colour in order {
        let place = free.iter().take(KNOWN.len()).position(|&look| Some(look) == known(colour));
        looks[colour] = free.remove(place.unwrap_or(0));
    }
    let dye = |(name, look): (&String, usize)| {
        let spare = || (tile_colour(look), char::from(b'a' + ((look - KNOWN.len()) % 26) as u8));
        let (colour, sign) = KNOWN.get(look).map_or_else(spare, |&(_, rgb, sign)| (Rgb(rgb), sign));
        Dye { name: printable(name), colour, sign }
    };
    names.iter().zip(looks).map(dye).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_looks_like_its_name_and_like_no_other() {
        let signs = |names: &str| -> String {
            let names: Vec<String> = names.split(' ').map(String::from).collect();
            dyes(&names).iter().map(|dye| dye.sign).collect()
        };
        assert_eq!([signs("B W"), signs("B R"), signs("oak red R")], ["●○", "■▲", "◇■▲"]);
    }
}
