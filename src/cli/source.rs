//! Reads a file that an argument names.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::formats::read_all;
use crate::runtime::{Error, Result};

/// The name for messages, and the content. `-` is standard input.
pub(super) fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let (name, bytes) = if path == Path::new("-") {
        ("standard input".to_owned(), read_all(io::stdin().lock()))
    } else {
        (path.display().to_string(), File::open(path).map_err(Error::from).and_then(read_all))
    };
    let bytes = bytes.map_err(|error| error.within(&name))?;
    Ok((name, bytes))
}
