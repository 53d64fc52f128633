use std::time::{Duration, Instant};

use super::count::ScopeArgs;
use super::room_args::without_rooms;
use super::{Console, Exit, OutputArgs, PuzzleArgs, WorkArgs};
use crate::answer::Answer;
use crate::formats::Series;
use crate::jobs::{ListOptions, Shard, list};
use crate::runtime::words::plural;
use crate::runtime::{Error, Result};

/// When tilings come slowly, the reader is not kept waiting for a full buffer.
const LONGEST_DELAY: Duration = Duration::from_millis(100);

const EXAMPLES: &str = "\
Examples:
  polytile list 4x6
  polytile list 3x20 --pieces pentominoes --up-to symmetry -o sheet.svg
  polytile list 6x10 --pieces pentominoes --format json > all.jsonl
  polytile list challenge.toml --limit 2";

pub(super) const ABOUT: &str = "List every tiling, as it is found";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES, mut_args(without_rooms))]
pub(super) struct ListArgs {
    /// Stop after this many tilings
    #[arg(short = 'n', long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,

    #[command(flatten)]
    scope: ScopeArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

impl ListArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let output = self.output.validate()?;
        let work = self.work.begin();
        let (puzzle, source) = self.puzzle.read(&work.control)?;
        output.check_tilings(&puzzle, None, 1)?;
        work.console.echo(&puzzle);
        super::watchdog::keeps_results();
        let ScopeArgs { up_to, shard, method } = self.scope;
        let mut tilings = list(&puzzle, &ListOptions { up_to, method, shard }, &work.control)?;
        let Some(first) = tilings.next().transpose()? else {
            work.console.say(format_args!("no tilings{}", self.scope.describe()));
            self.scope.explain_none(&self.puzzle, &source, &puzzle, tilings.refutation, &work)?;
            return Ok(if shard == Shard::WHOLE { Exit::NO } else { Exit::DONE });
        };
        let mut ending = None;
        output.destination.write(|out| {
            let mut series = Series::new(output.format, &output.style, out);
            let tilings = [Ok(first)].into_iter().chain(tilings);
            let watcher = output.destination.is_terminal().then_some(&work.console);
            let streamed = stream(tilings, self.limit, &mut series, watcher)?;
            series.finish()?;
            ending = Some(streamed);
            Ok(())
        })?;
        // With no ending, the reader has gone.
        if let Some((listed, stop)) = ending {
            let tally = format!("{}{}", plural(listed, "tiling"), self.scope.describe());
            if let Some(error) = stop {
                return Err(error.within(format_args!("after {tally}")));
            }
            let more =
                if Some(listed) == self.limit { "; there may be more" } else { ", and no more" };
            work.console.say(format_args!("{tally}{more}"));
        }
        Ok(Exit::DONE)
    }
}

/// Writes up to `limit` tilings, and tells how many. What stopped the search is returned and not
/// raised, so that the tilings found before it are kept.
fn stream(
    tilings: impl Iterator<Item = Result<Answer>>,
    limit: Option<u64>,
    series: &mut Series<'_>,
    terminal: Option<&Console>,
) -> Result<(u64, Option<Error>)> {
    let (mut listed, mut flushed) = (0, Instant::now());
    for found in tilings {
        match found {
            Ok(answer) => series.push(&answer)?,
            Err(stop) => return Ok((listed, Some(stop))),
        }
        listed += 1;
        if terminal.is_some() || flushed.elapsed() > LONGEST_DELAY {
            terminal.inspect(|console| console.clear_progress());
            series.flush()?;
            flushed = Instant::now();
        }
        if Some(listed) == limit {
            break;
        }
    }
    Ok((listed, None))
}
