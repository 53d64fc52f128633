//! Where results go: standard output, or a file that is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::{interrupt, watchdog};
use crate::runtime::{Draft, Error, ErrorKind, Result, Stop};

const BUFFER_BYTES: usize = 64 << 10;

#[derive(Debug)]
pub(crate) enum Destination {
    Stdout,
    File(PathBuf),
}

impl Destination {
    /// A file that could never be written is refused now, before the work is done.
    pub(crate) fn new(path: Option<&Path>) -> Result<Destination> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Destination::Stdout);
        };
        if path.is_dir() {
            return Err(Error::input("it is a folder, not a file").within(path.display()));
        } else if !folder_of(path).is_dir() {
            return Err(Error::input("its folder does not exist").within(path.display()));
        }
        if fs::metadata(path).ok().is_none_or(|old| old.is_file()) {
            draft_beside(path)
                .map_err(|e| e.within(format_args!("cannot write {}", path.display())))?;
        }
        Ok(Destination::File(path.to_owned()))
    }

    pub(crate) fn is_terminal(&self) -> bool {
        matches!(self, Destination::Stdout) && io::stdout().is_terminal()
    }

    /// Hands a buffered writer to `fill`. A reader that goes away early is no error.
    pub(crate) fn write(
        &self,
        fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>,
    ) -> Result<()> {
        watchdog::writing_begins();
        let (result, name) = match self {
            // An old Windows console needs the colours translated.
            _ if self.is_terminal() => {
                (pour(anstream::AutoStream::always(io::stdout()), fill), None)
            }
            Destination::Stdout => (pour(unbuffered_stdout()?, fill), None),
            Destination::File(path) => (replace(path, fill), Some(path.display().to_string())),
        };
        match result {
            Err(error) if error.is_closed_pipe() => Ok(()),
            Err(error) if error.kind() != ErrorKind::Io => Err(error),
            Err(error) => Err(error
                .within(format_args!("cannot write {}", name.as_deref().unwrap_or("the output")))),
            Ok(()) => Ok(()),
        }
    }
}

/// The standard library's own handle looks for line ends, and splits every write at the last.
fn unbuffered_stdout() -> io::Result<impl Write + Send> {
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(File::from);
    #[cfg(not(unix))]
    Ok(io::stdout())
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn pour(
    sink: impl Write + Send,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>,
) -> Result<()> {
    let mut writer = BufWriter::with_capacity(BUFFER_BYTES, sink);
    fill(&mut writer)?;
    Ok(writer.flush()?)
}

/// An empty temporary file, and the file that it is to replace.
fn draft_beside(path: &Path) -> Result<(Draft, PathBuf)> {
    if fs::metadata(path).is_ok_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only").into());
    }
    // A link keeps pointing at the file that it names.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    interrupt::listen();
    Ok((Draft::beside(&path)?, path))
}

/// Writes beside the file and then renames, so that a failure leaves the old file as it was.
fn replace(path: &Path, fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<()>) -> Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe is written to, never replaced.
        return pour(File::options().write(true).open(path)?, fill);
    }
    let (draft, path) = draft_beside(path)?;
    pour(draft.file(), fill)?;
    if let Some(old) = old {
        // A list that was cut short is worth keeping, but not in place of a whole one.
        if interrupt::was_pressed() {
            return Err(Stop::Cancelled.into());
        }
        draft.file().set_permissions(old.permissions())?;
    }
    Ok(draft.persist(&path)?)
}
