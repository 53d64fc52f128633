//! The grout and the rules. Only what lies on the floor counts: the rest is cut off.

use super::{Layout, TOLERANCE, is_close};
use crate::answer::Fault;
use crate::room::{Length, Rect};

/// A stretch of floor along which two tiles lie side by side.
struct Joint {
    /// The axis along which one crosses it.
    across: usize,
    rect: Rect,
    tiles: [usize; 2],
}

impl Layout<'_> {
    pub(super) fn check_rules(&self) -> Result<(), Fault> {
        let (rules, Layout { room, .. }) = (self.puzzle.rules(), self);
        let mut joints = self.joints();
        for Joint { across, rect, tiles } in &joints {
            let (width, [one, other]) = (rect.size()[*across], tiles.map(|t| self.tiles[t].size));
            if !is_close(width, room.grout) {
                let [width, grout] = [width, room.grout].map(|length| room.unit.show(length));
                let message =
                    format!("{} are {width} apart, and the grout is {grout}", self.pair(*tiles));
                return Err(Fault::at(message, *rect));
            } else if rules.keeps_apart(one, other) {
                let message = format!("apart is broken: {} share a side", self.pair(*tiles));
                return Err(Fault::at(message, *rect));
            }
        }
        rules.max_meet.map_or(Ok(()), |most| self.check_meets(most as usize))?;
        let level = |joint: &Joint| joint.rect.min[joint.across];
        joints.sort_by_key(|joint| (joint.across, level(joint)));
        for line in joints.chunk_by_mut(|a, b| a.across == b.across && is_close(level(a), level(b)))
        {
            room.max_joint.map_or(Ok(()), |most| self.check_runs(line, most))?;
            if rules.fault_free {
                self.check_crossed(line)?;
            }
        }
        Ok(())
    }

    fn joints(&self) -> Vec<Joint> {
        let mut joints = Vec::new();
        for (one, near) in self.near.iter().enumerate() {
            for (&other, across) in near.iter().flat_map(|other| [(other, 0), (other, 1)]) {
                let ([before, after], along) = ([one, other].map(|t| &self.tiles[t]), 1 - across);
                let mut rect = before.rect.shared(&after.rect);
                (rect.min[across], rect.max[across]) =
                    (before.rect.max[across], after.rect.min[across]);
                if rect.size()[across] < -TOLERANCE {
                    continue;
                }
                let mut spans = vec![[rect.min[along], rect.max[along]]];
                if before.remnant.is_some() || after.remnant.is_some() {
                    for level in [rect.min[across] - TOLERANCE, rect.max[across] + TOLERANCE] {
                        spans = common(&spans, &self.room.outline.spans(along, level));
                    }
                }
                for [from, to] in spans.into_iter().filter(|[from, to]| to - from > TOLERANCE) {
                    (rect.min[along], rect.max[along]) = (from, to);
                    joints.push(Joint { across, rect, tiles: [one, other] });
                }
            }
        }
        joints
    }

    fn check_meets(&self, most: usize) -> Result<(), Fault> {
        for (number, tile) in self.tiles.iter().enumerate() {
            for corner in tile.rect.grown(self.room.grout / 2).corners() {
                let place = Rect::at(corner, [0, 0]).grown(self.room.grout / 2 + 2 * TOLERANCE);
                let rects = self.near[number].iter().chain([&number]).map(|&t| self.tiles[t].rect);
                let touching = rects.filter(|rect| rect.overlaps(&place));
                if touching.clone().count() <= most {
                    continue;
                }
                let meeting = touching.filter(|rect| self.has_floor(rect.shared(&place))).count();
                if meeting > most {
                    let corner = self.room.unit.point(corner);
                    let why = format!("{meeting} tiles meet at {corner}, and at most {most} may");
                    return Err(Fault::at(format!("max_meet is broken: {why}"), place));
                }
            }
        }
        Ok(())
    }

    /// A run goes on past the joints that lead off it.
    fn check_runs(&self, line: &mut [Joint], most: Length) -> Result<(), Fault> {
        let (along, unit) = (1 - line[0].across, self.room.unit);
        line.sort_by_key(|joint| joint.rect.min[along]);
        let gap = self.room.grout + TOLERANCE;
        for run in line.chunk_by(|one, next| next.rect.min[along] - one.rect.max[along] <= gap) {
            let place = Rect { min: run[0].rect.min, max: run[run.len() - 1].rect.max };
            if place.size()[along] > most + TOLERANCE {
                let [length, most] = [place.size()[along], most].map(|length| unit.show(length));
                let start = unit.point(place.min);
                let why = format!(
                    "a joint runs straight for {length} from {start}, and the most is {most}"
                );
                return Err(Fault::at(format!("max_joint is broken: {why}"), place));
            }
        }
        Ok(())
    }

    fn check_crossed(&self, line: &[Joint]) -> Result<(), Fault> {
        let (across, joint) = (line[0].across, line[0].rect);
        let crosses = |rect: Rect| {
            let (mut before, mut after) = (rect, rect);
            (before.max[across], after.min[across]) = (joint.min[across], joint.max[across]);
            let parts = [before, after];
            parts.iter().all(|part| part.size()[across] > TOLERANCE)
                && parts.into_iter().all(|part| self.has_floor(part))
        };
        if self.tiles.iter().any(|tile| crosses(tile.rect)) {
            return Ok(());
        }
        let place = Rect::around(line.iter().flat_map(|joint| [&joint.rect.min, &joint.rect.max]));
        let [from, to] = [place.min, place.max].map(|end| self.room.unit.point(end));
        let why = format!("no tile crosses the line from {from} to {to}");
        Err(Fault::at(format!("fault_free is broken: {why}"), place))
    }
}

fn common(these: &[[Length; 2]], those: &[[Length; 2]]) -> Vec<[Length; 2]> {
    let both = |a: [Length; 2]| those.iter().map(move |b| [a[0].max(b[0]), a[1].min(b[1])]);
    these.iter().copied().flat_map(both).filter(|[from, to]| from < to).collect()
}
