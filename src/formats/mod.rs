//! Reading puzzles and answers, and writing answers.

mod burr;
pub(crate) mod export;
mod json;
mod numbered;
mod plan_table;
mod puzzle_file;
mod puzzle_rules;
mod read;
mod recurrence;
mod room_file;
mod series;
mod sink;
mod sweep;
mod tile_table;
mod write;

pub(crate) use json::ascii as json_text;
pub(crate) use puzzle_rules::shared_table;
#[cfg(feature = "page")]
pub(crate) use read::described::DescribedPiece;
pub use read::{PuzzleBuilder, Wrap};
pub(crate) use read::{cell_block, guess_text, is_answer, plain, read_all, read_answers};
pub(crate) use series::Series;
pub(crate) use tile_table::csv_text;
