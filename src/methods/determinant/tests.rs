use std::collections::BTreeSet;

use super::*;
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::puzzle::{Count, Piece, Puzzle, Rules};
use crate::runtime::Random;
use crate::runtime::modular::primes_below;
use crate::testing::{naive, random_puzzle, seeds};
use crate::{CountOptions, Method, PuzzleBuilder};

/// Pairs of neighbours on a block of up to `side` by `side`, with holes. Squares may wrap.
fn holed(seed: u64, side: usize) -> Puzzle {
    let random = &mut Random::new(seed);
    let grid = [Grid::Square, Grid::Square, Grid::Triangle, Grid::Hex][random.below(4)];
    let [rows, columns] = [(); 2].map(|()| 2 + random.below(side - 1) as i64);
    let columns = if grid == Grid::Triangle { columns / 2 } else { columns };
    let frame = Bounds::between(Cell::flat(1, 1), Cell([rows, columns, grid.kinds() as i64 - 1]));
    let mut board = Region::block(grid, frame).unwrap();
    let mut cells: Vec<Cell> = board.cells().collect();
    random.shuffle(&mut cells);
    cells
        .iter()
        .take(random.below(5).min(cells.len() - 2))
        .for_each(|&cell| _ = board.remove(cell));
    let pair = [Cell::ORIGIN, grid.neighbours(Cell::ORIGIN).next().unwrap()];
    let pair = Piece::new(grid, "pair", &pair, grid.default_moves(), Count::ANY).unwrap();
    let hole = Piece::new(grid, "hole", &[Cell::ORIGIN], grid.default_moves(), Count::exactly(1));
    let pieces = [pair].into_iter().chain(hole.ok().filter(|_| board.area() % 2 == 1)).collect();
    let mut puzzle = Puzzle::new(board, pieces).unwrap();
    let wrap = [(); 2].map(|()| grid == Grid::Square && random.below(2) == 0);
    puzzle.set_rules(Rules { wrap, ..Rules::default() }).unwrap();
    puzzle
}

#[test]
fn counts_holes_and_ranks_are_those_of_the_naive_twin() {
    let (control, mut taken) = (Control::new().threads(1), 0);
    for (seed, puzzle) in
        seeds(500).flat_map(|seed| [(seed, holed(seed, 5)), (seed, random_puzzle(seed))])
    {
        let model = Model::new(&puzzle, &control).unwrap();
        let Some(plan) = Determinant.summation(&model, &[], &control).unwrap() else { continue };
        let all = naive::tilings(&puzzle);
        taken += usize::from(!all.is_empty());
        assert_eq!(plan.count(None, &control).unwrap(), all.len().into(), "{seed}");
        for (_, option) in model.pairs().unwrap().holes.into_iter().take(3) {
            let tile = model.placement(option as usize);
            let uses = all.iter().filter(|tiles| tiles.contains(&tile)).count();
            assert_eq!(plan.marginals(option..option + 1, &control), Ok(Some(vec![uses.into()])));
        }
        if let Some(ranking) = plan.ranking(&control).unwrap().filter(|_| all.len() < 300) {
            let covers = ranking.covers((0..all.len()).map(BigUint::from).collect(), &control);
            let tiles =
                |cover: Vec<u32>| BTreeSet::from_iter(model.tiling(&puzzle, &cover).placements());
            let ranked = BTreeSet::from_iter(covers.unwrap().into_iter().map(tiles));
            assert!(ranked.into_iter().map(Vec::from_iter).eq(all), "{seed}");
        }
    }
    assert!(taken > 250, "{taken}");
}

#[test]
fn wider_boards_have_the_counts_of_the_frontier() {
    let mut taken = 0;
    for (seed, puzzle) in seeds(80).map(|seed| (seed, holed(seed, 13))) {
        let by =
            |method| crate::count(&puzzle, &CountOptions::new().method(method), &Control::new());
        if let (false, Ok(count)) = (puzzle.rules().wraps(), by(Method::Determinant)) {
            assert_eq!(count, by(Method::Frontier).unwrap(), "{seed}");
            taken += 1;
        }
    }
    assert!(taken > 30, "{taken}");
}

#[test]
fn the_product_formulas_are_determinants() {
    let lozenges = |board| PuzzleBuilder::from_name(board).grid(Grid::Triangle);
    let aztec = PuzzleBuilder::from_name("aztec:21").pieces("domino");
    let cut = |builder: &PuzzleBuilder| builder.clone().hole("1,21:1,22");
    let dented = lozenges("hexagon:4,5,6").hole("0,0,0").hole("0,0,1");
    for builder in [cut(&aztec), aztec, lozenges("hexagon:9,14,5"), lozenges("7x9"), dented] {
        let count = |options| crate::count(&builder.build().unwrap(), &options, &Control::new());
        let forced = CountOptions::new().method(Method::Determinant);
        assert_eq!(count(CountOptions::new()).unwrap(), count(forced).unwrap());
    }
}

#[test]
fn a_torus_has_its_published_count() {
    let mut torus = PuzzleBuilder::from_name("16x16").pieces("domino").build().unwrap();
    torus.set_rules(Rules { wrap: [true; 2], ..Rules::default() }).unwrap();
    let count = crate::count(&torus, &CountOptions::new(), &Control::new()).unwrap();
    // OEIS A335586.
    assert_eq!(count.to_string(), "630665326543010382995142219988992");
}

/// Small primes divide many pivots, which the usual ones next to never do.
#[test]
fn lost_lanes_are_made_up_for() {
    let puzzle = PuzzleBuilder::from_name("12x12").pieces("domino").build().unwrap();
    let control = Control::new();
    let model = Model::new(&puzzle, &control).unwrap();
    let graph = Graph::new(&model.cells, &model.pairs().unwrap().edges).unwrap();
    let poor = || {
        let primes: Vec<u32> = primes_below(60).collect::<Vec<_>>().into_iter().rev().collect();
        let usual = Field::all().next().unwrap().residues(crate::runtime::field::Lanes::ZERO);
        let primes =
            usual.zip(primes).map(|(usual, small)| if small < 8 { small } else { usual.prime });
        [Field::new(Vec::from_iter(primes).try_into().unwrap())]
            .into_iter()
            .chain(Field::all().skip(1))
    };
    let total = graph.count(&control).unwrap();
    let rank = &total / 3u8;
    let usual = graph.unrank((&rank, &total), |many| Field::all().take(many).collect(), &control);
    assert_eq!(graph.unrank((&rank, &total), |many| poor().take(many).collect(), &control), usual);
}
