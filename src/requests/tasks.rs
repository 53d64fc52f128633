//! The questions that the page asks of a puzzle.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use super::challenge::{self, CHALLENGES};
use super::command::Command;
use super::design::{Design, Placed};
use super::report::{Message, Reading, Report, Tone, capitalised};
use super::views::{Content, Kept, View};
use super::wording::{self, translated};
use super::{Job, proof};
use crate::answer::{Answer, Outcome, Scored, Status, Verdict};
use crate::check::check;
use crate::draw::{Scene, proof_focus};
use crate::jobs::{Cases, CountOptions, SolveOptions, SweepOptions, count, solve, sweep};
use crate::language::{Text, text};
use crate::model::UpTo;
use crate::puzzle::{Placement, Puzzle};
use crate::runtime::words::grouped;
use crate::runtime::{ErrorKind, Result, Stop};

/// How many seeds are tried for a tiling that differs from the one on screen.
const TRIES: u64 = 12;
/// The best cover or total is only shown when the search for it ends, so that is cut short.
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
    Solve {
        seed: Option<u32>,
    },
    /// By a seed after this one, and not the tiling of this view, which came from this seed.
    Another {
        seed: Option<u32>,
        unlike: Option<u64>,
    },
    Count {
        up_to: Option<String>,
    },
    /// The page asks for a short search first, to have something to show.
    Cover {
        seed: Option<u32>,
        milliseconds: Option<u64>,
    },
    Maximise {
        milliseconds: Option<u64>,
    },
    Minimise {
        milliseconds: Option<u64>,
    },
    Map,
    /// Whether there is a tiling, without giving it away.
    Possible,
    Hint,
    /// Pieces to start from, which leave one way to finish.
    Challenge {
        level: String,
        seed: u32,
    },
}

impl Task {
    /// The command's verb, and its flags.
    fn words(&self) -> Option<(&'static str, String)> {
        let seeded =
            |seed: &Option<u32>| seed.map(|seed| format!(" --seed {seed}")).unwrap_or_default();
        Some(match self {
            Task::Show => return None,
            Task::Solve { seed } => ("solve", seeded(seed)),
            Task::Another { .. } | Task::Possible | Task::Hint => ("solve", String::new()),
            Task::Count { up_to } => {
                ("count", up_to.iter().map(|name| format!(" --up-to {name}")).collect())
            }
            Task::Cover { seed, .. } => (
                "solve",
                format!("{} --max-cover --time-limit {}", seeded(seed), COVER_TIME.as_secs()),
            ),
            Task::Maximise { .. } => ("solve", " --maximise".to_owned()),
            Task::Minimise { .. } => ("solve", " --minimise".to_owned()),
            Task::Challenge { seed, .. } => {
                ("challenges", format!(" -n {CHALLENGES} --seed {seed}"))
            }
            Task::Map => ("sweep", " --over hole --exists".to_owned()),
        })
    }
}

/// The board that a request's command reads.
pub(super) fn board(Request { design, task }: Request) -> Result<Kept> {
    let mut puzzle = design.puzzle()?;
    if matches!(task, Task::Map) {
        puzzle = design.less_a_hole(&puzzle).puzzle()?;
    }
    Ok(Kept { content: Content::Scene(Scene::of_puzzle(&puzzle)?), puzzle: Arc::new(puzzle) })
}

struct Question<'a> {
    puzzle: Arc<Puzzle>,
    command: Command,
    job: &'a Job<'a>,
}

pub(super) fn run(Request { design, task }: Request, job: &Job<'_>) -> Result<Report> {
    let (whole, listed) = design.read()?;
    let task = match task {
        // The last score was taken away, so any tiling is as good as another.
        Task::Maximise { .. } | Task::Minimise { .. } if !whole.has_scores() => {
            Task::Solve { seed: None }
        }
        task => task,
    };
    let whole = Arc::new(whole);
    let mut question = Question { puzzle: Arc::clone(&whole), command: Command::default(), job };
    let mut board = question.view(Content::Scene(Scene::of_puzzle(&whole)?))?;
    if design.is_empty() {
        board.picture.erase();
        board.formats.clear();
    } else if let Some((verb, flags)) = task.words() {
        // The hole that the page moves is the one that a map tries everywhere.
        let filled = matches!(task, Task::Map).then(|| design.less_a_hole(&whole));
        if let Some(filled) = &filled {
            question.puzzle = Arc::new(filled.puzzle()?);
        }
        question.command =
            Command::new(verb, filled.as_ref().unwrap_or(&design), &question.puzzle).with(&flags);
    }
    let reading =
        Reading::new(&design, (&whole, &listed), board, question.command.clone(), job.language);
    (job.send)(&Message::Puzzle(Box::new(reading)));
    let report = match task {
        _ if design.is_empty() => {
            Ok(job.report(Tone::Open, text!("answer-blank"), text!("answer-paint")))
        }
        Task::Show => question.state_of_play(),
        Task::Solve { seed } => {
            question.solve(seed.map(u64::from)).and_then(|answer| question.report(answer))
        }
        Task::Another { seed, unlike } => question.another(seed.map(u64::from), unlike),
        Task::Count { up_to } => question.count(up_to.as_deref()),
        Task::Cover { seed, milliseconds } => {
            question.best(&seeded(seed.map(u64::from)).max_cover(), milliseconds)
        }
        Task::Maximise { milliseconds } => question.best(&seeded(None).maximise(), milliseconds),
        Task::Minimise { milliseconds } => question.best(&seeded(None).minimise(), milliseconds),
        Task::Map => question.map(),
        Task::Possible => question.look_ahead(false),
        Task::Hint => question.look_ahead(true),
        Task::Challenge { level, seed } => challenge::nearest(&whole, &level, seed, job),
    };
    report.or_else(|error| match error.kind() {
        ErrorKind::Undecided => Ok(question.undecided(&error.to_string())),
        _ => Err(error),
    })
}

fn seeded(seed: Option<u64>) -> SolveOptions {
    seed.into_iter().fold(SolveOptions::new(), SolveOptions::seed)
}

impl Question<'_> {
    fn view(&self, content: Content) -> Result<View> {
        self.job.shelf.show(Kept { puzzle: Arc::clone(&self.puzzle), content }, self.job.language)
    }

    fn solve(&self, seed: Option<u64>) -> Result<Answer> {
        solve(&self.puzzle, &seeded(seed), self.job.control)
    }

    /// A report that the command would give too.
    fn commanded(&self, tone: Tone, headline: impl Into<Text>, detail: impl Into<Text>) -> Report {
        Report { command: self.command.clone(), ..self.job.report(tone, headline, detail) }
    }

    fn undecided(&self, why: &str) -> Report {
        let detail = match [Stop::Time, Stop::Memory].map(|stop| why.contains(&stop.to_string())) {
            [true, _] => text!("answer-out-of-time"),
            [_, true] => text!("answer-out-of-memory"),
            _ => capitalised(wording::in_page_words(why, self.job.language)).into(),
        };
        self.commanded(Tone::Open, text!("answer-undecided"), detail)
    }

    fn report(&self, answer: Answer) -> Result<Report> {
        let (puzzle, language) = (&self.puzzle, self.job.language);
        let tally = || translated(language, &answer.summary(), || wording::tally(&answer));
        let best_so_far = || {
            let detail = format!("{}\n{}", tally(), text!("answer-by-clock").said(language));
            self.commanded(Tone::Open, text!("answer-best-so-far"), detail)
        };
        let best = answer.score.filter(|scored| scored.bound.is_some());
        let mut report = match &answer.outcome {
            Outcome::Tiled(_) if best.is_some_and(|best| best.proved_best) => {
                self.commanded(Tone::Yes, text!("answer-best-total"), tally())
            }
            Outcome::Tiled(_) if best.is_some() => {
                let limit = format!(" --time-limit {}", COVER_TIME.as_secs());
                Report { command: self.command.clone().with(&limit), ..best_so_far() }
            }
            Outcome::Tiled(_) => self.commanded(Tone::Yes, text!("answer-tiled"), tally()),
            Outcome::Partial(cover) if cover.proved_best => {
                self.commanded(Tone::Yes, text!("answer-best-cover"), tally())
            }
            Outcome::Partial(_) => best_so_far(),
            Outcome::Impossible(no) => {
                let headline =
                    if puzzle.placed().is_empty() { "answer-no" } else { "answer-stuck" };
                let reason =
                    translated(language, &no.reason, || proof::explained(puzzle, &no.proof));
                self.commanded(Tone::No, Text::named(headline), reason)
            }
            Outcome::Undecided(why) => self.undecided(why),
        };
        report.focus =
            proof_focus(&answer, false).map(|part| part.min.zip(part.max, i64::midpoint).0);
        report.view = Some(self.view(Content::Answer(answer))?);
        Ok(report)
    }

    fn state_of_play(&self) -> Result<Report> {
        let (puzzle, job) = (&self.puzzle, self.job);
        let pieces = Text::counted("pieces", puzzle.placed().len());
        let due = puzzle.pieces().iter().zip(puzzle.stock()).filter(|(_, left)| left.min > 0);
        let due: Vec<Text> = due.map(|(piece, _)| piece.name.as_str().into()).collect();
        let detail = match puzzle.required_area() {
            0 if due.is_empty() && !puzzle.placed().is_empty() => {
                return self.finished(pieces);
            }
            0 if !due.is_empty() => text!("answer-to-place", names = Text::joined(due, "list")),
            cells => text!("answer-to-cover", cells = Text::counted("cells", cells)),
        };
        Ok(job.report(Tone::Open, text!("answer-placed", pieces), detail))
    }

    /// Pieces placed by hand fit the board, but may break a rule.
    fn finished(&self, pieces: Text) -> Result<Report> {
        let (puzzle, job) = (&self.puzzle, self.job);
        let tiling = puzzle.tiling(Vec::new());
        let score = Scored::of(puzzle, &tiling);
        let mut answer = Answer::new(puzzle, Outcome::Tiled(tiling));
        answer.score = score;
        if let Verdict::Wrong(fault) = check(puzzle, &answer) {
            let mut scene = Scene::of_puzzle(puzzle)?;
            scene.marks.extend(fault.cells());
            let english = capitalised(wording::in_page_words(&format!("{fault}."), job.language));
            let detail = translated(job.language, &english, || Some(text!("answer-marked")));
            let report = job.report(Tone::No, text!("answer-broken"), detail);
            return Ok(Report { view: Some(self.view(Content::Scene(scene))?), ..report });
        }
        let score = score.map(|scored| text!("answer-score", total = scored.total.to_string()));
        let detail = [text!("answer-all-kept", pieces)].into_iter().chain(score);
        let report =
            job.report(Tone::Yes, text!("answer-finished"), Text::joined(detail, "sentences"));
        Ok(Report { view: Some(self.view(Content::Answer(answer))?), ..report })
    }

    fn another(&self, last_seed: Option<u64>, unlike: Option<u64>) -> Result<Report> {
        let shown =
            match unlike.map(|id| self.job.shelf.find(id)).as_ref().map(|kept| kept.as_deref()) {
                Some(Some(Kept { content: Content::Answer(answer), .. })) => sorted_tiles(answer),
                Some(None) => sorted_tiles(&self.solve(last_seed)?),
                _ => None,
            };
        let first = last_seed.unwrap_or(0) + 1;
        let mut seed = first;
        let (answer, is_same) = loop {
            let answer = self.solve(Some(seed))?;
            let is_same = shown.is_some() && sorted_tiles(&answer) == shown;
            if !is_same || seed + 1 == first + TRIES {
                break (answer, is_same);
            }
            seed += 1;
        };
        let mut report = self.report(answer)?;
        if is_same {
            let same = self.job.report(
                Tone::Open,
                text!("answer-no-other"),
                text!("answer-same", tries = TRIES),
            );
            report = Report { view: report.view, ..same };
        }
        let command = self.command.clone().with(&format!(" --seed {seed}"));
        Ok(Report { seed: Some(seed), command, ..report })
    }

    fn count(&self, up_to: Option<&str>) -> Result<Report> {
        let options =
            CountOptions { up_to: up_to.map(str::parse).transpose()?, ..CountOptions::new() };
        let number = count(&self.puzzle, &options, self.job.control)?;
        let tone = if number.bits() == 0 { Tone::No } else { Tone::Yes };
        let kind = match options.up_to {
            None => text!("answer-every"),
            Some(UpTo::Rotation) => text!("answer-rotation"),
            Some(_) => text!("answer-symmetry"),
        };
        let placed = Some(self.puzzle.placed().len()).filter(|&placed| placed > 0);
        let placed = placed
            .map(|placed| text!("answer-completions", pieces = Text::counted("pieces", placed)));
        let detail = Text::joined(placed.into_iter().chain([kind]), "sentences");
        Ok(self.commanded(tone, Text::counted("tilings", number), detail))
    }

    fn best(&self, options: &SolveOptions, milliseconds: Option<u64>) -> Result<Report> {
        let time = milliseconds.map_or(COVER_TIME, Duration::from_millis).min(COVER_TIME);
        let control = self.job.control.clone().time_limit(time);
        self.report(solve(&self.puzzle, options, &control)?)
    }

    fn map(&self) -> Result<Report> {
        let options = SweepOptions::new().exists(true);
        let found = sweep(&Cases::holes(&self.puzzle)?, &options, self.job.control)?;
        let (tiled, cases) = (
            grouped(found.rows_that_are(Status::Tiled)),
            Text::counted("cells", found.rows().len()),
        );
        let report = match found.reason() {
            Some(why) => self.undecided(why),
            None => self.commanded(
                Tone::Open,
                text!("answer-map"),
                text!("answer-map-tally", tiled, cases),
            ),
        };
        Ok(Report { view: Some(self.view(Content::Scene(found.map()?))?), ..report })
    }

    /// A hint is the tile over the first cell that a tiling covers, in the lowest layer.
    fn look_ahead(&self, gives_hint: bool) -> Result<Report> {
        let answer = self.solve(None)?;
        let Some(tiling) = answer.tiling() else { return self.report(answer) };
        let has_layers = self.puzzle.grid().has_layers();
        let layers = |tile| tiling.tileset().cells(tile).filter(|_| has_layers).map(|cell| cell[2]);
        let open = tiling.placements().filter(|tile| self.puzzle.is_open(tile.anchor));
        let Some(next) = open.min_by_key(|&tile| (layers(tile).min(), tile)) else {
            return self.state_of_play();
        };
        let report = self.job.report(Tone::Yes, text!("answer-possible"), text!("answer-hint"));
        Ok(Report { hint: gives_hint.then(|| Placed::of(tiling.tileset(), next)), ..report })
    }
}

fn sorted_tiles(answer: &Answer) -> Option<Vec<Placement>> {
    let mut tiles: Vec<Placement> = answer.tiling()?.placements().collect();
    tiles.sort_unstable();
    Some(tiles)
}
