//! Small helpers for messages.

use std::fmt::Display;

/// `1 cell` or `1,024 cells`.
pub(crate) fn plural(number: impl Display, noun: &str) -> String {
    let number = grouped(number);
    if number == "1" { format!("1 {noun}") } else { format!("{number} {noun}s") }
}

/// A whole number with its thousands marked.
pub(crate) fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for place in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(place, ',');
    }
    text
}

/// `a`, `a and b`, or `a, b and c`, with any word for `and`.
pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, word: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {word} {last}", items.join(", ")) }
}

/// The choice that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(
    typed: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let distance = |choice: &str| strsim::damerau_levenshtein(&typed, &choice.to_lowercase());
    let best = choices.into_iter().min_by_key(|choice| distance(choice))?;
    (distance(best) <= typed.chars().count().div_ceil(3)).then_some(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_prose() {
        assert_eq!(
            [1, 999, -100, 1000, -1234567].map(grouped),
            ["1", "999", "-100", "1,000", "-1,234,567"]
        );
        assert_eq!([plural(1, "cell"), plural(0, "cell")], ["1 cell", "0 cells"]);
        assert_eq!(joined(["a", "b", "c"], "or"), "a, b or c");
        assert_eq!(nearest("hoels", ["board", "holes"]), Some("holes"));
        assert_eq!(nearest("zebra", ["board", "holes"]), None);
    }
}
