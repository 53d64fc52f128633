//! `solve --steps`: the construction as a lesson.

use super::{Destination, Exit, Output};
use crate::draw::{Format, write_lesson};
use crate::methods::construct::lesson::lesson;
use crate::puzzle::Puzzle;
use crate::runtime::{Error, Result};

pub(super) fn write(puzzle: &Puzzle, Output { format, destination, .. }: &Output) -> Result<Exit> {
    let is_piped = matches!(destination, Destination::Stdout) && !destination.is_terminal();
    if *format != Format::Html && !(is_piped && *format == Format::Text) {
        return Err(Error::input("the lesson is a web page; add -o lesson.html"));
    }
    let lesson = lesson(puzzle)?;
    destination.write(|out| write_lesson(&lesson, out))?;
    Ok(Exit::DONE)
}
