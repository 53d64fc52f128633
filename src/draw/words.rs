//! Text in pictures: made harmless, measured and wrapped.

use unicode_width::UnicodeWidthStr;

/// Replaces what a terminal would obey, what XML forbids, and what would reorder other text.
pub(crate) fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if letter.is_control() => '\u{fffd}',
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// Text for an element or a quoted attribute of SVG or HTML.
pub(crate) fn xml_text(text: &str) -> String {
    let escapes = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    escapes.iter().fold(printable(text), |text, &(mark, escape)| text.replace(mark, escape))
}

/// The text, or as much of it as fits in `columns` with an ellipsis.
pub(crate) fn shortened(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.to_owned();
    }
    format!("{}…", &text[..fitting(text, columns.saturating_sub(1))])
}

/// The length in bytes of the longest start of `text` that fits in `columns`.
fn fitting(text: &str, columns: usize) -> usize {
    let ends = text.char_indices().map(|(start, letter)| start + letter.len_utf8());
    ends.take(8 * columns).take_while(|&end| text[..end].width() <= columns).last().unwrap_or(0)
}

/// Harmless lines of at most `columns`, broken between words where that can be done.
pub(super) fn wrapped(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines().map(printable) {
        let mut rest = paragraph.trim();
        while !rest.is_empty() {
            let most = fitting(rest, columns.max(2));
            let at_a_break = most == rest.len() || rest[most..].starts_with(' ');
            let end = if at_a_break { most } else { rest[..most].rfind(' ').unwrap_or(most) };
            lines.push(rest[..end].to_owned());
            rest = rest[end..].trim_start();
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_wrapped_and_cut_by_its_width() {
        assert_eq!(wrapped("one two three\nfour", 7), ["one two", "three", "four"]);
        assert_eq!(wrapped("地毯填补问题", 5), ["地毯", "填补", "问题"]);
        assert_eq!([shortened("October", 4), shortened("Oct", 4)], ["Oct…", "Oct"]);
    }
}
