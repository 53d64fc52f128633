//! Challenges, one to a line.

use std::io::Write;

use serde::Serialize;

use super::VERSION;
use super::cell::JsonCell;
use crate::answer::Booklet;
use crate::runtime::Result;

#[derive(Serialize)]
struct JsonChallenge<'a> {
    version: u64,
    number: usize,
    level: &'static str,
    difficulty: f64,
    forced_moves: u32,
    guess_depth: u32,
    grid: &'static str,
    placed: &'a [JsonTile<'a>],
    solution: &'a [JsonTile<'a>],
}

#[derive(Serialize)]
struct JsonTile<'a> {
    piece: &'a str,
    cells: Vec<JsonCell>,
}

pub(in crate::formats) fn write_booklet(booklet: &Booklet, out: &mut dyn Write) -> Result<()> {
    let grid = booklet.puzzle.grid();
    for (challenge, number) in booklet.challenges.iter().zip(1..) {
        let tiles = challenge.solution.tiles()?;
        let tiles: Vec<_> = tiles
            .map(|tile| JsonTile { piece: tile.piece(), cells: JsonCell::list(grid, tile.cells()) })
            .collect();
        let line = JsonChallenge {
            version: VERSION,
            number,
            level: challenge.level(),
            difficulty: challenge.difficulty(),
            forced_moves: challenge.forced_moves(),
            guess_depth: challenge.guess_depth(),
            grid: grid.name(),
            placed: &tiles[..challenge.puzzle.placed().len()],
            solution: &tiles,
        };
        serde_json::to_writer(&mut *out, &line).map_err(std::io::Error::from)?;
        writeln!(out)?;
    }
    Ok(())
}
