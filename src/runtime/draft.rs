//! Files that are written under another name and renamed once they are whole.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::{NamedTempFile, TempPath};

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removed when it is dropped, or by [`Draft::remove_all`].
pub(crate) struct Draft {
    file: NamedTempFile,
    _listing: Listing,
}

struct Listing(PathBuf);

impl Draft {
    /// With a new name, in the folder of `path`.
    pub(crate) fn beside(path: &Path) -> io::Result<Draft> {
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        Draft::listed(|| {
            // `tempfile`'s own files are for their owner's eyes only.
            let mut names = tempfile::Builder::new();
            names
                .prefix(".polytile-")
                .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))
        })
    }

    /// With this name, in place of any file that has it.
    pub(crate) fn at(path: &Path) -> io::Result<Draft> {
        Draft::listed(|| {
            Ok(NamedTempFile::from_parts(File::create(path)?, TempPath::try_from_path(path)?))
        })
    }

    fn listed(create: impl FnOnce() -> io::Result<NamedTempFile>) -> io::Result<Draft> {
        let mut unfinished = unfinished();
        let file = create()?;
        unfinished.push(file.path().to_owned());
        Ok(Draft { _listing: Listing(file.path().to_owned()), file })
    }

    pub(crate) fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Takes the place of the file at `path`.
    pub(crate) fn persist(self, path: &Path) -> io::Result<()> {
        Ok(self.file.persist(path).map(drop)?)
    }

    /// For a program that is about to exit without unwinding. No draft is begun after this.
    #[cfg(feature = "cli")]
    pub(crate) fn remove_all() {
        let unfinished = unfinished();
        unfinished.iter().for_each(|path| _ = std::fs::remove_file(path));
        std::mem::forget(unfinished);
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}
