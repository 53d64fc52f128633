//! Every number by which the planner chooses, each with its reason. Costs are in steps.
//!
//! None of these may change a count, and none bears on the cut into shards, which `split::cut` fixes.

use crate::methods::SECOND;
use crate::methods::bitboard::Care;

/// How a part of a search is divided to make it quicker.
#[derive(Debug)]
pub(super) struct Dividing {
    pub(super) care: Care,
    /// The share of a search's cost that may go into trying one way to divide it.
    pub(super) trial_share: f64,
    /// Estimates are rough, so a division must promise at least this much.
    pub(super) least_gain: f64,
    /// The same two for a symmetric part, whose division is nearly sure to pay.
    pub(super) symmetric: (f64, f64),
    /// The most children of one part that are each given a plan.
    pub(super) max_planned: usize,
    /// Parts are compared after this share of their tuning.
    pub(super) roughly: f64,
    /// A search of more nodes than this will never end, however it is divided.
    pub(super) endless: f64,
}

pub(super) const DIVIDING: &Dividing = &Dividing {
    care: Care::USUAL,
    trial_share: 0.015,
    least_gain: 2.0,
    symmetric: (0.5, 1.0),
    max_planned: 400,
    roughly: 0.3,
    endless: 5e14,
};

/// A model that takes longer than this to go through is not made until something else has failed.
pub(super) const BIG_MODEL: u64 = SECOND as u64 / 5;

/// Looking for one tiling.
pub(super) mod decide {
    /// Short, so that an easy puzzle is settled before a dear method has been set up.
    pub const FIRST_TURN: u64 = 4_000;
    /// About a twentieth of a second, which bounds the wait for the others once one has won.
    pub const LONGEST_TURN: u64 = 512_000;
    /// Shorter turns do not pay for a thread.
    pub const THREADED_TURN: u64 = 32_000;
    /// How long seeded methods may go on after one that takes no seed has found a tiling.
    pub const SEEDED_GRACE: u64 = 10_000_000;
    /// All that is spent on a board too big to store, which only a formula can answer.
    pub const UNSTORED_STEPS: u64 = 4_000_000;
    /// A tiling without some rule is only a remark on a "no", so it is looked for no longer.
    pub const BLAMING_STEPS: u64 = 1_000_000;
    /// Within a budget, an offer is left out if it costs over this many times as much.
    pub const OFFER_SLACK: f64 = 4.0;
    /// But not one that costs about as little for each cell as reading the board did.
    pub const CHEAP_OFFER: f64 = 1.0;
}

/// Turning a puzzle into easier ones. An offer's cost is for each cell, as a method's is.
pub(super) mod reduce {
    /// Before any method that walks the board, since it makes the board at least 4 times smaller.
    pub const FACTOR_COST: f64 = 0.01;
    /// A larger frame takes too long to look over for a common factor, unless it is a whole box.
    pub const FACTOR_CELLS: u128 = 1 << 26;
    /// After repair, which crosses all the parts at once and seldom fails on a loose board.
    pub const PARTS_COST: f64 = 10.0;
    /// A draft with no rules comes before paving if it breaks few of them, and else after.
    pub const LOOSE_DRAFT_COST: f64 = 0.6;
    pub const TIGHT_DRAFT_COST: f64 = 3.0;
    /// For each cell. A draft that takes longer is too tight a fit to be mended.
    pub const DRAFT_STEPS: u64 = 200;
    /// Each part first gets this, so that an easy "no" is not stuck behind a hard part.
    pub const PART_STEPS: u64 = 50_000;
    /// A smaller board is left to the methods that look at all of it, and find a plainer reason.
    pub const LOCAL_BOARD: u128 = 1_000;
    /// A dead end that is local shows within this many steps, on this many cells.
    pub const LOCAL_STEPS: u64 = 200_000;
    pub const LOCAL_CELLS: u128 = 4096;
    /// After the proofs, and before repair grows patient.
    pub const BOXES_COST: f64 = 30.0;
    /// The most cells of a small box. A board of no more is searched whole.
    pub const MOTIF_CELLS: i64 = 400;
    /// The offer searches this many small boxes for this long each, which takes about 0.1 s.
    pub const MOTIFS_OFFERED: usize = 24;
    pub const MOTIF_STEPS: u64 = 60_000;
    /// Later, small boxes get this many rounds, each four times as long as the last.
    pub const MOTIF_ROUNDS: u32 = 3;
    /// A region of more boxes than this is too ragged for all of them to be tiled.
    pub const MOST_BOXES: usize = 64;
    /// Where cells may stay empty, the best cover is tried before repair grows patient, for these
    /// steps a cell.
    pub const PACKING_COST: f64 = 15.0;
    pub const PACKING_STEPS: u64 = 100;
    /// The best cover joins this late, with this share of a turn, where cells may stay empty.
    pub const LOOSE_PACKING: (u64, f64) = (20_000, 1.0);
    /// Where none may, it seldom finds what repair did not.
    pub const TIGHT_PACKING: (u64, f64) = (1_000_000, 0.1);
    /// It stops after this many rounds, so that a "no" is not slowed for ever.
    pub const PACKING_ROUNDS: u32 = 200;
}

/// The best cover.
pub(super) mod cover {
    /// The largest board that a complete search is tried on.
    pub const SEARCHED_AREA: u128 = 2_500;
    /// With no time limit, the rounds on such a board, which take about a second in all.
    pub const SMALL_ROUNDS: u32 = 6;
    /// A larger one gets this many while they help. Later rounds no longer work on the bound.
    pub const ROUNDS: u32 = 6;
    /// Only so many of them search, unless the board is so small that a proof is likely.
    pub const SEARCH_ROUNDS: u32 = 3;
    pub const TINY_AREA: u128 = 150;
    /// The steps of the first round, for walks and for each complete method. Rounds double them.
    pub const WALK_STEPS: u64 = 30_000;
    pub const SEARCH_STEPS: u64 = 100_000;
    /// A cover that is one tile short of its bound gets a last, longer try as a best total, since
    /// any gain on either side would settle it.
    pub const LAST_GAP_STEPS: u64 = 6_400_000;
    /// From this round, a small board is also worked on as a best total, with these steps at first.
    pub const SCORED_ROUND: u32 = 2;
    pub const SCORED_STEPS: u64 = 200_000;
    /// A round helps if it closes one gap in this many.
    pub const HELPFUL: u64 = 50;
    /// Rounds stop growing here, so that no number of them overflows.
    pub const MAX_DOUBLINGS: u32 = 24;
}

/// The best total.
pub(super) mod optimise {
    use super::SECOND;

    /// The steps that each way of working has in the first round. Rounds double them.
    pub const FIRST_STEPS: u64 = 50_000;
    /// With no time limit the rounds end here, or one sooner if two have gained nothing.
    pub const LAST_STEPS: u64 = 4 * SECOND as u64;
    /// Rounds stop growing here, so that no number of them overflows.
    pub const MOST_STEPS: u64 = 1 << 40;
    /// The relaxation's iterations: it is erratic before the first number, and done by the second.
    pub const ITERATIONS: (u64, u64) = (300, 20_000);
    /// In between, it rests while it closes less than this share of the gap.
    pub const WORTHWHILE_RISE: f64 = 0.02;
    /// A pass over the whole board gets more steps if it closes one part in this many.
    pub const NEAR_PROOF: i64 = 12;
    /// A pass over the whole board is left out while it would be narrower than this, as it then neither finds nor proves.
    pub const NARROWEST_PASS: u64 = 16;
    /// Windows begin so many cells thick, with so many states, and are this long.
    pub const THINNEST_WINDOW: i64 = 4;
    pub const WINDOW_WIDTH: usize = 32;
    pub const WINDOW_LENGTH: i64 = 24;
    /// They grow when a sweep gains on fewer than one in this many, up to so many times.
    pub const HELPFUL: u64 = 5;
    pub const WINDOW_LEVELS: u32 = 12;
    /// The most entries in the table from which the counts of the pieces are chosen.
    pub const TALLY_TABLE: u128 = 1 << 23;
    /// A round leaves at most this many choices of counts undecided.
    pub const OPEN_TALLIES: usize = 3;
    /// To decide one takes about this many steps, times the square of the number of tiles.
    pub const TALLY_STEPS: u64 = 200;
}

/// Counting.
pub(super) mod count {
    use super::SECOND;

    /// A count that costs less than this is not worth a second opinion.
    pub const INSTANT: f64 = 0.002 * SECOND;
    /// Nor, for a set of pieces, is a search that costs less than this.
    pub const BRIEF: f64 = 0.25 * SECOND;
    /// How many times too high a summation's estimate may be.
    pub const ERROR_FACTOR: f64 = 1000.0;
    /// The same for a set of pieces, whose search is overestimated too. At 3 times the search's
    /// estimate, one-sided pentominoes on 5×18 and 6×15 are summed in a third of its time.
    pub const SET_ERROR_FACTOR: f64 = 8.0;
    /// A summation that only may win gets this share of the search's cost to prove it.
    pub const TRIAL_SHARE: f64 = 0.25;
    /// With more limited pieces than this to keep track of, few partial tilings share a state.
    pub const FEW_LIMITED: usize = 4;
    /// A search of so few tiles is shallow, however big they are and however wide the board.
    pub const FEW_TILES: u64 = 32;
    /// What such a search gets before a summation that looks hopeless, if pieces are of few kinds.
    pub const SHALLOW_TRIAL: std::time::Duration = std::time::Duration::from_secs(20);
    /// Before a count this long, the methods for one tiling get a little time to show it to be 0.
    pub const WORTH_DECIDING: f64 = 10.0 * SECOND;
    pub const DECIDING_STEPS: u64 = 1_000_000;
    /// A year. Estimates can be too high by the error factor, and this is hours even then.
    pub const OUT_OF_REACH: f64 = 3.2e7 * SECOND;
    /// No slice of a search is cut shorter, since each must set itself up.
    pub const SHORTEST_SLICE: f64 = 0.25 * SECOND;
    /// More slices would end more evenly, but positions are merged only within a slice.
    pub const SLICES_A_THREAD: usize = 3;
    /// A search this short does not pay for a thread.
    pub const THREADED: f64 = 0.001 * SECOND;
    /// Past this many parts, planning them costs more than dividing further gains.
    pub const MAX_DIVIDED: usize = 64;
}

/// Listing, and numbering for samples.
pub(super) mod list {
    use super::SECOND;

    /// Plans are made as for a search no longer than this, so that the first cover comes soon.
    pub const HORIZON: f64 = 4.0 * SECOND;
    /// A search this long may keep its first tiling waiting, so the quickest method finds that.
    pub const WORTH_A_GUIDE: f64 = 0.5 * SECOND;
    /// The steps that each part of a shard is first given, to find such a tiling.
    pub const GUIDE_STEPS: u64 = (0.01 * SECOND) as u64;
    /// A bitboard search remembers nothing, so on loose puzzles it is trusted only this far.
    pub const LONGEST_LOOSE_SEARCH: f64 = 10.0 * SECOND;
    pub const LONGEST_TIGHT_SEARCH: f64 = 1e7 * SECOND;
    /// How often a part is divided merely to be rid of its symmetry.
    pub const UNFOLDINGS: u32 = 3;
    /// The longest search that is begun in order to number the tilings by holding them all.
    pub const LONGEST_HOLDING: f64 = 20_000.0 * SECOND;
    /// The steps of search that show whether a board beyond the other methods has few tilings.
    pub const BRIEF_SEARCH: u64 = 3_000_000;
    /// A board of no more cells is quick to number, and each draw is then next to free.
    pub const SMALL_SAMPLED: u128 = 200;
    /// Ways to number the tilings are compared by what they would cost for so many draws.
    pub const USUAL_DRAWS: f64 = 10.0;
    /// Tilings are drawn ahead in batches, of at most so many cells and steps.
    pub const BATCH: (u128, f64) = (1 << 20, 0.1 * SECOND);
    /// No model with more cells can have its covers numbered.
    pub const MAX_NUMBERED_CELLS: u128 = 1 << 20;
}

/// Sharing work between the cases of a sweep.
pub(super) mod family {
    use super::SECOND;

    /// Fewer cases than this are as quick one by one.
    pub const FEW_CASES: usize = 5;
    /// On a board with more cells, one tiling a case is far quicker than any count.
    pub const BIG_BOARD: u128 = 4096;
    /// The cost of a pass forward and back, in counts.
    pub const THERE_AND_BACK: f64 = 6.0;
    /// Roughly what it takes to look for a short proof, and to find one tiling.
    pub const PROOF_COST: f64 = 0.0005 * SECOND;
    pub const TILING_COST: f64 = 0.002 * SECOND;
    /// A longer search is left to separate counts, which use every thread and can be resumed.
    pub const LONGEST_SEARCH: f64 = 30.0 * SECOND;
    /// One pass over nested boards may cost this many times a count of the largest alone.
    pub const WORTH_SHARING: f64 = 3.0;
    /// Or, if there are many, a count of the largest for each so many of them.
    pub const BOARDS_A_COUNT: f64 = 4.0;
    /// For a yes or a no, a longer pass than this loses to finding one tiling a case.
    pub const BRIEF: f64 = SECOND;
    /// The share of a long pass that may first go to counting the smallest boards apart.
    pub const HEAD_START: f64 = 0.1;
    /// No larger board is worth making a model of, just to see whether it is narrow.
    pub const MAX_CELLS: u128 = 1 << 20;
    /// Nor is one that gains more cells than this with each value of N.
    pub const MAX_GROWTH: u128 = 256;
}
