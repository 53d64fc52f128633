//! What a puzzle maker does from the command line.

use crate::program::{Folder, run};

/// The totals agree with a plain search that was written apart from polytile.
#[test]
fn the_kanoodle_pyramid_has_its_known_count() {
    let count = |flags| run(&format!("count pyramid:5 --pieces kanoodle {flags}")).exits(0).stdout;
    assert_eq!(["", "--up-to symmetry"].map(count), ["2448\n", "306\n"]);
}

#[test]
fn a_piece_keeps_its_own_colour_in_every_picture() {
    let folder = Folder::new();
    let puzzle = "board = \"2x3\"\n[[piece]]\nshape = \"L3\"\ncount = 2\ncolor = \"Teal\"\n";
    folder.write("p.toml", puzzle);
    folder.run("solve p.toml -o a.json").exits(0);
    for command in ["solve p.toml", "draw a.json", "challenges p.toml -n 1", "pieces --in p.toml"] {
        let svg = folder.run(&format!("{command} --format svg")).exits(0).stdout;
        assert!(svg.contains("#008080"), "{command}");
    }
    folder.write("p.toml", puzzle.replace("Teal", "tael"));
    assert!(folder.run("solve p.toml").exits(2).stderr.contains("as CSS writes it"));
}

#[test]
fn fewer_challenges_are_given_with_the_reason() {
    let few = run("challenges 1x4 --pieces domino:2 -n 9 --format json").exits(0);
    assert_eq!(few.stdout.lines().count(), 2);
    assert!(few.stderr.contains("has only 2 challenges"), "{}", few.stderr);
    assert!(run("challenges 1x3 --pieces domino:1").exits(1).stderr.contains("no tiling"));
}

#[test]
fn a_few_big_pieces_are_counted_by_search_on_any_board() {
    let counted = run("count 12x12x12 --pieces 12x12x5:1,12x12x4:1,12x7x3:1,12x5x3:1 -v").exits(0);
    assert_eq!(counted.stdout, "72\n");
    assert!(!counted.stderr.contains("out of reach"), "{}", counted.stderr);
}

#[test]
fn a_burrtools_file_goes_out_and_comes_back() {
    let folder = Folder::new();
    folder.run("export soma -o soma.xmpuzzle").exits(0);
    let counted = folder.run("count soma.xmpuzzle --up-to symmetry").exits(0);
    assert_eq!(counted.stdout, "240\n");
    assert!(counted.stderr.contains("not whether they come apart"));
    folder.run("export hexiamonds -o other.xmpuzzle").exits(2);
    assert!(!folder.path("other.xmpuzzle").exists());
}
