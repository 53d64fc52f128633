//! A file of finished results, from which a job that was killed carries on.
//!
//! It is three lines: the format and its version, the job and its results as JSON, and a checksum
//! of those two. It is replaced whole or not at all.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::model::Fingerprint;
use crate::puzzle::Puzzle;
use crate::runtime::{Draft, Error, Instant, Result};

const FORMAT: &str = "polytile checkpoint ";
const VERSION: &str = "1";
/// Writes are at least this far apart, and further if they are slow.
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);

#[derive(Serialize, Deserialize)]
struct Contents {
    puzzle: String,
    question: String,
    /// In decimal.
    results: BTreeMap<String, String>,
}

struct Ledger {
    contents: Contents,
    unsaved: bool,
    next_write: Instant,
}

/// Numbers that have been worked out, each under a key that names exactly what was counted.
pub(crate) struct Checkpoint {
    path: PathBuf,
    ledger: Mutex<Ledger>,
}

impl Checkpoint {
    /// Reads the file, or makes it. One that is damaged or is for other work is refused and left
    /// alone. `question` says in words all that is asked about the puzzle, such as `count, shard 1/2`.
    pub(crate) fn open(path: &Path, puzzle: &Puzzle, question: &str) -> Result<Checkpoint> {
        let mut contents = Contents {
            puzzle: Fingerprint::of_puzzle(puzzle).to_string(),
            question: question.to_owned(),
            results: BTreeMap::new(),
        };
        let saved = read(path, &contents).map_err(|error| error.within(path.display()))?;
        let unsaved = saved.is_none();
        contents.results = saved.unwrap_or_default();
        // A link keeps pointing at the file that it names.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let ledger = Mutex::new(Ledger { contents, unsaved, next_write: Instant::now() });
        let checkpoint = Checkpoint { path, ledger };
        checkpoint.flush()?;
        Ok(checkpoint)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn get(&self, key: &str) -> Option<BigUint> {
        self.ledger().contents.results.get(key)?.parse().ok()
    }

    /// Keeps a result. It reaches the file now, or with a later one, or at [`Checkpoint::flush`].
    pub(crate) fn put(&self, key: &str, result: &BigUint) -> Result<()> {
        let mut ledger = self.ledger();
        ledger.contents.results.insert(key.to_owned(), result.to_string());
        ledger.unsaved = true;
        if Instant::now() >= ledger.next_write { self.save(&mut ledger) } else { Ok(()) }
    }

    /// Call this when the work ends, for whatever reason.
    pub(crate) fn flush(&self) -> Result<()> {
        let mut ledger = self.ledger();
        if ledger.unsaved { self.save(&mut ledger) } else { Ok(()) }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn save(&self, ledger: &mut Ledger) -> Result<()> {
        let began = Instant::now();
        write(&self.path, &ledger.contents).map_err(|error| {
            Error::from(error).within(format_args!("cannot write {}", self.path.display()))
        })?;
        ledger.unsaved = false;
        ledger.next_write = Instant::now() + SHORTEST_PAUSE.max(50 * began.elapsed());
        Ok(())
    }
}

fn write(path: &Path, contents: &Contents) -> io::Result<()> {
    let text = format!("{FORMAT}{VERSION}\n{}\n", serde_json::to_string(contents)?);
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"));
    }
    let draft = Draft::beside(path)?;
    draft.file().write_all(format!("{text}{}\n", checksum_of(&text)).as_bytes())?;
    draft.file().sync_all()?;
    draft.persist(path)
}

/// The saved results, or `None` if there is no file.
fn read(path: &Path, wanted: &Contents) -> Result<Option<BTreeMap<String, String>>> {
    let refuse = |why: &str| Error::input(format!("{why}. It is left as it is; name another file"));
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Ok(found) if !found.is_file() => return Err(refuse("it is not a file")),
        _ => {}
    }
    // Some other huge file is refused without being read.
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    Read::by_ref(&mut file).take(FORMAT.len() as u64).read_to_end(&mut bytes)?;
    if bytes != FORMAT.as_bytes() {
        return Err(refuse("it is not a checkpoint, or it is damaged"));
    }
    file.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let damaged = || refuse("the checkpoint is damaged");
    let lines: Vec<&str> = text.lines().collect();
    let version = &lines[0][FORMAT.len()..];
    if version != VERSION && version.parse::<u32>().is_ok() {
        return Err(refuse(&format!(
            "the checkpoint has format {version}, and this release reads {VERSION}"
        )));
    }
    let [header, body, checksum] = lines[..] else { return Err(damaged()) };
    if checksum != checksum_of(&format!("{header}\n{body}\n")) {
        return Err(damaged());
    }
    let saved: Contents = serde_json::from_str(body).map_err(|_| damaged())?;
    if saved.puzzle != wanted.puzzle {
        Err(refuse("the checkpoint is for another puzzle"))
    } else if saved.question != wanted.question {
        Err(refuse(&format!(
            "the checkpoint is for \"{}\", not \"{}\"",
            saved.question, wanted.question
        )))
    } else {
        Ok(Some(saved.results))
    }
}

fn checksum_of(text: &str) -> String {
    Fingerprint::EMPTY.bytes(text.bytes()).to_string()
}
