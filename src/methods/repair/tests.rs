use super::*;
use crate::answer::Tiling;
use crate::geometry::{Bounds, Cell, Grid, Region};
use crate::puzzle::{Count, Piece, Placement};
use crate::testing::{self, assert_tiles, drawn, puzzle, rectangle};

const L3: &str = "##/#.";
/// On the hex grid, these cells bend by 120°.
const V3: &str = "#./##";
const TETROMINOES: [&str; 5] = ["####", "##/##", "###/.#", "###/#", "##/.##"];

/// Makes holes, none near another gap, until a hundredth is gone and `unit` divides the rest.
fn holed(mut board: Region, unit: u128, seed: u64) -> Region {
    let (frame, most, mut random) = (board.frame(), board.area() * 99 / 100, Random::new(seed));
    let reach = Cell([2, 2, i64::from(board.grid() == Grid::Cube)]);
    while board.area() > most || !board.area().is_multiple_of(unit) {
        let cell = frame.cell_at(random.below(frame.volume() as usize));
        if Bounds::between(cell - reach, cell + reach).cells().all(|near| board.contains(near)) {
            board.remove(cell);
        }
    }
    board
}

fn within(side: i64, inside: impl Fn(i64, i64) -> bool) -> Region {
    let frame = rectangle(side, side, &[]).frame();
    Region::from_fn(Grid::Square, frame, |cell| inside(cell[0], cell[1])).unwrap()
}

fn seeded(seed: u64) -> Look {
    Look { seed: Some(seed), ..Look::default() }
}

fn task<'a>(puzzle: &'a Puzzle, look: &'a Look) -> Task<'a> {
    Task { puzzle, look, is_forced: true }
}

#[track_caller]
fn by_any_offer(puzzle: &Puzzle) -> Tiling {
    let options = crate::SolveOptions::new().seed(1).method(crate::Method::Repair);
    crate::solve(puzzle, &options, &Control::new()).unwrap().tiling().unwrap().clone()
}

#[track_caller]
fn tiled(puzzle: &Puzzle, look: &Look, threads: usize) -> Tiling {
    let control = Control::new().threads(threads);
    let tiling =
        (0..3).find_map(|round| match tile(task(puzzle, look), round, &control).unwrap() {
            Finding::Ended(Attempt::Tiled(tiling)) => Some(tiling),
            _ => None,
        });
    let tiling = tiling.expect("three rounds find a tiling");
    assert_tiles(puzzle, &tiling);
    tiling
}

fn with_counts(board: Region, pieces: &[(&str, Count)]) -> Puzzle {
    let piece = |&(rows, count): &(&str, Count)| {
        Piece::new(Grid::Square, rows, &drawn(rows), Grid::Square.default_moves(), count).unwrap()
    };
    Puzzle::new(board, pieces.iter().map(piece).collect()).unwrap()
}

#[test]
fn discs_rooms_and_corridors_are_tiled() {
    let wall = |along: i64, across: i64| across % 20 == 0 && !(9..=12).contains(&(along % 20));
    let winding = |row: i64, column: i64| {
        row % 7 != 0 || if row % 14 == 0 { column <= 5 } else { column > 85 }
    };
    for seed in testing::seeds(2) {
        let boards = [
            within(120, |row, column| (row - 60).pow(2) + (column - 60).pow(2) < 3500),
            within(119, |row, column| !wall(row, column) && !wall(column, row)),
            within(90, winding),
        ];
        for board in boards {
            tiled(&puzzle(holed(board, 3, seed), &[L3], Count::ANY), Look::ANY, 1);
        }
    }
    let islands = within(99, |row, column| row % 10 != 0 && column % 20 != 0);
    tiled(&puzzle(islands, &[L3], Count::ANY), Look::ANY, 1);
}

#[test]
fn every_grid_is_tiled() {
    let block = |grid, far| Region::block(grid, Bounds::between(Cell::ORIGIN, Cell(far))).unwrap();
    let cubes = puzzle(holed(block(Grid::Cube, [17, 14, 12]), 3, 1), &[L3], Count::ANY);
    tiled(&cubes, &seeded(1), 1);
    let cells = [[0, 0, 0], [0, 0, 1], [1, 0, 0]].map(Cell);
    let moves = Grid::Triangle.default_moves();
    let trapezoid = Piece::new(Grid::Triangle, "trapezoid", &cells, moves, Count::ANY).unwrap();
    tiled(
        &Puzzle::new(block(Grid::Triangle, [29, 40, 1]), vec![trapezoid]).unwrap(),
        &seeded(1),
        1,
    );
    tiled(&puzzle(holed(rectangle(70, 70, &[]), 4, 1), &TETROMINOES, Count::ANY), &seeded(1), 1);
}

/// Two fronts of bent trihexes that meet on a straight wall may not be able to join there.
#[test]
fn a_hexagon_of_several_bands_is_tiled() {
    for seed in testing::seeds(2) {
        let board = holed(Region::hexagon(150).unwrap(), 3, seed);
        tiled(&puzzle(board, &[V3], Count::ANY), Look::ANY, 2);
    }
}

#[test]
fn threads_do_not_change_a_layout() {
    let puzzle = puzzle(holed(rectangle(600, 30, &[]), 4, 7), &TETROMINOES, Count::ANY);
    let layout = |seed, threads| tiled(&puzzle, &seeded(seed), threads).placements().collect();
    let (one, two, other): (Vec<_>, Vec<_>, Vec<_>) = (layout(1, 1), layout(1, 3), layout(2, 3));
    assert_eq!(one, two);
    assert_ne!(one, other);
}

#[test]
fn a_seeded_layout_shows_no_blocks_and_no_grain() {
    let tiling = tiled(&puzzle(rectangle(192, 192, &[]), &[L3], Count::ANY), &seeded(3), 1);
    let (mut by_orientation, mut by_phase) = ([0; 4], [[0; 8]; 2]);
    for tile in tiling.placements() {
        by_orientation[tile.orientation as usize] += 1;
        let corner = Bounds::around(tiling.tileset().cells(tile)).min;
        (0..2).for_each(|axis| by_phase[axis][corner[axis] as usize % 8] += 1);
    }
    let is_even = |counts: &[i32]| {
        counts.iter().all(|&count| (count * counts.len() as i32 - 12_288).abs() < 1_300)
    };
    assert!(is_even(&by_orientation), "{by_orientation:?}");
    assert!(by_phase.iter().all(|counts| is_even(counts)), "{by_phase:?}");
}

#[test]
fn pieces_keep_their_proportions() {
    let puzzle = puzzle(rectangle(80, 80, &[]), &TETROMINOES, Count::ANY);
    let near = |tally: Vec<u128>, wanted: [u128; 5]| {
        assert!(
            tally.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) < 40),
            "{tally:?}"
        );
    };
    near(tiled(&puzzle, &seeded(1), 1).tally(), [320; 5]);
    let mixed = Look { shares: vec![1.0, 1.0, 2.0, 4.0, 0.0], ..seeded(1) };
    near(tiled(&puzzle, &mixed, 1).tally(), [200, 200, 400, 800, 0]);
}

#[test]
fn each_piece_is_spread_over_the_whole_board() {
    for pieces in [["##/##", "###/###/###"], ["####", "######"]] {
        let puzzle = puzzle(rectangle(240, 240, &[]), &pieces, Count::ANY);
        let tiling = by_any_offer(&puzzle);
        assert_tiles(&puzzle, &tiling);
        let mut by_band = [0; 8];
        let firsts =
            tiling.placements().filter(|&tile| tiling.tileset().orientation(tile).piece == 0);
        firsts.for_each(|tile| by_band[(tile.anchor[0] as usize - 1) / 30] += 1);
        let (least, most) = (by_band.iter().min().unwrap(), by_band.iter().max().unwrap());
        assert!(3 * least > 2 * most, "{pieces:?}: {by_band:?}");
    }
}

#[test]
fn counts_optional_cells_and_placed_pieces_are_kept() {
    let at_most = |max| Count { min: 0, max: Some(max) };
    let exact = TETROMINOES.map(|rows| (rows, Count::exactly(180)));
    tiled(&with_counts(rectangle(60, 60, &[]), &exact), &seeded(1), 1);
    let scarce = [(L3, Count::ANY), ("#", at_most(2)), ("###/###/###", Count::exactly(25))];
    tiled(&with_counts(rectangle(61, 61, &[]), &scarce), Look::ANY, 1);

    let mut puzzle = puzzle(rectangle(50, 50, &[]), &[L3], Count::ANY);
    puzzle.set_optional(Region::from_cells(Grid::Square, &[Cell::flat(30, 21)]).unwrap());
    puzzle.place(0, &[[9, 9], [9, 10], [10, 9]].map(Cell::from)).unwrap();
    tiled(&puzzle, &seeded(1), 1);

    let mut loose = with_counts(rectangle(40, 40, &[]), &[(L3, Count::exactly(200))]);
    loose.set_optional(rectangle(40, 40, &[]));
    tiled(&loose, &seeded(1), 1);
}

#[test]
fn it_gets_stuck_at_a_dead_end() {
    // The two cells of the first row need tiles that overlap.
    let holes = [(2, 19), (2, 23), (3, 20), (3, 22)];
    let is_spur = |column| column == 20 || column == 22;
    let board =
        within(60, |row, column| (row > 1 || is_spur(column)) && !holes.contains(&(row, column)));
    let puzzle = puzzle(holed(board, 3, 1), &[L3], Count::ANY);
    let Finding::Stuck(cell) = tile(task(&puzzle, Look::ANY), 0, &Control::new()).unwrap() else {
        panic!("there is no tiling");
    };
    assert!(Bounds::between(Cell::flat(1, 19), Cell::flat(3, 23)).contains(cell), "{cell:?}");
}

#[test]
fn long_bars_are_laid_in_rows() {
    let board = within(60, |row, column| row <= 20 || column <= 40);
    let puzzle = puzzle(board, &["####################"], Count::ANY);
    assert_tiles(&puzzle, &by_any_offer(&puzzle));
}

#[test]
fn a_window_holds_just_the_tiles_that_touch_it() {
    let puzzle = puzzle(rectangle(20, 30, &[]), &TETROMINOES, Count::ANY);
    let (tiling, mut random) = (tiled(&puzzle, &seeded(5), 1), Random::new(1));
    for _ in 0..100 {
        let mut corner = || Cell::flat(random.below(30) as i64 - 5, random.below(40) as i64 - 5);
        let window = Bounds::between(corner(), corner());
        let touches = |&tile: &Placement| tiling.tileset().cells(tile).any(|c| window.contains(c));
        assert!(tiling.touching(window).eq(tiling.placements().filter(touches)));
    }
}
