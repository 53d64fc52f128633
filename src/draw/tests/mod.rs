mod ground;
mod pdf;
mod pictures;
mod text;

use super::{Scene, Spot, Style};
use crate::geometry::{Bounds, Cell, Grid};
use crate::testing::answers::{self, constructed};
use crate::testing::rectangle;
use crate::{Answer, Format};

const PICTURES: [Format; 6] =
    [Format::Text, Format::Svg, Format::Pdf, Format::Png, Format::Html, Format::Dxf];

fn saved(json: &str) -> Answer {
    Answer::from_json(json.as_bytes()).unwrap()
}

/// Tiles, each a name and its cells in JSON, with any more fields before them.
fn tiled(grid: Grid, fields: &str, tiles: &[(&str, &str)]) -> Answer {
    let tile = |(name, cells): &(&str, &str)| {
        format!(r#"{{"piece":{},"cells":{cells}}}"#, serde_json::Value::from(*name))
    };
    let tiles: Vec<String> = tiles.iter().map(tile).collect();
    saved(&format!(r#"{{"grid":"{grid}",{fields}"tiles":[{}]}}"#, tiles.join(",")))
}

#[test]
fn touching_tiles_differ_in_colour() {
    let big = constructed(rectangle(256, 256, &[]), [100, 7]);
    for answer in answers::random(200).map(|(_, answer)| answer).chain([big]) {
        let scene = Scene::of(&answer).unwrap();
        assert_eq!(scene.tiles.len() as u128, answer.tiling().unwrap().len());
        for (cell, spot) in scene.shown(scene.view) {
            for other in scene.grid.neighbours(cell).map(|next| scene.spot(next)) {
                if matches!(spot, Spot::Tile(_)) && spot != other {
                    assert_ne!(scene.colour(spot), scene.colour(other));
                }
            }
        }
    }
}

#[test]
fn a_tile_has_the_same_outline_however_far_out_it_lies() {
    let picture = |far: i64| {
        let cells = format!("[[{far},{far}],[{},{far}]]", far - 1);
        answers::written(&tiled(Grid::Hex, "", &[("a", &cells)]), Format::Dxf, &Style::new())
    };
    assert_eq!(picture(1 << 60), picture(1));
}

#[test]
fn odd_answers_are_drawn_in_every_format() {
    let mut beside = constructed(rectangle(4, 4, &[]), [1, 1]);
    beside.window = Some(Bounds::between(Cell::flat(9, 9), Cell::flat(12, 12)));
    let board = r#""board":{"block":[[1,1],[2,2]]},"#;
    for answer in [
        beside,
        saved(r#"{"status":"undecided","grid":"cube"}"#),
        tiled(Grid::Triangle, "", &[]),
        tiled(Grid::Square, board, &[("", "[]"), ("b", "[[1,1],[1,1],[3,3],[999999999,0]]")]),
    ] {
        for (format, colour) in PICTURES.into_iter().flat_map(|f| [(f, false), (f, true)]) {
            let mut bytes = Vec::new();
            answer.write(format, &Style::new().colour(colour).room(1, 1), &mut bytes).unwrap();
            assert!(!bytes.is_empty(), "{format}");
        }
    }
}

#[test]
fn names_stay_text() {
    let name = "<b>&\"\u{1b}[2J\n0\nEOF%%d\\P^地";
    let fields = format!(
        r#""status":"partial","bare":[[1,3]],"labels":[[[1,3],{}]],"#,
        serde_json::Value::from(name)
    );
    let answer = tiled(Grid::Square, &fields, &[(name, "[[1,1]]"), ("b", "[[1,2]]")]);
    let written = |format| answers::written(&answer, format, &Style::new());
    for markup in [Format::Svg, Format::Html].map(written) {
        assert!(markup.contains("&lt;b&gt;&amp;&quot;") && !markup.contains("<b>"));
        assert!(!markup.contains('\u{1b}'));
    }
    assert!(written(Format::Text).contains("<b>&\"\u{fffd}[2J 0 EOF"));
    let dxf = written(Format::Dxf);
    assert!(dxf.is_ascii() && dxf.contains("EOF%%%%%%d\\U+005CP\\U+005E\\U+5730"), "{dxf}");
    assert_eq!(dxf.lines().filter(|line| line.starts_with("EOF")).count(), 1);
}
