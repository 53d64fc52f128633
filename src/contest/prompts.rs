//! The words that homework prints around its numbers, in any encoding.

use std::borrow::Cow;

use super::Case;
use super::check::numbers::is_blank;

/// What to keep of a line that has words.
#[derive(Clone, Copy)]
enum Keep {
    /// The numbers after the last word, if they are a whole row; or else the number of pieces.
    Rows,
    /// The numbers after the last word.
    Tail,
    Nothing,
    EveryNumber,
}

/// Whether a byte is no part of a number or a blank. No byte of a GBK or UTF-8 character is.
pub(super) fn is_text(text: &[u8], place: usize) -> bool {
    let is_sign = text[place] == b'-' && text.get(place + 1).is_some_and(u8::is_ascii_digit);
    !(is_sign || text[place].is_ascii_digit() || is_blank(text[place]))
}

fn lines(output: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output).split(|&byte| byte == b'\n')
}

/// What follows a line's last text: all of it, if it has none.
fn tail(line: &[u8]) -> &[u8] {
    &line[(0..line.len()).rfind(|&place| is_text(line, place)).map_or(0, |place| place + 1)..]
}

fn numbers(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// The most numbers in a line that has nothing else.
fn row_length(output: &[u8]) -> usize {
    let plain = lines(output).filter(|line| tail(line).len() == line.len());
    plain.map(|line| numbers(line).count()).max().unwrap_or(0)
}

fn is_row(numbers_only: &[u8], row_length: usize) -> bool {
    let count = numbers(numbers_only).count();
    count > 0 && (row_length == 0 || count == row_length)
}

/// A lone letter or a sign, such as a mark for the hole, is no word; but `k=` is.
fn has_word(line: &[u8]) -> bool {
    let goes_on = |rest: &[u8]| {
        rest.first().is_some_and(u8::is_ascii_alphabetic)
            || rest.trim_ascii_start().first().is_some_and(|mark| b":=?".contains(mark))
    };
    let in_ascii =
        (0..line.len()).any(|at| line[at].is_ascii_alphabetic() && goes_on(&line[at + 1..]));
    in_ascii
        || match str::from_utf8(line) {
            Ok(line) => line.chars().any(|letter| !letter.is_ascii() && letter.is_alphabetic()),
            // In GBK and Big5, two bytes that are a character and not punctuation.
            Err(_) => line.split(u8::is_ascii).any(|run| matches!(run, [0xa4..=0xfe, _, ..])),
        }
}

/// Whether words stand before or after the answer. Words among its rows are debugging, and words
/// that neither ask nor lead to any number are a message.
pub(super) fn are_in(output: &[u8]) -> bool {
    let (lines, length) = (lines(output).collect::<Vec<_>>(), row_length(output));
    let has_row = |line: &&[u8]| is_row(tail(line), length);
    let (Some(first), Some(last)) =
        (lines.iter().position(has_row), lines.iter().rposition(has_row))
    else {
        let marks = [&b":"[..], b"?", b"=", "：".as_bytes(), b"\xa3\xba"];
        let asks = |line: &&[u8]| marks.iter().any(|mark| line.trim_ascii_end().ends_with(mark));
        return lines.iter().filter(|line| has_word(line)).any(asks);
    };
    let has_words = |lines: &[&[u8]]| lines.iter().any(|line| has_word(line));
    has_words(&lines) && !has_words(&lines[first + 1..=last])
}

/// The output without its words, line for line. A number among words may belong to them, as in
/// `k (1-10):`, or to the answer, as in `5 pieces`; so several ways are tried.
pub(super) fn left_out<'a>(case: &Case, output: &'a [u8]) -> Cow<'a, [u8]> {
    if !lines(output).any(is_worded) {
        return Cow::Borrowed(output);
    }
    let ways = || [Keep::Rows, Keep::Tail, Keep::Nothing, Keep::EveryNumber].into_iter();
    let full = ways().map(|keep| kept(case, output, keep));
    let mut full = full.filter(|text| numbers(text).count() == case.output_numbers());
    let is_right = |text: &Vec<u8>| matches!(case.check(&mut &text[..], |_| ()), Ok(None));
    Cow::Owned(match full.next() {
        Some(first) if is_right(&first) => first,
        Some(first) => full.find(is_right).unwrap_or(first),
        None => kept(case, output, Keep::Rows),
    })
}

/// Punctuation among a line's numbers is a fault of the answer itself.
fn is_worded(line: &[u8]) -> bool {
    let words = &line[..line.len() - tail(line).len()];
    !words.is_empty() && (has_word(words) || !words.iter().any(u8::is_ascii_digit))
}

fn kept(case: &Case, output: &[u8], keep: Keep) -> Vec<u8> {
    let (length, count) = (row_length(output), case.piece_count().to_string());
    let mut lacks_count = case.problem.convention.count_line;
    let mut text = Vec::with_capacity(output.len());
    for line in lines(output) {
        let start = text.len();
        match keep {
            _ if !is_worded(line) => text.extend(line),
            Keep::Rows if is_row(tail(line), length) => text.extend(tail(line)),
            Keep::Rows if lacks_count && numbers(line).last() == Some(count.as_bytes()) => {
                text.extend(count.bytes());
            }
            Keep::Rows | Keep::Nothing => {}
            Keep::Tail => text.extend(tail(line)),
            Keep::EveryNumber => text.extend(blanked(line)),
        }
        lacks_count &= text[start..].trim_ascii().is_empty();
        text.push(b'\n');
    }
    text
}

/// A space in place of each byte of text.
pub(super) fn blanked(text: &[u8]) -> impl Iterator<Item = u8> {
    (0..text.len()).map(|at| if is_text(text, at) { b' ' } else { text[at] })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::Problem;
    use crate::contest::tests::case;

    #[test]
    fn prompts_are_left_out_even_when_they_hold_numbers() {
        let given = case(Problem::CHESSBOARD, "1 0 0");
        for output in [
            "k, x, y: 1\n0 1\n1 1\n",
            "请输入k(1-10)：请输入位置：\n共1块骨牌\n2x2棋盘：\n0\t1\n1\t1\n",
            "Enter k (2^k): Pieces: 1\r\n-----\r\n0 1\r\n1 1\r\nTime: 0.01 s, cells: 4",
            ">>> 1 0 1 1 1",
        ] {
            for bytes in [output.as_bytes(), &encoding_rs::GBK.encode(output).0] {
                let bare = left_out(&given, bytes);
                assert_eq!(given.check(&mut &bare[..], |_| ()).unwrap(), None, "{output}");
            }
        }
        for (wrong, line) in [("k:\nboard:\n1\n1 0\n1 1\n", 4), ("k: 1\n0,1\n1,1\n", 2)] {
            let flaw = given.check(&mut &left_out(&given, wrong.as_bytes())[..], |_| ()).unwrap();
            assert_eq!(flaw.unwrap().line, Some(line));
        }
    }

    #[test]
    fn only_words_around_the_answer_are_prompts() {
        for output in ["k=0 1\n1 1", "请输入k：", "1\nboard\n0 1\n1 1", "0 1\n1 1\nPress any key"]
        {
            assert!(are_in(output.as_bytes()), "{output}");
            assert!(are_in(&encoding_rs::GBK.encode(output).0), "{output}");
        }
        for output in [
            "X 1\n1 1",
            "■ 1\n1 1",
            "#1 1 4",
            "\u{feff}0 1\n1 1\n\x1a",
            "No solution",
            "0 1\nat\n1 1",
        ] {
            assert!(!are_in(output.as_bytes()), "{output}");
        }
    }
}
