use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::problem_args::ProblemArgs;
use super::{is_stdin, read_case};
use crate::cli::{Console, Destination, Exit};
use crate::contest::{Case, Problem};
use crate::runtime::Result;

/// Print the answer to one input, as the problem's judge wants it
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  echo 3 3 3 | polytile contest solve carpet
  echo 8 3 4 | polytile contest solve chessboard --size side --first row --count-line no")]
pub(super) struct SolveArgs {
    #[command(flatten)]
    problem: ProblemArgs,

    /// The file with the input
    #[arg(default_value = "-")]
    input: PathBuf,

    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Accepted as in other commands; one thread outruns any disk or pipe
    #[arg(long, value_name = "N", hide = true)]
    threads: Option<u32>,

    /// Do not prompt for the input on a terminal
    #[arg(short, long)]
    quiet: bool,
}

impl SolveArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let problem = self.problem.validate()?;
        let destination = Destination::new(self.output.as_deref())?;
        let case = match is_stdin(&self.input) && io::stdin().is_terminal() {
            true => self.typed_case(problem)?,
            false => read_case(problem, &self.input)?,
        };
        destination.write(|out| case.write_answer(out))?;
        Ok(Exit::DONE)
    }

    /// Someone who types the input should not have to end it with Ctrl-D.
    fn typed_case(&self, problem: Problem) -> Result<Case> {
        let (fields, mut typed) = (Case::fields(&problem), String::new());
        Console::new(self.quiet).say(format_args!("type the input: {}", fields.join(" ")));
        while typed.split_whitespace().count() < fields.len()
            && io::stdin().read_line(&mut typed)? > 0
        {}
        Case::parse(problem, &typed)
    }
}
