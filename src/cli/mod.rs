//! The `polytile` program: a file for each command, and the flags and streams that they share.

mod challenges;
mod check;
mod console;
mod contest;
mod count;
mod cut;
mod destination;
mod draw;
mod exit;
mod export;
mod hints;
mod interrupt;
mod list;
mod manual;
mod output_args;
mod pieces;
mod puzzle_args;
mod room_args;
mod rule_args;
mod sample;
mod serve;
mod solve;
mod source;
mod steps;
mod sweep;
mod watchdog;
mod window;
mod work_args;

use std::ffi::OsString;

use clap::Parser;

use crate::runtime::{ErrorKind, Result};
use console::Console;
use destination::Destination;
use exit::Exit;
use output_args::{Output, OutputArgs};
use puzzle_args::PuzzleArgs;
use work_args::{Work, WorkArgs};

const NOTES: &str = "\
Examples:
  polytile solve 8x8 --hole 3,3
  polytile solve hexagon:12 --hole 0,0 -o hex.svg
  polytile solve board.txt -o board.png
  polytile solve room:3600x4250 --pieces 300x600,600x600 -o plan.pdf
  polytile count 6x10 --pieces pentominoes
  polytile solve 8x8 --hole 1,1 --hole 8,8 --pieces domino
  echo 3 3 3 | polytile contest solve carpet

Exit codes:
  0  done: tiled, counted, or the answer is right
  1  no: there is no tiling, or the answer is wrong
  2  bad usage, bad input, input past a limit, or an I/O error
  3  undecided: time or memory ran out";

/// Tile, count, check and draw any board, or see why no tiling exists
#[derive(Parser, Debug)]
#[command(name = "polytile", bin_name = "polytile", version, after_help = NOTES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Only the command that is run has its flags built, which saves a fifth of a short run.
#[derive(clap::Subcommand, Debug)]
#[command(defer = true)]
enum Command {
    #[command(about = solve::ABOUT)]
    Solve(solve::SolveArgs),
    #[command(about = count::ABOUT)]
    Count(count::CountArgs),
    #[command(about = list::ABOUT)]
    List(list::ListArgs),
    #[command(about = sample::ABOUT)]
    Sample(sample::SampleArgs),
    #[command(about = sweep::ABOUT)]
    Sweep(sweep::SweepArgs),
    #[command(about = check::ABOUT)]
    Check(check::CheckArgs),
    #[command(about = draw::ABOUT)]
    Draw(draw::DrawArgs),
    #[command(about = pieces::ABOUT)]
    Pieces(pieces::PiecesArgs),
    #[command(about = challenges::ABOUT)]
    Challenges(challenges::ChallengesArgs),
    #[command(about = cut::ABOUT)]
    Cut(cut::CutArgs),
    #[command(about = export::ABOUT)]
    Export(export::ExportArgs),
    #[command(about = contest::ABOUT)]
    Contest(contest::ContestArgs),
    #[command(about = serve::ABOUT)]
    Serve(serve::ServeArgs),
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Example:\n  polytile completions bash >> ~/.bash_completion")]
    Completions {
        /// The shell to write for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  polytile manual | man -l -")]
    Manual,
}

impl Command {
    fn run(self) -> Result<Exit> {
        match self {
            Command::Solve(args) => args.run(),
            Command::Count(args) => args.run(),
            Command::List(args) => args.run(),
            Command::Sample(args) => args.run(),
            Command::Sweep(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Draw(args) => args.run(),
            Command::Pieces(args) => args.run(),
            Command::Challenges(args) => args.run(),
            Command::Cut(args) => args.run(),
            Command::Export(args) => args.run(),
            Command::Contest(args) => args.run(),
            Command::Serve(args) => args.run(),
            Command::Completions { shell } => manual::completions(shell),
            Command::Manual => manual::manual(),
        }
    }
}

/// Runs the program and returns its exit code. The first argument is the program's name.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let args: Vec<OsString> = args.into_iter().collect();
    let command = match Cli::try_parse_from(&args) {
        Ok(cli) => cli.command,
        Err(message) => {
            if let Some(exit) = contest::report_usage_error(&args, &message) {
                return exit.0;
            }
            _ = message.print();
            return if message.use_stderr() { Exit::REFUSED.0 } else { Exit::DONE.0 };
        }
    };
    let exit = command.run().unwrap_or_else(|error| {
        let word = match error.kind() {
            ErrorKind::Undecided => "undecided",
            ErrorKind::Cancelled => "stopped",
            _ => "error",
        };
        console::announce(console::RED, word, &error);
        Exit::from(&error)
    });
    exit.0
}
