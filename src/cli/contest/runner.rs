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

/// What a run may take.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    /// For each of standard output and standard error.
    pub(super) bytes: u64,
    /// How much of the end of standard error is kept.
    pub(super) complaint_bytes: u64,
}

pub(super) struct Runner {
    family: Family,
    interrupted: Arc<AtomicBool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Exited(ExitStatus),
    TooSlow,
    /// It wrote too much.
    TooLong(Stream),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stream {
    Output,
    Errors,
}

impl Ending {
    pub(super) fn is_success(self) -> bool {
        matches!(self, Ending::Exited(status) if status.success())
    }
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
    pub(super) fn new() -> Result<Runner> {
        // The program has a group of its own, so a signal that is meant for both reaches only us.
        let interrupted = Arc::new(AtomicBool::new(false));
        let mut signals = signal_hook::consts::TERM_SIGNALS.to_vec();
        #[cfg(unix)]
        signals.push(signal_hook::consts::SIGHUP);
        for signal in signals.drain(..) {
            signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
        }
        Ok(Runner { family: Family::new(), interrupted })
    }

    /// `words` are the program and its arguments.
    pub(super) fn run(&self, words: &[OsString], input: &str, limits: Limits) -> Result<Run> {
        let file = || tempfile::tempfile().map_err(|e| Error::from(e).within("a temporary file"));
        let (mut stdin, mut output, mut errors) = (file()?, file()?, file()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command.stdin(stdin).stdout(output.try_clone()?).stderr(errors.try_clone()?);
        let mut child =
            self.family.start(&mut command).map_err(|error| unstarted(&words[0], &error))?;
        let start = Instant::now();
        let streams = [(Stream::Output, &output), (Stream::Errors, &errors)];
        let (ending, time) = (self.watch(&mut child, streams, limits), start.elapsed());
        self.family.end(&mut child);

        let mut complaint = Vec::new();
        errors.seek(SeekFrom::Start(
            errors.metadata()?.len().saturating_sub(limits.complaint_bytes),
        ))?;
        errors.take(limits.complaint_bytes).read_to_end(&mut complaint)?;
        output.rewind()?;
        Ok(Run { ending: ending?, time, output, complaint: guess_text(&complaint).into() })
    }

    fn watch(
        &self,
        child: &mut Child,
        streams: [(Stream, &File); 2],
        limits: Limits,
    ) -> Result<Ending> {
        let start = Instant::now();
        loop {
            let (status, elapsed) = (child.try_wait()?, start.elapsed());
            for (name, file) in streams {
                if file.metadata()?.len() > limits.bytes {
                    return Ok(Ending::TooLong(name));
                }
            }
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(Stop::Cancelled.into());
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if elapsed > limits.time {
                return Ok(Ending::TooSlow);
            }
            let [shortest, longest] = [200, 2000].map(Duration::from_micros);
            std::thread::sleep((elapsed / 8).clamp(shortest, longest));
        }
    }
}

fn unstarted(program: &OsString, error: &io::Error) -> Error {
    let program = std::path::Path::new(program);
    let name = program.display();
    let hint = match error.kind() {
        io::ErrorKind::NotFound if program.is_file() => format!("; try ./{name}"),
        _ if program.is_file() => "; compile it, or name its interpreter first".to_owned(),
        _ => String::new(),
    };
    Error::input(format!("cannot run {name}: {error}{hint}"))
}
