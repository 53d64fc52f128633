//! The fields of a table, and what stands between them.

use super::Line;
use super::alphabet::Mark;
use crate::formats::read::text::plain;

/// How many lines, and fields or characters of each, are looked at to tell how a table is written.
pub(super) const SAMPLE_LINES: usize = 32;
pub(super) const SAMPLE_WIDTH: usize = 128;

/// What spreadsheets and programs write for true and for false, in the larger languages.
const TRUE: &str = "true yes wahr vrai verdadero verdadeiro vero waar sant sand sann tosi prawda \
                    pravda igaz doğru истина ja oui sí 是";
const FALSE: &str = "false no falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda \
                     hamis yanliş ложь nein non 否 none null na n/a #n/a nan <na> . - · □";

/// A line's fields, bare of quotes, brackets and blanks. An empty line has none.
pub(super) struct Record<'a> {
    pub(super) line: usize,
    pub(super) fields: Vec<&'a str>,
}

impl<'a> Record<'a> {
    pub(super) fn written(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.fields.iter().copied().filter(|field| !field.is_empty()).take(SAMPLE_WIDTH)
    }
}

/// A record for each line. A space as the `delimiter` stands for any blanks.
pub(super) fn records<'a>(lines: &[Line<'a>], delimiter: char) -> impl Iterator<Item = Record<'a>> {
    const UNIT_SEPARATOR: u8 = 0x1f;
    let is_delimiter = |c: char| c == delimiter || delimiter == ' ' && c.is_whitespace();
    let mut text = String::with_capacity(lines.iter().map(|(_, text)| text.len() + 2).sum());
    for (_, line) in lines {
        // The reader would skip an empty line, so each ends with one more field.
        let marked = line.chars().chain([delimiter]);
        text.extend(marked.map(|c| if is_delimiter(c) { char::from(UNIT_SEPARATOR) } else { c }));
        text.push('\n');
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(UNIT_SEPARATOR);
    reader.from_reader(std::io::Cursor::new(text)).into_records().flatten().map(move |record| {
        let (line, mut rest) = lines[record.position().map_or(0, |at| at.line() as usize - 1)];
        let is_wrapping = |c: char| c.is_whitespace() || "\"'[]{}".contains(c);
        let count =
            if rest.trim().is_empty() && !rest.contains('\t') { 0 } else { record.len() - 1 };
        let values = record.iter().take(count).map(|field| field.trim_matches(is_wrapping));
        let values = values.filter(|field| delimiter != ' ' || !field.is_empty());
        Record {
            line,
            fields: values.map(|field| as_written(field, &mut rest, delimiter)).collect(),
        }
    })
}

/// The field in what is left of its line, so that a big table's words need no memory of their own.
fn as_written<'a>(field: &str, rest: &mut &'a str, delimiter: char) -> &'a str {
    let mut unquoted = None;
    if field.contains(['\n', '\x1f', '"']) {
        let first = field.lines().next().unwrap_or_default();
        let text =
            first.trim_end_matches('\x1f').replace('\x1f', delimiter.encode_utf8(&mut [0; 4]));
        unquoted = Some(if rest.contains(&text) { text } else { text.replace('"', "\"\"") });
    }
    let field = unquoted.as_deref().unwrap_or(field);
    let start = (0..rest.len()).find(|&at| rest.as_bytes()[at..].starts_with(field.as_bytes()));
    let Some(start) = start.filter(|_| !field.is_empty()) else { return &rest[..0] };
    let found;
    (found, *rest) = rest[start..].split_at(field.len());
    found
}

pub(super) fn number(field: &str) -> Option<f64> {
    let is_numeric = field.starts_with(|c: char| !c.is_alphabetic()) || field.len() > 2;
    is_numeric.then(|| plain(field).replace(',', ".").parse().ok())?
}

pub(super) fn word_mark(field: &str) -> Option<Mark> {
    let word = plain(field).to_lowercase();
    let is_among = |words: &str| words.split_whitespace().any(|known| known == word);
    if is_among(FALSE) { Some(Mark::Gap) } else { is_among(TRUE).then_some(Mark::Cell) }
}

/// Whether it is a number, or a word for true or false.
pub(super) fn is_value(field: &str) -> bool {
    number(field).is_some() || field.len() > 1 && word_mark(field).is_some()
}

pub(super) fn is_short(field: &str) -> bool {
    field.chars().nth(1).is_none() || is_value(field)
}

/// The fields as numbers, with `B` or `V2` as one too, if each is one more than the last.
pub(super) fn counting<'a>(fields: impl Iterator<Item = &'a str>) -> Option<Vec<f64>> {
    let value = |field: &str| match field.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(f64::from(*letter)),
        _ => number(field.trim_start_matches(char::is_alphabetic).trim()),
    };
    let values = fields.filter(|field| !field.is_empty()).take(26).map(value);
    values
        .collect::<Option<Vec<f64>>>()
        .filter(|all| all.windows(2).all(|two| two[1] == two[0] + 1.0))
}

/// Whether the fields count up one by one, as the headings of rows or columns do.
pub(super) fn counts_up<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    counting(fields).is_some_and(|values| values.len() > 2)
}

/// Takes a Markdown table out of its frame: the rule under its headings, and the bars at its sides.
pub(super) fn unrule(lines: &mut Vec<Line<'_>>) {
    let is_rule = |text: &str| {
        text.contains('|') && text.contains("--") && text.chars().all(|c| "|-: ".contains(c))
    };
    let is_under_headings = |two: &[Line<'_>]| is_rule(two[1].1) && two[0].1.contains('|');
    let Some(above) = lines.windows(2).take(SAMPLE_LINES).position(is_under_headings) else {
        return;
    };
    // A wall of bars and dashes has no blanks beside its bars.
    if lines[above].1.contains(" | ") {
        lines.remove(above + 1);
        for (_, text) in &mut lines[above..] {
            *text = text.trim().strip_prefix('|').and_then(|t| t.strip_suffix('|')).unwrap_or(text);
        }
    }
}

/// What stands between fields, if the lines are a table with more than blanks between them.
pub(super) fn delimiter(lines: &[Line<'_>], cell_marks: &str) -> Option<char> {
    let written = lines.iter().filter(|(_, text)| !text.trim().is_empty()).take(SAMPLE_LINES);
    let sample: Vec<Line<'_>> = written
        .map(|&(line, text)| (line, &text[..text.floor_char_boundary(SAMPLE_WIDTH)]))
        .collect();
    let is_drawn =
        |field: &str| field.chars().nth(1).is_some() && field.chars().all(|c| "#.?█■ ".contains(c));
    let is_bits = |field: &str| field.len() > 2 && field.bytes().all(|byte| b"01 ".contains(&byte));
    let all_are = |record: &Record<'_>, test: &dyn Fn(&str) -> bool| {
        record.written().next().is_some() && record.written().all(test)
    };
    let separates = |&delimiter: &char| {
        if cell_marks.contains(delimiter) || !sample.iter().any(|line| line.1.contains(delimiter)) {
            return false;
        }
        let records: Vec<Record<'_>> = records(&sample, delimiter).collect();
        let split = || records.iter().filter(|record| record.fields.len() > 1);
        !records.iter().any(|record| all_are(record, &|field| is_drawn(field) || is_bits(field)))
            && (split().any(|record| all_are(record, &is_short))
                || 2 * split().count() > sample.len())
    };
    ['\t', ';', '；', ',', '，', '|'].into_iter().find(separates)
}

/// Whether the last lines are rows of numbers, all of one length, with blanks between them. Their
/// headings may be one fewer, as pandas and R print them.
pub(super) fn is_matrix(lines: &[Line<'_>]) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| c.is_whitespace() || "\"'[]{}".contains(c)).filter(|w| !w.is_empty())
    }
    let is_entry = |word: &str| {
        (word.len() < 2 || !word.bytes().all(|byte| b"01".contains(&byte))) && is_value(word)
    };
    let numeric = lines.iter().rev().map(|&(_, text)| text).filter(|text| {
        let mut start = words(&text[..text.floor_char_boundary(SAMPLE_WIDTH)]).take(4).peekable();
        start.peek().is_some() && start.all(is_entry)
    });
    let mut rows = numeric.take(SAMPLE_LINES);
    let Some(length) = rows.next().map(|text| words(text).count()) else { return false };
    let is_heading = |text| words(text).count() + 1 == length && counting(words(text)).is_some();
    length > 1
        && rows
            .all(|text| words(text).count() == length || text.starts_with(' ') && is_heading(text))
}
