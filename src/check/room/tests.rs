use serde_json::{Value, json};

use crate::{Answer, PuzzleBuilder, Verdict, check};

/// What the checker says of tiles, each as x, y, width and height, in a room of 500 by 400.
fn verdict(keys: &str, tiles: &[[i64; 4]], edit: impl Fn(&mut Value)) -> String {
    let file = format!("room = '500x400'\npieces = '200x200, 200x400'\n{keys}");
    let puzzle = PuzzleBuilder::from_bytes("room.toml", file).build().unwrap();
    let tile = |&[x, y, width, height]: &[i64; 4]| {
        let piece = if width == height { "200x200" } else { "200x400" };
        json!({"piece": piece, "x": x, "y": y, "width": width, "height": height})
    };
    let mut saved = json!({"layout": tiles.iter().map(tile).collect::<Vec<_>>()});
    edit(&mut saved);
    match check(&puzzle, &Answer::from_json(saved.to_string().as_bytes()).unwrap()) {
        Verdict::Wrong(fault) => fault.to_string(),
        other => format!("{other:?}"),
    }
}

const SQUARES: [[i64; 4]; 6] = [
    [0, 0, 200, 200],
    [200, 0, 200, 200],
    [400, 0, 200, 200],
    [0, 200, 200, 200],
    [200, 200, 200, 200],
    [400, 200, 200, 200],
];
/// Off any one grid.
const STAGGERED: [[i64; 4]; 4] =
    [[0, 0, 400, 200], [400, 0, 200, 200], [-30, 200, 200, 200], [170, 200, 400, 200]];

#[test]
fn each_rule_is_judged_on_the_floor_alone() {
    let pillar = "obstacles = [{ at = [150, 150], size = '300x100' }]\n";
    for (keys, tiles, expected) in [
        ("", &SQUARES[..], "Right"),
        ("max_meet = 3", &STAGGERED, "Right"),
        ("max_meet = 3", &SQUARES, "max_meet is broken: 4 tiles meet at 200,200"),
        (&format!("{pillar}max_meet = 3\nmax_joint = 200"), &SQUARES, "Right"),
        ("max_joint = 500", &STAGGERED, "Right"),
        ("max_joint = 499", &STAGGERED, "max_joint is broken: a joint runs straight for 500 mm"),
        ("max_joint = 2", &STAGGERED, "max_joint is broken"),
        ("apart = [['200x200', '200x200']]", &STAGGERED, "Right"),
        ("apart = 'same'", &STAGGERED, "apart is broken: tiles 1 and 4"),
        (
            "fault_free = true",
            &STAGGERED,
            "fault_free is broken: no tile crosses the line from 0,200",
        ),
        (
            "[[piece]]\nname = 'spare'\nsize = '400x400'\ncount = 1",
            &SQUARES,
            "spare is used 0 times",
        ),
    ] {
        let found = verdict(keys, tiles, |_| {});
        assert!(found.starts_with(expected), "{keys}: {found}");
    }
}

#[test]
fn a_wrong_tile_or_figure_is_named() {
    let cut = |source: Option<u64>| {
        let outline = json!([[[0, 0], [100, 0], [100, 200], [0, 200]]]);
        json!({"width": 100, "height": 200, "outline": outline, "sliver": false, "offcut_of": source})
    };
    for (keys, pointer, key, value, expected) in [
        ("", "/layout/1", "x", json!(190), "tiles 1 and 2 overlap"),
        ("", "/layout/2", "x", json!(410), "the floor is bare between 400,0 and 410,200"),
        ("", "/layout/2", "x", json!(500), "tile 3 is not on the floor"),
        ("", "/layout/2", "width", json!(100), "tile 3 is 100 × 200 mm, which is no way"),
        ("", "/layout/2", "piece", json!("big"), "tile 3 is a \"big\""),
        ("", "/layout/2", "area", json!(40000), "tile 3: its area is given as 40000, but is 20000"),
        ("", "/layout/0", "cut", cut(None), "tile 1: its cut is not"),
        ("", "", "waste", json!(40000), "Right"),
        ("", "", "waste", json!(0), "the waste is given as 0"),
        ("", "/layout/5", "cut", cut(Some(3)), "the offcut of tile 3 does not hold"),
        ("kerf = 0", "/layout/5", "cut", cut(Some(3)), "Right"),
        ("kerf = 0", "/layout/5", "cut", cut(Some(6)), "tile 6 comes from tile 6"),
        ("kerf = 0", "/layout/5", "cut", cut(Some(0)), "tile 6 comes from tile 0"),
    ] {
        let found = verdict(keys, &SQUARES, |saved| {
            saved["layout"][2]["cut"] = cut(None);
            saved.pointer_mut(pointer).unwrap()[key] = value.clone();
        });
        assert!(found.starts_with(expected), "{key}: {found}");
    }
}
