//! Bytes to text, however an editor saved them.

use std::borrow::Cow;

use encoding_rs::{BIG5, Encoding, GB18030, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::runtime::{Error, Result};

/// How much of a file is looked at to tell its encoding, or that it is not text.
const SNIFFED_BYTES: usize = 4096;

/// The bytes in their likeliest encoding.
pub(crate) fn guess_text(bytes: &[u8]) -> Cow<'_, str> {
    match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        None => unmarked(bytes),
    }
}

/// The text, with `\n` for every kind of line end.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let text = guess_text(bytes);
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

/// Text that was copied from a page with its Markdown fence. Each line keeps its number.
fn unfenced(text: &str) -> String {
    let lines =
        text.lines().map(|line| if line.trim_start().starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

fn unmarked(bytes: &[u8]) -> Cow<'_, str> {
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let zeros = |half: usize| start.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let wide = match (zeros(0), zeros(1)) {
        (even, odd) if odd > 2 * even => Some(UTF_16LE),
        (even, odd) if even > 2 * odd => Some(UTF_16BE),
        _ => None,
    };
    match (wide, str::from_utf8(bytes)) {
        (Some(encoding), _) => encoding.decode_without_bom_handling(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => legacy(bytes),
    }
}

/// Most bytes decode in several of these encodings, so the one whose text is likeliest is taken.
fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let likeliest = [WINDOWS_1252, SHIFT_JIS, BIG5, GB18030]
        .into_iter()
        .max_by_key(|encoding| likelihood(encoding, start))
        .unwrap_or(WINDOWS_1252);
    likeliest.decode_without_bom_handling(bytes).0
}

/// Counts the bytes that stand for a drawing's marks or for everyday letters.
fn likelihood(encoding: &'static Encoding, bytes: &[u8]) -> i64 {
    let text: Vec<char> = encoding.decode_without_bom_handling(bytes).0.chars().collect();
    let score = |(index, &c): (usize, &char)| {
        let by_ascii = |place: usize| text.get(place).is_some_and(char::is_ascii_alphabetic);
        let in_word = by_ascii(index.wrapping_sub(1)) || by_ascii(index + 1);
        match c {
            '\0'..='\x7f' => 0,
            '\u{fffd}' => -8,
            '█' | '■' | '□' | '\u{3000}' | '\u{ff01}'..='\u{ff5e}' => 6,
            'À'..='ÿ' | '“' | '”' | '·' if encoding == WINDOWS_1252 => {
                3 * i64::from(in_word)
            }
            '\u{3040}'..='\u{30ff}' if encoding == SHIFT_JIS => 5,
            _ if is_everyday(encoding, c) => 4 - 2 * i64::from(in_word),
            _ => 0,
        }
    };
    text.iter().enumerate().map(score).sum()
}

/// Whether a character is in the first level of its national standard.
fn is_everyday(encoding: &'static Encoding, c: char) -> bool {
    match *encoding.encode(c.encode_utf8(&mut [0; 4])).0 {
        [0xb0..=0xd7, 0xa1..=0xfe] if encoding == GB18030 => true,
        [0xa4..=0xc6, _] if encoding == BIG5 => true,
        [0x88..=0x98, _] => encoding == SHIFT_JIS,
        _ => false,
    }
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
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\u{1a}') {
        return text.into();
    }
    text.replace('…', "...").chars().filter_map(plain_char).collect::<String>().into()
}
