//! The inner loop: counts flow through a circuit, many groups of states at a time.

use super::circuit::Circuit;
use super::digits;
use super::groups::Groups;
use super::key::Key;
use super::table::{Chunk, Pool, Writer};
use crate::runtime::{Control, Reservation, Stop};

/// The words in a cache line, which is also two AVX2 registers.
const LINE: usize = 8;

/// What every thread needs to pass its parts through one circuit.
#[derive(Clone, Copy)]
pub(super) struct Shared<'a, const W: usize> {
    pub(super) circuit: &'a Circuit<W>,
    /// The digits of a count before and after.
    pub(super) digits: (usize, usize),
    pub(super) lanes: usize,
    /// Whether to use the processor's vector instructions, if it has them.
    pub(super) vectors: bool,
    pub(super) pool: &'a Pool,
    pub(super) control: &'a Control,
}

/// One thread's working space, and the states that it has written.
#[derive(Debug)]
pub(super) struct Kernel<const W: usize> {
    groups: Groups<W>,
    rows: Rows,
    pub(super) written: Writer,
    /// No top digit that was written is larger.
    pub(super) top: u64,
}

impl<const W: usize> Kernel<W> {
    pub(super) fn new(control: &Control) -> Result<Kernel<W>, Stop> {
        let rows = Rows { words: Vec::new(), live: Vec::new(), memory: control.reserve(0)? };
        Ok(Kernel { groups: Groups::new(control)?, rows, written: Writer::default(), top: 0 })
    }

    /// Writes the states that those of `part` lead to.
    pub(super) fn run(&mut self, part: &[Chunk], shared: Shared<'_, W>) -> Result<(), Stop> {
        self.rows.fit(shared.circuit.nodes(), shared.lanes * shared.digits.1)?;
        // Constants here unroll the loops over digits.
        match shared.digits {
            (1, 1) => self.run_with(part, Shared { digits: (1, 1), ..shared }),
            (2, 2) => self.run_with(part, Shared { digits: (2, 2), ..shared }),
            (3, 3) => self.run_with(part, Shared { digits: (3, 3), ..shared }),
            _ => self.run_with(part, shared),
        }
    }

    #[inline(always)]
    fn run_with(&mut self, part: &[Chunk], shared: Shared<'_, W>) -> Result<(), Stop> {
        let Shared { circuit, digits: (_, digits), lanes, .. } = shared;
        let width = lanes * digits;
        self.groups.sort(part, circuit, shared.digits, lanes)?;
        let (rows, live) = self.rows.parts(circuit.nodes());
        for (number, (passive, entries)) in self.groups.batches(digits, lanes).enumerate() {
            if number % 16 == 0 {
                shared.control.check()?;
            }
            for entry in entries.chunks_exact(1 + digits) {
                let (node, lane) = ((entry[0] >> 32) as usize, entry[0] as u32 as usize);
                rows[node * width + lane * digits..][..digits].copy_from_slice(&entry[1..]);
                live[node / 64] |= 1 << (node % 64);
            }
            flow(
                Graph { starts: &circuit.starts, targets: &circuit.targets },
                rows,
                live,
                width,
                shared.vectors,
            );
            for (word, nodes) in live.iter_mut().enumerate().skip(circuit.inner_nodes() / 64) {
                let mut nodes = std::mem::take(nodes);
                while nodes != 0 {
                    let node = word * 64 + nodes.trailing_zeros() as usize;
                    nodes &= nodes - 1;
                    let row = &mut rows[node * width..][..passive.len() * digits];
                    let pattern = circuit.outputs[node - circuit.inner_nodes()];
                    let room = self.written.room(passive.len() * (W + digits), shared.pool)?;
                    let (words, top) = drain(row, digits, pattern, passive, room);
                    self.written.keep(words);
                    self.top |= top;
                }
            }
        }
        Ok(())
    }
}

/// Moves an output's counts to `room` as records. Returns the words used, and a bound on the top
/// digits. A lane with a count of 0 is written too, and then overwritten, which needs no branch.
#[inline(always)]
fn drain<const W: usize>(
    row: &mut [u64],
    digits: usize,
    pattern: Key<W>,
    passive: &[Key<W>],
    room: &mut [u64],
) -> (usize, u64) {
    let (mut used, mut top) = (0, 0);
    for (lane, &passive) in passive.iter().enumerate() {
        let count = &mut row[lane * digits..][..digits];
        let record = &mut room[used..][..W + digits];
        record[..W].copy_from_slice(&(pattern | passive).0);
        used += usize::from(digits::carry(count, &mut record[W..])) * (W + digits);
        top |= record[W + digits - 1];
        count.fill(0);
    }
    (used, top)
}

/// A row of counts for each node, and a bit for each row that is not all 0.
///
/// Both are all 0 between batches, so a batch costs only as much as the nodes that it reaches.
#[derive(Debug)]
struct Rows {
    words: Vec<u64>,
    live: Vec<u64>,
    memory: Reservation,
}

impl Rows {
    fn fit(&mut self, nodes: usize, width: usize) -> Result<(), Stop> {
        let words = nodes * width + LINE;
        if words > self.words.len() {
            self.words = Vec::new();
            self.memory.resize(8 * words as u64 + words as u64 / 4)?;
            self.words = vec![0; words];
        }
        self.live.resize(nodes.div_ceil(64), 0);
        Ok(())
    }

    /// The rows, starting on a cache line, and the bits.
    fn parts(&mut self, nodes: usize) -> (&mut [u64], &mut [u64]) {
        let skip = self.words.as_ptr().align_offset(8 * LINE).min(LINE);
        (&mut self.words[skip..], &mut self.live[..nodes.div_ceil(64)])
    }
}

#[derive(Clone, Copy)]
struct Graph<'a> {
    starts: &'a [u32],
    targets: &'a [u32],
}

/// Adds each live inner row to the rows that its edges lead to, and clears it.
fn flow(graph: Graph<'_>, rows: &mut [u64], live: &mut [u64], width: usize, vectors: bool) {
    #[cfg(target_arch = "x86_64")]
    if vectors && is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, which is all that the function asks.
        return unsafe { flow_avx2(graph, rows, live, width) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = vectors;
    flow_portable(graph, rows, live, width);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn flow_avx2(graph: Graph<'_>, rows: &mut [u64], live: &mut [u64], width: usize) {
    flow_portable(graph, rows, live, width);
}

#[inline(always)]
fn flow_portable(graph: Graph<'_>, rows: &mut [u64], live: &mut [u64], width: usize) {
    match width {
        1 => flow_blocks::<1>(graph, rows, live, 1),
        8 => flow_blocks::<8>(graph, rows, live, 1),
        16 => flow_blocks::<16>(graph, rows, live, 1),
        _ if width.is_multiple_of(LINE) => flow_blocks::<LINE>(graph, rows, live, width / LINE),
        _ => flow_blocks::<1>(graph, rows, live, width),
    }
}

/// A row is `blocks` blocks of `N` words, and a block is held in registers.
#[inline(always)]
fn flow_blocks<const N: usize>(
    graph: Graph<'_>,
    rows: &mut [u64],
    live: &mut [u64],
    blocks: usize,
) {
    let (rows, _) = rows.as_chunks_mut::<N>();
    let inner = graph.starts.len() - 1;
    for word in 0..inner.div_ceil(64) {
        while live[word] != 0 {
            let node = word * 64 + live[word].trailing_zeros() as usize;
            if node >= inner {
                return;
            }
            live[word] &= live[word] - 1;
            let edges = graph.starts[node] as usize..graph.starts[node + 1] as usize;
            for block in 0..blocks {
                let counts = std::mem::replace(&mut rows[node * blocks + block], [0; N]);
                for target in graph.targets[edges.clone()].iter().map(|&target| target as usize) {
                    let sums = &mut rows[target * blocks + block];
                    *sums = std::array::from_fn(|lane| sums[lane] + counts[lane]);
                    live[target / 64] |= 1 << (target % 64);
                }
            }
        }
    }
}
