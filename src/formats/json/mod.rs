//! Answers as JSON, written and read back.

mod ascii;
mod booklet;
mod cell;
mod ground;
mod proof;
mod read;
mod region;
#[cfg(test)]
mod tests;
mod tiles;
mod write;

pub(crate) use ascii::ascii;
pub(super) use booklet::write_booklet;
pub(super) use write::write;

const VERSION: u64 = 1;

fn objective(is_maximum: bool) -> &'static str {
    if is_maximum { "maximise" } else { "minimise" }
}
