use std::path::{Path, PathBuf};

use super::{Destination, Exit, Output, OutputArgs, PuzzleArgs, WorkArgs, console, source};
use crate::answer::{Answer, Fault, Outcome, Verdict};
use crate::check::check_within;
use crate::draw;
use crate::draw::Format;
use crate::formats::{json_text, read_answers};
use crate::puzzle::Puzzle;
use crate::runtime::words::{grouped, plural};
use crate::runtime::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  polytile check 8x8 --hole 3,3 answer.json
  polytile check 6x10 --pieces pentominoes letters.txt -o fault.svg
  polytile list 6x6 --format json | polytile check 6x6 -";

pub(super) const ABOUT: &str = "Say whether a tiling, or a proof that there is none, is right";
const DETAILS: &str =
    "A wrong answer's first fault is named, and marked on a picture, which --output saves.";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = format!("{ABOUT}\n\n{DETAILS}"), after_help = EXAMPLES)]
pub(super) struct CheckArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// Answers saved as JSON, one a line, or a grid of letters or numbers; - is standard input
    #[arg(value_name = "ANSWER")]
    answer: PathBuf,

    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    work: WorkArgs,
}

impl CheckArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let output = self.output.validate()?;
        output.refuse_tiling_flags("a verdict")?;
        if matches!(output.format, Format::Grid | Format::Csv) {
            return Err(Error::input(format!(
                "check writes a picture or JSON, not {}",
                output.format
            )));
        } else if self.puzzle.is_piped() && self.answer == Path::new("-") {
            return Err(Error::input("the puzzle and the answer cannot both be standard input"));
        }
        let work = self.work.begin();
        let puzzle = self.puzzle.builder()?.build_within(&work.control)?;
        let (name, bytes) = source::read(&self.answer)?;
        let answers = read_answers(&puzzle, &name, &bytes, self.puzzle.encoding())?;
        work.console.echo(&puzzle);
        let mut unverifiable = None;
        for (answer, number) in answers.iter().zip(1..) {
            work.control.check()?;
            let which =
                if answers.len() > 1 { format!("answer {number}: ") } else { String::new() };
            match check_within(&puzzle, answer, &work.control) {
                Verdict::Right => {}
                Verdict::Unverifiable(why) => {
                    unverifiable = unverifiable.or(Some(format!("{which}{why}")))
                }
                Verdict::Wrong(fault) => {
                    let finding = Finding {
                        exit: Exit::NO,
                        message: format!("{which}{fault}"),
                        fault: Some(fault),
                    };
                    return finding.report(&puzzle, answer, &output);
                }
            }
        }
        let (exit, message) = match unverifiable {
            Some(why) => (Exit::UNDECIDED, why),
            None => (Exit::DONE, what_holds(&answers)),
        };
        Finding { exit, message, fault: None }.report(&puzzle, &answers[0], &output)
    }
}

/// Says just what was verified.
fn what_holds(answers: &[Answer]) -> String {
    let [answer] = answers else { return format!("all {} answers hold", grouped(answers.len())) };
    match &answer.outcome {
        _ if let Some(plan) = answer.plan() => {
            format!("a layout with {}", plural(plan.layout.len(), "tile"))
        }
        Outcome::Tiled(_) if answer.window.is_some() => "the tiles cover their window".to_owned(),
        Outcome::Tiled(tiling) => {
            let score = answer.score().map(|score| format!(" and a score of {score}"));
            let bound = answer.bound().map(|bound| match answer.certificate {
                Some(_) => format!("; the certificate holds: none does better than {bound}"),
                None => "; whether another does better is not checked".to_owned(),
            });
            let (tiles, score) = (plural(tiling.len(), "tile"), score.unwrap_or_default());
            format!("a tiling with {tiles}{score}{}", bound.unwrap_or_default())
        }
        Outcome::Partial(cover) if answer.certificate.is_some() => format!(
            "a cover with {}; the certificate holds: none leaves fewer than {}",
            plural(cover.bare.len(), "bare cell"),
            grouped(cover.lower_bound)
        ),
        Outcome::Partial(cover) => format!(
            "a cover with {}; whether another leaves fewer is not checked",
            plural(cover.bare.len(), "bare cell")
        ),
        Outcome::Impossible(_) | Outcome::Undecided(_) => {
            "the proof holds: there is no tiling".to_owned()
        }
    }
}

struct Finding {
    exit: Exit,
    message: String,
    fault: Option<Fault>,
}

impl Finding {
    fn report(&self, puzzle: &Puzzle, answer: &Answer, output: &Output) -> Result<Exit> {
        let verdict = match self.exit {
            Exit::DONE => "right",
            Exit::NO => "wrong",
            _ => "unverifiable",
        };
        let line = console::printable(format_args!("{verdict}: {}", self.message));
        let Output { format, style, destination } = output;
        destination.write(|out| match (format, &self.fault) {
            (Format::Json, fault) => {
                let marked = fault.iter().flat_map(Fault::cells);
                let cells: Vec<&[i64]> = marked.map(|cell| &cell.0[..puzzle.grid().axes()]).collect();
                let json = serde_json::json!({"version": 1, "verdict": verdict, "message": self.message, "cells": cells});
                Ok(writeln!(out, "{}", json_text(&json))?)
            }
            (Format::Text, None) => Ok(writeln!(out, "{line}")?),
            (_, None) if let (Some(room), Some(plan)) = (puzzle.room(), answer.plan()) => {
                draw::write_plan(&plan.in_room(room), None, *format, style, out)
            }
            (_, None) => Answer { window: answer.window, ..Answer::new(puzzle, answer.outcome.clone()) }.write(*format, style, out),
            (_, Some(fault)) => {
                if *format == Format::Text {
                    writeln!(out, "{line}")?;
                }
                draw::write_fault(puzzle, answer, fault, *format, style, out)
            }
        })?;
        if !output.is_stdout() {
            Destination::Stdout.write(|out| Ok(writeln!(out, "{line}")?))?;
        }
        Ok(self.exit)
    }
}
