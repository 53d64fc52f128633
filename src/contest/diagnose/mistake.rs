//! The mistakes that students make, by name.

use crate::contest::check::hexagon::Outline;
use crate::contest::{Format, Notation, Numbering, Problem};
use crate::language::{Text, text};

/// Where a cell is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Input,
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    Prompts,
    TextLines,
    Punctuation,
    Spelling,
    StrayLines,
    RunTogether,

    Exchanged(Place),
    Origin(Place),
    Upturned(Place),
    SideForK,
    WrongHole,

    /// The shapes that are meant by 1 to 4.
    Shapes([i32; 4]),
    ShapesFromZero,
    LinePerCell,

    /// There is one where none is asked for, or the reverse.
    CountLine,
    WrongCount,
    HoleLabel(i32),
    LabelsFromZero,
    OtherLabels,
    ReusedLabels,
    OverwrittenLabels,

    OtherAxes,
    /// The centre has both coordinates equal to N less this.
    Uncentred(i64),
    /// The board's side is off by this much.
    Radius(i64),
    NotBent(Outline),
    CentreCovered,
}

use Mistake::*;

impl Mistake {
    /// The mistakes in the text itself. At most one of each group is tried at a time.
    pub(super) fn in_text(format: Format, has_prompts: bool) -> Vec<Vec<Mistake>> {
        let mut layout = vec![StrayLines];
        layout.extend((format == Format::Grid).then_some(RunTogether));
        let words = if has_prompts { vec![Prompts] } else { vec![TextLines] };
        vec![words, vec![Punctuation, Spelling], layout]
    }

    /// The mistakes in the numbers, grouped likewise.
    pub(super) fn in_numbers(problem: &Problem, hole_labels: &[i32]) -> Vec<Vec<Mistake>> {
        let format = problem.format;
        let notation = |place| [Exchanged(place), Origin(place), Upturned(place)];
        let (mut singles, mut groups) = (Vec::new(), Vec::new());
        match format {
            Format::Carpet => {
                singles.extend(notation(Place::Output).into_iter().chain([WrongHole]));
                groups.push(other_numberings().map(Shapes).chain([LinePerCell]).collect());
                singles.push(ShapesFromZero);
            }
            Format::Grid => {
                groups.push(vec![CountLine, WrongCount]);
                groups.push(hole_labels.iter().copied().map(HoleLabel).collect());
                if problem.convention.numbering != Numbering::Shape {
                    singles.push(LabelsFromZero);
                    groups.push(vec![OtherLabels, ReusedLabels, OverwrittenLabels, WrongHole]);
                }
            }
            Format::Hexagon => {
                groups.extend([vec![Uncentred(1), Uncentred(0)], vec![Radius(1), Radius(-1)]]);
                singles.extend([Outline::Straight, Outline::Triangle].map(NotBent));
                singles.extend([OtherAxes, CentreCovered]);
            }
        }
        if format != Format::Hexagon {
            singles.extend(notation(Place::Input).into_iter().chain([SideForK]));
        }
        groups.into_iter().chain(singles.into_iter().map(|mistake| vec![mistake])).collect()
    }

    /// How unlikely it is. The explanation whose mistakes weigh least in all is preferred.
    pub(super) fn weight(self) -> u32 {
        match self {
            CountLine | HoleLabel(-1 | 0) => 1,
            Shapes([1, 3, 2, 4]) | Exchanged(_) | Origin(_) | ShapesFromZero | LabelsFromZero => 2,
            Prompts | Spelling | RunTogether | WrongCount | LinePerCell | SideForK => 2,
            OtherAxes | Uncentred(_) | Radius(_) | NotBent(_) | CentreCovered => 2,
            TextLines | StrayLines | Shapes(_) | HoleLabel(_) | OtherLabels => 3,
            Punctuation | Upturned(_) | ReusedLabels => 4,
            WrongHole | OverwrittenLabels => 5,
        }
    }

    /// The notation that is really used at a place, given all the `mistakes`.
    pub(super) fn notation(mistakes: &[Mistake], problem: &Problem, place: Place) -> Notation {
        let Notation { column_first, origin, rows_up } = problem.convention.notation;
        Notation {
            column_first: column_first ^ mistakes.contains(&Exchanged(place)),
            origin: origin ^ i64::from(mistakes.contains(&Origin(place))),
            rows_up: rows_up ^ mistakes.contains(&Upturned(place)),
        }
    }

    /// Words to follow "this is right if". They give the repair, so that none reads as its opposite.
    pub(super) fn clause(self, problem: &Problem) -> Text {
        let convention = problem.convention;
        let (origin, rows_up) = (convention.notation.origin, convention.notation.rows_up);
        let name =
            |place| Text::named(if place == Place::Input { "the-input" } else { "the-output" });
        match self {
            Exchanged(place) => text!("repair-exchanged", place = name(place)),
            Origin(place) => {
                text!("repair-origin", place = name(place), due = origin, used = 1 - origin)
            }
            Upturned(place) if rows_up => text!("repair-rows-up", place = name(place)),
            Upturned(place) => text!("repair-rows-down", place = name(place)),
            Shapes(meant) => renumbered(meant),
            HoleLabel(used) => text!("repair-hole-label", due = convention.hole_label, used),
            Uncentred(0) => text!("repair-centre", centre = "N,N"),
            Uncentred(_) => text!("repair-centre", centre = "N-1,N-1"),
            Radius(off) => text!("repair-radius", radius = format!("N{off:+}")),
            Prompts => text!("repair-prompts"),
            TextLines => text!("repair-text-lines"),
            Punctuation => text!("repair-punctuation"),
            Spelling => text!("repair-spelling"),
            StrayLines => text!("repair-stray-lines"),
            RunTogether => text!("repair-run-together"),
            SideForK if convention.gives_side => text!("repair-read-side"),
            SideForK => text!("repair-read-k"),
            WrongHole => text!("repair-wrong-hole"),
            ShapesFromZero => text!("repair-shapes-from-one"),
            LinePerCell => text!("repair-line-per-piece"),
            CountLine if convention.count_line => text!("repair-add-count"),
            CountLine => text!("repair-drop-count"),
            WrongCount => text!("repair-count"),
            LabelsFromZero => text!("repair-labels-from-one"),
            OtherLabels => text!("repair-labels"),
            ReusedLabels => text!("repair-reused-labels"),
            OverwrittenLabels => text!("repair-overwritten-labels"),
            OtherAxes => text!("repair-axes"),
            NotBent(Outline::Straight) => text!("repair-straight"),
            NotBent(_) => text!("repair-triangles"),
            CentreCovered => text!("repair-centre-covered"),
        }
    }
}

/// Every order of 1 to 4 but that one.
fn other_numberings() -> impl Iterator<Item = [i32; 4]> {
    let every = (0..256).map(|code: i32| [6, 4, 2, 0].map(|shift| 1 + (code >> shift & 3)));
    every.filter(|order| (1..=4).all(|shape| order.contains(&shape))).skip(1)
}

fn renumbered(meant: [i32; 4]) -> Text {
    let moved: Vec<i32> = (1..=4).filter(|&shape| meant[shape as usize - 1] != shape).collect();
    let [a, b, c, d] = meant;
    match moved[..] {
        [one, other] => text!("repair-two-shapes", one, other),
        _ => text!("repair-shapes", order = format!("{a}, {b}, {c}, {d}")),
    }
}

/// Every choice of at most one mistake from each group, the lightest first.
pub(super) fn combinations(groups: &[Vec<Mistake>]) -> Vec<Vec<Mistake>> {
    let mut all = vec![Vec::new()];
    for group in groups {
        let with = |&mistake| all.iter().map(move |rest: &Vec<_>| [rest, &[mistake][..]].concat());
        let more: Vec<_> = group.iter().flat_map(with).collect();
        all.extend(more);
    }
    all.sort_by_cached_key(|mistakes| weight(mistakes));
    all
}

pub(super) fn weight(mistakes: &[Mistake]) -> u32 {
    mistakes.iter().map(|mistake| mistake.weight()).sum()
}
