use super::{Exit, OutputArgs, PuzzleArgs, WorkArgs};
use crate::draw::{CellSize, CutOptions};
use crate::runtime::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  polytile cut 6x10 --pieces pentominoes --cell-size 18mm --kerf 0.15mm -o parts.dxf
  polytile cut calendar --clearance 0.4mm -o calendar.svg";

pub(super) const ABOUT: &str = "Write the pieces and a tray, for a laser cutter or a router";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES)]
pub(super) struct CutArgs {
    /// The width that the tool takes away [default: 0]
    #[arg(long, value_name = "LENGTH", value_parser = millimetres)]
    kerf: Option<f64>,

    /// The gap between finished pieces, and between them and the tray [default: 0.2mm]
    #[arg(long, value_name = "LENGTH", value_parser = millimetres)]
    clearance: Option<f64>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

fn millimetres(text: &str) -> Result<f64> {
    let number = text.trim_end_matches(|mark: char| mark.is_alphabetic() || mark == '"');
    match number.trim().parse() {
        Ok(0.0) => Ok(0.0),
        _ => text.parse().map(CellSize::millimetres),
    }
}

impl CutArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let output = self.output.validate()?;
        if output.style.view.is_some() {
            return Err(Error::input("--view is for cubes and balls, and a cut file is flat"));
        }
        let work = self.work.begin();
        let puzzle = self.puzzle.builder()?.build_within(&work.control)?;
        work.console.echo(&puzzle);
        let mut options = CutOptions::new();
        options = output.style.cell_size.map_or(options, |size| options.cell_size(size));
        options = self.kerf.map_or(options, |width| options.kerf(width));
        options = self.clearance.map_or(options, |width| options.clearance(width));
        output.destination.write(|out| puzzle.cut(output.format, &options, out))?;
        Ok(Exit::DONE)
    }
}
