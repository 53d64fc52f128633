use std::ffi::OsString;
use std::io::Read;
use std::path::PathBuf;
use std::time::Duration;

use super::build::{Built, build};
use super::picture::Picture;
use super::problem_args::{HomeworkArgs, ProblemArgs};
use super::report::{Failure, Reporter};
use super::runner::{Ending, Limits, Run, Runner};
use super::verdict::Form;
use crate::cli::work_args::{bytes, seconds};
use crate::cli::{Console, Destination, Exit};
use crate::contest::{Case, Diagnosis, Review, Sample, Selection, diagnose};
use crate::language::text;
use crate::runtime::{Progress, Result};

/// Run your program on every small board and on large edge cases, and show the smallest that fails
#[derive(clap::Args, Debug)]
#[command(after_help = "The program runs with all your rights: this is no sandbox.

Examples:
  polytile contest test carpet -- ./carpet
  polytile contest test carpet --ignore-prompts --language zh -- carpet.cpp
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
    homework: HomeworkArgs,

    #[command(flatten)]
    problem: ProblemArgs,

    /// The program and its arguments; or a source file in C, C++, Python or Java
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// The program, ready to run.
struct Trial<'a> {
    args: &'a TestArgs,
    runner: Runner,
    command: Vec<OsString>,
}

impl TestArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let problem = self.homework.applied_to(self.problem.validate()?);
        let selection = Selection::new(problem, self.max_size)?;
        let selection = selection.starting_at(self.min_size.unwrap_or(0))?;
        let reporter = Reporter { form: self.format, language: self.homework.language };
        let picture = Picture::new(self.output.as_deref(), reporter.language)?;
        let (runner, folder) = (Runner::new()?, tempfile::tempdir()?);
        let trial = match build(&runner, &self.command, folder.path())? {
            Built::Command(command) => Trial { args: &self, runner, command },
            Built::Failed(errors) => {
                Destination::Stdout.write(|out| reporter.unbuilt(&errors, out))?;
                return Ok(Exit::NO);
            }
        };
        let (console, cases) = (Console::new(self.quiet), selection.thorough());
        let mut slowest = Duration::ZERO;
        for (passed, &case) in cases.iter().enumerate() {
            let fraction = Some(passed as f64 / cases.len() as f64);
            console.show_progress(Progress { stage: "testing", fraction });
            let mut failure =
                match trial.try_case(case).inspect_err(|_| console.clear_progress())? {
                    Ok(time) => {
                        slowest = slowest.max(time);
                        continue;
                    }
                    Err(failure) => failure,
                };
            console.clear_progress();
            let diagnosis = trial.diagnosis(&selection, &failure)?;
            Destination::Stdout
                .write(|out| reporter.failure(&mut failure, passed, &diagnosis, out))?;
            if picture.is_asked() || self.format == Form::Text {
                failure.review.iter().try_for_each(|review| picture.draw(review))?;
            }
            return Ok(Exit::NO);
        }
        console.clear_progress();
        Destination::Stdout.write(|out| reporter.praise(&selection, cases.len(), slowest, out))?;
        Ok(Exit::DONE)
    }
}

impl Trial<'_> {
    fn limits(&self, case: &Case) -> Limits {
        let usual = (1 << 20) + 32 * case.output_numbers() as u64;
        let (time, bytes) = (self.args.time_limit, self.args.output_limit.unwrap_or(usual));
        Limits { time, bytes, complaint_bytes: 1000 }
    }

    fn run(&self, case: &Case) -> Result<Run> {
        self.runner.run(&self.command, &case.input(), self.limits(case))
    }

    /// The time that a right answer took.
    fn try_case(&self, case: Case) -> Result<Result<Duration, Box<Failure>>> {
        let mut run = self.run(&case)?;
        let review =
            run.ending.is_success().then(|| case.review(&mut run.output, Review::USUAL_BYTES));
        Ok(match review.transpose()? {
            Some(Review { flaw: None, .. }) => Ok(run.time),
            review => Err(Box::new(Failure { case, limits: self.limits(&case), run, review })),
        })
    }

    /// The smallest failure often has several explanations, so a few more cases choose among them.
    fn diagnosis(&self, cases: &Selection, failure: &Failure) -> Result<Diagnosis> {
        let output = match (&failure.review, failure.run.ending) {
            (Some(Review { output: Some(output), .. }), _) => output.clone(),
            // A crash may come of an input that makes no sense in the program's own convention.
            (None, Ending::Exited(_)) => Vec::new(),
            _ => return Ok(Diagnosis::default()),
        };
        let mut samples = vec![Sample { case: failure.case, output }];
        for case in cases.telling().into_iter().filter(|&case| case != failure.case) {
            let mut run = self.run(&case)?;
            if run.ending == Ending::TooSlow {
                break;
            } else if run.ending.is_success() {
                let mut output = Vec::new();
                run.output.read_to_end(&mut output)?;
                samples.push(case.sample(output));
            }
        }
        let mut diagnosis = diagnose(&samples);
        if failure.review.is_none() {
            diagnosis.findings.retain(|finding| *finding != text!("output-empty"));
        }
        Ok(diagnosis)
    }
}
