//! A board's seams and colours, under the keys that a puzzle file has for them.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::cell::JsonCell;
use crate::answer::Answer;
use crate::geometry::{Cell, Grid};
use crate::puzzle::{BoardColours, CHECKER, Colour, Colours};
use crate::runtime::{Error, Result};

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "colours is \"checker\", or the cells of each colour")]
pub(super) enum JsonColours {
    Named(String),
    Listed(BTreeMap<String, Vec<JsonCell>>),
}

impl JsonColours {
    /// Those within the answer's window, if its board has any.
    pub(super) fn of(answer: &Answer) -> Option<JsonColours> {
        let (Colours { names, board, .. }, grid) = (&answer.ground.colours, answer.grid());
        let cells = match board {
            BoardColours::None => return None,
            BoardColours::Checker => return Some(JsonColours::Named("checker".to_owned())),
            BoardColours::Cells(cells) => cells,
        };
        let (scope, mut lists) = (answer.scope(), vec![Vec::new(); names.len()]);
        for (&cell, &colour) in cells.iter().filter(|(cell, _)| scope.contains(**cell)) {
            lists[usize::from(colour)].push(cell);
        }
        let sorted = |mut cells: Vec<Cell>| {
            cells.sort_unstable();
            JsonCell::list(grid, cells)
        };
        Some(JsonColours::Listed(
            names.iter().cloned().zip(lists.into_iter().map(sorted)).collect(),
        ))
    }

    pub(super) fn on(self, grid: Grid) -> Result<Colours> {
        match self {
            JsonColours::Named(name) if name == "checker" => Ok(Colours {
                names: CHECKER.map(String::from).to_vec(),
                board: BoardColours::Checker,
                pairs: Vec::new(),
            }),
            JsonColours::Named(name) => Err(Error::input(format!("{name:?} is not \"checker\""))),
            JsonColours::Listed(listed) => {
                let mut cells = FxHashMap::default();
                for (number, list) in listed.values().enumerate() {
                    let colour =
                        Colour::try_from(number).map_err(|_| Error::limit("there are too many"))?;
                    cells.extend(
                        JsonCell::all_on(list, grid)?.into_iter().map(|cell| (cell, colour)),
                    );
                }
                let board = BoardColours::Cells(Arc::new(cells));
                Ok(Colours { names: listed.into_keys().collect(), board, pairs: Vec::new() })
            }
        }
    }
}
