use super::*;
use crate::runtime::{ErrorKind, Random};
use crate::testing::seeds;
use crate::{CountOptions, Grid, PuzzleBuilder, count};

fn named(board: &str, pieces: &str) -> PuzzleBuilder {
    PuzzleBuilder::from_name(board).pieces(pieces)
}

fn found(builder: &PuzzleBuilder) -> Result<Recurrence> {
    recurrence(&builder.strip()?, &Control::new().threads(1))
}

#[test]
fn published_functions_are_found_in_lowest_terms() {
    for (builder, function, growth) in [
        // OEIS A046984, A001835, A005178, A006253 and A030186.
        (named("4x3N", "L3"), "(1 - 6*x)/(1 - 10*x + 22*x**2 + 4*x**3)", 6.545_607_708),
        (named("3x2N", "domino"), "(1 - x)/(1 - 4*x + x**2)", 3.732_050_808),
        (named("Nx4", "domino"), "(1 - x**2)/(1 - x - 5*x**2 - x**3 + x**4)", 2.840_536_194),
        (named("2x2xN", "1x1x2"), "(1 - x)/(1 - 3*x - 3*x**2 + x**3)", 3.732_050_808),
        (named("2xN", "domino,monomino"), "(1 - x)/(1 - 3*x - x**2 + x**3)", 3.214_319_743),
        // A triple root, a finite sequence, and none.
        (named("1xN", "domino:2,monomino"), "x**4/(1 - 3*x + 3*x**2 - x**3)", 1.0),
        (named("3xN", "T4"), "1", 0.0),
        (named("3x2N+1", "domino"), "0", 0.0),
    ] {
        let found = found(&builder).unwrap();
        assert_eq!(found.to_sympy(), function);
        assert!((found.growth_rate() - growth).abs() < 1e-8, "{function}: {}", found.growth_rate());
    }
}

/// A narrow strip with random pieces, rules and marks at its ends.
fn random_strip(seed: u64) -> String {
    let random = &mut Random::new(seed);
    let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
    let (board, far) =
        (pick(&["2xN", "3xN", "2xN+1", "1xN", "3xN-1"]), pick(&["1,N-1", "1,2", "1,1"]));
    let pieces = pick(&[
        "domino,L3",
        "domino,monomino",
        "domino,I3",
        "domino:any,monomino:1..2",
        "domino,L3:2..",
    ]);
    let mut lines = vec![format!("board = '{board}'")];
    let checkered =
        "colours = 'checker'\n[[piece]]\nname = 'dot'\nshape = '#'\ncolours = { dark = [[1, 1]] }";
    let all = [
        format!("pieces = '{pieces}'"),
        format!("holes = ['{far}']"),
        format!("optional = '{}'", pick(&["all", "1,3", "1,N-2"])),
        format!("wrap = '{}'", pick(&["rows", "columns", "both"])),
        format!("max_meet = {}", pick(&["3", "3", "2"])),
        format!("max_joint = {}", pick(&["2", "3"])),
        "fault_free = true".to_owned(),
        "apart = [['domino', 'domino']]".to_owned(),
        checkered.to_owned(),
    ];
    let chosen = [0, 1 + random.below(8), 1 + random.below(8)];
    lines.extend((0..all.len()).filter(|line| chosen.contains(line)).map(|line| all[line].clone()));
    lines.join("\n")
}

#[test]
fn under_any_rules_the_terms_are_the_counts_of_far_longer_strips() {
    for text in seeds(60).map(random_strip) {
        let builder = PuzzleBuilder::from_bytes("strip.toml", text.clone());
        let found = found(&builder).unwrap_or_else(|error| panic!("{text}\n{error}"));
        for (term, n) in found.terms().zip(0..47).skip(45) {
            let puzzle = builder.clone().n(n).build().unwrap();
            assert_eq!(
                term,
                count(&puzzle, &CountOptions::new(), &Control::new()).unwrap(),
                "{text}"
            );
        }
        assert!(found.denominator().len() <= found.order_bound() + 1, "{text}");
    }
}

#[test]
fn other_grids_have_strips() {
    let lozenges = PuzzleBuilder::from_name("hexagon:2,2,N").grid(Grid::Triangle);
    // OEIS A002415.
    let boxed: Vec<u32> =
        found(&lozenges).unwrap().terms().take(5).map(|t| t.try_into().unwrap()).collect();
    assert_eq!(boxed, [1, 6, 20, 50, 105]);
    let hexes = PuzzleBuilder::from_name("3xN").grid(Grid::Hex);
    let long = count(&hexes.clone().n(40).build().unwrap(), &CountOptions::new(), &Control::new());
    assert_eq!(found(&hexes).unwrap().terms().nth(40), long.ok());
}

#[test]
fn what_is_no_strip_is_refused() {
    let strip = named("3xN", "domino");
    for builder in [
        named("NxN", "domino"),
        named("2x2^N", "domino"),
        named("aztec:N", "domino"),
        named("2xN", "domino:N"),
        named("2xN", "1xN"),
        named("4x4", "domino:N"),
        named("3x2N", "domino").hole("1,N"),
        named("30xN", "domino").hole("N,1"),
        strip.clone().hole("N,1"),
    ] {
        assert_eq!(builder.strip().unwrap_err().kind(), ErrorKind::Input, "{builder:?}");
    }
    assert!(named("4x4", "domino").strip().unwrap_err().to_string().contains("holds an N"));
    assert!(named("3xN", "dominno").strip().unwrap_err().to_string().contains("dominno"));
    assert_eq!(named("600xN", "domino").strip().unwrap_err().kind(), ErrorKind::Limit);
    let starved =
        recurrence(&named("20xN", "L3").strip().unwrap(), &Control::new().memory_limit(1 << 22));
    assert_eq!(starved.unwrap_err().kind(), ErrorKind::Undecided);
}

#[test]
fn a_ring_starts_from_an_empty_board() {
    let tube = found(&named("1xN", "domino,I3").wrap(crate::Wrap::Rows)).unwrap();
    let terms: Vec<u32> = tube.terms().take(8).map(|term| term.try_into().unwrap()).collect();
    assert_eq!(terms, [1, 0, 1, 1, 1, 2, 2, 3]);
}
