//! Saves the table now and then, so that a count that is killed carries on from there.
//!
//! The file lies beside the job's checkpoint, is named after the plan, and is replaced whole or not
//! at all. It is little-endian words: a header, the records, and a checksum of both.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Plan;
use super::slabs::{Filer, Slabs};
use super::table::{Pool, Table, Writer};
use crate::model::Fingerprint;
use crate::runtime::{Control, Draft, Error, Instant, Result};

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

/// A table, wherever it is.
#[derive(Clone, Copy)]
pub(super) enum Held<'a, const W: usize> {
    Memory(&'a Table<W>),
    Disk(&'a Slabs<W>),
}

impl<const W: usize> Held<'_, W> {
    pub(super) fn len(self) -> usize {
        match self {
            Held::Memory(table) => table.len(),
            Held::Disk(slabs) => slabs.len,
        }
    }

    /// How many each count has, and a bound on the top one.
    pub(super) fn digits(self) -> (usize, u64) {
        let (Held::Memory(&Table { digits, top, .. }) | Held::Disk(&Slabs { digits, top, .. })) =
            self;
        (digits, top)
    }

    /// Gives the records, some at a time.
    pub(super) fn read(self, mut take: impl FnMut(&[u64]) -> Result<()>) -> Result<()> {
        match self {
            Held::Memory(table) => table.chunks.iter().try_for_each(|chunk| take(chunk.words())),
            Held::Disk(slabs) => {
                (0..slabs.count()).try_for_each(|slab| slabs.read(slab, &mut take))
            }
        }
    }
}

/// The table is empty if there are slabs.
type Saved<const W: usize> = (Table<W>, Option<Slabs<W>>, Place);

/// Tells the tables of this plan from all others.
pub(super) fn name(Plan { model, order, counters, .. }: &Plan<'_>) -> u64 {
    let print = Fingerprint::of_model(model).list(order.cells.iter().copied());
    (print.list(counters.layout()).list([MARK]).0 >> 64) as u64
}

#[derive(Debug)]
pub(super) struct Snapshots {
    path: PathBuf,
    name: u64,
    /// When to save next; `None` saves at every chance.
    pub(super) due: Option<Instant>,
}

impl Snapshots {
    pub(super) fn beside(checkpoint: &Path, plan: &Plan<'_>) -> Snapshots {
        let name = name(plan);
        Snapshots {
            path: checkpoint.with_added_extension(format!("{name:016x}.table")),
            name,
            due: Some(Instant::now() + SHORTEST_PAUSE),
        }
    }

    pub(super) fn save_if_due<const W: usize>(
        &mut self,
        table: Held<'_, W>,
        place: Place,
    ) -> Result<()> {
        let began = Instant::now();
        if self.due.is_some_and(|due| began < due) {
            return Ok(());
        }
        self.write(table, place).map_err(|error| self.blamed(error))?;
        let pause = SHORTEST_PAUSE.max(WORK_A_SAVE * began.elapsed());
        self.due = self.due.map(|_| Instant::now() + pause);
        Ok(())
    }

    /// The saved table, if there is one. One of over `most` bytes stays on disk.
    pub(super) fn load<const W: usize>(
        &self,
        most: u64,
        pool: &Pool,
        control: &Control,
    ) -> Result<Option<Saved<W>>> {
        let loaded = match File::open(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file.map_err(Error::from).and_then(|file| self.read(file, most, pool, control)),
        };
        loaded.map(Some).map_err(|error| self.blamed(error))
    }

    /// Removes the file once the count `is_done`.
    pub(super) fn close(self, is_done: bool) {
        // A file that will not go does no harm: only this same count would read it.
        _ = fs::remove_file(self.draft());
        if is_done {
            _ = fs::remove_file(&self.path);
        }
    }

    fn blamed(&self, error: Error) -> Error {
        if error.stop().is_some() { error } else { error.within(self.path.display()) }
    }

    /// One name, so that kills do not leave a heap of large drafts.
    fn draft(&self) -> PathBuf {
        self.path.with_added_extension("draft")
    }

    fn write<const W: usize>(&self, table: Held<'_, W>, place: Place) -> Result<()> {
        let (draft, (digits, top)) = (Draft::at(&self.draft())?, table.digits());
        let (mut out, mut checksum) = (BufWriter::with_capacity(1 << 20, draft.file()), 0);
        let mut put = |words: &[u64]| {
            words.iter().try_for_each(|&word| {
                checksum = mixed(checksum, word);
                Ok(out.write_all(&word.to_le_bytes())?)
            })
        };
        put(&[MARK, self.name, top])?;
        put(&[place.step, place.is_half.into(), digits, table.len()].map(|n| n as u64))?;
        table.read(put)?;
        out.write_all(&checksum.to_le_bytes())?;
        out.into_inner().map_err(io::Error::from)?.sync_all()?;
        Ok(draft.persist(&self.path)?)
    }

    fn read<const W: usize>(
        &self,
        file: File,
        most: u64,
        pool: &Pool,
        control: &Control,
    ) -> Result<Saved<W>> {
        let damaged =
            || io::Error::other("the saved table is damaged. Remove it to start afresh").into();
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
        let (mut writer, digits) = (Writer::default(), digits as usize);
        let spill = || Filer::new(control.spill_file()?, 1, control);
        let mut filer = (bytes > most).then(spill).transpose()?;
        filer.iter_mut().try_for_each(|filer| filer.expect(digits, top))?;
        let mut record = vec![0; if records == 0 { 0 } else { W + digits }];
        for number in 0..records {
            if number % 65_536 == 0 {
                control.check()?;
            }
            words.fill(&mut record)?;
            match &mut filer {
                Some(filer) => filer.add(&record, |state| state)?,
                None => writer.push(&record, pool)?,
            }
        }
        let (expected, mut found) = ([words.checksum], [0]);
        words.fill(&mut found)?;
        if found != expected {
            return Err(damaged());
        }
        let table = Table { chunks: writer.finish(), digits, top };
        let place = Place { step: step as usize, is_half: is_half == 1 };
        Ok((table, filer.map(Filer::finish).transpose()?, place))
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
