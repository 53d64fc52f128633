//! Saves the table now and then, so that a count that is killed carries on from there.
//!
//! The file lies beside the job's checkpoint, is named after the plan, and is replaced whole or not
//! at all. It is little-endian words: a header, the records, and a checksum of both.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Plan;
use super::table::{Pool, Table, Writer};
use crate::model::Fingerprint;
use crate::runtime::{Control, Draft, Error, Instant, Stop};

/// Any change to what a record means needs a new mark, and a way to read the old one.
const MARK: u64 = u64::from_le_bytes(*b"ptable 1");
const HEADER_WORDS: u64 = 7;
/// Saves are at least this far apart, and further if they are slow.
const SHORTEST_PAUSE: Duration = Duration::from_secs(5);
const WORK_A_SAVE: u32 = 10;

/// How far a pass has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) step: usize,
    /// Whether it follows the plan of one half.
    pub(super) is_half: bool,
}

#[derive(Debug)]
pub(super) struct Snapshots {
    path: PathBuf,
    name: u64,
    /// When to save next; `None` saves at every chance.
    pub(super) due: Option<Instant>,
    /// Why the work was stopped, if this file was the cause.
    failure: Option<Error>,
}

impl Snapshots {
    pub(super) fn beside(checkpoint: &Path, plan: &Plan<'_>) -> Snapshots {
        let Plan { model, order, counters, .. } = plan;
        let print = Fingerprint::of_model(model).list(order.cells.iter().copied());
        let name = (print.list(counters.layout()).list([MARK]).0 >> 64) as u64;
        Snapshots {
            path: checkpoint.with_added_extension(format!("{name:016x}.table")),
            name,
            due: Some(Instant::now() + SHORTEST_PAUSE),
            failure: None,
        }
    }

    pub(super) fn save_if_due<const W: usize>(
        &mut self,
        table: &Table<W>,
        place: Place,
    ) -> Result<(), Stop> {
        let began = Instant::now();
        if self.due.is_some_and(|due| began < due) {
            return Ok(());
        }
        self.write(table, place).map_err(|error| self.fail(error.into()))?;
        let pause = SHORTEST_PAUSE.max(WORK_A_SAVE * began.elapsed());
        self.due = self.due.map(|_| Instant::now() + pause);
        Ok(())
    }

    /// The saved table, if there is one.
    pub(super) fn load<const W: usize>(
        &mut self,
        pool: &Pool,
        control: &Control,
    ) -> Result<Option<(Table<W>, Place)>, Stop> {
        match File::open(&self.path).and_then(|file| self.read(file, pool, control)) {
            Ok(loaded) => loaded.map(Some),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(self.fail(error.into())),
        }
    }

    /// Tells whether the file stopped the work, and removes it once the count `is_done`.
    pub(super) fn close(self, is_done: bool) -> Result<(), Error> {
        // A file that will not go does no harm: only this same count would read it.
        _ = fs::remove_file(self.draft());
        if is_done {
            _ = fs::remove_file(&self.path);
        }
        self.failure.map_or(Ok(()), Err)
    }

    fn fail(&mut self, error: Error) -> Stop {
        self.failure = Some(error.within(self.path.display()));
        Stop::Cancelled
    }

    /// One name, so that kills do not leave a heap of large drafts.
    fn draft(&self) -> PathBuf {
        self.path.with_added_extension("draft")
    }

    fn write<const W: usize>(&self, table: &Table<W>, place: Place) -> io::Result<()> {
        let draft = Draft::at(&self.draft())?;
        let mut out = BufWriter::with_capacity(1 << 20, draft.file());
        let sizes = [place.step, place.is_half.into(), table.digits, table.len()].map(|n| n as u64);
        let header = [MARK, self.name, table.top].into_iter().chain(sizes);
        let mut checksum = 0;
        header.chain(table.records().flatten().copied()).try_for_each(|word| {
            checksum = mixed(checksum, word);
            out.write_all(&word.to_le_bytes())
        })?;
        out.write_all(&checksum.to_le_bytes())?;
        out.into_inner()?.sync_all()?;
        draft.persist(&self.path)
    }

    fn read<const W: usize>(
        &self,
        file: File,
        pool: &Pool,
        control: &Control,
    ) -> io::Result<Result<(Table<W>, Place), Stop>> {
        let damaged = || io::Error::other("the saved table is damaged. Remove it to start afresh");
        let bytes = file.metadata()?.len();
        if bytes < 8 * (HEADER_WORDS + 1) {
            return Err(damaged());
        }
        let mut words = Words { from: BufReader::with_capacity(1 << 20, file), checksum: 0 };
        let mut header = [0; HEADER_WORDS as usize];
        words.fill(&mut header)?;
        let [mark, name, top, step, is_half, digits, records] = header;
        let body = u128::from(records) * (W as u128 + u128::from(digits));
        if [mark, name] != [MARK, self.name] || body != u128::from(bytes / 8 - HEADER_WORDS - 1) {
            return Err(damaged());
        }
        let (mut writer, stride) = (Writer::default(), W.saturating_add(digits as usize));
        for record in 0..records {
            let checked = if record % 65_536 == 0 { control.check() } else { Ok(()) };
            match checked.and_then(|()| writer.room(stride, pool)) {
                Ok(room) => words.fill(room)?,
                Err(stop) => return Ok(Err(stop)),
            }
            writer.keep(stride);
        }
        let (expected, mut found) = ([words.checksum], [0]);
        words.fill(&mut found)?;
        if found != expected {
            return Err(damaged());
        }
        let table = Table { chunks: writer.finish(), digits: digits as usize, top };
        Ok(Ok((table, Place { step: step as usize, is_half: is_half == 1 })))
    }
}

/// Any change to one word changes the result, and so every later one.
fn mixed(checksum: u64, word: u64) -> u64 {
    (checksum.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

struct Words {
    from: BufReader<File>,
    checksum: u64,
}

impl Words {
    fn fill(&mut self, words: &mut [u64]) -> io::Result<()> {
        for word in words {
            let mut bytes = [0; 8];
            self.from.read_exact(&mut bytes)?;
            *word = u64::from_le_bytes(bytes);
            self.checksum = mixed(self.checksum, *word);
        }
        Ok(())
    }
}
