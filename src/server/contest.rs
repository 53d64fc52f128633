//! Checks a pasted contest output, and shows its fault.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::jobs::Job;
use super::report::{Report, Tone, capitalised};
use super::views::{Content, Kept};
use crate::contest::{Case, Flaw, Problem, Review};
use crate::draw::Format;
use crate::geometry::Cell;
use crate::runtime::{Error, Result};

/// A bigger case's output could not fit in a request, and checking it would take much memory.
const MAX_PIECES: i64 = 10_000_000;

#[derive(Deserialize)]
pub(super) struct Submission {
    problem: String,
    input: String,
    output: String,
}

pub(super) fn judge(
    Submission { problem, input, output }: Submission,
    job: &Job,
) -> Result<Report> {
    let unknown = || Error::input(format!("there is no problem named {problem:?}"));
    let case = Case::parse(Problem::named(&problem).ok_or_else(unknown)?, &input)?;
    if case.piece_count() > MAX_PIECES {
        return Err(Error::limit("this case is too big for the page; use polytile contest check"));
    }
    let review = case.review(&mut output.as_bytes(), Review::USUAL_BYTES)?;
    let first = review.flaw.as_ref().map_or_else(|| review.summary(), Flaw::unnumbered);
    let number = review.flaw.as_ref().and_then(Flaw::number);
    let number = number.map(|number| format!("the judge calls this fault {number}"));
    let lines = [first].into_iter().chain(number).chain(review.diagnosis.lines());
    let detail: Vec<String> = lines.map(|line| capitalised(line) + ".").collect();
    let mut report = match review.flaw {
        Some(_) => Report::new(Tone::No, "Wrong", detail.join("\n")),
        None => Report::new(Tone::Yes, "Right", detail.join("\n")),
    };
    if let Some(scene) = review.scene(Format::Svg)? {
        let kept = Kept { puzzle: Arc::new(case.puzzle()?), content: Content::Scene(scene) };
        report.view = Some(job.server.shelf.show(kept, &[])?);
    }
    Ok(report)
}

/// Each problem, with a small input and a right output for it.
pub(super) fn samples() -> Result<Vec<Value>> {
    let sample = |problem: Problem| {
        let hole = if problem == Problem::HEXAGON { Cell::ORIGIN } else { Cell::flat(1, 1) };
        let (case, mut output) = (Case { problem, size: 2, hole }, Vec::new());
        case.write_answer(&mut output)?;
        let output = String::from_utf8_lossy(&output);
        Ok(json!({ "name": problem.name, "input": case.input(), "output": output }))
    };
    Problem::ALL.into_iter().map(sample).collect()
}
