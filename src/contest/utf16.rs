//! Reads UTF-16, in which Windows PowerShell saves whatever is redirected to a file.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The bytes of `source`; or, after a UTF-16 byte-order mark, its text in UTF-8.
pub(crate) fn as_ascii<'a>(source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    Ok(Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)))
}
