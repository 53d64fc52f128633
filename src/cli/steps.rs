//! `solve --steps` and `--worksheet`: the construction as a lesson.

use super::{Console, Destination, Exit, Output};
use crate::contest::lesson;
use crate::draw::Format;
use crate::language::Language;
use crate::puzzle::Puzzle;
use crate::runtime::{Error, Result};

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Teaching")]
#[command(group = clap::ArgGroup::new("lesson")
    .conflicts_with_all(["seed", "layouts", "mix", "max_cover", "window", "method"]))]
pub(super) struct LessonArgs {
    /// Write the construction of a 2^k square or a hexagon: as an animated lesson in HTML, or as
    /// numbered frames in SVG, PNG or PDF
    #[arg(long, group = "lesson")]
    steps: bool,

    /// Write that board as a worksheet with its key, in HTML
    #[arg(long, group = "lesson")]
    worksheet: bool,

    /// What each frame adds [default: piece]
    #[arg(long, value_name = "WHAT", requires = "lesson")]
    by: Option<Pace>,

    /// The lesson's language: en, zh or zh-Hant [default: en]
    #[arg(long, alias = "lang", requires = "lesson")]
    language: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Pace {
    Piece,
    #[value(alias = "band")]
    Level,
}

impl LessonArgs {
    pub(super) fn is_asked(&self) -> bool {
        self.steps || self.worksheet
    }

    pub(super) fn write(
        &self,
        puzzle: &Puzzle,
        output: &Output,
        console: &Console,
    ) -> Result<Exit> {
        let (Output { format, destination, .. }, language) =
            (output, self.language.unwrap_or_default());
        output.refuse_tiling_flags("a lesson")?;
        let is_piped = matches!(destination, Destination::Stdout) && !destination.is_terminal();
        let is_page = *format == Format::Html || (is_piped && *format == Format::Text);
        match destination {
            _ if is_page && self.by.is_some() => {
                return Err(Error::input("--by is for frames; add --steps -o step.png"));
            }
            _ if is_page => {
                if output.style.cell_size.is_some() {
                    console.warn("--cell-size has no effect on a lesson's web page");
                }
                let lesson = lesson(puzzle)?;
                destination.write(|out| match self.worksheet {
                    true => lesson.write_worksheet(language, out),
                    false => lesson.write_page(language, out),
                })?;
            }
            _ if self.worksheet => {
                return Err(Error::input("the worksheet is a web page; add -o sheet.html"));
            }
            Destination::File(path)
                if matches!(format, Format::Svg | Format::Png | Format::Pdf) =>
            {
                let (lesson, by_stage) = (lesson(puzzle)?, self.by == Some(Pace::Level));
                let stem = path.file_stem().unwrap_or_default().display();
                let named = |ending: &str| path.with_file_name(format!("{stem}-{ending}"));
                lesson.write_frames(
                    by_stage,
                    (*format, &output.style),
                    language,
                    |ending, fill| Destination::new(Some(&named(ending)))?.write(|out| fill(out)),
                )?;
                let (count, captions) = (lesson.frame_count(by_stage), named("captions.txt"));
                console
                    .say(format_args!("wrote {count} numbered frames, and {}", captions.display()));
            }
            _ => {
                return Err(Error::input(
                    "add -o lesson.html for a web page, or -o step.png for frames",
                ));
            }
        }
        Ok(Exit::DONE)
    }
}
