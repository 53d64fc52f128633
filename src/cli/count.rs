use std::path::PathBuf;

use num_bigint::BigUint;

use super::output_args::{method_parser, named};
use super::room_args::without_rooms;
use super::{Destination, Exit, PuzzleArgs, Work, WorkArgs, hints};
use crate::answer::Refutation;
use crate::formats::PuzzleBuilder;
use crate::jobs::{CountOptions, Method, Shard, confirm, count_with_proof, recurrence};
use crate::model::UpTo;
use crate::planner::Counted;
use crate::puzzle::Puzzle;
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  polytile count 12x12
  polytile count 6x10 --pieces pentominoes --up-to symmetry
  polytile count 4x3N --recurrence
  polytile count calendar --hole Oct --hole 6
  polytile count 5x18 --pieces one-sided-pentominoes --shard 3/64 --checkpoint 3.saved";

pub(super) const ABOUT: &str = "Count the tilings exactly";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES, mut_args(without_rooms))]
pub(super) struct CountArgs {
    #[command(flatten)]
    scope: ScopeArgs,

    /// Save finished work in this file, and carry on from it after a kill
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Keep a table that outgrows the memory limit in this folder
    #[arg(long, value_name = "DIR")]
    spill: Option<PathBuf>,

    /// For a strip such as 4x3N, prove the generating function and the recurrence of its counts
    #[arg(long, conflicts_with_all = ["up_to", "shard", "method", "checkpoint", "verify", "spill"])]
    recurrence: bool,

    /// Count again in some other way, and say how
    #[arg(long)]
    verify: bool,

    /// Write a bare number, or JSON that holds it as a string; a recurrence also for SymPy or LaTeX
    #[arg(short, long, ignore_case = true, default_value = "text")]
    format: CountFormat,

    /// Write the number to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    work: WorkArgs,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum CountFormat {
    Text,
    Json,
    Sympy,
    Latex,
}

/// The flags that `count` and `list` share.
#[derive(clap::Args, Clone, Copy, Debug)]
pub(super) struct ScopeArgs {
    /// Take as one the tilings that differ only by a rotation, or by any symmetry
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = named(UpTo::ALL, UpTo::name))]
    pub(super) up_to: Option<UpTo>,

    /// Do only part I of N; the parts add up to the whole
    #[arg(long, value_name = "I/N", default_value_t, hide_default_value = true)]
    pub(super) shard: Shard,

    /// Use this method alone: bitboard or search, or to count, frontier or determinant [default: the best one]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = method_parser(), hide_possible_values = true)]
    pub(super) method: Option<Method>,
}

impl ScopeArgs {
    /// What follows the word "tilings" to say which are meant.
    pub(super) fn describe(self) -> String {
        let up_to = self.up_to.map(|up_to| format!(" up to {}", up_to.name()));
        let shard = (self.shard != Shard::WHOLE).then(|| format!(" in shard {}", self.shard));
        up_to.into_iter().chain(shard).collect()
    }

    /// Says why there is no tiling. An empty shard says nothing about the puzzle.
    pub(super) fn explain_none(
        self,
        args: &PuzzleArgs,
        source: &PuzzleBuilder,
        puzzle: &Puzzle,
        known: Option<Refutation>,
        work: &Work,
    ) -> Result<()> {
        if self.shard == Shard::WHOLE && !work.console.is_quiet() {
            hints::explain(puzzle, known, work)?;
            hints::suggest(args, source, puzzle, work);
        }
        Ok(())
    }
}

impl CountArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let destination = Destination::new(self.output.as_deref())?;
        let mut work = self.work.begin();
        work.control =
            self.spill.iter().fold(work.control.clone(), |control, to| control.spill(to));
        if self.recurrence {
            return self.run_recurrence(&destination, &work);
        } else if matches!(self.format, CountFormat::Sympy | CountFormat::Latex) {
            return Err(Error::input("sympy and latex are formats of a --recurrence"));
        }
        let (puzzle, source) = self.puzzle.read(&work.control)?;
        work.console.echo(&puzzle);
        if self.checkpoint.is_some() || self.verify {
            super::watchdog::keeps_results();
        }
        let ScopeArgs { up_to, shard, method } = self.scope;
        work.console.say(match up_to {
            Some(_) => format!("counting tilings{}", self.scope.describe()),
            None => format!(
                "counting all tilings{}, turned and mirrored ones apart",
                self.scope.describe()
            ),
        });
        let options = CountOptions { up_to, method, shard, checkpoint: self.checkpoint };
        let counted = count_with_proof(&puzzle, &options, &work.control)?;
        let how = self.verify.then(|| confirm(&puzzle, &options, &counted, &work.control));
        let (how, Counted { total, refutation }) = (how.transpose()?, counted);
        work.console.clear_progress();
        destination.write(|out| match self.format {
            CountFormat::Json => {
                let how = how.as_ref().map(|how| format!(r#","verified":"{how}""#));
                Ok(writeln!(
                    out,
                    r#"{{"version":1,"count":"{total}"{}}}"#,
                    how.unwrap_or_default()
                )?)
            }
            _ => Ok(writeln!(out, "{total}")?),
        })?;
        how.iter().for_each(|how| work.console.say(format_args!("verified: {how}")));
        if total == BigUint::ZERO {
            self.scope.explain_none(&self.puzzle, &source, &puzzle, refutation, &work)?;
        }
        Ok(Exit::DONE)
    }

    fn run_recurrence(&self, destination: &Destination, work: &Work) -> Result<Exit> {
        let strip = self.puzzle.builder()?.strip()?;
        let (first, last) = (strip.first, strip.first + strip.puzzles.len() - 1);
        work.console.say(format_args!("N = {}: {}", first + 2, strip.puzzles[2].reading()));
        strip.puzzles[last - first]
            .warnings()
            .iter()
            .for_each(|warning| work.console.warn(warning));
        if first > 0 {
            work.console
                .say(format_args!("below N = {first} there is no such puzzle, so the terms are 0"));
        }
        let found = recurrence(&strip, &work.control)?;
        work.console.clear_progress();
        let text = match self.format {
            CountFormat::Text => found.to_string(),
            CountFormat::Json => found.to_json(),
            CountFormat::Sympy => found.to_sympy(),
            CountFormat::Latex => found.to_latex(),
        };
        destination.write(|out| Ok(writeln!(out, "{text}")?))?;
        work.console.say(format_args!(
            "order {}, proved from a bound of {}; the terms start at N = 0, and agree with separate \
             counts to N = {last}",
            grouped(found.denominator().len() - 1),
            grouped(found.order_bound())
        ));
        Ok(Exit::DONE)
    }
}
