//! Finds the convention that an output follows, when it is not the problem's.

use super::{Readings, holds, hole_labels, undo};
use crate::contest::{Case, Convention, Format, MAX_LABEL, Notation, Numbering, Problem};

/// The nearest convention under which every sample is right as it stands.
pub(super) fn accepting(problem: &Problem, readings: &Readings) -> Option<Problem> {
    let given = problem.convention;
    let mut others = vec![given];
    let mut vary = |changes: &dyn Fn(Convention) -> Vec<Convention>| {
        others = others.iter().flat_map(|&other| changes(other)).collect();
    };
    if problem.format != Format::Hexagon {
        vary(&|c| Notation::all().map(|notation| Convention { notation, ..c }).collect());
        vary(&|c| vec![c, Convention { gives_side: !c.gives_side, ..c }]);
    }
    if problem.format == Format::Grid {
        let highest = readings.iter().flat_map(|(_, numbers)| numbers.iter().flatten()).max();
        let max_label = highest.map_or(0, |&label| label.clamp(0, MAX_LABEL));
        let labels = [&[given.hole_label], &hole_labels(readings)[..]].concat();
        vary(&|c| labels.iter().map(|&hole_label| Convention { hole_label, ..c }).collect());
        vary(&|c| vec![c, Convention { count_line: !c.count_line, ..c }]);
        vary(&|c| {
            let [any, shape] =
                [Numbering::Any, Numbering::Shape].map(|numbering| Convention { numbering, ..c });
            vec![c, any, Convention { max_label, ..any }, shape]
        });
    }
    others.sort_by_cached_key(|other| other.flags_from(&given).len());
    others.into_iter().map(|other| problem.under(other)).find(|&other| {
        let understand = |case: &Case| Case::from_numbers(other, case.numbers()).ok();
        holds(readings, understand, |_, case, numbers| undo::is_right(case, numbers))
    })
}
