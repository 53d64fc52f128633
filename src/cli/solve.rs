use super::output_args::Output;
use super::output_args::method_parser;
use super::work_args::Work;
use super::{Exit, OutputArgs, PuzzleArgs, WorkArgs, hints, window};
use crate::answer::{Answer, Status};
use crate::draw::Format;
use crate::formats::Series;
use crate::jobs::{Layouts, Method, SolveOptions, solve, stiffness};
use crate::runtime::Result;
use crate::runtime::words::plural;

const GLANCE: std::time::Duration = std::time::Duration::from_millis(500);

const EXAMPLES: &str = "\
Examples:
  polytile solve 8x8 --hole 3,3
  polytile solve 8x8 --hole 3,3 --steps -o lesson.html
  polytile solve 6x10 --pieces pentominoes
  polytile solve calendar --hole Oct --hole 6
  polytile solve board.txt --seed 1 -o board.svg
  polytile solve room:3600x4250 --pieces 300x600,600x600 --max-meet 3 -o plan.pdf
  polytile solve 60x60 --pieces L4,T4,O4 --mix L4=2 -n 10 --format json
  polytile solve 10x10 --pieces I4 --max-cover
  polytile solve 18x21 --pieces 1x2,2x2,2x3 --max-meet 3 --seed 1
  polytile solve 7x7 --pieces 1x1,2x2,3x3 --score 1x1=1,2x2=1,3x3=1 --minimise
  polytile solve 8x10 --pieces T4 --certify -o proof.json
  polytile solve 2^60 --hole 5,7 --window 1,1:16,16";

pub(super) const ABOUT: &str = "Find one tiling, or the reason that there is none";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES)]
pub(super) struct SolveArgs {
    /// Find an irregular tiling: the same one for the same seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Find this many different irregular tilings
    #[arg(short = 'n', long = "layouts", value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    layouts: Option<u64>,

    /// Use the pieces in about these proportions, by number, such as L4=3,T4=1 or O4=20%
    #[arg(long, value_name = "NAME=SHARE", value_delimiter = ',', value_parser = parse_share)]
    mix: Vec<(String, f64)>,

    /// Leave the fewest cells bare, and say whether that is proved; counts become maxima
    #[arg(long, conflicts_with = "method")]
    max_cover: bool,

    /// Find the tiling with the highest total of the scores; at the time limit, the best so far
    #[arg(long, alias = "maximize", conflicts_with_all = ["minimise", "layouts", "steps"])]
    maximise: bool,

    /// Find the tiling with the lowest total
    #[arg(long, alias = "minimize", conflicts_with_all = ["layouts", "steps"])]
    minimise: bool,

    /// Prove a "no" or a bound, in a form that `check` verifies once it is saved as JSON
    #[arg(long, conflicts_with_all = ["layouts", "steps"])]
    certify: bool,

    /// Give only the tiles that touch the cells between these two
    #[arg(long, value_name = "CELL:CELL", allow_hyphen_values = true)]
    window: Option<String>,

    /// Use this method alone [default: the best one for the puzzle]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = method_parser())]
    method: Option<Method>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    work: WorkArgs,
    #[command(flatten)]
    lesson: super::steps::LessonArgs,
}

impl SolveArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let output = self.output.validate()?;
        let work = self.work.begin();
        let (puzzle, source) = self.puzzle.read(&work.control)?;
        self.window.iter().try_for_each(|_| puzzle.refuse_room("--window"))?;
        let window = window::parse(self.window.as_deref(), puzzle.board())?;
        work.console.echo(&puzzle);
        if self.lesson.is_asked() {
            puzzle.refuse_room("a lesson")?;
            return self.lesson.write(&puzzle, &output, &work.console);
        }
        let options = self.options();
        output.format.check_grid(puzzle.grid())?;
        if let Err(refusal) = output.check_tilings(&puzzle, window, 1) {
            // No tiling could be written, but a quick "no" can be.
            let mut plain = options.clone();
            plain.certify = false;
            let glance = work.control.part().time_limit(GLANCE);
            if self.max_cover || solve(&puzzle, &plain, &glance)?.status() != Status::Impossible {
                return Err(refusal);
            }
        }
        if self.seed.is_some() || self.layouts.is_some() || !self.mix.is_empty() {
            stiffness(&puzzle).inspect(|warning| work.console.warn(warning));
        }
        if self.max_cover || options.objective.is_some() || self.layouts.is_some() || self.certify {
            super::watchdog::keeps_results();
        }
        let mut layouts = Layouts::new(&puzzle, &options, &work.control);
        let first = if self.layouts.is_some() { layouts.next()? } else { None };
        let answer = first.map_or_else(|| solve(&puzzle, &options, &work.control), Ok)?;
        let answer = Answer { window, ..answer };
        if let Some(wanted) = self.layouts.filter(|_| answer.tiling().is_some()) {
            return self.write_layouts(answer, layouts, wanted, &output, &work);
        }
        work.console.clear_progress();
        output.write(&answer)?;
        // Text ends with the summary.
        if output.format != Format::Text || !output.is_stdout() {
            work.console.say(answer.summary());
        }
        if self.certify && !answer.is_certified() {
            return Ok(Exit::UNDECIDED);
        } else if answer.certificate.is_some() && output.format != Format::Json {
            work.console.say("hint: only JSON holds the certificate; save it with -o proof.json");
        }
        if answer.status() == Status::Impossible {
            hints::suggest(&self.puzzle, &source, &puzzle, &work);
        } else if answer.score().is_some() && options.objective.is_none() && !self.max_cover {
            work.console.say("hint: --maximise or --minimise finds the best total");
        }
        Ok(answer.status().into())
    }

    fn options(&self) -> SolveOptions {
        let mut options = SolveOptions::new();
        (options.seed, options.method, options.max_cover) =
            (self.seed, self.method, self.max_cover);
        options.certify = self.certify;
        options = if self.maximise { options.maximise() } else { options };
        options = if self.minimise { options.minimise() } else { options };
        if self.mix.is_empty() { options } else { options.mix(self.mix.iter().cloned()) }
    }

    /// Writes `first` and the layouts that follow it. If time runs out, those so far are kept.
    fn write_layouts(
        &self,
        first: Answer,
        mut layouts: Layouts<'_>,
        wanted: u64,
        output: &Output,
        work: &Work,
    ) -> Result<Exit> {
        let first_is_room = first.plan.is_some();
        let (window, mut written, mut ending) = (first.window, 0, Ok(Some(first)));
        output.destination.write(|out| {
            let mut series = Series::new(output.format, &output.style, out);
            while let Ok(Some(answer)) = &mut ending {
                answer.window = window;
                series.push(answer)?;
                written += 1;
                if written == wanted {
                    break;
                }
                if !output.destination.is_terminal() {
                    work.control.report("laying out", Some(written as f64 / wanted as f64));
                }
                ending = layouts.next();
            }
            series.finish()
        })?;
        work.console.clear_progress();
        let found = plural(written, "different layout");
        match ending.map_err(|error| error.within(format_args!("after {found}")))? {
            Some(_) => work.console.say(format_args!("{found}.")),
            None if self.max_cover || first_is_room => {
                work.console.warn(format_args!("only {found} turned up"))
            }
            None => {
                work.console.warn(format_args!("the puzzle has only {}", plural(written, "tiling")))
            }
        }
        Ok(Exit::DONE)
    }
}

/// `L4=3`, `L4=0.25` or `L4=25%`.
fn parse_share(text: &str) -> Result<(String, f64), String> {
    let (name, share) =
        text.rsplit_once('=').ok_or("write a piece's name and its share, as in L4=3")?;
    let (number, whole) = share.trim().strip_suffix('%').map_or((share, 1.0), |n| (n, 100.0));
    let number: f64 = number.trim().parse().map_err(|_| format!("{share:?} is not a number"))?;
    Ok((name.trim().to_owned(), number / whole))
}
