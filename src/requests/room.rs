//! Lays a real room, and gives its plan and its lists.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Job;
use super::report::{Report, Tone, capitalised};
use super::views::{Content, Kept};
use super::wording::translated;
use crate::draw::plan_pictures;
use crate::formats::PuzzleBuilder;
use crate::jobs::{SolveOptions, solve};
use crate::language::{Text, text};
use crate::puzzle::Puzzle;
use crate::room::{Plan, Purchase, Unit, decimal};
use crate::runtime::{Error, Result};

/// A browser is slow to show more.
const MAX_PICTURED_TILES: usize = 30_000;
const FORM: &str = "the form";

#[derive(Deserialize)]
pub(super) struct Order {
    /// A puzzle file's name, and its content in base 64.
    file: Option<(String, String)>,
    /// Or else its keys.
    #[serde(default)]
    keys: Value,
    #[serde(default)]
    mix: Vec<(String, f64)>,
    seed: Option<u32>,
}

#[derive(Serialize)]
pub(super) struct ShownPlan {
    /// The view, for downloads.
    id: u64,
    buy: Vec<Purchase>,
    /// In SVG: the floor, and then each page of cuts.
    pictures: Vec<String>,
}

pub(super) fn lay(order: Order, job: &Job<'_>) -> Result<Report> {
    let puzzle = order.puzzle()?;
    if puzzle.room().is_none() {
        return Err(Error::input("the file has no room"));
    }
    let options = SolveOptions::new().seed(order.seed.unwrap_or(0).into());
    let options = if order.mix.is_empty() { options } else { options.mix(order.mix) };
    let answer = solve(&puzzle, &options, job.control)?;
    let Some(plan) = answer.plan.clone() else {
        let why = capitalised(answer.reason().unwrap_or_default().to_owned());
        return Ok(job.report(Tone::Open, text!("answer-undecided"), why));
    };
    let mut detail = vec![translated(job.language, &plan.summary(), || summary(&plan))];
    detail.extend(puzzle.warnings().iter().cloned().map(capitalised));
    let pictures = if plan.layout.len() <= MAX_PICTURED_TILES {
        plan_pictures(&plan)?
    } else {
        detail.push(text!("answer-big-plan").said(job.language));
        Vec::new()
    };
    let id = job.shelf.keep(Kept { puzzle: Arc::new(puzzle), content: Content::Answer(answer) });
    let plan = Some(ShownPlan { id, buy: plan.buy.clone(), pictures });
    Ok(Report { plan, ..job.report(Tone::Yes, text!("answer-laid"), detail.join("\n")) })
}

impl Order {
    fn puzzle(&self) -> Result<Puzzle> {
        if let Some((name, content)) = &self.file {
            let bytes = BASE64_STANDARD.decode(content);
            let bytes = bytes.map_err(|_| Error::input("the file is not in base 64"))?;
            return PuzzleBuilder::from_bytes(name, bytes).build();
        }
        // A place in a file that the user never sees would only puzzle them.
        let unplaced = |error: Error| {
            let text = error.to_string();
            let is_place = |part: &&str| *part == FORM || part.starts_with("line 1, column ");
            Error::input(text.split(": ").skip_while(is_place).collect::<Vec<_>>().join(": "))
        };
        PuzzleBuilder::from_bytes(FORM, self.keys.to_string()).build().map_err(unplaced)
    }
}

fn summary(plan: &Plan) -> Option<Text> {
    let unit: Unit = plan.unit()?.parse().ok()?;
    let laid: f64 = plan.layout.iter().flat_map(|tile| tile.area).sum();
    let waste = plan.waste_after_reuse?;
    Some(text!(
        "answer-plan",
        tiles = plan.layout.len(),
        cut = plan.cuts().count(),
        slivers = plan.slivers(),
        waste = unit.floor_area(waste),
        share = decimal(100.0 * waste / laid, 1)
    ))
}
