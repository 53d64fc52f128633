use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::geometry::{Cell, Symmetry};
use crate::model::Model;
use crate::puzzle::Placement;
use crate::testing::{any_puzzle, naive, seeds};
use crate::{ErrorKind, ListOptions, PuzzleBuilder, list};

const METHODS: [Method; 3] = [Method::Bitboard, Method::Frontier, Method::Search];
const QUESTIONS: [Option<UpTo>; 3] = [None, Some(UpTo::Rotation), Some(UpTo::Symmetry)];

type Tiles = BTreeSet<(usize, BTreeSet<Cell>)>;

/// A symmetry of a puzzle, found from the definition.
struct Naive {
    cells: BTreeMap<Cell, Cell>,
    pieces: Vec<usize>,
}

impl Naive {
    fn all(puzzle: &Puzzle, up_to: Option<UpTo>) -> Vec<Naive> {
        let turns = puzzle.grid().symmetries();
        let many =
            up_to.map_or(1, |up_to| turns.len() / if up_to == UpTo::Rotation { 2 } else { 1 });
        let first = puzzle.cells().next().unwrap();
        let targets = puzzle.cells().take(if up_to.is_some() { usize::MAX } else { 1 });
        let slid = |target: Cell| turns[..many].iter().map(move |t| (t, target - t.apply(first)));
        let motions = targets.flat_map(slid).filter(|&(_, slide)| puzzle.grid().kind(slide) == 0);
        motions.filter_map(|(turn, slide)| Naive::new(puzzle, &turn.slid(slide))).collect()
    }

    fn new(puzzle: &Puzzle, motion: &Symmetry) -> Option<Naive> {
        let (grid, rules) = (puzzle.grid(), puzzle.rules());
        let family = |piece: usize, turn: &Symmetry| {
            let orientations = puzzle.pieces()[piece].orientations(grid, 0).into_iter();
            let orientations = orientations
                .map(|orientation| orientation.moved(grid, turn))
                .map(|f| (f.shape, f.paints));
            (orientations.collect::<BTreeSet<_>>(), puzzle.pieces()[piece].count)
        };
        let mut pieces = Vec::new();
        for piece in 0..puzzle.pieces().len() {
            let is_twin = |&n: &usize| family(n, &Symmetry::IDENTITY) == family(piece, motion);
            let twins = (0..puzzle.pieces().len()).filter(is_twin).filter(|n| !pieces.contains(n));
            let score = |n: usize| puzzle.pieces()[n].scoring.each;
            pieces.push(twins.min_by_key(|&n| score(n) != score(piece))?);
        }
        let moved = |cell| puzzle.fold(motion.apply(cell));
        let facts = |cell| {
            (
                puzzle.board().contains(cell),
                puzzle.optional().contains(cell),
                puzzle.colour_at(cell),
            )
        };
        // A way round the board must go to a way round it.
        let keeps_seam = |axis: usize| {
            let mut lap = Cell::ORIGIN;
            lap[axis] = puzzle.board().frame().sides()[axis] as i64;
            !rules.wrap[axis] || moved(lap) == moved(Cell::ORIGIN)
        };
        let naive = Naive { cells: puzzle.cells().map(|c| (c, moved(c))).collect(), pieces };
        let placed = tiles(puzzle, puzzle.placed());
        ((0..2).all(keeps_seam)
            && puzzle.cells().all(|cell| facts(cell) == facts(moved(cell)))
            && rules
                .apart
                .iter()
                .all(|&[a, b]| rules.keeps_apart(naive.pieces[a], naive.pieces[b]))
            && naive.apply(&placed) == placed
            && naive.keeps_scores(puzzle))
        .then_some(naive)
    }

    fn keeps_scores(&self, puzzle: &Puzzle) -> bool {
        let model = Model::new(puzzle, &Control::new()).unwrap();
        let each = (0..model.option_count()).map(|option| [model.placement(option)]);
        let scores: BTreeMap<_, _> =
            each.map(|tile| (tiles(puzzle, &tile), naive::score(puzzle, &tile))).collect();
        scores.iter().all(|(tile, score)| scores.get(&self.apply(tile)).is_none_or(|s| s == score))
    }

    fn apply(&self, tiles: &Tiles) -> Tiles {
        let moved = |cells: &BTreeSet<Cell>| cells.iter().map(|cell| self.cells[cell]).collect();
        tiles.iter().map(|(piece, cells)| (self.pieces[*piece], moved(cells))).collect()
    }
}

fn tiles(puzzle: &Puzzle, placements: &[Placement]) -> Tiles {
    let tileset = puzzle.tileset();
    placements
        .iter()
        .map(|&tile| (tileset.orientation(tile).piece, tileset.cells(tile).collect()))
        .collect()
}

fn least_image(puzzle: &Puzzle, group: &[Naive], placements: &[Placement]) -> Tiles {
    let tiles = tiles(puzzle, placements);
    group.iter().map(|symmetry| symmetry.apply(&tiles)).min().unwrap()
}

/// Random puzzles with few enough tilings to go through many times.
fn small_puzzles(many: u64) -> impl Iterator<Item = (u64, Puzzle, Vec<Vec<Placement>>)> {
    let solved = seeds(many).map(|seed| (seed, any_puzzle(seed))).map(|(seed, puzzle)| {
        let tilings = naive::tilings(&puzzle);
        (seed, puzzle, tilings)
    });
    solved.filter(|(.., tilings)| tilings.len() <= 1000)
}

fn counted(board: &str, pieces: &str, options: CountOptions, control: &Control) -> Result<String> {
    let puzzle = PuzzleBuilder::from_name(board).pieces(pieces).build()?;
    Ok(count(&puzzle, &options, control)?.to_string())
}

#[test]
fn every_method_counts_classes_as_the_definition_does() {
    for (seed, puzzle, tilings) in small_puzzles(500) {
        for up_to in QUESTIONS {
            let group = Naive::all(&puzzle, up_to);
            let classes: BTreeSet<_> =
                tilings.iter().map(|t| least_image(&puzzle, &group, t)).collect();
            for method in METHODS.map(Some).into_iter().chain([None]) {
                let options = CountOptions { up_to, method, ..CountOptions::new() };
                let control = Control::new().threads(1 + seed as usize % 2);
                let found = count(&puzzle, &options, &control).unwrap();
                assert_eq!(found, classes.len().into(), "seed {seed}, {options:?}");
            }
        }
    }
}

#[test]
fn shards_list_each_class_once_and_count_what_they_list() {
    for (seed, puzzle, tilings) in small_puzzles(400) {
        let (up_to, of) = (QUESTIONS[seed as usize % 3], [1, 2, 3, 7, 1][seed as usize % 5]);
        let (group, control) = (Naive::all(&puzzle, up_to), Control::new().threads(1));
        let mut listed: BTreeMap<Tiles, usize> = BTreeMap::new();
        for index in 0..of {
            // Each shard is worked by another method, as it might be on a cluster.
            let (shard, turn) = (Shard { index, of }, seed as usize / 15 + index as usize);
            let method = [None, Some(Method::Search), Some(Method::Bitboard)][turn % 3];
            let mut own = 0_usize;
            for answer in list(&puzzle, &ListOptions { up_to, method, shard }, &control).unwrap() {
                let placements: Vec<_> = answer.unwrap().tiling().unwrap().placements().collect();
                *listed.entry(least_image(&puzzle, &group, &placements)).or_default() += 1;
                own += 1;
            }
            let options =
                CountOptions { up_to, method: Some(METHODS[turn % 3]), shard, checkpoint: None };
            assert_eq!(count(&puzzle, &options, &control).unwrap(), own.into(), "seed {seed}");
        }
        let classes = tilings.iter().map(|tiling| (least_image(&puzzle, &group, tiling), 1));
        assert_eq!(listed, classes.collect(), "seed {seed}");
    }
}

#[test]
fn published_counts() {
    let classes = || CountOptions::new().up_to(UpTo::Symmetry);
    let cases = [
        // David Goodger's Polyform Puzzler.
        ("4x15", "pentominoes", classes(), "368"),
        ("2x3x10", "pentominoes", classes(), "12"),
        // OEIS A004003 and A263425.
        ("12x12", "domino", CountOptions::new(), "53060477521960000"),
        ("6x6", "tetrominoes:any", CountOptions::new().method(Method::Bitboard), "178939"),
    ];
    for (board, pieces, options, expected) in cases {
        assert_eq!(counted(board, pieces, options, &Control::new()).unwrap(), expected);
    }
}

#[test]
fn a_search_by_symmetric_parts_agrees_with_burnside_on_the_whole() {
    for (board, pieces) in
        [("6x6", "tetrominoes:any"), ("2x4x4", "domino,L3:0..2"), ("hexagon:4", "V3,bone,stone")]
    {
        let mut builder = PuzzleBuilder::from_name(board).pieces(pieces);
        if board.starts_with("hex") {
            builder = builder.hole("0,0");
        }
        let puzzle = builder.build().unwrap();
        for up_to in QUESTIONS {
            let [one, other] = [Method::Bitboard, Method::Frontier].map(|method| {
                let options = CountOptions { up_to, ..CountOptions::new().method(method) };
                count(&puzzle, &options, &Control::new()).unwrap()
            });
            assert_eq!(one, other, "{board} {up_to:?}");
        }
    }
}

#[test]
fn little_memory_gives_the_same_count_or_none() {
    let mut answered = 0;
    for kilobytes in [1, 100, 400, 1500, 6000] {
        let control = Control::new().memory_limit(kilobytes << 10);
        match counted("3x20", "pentominoes", CountOptions::new(), &control) {
            Ok(count) => {
                assert_eq!(count, "8");
                answered += 1;
            }
            Err(error) => assert_eq!((error.kind(), answered), (ErrorKind::Undecided, 0)),
        }
    }
    assert!((3..5).contains(&answered), "{answered}");
}
