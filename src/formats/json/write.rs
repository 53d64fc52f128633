use std::io::{self, Write};

use serde::Serialize;

use super::ascii::{ascii, write_ascii};
use super::cell::JsonCell;
use super::ground::JsonColours;
use super::proof::{write_certificate, write_proof};
use super::region::JsonRegion;
use super::{VERSION, objective};
use crate::answer::{Answer, Cover, Outcome, Scored};
use crate::draw::Style;
use crate::formats::Wrap;
use crate::formats::sink::Sink;
use crate::formats::write::check_size;
use crate::puzzle::{Placement, Tileset};
use crate::room::Plan;
use crate::runtime::{Error, Result};

/// Writes one line. The tiles come last, so that the rest can be read at a glance.
pub(in crate::formats) fn write(answer: &Answer, style: &Style, out: &mut dyn Write) -> Result<()> {
    if style.poses && answer.laid().is_some_and(|tiling| !tiling.tileset().knows_pieces()) {
        return Err(Error::input("a saved answer does not hold its pieces, so it has no poses"));
    }
    if answer.tiling().is_some() {
        check_size(answer.shown_area())?;
    }
    let sink = &mut Sink::new(out);
    sink.text("{\"version\":");
    sink.number(VERSION);
    field("status", answer.status().name(), sink)?;
    field("grid", answer.grid().name(), sink)?;
    if let Some(reason) = answer.reason() {
        field("reason", reason, sink)?;
    }
    if let Some(scored) = answer.score {
        write_score(answer, scored, sink)?;
    }
    if let Some(plan) = &answer.plan {
        write_plan(plan, sink)?;
    }
    write_board(answer, sink)?;
    match &answer.outcome {
        Outcome::Partial(cover) => write_cover(answer, cover, sink)?,
        Outcome::Impossible(_) if answer.certificate.is_some() => {}
        Outcome::Impossible(no) => write_proof(&no.proof, &answer.board, sink)?,
        Outcome::Tiled(_) | Outcome::Undecided(_) => {}
    }
    if let Some(certificate) = &answer.certificate {
        write_certificate(certificate, sink)?;
    }
    if let Some(tiling) = answer.laid() {
        write_tiles(answer, tiling.tileset(), style, sink)?;
    }
    sink.text("}\n");
    Ok(sink.flush()?)
}

fn field(name: &str, value: impl Serialize, sink: &mut Sink<'_>) -> io::Result<()> {
    [",\"", name, "\":"].iter().for_each(|part| sink.text(part));
    write_ascii(&value, sink)
}

fn write_score(answer: &Answer, scored: Scored, sink: &mut Sink<'_>) -> io::Result<()> {
    write!(sink, ",\"score\":{}", scored.total)?;
    // A partial cover's `proved_best` is about its bare cells.
    if let (Some(bound), Outcome::Tiled(_)) = (scored.bound, &answer.outcome) {
        write!(sink, ",\"bound\":{bound}")?;
        field("proved_best", scored.proved_best, sink)?;
        field("objective", objective(scored.is_maximum), sink)?;
    }
    Ok(())
}

fn write_board(answer: &Answer, sink: &mut Sink<'_>) -> io::Result<()> {
    let grid = answer.grid();
    if let Some(window) = answer.window {
        field("window", JsonCell::list(grid, [window.min, window.max]), sink)?;
    }
    field("board", JsonRegion::of(&answer.board, answer.window), sink)?;
    if !answer.optional.is_empty() {
        field("optional", JsonRegion::of(&answer.optional, answer.window), sink)?;
    }
    if let Some(wrap) = Wrap::of(answer.ground.wrap) {
        field("wrap", wrap.name(), sink)?;
    }
    if let Some(colours) = JsonColours::of(answer) {
        field("colours", colours, sink)?;
    }
    if !answer.ground.tints.is_empty() {
        field("piece_colours", &answer.ground.tints, sink)?;
    }
    if !answer.labels.cells.is_empty() {
        let labels = answer.labels.cells.iter().map(|(name, c)| (JsonCell::new(grid, *c), name));
        field("labels", labels.collect::<Vec<_>>(), sink)?;
    }
    Ok(())
}

fn write_cover(answer: &Answer, cover: &Cover, sink: &mut Sink<'_>) -> io::Result<()> {
    let shown = cover.bare.iter().filter(|&&c| answer.window.is_none_or(|w| w.contains(c)));
    field("proved_best", cover.proved_best, sink)?;
    field("lower_bound", cover.lower_bound, sink)?;
    field("bare", JsonCell::list(answer.grid(), shown.copied()), sink)
}

fn write_tiles(
    answer: &Answer,
    tileset: &Tileset,
    style: &Style,
    sink: &mut Sink<'_>,
) -> io::Result<()> {
    sink.text(if answer.tiling().is_some() { ",\"tiles\":[" } else { ",\"placed\":[" });
    let names = tileset.names.iter().map(ascii).collect::<Vec<String>>();
    let mut is_used = vec![false; names.len()];
    for (place, tile) in answer.shown_tiles().enumerate() {
        let piece = tileset.orientation(tile).piece;
        is_used[piece] = true;
        sink.text(if place == 0 { "{\"piece\":" } else { ",{\"piece\":" });
        sink.text(&names[piece]);
        sink.text(",\"cells\":[");
        for (place, cell) in tileset.cells(tile).enumerate() {
            if place > 0 {
                sink.text(",");
            }
            sink.text("[");
            sink.coordinates(tileset.grid, cell);
            sink.text("]");
        }
        sink.text("]");
        if style.poses {
            write_pose(tileset, tile, sink)?;
        }
        sink.text("}");
        sink.spill()?;
    }
    sink.text("]");
    let unused = tileset.names.iter().zip(is_used).filter(|(_, is_used)| !is_used);
    let unused: Vec<&String> = unused.map(|(name, _)| name).collect();
    if answer.tiling().is_some() && (1..tileset.names.len()).contains(&unused.len()) {
        field("unused", unused, sink)?;
    }
    Ok(())
}

fn write_pose(tileset: &Tileset, tile: Placement, sink: &mut Sink<'_>) -> io::Result<()> {
    field("centre", &tileset.centre(tile)[..tileset.grid.dimensions()], sink)?;
    let Some(pose) = tileset.pose(tile) else { return Ok(()) };
    field("turn", pose.turn, sink)?;
    field("flip", pose.flip, sink)?;
    field("anchor", JsonCell::new(tileset.grid, pose.anchor), sink)
}

/// Its keys stand among the answer's own.
fn write_plan(plan: &Plan, sink: &mut Sink<'_>) -> io::Result<()> {
    let object = serde_json::to_vec(plan)?;
    sink.text(",");
    sink.write_all(&object[1..object.len() - 1])
}
