//! One tiling of a big board with scattered holes: beside CaDiCaL, and as the board grows.

use std::fs;

use crate::race::{Job, builds, file, race, report, scratch};

const TETROMINOES: &str = "--pieces I4,O4,T4,L4,S4";
/// Leaves out the time that it takes to write the tiles.
const SOLVING: &str = "--window 1,1:1,1 --format json";

/// The cells of a square frame, by row and column from 0.
struct Board {
    side: usize,
    cells: Vec<bool>,
}

impl Board {
    fn new(side: usize, inside: impl Fn(usize, usize) -> bool) -> Board {
        Board { side, cells: (0..side * side).map(|at| inside(at / side, at % side)).collect() }
    }

    fn square(side: usize) -> Board {
        Board::new(side, |_, _| true)
    }

    /// Makes holes, none within two cells of another gap, on the two colours of a checkerboard in
    /// turn, until this many in a hundred are gone and `unit` divides the rest.
    fn holes(&mut self, percent: usize, unit: usize) -> Vec<(usize, usize)> {
        let (side, area) = (self.side, self.cells.iter().filter(|&&cell| cell).count());
        let (mut holes, mut state) = (Vec::new(), 1u64);
        let mut inner = || {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            2 + (state >> 33) as usize % (side - 4)
        };
        while holes.len() < area * percent / 100 || (area - holes.len()) % unit != 0 {
            let (row, column) = (inner(), inner());
            let is_whole =
                |row: usize| !self.cells[row * side + column - 2..][..5].contains(&false);
            if (row + column + holes.len()) % 2 == 0 && (row - 2..=row + 2).all(is_whole) {
                self.cells[row * side + column] = false;
                holes.push((row, column));
            }
        }
        holes
    }

    /// Makes the holes, and writes the drawing.
    fn save(mut self, name: &str, percent: usize, unit: usize) {
        self.holes(percent, unit);
        let mut drawing = Vec::new();
        for row in self.cells.chunks(self.side) {
            drawing.extend(row.iter().map(|&cell| if cell { b'#' } else { b'.' }));
            drawing.push(b'\n');
        }
        file(name, drawing);
    }
}

pub fn run() {
    beside_cadical();
    write_million_cell_boards();
    for (label, puzzle) in [
        ("L3, square with 1% holes", "square.txt"),
        ("L3, square with 5% holes", "sieve.txt"),
        ("L3, disc", "disc.txt"),
        ("L3, rooms and doors", "rooms.txt"),
        ("V3, hexagon", "hexagon.toml"),
        ("tetrominoes", &format!("fours.txt {TETROMINOES}")),
        ("dominoes", "fours.txt --pieces domino"),
        ("L3, seeded", "square.txt --seed 1"),
        ("L3, best cover", "fours.txt --hole 1,1 --max-cover"),
    ] {
        let seconds =
            |flags| Job::polytile(&format!("solve {puzzle} {SOLVING} {flags}")).median_seconds(5);
        let remark = format!("on one thread, {:.4} s on all", seconds(""));
        report(&format!("10^6 cells: {label}"), seconds("--threads 1"), &remark);
    }
    growth();
}

fn beside_cadical() {
    Board::square(256).save("small.txt", 1, 3);
    Job::polytile("export small.txt --format cnf -o small.cnf").alone();
    let ours = Job::polytile("solve small.txt --threads 1 --format grid");
    // CaDiCaL exits with 10 for a solution, and with 0 when its time is up.
    let theirs = Job::new("cadical", ["-q", "-n", "-t", "60", "small.cnf"]).exits(&[0, 10]);
    race("256×256 with 1% holes, in L3", 3, ours, "CaDiCaL", theirs);
}

fn write_million_cell_boards() {
    Board::square(1000).save("square.txt", 1, 3);
    Board::square(1000).save("sieve.txt", 5, 3);
    Board::square(1000).save("fours.txt", 1, 4);
    let from_centre = |place: usize| place.abs_diff(564).pow(2);
    Board::new(1129, |row, column| from_centre(row) + from_centre(column) < 564 * 565)
        .save("disc.txt", 1, 3);
    let is_wall =
        |along: usize, across: usize| across % 20 == 19 && !(8..12).contains(&(along % 20));
    Board::new(999, |row, column| !is_wall(row, column) && !is_wall(column, row)).save(
        "rooms.txt",
        1,
        3,
    );
    let holes = Board::new(1153, |x, y| (x + y).abs_diff(1152) <= 576).holes(1, 3);
    let holes: Vec<[i64; 2]> =
        holes.iter().map(|&(x, y)| [x as i64 - 576, y as i64 - 576]).collect();
    file("hexagon.toml", format!("grid = \"hex\"\nboard = \"hexagon:577\"\nholes = {holes:?}\n"));
}

/// Time and memory for each cell, with GNU `time` for the peak of the whole process.
fn growth() {
    const SIDE: usize = 4472;
    Board::square(SIDE).save("huge.txt", 1, 3);
    let args = |board| format!("solve {board} {SOLVING} --threads 1");
    let [small, huge] =
        ["square.txt", "huge.txt"].map(|b| Job::polytile(&args(b)).median_seconds(3));
    let cells = (SIDE * SIDE) as f64;
    let remark = format!("{:.2}× the time a cell at 10^6", huge / cells / (small / 1e6));
    report("2×10^7 cells: L3, square with 1% holes", huge, &remark);
    for (program, build) in builds() {
        let timed = ["-f", "%M", "-o", "peak.txt", &program.to_string_lossy()];
        Job::new("time", timed.into_iter().chain(args("huge.txt").split(' '))).seconds();
        let peak = fs::read_to_string(scratch("peak.txt")).expect("time wrote its report");
        let kilobytes: f64 = peak.trim().parse().expect("the report is one number");
        println!("  {:.1} bytes a cell{build}", kilobytes * 1024.0 / cells);
    }
}
