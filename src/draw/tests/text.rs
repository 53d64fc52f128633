use insta::assert_snapshot;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::answer::Verdict;
use crate::draw::{self, Shade};
use crate::formats::Series;
use crate::geometry::Region;
use crate::puzzle::Count;
use crate::testing::answers::written;
use crate::testing::puzzle;

fn plain(answer: &Answer) -> String {
    written(answer, Format::Text, &Style::new())
}

fn text_of(write: impl FnOnce(&mut Vec<u8>) -> crate::runtime::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn every_grid_without_colour() {
    let triangles =
        [("a", "[[0,0,0],[0,0,1]]"), ("a", "[[1,0,0],[1,-1,1]]"), ("a", "[[0,-1,1],[1,-1,0]]")];
    let cubes = [("a", "[[1,1,1],[1,1,2],[1,2,1]]"), ("b", "[[1,2,2]]")];
    let answers = [
        constructed(rectangle(4, 4, &[]), [2, 2]),
        constructed(Region::hexagon(3).unwrap(), [0, 0]),
        tiled(Grid::Triangle, "", &triangles),
        tiled(Grid::Cube, "", &cubes),
    ];
    assert_snapshot!(answers.each_ref().map(plain).join("\n"));
}

#[test]
fn in_colour() {
    let answer = constructed(rectangle(2, 2, &[]), [1, 1]);
    assert_snapshot!(
        written(&answer, Format::Text, &Style::new().colour(true)).replace('\x1b', "^")
    );
}

#[test]
fn a_cover_with_labels_and_optional_cells() {
    let fields = r#""status":"partial","bare":[[1,3]],"lower_bound":1,"proved_best":true,
        "board":{"block":[[1,1],[2,3]],"holes":[[2,3]]},"optional":{"cells":[[2,2]]},
        "labels":[[[2,3],"十月"]],"#;
    assert_snapshot!(plain(&tiled(Grid::Square, fields, &[("L3", "[[1,1],[1,2],[2,1]]")])));
}

#[test]
fn a_map_with_its_legend() {
    let mut scene = Scene::of_puzzle(&puzzle(rectangle(2, 3, &[]), &["#"], Count::ANY)).unwrap();
    scene.shade(Cell::flat(1, 1), Shade::Dark);
    scene.write_on(Cell::flat(2, 3), "12345");
    scene.explain(Shade::Dark, "dark");
    let scenes = [scene.captioned("A map.")];
    assert_snapshot!(text_of(|out| draw::write(&scenes, Format::Text, &Style::new(), out)));
}

#[test]
fn a_fault_on_a_huge_board_is_shown_with_its_surroundings() {
    let puzzle = puzzle(rectangle(1 << 40, 1 << 40, &[]), &["##"], Count::ANY);
    let answer = tiled(Grid::Square, "", &[("##", "[[2,2],[2,3]]"), ("##", "[[2,3],[3,3]]")]);
    let Verdict::Wrong(fault) = crate::check(&puzzle, &answer) else { panic!("they overlap") };
    let style = Style::new().room(20, 10);
    assert_snapshot!(text_of(|out| draw::write_fault(
        &puzzle,
        &answer,
        &fault,
        Format::Text,
        &style,
        out
    )));
}

#[test]
fn a_series_flows_across_the_terminal() {
    assert_snapshot!(text_of(|out| {
        let mut series = Series::new(Format::Text, &Style::new().room(24, 24), out);
        for hole in [[1, 1], [1, 2], [2, 1]] {
            series.push(&constructed(rectangle(2, 2, &[]), hole))?;
        }
        series.finish()
    }));
}

#[test]
fn a_picture_shrinks_to_fit_and_then_gives_way_to_a_hint() {
    for (level, colour) in (1..8).chain([60]).flat_map(|level| [(level, false), (level, true)]) {
        let answer = constructed(rectangle(1 << level, 1 << level, &[]), [1, 2]);
        let text = written(&answer, Format::Text, &Style::new().colour(colour).room(80, 24));
        let mut parts = text.split('\x1b');
        let first = parts.next().unwrap().to_owned();
        let shown = first + &parts.map(|part| part.split_once('m').unwrap().1).collect::<String>();
        assert!(shown.lines().all(|line| line.width() <= 80) && shown.lines().count() <= 74);
        assert_eq!(shown.contains("--window"), level > if colour { 6 } else { 5 }, "{shown}");
        assert!(plain(&answer).len() < 300_000);
    }
}
