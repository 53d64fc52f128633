//! The flags of every command that writes answers or pictures.

use std::io;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Console, Destination};
use crate::answer::Answer;
use crate::draw::{CellSize, ColourBy, Format, Style, View};
use crate::formats::Series;
use crate::geometry::Bounds;
use crate::jobs::Method;
use crate::puzzle::Puzzle;
use crate::runtime::words::joined;
use crate::runtime::{Error, Result};

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Output")]
pub(crate) struct OutputArgs {
    /// How to write the result [default: by the ending of --output, or text]
    #[arg(short, long, ignore_case = true, value_parser = named(Format::ALL, Format::name))]
    format: Option<Format>,

    /// Write to this file, in the format that its ending names
    #[arg(short, long, value_name = "FILE", help_heading = None, display_order = 0)]
    output: Option<PathBuf>,

    /// The real size of a cell in SVG, PDF, DXF and CSV, such as 25mm or 1in
    #[arg(long, value_name = "LENGTH")]
    cell_size: Option<CellSize>,

    /// How to show cubes and balls [default: shaded, beside the layers]
    #[arg(long, ignore_case = true, value_parser = named(View::ALL, View::name))]
    view: Option<View>,

    /// Make CSV survive a spreadsheet, with a byte-order mark
    #[arg(long)]
    spreadsheet: bool,

    /// In JSON, give each tile's centre, turn, flip and anchor cell, to place a sprite by
    #[arg(long)]
    poses: bool,

    /// What a tile's colour tells [default: its piece, in tones that tell tiles apart]
    #[arg(long, alias = "color-by", value_name = "WHAT", ignore_case = true, value_parser = named(ColourBy::ALL, ColourBy::name))]
    colour_by: Option<ColourBy>,

    /// When to colour text
    #[arg(long, alias = "color", value_name = "WHEN", default_value = "auto")]
    colour: clap::ColorChoice,
}

/// Where and how results are written.
pub(crate) struct Output {
    pub(crate) format: Format,
    pub(crate) style: Style,
    pub(crate) destination: Destination,
}

impl OutputArgs {
    /// For a command that has just these flags.
    pub(super) fn plain(format: Option<Format>, output: Option<PathBuf>) -> OutputArgs {
        let (cell_size, view, spreadsheet, poses, colour_by, colour) = Default::default();
        OutputArgs { format, output, cell_size, view, spreadsheet, poses, colour_by, colour }
    }

    pub(crate) fn validate(&self) -> Result<Output> {
        let destination = Destination::new(self.output.as_deref())?;
        let format = match (self.format, &destination) {
            (Some(format), _) => format,
            (None, Destination::File(path)) => format_of(path)?,
            (None, Destination::Stdout) => Format::Text,
        };
        if destination.is_terminal() {
            format.check_for_terminal()?;
        }
        let mut style = style_for(&destination);
        if self.colour != clap::ColorChoice::Auto {
            style = style.colour(self.colour == clap::ColorChoice::Always);
        }
        style = style.spreadsheet(check_spreadsheet(self.spreadsheet, format == Format::Csv)?);
        if let Some(size) = self.cell_size {
            if matches!(format, Format::Text | Format::Json | Format::Grid | Format::Png) {
                Console::new(false).warn(format_args!("--cell-size has no effect on {format}"));
            }
            style = style.cell_size(size);
        }
        if let Some(view) = self.view {
            if matches!(format, Format::Json | Format::Grid | Format::Csv) {
                return Err(Error::input(format!("--view is for pictures, not for {format}")));
            }
            style = style.view(view);
        }
        if self.poses && format != Format::Json {
            return Err(Error::input(format!("--poses is for json, not for {format}")));
        }
        if let Some(by) = self.colour_by {
            if matches!(format, Format::Json | Format::Grid | Format::Csv | Format::Dxf) {
                return Err(Error::input(format!("--colour-by is for pictures, not for {format}")));
            } else if format == Format::Text && !style.colour {
                Console::new(false)
                    .warn("--colour-by has no effect on plain text; add --colour always");
            }
            style = style.colour_by(by);
        }
        Ok(Output { format, style: style.poses(self.poses), destination })
    }
}

impl Output {
    pub(crate) fn is_stdout(&self) -> bool {
        matches!(self.destination, Destination::Stdout)
    }

    /// Refuses, before any are sought, to write this many tilings if that could not be done.
    pub(super) fn check_tilings(
        &self,
        puzzle: &Puzzle,
        window: Option<Bounds>,
        number: u64,
    ) -> Result<()> {
        let frame = puzzle.board().frame();
        let cells = window.map_or(frame, |window| window.intersection(&frame)).volume();
        let is_listed = matches!(self.format, Format::Json | Format::Csv);
        self.format.check_grid(puzzle.grid())?;
        self.format.check_cells(if is_listed {
            cells.min(puzzle.board().area())
        } else {
            cells
        })?;
        Series::check_length(self.format, number, cells)
    }

    /// Refuses the flags that only a tiling has a use for, where `what` is written instead.
    pub(super) fn refuse_tiling_flags(&self, what: &str) -> Result<()> {
        let flags =
            [("--poses", self.style.poses), ("--colour-by", self.style.colour_by.is_some())];
        match flags.into_iter().find(|&(_, is_given)| is_given) {
            Some((flag, _)) => Err(Error::input(format!("{flag} is for tilings, not for {what}"))),
            None => Ok(()),
        }
    }

    pub(crate) fn write(&self, answer: &Answer) -> Result<()> {
        self.destination.write(|out| answer.write(self.format, &self.style, out))
    }
}

pub(super) fn check_spreadsheet(is_asked: bool, is_csv: bool) -> Result<bool> {
    if is_asked && !is_csv {
        return Err(Error::input("--spreadsheet is for CSV; add --format csv"));
    }
    Ok(is_asked)
}

fn format_of(path: &Path) -> Result<Format> {
    match Format::from_path(path) {
        None if path.extension().is_some() => Err(Error::input(format!(
            "the ending of {} names no format; add --format with {}",
            path.display(),
            joined(Format::ALL, "or")
        ))),
        format => Ok(format.unwrap_or_default()),
    }
}

/// Colour and the size of the screen, if the destination is a terminal.
pub(crate) fn style_for(destination: &Destination) -> Style {
    let mut style = Style::new();
    if matches!(destination, Destination::Stdout) {
        style = style
            .colour(anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never);
    }
    match terminal_size::terminal_size_of(io::stdout()).filter(|_| destination.is_terminal()) {
        Some((columns, lines)) => style.room(columns.0.into(), lines.0.into()),
        None => style,
    }
}

/// Parses `--method`.
pub(crate) fn method_parser() -> impl TypedValueParser<Value = Method> {
    named(Method::ALL, Method::name)
}

/// Parses one of `values` by its name, in a way that lets help and completions list them.
pub(crate) fn named<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(name)).try_map(move |typed| {
        let found = values.into_iter().find(|&value| name(value).eq_ignore_ascii_case(&typed));
        found.ok_or("unknown name")
    })
}
