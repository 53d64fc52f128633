use std::path::PathBuf;

use super::picture::Picture;
use super::problem_args::{HomeworkArgs, ProblemArgs};
use super::verdict::{self, Form};
use super::{is_stdin, judged, read_case, reading};
use crate::cli::output_args::named;
use crate::cli::{Destination, Exit};
use crate::contest::{Judge, Review, as_ascii};
use crate::runtime::{Error, Result};

/// Judge a contestant's output, and say what is wrong with it
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  polytile contest check carpet test.in my.out
  ./my-program < test.in | polytile contest check hexagon test.in -
  polytile contest check carpet --judge testlib test.in my.out test.ans")]
pub(super) struct CheckArgs {
    #[command(flatten)]
    problem: ProblemArgs,

    /// INPUT and OUTPUT, of which one may be -; with --judge, the arguments that it passes
    #[arg(value_name = "FILES", required = true)]
    files: Vec<PathBuf>,

    /// Take the arguments, and give the verdict, as this online judge expects
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = named(Judge::ALL, Judge::name))]
    #[arg(conflicts_with_all = ["ignore_prompts", "language"])]
    judge: Option<Judge>,

    #[command(flatten)]
    homework: HomeworkArgs,

    /// Draw the output and its fault in this file, in the format that its ending names
    #[arg(short, long, value_name = "FILE", conflicts_with = "judge")]
    output: Option<PathBuf>,

    /// How to give the verdict
    #[arg(short, long, ignore_case = true, default_value = "text", conflicts_with = "judge")]
    format: Form,

    /// Give only the verdict's line
    #[arg(short, long)]
    quiet: bool,

    /// testlib's `-appes`, which asks for the report in XML
    #[arg(short = 'a', short_alias = 'A', hide = true, requires = "judge")]
    #[arg(ignore_case = true, value_parser = ["ppes"])]
    appes: Option<String>,

    /// Polygon names the test's set and group, which make no difference here
    #[arg(long, alias = "group", hide = true, requires = "judge")]
    testset: Vec<String>,
}

impl CheckArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let problem = self.problem.validate();
        if let Some(judge) = self.judge {
            return Ok(judged::check(judge, problem, &self.files, self.appes.is_some()));
        }
        let [input, output] = &self.files[..] else {
            return Err(Error::input(
                "give the INPUT and the OUTPUT; a judge's own arguments need --judge NAME, since \
                 their order differs from judge to judge",
            ));
        };
        if is_stdin(input) && is_stdin(output) {
            return Err(Error::input("only one of INPUT and OUTPUT can be standard input"));
        }
        let (problem, language) = (self.homework.applied_to(problem?), self.homework.language);
        let case = read_case(problem, input)?;
        let picture = Picture::new(self.output.as_deref(), language)?;
        let review =
            reading(output, |source| case.review(&mut as_ascii(source)?, Review::USUAL_BYTES))?;
        Destination::Stdout.write(|out| {
            if self.format == Form::Json {
                let (is_right, message) = (review.flaw.is_none(), review.summary());
                let fields =
                    verdict::fields(is_right, &message, Some(&review), &review.diagnosis, language);
                return verdict::write(&fields, out);
            }
            let verdict = if review.flaw.is_some() { "wrong" } else { "right" };
            writeln!(out, "{verdict}: {}", review.summary().said(language))?;
            Ok(review
                .diagnosis
                .lines()
                .filter(|_| !self.quiet)
                .try_for_each(|line| writeln!(out, "{}", line.said(language)))?)
        })?;
        if picture.is_asked() || (!self.quiet && self.format == Form::Text) {
            picture.draw(&review)?;
        }
        Ok(if review.flaw.is_some() { Exit::NO } else { Exit::DONE })
    }
}
