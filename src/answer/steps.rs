//! The steps of a certificate, as text. Those of a long search go to a file as they are taken.
//!
//! The file has no name, so the system removes it even if the process is killed.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

/// So much text is filed at once. A browser has no files.
const BLOCK_BYTES: usize = if cfg!(target_arch = "wasm32") { usize::MAX } else { 1 << 20 };

/// With spaces between them. No step lies across two blocks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Steps {
    file: Option<Arc<Mutex<File>>>,
    filed: Vec<Range<u64>>,
    last_block: String,
    len: usize,
}

impl From<String> for Steps {
    fn from(text: String) -> Steps {
        Steps { len: text.split_ascii_whitespace().count(), last_block: text, ..Steps::default() }
    }
}

impl Steps {
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The memory that it takes.
    pub(crate) fn bytes(&self) -> usize {
        self.last_block.capacity()
    }

    #[inline]
    pub(crate) fn push(&mut self, mark: &str, number: Option<usize>) {
        let (space, mut digits) = (if self.len == 0 { "" } else { " " }, itoa::Buffer::new());
        self.last_block.extend([space, mark, number.map_or("", |number| digits.format(number))]);
        self.len += 1;
    }

    /// Moves the last block to the file, if it is full.
    pub(crate) fn file_if_due(&mut self) -> io::Result<()> {
        if self.last_block.len() < BLOCK_BYTES {
            return Ok(());
        }
        let file = match &self.file {
            Some(file) => file,
            None => self.file.insert(Arc::new(Mutex::new(tempfile::tempfile()?))),
        };
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        let start = file.seek(SeekFrom::End(0))?;
        file.write_all(self.last_block.as_bytes())?;
        self.filed.push(start..start + self.last_block.len() as u64);
        self.last_block.clear();
        Ok(())
    }

    /// The whole text, a block at a time.
    pub(crate) fn blocks(&self) -> impl Iterator<Item = io::Result<Cow<'_, str>>> {
        let read = |file: &Mutex<File>, block: &Range<u64>| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.seek(SeekFrom::Start(block.start))?;
            io::read_to_string((&*file).take(block.end - block.start)).map(Cow::Owned)
        };
        let filed =
            self.file.iter().flat_map(move |file| self.filed.iter().map(move |b| read(file, b)));
        filed.chain([Ok(Cow::Borrowed(self.last_block.as_str()))])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn filed_steps_read_back_whole_and_take_no_more_memory() {
        let (mut steps, mut plain) = (Steps::default(), Vec::new());
        for number in 0..BLOCK_BYTES {
            let mark = if number % 3 == 0 { "@" } else { "" };
            steps.push(mark, Some(number));
            steps.file_if_due().unwrap();
            plain.push(format!("{mark}{number}"));
        }
        let blocks: Vec<_> = steps.blocks().map(Result::unwrap).collect();
        assert!(blocks.len() > 5 && steps.bytes() <= 2 * BLOCK_BYTES);
        assert!(blocks.concat() == plain.join(" "));
        assert!(blocks.iter().flat_map(|block| block.split_ascii_whitespace()).eq(&plain));
    }
}
