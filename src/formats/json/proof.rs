//! A proof in JSON.

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

use super::cell::JsonCell;
use crate::answer::{Certificate, Proof, Weights};
use crate::formats::sink::Sink;
use crate::geometry::{Cell, Grid, Period, Region};
use crate::runtime::{Error, Result};

/// Up to this many cells, weights that repeat are written out for each cell, so that a reader
/// needs to know only one form.
const MAX_SPELLED_OUT: u128 = 1 << 22;
/// The longest period along an axis, and the most cells in one.
const MAX_PERIOD: i64 = 1024;
const MAX_PLACES: i64 = 1 << 20;

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum JsonProof {
    Area,
    Pocket {
        cells: Vec<JsonCell>,
    },
    Misfit {
        piece: String,
    },
    #[serde(skip_serializing)]
    Weights {
        modulus: Option<i64>,
        period: Option<Vec<i64>>,
        weights: Vec<(JsonCell, i64)>,
    },
    Trap {
        cell: JsonCell,
        stranded: Vec<JsonCell>,
    },
    Theorem {
        name: String,
    },
    #[serde(skip_serializing)]
    Search {
        #[serde(default)]
        symmetries: Vec<Vec<u32>>,
        scale: Option<u32>,
        #[serde(default)]
        prices: Vec<i64>,
        steps: String,
    },
    /// A kind that we do not know reads as this too: there is nothing that we can check.
    #[serde(other)]
    Exhausted,
}

pub(super) fn write_proof(proof: &Proof, board: &Region, sink: &mut Sink<'_>) -> io::Result<()> {
    sink.text(",\"proof\":");
    let json_cell = |&cell: &Cell| JsonCell::new(board.grid(), cell);
    let json = match proof {
        Proof::Weights(weights) => return write_weights(weights, board, sink),
        Proof::Area => JsonProof::Area,
        Proof::Pocket(cells) => JsonProof::Pocket { cells: cells.iter().map(json_cell).collect() },
        Proof::Trap { cell, stranded } => JsonProof::Trap {
            cell: json_cell(cell),
            stranded: stranded.iter().map(json_cell).collect(),
        },
        Proof::Misfit(piece) => JsonProof::Misfit { piece: piece.clone() },
        Proof::Theorem(name) => JsonProof::Theorem { name: name.clone() },
        Proof::Exhausted | Proof::Stuck(_) => JsonProof::Exhausted,
    };
    Ok(serde_json::to_writer(sink, &json)?)
}

pub(super) fn write_certificate(certificate: &Certificate, sink: &mut Sink<'_>) -> io::Result<()> {
    const CHUNK: usize = 1 << 16;
    let Certificate { symmetries, scale, prices, steps, .. } = certificate;
    sink.text(",\"proof\":{\"kind\":\"search\"");
    if !symmetries.is_empty() {
        sink.text(",\"symmetries\":");
        serde_json::to_writer(&mut *sink, symmetries)?;
    }
    if !prices.is_empty() || *scale != 1 {
        write!(sink, ",\"scale\":{scale},\"prices\":")?;
        serde_json::to_writer(&mut *sink, prices)?;
    }
    sink.text(",\"steps\":\"");
    // The steps of a saved certificate may be any text, and are never copied whole.
    for block in steps.blocks() {
        let mut rest: &str = &block?;
        while !rest.is_empty() {
            let (part, later) = rest.split_at(rest.floor_char_boundary(CHUNK));
            let quoted = super::ascii(&part);
            sink.text(&quoted[1..quoted.len() - 1]);
            sink.spill()?;
            rest = later;
        }
    }
    sink.text("\"}");
    Ok(())
}

/// There may be millions, so they are never held as a list.
fn write_weights(weights: &Weights, board: &Region, sink: &mut Sink<'_>) -> io::Result<()> {
    sink.text("{\"kind\":\"weights\",\"modulus\":");
    serde_json::to_writer(&mut *sink, &weights.modulus())?;
    let mut cells: Box<dyn Iterator<Item = (Cell, i64)>> =
        Box::new(weights.cells().iter().copied());
    match weights.period() {
        Some(_) if board.area() <= MAX_SPELLED_OUT => {
            cells = Box::new(board.cells().map(|cell| (cell, weights.at(cell))));
        }
        Some(period) => {
            sink.text(",\"period\":");
            serde_json::to_writer(&mut *sink, &period.0[..board.grid().axes()])?;
        }
        None => {}
    }
    sink.text(",\"weights\":[");
    for (place, (cell, weight)) in cells.filter(|&(_, weight)| weight != 0).enumerate() {
        sink.text(if place == 0 { "[[" } else { ",[[" });
        sink.coordinates(board.grid(), cell);
        sink.text("],");
        sink.number(weight);
        sink.text("]");
        sink.spill()?;
    }
    sink.text("]}");
    Ok(())
}

impl JsonProof {
    /// Takes out the certificate, if it is one.
    pub(super) fn take_certificate(&mut self) -> Option<Certificate> {
        let JsonProof::Search { symmetries, scale, prices, steps } = self else { return None };
        Some(Certificate {
            symmetries: std::mem::take(symmetries),
            scale: scale.unwrap_or(1),
            prices: std::mem::take(prices),
            steps: std::mem::take(steps).into(),
            argument: Vec::new(),
        })
    }

    pub(super) fn on(self, grid: Grid) -> Result<Proof> {
        let set = |cells: &[JsonCell]| sorted_once(grid, JsonCell::all_on(cells, grid)?, |&c| c);
        Ok(match self {
            JsonProof::Area => Proof::Area,
            JsonProof::Pocket { cells } => Proof::Pocket(set(&cells)?),
            JsonProof::Trap { cell, stranded } => {
                Proof::Trap { cell: cell.on(grid)?, stranded: set(&stranded)? }
            }
            JsonProof::Misfit { piece } => Proof::Misfit(piece),
            JsonProof::Weights { modulus, period, weights } => {
                let cells = weights.into_iter().map(|(cell, weight)| Ok((cell.on(grid)?, weight)));
                let cells = sorted_once(grid, cells.collect::<Result<_>>()?, |&(cell, _)| cell)?;
                let weights = Weights::listed(modulus, cells);
                Proof::Weights(match period {
                    Some(sides) => repeat(grid, weights, &sides)?,
                    None => weights,
                })
            }
            JsonProof::Theorem { name } => Proof::Theorem(name),
            JsonProof::Search { .. } | JsonProof::Exhausted => Proof::Exhausted,
        })
    }
}

fn sorted_once<T>(grid: Grid, mut items: Vec<T>, cell: impl Fn(&T) -> Cell) -> Result<Vec<T>> {
    items.sort_unstable_by_key(&cell);
    if let Some(pair) = items.windows(2).find(|pair| cell(&pair[0]) == cell(&pair[1])) {
        let twice = grid.show(cell(&pair[0]));
        return Err(Error::input(format!("the proof lists cell {twice} twice")));
    }
    Ok(items)
}

fn repeat(grid: Grid, weights: Weights, sides: &[i64]) -> Result<Weights> {
    if sides.len() != grid.axes() {
        return Err(Error::input(format!("a proof's period is {} numbers", grid.axes())));
    }
    let period = Period(std::array::from_fn(|axis| sides.get(axis).copied().unwrap_or(1)));
    if period.0.iter().any(|side| !(1..=MAX_PERIOD).contains(side))
        || period.0.iter().product::<i64>() > MAX_PLACES
    {
        return Err(Error::limit(format!(
            "a proof's period is 1 to {MAX_PERIOD} along each axis, and at most {MAX_PLACES} cells"
        )));
    }
    if let Some(&(cell, _)) = weights.cells().iter().find(|(c, _)| !period.block().contains(*c)) {
        return Err(Error::input(format!(
            "cell {} lies outside the proof's period, whose cells are counted from 0",
            grid.show(cell)
        )));
    }
    Ok(weights.repeated(period))
}
