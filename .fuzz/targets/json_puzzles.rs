//! A puzzle or a board in JSON.
#![no_main]

use polytile::PuzzleBuilder;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    polytile_fuzz::try_puzzle(&PuzzleBuilder::from_bytes("puzzle.json", bytes));
});
