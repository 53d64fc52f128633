use super::*;
use crate::Wrap;
use crate::testing::{naive, random_ruled_puzzle, seeds};

fn units(puzzle: &Puzzle) -> Vec<i64> {
    puzzle.pieces()[0].scoring.cells.as_ref().unwrap().units.clone()
}

fn dominoes(keys: &str) -> PuzzleBuilder {
    saved(format!("board = \"2x3\"\npieces = \"domino\"\n{keys}"))
}

#[test]
fn a_file_in_either_syntax_and_the_builder_state_the_same_rules() {
    let toml = "board = \"2x2\"\nmax-meet = 3\nMax_Joint = 6\nfault_free = true\nwrap = \"Columns\"\n\
                apart = [[\"b\", \"A\"], [\"a\", \"a\"]]\ncolors = \"RB\\n.R\"\n\
                cell_scores = [[1, 2], [3, 4.5]]\n\
                [[piece]]\nname = \"a\"\nshape = \"##\"\ncolours = \"RB\"\nscore = -0.25\n\
                [[piece]]\nname = \"b\"\nshape = \"#\"";
    let json = r#"{"board": "2x2", "max_meet": 3.0, "max_joint": 6, "fault_free": true,
        "wrap": "columns", "apart": ["a,b", "a,a"], "cell_scores": [[1, 2], [3, 4.5]],
        "colours": {"R": [[1, 1], [2, 2]], "B": [[1, 2]]}, "piece": [
        {"name": "a", "shape": [[5, 6], [5, 5]], "colours": {"R": [[5, 5]], "B": [[5, 6]]}, "score": -0.25},
        {"name": "b", "shape": [[0, 0]]}]}"#;
    let coded = named("2x2").piece("a", [[1, 1], [1, 2]], "any").piece("b", [[1, 1]], "any");
    let coded = coded.max_meet(3).max_joint(6).fault_free(true).wrap(Wrap::Columns);
    let coded = coded.apart("a", "b").apart("a", "a").colours(None, "R B\n. R");
    let coded = coded.colour_cells(Some("a"), [("R", [[1, 1]]), ("B", [[1, 2]])]);
    let coded = coded.score("a", -0.25).cell_scores(None, &[2, 2], [1.0, 2.0, 3.0, 4.5]);
    let [toml, json, coded] = [saved(toml), saved(json), coded].map(built);
    assert_eq!(
        [&json, &coded].map(|p| p.to_toml().unwrap()),
        [(); 2].map(|()| toml.to_toml().unwrap())
    );
    assert_eq!(units(&toml), [100, 200, 300, 450]);
    assert!(toml.reading().ends_with(
        "; at most 3 tiles meet at a corner; no straight joint over 6 cell sides; fault-free; \
         kept apart: a from itself and a from b; columns wrap round; colours must match: R and B; \
         scores: a number for each cell and -0.25 for a"
    ));
}

#[test]
fn a_written_puzzle_has_the_same_tilings_and_scores() {
    for seed in seeds(300) {
        let puzzle = random_ruled_puzzle(seed);
        let text = puzzle.to_toml().unwrap();
        let scored = |puzzle: &Puzzle| -> Vec<_> {
            let total = |tiles: &[_]| puzzle.score(naive::score(puzzle, tiles));
            naive::tilings(puzzle).into_iter().map(|tiles| (total(&tiles), tiles)).collect()
        };
        let read = saved(&text).build().unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(scored(&read), scored(&puzzle), "{text}");
    }
}

#[test]
fn a_table_of_scores_is_read_as_programs_save_it() {
    let tables = [
        "1,2,3\n4,5,-6.5\n",
        "Gain in dB\r\n1;2;3\r\n4;5;-6,5\r\n\r\n",
        ",0,1,2\n0,1,2,3\n1,4,5,-6.5\n",
        "row,A,B,C\nnorth,1,2,3\nsouth,4,5,-6.5\n",
        "# saved\n1.000000000000000000e+00 2 3\n4 5 -6.5\n",
        "[[1, 2, 3], [4, 5, -6.5]]",
        "[[ 1.   2.   3. ]\n [ 4.   5.  -6.5]]",
    ];
    for table in tables {
        let puzzle = built(named("2x3").cell_scores_file("table", table.into()));
        assert_eq!(units(&puzzle), [10, 20, 30, 40, 50, -65], "{table}");
    }
    assert_refused(named("1x2").cell_scores_file("t", "1.200;3,5".into()), "thousands or decimals");
    let holed = || named("2x3").cell_scores_file("table", "1,,3\n4,5,6".into());
    assert_eq!(units(&built(holed().hole("1,2"))), [1, 0, 3, 4, 5, 6]);
    assert_refused(holed(), "table: cell 1,2 has no score");
    assert_refused(
        named("1x2").cell_scores_file("t", "\"1,200\",3".into()),
        "thousands or decimals",
    );
}

#[test]
fn a_mistake_in_a_rule_is_named() {
    let piece = "[[piece]]\nname = \"a\"\nshape = \"#\"\n";
    for (keys, cause) in [
        (
            "apart = [[\"domino\", \"dominos\"]]",
            "apart: \"dominos\" is not one of the puzzle's pieces",
        ),
        ("apart = \"domino\"", "is neither two pieces"),
        ("max_meet = -1", "max_meet is a whole number"),
        ("max_meet = 0", "max_meet: it is at least 1"),
        ("wrap = true", "wrap is \"rows\", \"columns\" or \"both\""),
        ("cell_scores = [[1, 2], [3, 4], [5, 6]]", "cell scores is 3 × 2, and the board is 2 × 3"),
        ("cell_scores = [[1, 2, 3], [4, 5]]", "has 2 scores, and the first has 3"),
        ("colours = \"RBR\"", "the picture shows 3 of the 6 cells"),
        ("colours = { red = [[3, 1]] }", "cell 3,1 is not on the board"),
        ("colours = { red = [[1, 1]], blue = [[1, 1]] }", "cell 1,1 is both red and blue"),
        (
            &format!("{piece}colours.red = [[0, 0]]"),
            "cell 0,0 is not in its shape, which starts at 1,1",
        ),
        (
            &format!("colours = \"checker\"\n{piece}colours = \"R\""),
            "\"R\" is not on a checker board",
        ),
        (&format!("{piece}score = nan"), "a score is a number"),
        (&format!("{piece}wrap = \"both\""), "wrap belongs at the top of the file"),
    ] {
        assert_refused(dominoes(keys), cause);
    }
    assert_refused(named("hexagon:3").wrap(Wrap::Both), "wrap: the hex grid has no rectangles");
    assert_warns(dominoes("colours = \"checker\""), "no piece has colours");
}
