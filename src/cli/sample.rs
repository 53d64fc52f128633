use std::hash::{BuildHasher, RandomState};

use num_bigint::BigUint;

use super::room_args::without_rooms;
use super::{Exit, OutputArgs, PuzzleArgs, WorkArgs};
use crate::formats::Series;
use crate::jobs::{SampleOptions, sample, why_none};
use crate::runtime::Result;
use crate::runtime::words::{grouped, plural};

const EXAMPLES: &str = "\
Examples:
  polytile sample 12x12
  polytile sample aztec:200 --pieces domino --colour-by orientation -o arctic.png
  polytile sample 6x10 --pieces pentominoes -n 1000 --format json";

pub(super) const ABOUT: &str = "Draw tilings at random, each exactly as likely as any other";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES, mut_args(without_rooms))]
pub(super) struct SampleArgs {
    /// How many to draw; each is drawn afresh, so some may be alike
    #[arg(short, long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    number: u32,

    /// The same seed gives the same tilings [default: a new one, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

impl SampleArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let output = self.output.validate()?;
        let work = self.work.begin();
        let puzzle = self.puzzle.builder()?.build_within(&work.control)?;
        output.check_tilings(&puzzle, None, self.number.into())?;
        work.console.echo(&puzzle);
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let samples = sample(&puzzle, &SampleOptions::new().seed(seed), &work.control)?;
        let all = samples.known_total().map_or("all the tilings".to_owned(), tilings);
        if samples.is_empty() {
            let refutation = why_none(&puzzle, samples.refutation, &work.control)?;
            work.console.say(format_args!("impossible: {}", refutation.reason));
            return Ok(Exit::NO);
        }
        work.console.clear_progress();
        output.destination.write(|out| {
            let mut series = Series::new(output.format, &output.style, out);
            samples.take(self.number as usize).try_for_each(|answer| series.push(&answer?))?;
            series.finish()
        })?;
        let drawn = plural(self.number, "draw");
        work.console.say(format_args!("{drawn} from {all}, with --seed {seed}"));
        Ok(Exit::DONE)
    }
}

/// Short enough to type again.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

/// A number too long for a line is given by its size.
fn tilings(total: &BigUint) -> String {
    match total.bits() {
        ..200 => plural(total, "tiling"),
        bits => format!("about 10^{} tilings", grouped((bits as f64 * 2f64.log10()) as u64)),
    }
}
