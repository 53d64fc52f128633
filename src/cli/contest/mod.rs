//! `polytile contest`: the three classic problems, for students, teachers and problem setters.

mod build;
mod check;
mod family;
mod judged;
mod package;
mod picture;
mod problem_args;
mod report;
mod runner;
mod solve;
mod test;
mod verdict;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub(super) use self::judged::report_usage_error;
use super::Exit;
use crate::contest::{Case, Problem};
use crate::runtime::{Error, Result};

const NOTES: &str = "\
Examples:
  echo 3 3 3 | polytile contest solve carpet
  polytile contest check carpet test.in my.out
  polytile contest test chessboard --first row --count-line no --ignore-prompts -- cover.cpp
  polytile contest package hexagon --judge zerojudge -o hexagon";

pub(super) const ABOUT: &str =
    "Solve, check, test and package the carpet, chessboard and hexagon problems";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = NOTES)]
pub(super) struct ContestArgs {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand, Debug)]
enum Command {
    Solve(solve::SolveArgs),
    Check(check::CheckArgs),
    Test(test::TestArgs),
    Package(package::PackageArgs),
}

impl ContestArgs {
    pub(super) fn run(self) -> Result<Exit> {
        match self.command {
            Command::Solve(args) => args.run(),
            Command::Check(args) => args.run(),
            Command::Test(args) => args.run(),
            Command::Package(args) => args.run(),
        }
    }
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens a file, or standard input for `-`, for `read`. Any error names the file.
fn reading<T>(path: &Path, read: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
    if is_stdin(path) {
        return read(&mut io::stdin().lock());
    }
    let opened = File::open(path).map_err(Error::from);
    opened.and_then(|mut file| read(&mut file)).map_err(|error| error.within(path.display()))
}

fn read_case(problem: Problem, path: &Path) -> Result<Case> {
    reading(path, |source| Case::read(problem, source))
}
