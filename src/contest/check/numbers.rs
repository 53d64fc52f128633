//! Reads an output's numbers as strictly as testlib does, whatever bytes it holds.

use std::io::{self, ErrorKind, Read};

const BUFFER_BYTES: usize = 64 << 10;
/// More than the longest number and the blank after it.
const LOOKAHEAD: usize = 16;

/// Why there is no next number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::contest) enum Gap {
    End,
    Text,
    /// Such as `01`, `+1` or `-0`.
    Spelling,
    /// It does not fit 32 bits.
    Overflow,
}

pub(in crate::contest) trait Numbers {
    fn next(&mut self) -> Result<i32, Gap>;

    /// The line of the last number, or of the last thing that was not one.
    fn line(&self) -> u64;
}

/// Numbers that have been read already, and have lost their lines.
pub(in crate::contest) struct Listed<I>(pub(in crate::contest) I);

impl<I: Iterator<Item = i32>> Numbers for Listed<I> {
    #[inline]
    fn next(&mut self) -> Result<i32, Gap> {
        self.0.next().ok_or(Gap::End)
    }

    fn line(&self) -> u64 {
        1
    }
}

/// The numbers in a stream of bytes. A failure to read shows as its end, until
/// [`Scanner::finish`] reports it.
pub(in crate::contest) struct Scanner<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// The bytes from here on are not yet scanned.
    at: usize,
    line: u64,
    ended: bool,
    failure: Option<io::Error>,
}

#[inline]
pub(in crate::contest) fn is_blank(byte: u8) -> bool {
    const BLANKS: u64 = 1 << b' ' | 1 << b'\n' | 1 << b'\r' | 1 << b'\t';
    byte <= b' ' && BLANKS >> byte & 1 == 1
}

impl<'a> Scanner<'a> {
    pub(in crate::contest) fn new(source: &'a mut dyn Read) -> Scanner<'a> {
        let mut scanner =
            Scanner { source, buffer: Vec::new(), at: 0, line: 1, ended: false, failure: None };
        if scanner.ahead().starts_with("\u{feff}".as_bytes()) {
            scanner.at += 3;
        }
        scanner
    }

    pub(in crate::contest) fn finish(self) -> io::Result<()> {
        self.failure.map_or(Ok(()), Err)
    }

    /// At least [`LOOKAHEAD`] bytes, or all that are left.
    fn ahead(&mut self) -> &[u8] {
        while self.buffer.len() - self.at < LOOKAHEAD && !self.ended {
            let kept = self.buffer.len() - self.at;
            self.buffer.copy_within(self.at.., 0);
            self.buffer.resize(BUFFER_BYTES, 0);
            let read = self.source.read(&mut self.buffer[kept..]);
            self.at = 0;
            self.buffer.truncate(kept + read.as_ref().map_or(0, |&read| read));
            match read {
                Ok(read) => self.ended = read == 0,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => (self.ended, self.failure) = (true, Some(error)),
            }
        }
        &self.buffer[self.at..]
    }

    #[inline(never)]
    fn next_carefully(&mut self) -> Result<i32, Gap> {
        let mut line = self.line;
        loop {
            let ahead = self.ahead();
            if ahead.is_empty() {
                return Err(Gap::End);
            }
            let blanks = ahead.iter().take_while(|&&byte| is_blank(byte));
            let blanks = blanks.inspect(|&&byte| line += u64::from(byte == b'\n')).count();
            if blanks == 0 {
                break;
            }
            self.at += blanks;
        }
        self.line = line;
        let ahead = self.ahead();
        let length = ahead.iter().take(LOOKAHEAD).take_while(|&&byte| !is_blank(byte)).count();
        let number = spelled_out(&ahead[..length]);
        self.at += length;
        number
    }
}

impl Numbers for Scanner<'_> {
    #[inline(always)]
    fn next(&mut self) -> Result<i32, Gap> {
        // After a number there is always a blank. The usual next one follows that blank, or a
        // few more, and has at most eight digits.
        let (mut at, mut line) = (self.at, self.line);
        while let Some([blank, word @ ..]) = self.buffer[at..].first_chunk::<11>()
            && is_blank(*blank)
        {
            (at, line) = (at + 1, line + u64::from(*blank == b'\n'));
            if let Some((number, length)) = short_number(word) {
                (self.at, self.line) = (at + length, line);
                return Ok(number);
            }
        }
        self.next_carefully()
    }

    fn line(&self) -> u64 {
        self.line
    }
}

/// The value and the length of a well-spelled number of up to eight digits that a blank follows.
#[inline(always)]
fn short_number(word: &[u8; 10]) -> Option<(i32, usize)> {
    match word {
        [b'-', b'0', ..] => None,
        [b'-', digits @ ..] => unsigned(digits).map(|(value, length)| (-value, length + 1)),
        [digits @ .., _] => unsigned(digits),
    }
}

/// All the digits are found and summed at once, in one machine word.
#[inline(always)]
fn unsigned(word: &[u8; 9]) -> Option<(i32, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(*word.first_chunk()?) ^ (EACH * b'0' as u64);
    // A byte is now under 10 just if it was a digit. A carry only spoils bytes after a non-digit.
    let others = (digits | digits.wrapping_add(EACH * 0x76)) & (EACH * 0x80);
    let count = others.trailing_zeros() as usize / 8;
    if count == 0 || (word[0] == b'0' && count > 1) || !is_blank(word[count]) {
        return None;
    }
    let ones = digits << (64 - 8 * count);
    let twos = ones.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = twos.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i32, count))
}

/// The value of a word of at most [`LOOKAHEAD`] bytes.
fn spelled_out(word: &[u8]) -> Result<i32, Gap> {
    let digits = if let [b'-' | b'+', digits @ ..] = word { digits } else { word };
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return Err(Gap::Text);
    }
    if word[0] == b'+' || (digits[0] == b'0' && word.len() > 1) {
        return Err(Gap::Spelling);
    }
    let value = digits.iter().fold(0, |value, &digit| 10 * value + i64::from(digit - b'0'));
    i32::try_from(if word[0] == b'-' { -value } else { value }).map_err(|_| Gap::Overflow)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::Random;

    /// Gives a few bytes at a time, as a slow pipe does.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..self.1])
        }
    }

    #[test]
    fn just_the_numbers_that_print_back_the_same_are_read() {
        let parts =
            ["0", "1", "7", "42", "9999", "21474", "83647", "83648", "-", "+", ":", "/", "é"];
        let blanks = [" ", "\n", " \r\n", "\t", "                     \n"];
        let mut random = Random::new(1);
        for _ in 0..3000 {
            let (mut text, mut expected) = (String::new(), Vec::new());
            while expected.last().is_none_or(|(number, _): &(Option<i32>, u64)| number.is_some())
                && text.len() < 200
            {
                let choices = if random.below(4) == 0 { parts.len() } else { 5 };
                let sign = if random.below(3) == 0 { "-" } else { "" };
                let word = (0..=random.below(3)).map(|_| parts[random.below(choices)]);
                let word: String = [sign].into_iter().chain(word).collect();
                let number = word.parse::<i32>().ok().filter(|number| number.to_string() == word);
                expected.push((number, 1 + text.matches('\n').count() as u64));
                text += &(word + blanks[random.below(blanks.len())]);
            }
            let mut source = Trickle(text.as_bytes(), 1 + random.below(100));
            let mut scanner = Scanner::new(&mut source);
            for &(number, line) in &expected {
                assert_eq!((scanner.next().ok(), scanner.line()), (number, line), "{text:?}");
            }
        }
    }
}
