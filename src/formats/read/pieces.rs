//! Pieces as they are asked for: by name, in lists such as `L4:2,T4`, or by their cells.

use rustc_hash::FxHashMap;

use super::numbers::{Variable, compact};
use super::rules::Traits;
use super::shapes;
use super::text::plain;
use super::words::{quoted, unknown};
use crate::geometry::{Bounds, Cell, Grid, Moves, Shape};
use crate::puzzle::catalogue::{self, Entry, Member};
use crate::puzzle::{Count, MAX_PIECE_CELLS, Piece, Puzzle, Tint};
use crate::runtime::words::{joined, plural};
use crate::runtime::{Error, Result};

/// The most names that one warning lists.
const NAMED_IN_WARNING: usize = 4;

/// A piece before the puzzle's defaults are applied to it.
#[derive(Clone, Debug)]
pub(super) struct PieceSpec {
    pub(super) name: String,
    pub(super) cells: Vec<Cell>,
    pub(super) count: Option<Count>,
    pub(super) moves: Option<Moves>,
    /// By the numbers that `polytile pieces` shows.
    pub(super) orientations: Option<Vec<i64>>,
    pub(super) traits: Traits,
    pub(super) tint: Option<Tint>,
    /// Where a file defines it.
    pub(super) place: Option<String>,
}

impl PieceSpec {
    pub(super) fn new(name: impl Into<String>, cells: Vec<Cell>) -> PieceSpec {
        PieceSpec {
            name: name.into(),
            cells,
            count: None,
            moves: None,
            orientations: None,
            traits: Traits::default(),
            tint: None,
            place: None,
        }
    }

    pub(super) fn piece(&self, grid: Grid, usual_moves: Moves) -> Result<Piece> {
        let (moves, count) = (self.moves.unwrap_or(usual_moves), self.count.unwrap_or(Count::ANY));
        let piece = Piece::new(grid, &self.name, &self.cells, moves, count);
        let piece = piece.map(|piece| Piece { tint: self.tint, ..piece });
        let piece = piece.and_then(|piece| match &self.orientations {
            Some(numbers) => only_in(grid, piece, numbers),
            None => Ok(piece),
        });
        match &self.place {
            Some(place) => piece.map_err(|error| error.within(place)),
            None => piece,
        }
    }
}

fn only_in(grid: Grid, piece: Piece, numbers: &[i64]) -> Result<Piece> {
    let all = piece.shape.orientations(grid, Moves::Free);
    if numbers.is_empty() || numbers.iter().any(|number| !(1..=all.len() as i64).contains(number)) {
        let (name, known) = (&piece.name, plural(all.len(), "orientation"));
        return Err(Error::input(format!("piece {name} has {known}, numbered from 1")));
    }
    let chosen = all.into_iter().zip(1..).filter(|(_, number)| numbers.contains(number));
    let orientations: Vec<Shape> = chosen.map(|(shape, _)| shape).collect();
    let turns = piece.shape.orientations(grid, Moves::OneSided);
    let is_turn = |shape| turns.contains(shape);
    let moves = if orientations.iter().all(is_turn) { Moves::OneSided } else { Moves::Free };
    Ok(Piece { moves, orientations, ..piece })
}

/// The pieces that a built-in name stands for. A set's members are one of each. `own` are the
/// other names that a slip may have been meant for.
pub(super) fn built_in(
    grid: Grid,
    name: &str,
    own: &[PieceSpec],
    n: &Variable,
) -> Result<Vec<PieceSpec>> {
    let spec = |Member { name, cells }| PieceSpec::new(name, cells);
    match catalogue::find(grid, plain(name).trim()) {
        Some(Entry::Piece(member)) => Ok(vec![spec(member)]),
        Some(Entry::Set { members, moves }) => {
            let count = Some(Count::exactly(1));
            Ok(members
                .into_iter()
                .map(|member| PieceSpec { count, moves, ..spec(member) })
                .collect())
        }
        None => Ok(vec![brick(grid, name, n)?.ok_or_else(|| unknown_piece(grid, name, own))?]),
    }
}

/// `RxC`, `AxBxC`, or the bar `I7`.
fn brick(grid: Grid, typed: &str, n: &Variable) -> Result<Option<PieceSpec>> {
    let text = compact(typed);
    let bar = text.strip_prefix('i').filter(|length| length.parse::<u64>().is_ok());
    let Some(sides) = bar.map(|length| vec!["1", length]).or_else(|| shapes::sides(&text)) else {
        return Ok(None);
    };
    let sides = sides.into_iter().map(|side| n.number(side)).collect::<Result<Vec<i64>>>()?;
    if grid.kinds() > 1 || sides.len() > grid.dimensions() || sides.iter().any(|&s| s < 1) {
        return Err(Error::input(format!("{} is no piece on the {grid} grid", quoted(typed))));
    }
    let far = Cell(std::array::from_fn(|axis| sides.get(axis).map_or(0, |side| side - 1)));
    // One cell past the limit is enough for the piece to be refused.
    let cells = Bounds::between(Cell::ORIGIN, far).cells().take(MAX_PIECE_CELLS + 1).collect();
    let sides: Vec<String> = sides.iter().map(i64::to_string).collect();
    let name = if bar.is_some() { format!("I{}", sides[1]) } else { sides.join("x") };
    Ok(Some(PieceSpec::new(name, cells)))
}

fn unknown_piece(grid: Grid, name: &str, own: &[PieceSpec]) -> Error {
    let names = catalogue::piece_names(grid).flatten().copied();
    let is_lettered =
        |known: &&str| known.len() == 2 && known[..1].eq_ignore_ascii_case(name.trim());
    let lettered: Vec<&str> = names.filter(is_lettered).collect();
    if !lettered.is_empty() {
        let (name, choices) = (quoted(name), joined(lettered, "or"));
        return Error::input(format!("{name} needs its number of cells: write {choices}"));
    }
    let elsewhere = Grid::ALL.into_iter().find(|&other| catalogue::find(other, name).is_some());
    if let Some(other) = elsewhere {
        return Error::input(format!("{name} belongs to the {other} grid, not the {grid} grid"));
    }
    let built_in = catalogue::all_names(grid);
    let names = own.iter().map(|spec| &spec.name).chain(&built_in).map(String::as_str);
    unknown(name, "among the pieces and sets that `polytile pieces` shows", names)
}

/// The one of `names` that is `wanted`, in its own letter case or else in any.
pub(super) fn position<'a>(
    mut names: impl Iterator<Item = &'a str> + Clone,
    wanted: &str,
) -> Option<usize> {
    let folded = |name: &str| plain(name).to_lowercase();
    let exact = names.clone().position(|name| name == wanted);
    exact.or_else(|| names.position(|name| folded(name) == folded(wanted)))
}

/// Reads `NAME,NAME:COUNT,-NAME,…`, looking each name up among `own` first.
pub(super) fn list(
    grid: Grid,
    text: &str,
    own: &[PieceSpec],
    n: &Variable,
    warnings: &mut Vec<String>,
) -> Result<Vec<PieceSpec>> {
    let find_own = |name: &str| position(own.iter().map(|spec| spec.name.as_str()), name);
    // Spaces part the items only where they are no part of a name or a count.
    let is_one = |item: &str| {
        let (name, count) = item.split_once([':', '：']).unwrap_or((item, "1"));
        let name = name.trim_start_matches('-');
        let is_name = || find_own(name.trim()).is_some() || built_in(grid, name, own, n).is_ok();
        !item.contains(' ') || find_own(item).is_some() || n.count(count).is_ok() && is_name()
    };
    let items = text.split([',', '，', '、', ';', '\n']).map(str::trim);
    let items = items
        .flat_map(|item| if is_one(item) { vec![item] } else { item.split_whitespace().collect() });
    let (mut specs, mut listed, mut cells) = (Vec::new(), 0, 0);
    let mut repeats: Vec<(String, u64)> = Vec::new();
    for item in items.filter(|item| !item.is_empty()) {
        if let Some(name) =
            item.strip_prefix(['-', '−', '–', '－']).filter(|_| find_own(item).is_none())
        {
            if listed == 0 {
                (specs, listed) = (own.to_vec(), own.len());
            }
            leave_out(grid, name.trim(), &mut specs, n)?;
            continue;
        }
        let parts = item.rsplit_once([':', '：']).filter(|_| find_own(item).is_none());
        let (name, count) = parts.map_or((item, None), |(name, count)| (name.trim(), Some(count)));
        let count = count.map(|count| n.count(count)).transpose()?;
        let found = match find_own(name) {
            Some(index) => vec![PieceSpec { count: None, ..own[index].clone() }],
            None => built_in(grid, name, own, n)?,
        };
        for spec in found {
            (listed, cells) = (listed + 1, cells + spec.cells.len());
            Puzzle::check_tileset(listed, cells)?;
            add(&mut specs, PieceSpec { count: count.or(spec.count), ..spec }, &mut repeats);
        }
    }
    warnings.extend(repeats_warning(&specs, &repeats));
    Ok(specs)
}

/// Takes a piece or a set out of those listed so far. A built-in piece goes by any of its names.
fn leave_out(grid: Grid, name: &str, specs: &mut Vec<PieceSpec>, n: &Variable) -> Result<()> {
    if let Some(index) = position(specs.iter().map(|spec| &*spec.name), name) {
        specs.remove(index);
        return Ok(());
    }
    let (before, unwanted) = (specs.len(), built_in(grid, name, specs, n).unwrap_or_default());
    specs.retain(|spec| unwanted.iter().all(|other| other.cells != spec.cells));
    if specs.len() < before {
        return Ok(());
    }
    Err(unknown(name, "among the pieces that are listed before it", specs.iter().map(|w| &*w.name)))
}

/// A name that is listed twice has both its counts. `repeats` says how often each such name came.
fn add(specs: &mut Vec<PieceSpec>, spec: PieceSpec, repeats: &mut Vec<(String, u64)>) {
    let Some(first) = specs.iter_mut().find(|first| first.name == spec.name) else {
        return specs.push(spec);
    };
    let [one, other] = [first.count, spec.count].map(|count| count.unwrap_or(Count::ANY));
    let max = one.max.zip(other.max).map(|(one, other)| one.saturating_add(other));
    first.count = Some(Count { min: one.min.saturating_add(other.min), max });
    match repeats.iter_mut().find(|(name, _)| *name == spec.name) {
        Some((_, times)) => *times += 1,
        None => repeats.push((spec.name, 2)),
    }
}

fn repeats_warning(specs: &[PieceSpec], repeats: &[(String, u64)]) -> Option<String> {
    let is_unlimited = |name: &str| {
        specs.iter().any(|spec| spec.name == name && spec.count.is_some_and(|c| c.max.is_none()))
    };
    let unlimited: Vec<_> = repeats.iter().filter(|(name, _)| is_unlimited(name)).collect();
    if unlimited.is_empty() {
        let names = a_few(repeats.iter().map(|(name, _)| &**name));
        return repeats
            .first()
            .map(|_| format!("the counts of a name that is listed again are added: {names}"));
    }
    let spelt =
        unlimited.iter().take(NAMED_IN_WARNING).map(|(name, times)| format!("{name}:{times}"));
    Some(format!(
        "a name that is listed again without a count may still be used any number of times; for \
         just as many as are listed, write {}",
        spelt.collect::<Vec<_>>().join(",")
    ))
}

fn a_few<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut names: Vec<String> = names.map(str::to_owned).collect();
    if names.len() > NAMED_IN_WARNING {
        let more = names.split_off(NAMED_IN_WARNING - 1).len();
        names.push(format!("{more} more"));
    }
    joined(names, "and")
}

/// A count left off one name among counted ones is more often a slip than meant.
pub(super) fn mixed_counts_warning(specs: &[PieceSpec]) -> Option<String> {
    let uncounted = || specs.iter().filter(|spec| spec.count.is_none()).map(|spec| &*spec.name);
    let first = uncounted().next()?;
    specs.iter().any(|spec| spec.count.is_some_and(|count| count != Count::ANY)).then(|| {
        format!(
            "no count is given for {}, so any number may be used, while other pieces are counted; \
             give {first} a count such as 1, or any",
            a_few(uncounted())
        )
    })
}

pub(super) fn twins_warning(pieces: &[Piece]) -> Option<String> {
    let mut owners: FxHashMap<&Shape, &str> = FxHashMap::default();
    let mut pairs = Vec::new();
    for piece in pieces.iter().filter(|piece| piece.count.max != Some(0)) {
        let owners = piece.orientations.iter().map(|s| *owners.entry(s).or_insert(&piece.name));
        pairs.extend(owners.filter(|&owner| owner != piece.name).last().map(|o| (o, &piece.name)));
    }
    let (one, other) = pairs.first()?;
    let others = match pairs.len() {
        1 => String::new(),
        pairs => format!(" (and so are {})", plural(pairs - 1, "more pair")),
    };
    Some(format!(
        "{one} and {other} are one shape under these moves{others}, so tilings that differ only in \
         those names count as different; keep one name, or allow fewer moves"
    ))
}
