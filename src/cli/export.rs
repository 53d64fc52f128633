use std::io::Write;
use std::path::PathBuf;

use clap::ValueEnum;

use super::room_args::without_rooms;
use super::{Destination, Exit, PuzzleArgs, WorkArgs};
use crate::formats::export;
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Error, Result};

const EXAMPLES: &str = "\
Examples:
  polytile export 6x10 --pieces pentominoes --format dlx
  polytile export room.txt -o room.cnf && cadical room.cnf
  polytile export soma -o soma.xmpuzzle";

pub(super) const ABOUT: &str = "Write the puzzle for another solver";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES, mut_args(without_rooms))]
pub(super) struct ExportArgs {
    /// The other solver's format [default: by the ending of --output]
    #[arg(short, long, ignore_case = true)]
    format: Option<ExportFormat>,

    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    work: WorkArgs,
}

#[derive(ValueEnum, Clone, Copy, Debug)]
enum ExportFormat {
    /// Knuth's text for exact covers
    Dlx,
    /// DIMACS, for SAT solvers
    Cnf,
    /// A BurrTools file
    Xmpuzzle,
}

impl ExportArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let by_ending =
            || ExportFormat::from_str(self.output.as_ref()?.extension()?.to_str()?, true).ok();
        let format = self.format.or_else(by_ending);
        let write = match format {
            Some(ExportFormat::Dlx) => export::write_dlx,
            Some(ExportFormat::Cnf) => export::write_cnf,
            Some(ExportFormat::Xmpuzzle) => write_xmpuzzle,
            None => return Err(Error::input("choose --format dlx, cnf or xmpuzzle")),
        };
        let destination = Destination::new(self.output.as_deref())?;
        if matches!(format, Some(ExportFormat::Xmpuzzle)) && destination.is_terminal() {
            return Err(Error::input("a BurrTools file is not text; give -o FILE.xmpuzzle"));
        }
        let work = self.work.begin();
        let puzzle = self.puzzle.builder()?.build_within(&work.control)?;
        work.console.echo(&puzzle);
        destination.write(|out| write(&puzzle, &work.control, out))?;
        Ok(Exit::DONE)
    }
}

fn write_xmpuzzle(puzzle: &Puzzle, _: &Control, out: &mut dyn Write) -> Result<()> {
    Ok(out.write_all(&puzzle.to_xmpuzzle()?)?)
}
