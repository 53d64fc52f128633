//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GB18030, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

use super::words::quoted;
use crate::runtime::{Error, Result};

/// How much of a file is looked at to tell its encoding, or that it is not text.
const SNIFFED_BYTES: usize = 4096;

/// The bytes in their likeliest encoding.
pub(crate) fn guess_text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _, is_malformed) = unmarked_utf16(bytes).unwrap_or(UTF_8).decode(bytes);
    if is_malformed { legacy(bytes).decode(bytes).0 } else { text }
}

/// The text, with `\n` for every kind of line end.
pub(crate) fn decode<'a>(bytes: &'a [u8], encoding: Option<&str>) -> Result<Cow<'a, str>> {
    let text = encoding.map_or_else(|| Ok(guess_text(bytes)), |name| decode_as(bytes, name))?;
    let is_binary = |c: char| c < ' ' && !c.is_whitespace() && c != '\u{1a}';
    if text.chars().take(SNIFFED_BYTES).any(is_binary) {
        return Err(Error::input(match bytes {
            [b'P', b'K', ..] | [0xd0, 0xcf, ..] => "this is an office file; save the sheet as CSV",
            [0xff, 0xd8, ..] | [b'G', b'I', b'F', ..] | [b'B', b'M', ..] => {
                "save this picture as PNG"
            }
            _ => "this is neither text nor a PNG picture",
        }));
    }
    let text = match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => text,
    };
    Ok(if text.trim_start().starts_with("```") { unfenced(&text).into() } else { text })
}

/// An encoding by one of its names on the web, or by its code page on Windows.
pub(super) fn encoding_named(name: &str) -> Result<&'static Encoding> {
    let label = name.to_ascii_lowercase().replace('_', "-");
    let label = match label.trim_start_matches("cp") {
        "932" => "shift-jis",
        "936" => "gbk",
        "949" => "euc-kr",
        "950" => "big5",
        _ => &label,
    };
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        let usual = "utf-8, utf-16, gbk, big5, shift-jis or windows-1252";
        Error::input(format!("{} is not an encoding; use one such as {usual}", quoted(name)))
    })
}

fn decode_as<'a>(bytes: &'a [u8], name: &str) -> Result<Cow<'a, str>> {
    let (text, _, is_malformed) = encoding_named(name)?.decode(bytes);
    let Some(place) = text.find('\u{fffd}').filter(|_| is_malformed) else { return Ok(text) };
    let line = 1 + text[..place].matches('\n').count();
    Err(Error::input(format!(
        "line {line} is not {name}; leave the encoding out to have it guessed"
    )))
}

/// The JSON that follows a title or a comment. Each line keeps its number.
pub(crate) fn titled_json(text: &str) -> Option<String> {
    let (title, json) = text.split_at(text[..text.floor_char_boundary(SNIFFED_BYTES)].find("\n{")?);
    json.contains("\":").then(|| "\n".repeat(title.matches('\n').count()) + json)
}

/// Text that was copied from a page with its Markdown fence. Each line keeps its number.
fn unfenced(text: &str) -> String {
    let lines =
        text.lines().map(|line| if line.trim_start().starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

/// UTF-16 without a byte-order mark, which `chardetng` does not look for.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let zeros = |half: usize| start.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (odd > 2 * even).then_some(UTF_16LE).or((even > 2 * odd).then_some(UTF_16BE))
}

/// `chardetng` needs more words than the title or the few names that most of our files hold, so
/// everyday Chinese and Japanese are looked for first.
fn legacy(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let tallies = [SHIFT_JIS, BIG5, GB18030].map(|encoding| (everyday(encoding, start), encoding));
    if let Some((1.., encoding)) = tallies.into_iter().max_by_key(|&(tally, _)| tally) {
        return encoding;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint, a Western domain, settles a doubt for Windows-1252.
    detector.guess(Some(b"fr"), Utf8Detection::Deny)
}

/// Tallies a drawing's marks, kana, and characters in the first level of the national standard.
fn everyday(encoding: &'static Encoding, bytes: &[u8]) -> i64 {
    let text = encoding.decode_without_bom_handling(bytes).0;
    let weigh = |(c, next): (char, char)| match (c, &*encoding.encode(&c.to_string()).0) {
        ('\u{fffd}', _) => -4,
        ('█' | '■' | '□' | '·' | '\u{3000}' | '\u{ff01}'..='\u{ff5e}', _) => 2,
        ('\u{3040}'..='\u{30ff}', _) if encoding == SHIFT_JIS => 2,
        (_, [_, b'a'..=b'z']) if next.is_ascii_lowercase() => 0,
        (_, [0xb0..=0xd7, 0xa1..=0xfe]) if encoding == GB18030 => 1,
        (_, [0xa4..=0xc6, _]) if encoding == BIG5 => 1,
        (_, [0x88..=0x98, _]) if encoding == SHIFT_JIS => 1,
        _ => 0,
    };
    text.chars().zip(text.chars().skip(1).chain([' '])).map(weigh).sum()
}

/// The plain twin of a character that an input method or a word processor puts in its place, or
/// nothing for one that cannot be seen.
pub(super) fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0)?,
        '\u{3000}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' => ' ',
        '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {
            return None;
        }
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '−' | '–' | '‐' | '‑' => '-',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        _ => c,
    })
}

/// The text with every character [plain](plain_char).
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\u{1a}') {
        return text.into();
    }
    text.replace('…', "...").chars().filter_map(plain_char).collect::<String>().into()
}
