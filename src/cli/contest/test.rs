use std::ffi::OsString;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::picture::Picture;
use super::problem_args::ProblemArgs;
use super::runner::{Ending, Run, Runner};
use super::verdict::{self, Form};
use crate::cli::work_args::{bytes, seconds};
use crate::cli::{Console, Destination, Exit};
use crate::contest::{Case, Diagnosis, Review, Sample, Selection, diagnose};
use crate::draw::words::printable;
use crate::formats::guess_text;
use crate::runtime::words::{grouped, plural};
use crate::runtime::{Progress, Result};

/// What judges allow.
const JUDGES_LIMIT: Duration = Duration::from_secs(1);
/// How much of a program's output and errors is quoted.
const QUOTED_LINES: usize = 10;
const QUOTED_COLUMNS: usize = 100;

/// Run your program on every small board and on large edge cases, and show the smallest that fails
#[derive(clap::Args, Debug)]
#[command(after_help = "The program runs with all your rights: this is no sandbox.

Examples:
  polytile contest test carpet -- ./carpet
  polytile contest test chessboard --first row --count-line no -- python3 cover.py")]
pub(super) struct TestArgs {
    /// The smallest k or N to try [default: the smallest on the problem's judge]
    #[arg(long, value_name = "SIZE")]
    min_size: Option<i64>,

    /// The largest k or N to try [default: the largest on the problem's judge]
    #[arg(long, value_name = "SIZE")]
    max_size: Option<i64>,

    /// The time that each run may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,

    /// What each run may write, such as 64M [default: 1M, and 32 bytes for each number that is due]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    output_limit: Option<u64>,

    /// Draw the fault in this file, in the format that its ending names
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How to give the verdict
    #[arg(short, long, ignore_case = true, default_value = "text")]
    format: Form,

    /// Show no progress
    #[arg(short, long)]
    quiet: bool,

    #[command(flatten)]
    problem: ProblemArgs,

    /// The program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// A case that the program has failed.
struct Failure {
    case: Case,
    run: Run,
    /// What became of the output, if the program ended well.
    review: Option<Review>,
}

impl TestArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let selection = Selection::new(self.problem.validate()?, self.max_size)?;
        let selection = selection.starting_at(self.min_size.unwrap_or(0))?;
        let picture = Picture::new(self.output.as_deref())?;
        let runner = Runner::new(self.command.clone(), self.time_limit)?;
        let (console, cases) = (Console::new(self.quiet), selection.thorough());
        let mut slowest = Duration::ZERO;
        for (passed, &case) in cases.iter().enumerate() {
            let fraction = Some(passed as f64 / cases.len() as f64);
            console.show_progress(Progress { stage: "testing", fraction });
            let tried = self.try_case(&runner, case).inspect_err(|_| console.clear_progress())?;
            let mut failure = match tried {
                Ok(time) => {
                    slowest = slowest.max(time);
                    continue;
                }
                Err(failure) => failure,
            };
            console.clear_progress();
            let diagnosis = self.diagnosis(&runner, &selection, &failure)?;
            Destination::Stdout.write(|out| self.report(&mut failure, passed, &diagnosis, out))?;
            if picture.is_asked() || self.format == Form::Text {
                failure.review.iter().try_for_each(|review| picture.draw(review))?;
            }
            return Ok(Exit::NO);
        }
        console.clear_progress();
        Destination::Stdout.write(|out| self.praise(&selection, cases.len(), slowest, out))?;
        Ok(Exit::DONE)
    }

    fn most_bytes(&self, case: &Case) -> u64 {
        self.output_limit.unwrap_or((1 << 20) + 32 * case.output_numbers() as u64)
    }

    /// The time that a right answer took.
    fn try_case(&self, runner: &Runner, case: Case) -> Result<Result<Duration, Box<Failure>>> {
        let mut run = runner.run(&case.input(), self.most_bytes(&case))?;
        let ended_well = matches!(run.ending, Ending::Exited(status) if status.success());
        let review = ended_well.then(|| case.review(&mut run.output, Review::USUAL_BYTES));
        Ok(match review.transpose()? {
            Some(Review { flaw: None, .. }) => Ok(run.time),
            review => Err(Box::new(Failure { case, run, review })),
        })
    }

    /// The smallest failure often has several explanations, so a few more cases choose among them.
    fn diagnosis(
        &self,
        runner: &Runner,
        cases: &Selection,
        failure: &Failure,
    ) -> Result<Diagnosis> {
        let output = match (&failure.review, failure.run.ending) {
            (Some(Review { output: Some(output), .. }), _) => output.clone(),
            // A crash may come of an input that makes no sense in the program's own convention.
            (None, Ending::Exited(_)) => Vec::new(),
            _ => return Ok(Diagnosis::default()),
        };
        let mut samples = vec![Sample { case: failure.case, output }];
        for case in cases.telling().into_iter().filter(|&case| case != failure.case) {
            let mut run = runner.run(&case.input(), self.most_bytes(&case))?;
            match run.ending {
                Ending::Exited(status) if status.success() => {
                    let mut output = Vec::new();
                    run.output.read_to_end(&mut output)?;
                    samples.push(Sample { case, output });
                }
                Ending::TooSlow => break,
                Ending::Exited(_) | Ending::TooLong(_) => {}
            }
        }
        let mut diagnosis = diagnose(&samples);
        if failure.review.is_none() {
            diagnosis.findings.retain(|finding| finding != Diagnosis::EMPTY);
        }
        Ok(diagnosis)
    }

    fn report(
        &self,
        Failure { case, run, review }: &mut Failure,
        passed: usize,
        diagnosis: &Diagnosis,
        out: &mut dyn Write,
    ) -> Result<()> {
        let verdict = match (&review, run.ending) {
            (Some(review), _) => review.summary(),
            (_, Ending::Exited(status)) => format!("the program failed, with {status}"),
            (_, Ending::TooSlow) => format!("the time limit of {:?} was reached", self.time_limit),
            (_, Ending::TooLong(stream)) => {
                format!("{stream} passed the limit of {} bytes", grouped(self.most_bytes(case)))
            }
        };
        let input = case.input().trim().replace('\n', " ");
        let fields = Case::fields(&case.problem).join(" ");
        let mut start = Vec::new();
        std::io::Seek::rewind(&mut run.output)?;
        (&run.output).take(1 << 16).read_to_end(&mut start)?;
        let (start, errors) = (guess_text(&start), run.complaint.lines());
        if self.format == Form::Json {
            let mut fields = verdict::fields(false, verdict, review.as_ref(), diagnosis);
            fields["passed"] = passed.into();
            fields["input"] = case.input().into();
            fields["output"] = start[..].into();
            fields["errors"] = run.complaint[..].into();
            return verdict::write(&fields, out);
        }
        writeln!(out, "smallest failing input: {input}")?;
        writeln!(out, "that is `{fields}`; {} passed before it", plural(passed, "case"))?;
        quote("its output", start.lines(), out)?;
        let skipped = errors.clone().count().saturating_sub(QUOTED_LINES);
        quote("its last errors", errors.skip(skipped), out)?;
        writeln!(out, "wrong: {verdict}")?;
        Ok(diagnosis.lines().try_for_each(|line| writeln!(out, "{line}"))?)
    }

    fn praise(
        &self,
        cases: &Selection,
        count: usize,
        slowest: Duration,
        out: &mut dyn Write,
    ) -> Result<()> {
        let (name, Selection { smallest, largest, .. }) = (cases.problem.size_name(), cases);
        let message =
            format!("{} passed, for {name} = {smallest} to {largest}", plural(count, "case"));
        if self.format == Form::Json {
            let mut fields = verdict::fields(true, message, None, &Diagnosis::default());
            fields["passed"] = count.into();
            fields["slowest_seconds"] = slowest.as_secs_f64().into();
            return verdict::write(&fields, out);
        }
        writeln!(out, "right: {message}")?;
        if slowest > JUDGES_LIMIT {
            writeln!(out, "the slowest took {slowest:.1?}, and judges allow {JUDGES_LIMIT:?}")?;
        }
        Ok(())
    }
}

fn quote<'a>(title: &str, lines: impl Iterator<Item = &'a str>, out: &mut dyn Write) -> Result<()> {
    for (number, line) in lines.take(QUOTED_LINES + 1).enumerate() {
        if number == 0 {
            writeln!(out, "{title}:")?;
        }
        let line = if number == QUOTED_LINES { "..." } else { line };
        let shown: String = printable(line).chars().take(QUOTED_COLUMNS).collect();
        writeln!(out, "  | {}", shown.trim_end())?;
    }
    Ok(())
}
