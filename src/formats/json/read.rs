use std::collections::BTreeMap;
use std::collections::BTreeSet;
use std::sync::Arc;

use serde::Deserialize;

use super::cell::JsonCell;
use super::ground::JsonColours;
use super::proof::JsonProof;
use super::region::JsonRegion;
use super::tiles::JsonTiles;
use super::{VERSION, objective};
use crate::answer::Tiling;
use crate::answer::{Answer, Cover, Ground, Outcome, Proof, Refutation, Scored, Status};
use crate::formats::Wrap;
use crate::formats::read::{decode, titled_json};
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::puzzle::Tileset;
use crate::puzzle::{Labels, Score, Tint};
use crate::room::{LaidTile, Plan, Purchase, Survey};
use crate::runtime::words::joined;
use crate::runtime::{Error, Result};

const STATUSES: [Status; 4] =
    [Status::Tiled, Status::Partial, Status::Impossible, Status::Undecided];

#[derive(Default, Deserialize)]
#[serde(default, expecting = "an answer, with a status and its tiles")]
struct JsonAnswer {
    version: Option<f64>,
    status: Option<String>,
    grid: Option<String>,
    reason: Option<String>,
    window: Option<[JsonCell; 2]>,
    board: Option<JsonRegion>,
    optional: Option<JsonRegion>,
    wrap: Option<String>,
    #[serde(alias = "colors")]
    colours: Option<JsonColours>,
    labels: Vec<(JsonCell, String)>,
    piece_colours: BTreeMap<String, Tint>,
    proof: Option<JsonProof>,
    score: Option<f64>,
    bound: Option<f64>,
    objective: Option<String>,
    proved_best: bool,
    lower_bound: u64,
    bare: Vec<JsonCell>,
    tiles: Option<JsonTiles>,
    placed: Option<JsonTiles>,
    unused: Vec<String>,
    room: Option<Survey>,
    layout: Option<Vec<LaidTile>>,
    waste: Option<f64>,
    waste_after_reuse: Option<f64>,
    buy: Vec<Purchase>,
}

impl Answer {
    /// Reads an answer that was saved as JSON. One that is well formed but wrong is read all the
    /// same, so that [`check`](crate::check) can name its fault.
    ///
    /// ```
    /// let saved = br#"{"status": "tiled", "tiles": [{"piece": "I", "cells": [[1,1], [1,2]]}]}"#;
    /// let answer = polytile::Answer::from_json(saved)?;
    /// assert_eq!(answer.tiling().map(|tiling| tiling.len()), Some(1));
    /// # Ok::<(), polytile::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the bytes are not one answer in JSON.
    pub fn from_json(bytes: &[u8]) -> Result<Answer> {
        let answers = Answer::all_from_json(bytes)?;
        let [answer] = <[Answer; 1]>::try_from(answers).map_err(|answers| {
            Error::input(format!("there are {} answers, where one is wanted", answers.len()))
        })?;
        Ok(answer)
    }

    /// Reads one or more answers, as `list` and `-n` write them.
    pub(crate) fn all_from_json(bytes: &[u8]) -> Result<Vec<Answer>> {
        let text = decode(bytes, None)?;
        if text.trim().is_empty() {
            return Err(Error::input("the answer is empty"));
        }
        let text = match text.trim_start().starts_with(['{', '[']) {
            true => text,
            false => titled_json(&text).map_or(text, Into::into),
        };
        let read = |parsed: serde_json::Result<JsonAnswer>| match parsed {
            Ok(json) => json.answer(),
            Err(error) if error.is_eof() => {
                Err(Error::input(format!("the answer is cut short, at line {}", error.line())))
            }
            Err(error) => Err(Error::input(format!("not an answer in JSON: {error}"))),
        };
        let mut answers: Vec<Answer> = match text.trim_start().starts_with('[') {
            true => match serde_json::from_str::<Vec<JsonAnswer>>(&text) {
                Ok(all) if all.is_empty() => Err(Error::input("the answer is empty")),
                Ok(all) => all.into_iter().map(JsonAnswer::answer).collect(),
                Err(error) => read(Err(error)).map(|answer| vec![answer]),
            },
            false => serde_json::Deserializer::from_str(&text).into_iter().map(read).collect(),
        }?;
        share_names(&mut answers);
        Ok(answers)
    }
}

/// A piece's colour follows from the names beside its own, so each answer is given all of them.
fn share_names(answers: &mut [Answer]) {
    let tilesets = answers.iter().filter_map(Answer::tiling).map(|tiling| tiling.tileset());
    let names: BTreeSet<String> = tilesets.flat_map(|tileset| &tileset.names).cloned().collect();
    answers.iter_mut().for_each(|answer| add_names(answer, names.iter()));
}

fn add_names<'a>(answer: &mut Answer, names: impl Iterator<Item = &'a String>) {
    let (Outcome::Tiled(tiling) | Outcome::Partial(Cover { tiling, .. })) = &mut answer.outcome
    else {
        return;
    };
    let known: BTreeSet<&String> = tiling.tileset().names.iter().collect();
    let missing: BTreeSet<&String> = names.filter(|name| !known.contains(name)).collect();
    if !missing.is_empty() {
        let mut tileset = Tileset::clone(tiling.tileset());
        tileset.names.extend(missing.into_iter().cloned());
        *tiling = Tiling::new(Arc::new(tileset), tiling.placements().collect::<Vec<_>>());
    }
}

impl JsonAnswer {
    fn answer(mut self) -> Result<Answer> {
        if let Some(version) = self.version.filter(|&version| version != VERSION as f64) {
            return Err(Error::input(format!(
                "the answer is of version {version}, and this program reads version {VERSION}"
            )));
        }
        let grid = self.grid.as_deref().unwrap_or(Grid::default().name());
        let grid = choose("grid", grid, Grid::ALL, Grid::name)?;
        let plan = self.plan()?;
        let certificate = self.proof.as_mut().and_then(JsonProof::take_certificate).map(Arc::new);
        let outcome = self.outcome(grid)?;
        let score = self.scored(&outcome)?;
        let region = |json: &JsonRegion, name| json.on(grid).map_err(|error| error.within(name));
        let board = match &self.board {
            Some(board) => region(board, "board")?,
            None => Region::from_cells(grid, &cells_of(&outcome))?,
        };
        let optional = self.optional.map(|json| region(&json, "optional")).transpose()?;
        let window = match self.window {
            Some([one, other]) => Some(Bounds::between(one.on(grid)?, other.on(grid)?)),
            None => None,
        };
        let wrap = self.wrap.as_deref().map(str::parse).transpose()?.map_or([false; 2], Wrap::axes);
        let colours =
            self.colours.map(|json| json.on(grid).map_err(|error| error.within("colours")));
        let ground = Ground {
            wrap,
            colours: colours.transpose()?.unwrap_or_default(),
            tints: self.piece_colours,
        };
        let labels = self.labels.into_iter().map(|(cell, name)| Ok((name, cell.on(grid)?)));
        let mut answer = Answer {
            outcome,
            placed: self.placed.map(|tiles| tiles.on(grid)).transpose()?,
            board: Arc::new(board),
            optional: Arc::new(optional.unwrap_or_else(|| Region::empty(grid))),
            labels: Labels { cells: labels.collect::<Result<_>>()?, ..Labels::default() },
            ground,
            window,
            score,
            plan,
            certificate,
        };
        add_names(&mut answer, self.unused.iter());
        Ok(answer)
    }

    /// A room's layout is an answer by itself, with no tiles on cells.
    fn plan(&mut self) -> Result<Option<Arc<Plan>>> {
        let Some(layout) = self.layout.take() else { return Ok(None) };
        self.tiles.get_or_insert_default();
        let (survey, buy) = (self.room.take(), std::mem::take(&mut self.buy));
        let (waste, waste_after_reuse) = (self.waste, self.waste_after_reuse);
        let plan = Plan { survey, waste, waste_after_reuse, buy, layout };
        plan.validate().map(|()| Some(Arc::new(plan)))
    }

    fn scored(&self, outcome: &Outcome) -> Result<Option<Scored>> {
        // A total that was added up in floats is right to 15 digits, and no true one has more.
        let decimal = |number: f64| format!("{number:.14e}").parse::<Score>();
        let Some(total) = self.score.map(decimal).transpose()? else { return Ok(None) };
        let bound = self.bound.map(decimal).transpose()?;
        let is_maximum = match self.objective.as_deref() {
            Some(given) => choose("objective", &given.replace('z', "s"), [true, false], objective)?,
            None => bound.is_none_or(|bound| bound >= total),
        };
        let proved_best = self.proved_best && matches!(outcome, Outcome::Tiled(_));
        Ok(Some(Scored { total, bound, proved_best, is_maximum }))
    }

    fn outcome(&mut self, grid: Grid) -> Result<Outcome> {
        let status = match (&self.status, &self.tiles) {
            (Some(status), _) => choose("status", status, STATUSES, Status::name)?,
            (None, Some(_)) => Status::Tiled,
            (None, None) => return Err(Error::input("the answer has no status and no tiles")),
        };
        let tiles = self.tiles.take().ok_or_else(|| Error::input("the answer has no tiles"));
        let reason = self.reason.take().unwrap_or_default();
        Ok(match status {
            Status::Tiled => Outcome::Tiled(tiles?.on(grid)?),
            Status::Partial => {
                let mut bare = JsonCell::all_on(&self.bare, grid)?;
                bare.sort_unstable();
                let (lower_bound, proved_best) = (self.lower_bound, self.proved_best);
                Outcome::Partial(Cover { tiling: tiles?.on(grid)?, bare, lower_bound, proved_best })
            }
            Status::Impossible => {
                let proof = self.proof.take().map_or(Ok(Proof::Exhausted), |json| json.on(grid));
                Outcome::Impossible(Refutation { reason, proof: proof? })
            }
            Status::Undecided => Outcome::Undecided(reason),
        })
    }
}

fn choose<T: Copy, const N: usize>(
    field: &str,
    given: &str,
    choices: [T; N],
    name: fn(T) -> &'static str,
) -> Result<T> {
    choices.into_iter().find(|&choice| name(choice).eq_ignore_ascii_case(given)).ok_or_else(|| {
        let names = joined(choices.map(name), "or");
        Error::input(format!("the answer's {field} is {given:?}, but must be {names}"))
    })
}

fn cells_of(outcome: &Outcome) -> Vec<Cell> {
    let (tiling, bare) = match outcome {
        Outcome::Tiled(tiling) => (tiling, &[][..]),
        Outcome::Partial(cover) => (&cover.tiling, &cover.bare[..]),
        Outcome::Impossible(refutation) => return refutation.proof.cells(),
        Outcome::Undecided(_) => return Vec::new(),
    };
    tiling.tiles().flat_map(|tile| tile.cells()).chain(bare.iter().copied()).collect()
}
