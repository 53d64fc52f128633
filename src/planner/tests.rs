//! The reductions, against the naive twin; and puzzles that only one of them settles.

use super::reduce::Shrunk;
use super::*;
use crate::answer::{Answer, Outcome, Status, Verdict};
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::methods::Strategy;
use crate::puzzle::{Features, Piece, Puzzle};
use crate::runtime::{Control, Random};
use crate::testing::{naive, random_puzzle, seeds};
use crate::{CountOptions, ListOptions, PuzzleBuilder, SampleOptions, SolveOptions};

fn named(board: &str, pieces: &str) -> PuzzleBuilder {
    PuzzleBuilder::from_name(board).pieces(pieces)
}

#[track_caller]
fn solved(builder: PuzzleBuilder, options: &SolveOptions) -> Answer {
    let puzzle = builder.build().unwrap();
    let answer = crate::solve(&puzzle, options, &Control::new().memory_limit(256 << 20)).unwrap();
    assert_eq!(crate::check(&puzzle, &answer), Verdict::Right, "{:?}", answer.reason());
    answer
}

#[test]
fn a_feature_that_no_method_names_makes_them_all_decline() {
    let unknown = Features::from_bits_retain(1 << 31);
    assert_eq!(table::able(Features::SQUARES | unknown, None).count(), 0);
    assert_eq!(table::able(Features::empty(), None).count(), table::METHODS.len());
    // The general search is the last resort of every job.
    assert_eq!(crate::methods::search::Search.understands(), Features::all());
    assert!(
        Method::ALL.iter().all(|&name| table::able(Features::SQUARES, Some(name)).count() == 1)
    );
}

/// A random puzzle on squares with each cell doubled. Two in three then lose or gain a cell.
fn doubled(seed: u64) -> Option<Puzzle> {
    let small =
        Some(random_puzzle(seed)).filter(|p| p.grid() == Grid::Square && p.open_area() <= 9)?;
    let double = |cells: &mut dyn Iterator<Item = Cell>| -> Vec<Cell> {
        cells.flat_map(|c| Bounds::between(c + c, c + c + Cell::flat(1, 1)).cells()).collect()
    };
    let piece = |piece: &Piece| {
        let cells = double(&mut piece.shape.cells());
        Piece::new(Grid::Square, &piece.name, &cells, piece.moves, piece.count).unwrap()
    };
    let (mut cells, random) = (double(&mut small.board().cells()), &mut Random::new(!seed));
    let mut optional = double(&mut small.optional().cells());
    match (random.below(3), cells[random.below(cells.len())]) {
        (0, cell) => optional.push(cell),
        (1, cell) => {
            [&mut cells, &mut optional].into_iter().for_each(|list| list.retain(|&c| c != cell))
        }
        _ => {}
    }
    let [board, optional] =
        [cells, optional].map(|cells| Region::from_cells(Grid::Square, &cells).unwrap());
    let mut puzzle = Puzzle::new(board, small.pieces().iter().map(piece).collect()).unwrap();
    puzzle.set_optional(optional);
    Some(puzzle)
}

#[test]
fn a_common_factor_changes_no_answer() {
    let (control, mut shrunk) = (Control::new().threads(1), 0);
    for (seed, puzzle) in seeds(900).filter_map(|seed| Some((seed, doubled(seed)?))) {
        let all = naive::tilings(&puzzle);
        shrunk += usize::from(Shrunk::of(&puzzle).is_some_and(|shrunk| shrunk.is_same));
        let outcome = match decide(&puzzle, Request::ANY, &control).unwrap() {
            Attempt::Tiled(tiling) => Outcome::Tiled(tiling),
            Attempt::Impossible(refutation) => Outcome::Impossible(refutation),
            Attempt::GaveUp => panic!("{seed}"),
        };
        let answer = Answer::new(&puzzle, outcome);
        assert_eq!(answer.status() == Status::Impossible, all.is_empty(), "{seed}");
        assert!(!matches!(crate::check(&puzzle, &answer), Verdict::Wrong(_)), "{seed}: {answer:?}");
        assert_eq!(
            crate::count(&puzzle, &CountOptions::new(), &control).unwrap(),
            all.len().into()
        );
        let listed = crate::list(&puzzle, &ListOptions::new(), &control).unwrap();
        assert_eq!(listed.map(Result::unwrap).count(), all.len(), "{seed}");
        assert_eq!(
            crate::sample(&puzzle, &SampleOptions::new(), &control).unwrap().total(),
            all.len().into()
        );
    }
    assert!(shrunk > 10, "{shrunk}");
}

#[test]
fn big_pieces_take_little_memory() {
    let any = &SolveOptions::new();
    solved(named("600x600", "80x120").hole("241,241:360,360"), any);
    solved(named("245x123", "61x40:4,30x31:5,50x21:6").optional("all"), any);
    // Moron's squared rectangle, at a size with no common factor.
    let squares = [1, 4, 7, 8, 9, 10, 14, 15, 18].map(|side| format!("{side}x{side}:1")).join(",");
    solved(named("32x33", &squares), any);
    let best = solved(named("600x640", "80x120:3,80x80"), &SolveOptions::new().max_cover());
    assert_eq!(best.status(), Status::Partial);
}

#[test]
fn regions_are_cut_into_boxes_and_parts() {
    for options in [SolveOptions::new(), SolveOptions::new().seed(1)] {
        solved(named("35x40", "Y5"), &options);
        solved(named("60x60", "Y5").hole("1,1:30,30"), &options);
    }
    solved(named("45x45", "Y5"), &SolveOptions::new());
    solved(named("15x26", "Y5").hole("1,16:15,16"), &SolveOptions::new());
    let rooms = named("12x37", "L3")
        .hole("1,13:12,13")
        .hole("1,26:12,26")
        .hole("1,37:12,37")
        .hole("1,36:12,36");
    let count = |builder: PuzzleBuilder| {
        crate::count(&builder.build().unwrap(), &CountOptions::new(), &Control::new()).unwrap()
    };
    assert_eq!(count(rooms), count(named("12x12", "L3")).pow(2) * count(named("12x9", "L3")));
}

#[test]
fn a_packing_is_found_as_a_best_cover() {
    solved(named("100x100", "S4").optional("rim"), &SolveOptions::new());
    solved(named("7x7x7", "1x2x4:41").optional("all"), &SolveOptions::new());
}

#[test]
fn a_proof_bounds_the_best_cover() {
    let best = solved(named("disc:32", "L4"), &SolveOptions::new().max_cover());
    assert_eq!((best.bare().len(), best.proved_best()), (4, Some(true)));
}

#[test]
fn the_best_cover_keeps_a_mix_of_big_pieces() {
    let options = SolveOptions::new().mix([("4x4", 4.0), ("8x8", 4.0)]).max_cover();
    let best = solved(named("72x85", "4x4,4x8,8x8,8x12").hole("29,41:34,46"), &options);
    let tally = best.tiling().unwrap().tally();
    assert!(tally[0].min(tally[2]) > 2 * tally[1].max(tally[3]), "{tally:?}");
}

#[test]
fn a_long_list_starts_at_once_and_gives_its_guide_only_once() {
    let control = Control::new();
    for up_to in [None, Some(crate::UpTo::Symmetry)] {
        let puzzle = named("32x32", "L4,T4").build().unwrap();
        let mut listing =
            Listing::new(&puzzle, Scope { up_to, ..Scope::default() }, &control).unwrap();
        let mut next = || Vec::from_iter(listing.next().unwrap().unwrap().placements());
        let (first, second) = (next(), next());
        assert_ne!(first, second);
    }
    // Too long for a bitboard, so the general search follows the guide.
    let corridor =
        named("2x1209", "L3:6,2x3").hole("1,10:2,10").hole("1,1209:2,1209").hole("1,1208:2,1208");
    let puzzle = corridor.build().unwrap();
    let listed = crate::list(&puzzle, &ListOptions::new(), &control).unwrap().take(50);
    let listed = std::collections::BTreeSet::from_iter(listed.map(|answer| {
        std::collections::BTreeSet::from_iter(answer.unwrap().tiling().unwrap().placements())
    }));
    assert_eq!(listed.len(), 50);
}

#[test]
fn a_hopeless_count_says_so() {
    let control = Control::new().memory_limit(1 << 20);
    let error =
        crate::count(&named("900x900", "L3").build().unwrap(), &CountOptions::new(), &control)
            .unwrap_err();
    assert!(error.to_string().contains("out of reach: a rough estimate is"), "{error}");
}

#[test]
fn prices_lead_a_best_cover_to_its_one_gap() {
    let shapes = ["####", "#./#./##", "#./##/.#", "##/##", "###/.#."];
    let fixed = |rows| {
        let cells = crate::testing::drawn(rows);
        Piece::new(Grid::Square, rows, &cells, crate::Moves::Fixed, crate::puzzle::Count::ANY)
            .unwrap()
    };
    let puzzle = Puzzle::new(crate::testing::rectangle(19, 19, &[]), shapes.map(fixed).to_vec());
    let best = crate::solve(&puzzle.unwrap(), &SolveOptions::new().max_cover(), &Control::new());
    assert_eq!(best.map(|best| (best.bare().len(), best.proved_best())).unwrap(), (1, Some(true)));
}

#[test]
fn large_boards_keep_their_rules() {
    let floor = || named("40x50", "1x1,1x2,2x2,2x3").hole("7,9:8,10").max_meet(3).max_joint(6);
    let mixed = solved(floor().apart("1x1", "1x1"), &SolveOptions::new().seed(3));
    let tally = mixed.tiling().unwrap().tally();
    assert!(tally.iter().all(|&copies| 5 * copies > tally.iter().sum()), "{tally:?}");
    let any = &SolveOptions::new();
    solved(named("30x30", "1x1:50,1x2:125,2x2:75,2x3:50").max_meet(3), any);
    solved(named("5x200", "domino").fault_free(true), any);
    solved(
        named("40x40", "L4,T4").wrap(crate::Wrap::Both).max_meet(3),
        &SolveOptions::new().seed(1),
    );
}

#[test]
fn a_no_names_the_rule_at_fault() {
    // Ruskey and Woodcock, "Counting fixed-height tatami tilings", 2009.
    let puzzle = named("7x10", "domino").max_meet(3).max_joint(20).build().unwrap();
    let answer = crate::solve(&puzzle, &SolveOptions::new(), &Control::new()).unwrap();
    assert!(answer.reason().unwrap().starts_with("The rule max_meet is the cause"), "{answer:?}");
}

#[test]
fn published_counts_under_rules() {
    // OEIS A335586, A006253, A351324 and A272473.
    let cases = [
        (named("8x8", "domino").wrap(crate::Wrap::Both), 311_853_312u32),
        (named("6x4", "domino").wrap(crate::Wrap::Columns), 1681),
        (named("7x9", "L3").fault_free(true), 16512),
        (named("4x8", "domino:any,monomino:4").max_meet(3), 437),
    ];
    for (builder, known) in cases {
        let count = crate::count(&builder.build().unwrap(), &CountOptions::new(), &Control::new());
        assert_eq!(count.unwrap(), known.into());
    }
}

#[test]
fn each_sampler_passes_a_chi_square_test() {
    let lozenges = |board| PuzzleBuilder::from_name(board).grid(Grid::Triangle);
    let control = Control::new();
    for builder in [
        named("aztec:4", "domino"),
        named("5x6", "domino").hole("1,1:2,2"),
        named("4x9", "domino").hole("1,5:4,5").place("domino", [[1, 1], [1, 2]]),
        lozenges("hexagon:2,3,4"),
    ] {
        let puzzle = builder.build().unwrap();
        let (sampler, all) =
            (table::sampler(&puzzle, &control).unwrap().unwrap(), naive::tilings(&puzzle));
        let mut times = vec![0.0f64; all.len()];
        for draw in 0..20 * all.len() as u64 {
            let tiling = sampler.draw(&puzzle, &mut Random::stream(1, draw), &control).unwrap();
            let mut tiles = Vec::from_iter(tiling.placements());
            tiles.sort();
            times[all.binary_search(&tiles).unwrap()] += 1.0;
        }
        let chi_square: f64 = times.iter().map(|times| (times - 20.0).powi(2) / 20.0).sum();
        let deviations = (chi_square - all.len() as f64) / (2.0 * all.len() as f64).sqrt();
        assert!(deviations.abs() < 4.0, "{}: {deviations}", puzzle.reading());
    }
    // Local moves never turn the ring round a hole.
    let ring = named("6x6", "domino").hole("3,3:4,4").build().unwrap();
    assert!(table::sampler(&ring, &control).unwrap().is_none());
}

#[test]
fn wide_samples_have_the_frequencies_of_exact_counts() {
    const DRAWS: usize = 300;
    let (control, domino) = (Control::new(), [Cell::flat(9, 8), Cell::flat(9, 9)]);
    let board = named("18x18", "domino");
    for builder in
        [named("aztec:12", "domino"), board.clone().hole("1,1:8,8"), board.hole("8,8").hole("9,10")]
    {
        let samples =
            crate::sample(&builder.build().unwrap(), &SampleOptions::new(), &control).unwrap();
        let rest = builder.hole_cells(domino).build().unwrap();
        let part = crate::count(&rest, &CountOptions::new(), &control).unwrap();
        let chance = f64::from(u32::try_from((part << 20u8) / samples.total()).unwrap())
            / f64::from(1 << 20);
        let has_it =
            |answer: &Answer| answer.tiling().unwrap().tiles().any(|tile| tile.cells().eq(domino));
        let seen = samples.take(DRAWS).map(Result::unwrap).filter(has_it).count() as f64;
        let mean = DRAWS as f64 * chance;
        assert!((seen - mean).abs() < 4.0 * (mean * (1.0 - chance)).sqrt(), "{seen}, not {mean}");
    }
}
