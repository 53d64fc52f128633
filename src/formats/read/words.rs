//! Keywords in any letter case, and what to say about one that is not known.

use std::str::FromStr;

use super::text::plain;
use crate::draw::View;
use crate::geometry::{Grid, Moves};
use crate::runtime::words::{joined, nearest};
use crate::runtime::{Error, Result};

/// The most characters of the user's text that a message repeats.
const QUOTED_CHARS: usize = 40;

/// The user's text, cut short and with control characters spelt out.
pub(super) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(QUOTED_CHARS).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "…" } else { "" })
}

/// Says that `typed` is not `what`, with the nearest choice, or all of them if they are few.
pub(super) fn unknown<'a>(
    typed: &str,
    what: &str,
    choices: impl IntoIterator<Item = &'a str> + Clone,
) -> Error {
    // Such as Oct for October.
    let abbreviates = |choice: &&str| {
        choice.len() > 2
            && typed.get(..choice.len()).is_some_and(|t| t.eq_ignore_ascii_case(choice))
    };
    let abbreviation = || choices.clone().into_iter().find(abbreviates);
    let hint = match nearest(typed, choices.clone()).or_else(abbreviation) {
        Some(near) => format!("; did you mean {near}?"),
        None if (1..=12).contains(&choices.clone().into_iter().count()) => {
            format!("; use {}", joined(choices, "or"))
        }
        None => String::new(),
    };
    Error::input(format!("{} is not {what}{hint}", quoted(typed)))
}

pub(super) fn keyword<T: Copy, const N: usize>(
    typed: &str,
    what: &str,
    all: [T; N],
    name: fn(T) -> &'static str,
) -> Result<T> {
    let letters = |word: &str| plain(word).to_lowercase().replace(['-', '_', ' '], "");
    let found = all.into_iter().find(|&choice| letters(name(choice)) == letters(typed));
    found.ok_or_else(|| unknown(typed, what, all.map(name)))
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Grid> {
        keyword(typed, "a grid", Grid::ALL, Grid::name)
    }
}

impl FromStr for Moves {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Moves> {
        keyword(typed, "a kind of moves", Moves::ALL, Moves::name)
    }
}

impl FromStr for View {
    type Err = Error;

    fn from_str(typed: &str) -> Result<View> {
        keyword(typed, "a view", View::ALL, View::name)
    }
}
