//! Checks a pasted contest output, and shows its fault.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Job;
use super::report::{Report, Tone, capitalised};
use super::views::{Content, Kept};
use super::wording::translated;
use crate::contest::{Case, Convention, Flaw, Problem, Review};
use crate::draw::Format;
use crate::geometry::Cell;
use crate::language::{Text, text};
use crate::runtime::{Error, Result};

/// A bigger case's output could not fit in a request, and checking it would take much memory.
const MAX_PIECES: i64 = 10_000_000;

#[derive(Deserialize)]
pub(super) struct Submission {
    problem: String,
    /// In place of the problem's own.
    convention: Option<Convention>,
    input: String,
    output: String,
}

pub(super) fn judge(submission: Submission, job: &Job<'_>) -> Result<Report> {
    let case = submission.case(job)?;
    let review = case.review(&mut submission.output.as_bytes(), Review::USUAL_BYTES)?;
    let first = review.flaw.as_ref().map_or_else(|| review.summary(), Flaw::unnumbered);
    let number = review.flaw.as_ref().and_then(Flaw::number);
    let number = number.map(|number| text!("answer-judge-number", number));
    let lines = [first].into_iter().chain(number).chain(review.diagnosis.findings.clone());
    let sentence = |words: Text| capitalised(text!("sentence", words).said(job.language));
    let detail = lines.map(sentence).collect::<Vec<_>>().join("\n");
    let mut report = match review.flaw {
        Some(_) => job.report(Tone::No, text!("answer-wrong"), detail),
        None => job.report(Tone::Yes, text!("answer-right"), detail),
    };
    report.accepting = review.diagnosis.accepting.map(|problem| problem.convention);
    if let Some(scene) = review.scene(Format::Svg, job.language)? {
        let kept = Kept { puzzle: Arc::new(case.puzzle()?), content: Content::Scene(scene) };
        let (mut view, notation) =
            (job.shelf.show(kept, job.language)?, case.problem.convention.notation);
        view.picture.rows_below = notation.rows_up.then(|| 2 * notation.origin + case.side() - 1);
        report.view = Some(view);
    }
    Ok(report)
}

impl Submission {
    fn case(&self, job: &Job<'_>) -> Result<Case> {
        let unknown = || Error::input(format!("there is no problem named {:?}", self.problem));
        let problem = Problem::named(&self.problem).ok_or_else(unknown)?;
        let problem = problem.checked_under(self.convention.unwrap_or(problem.convention))?;
        let case = Case::parse(problem, &self.input).map_err(|error| {
            let (cause, sample) =
                (error.to_string(), sample(problem).input().trim().replace('\n', " "));
            let text = text!(
                "sentences",
                first = text!("answer-bad-input", sample),
                second = format!("\n{cause}")
            );
            Error::input(translated(job.language, &cause, || Some(text)))
        })?;
        if case.piece_count() > MAX_PIECES {
            return Err(Error::limit(
                "this case is too big for the page; use polytile contest check",
            ));
        }
        Ok(case)
    }
}

fn sample(problem: Problem) -> Case {
    let is_hexagon = problem.format == crate::contest::Format::Hexagon;
    Case { problem, size: 2, hole: if is_hexagon { Cell::ORIGIN } else { Cell::flat(1, 1) } }
}

/// Each problem, with a small input and a right output for it.
pub(super) fn samples() -> Result<Vec<Value>> {
    let described = |problem: Problem| {
        let (case, mut output) = (sample(problem), Vec::new());
        case.write_answer(&mut output)?;
        Ok(json!({
            "name": problem.name,
            "format": format!("{:?}", problem.format).to_lowercase(),
            "convention": problem.convention,
            "input": case.input(),
            "output": String::from_utf8_lossy(&output),
        }))
    };
    Problem::ALL.into_iter().map(described).collect()
}
