//! A BurrTools file, packed or plain. What is read can be written, and read again.
#![no_main]

use polytile::PuzzleBuilder;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let builder = PuzzleBuilder::from_bytes("puzzle.xmpuzzle", bytes);
    let Some(puzzle) = polytile_fuzz::try_puzzle(&builder) else { return };
    if let Ok(file) = puzzle.to_xmpuzzle() {
        let again = PuzzleBuilder::from_bytes("again.xmpuzzle", file).build().expect("we wrote it");
        assert_eq!(again.cells().count(), puzzle.cells().count());
    }
});
