//! Where only the pieces have scores, a tiling's cost follows from its *tally*: how many of each
//! piece it has. So the tallies with the right area are tried from the cheapest up, each as a
//! puzzle of its own. The cheapest that is not refuted gives the bound.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Best;
use crate::methods::Attempt;
use crate::planner::decide::decide;
use crate::planner::request::Request;
use crate::planner::thresholds::optimise::*;
use crate::puzzle::Count;
use crate::runtime::{Control, Reservation, Stop, none_if_out_of_memory};

const NEVER: i64 = i64::MAX / 2;

/// The cheapest whole tally that begins with some counts; then, so that ties end soon, the pieces
/// that are still to be counted; and the counts.
type Node = Reverse<(i64, usize, Vec<u64>)>;

pub(super) struct Tallies {
    /// Each piece's size, cost and count.
    pieces: Vec<(usize, i64, Count)>,
    /// For a piece and an area that the earlier ones cover, the least cost of it and the later.
    least: Vec<Vec<i64>>,
    queue: BinaryHeap<Node>,
    /// Those that were tried and not decided, the cheapest first.
    open: Vec<(i64, Vec<u64>)>,
    table_bytes: u64,
    memory: Reservation,
}

impl Tallies {
    /// `None` if scores depend on the place, or the table would be too big.
    pub(super) fn new(best: &Best<'_>, control: &Control) -> Result<Option<Tallies>, Stop> {
        let puzzle = best.puzzle;
        let entries = (puzzle.open_area() + 1).saturating_mul(puzzle.pieces().len() as u128 + 1);
        if puzzle.has_scores_by_place() || entries > TALLY_TABLE {
            return Ok(None);
        }
        let table_bytes = 8 * entries as u64;
        let Ok(memory) = control.reserve(table_bytes) else { return Ok(None) };
        let (area, required) = (puzzle.open_area() as usize, puzzle.required_area() as usize);
        let pieces = puzzle.pieces().iter().zip(puzzle.stock());
        let pieces =
            Vec::from_iter(pieces.map(|(p, &count)| (p.size(), best.sign * p.scoring.each, count)));
        let mut least =
            vec![Vec::from_iter((0..=area).map(|a| if a < required { NEVER } else { 0 }))];
        for &(size, cost, Count { min, max }) in pieces.iter().rev() {
            control.check()?;
            let mut row = least[least.len() - 1].clone();
            let add = |row: &[i64], covered: usize, copies: u64| {
                let after =
                    row.get(covered + copies as usize * size).filter(|&&after| after < NEVER);
                after.map_or(NEVER, |after| after + cost * copies as i64)
            };
            // Lots of 1, 2, 4 and so on, each taken or not, make up any number of spare copies.
            let (mut spare, mut lot) =
                (max.map_or(u64::MAX, |max| max - min).min((area / size) as u64), 1);
            while spare > 0 {
                (0..=area)
                    .for_each(|covered| row[covered] = row[covered].min(add(&row, covered, lot)));
                spare -= lot;
                lot = spare.min(2 * lot);
            }
            least.push((0..=area).map(|covered| add(&row, covered, min)).collect());
        }
        least.reverse();
        let queue = BinaryHeap::from([Reverse((least[0][0], pieces.len(), Vec::new()))]);
        Ok(Some(Tallies { pieces, least, queue, open: Vec::new(), table_bytes, memory }))
    }

    pub(super) fn improve(
        &mut self,
        best: &mut Best<'_>,
        steps: u64,
        control: &Control,
    ) -> Result<(), Stop> {
        let mut retried = std::mem::take(&mut self.open).into_iter();
        let mut spent = 0;
        while spent < steps {
            let next = if self.open.len() < OPEN_TALLIES { retried.next() } else { break };
            let Some((cost, tally)) =
                next.map_or_else(|| self.next(best.cost, control), |next| Ok(Some(next)))?
            else {
                break;
            };
            if cost >= best.cost {
                break;
            }
            spent += TALLY_STEPS * (1 + tally.iter().sum::<u64>()).pow(2);
            best.raise(self.open.first().map_or(cost, |open| open.0));
            let request = Request { look: best.look, method: None, steps: Some(steps / 4) };
            let attempt = decide(&best.puzzle.with_stock(&tally), request, control);
            match none_if_out_of_memory(attempt.map(Some))? {
                Some(Attempt::Tiled(tiling)) => best.offer(tiling),
                Some(Attempt::Impossible(_)) => {}
                Some(Attempt::GaveUp) | None => self.open.push((cost, tally)),
            }
        }
        self.open.extend(retried);
        let unrefuted = self.open.first().map(|open| open.0);
        best.raise(unrefuted.or(self.queue.peek().map(|Reverse(node)| node.0)).unwrap_or(NEVER));
        Ok(())
    }

    /// The next tally and its cost, if that is `under` so much.
    fn next(&mut self, under: i64, control: &Control) -> Result<Option<(i64, Vec<u64>)>, Stop> {
        while let Some(Reverse((least, left, counts))) = self.queue.pop() {
            if left == 0 || least >= under {
                return Ok((least < under).then_some((least, counts)));
            }
            control.check()?;
            let each = (2 * size_of::<Node>() + 8 * self.pieces.len()) as u64;
            self.memory.resize(self.table_bytes + each * self.queue.len() as u64)?;
            let add = |(covered, spent), (&(size, cost, _), &copies): (&(usize, i64, _), &u64)| {
                (covered + size * copies as usize, spent + cost * copies as i64)
            };
            let (covered, spent) = self.pieces.iter().zip(&counts).fold((0, 0), add);
            let ((size, cost, count), later) =
                (self.pieces[counts.len()], &self.least[counts.len() + 1]);
            for copies in count.min..=count.max.unwrap_or(u64::MAX) {
                let Some(&after) = later.get(covered + size * copies as usize) else { break };
                let least = spent + cost * copies as i64 + after;
                if after < NEVER && least < under {
                    self.queue.push(Reverse((least, left - 1, [&counts[..], &[copies]].concat())));
                }
            }
        }
        Ok(None)
    }
}
