//! Undoes the mistakes that lie in the text and not in its numbers.

use std::borrow::Cow;

use super::mistake::Mistake;
use crate::contest::check::numbers::{Gap, Numbers, Scanner, is_blank};
use crate::contest::prompts::{self, is_text};
use crate::contest::{Case, Format, Numbering, labels};

/// The output's numbers once the `mistakes` are undone, unless it still holds something else, or
/// more numbers than any mistake explains.
pub(super) fn numbers(case: &Case, output: &[u8], mistakes: &[Mistake]) -> Option<Vec<i32>> {
    let mut text = Cow::Borrowed(output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output));
    for &mistake in mistakes {
        text = Cow::Owned(undo(case, &text, mistake));
    }
    let (mut text, most) = (&text[..], 3 * case.output_numbers() + 100);
    let (mut scanner, mut numbers) = (Scanner::new(&mut text), Vec::new());
    while numbers.len() <= most {
        match scanner.next() {
            Ok(number) => numbers.push(number),
            Err(gap) => return (gap == Gap::End).then_some(numbers),
        }
    }
    None
}

fn undo(case: &Case, text: &[u8], mistake: Mistake) -> Vec<u8> {
    let has_text = |line: &[u8]| (0..line.len()).any(|place| is_text(line, place));
    match mistake {
        Mistake::Prompts => prompts::left_out(case, text).into_owned(),
        Mistake::TextLines => rejoined(lines(text).filter(|line| !has_text(line))),
        Mistake::Punctuation => prompts::blanked(text).collect(),
        Mistake::Spelling => rejoined(lines(text).map(|line| respelled(words(line)))),
        Mistake::RunTogether => separated(case, text),
        _ => without_stray_lines(case, text),
    }
}

fn lines(text: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    let lines = text.split(|&byte| byte == b'\n');
    lines.map(|line| line.strip_suffix(b"\r").unwrap_or(line)).filter(|line| !line.is_empty())
}

fn words(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|&byte| is_blank(byte)).filter(|word| !word.is_empty())
}

fn rejoined(lines: impl Iterator<Item = impl AsRef<[u8]>>) -> Vec<u8> {
    let mut text = Vec::new();
    for line in lines {
        text.extend_from_slice(line.as_ref());
        text.push(b'\n');
    }
    text
}

/// The words in one line, with each number in its shortest form.
fn respelled<'a>(words: impl Iterator<Item = &'a [u8]>) -> Vec<u8> {
    let (mut line, mut digits) = (Vec::new(), itoa::Buffer::new());
    for word in words {
        let number = str::from_utf8(word).ok().and_then(|word| word.trim().parse::<i32>().ok());
        line.extend_from_slice(number.map_or(word, |number| digits.format(number).as_bytes()));
        line.push(b' ');
    }
    line
}

/// Keeps the lines that have as many numbers as a line of the answer. Of a grid that is printed
/// again and again it keeps the last, with the count before it.
fn without_stray_lines(case: &Case, text: &[u8]) -> Vec<u8> {
    let having = |count: usize| move |line: &&[u8]| words(line).count() == count;
    match case.problem.format {
        Format::Carpet => rejoined(lines(text).filter(having(3))),
        Format::Hexagon => rejoined(lines(text).filter(having(6))),
        Format::Grid => {
            let (side, mut backward) = (case.side() as usize, lines(text).rev());
            let mut kept: Vec<_> = backward.by_ref().filter(having(side)).take(side).collect();
            let count = case.piece_count().to_string();
            if case.problem.convention.count_line {
                kept.extend(backward.find(|line| line.trim_ascii() == count.as_bytes()));
            }
            rejoined(kept.iter().rev())
        }
    }
}

/// Cuts a grid's rows into fields of one width. A label too long for its field pushes the rest
/// along; the textbook's labels say where that is likely to happen.
fn separated(case: &Case, text: &[u8]) -> Vec<u8> {
    let side = case.side() as usize;
    let lengths = lines(text).map(<[u8]>::len).filter(|&length| length >= side);
    let width = lengths.min().unwrap_or(side) / side;
    let mut textbook = labels::rows(case.square(), Numbering::Any);
    rejoined(lines(text).map(|mut line| {
        let Some(labels) = (line.len() >= side).then(|| textbook.next()).flatten() else {
            return line.to_vec();
        };
        let overflows = line.len() > side * width;
        let mut fields = Vec::new();
        for label in labels {
            let digits = if overflows { label_length(case, line, label) } else { 0 };
            fields.extend(line.split_off(..width.max(digits)));
        }
        respelled(fields.into_iter().chain([line]))
    }))
}

/// The digits of the label that `text` starts with: the `likely` one, or else the longest.
fn label_length(case: &Case, text: &[u8], likely: i32) -> usize {
    let digits = text.iter().take(9).take_while(|byte| byte.is_ascii_digit());
    let labels = digits.scan(0, |label, digit| {
        *label = 10 * *label + i32::from(digit - b'0');
        Some(*label).filter(|&label| (1..=case.piece_count()).contains(&label.into()))
    });
    labels.clone().position(|label| label == likely).map_or(labels.count(), |place| place + 1)
}
