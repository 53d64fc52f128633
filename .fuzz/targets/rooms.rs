//! A room. The bytes are its corners and obstacles, since stray text is seldom a polygon; the
//! `drawings` target tries the text.
#![no_main]

use polytile::PuzzleBuilder;

const TILES: [&str; 4] = ["300x300", "300x600", "300x300,300x600,600x600", "200x1000:0..40"];
const SETTINGS: [&str; 4] = ["", "grout = 3", "max_meet = 3", "min_cut = 120\nkerf = 0"];

/// Each pair of bytes is a corner, on a lattice that the tiles only sometimes meet.
fn ring(bytes: &[u8]) -> String {
    let corners = bytes.chunks_exact(2).map(|at| [at[0], at[1]].map(|step| 10 * u32::from(step)));
    format!("{:?}", Vec::from_iter(corners))
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let mut rings = rest.split(|&byte| byte == u8::MAX).map(ring);
    let text = format!(
        "unit = 'mm'\nroom = {}\nobstacles = [{}]\npieces = '{}'\n{}\n",
        rings.next().unwrap_or_default(),
        Vec::from_iter(rings).join(", "),
        TILES[usize::from(choice & 3)],
        SETTINGS[usize::from(choice >> 2 & 3)],
    );
    polytile_fuzz::try_puzzle(&PuzzleBuilder::from_bytes("room.toml", text));
});
