//! The built-in pieces and sets. A set is generated, and its members then take their usual names.

mod generate;
mod names;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use generate::{canonical, polyforms};

use crate::geometry::{Cell, Grid, Moves, Shape};

const ONE_SIDED: &str = "one-sided-";
const MIRROR: &str = "-mirror";

/// A built-in piece.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub(crate) name: String,
    pub(crate) cells: Vec<Cell>,
}

/// What a built-in name stands for.
#[derive(Clone, Debug)]
pub(crate) enum Entry {
    Piece(Member),
    /// `moves` are those that the set brings with it.
    Set {
        members: Vec<Member>,
        moves: Option<Moves>,
    },
}

/// The piece that is used when none is given.
pub(crate) fn default_piece(grid: Grid) -> &'static str {
    names::shelf(grid).usual
}

/// Looks a name up, in any letter case.
pub(crate) fn find(grid: Grid, name: &str) -> Option<Entry> {
    let name = name.to_lowercase().replace(['_', ' '], "-");
    find_piece(grid, &name).map(Entry::Piece).or_else(|| find_set(grid, &name))
}

/// The pieces that have a name of their own, each with all its names.
pub(crate) fn piece_names(grid: Grid) -> impl Iterator<Item = &'static [&'static str]> {
    names::named(grid).map(|&(names, _)| names)
}

/// The sets, but for the `one-sided-` twin that each family in the plane has.
pub(crate) fn set_names(grid: Grid) -> Vec<String> {
    let families = families(grid).filter(|family| family.size > 2);
    let boxed = names::shelf(grid).sets.iter().map(|&(name, _)| name.to_owned());
    families.map(|family| names::plural(family.name)).chain(boxed).collect()
}

/// Every name that a slip of the keyboard may have been meant for.
pub(crate) fn all_names(grid: Grid) -> Vec<String> {
    let sets = set_names(grid);
    let families = sets.iter().take(sets.len() - names::shelf(grid).sets.len());
    let one_sided = families.filter(|_| !grid.has_layers()).map(|s| format!("{ONE_SIDED}{s}"));
    let pieces = piece_names(grid).flatten().map(|&name| name.to_owned());
    pieces.chain(one_sided).chain(sets.iter().cloned()).collect()
}

fn find_piece(grid: Grid, name: &str) -> Option<Member> {
    let (name, mirror) = name.strip_suffix(MIRROR).map_or((name, false), |name| (name, true));
    let member = named_piece(grid, name)
        .or_else(|| family_member(grid, name))
        .or_else(|| spelt_out(grid, name))?;
    Some(if mirror { mirrored(grid, &member) } else { member })
}

fn named_piece(grid: Grid, name: &str) -> Option<Member> {
    names::named(grid).find_map(|(names, digits)| {
        let name = names.iter().find(|known| known.eq_ignore_ascii_case(name))?;
        Some(Member { name: (*name).to_owned(), cells: names::cells(digits) })
    })
}

/// A lettered piece by its long name, such as `Y-pentomino` for `Y5`.
fn spelt_out(grid: Grid, name: &str) -> Option<Member> {
    let (word, family) = name.split_once('-')?;
    let family = families(grid).find(|known| known.name == family)?;
    let letter = match (word, family.size) {
        ("straight", _) => "I",
        ("square", 4) => "O",
        ("skew", 4) => "S",
        ("v", 3) if family.grid == Grid::Square => "L",
        _ => word,
    };
    let short = named_piece(grid, &format!("{letter}{}", family.size));
    let cells = short.filter(|piece| piece.cells.len() == family.size)?.cells;
    let word = if word.len() == 1 { word.to_uppercase() } else { word.to_owned() };
    Some(Member { name: format!("{word}-{}", family.name), cells })
}

/// A numbered piece such as `hexomino-7`, or the only one of its size such as `dicube`.
fn family_member(grid: Grid, name: &str) -> Option<Member> {
    let stem = name.split_once('-').map_or(name, |(stem, _)| stem);
    let mut members = families(grid).find(|family| family.name == stem)?.members();
    if members.len() == 1 && stem == name {
        return members.pop().map(|member| Member { name: name.to_owned(), ..member });
    }
    members.into_iter().find(|member| member.name == name)
}

fn find_set(grid: Grid, name: &str) -> Option<Entry> {
    if let Some((_, pieces)) = names::shelf(grid).sets.iter().find(|set| set.0 == name) {
        let members = pieces.iter().filter_map(|name| named_piece(grid, name)).collect();
        return Some(Entry::Set { members, moves: None });
    }
    let one_sided = name.strip_prefix(ONE_SIDED).filter(|_| !grid.has_layers());
    let name = one_sided.unwrap_or(name).replace("minos", "minoes");
    let family = families(grid).find(|family| names::plural(family.name) == name)?;
    Some(match one_sided {
        Some(_) => Entry::Set { members: family.one_sided(), moves: Some(Moves::OneSided) },
        None => Entry::Set { members: family.members(), moves: None },
    })
}

fn mirrored(grid: Grid, member: &Member) -> Member {
    let symmetries = grid.symmetries();
    let mirror = &symmetries[symmetries.len() / 2];
    let cells = member.cells.iter().map(|&cell| mirror.apply(cell)).collect();
    Member { name: format!("{}{MIRROR}", member.name), cells }
}

/// The polyforms of one size.
struct Family {
    grid: Grid,
    size: usize,
    name: &'static str,
}

fn families(grid: Grid) -> impl Iterator<Item = Family> {
    let flat = grid.has_layers().then_some(Grid::Square);
    let of =
        |grid| names::families(grid).zip(1..).map(move |(name, size)| Family { grid, size, name });
    [grid].into_iter().chain(flat).flat_map(of)
}

impl Family {
    fn class(&self, member: &Member, moves: Moves) -> Shape {
        canonical(self.grid, &Shape::new(self.grid, member.cells.iter().copied()), moves)
    }

    fn named(&self) -> impl Iterator<Item = Member> {
        let members =
            names::named(self.grid).map(|(names, digits)| (names[0], names::cells(digits)));
        members
            .filter(|(_, cells)| cells.len() == self.size)
            .map(|(name, cells)| Member { name: name.to_owned(), cells })
    }

    /// One of each shape under the grid's usual moves: the named ones, then the rest by number.
    fn members(&self) -> Vec<Member> {
        static MADE: [[OnceLock<Vec<Member>>; names::LARGEST]; Grid::ALL.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        MADE[self.grid as usize][self.size - 1].get_or_init(|| self.generated()).clone()
    }

    fn generated(&self) -> Vec<Member> {
        let moves = self.grid.default_moves();
        let mut shapes = polyforms(self.grid, self.size, moves);
        let mut members: Vec<Member> =
            self.named().filter(|member| shapes.remove(&self.class(member, moves))).collect();
        members.extend(shapes.iter().zip(1..).map(|(shape, number)| Member {
            name: format!("{}-{number}", self.name),
            cells: shape.cells().collect(),
        }));
        members
    }

    /// Each member, followed by its mirror image if no turn gives that.
    fn one_sided(&self) -> Vec<Member> {
        let class = |member: &Member| self.class(member, Moves::OneSided);
        let with_twin = |member: Member| {
            let twin =
                Some(mirrored(self.grid, &member)).filter(|twin| class(twin) != class(&member));
            let twin =
                twin.map(|twin| self.named().find(|n| class(n) == class(&twin)).unwrap_or(twin));
            [member].into_iter().chain(twin)
        };
        self.members().into_iter().flat_map(with_twin).collect()
    }
}
