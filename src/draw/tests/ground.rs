//! Colours and seams.

use super::{PICTURES, saved};
use crate::answer::{Answer, Outcome};
use crate::draw::Scene;
use crate::testing::answers::written;
use crate::testing::{naive, random_ruled_puzzle, seeds};
use crate::{Format, Style};

const RING: &str = r#"{"board":{"block":[[1,1],[1,4]]},"wrap":"columns",
    "colours":{"red":[[1,1]],"<oak>":[[1,3]]},
    "tiles":[{"piece":"I","cells":[[1,1],[1,4]]},{"piece":"I","cells":[[1,2],[1,3]]}]}"#;

#[test]
fn a_tile_goes_on_across_a_seam_and_cells_show_their_colours() {
    let picture = |format| written(&saved(RING), format, &Style::new());
    let text = "┌───┬───────┬───┐\n: ▲ │     ■ │   :\n└───┴───────┴───┘\n■  <oak>\n▲  red\n\
                The left and right edges are joined.\n2 tiles, all I.\n";
    assert_eq!(picture(Format::Text), text);
    assert!(
        picture(Format::Svg).contains("#d7261e") && picture(Format::Svg).contains("&lt;oak&gt;")
    );
    assert!(picture(Format::Csv).contains("\n1,I,1,4.5,4,0.5,"));
}

#[test]
fn a_saved_answer_is_drawn_as_it_was() {
    for puzzle in seeds(60).map(random_ruled_puzzle) {
        let Some(tiles) = naive::tilings(&puzzle).pop() else { continue };
        let answer = Answer::new(&puzzle, Outcome::Tiled(puzzle.tiling(tiles)));
        let again = saved(&written(&answer, Format::Json, &Style::new()));
        let [before, after] = [&answer, &again].map(|answer| {
            let scene = Scene::of(answer).unwrap();
            let signs: Vec<_> =
                scene.dyed(scene.view).map(|(cell, dye)| (cell, dye.sign)).collect();
            (signs, scene.seam_note())
        });
        assert_eq!(before, after);
        for format in
            PICTURES.into_iter().filter(|format| !matches!(format, Format::Png | Format::Pdf))
        {
            assert!(!written(&again, format, &Style::new()).is_empty());
        }
    }
}
