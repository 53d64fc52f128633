//! The questions that the page asks of a puzzle.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use super::command;
use super::design::{Design, Placed};
use super::jobs::{Job, Message};
use super::report::{Report, Rules, Tone};
use super::views::{Content, Kept, View};
use crate::answer::{Answer, Outcome};
use crate::draw::{Scene, proof_focus};
use crate::jobs::{Cases, CountOptions, SolveOptions, SweepOptions, count, solve, sweep};
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::words::{joined, plural};
use crate::runtime::{ErrorKind, Result};

/// How many seeds are tried for a tiling that differs from the one on screen.
const TRIES: u64 = 12;
/// A cover is only shown when the search for it ends, so that is cut short.
const COVER_TIME: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
pub(super) struct Request {
    design: Design,
    task: Task,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Task {
    Show,
    Solve,
    /// By a seed after this one, and not the tiling of this view.
    Another {
        seed: Option<u32>,
        unlike: Option<u64>,
    },
    Count {
        up_to: Option<String>,
    },
    Cover,
    Map,
    /// Whether there is a tiling, without giving it away.
    Possible,
    Hint,
}

struct Question<'a> {
    design: Design,
    puzzle: Arc<Puzzle>,
    job: &'a Job,
}

pub(super) fn run(Request { design, task }: Request, job: &Job) -> Result<Report> {
    let mut question = Question { puzzle: Arc::new(design.puzzle()?), design, job };
    let board = question.view(Content::Scene(Scene::of_puzzle(&question.puzzle)?))?;
    job.send(&Message::Puzzle(Box::new(Rules::new(&question.puzzle, board))));
    let report = match task {
        Task::Show => Ok(question.state_of_play()),
        Task::Solve => question.solve(&SolveOptions::new()).and_then(|a| question.report(a, "")),
        Task::Another { seed, unlike } => question.another(seed.unwrap_or(0).into(), unlike),
        Task::Count { up_to } => question.count(up_to.as_deref()),
        Task::Cover => question.cover(),
        Task::Map => question.map(),
        Task::Possible => question.look_ahead(false),
        Task::Hint => question.look_ahead(true),
    };
    report.or_else(|error| match error.kind() {
        ErrorKind::Undecided => Ok(Report::undecided(error)),
        _ => Err(error),
    })
}

impl Question<'_> {
    fn view(&self, content: Content) -> Result<View> {
        let kept = Kept { puzzle: Arc::clone(&self.puzzle), content };
        self.job.server.shelf.show(kept, &self.design.holes)
    }

    fn command(&self, verb: &str, flags: &str) -> Option<String> {
        Some(format!("polytile {verb} {}{flags}", command::arguments(&self.design, &self.puzzle)))
    }

    fn solve(&self, options: &SolveOptions) -> Result<Answer> {
        solve(&self.puzzle, options, &self.job.control)
    }

    fn report(&self, answer: Answer, flags: &str) -> Result<Report> {
        let mut report = match &answer.outcome {
            Outcome::Tiled(_) => Report::new(Tone::Yes, "Tiled", answer.summary()),
            Outcome::Partial(cover) if cover.proved_best => {
                Report::new(Tone::Yes, "The best cover", answer.summary())
            }
            Outcome::Partial(_) => Report::new(Tone::Open, "The best so far", answer.summary()),
            Outcome::Impossible(no) if self.puzzle.placed().is_empty() => {
                Report::new(Tone::No, "No tiling", &no.reason)
            }
            Outcome::Impossible(no) => Report::new(Tone::No, "It cannot be finished", &no.reason),
            Outcome::Undecided(why) => Report::undecided(why),
        };
        report.command = self.command("solve", flags);
        report.focus =
            proof_focus(&answer, false).map(|part| part.min.zip(part.max, i64::midpoint).0);
        report.view = Some(self.view(Content::Answer(answer))?);
        Ok(report)
    }

    fn state_of_play(&self) -> Report {
        let puzzle = &self.puzzle;
        let placed = format!("{} placed", plural(puzzle.placed().len(), "piece"));
        let due = puzzle.pieces().iter().zip(puzzle.stock()).filter(|(_, left)| left.min > 0);
        let due: Vec<&str> = due.map(|(piece, _)| piece.name.as_str()).collect();
        match puzzle.required_area() {
            0 if due.is_empty() && !puzzle.placed().is_empty() => {
                Report::new(Tone::Yes, "Finished", format!("{placed}, and every rule is kept."))
            }
            0 if !due.is_empty() => {
                Report::new(Tone::Open, placed, format!("Still to place: {}.", joined(due, "and")))
            }
            cells => {
                Report::new(Tone::Open, placed, format!("{} to cover.", plural(cells, "cell")))
            }
        }
    }

    fn another(&self, last_seed: u64, unlike: Option<u64>) -> Result<Report> {
        let shown = unlike.and_then(|id| match &self.job.server.shelf.find(id)?.content {
            Content::Answer(answer) => sorted_tiles(answer),
            Content::Scene(_) => None,
        });
        let mut seed = last_seed;
        let (answer, is_same) = loop {
            seed += 1;
            let answer = self.solve(&SolveOptions::new().seed(seed))?;
            let is_same = shown.is_some() && sorted_tiles(&answer) == shown;
            if !is_same || seed == last_seed + TRIES {
                break (answer, is_same);
            }
        };
        let mut report = self.report(answer, &format!(" --seed {seed}"))?;
        if is_same {
            let detail =
                format!("{TRIES} tries gave this tiling. Count tells if it is the only one.");
            let same = Report::new(Tone::Open, "No other was found", detail);
            report = Report { command: report.command, view: report.view, ..same };
        }
        report.seed = Some(seed);
        Ok(report)
    }

    fn count(&self, up_to: Option<&str>) -> Result<Report> {
        let options =
            CountOptions { up_to: up_to.map(str::parse).transpose()?, ..CountOptions::new() };
        let number = count(&self.puzzle, &options, &self.job.control)?;
        let tone = if number.bits() == 0 { Tone::No } else { Tone::Yes };
        let (detail, flags) = match up_to {
            Some(name) => (format!("Exactly, up to {name}."), format!(" --up-to {name}")),
            None => ("Exactly, with turned and mirrored tilings counted apart.".into(), "".into()),
        };
        let mut report = Report::new(tone, plural(number, "tiling"), detail);
        report.command = self.command("count", &flags);
        Ok(report)
    }

    fn cover(&self) -> Result<Report> {
        let control = self.job.control.clone().time_limit(COVER_TIME);
        let answer = solve(&self.puzzle, &SolveOptions::new().max_cover(), &control)?;
        self.report(answer, &format!(" --max-cover --time-limit {}", COVER_TIME.as_secs()))
    }

    /// The hole that the page moves is the one that is tried everywhere.
    fn map(&mut self) -> Result<Report> {
        self.design.holes.pop();
        self.puzzle = Arc::new(self.design.puzzle()?);
        let options = SweepOptions::new().exists(true);
        let found = sweep(&Cases::holes(&self.puzzle)?, &options, &self.job.control)?;
        let mut report = match found.reason() {
            Some(why) => Report::undecided(format_args!("{}: {why}", found.summary())),
            None => Report::new(Tone::Open, "Where the hole can be", found.summary() + "."),
        };
        report.command = self.command("sweep", " --over hole --exists");
        report.view = Some(self.view(Content::Scene(found.map()?))?);
        Ok(report)
    }

    /// A hint is the tile over the first cell that a tiling covers.
    fn look_ahead(&self, gives_hint: bool) -> Result<Report> {
        let answer = self.solve(&SolveOptions::new())?;
        let Some(tiling) = answer.tiling() else { return self.report(answer, "") };
        let Some(next) = tiling.placements().filter(|tile| self.puzzle.is_open(tile.anchor)).min()
        else {
            return Ok(self.state_of_play());
        };
        let mut report =
            Report::new(Tone::Yes, "It can be finished", "Hint places one more piece.");
        report.hint = gives_hint.then(|| Placed::of(tiling.kit(), next));
        Ok(report)
    }
}

fn sorted_tiles(answer: &Answer) -> Option<Vec<Placement>> {
    let mut tiles: Vec<Placement> = answer.tiling()?.placements().collect();
    tiles.sort_unstable();
    Some(tiles)
}
