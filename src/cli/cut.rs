use std::path::PathBuf;

use super::output_args::named;
use super::room_args::without_rooms;
use super::{Exit, OutputArgs, PuzzleArgs, WorkArgs};
use crate::draw::{CellSize, CutOptions, Format};
use crate::runtime::Result;

const EXAMPLES: &str = "\
Examples:
  polytile cut 6x10 --pieces pentominoes --cell-size 18mm --kerf 0.15mm -o parts.dxf
  polytile cut calendar --clearance 0.4mm -o calendar.svg";

const KERF: &str = "The width that the tool takes away [default: 0]";
const FORMATS: [Format; 4] = [Format::Dxf, Format::Svg, Format::Pdf, Format::Png];

pub(super) const ABOUT: &str = "Write the pieces and a tray, for a laser cutter or a router";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES, mut_arg("kerf", |arg| arg.help(KERF).help_heading(None)), mut_args(without_rooms))]
pub(super) struct CutArgs {
    /// Write to this file, in the format that its ending names
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How to write the parts [default: by the ending of --output]
    #[arg(short, long, ignore_case = true, value_parser = named(FORMATS, Format::name))]
    format: Option<Format>,

    /// The real size of a cell [default: 20mm]
    #[arg(long, value_name = "LENGTH")]
    cell_size: Option<CellSize>,

    /// The gap between finished pieces, and between them and the tray [default: 0.2mm]
    #[arg(long, value_name = "LENGTH", value_parser = CellSize::gap)]
    clearance: Option<f64>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    work: WorkArgs,
}

impl CutArgs {
    pub(super) fn run(mut self) -> Result<Exit> {
        let output = OutputArgs::plain(self.format, self.output).validate()?;
        let kerf = self.puzzle.room.take_kerf().map(|width| CellSize::gap(&width)).transpose();
        let kerf = kerf.map_err(|error| error.within("--kerf"))?;
        let work = self.work.begin();
        let puzzle = self.puzzle.builder()?.build_within(&work.control)?;
        work.console.echo(&puzzle);
        let mut options = self.cell_size.into_iter().fold(CutOptions::new(), CutOptions::cell_size);
        options = kerf.into_iter().fold(options, CutOptions::kerf);
        options = self.clearance.into_iter().fold(options, CutOptions::clearance);
        output.destination.write(|out| puzzle.cut(output.format, &options, out))?;
        Ok(Exit::DONE)
    }
}
