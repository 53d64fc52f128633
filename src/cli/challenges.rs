use super::room_args::without_rooms;
use super::sample::fresh_seed;
use super::{Exit, OutputArgs, PuzzleArgs, WorkArgs};
use crate::draw::Format;
use crate::jobs::{ChallengeOptions, challenges};
use crate::runtime::Result;
use crate::runtime::words::plural;

const EXAMPLES: &str = "\
Examples:
  polytile challenges 6x10 --pieces pentominoes -n 60 -o booklet.pdf
  polytile challenges pyramid:5 --pieces kanoodle --title \"The pyramid\" -o booklet.pdf
  polytile challenges soma -n 100 --seed 1 --format json";

pub(super) const ABOUT: &str =
    "Make graded ways to start a puzzle, each with exactly one way to finish";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES, mut_args(without_rooms))]
pub(super) struct ChallengesArgs {
    /// How many to make
    #[arg(short, long, value_name = "N", default_value_t = 12)]
    number: usize,

    /// The same seed gives the same challenges [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The booklet's title [default: Challenges]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

impl ChallengesArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let output = self.output.validate()?;
        let work = self.work.begin();
        let puzzle = self.puzzle.builder()?.build_within(&work.control)?;
        work.console.echo(&puzzle);
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let options = ChallengeOptions::new().number(self.number).seed(seed);
        let options = self.title.iter().fold(options, |options, title| options.title(title));
        if self.title.is_some() && matches!(output.format, Format::Text | Format::Json) {
            work.console.warn(format_args!("--title has no effect on {}", output.format));
        }
        let booklet = challenges(&puzzle, &options, &work.control)?;
        work.console.clear_progress();
        booklet.shortfall().into_iter().for_each(|why| work.console.warn(why));
        if booklet.challenges().is_empty() {
            return Ok(Exit::NO);
        }
        output.destination.write(|out| booklet.write(output.format, &output.style, out))?;
        let made = plural(booklet.challenges().len(), "challenge");
        work.console.say(format_args!("{made}, with --seed {seed}"));
        Ok(Exit::DONE)
    }
}
