use super::*;
use crate::testing::answers::written;
use crate::{Answer, Control, PuzzleBuilder, SolveOptions, solve};

fn solved(board: &str, pieces: &str, seed: u64) -> Answer {
    let puzzle = PuzzleBuilder::from_name(board).pieces(pieces).build().unwrap();
    solve(&puzzle, &SolveOptions::new().seed(seed), &Control::new()).unwrap()
}

#[test]
fn each_step_rests_on_the_table_or_on_an_earlier_one() {
    for (seed, (board, pieces)) in (0..8).zip([("3x3x3", "soma"), ("4x4x6", "L3")].iter().cycle()) {
        let scene = Scene::of(&solved(board, pieces, seed)).unwrap();
        let (pile, mut laid) = (Pile::of(&scene), Vec::new());
        for tile in pile.order().into_iter().map(Spot::Tile) {
            let rests = |&(cell, spot): &(crate::Cell, Spot)| {
                let under = scene.spot(cell - crate::Cell([0, 0, 1]));
                spot == tile && (cell[2] == 1 || laid.contains(&under))
            };
            assert!(pile.cells.iter().any(rests) && !laid.contains(&tile), "{board} {seed}");
            laid.push(tile);
        }
        assert_eq!(laid.len(), scene.tiles.len());
    }
}

#[test]
fn each_view_is_written_or_refused_by_name() {
    let (cube, flat) = (solved("3x3x3", "soma", 0), solved("2x3", "L3", 0));
    let view = |view| Style::new().view(view);
    let steps = written(&cube, Format::Text, &view(View::Steps));
    assert!(steps.contains("Step 7: ") && !steps.contains("Step 8"), "{steps}");
    let [usual, solid] = [Style::new(), view(View::Solid)].map(|s| written(&cube, Format::Svg, &s));
    assert!(usual.contains("layer 3") && !solid.contains("layer"));
    assert!(written(&cube, Format::Html, &Style::new()).contains("new Turntable("));
    assert!(!written(&flat, Format::Html, &Style::new()).contains("<script"));
    let refusal = |answer: &Answer, format| {
        answer.write(format, &view(View::Solid), &mut Vec::new()).unwrap_err().to_string()
    };
    assert!(refusal(&flat, Format::Svg).contains("not the square grid"));
    assert!(refusal(&cube, Format::Text).contains("cannot be written as text"));
}

#[test]
fn a_name_cannot_end_the_turning_views_script() {
    let builder = PuzzleBuilder::from_name("1x1x2").piece("</script><!--", [[0, 0], [0, 1]], "1");
    let answer = solve(&builder.build().unwrap(), &SolveOptions::new(), &Control::new()).unwrap();
    let page = written(&answer, Format::Html, &Style::new());
    assert!(page.matches("</script>").count() == 1 && !page.contains("<!--"), "{page}");
}
