//! Runs a student's program on one input, within limits.
//!
//! Its three streams are nameless files, not pipes, so nothing that it leaves running can hold us.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::family::Family;
use crate::formats::guess_text;
use crate::runtime::{Error, Result, Stop};

/// How much of the end of standard error is kept.
const COMPLAINT_BYTES: u64 = 1000;

pub(super) struct Runner {
    command: Vec<OsString>,
    time_limit: Duration,
    family: Family,
    interrupted: Arc<AtomicBool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TooSlow,
    /// It wrote too much to the stream with this name.
    TooLong(&'static str),
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) time: Duration,
    /// Standard output, from its start.
    pub(super) output: File,
    /// The end of standard error.
    pub(super) complaint: String,
}

impl Runner {
    /// `command` is the program and its arguments.
    pub(super) fn new(command: Vec<OsString>, time_limit: Duration) -> Result<Runner> {
        // The program has a group of its own, so a signal that is meant for both reaches only us.
        let interrupted = Arc::new(AtomicBool::new(false));
        let mut signals = signal_hook::consts::TERM_SIGNALS.to_vec();
        #[cfg(unix)]
        signals.push(signal_hook::consts::SIGHUP);
        for signal in signals.drain(..) {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        Ok(Runner { command, time_limit, family: Family::new(), interrupted })
    }

    pub(super) fn run(&self, input: &str, most_bytes: u64) -> Result<Run> {
        let file = || tempfile::tempfile().map_err(|e| Error::from(e).within("a temporary file"));
        let (mut stdin, mut output, mut errors) = (file()?, file()?, file()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        command.stdin(stdin).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        let mut child = self.family.start(&mut command).map_err(|error| self.unstarted(error))?;
        let start = Instant::now();
        let streams = [("standard output", &output), ("standard error", &errors)];
        let (ending, time) = (self.watch(&mut child, streams, most_bytes), start.elapsed());
        self.family.end(&mut child);

        let mut complaint = Vec::new();
        errors.seek(SeekFrom::Start(errors.metadata()?.len().saturating_sub(COMPLAINT_BYTES)))?;
        errors.take(COMPLAINT_BYTES).read_to_end(&mut complaint)?;
        output.rewind()?;
        Ok(Run { ending: ending?, time, output, complaint: guess_text(&complaint).into() })
    }

    fn watch(
        &self,
        child: &mut Child,
        streams: [(&'static str, &File); 2],
        most_bytes: u64,
    ) -> Result<Ending> {
        let start = Instant::now();
        loop {
            let (status, elapsed) = (child.try_wait()?, start.elapsed());
            for (name, file) in streams {
                if file.metadata()?.len() > most_bytes {
                    return Ok(Ending::TooLong(name));
                }
            }
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(Stop::Cancelled.into());
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if elapsed > self.time_limit {
                return Ok(Ending::TooSlow);
            }
            let [shortest, longest] = [200, 2000].map(Duration::from_micros);
            std::thread::sleep((elapsed / 8).clamp(shortest, longest));
        }
    }

    fn unstarted(&self, error: io::Error) -> Error {
        let program = std::path::Path::new(&self.command[0]);
        let name = program.display();
        let hint = match error.kind() {
            io::ErrorKind::NotFound if program.is_file() => format!("; try ./{name}"),
            _ if program.is_file() => "; compile it, or name its interpreter first".to_owned(),
            _ => String::new(),
        };
        Error::input(format!("cannot run {name}: {error}{hint}"))
    }
}
