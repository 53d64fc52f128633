//! A construction for teaching: as a player, as frames for slides, and as a worksheet.

mod frames;
mod player;
mod steps;
mod worksheet;

use std::io::Write;

pub(crate) use self::frames::MAX_FRAMES;
pub(crate) use self::steps::{Lesson, Part, Stage, Step};
use super::words::xml_text;
use crate::language::Language;
use crate::runtime::Result;

/// A page that can load nothing.
fn web_page(
    language: Language,
    title: &str,
    style: &str,
    body: &str,
    out: &mut dyn Write,
) -> Result<()> {
    let (tag, title) = (language.tag(), xml_text(title));
    let policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
    Ok(write!(
        out,
        "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n{body}\n</html>\n"
    )?)
}
