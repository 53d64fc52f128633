//! A file of drawn pieces, on a board that the file's length chooses.
#![no_main]

use polytile::PuzzleBuilder;

const BOARDS: [&str; 4] = ["3x4", "hexagon:2", "lozenges", "2x2x3"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let board = PuzzleBuilder::from_name(BOARDS[bytes.len() % BOARDS.len()]);
    polytile_fuzz::try_puzzle(&board.drawn_pieces("pieces.txt", bytes, None));
});
