//! The argument from counting dark cells, where the number of pieces is known.

use num_integer::{Integer, gcd};

use super::groups::{Group, LISTED_GROUPS, groups};
use super::number_that_leaves;
use crate::methods::refute::area::the_board;
use crate::methods::refute::system::Span;
use crate::methods::refute::two_colouring::TwoColouring;
use crate::puzzle::{Count, Puzzle};
use crate::runtime::words::{grouped, joined, plural};

/// Why the dark cells under some pieces cannot be those of the board.
#[derive(Clone, Copy)]
enum Clash {
    TooFew(i128),
    TooMany(i128),
    Remainder(i64, i64),
}

impl Clash {
    fn of(groups: &[Group<'_>], two_colouring: &TwoColouring<'_>) -> Option<Clash> {
        let total = |end: fn(Span) -> i64| -> i128 {
            groups.iter().map(|group| group.copies * i128::from(end(group.span))).sum()
        };
        let (least, most) = (total(|span| span.low), total(|span| span.high));
        let step = groups.iter().map(|group| group.span.step).fold(0, gcd);
        let (required, optional) = (two_colouring.required[0], two_colouring.optional[0]);
        if most < required {
            Some(Clash::TooFew(most))
        } else if least > required + optional {
            Some(Clash::TooMany(least))
        } else if optional == 0 && step > 1 && (required - least) % i128::from(step) != 0 {
            Some(Clash::Remainder(least.mod_floor(&step.into()) as i64, step))
        } else {
            None
        }
    }

    /// The part of a span that matters to this clash.
    fn narrowed(self, span: Span) -> Span {
        match self {
            Clash::TooFew(_) if span.step > 0 => Span { low: 0, step: 1, ..span },
            Clash::TooMany(_) if span.step > 0 => Span { high: i64::MAX, step: 1, ..span },
            _ => span,
        }
    }

    /// Such as `exactly 1`, `at most 2` or `1 or 3`, and whether `cell` is plural after it.
    fn amount(self, Span { low, high, step }: Span) -> (String, bool) {
        match self {
            _ if step == 0 => (format!("exactly {low}"), low != 1),
            Clash::TooFew(_) => (format!("at most {high}"), high != 1),
            Clash::TooMany(_) => (format!("at least {low}"), low != 1),
            Clash::Remainder(..) if high - low > 3 * step => {
                (format!("{low}, {}, … or {high}", low + step), true)
            }
            Clash::Remainder(..) => (joined((low..=high).step_by(step as usize), "or"), true),
        }
    }

    fn total(self, is_exact: bool) -> String {
        match self {
            Clash::TooFew(total) | Clash::TooMany(total) if is_exact => grouped(total),
            Clash::TooFew(most) => format!("at most {}", grouped(most)),
            Clash::TooMany(least) => format!("at least {}", grouped(least)),
            Clash::Remainder(rest, modulus) => number_that_leaves(rest, modulus),
        }
    }

    fn board(self, puzzle: &Puzzle, two_colouring: &TwoColouring<'_>) -> String {
        let (required, optional) = (two_colouring.required[0], two_colouring.optional[0]);
        let cells = match self {
            Clash::TooMany(_) => format!("only {}", plural(required + optional, "dark cell")),
            _ if optional > 0 => format!("{} that must be covered", plural(required, "dark cell")),
            _ => plural(required, "dark cell"),
        };
        format!("But {} has {cells}.", the_board(puzzle))
    }
}

pub(super) fn darks(
    puzzle: &Puzzle,
    two_colouring: &TwoColouring<'_>,
    shows_light: bool,
) -> Option<String> {
    alike(puzzle, two_colouring, shows_light).or_else(|| counted(puzzle, two_colouring))
}

/// All the pieces have one size, so the area says how many there are.
fn alike(puzzle: &Puzzle, two_colouring: &TwoColouring<'_>, shows_light: bool) -> Option<String> {
    let size = two_colouring.pieces().next()?.1;
    let [dark, light] = two_colouring.required;
    let (copies, left_over) = (dark + light).div_rem(&size.into());
    if two_colouring.optional != [0, 0]
        || left_over != 0
        || two_colouring.pieces().any(|(_, s, _)| s != size)
    {
        return None;
    }
    let span = two_colouring.pieces().map(|(span, ..)| span).reduce(Span::joined)?;
    let clash = Clash::of(&[Group { span, copies, names: Vec::new() }], two_colouring)?;
    if shows_light && span.step == 0 && 2 * span.low == size {
        let half =
            if size == 2 { "one dark and one light cell" } else { "as many dark cells as light" };
        let (board, dark, light) = (the_board(puzzle), grouped(dark), grouped(light));
        return Some(format!(
            "Every piece covers {half}, but {board} has {dark} dark and {light} light."
        ));
    }
    let (amount, is_plural) = clash.amount(span);
    Some(format!(
        "Every piece covers {amount} dark cell{}, so the {} of a tiling would cover {}. {}",
        if is_plural { "s" } else { "" },
        plural(copies, "piece"),
        clash.total(span.step == 0),
        clash.board(puzzle, two_colouring),
    ))
}

/// Every piece has an exact count.
fn counted(puzzle: &Puzzle, two_colouring: &TwoColouring<'_>) -> Option<String> {
    let exact = |_, count: Count| count.max.filter(|&max| max == count.min);
    let spans = || two_colouring.spans.iter().copied();
    let clash = Clash::of(&groups(puzzle, spans(), exact)?, two_colouring)?;
    let mut groups = groups(puzzle, spans().map(|span| Some(clash.narrowed(span?))), exact)?;
    // That a piece covers at least none goes without saying.
    groups.retain(|group| {
        !matches!(clash, Clash::TooMany(_)) || group.span.low > 0 || group.span.step == 0
    });
    let says = |(place, group): (usize, &Group<'_>)| {
        let (amount, is_plural) = clash.amount(group.span);
        let noun =
            ["", " dark cell", " dark cells"][usize::from(place == 0) << u8::from(is_plural)];
        format!("{} {amount}{noun}", group.does("cover", ""))
    };
    let total = clash.total(spans().flatten().all(|span| span.step == 0));
    (1..=LISTED_GROUPS).contains(&groups.len()).then(|| {
        let each = groups.iter().enumerate().map(says).collect::<Vec<_>>().join("; ");
        format!(
            "Wherever they lie, {each}. Together they cover {total}. {}",
            clash.board(puzzle, two_colouring)
        )
    })
}
