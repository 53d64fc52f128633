//! A puzzle in the input formats of other solvers. Each has exactly one solution for each tiling.

use std::io::Write;

use crate::model::{Clauses, Model};
use crate::puzzle::{Count, Piece, Puzzle, Score};
use crate::runtime::words::{grouped, joined};
use crate::runtime::{Control, Error, Result};

const MAX_CELLS: u128 = 20_000_000;
const MAX_LITERALS: u64 = 2_000_000_000;
/// The longest item name that Knuth's programs read.
const DLX_NAME_BYTES: usize = 8;
const DLX3_ITEMS: u128 = 10_000;
const DLX_LEVELS: u128 = 500;

fn model(puzzle: &Puzzle, control: &Control) -> Result<Model> {
    puzzle.refuse_room("an export")?;
    if puzzle.open_area() > MAX_CELLS {
        let (cells, limit) = (grouped(puzzle.open_area()), grouped(MAX_CELLS));
        return Err(Error::limit(format!(
            "{cells} cells are past the limit of {limit} for export"
        )));
    }
    Ok(Model::new(puzzle, control)?)
}

fn pace(line: usize, control: &Control) -> Result<()> {
    Ok(if line.is_multiple_of(4096) { control.check() } else { Ok(()) }?)
}

/// Where Knuth's programs, as he publishes them, have no room for the puzzle.
fn dlx_warnings(puzzle: &Puzzle, model: &Model) -> Vec<String> {
    let counted = || model.stock.iter().chain(&model.items).filter(|&&count| is_counted(count));
    let needs_dlx3 = counted().any(|&count| count != AT_MOST_ONE && count != Count::exactly(1));
    let items = puzzle.open_area() + counted().count() as u128;
    let most_of = |(piece, count): (&Piece, &Count)| {
        count.max.map_or(u128::MAX, u128::from).min(puzzle.open_area() / piece.size() as u128)
    };
    let smallest = puzzle.pieces().iter().map(Piece::size).min().unwrap_or(1) as u128;
    let tiles = puzzle
        .pieces()
        .iter()
        .zip(puzzle.stock())
        .map(most_of)
        .sum::<u128>()
        .min(puzzle.open_area() / smallest);
    let advice = "raise that limit in the program's source";
    let items = (needs_dlx3 && items > DLX3_ITEMS).then(|| {
        format!(
            "there are {} items, and DLX3 holds {}; {advice}",
            grouped(items),
            grouped(DLX3_ITEMS)
        )
    });
    let levels = (tiles > DLX_LEVELS).then(|| {
        format!(
            "a tiling may have {} tiles, and DLX1 and DLX3 hold {DLX_LEVELS} levels; {advice}",
            grouped(tiles)
        )
    });
    items.into_iter().chain(levels).collect()
}

/// A piece's name as a comment can hold it: on one line, in ASCII.
fn quoted(puzzle: &Puzzle, piece: usize) -> String {
    format!("\"{}\"", puzzle.pieces()[piece].name.escape_default())
}

/// What an option adds, if the puzzle has scores. Neither format has more than a comment for it.
fn score(puzzle: &Puzzle, model: &Model, option: usize) -> Option<Score> {
    puzzle.has_scores().then(|| puzzle.score(puzzle.tile_score(model.placement(option))))
}

/// DIMACS CNF. Comments before the header say which tile each variable stands for.
pub(crate) fn write_cnf(puzzle: &Puzzle, control: &Control, out: &mut dyn Write) -> Result<()> {
    let model = model(puzzle, control)?;
    let literals = Clauses::size_bound(&model);
    if literals > MAX_LITERALS {
        return Err(Error::limit(format!(
            "the formula could pass the limit of {} literals; --format dlx is far smaller",
            grouped(MAX_LITERALS)
        )));
    }
    let _memory = control.reserve(8 * literals)?;
    let clauses = Clauses::new(&model);
    writeln!(out, "c polytile: a variable for each tile below; the others follow from these")?;
    for (option, variable) in model.options().zip(1..) {
        pace(variable, control)?;
        write!(out, "c tile {variable} {}", quoted(puzzle, option.stock as usize))?;
        for &cell in option.cells {
            write!(out, " {}", model.grid.show(model.cells[cell as usize]))?;
        }
        writeln!(out)?;
        if let Some(score) = score(puzzle, &model, variable - 1) {
            writeln!(out, "c score {variable} {score}")?;
        }
    }
    writeln!(out, "p cnf {} {}", clauses.variables, clauses.iter().count())?;
    let mut digits = itoa::Buffer::new();
    for (number, clause) in clauses.iter().enumerate() {
        pace(number, control)?;
        for &literal in clause {
            out.write_all(digits.format(literal).as_bytes())?;
            out.write_all(b" ")?;
        }
        out.write_all(b"0\n")?;
    }
    Ok(())
}

/// The text of Knuth's DLX1, or of DLX3 when a count is neither 1, 0..1 nor unlimited.
pub(crate) fn write_dlx(puzzle: &Puzzle, control: &Control, out: &mut dyn Write) -> Result<()> {
    let model = model(puzzle, control)?;
    // Each name is held three times.
    let _memory = control.reserve(160 * (model.cells.len() + model.items.len()) as u64)?;
    let rules = rule_items(puzzle, &model)?;
    dlx_warnings(puzzle, &model).iter().for_each(|warning| control.warn(warning));
    writeln!(out, "| polytile: an item for each cell and each counted piece")?;
    if rules.iter().any(Option::is_some) {
        writeln!(out, "| those that start with + keep the rules")?;
    }
    let cells = cell_items(&model, out)?;
    let pieces = piece_items(puzzle, &model, out)?;
    // Knuth's programs drop an option with no primary item. Where that could happen, optional
    // cells are primary too, and each has an option that leaves it empty.
    let is_primary = |count: Count| count != Count::ANY && count != AT_MOST_ONE;
    let padded = model.option_count() == 0
        || model.options().any(|option| {
            !is_primary(model.stock[option.stock as usize])
                && option.cells.iter().all(|&cell| model.optional[cell as usize])
        });
    let (mut primary, mut secondary) = (Vec::new(), Vec::new());
    for (name, &optional) in cells.iter().zip(&model.optional) {
        if optional && !padded { &mut secondary } else { &mut primary }.push(name.clone());
    }
    for (name, &count) in pieces.iter().zip(&model.stock).chain(rules.iter().zip(&model.items)) {
        let most = count.max.unwrap_or(count.min.max(cells.len() as u64));
        match name {
            None => {}
            Some(name) if count == AT_MOST_ONE => secondary.push(name.clone()),
            Some(name) if count == Count::exactly(1) => primary.push(name.clone()),
            Some(name) => primary.push(format!("{}:{most}|{name}", count.min)),
        }
    }
    if primary.is_empty() {
        // The placed pieces fill the board, and the format cannot be empty.
        return Ok(writeln!(out, "done\ndone")?);
    } else if !secondary.is_empty() {
        primary.push("|".to_owned());
    }
    writeln!(out, "{}", [primary, secondary].concat().join(" "))?;
    for (number, option) in model.options().enumerate() {
        pace(number, control)?;
        if let Some(score) = score(puzzle, &model, number) {
            writeln!(out, "| score {score}")?;
        }
        let covered = option.cells.iter().map(|&cell| cells[cell as usize].as_str());
        let used = option.items.iter().filter_map(|&item| rules[item as usize].as_deref());
        let items: Vec<&str> = pieces[option.stock as usize]
            .as_deref()
            .into_iter()
            .chain(covered)
            .chain(used)
            .collect();
        writeln!(out, "{}", items.join(" "))?;
    }
    for (name, _) in cells.iter().zip(&model.optional).filter(|&(_, &optional)| optional && padded)
    {
        writeln!(out, "{name}")?;
    }
    Ok(())
}

const AT_MOST_ONE: Count = Count { min: 0, max: Some(1) };

/// A cell is named by its coordinates, or if they are too long by a number that a comment explains.
fn cell_items(model: &Model, out: &mut dyn Write) -> Result<Vec<String>> {
    let mut names: Vec<String> = model.cells.iter().map(|&cell| model.grid.show(cell)).collect();
    for (number, name) in
        names.iter_mut().enumerate().filter(|(_, name)| name.len() > DLX_NAME_BYTES)
    {
        let short = format!("#{number:x}");
        writeln!(out, "| {short} is cell {name}")?;
        *name = short;
    }
    Ok(names)
}

/// A site that asks nothing more, or that no option may use, needs no item.
fn rule_items(puzzle: &Puzzle, model: &Model) -> Result<Vec<Option<String>>> {
    if model.options().any(|option| option.items.windows(2).any(|pair| pair[0] == pair[1])) {
        let names = puzzle.rules().names().into_iter().filter(|name| name.starts_with("max_"));
        return Err(Error::input(format!(
            "dlx cannot hold {} here, since a tile would have to use one item twice; use --format cnf",
            joined(names, "and")
        )));
    }
    let name =
        |(number, &count): (usize, &Count)| is_counted(count).then(|| format!("+{number:x}"));
    Ok(model.items.iter().enumerate().map(name).collect())
}

fn is_counted(count: Count) -> bool {
    count != Count::ANY && count.max != Some(0)
}

/// A piece that is unlimited or used up needs no item.
fn piece_items(puzzle: &Puzzle, model: &Model, out: &mut dyn Write) -> Result<Vec<Option<String>>> {
    let mut items = Vec::new();
    for (number, (piece, &count)) in puzzle.pieces().iter().zip(&model.stock).enumerate() {
        let name = &piece.name;
        let is_plain = (1..=DLX_NAME_BYTES).contains(&name.len())
            && name.bytes().all(|b| b.is_ascii_alphanumeric());
        items.push(if !is_counted(count) {
            None
        } else if is_plain {
            Some(name.clone())
        } else {
            writeln!(out, "| p.{number} is {}", quoted(puzzle, number))?;
            Some(format!("p.{number}"))
        });
    }
    Ok(items)
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashMap;

    use super::*;
    use crate::testing::{self, naive, random_puzzle, random_ruled_puzzle};

    fn exported(
        puzzle: &Puzzle,
        write: fn(&Puzzle, &Control, &mut dyn Write) -> Result<()>,
    ) -> String {
        let mut text = Vec::new();
        write(puzzle, &Control::new(), &mut text).unwrap();
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn dancing_links_finds_one_solution_for_each_tiling() {
        let mut compared = 0;
        for puzzle in testing::seeds(1000).map(random_puzzle) {
            let text = exported(&puzzle, write_dlx);
            let mut lines = text.lines().filter(|line| !line.starts_with('|'));
            let header = lines.next().unwrap();
            if header.contains(':') || lines.clone().next().is_none() {
                // This solver takes neither multiplicities nor an empty list of options.
                continue;
            }
            let items: Vec<&str> = header.split(' ').filter(|&item| item != "|").collect();
            let primary = header.split(' ').take_while(|&item| item != "|").count();
            let mut solver = dlx_rs::Solver::new_optional(primary, items.len() - primary);
            for (number, line) in lines.enumerate() {
                let place = |item| 1 + items.iter().position(|&known| known == item).unwrap();
                solver.add_option(number, &line.split(' ').map(place).collect::<Vec<_>>());
            }
            assert_eq!(solver.count(), naive::tilings(&puzzle).len(), "{text}");
            compared += 1;
        }
        assert!(compared > 200);
    }

    /// The sets of options that use each item as often as the header allows.
    fn covers(header: &str, options: &[Vec<&str>]) -> usize {
        fn from<'a>(options: &[Vec<&'a str>], left: &FxHashMap<&'a str, [i64; 2]>) -> usize {
            let is_stranded = |(item, [least, _]): (&&str, &[i64; 2])| {
                *least > 0 && !options.iter().any(|option| option.contains(item))
            };
            let Some((first, rest)) =
                options.split_first().filter(|_| !left.iter().any(is_stranded))
            else {
                return usize::from(left.values().all(|[least, _]| *least <= 0));
            };
            let mut with = left.clone();
            first.iter().for_each(|item| _ = with.insert(item, left[item].map(|n| n - 1)));
            let fits = first.iter().all(|item| left[item][1] > 0);
            from(rest, left) + if fits { from(rest, &with) } else { 0 }
        }
        let (primary, secondary) = header.split_once(" | ").unwrap_or((header, ""));
        let mut left: FxHashMap<_, _> =
            secondary.split_whitespace().map(|item| (item, [0, 1])).collect();
        for item in primary.split(' ') {
            let (range, name) = item.split_once('|').unwrap_or(("1:1", item));
            left.insert(
                name,
                <[&str; 2]>::from(range.split_once(':').unwrap()).map(|n| n.parse().unwrap()),
            );
        }
        from(options, &left)
    }

    #[test]
    fn rules_become_items_or_are_refused_by_name() {
        let mut compared = 0;
        for puzzle in testing::seeds(200).map(random_ruled_puzzle) {
            let mut text = Vec::new();
            if let Err(error) = write_dlx(&puzzle, &Control::new(), &mut text) {
                assert!(error.to_string().starts_with("dlx cannot hold max_"), "{error}");
                continue;
            }
            let text = String::from_utf8(text).unwrap();
            let mut lines = text.lines().filter(|line| !line.starts_with('|'));
            let header = lines.next().unwrap();
            let options: Vec<Vec<&str>> = lines.map(|line| line.split(' ').collect()).collect();
            let expected = naive::tilings(&puzzle).len();
            if options.len() < 60 && expected < 200 {
                assert_eq!(covers(header, &options), expected, "{text}");
                compared += 1;
            }
        }
        assert!(compared > 80, "{compared}");
    }

    #[test]
    fn counts_become_multiplicities_and_odd_names_stay_in_comments() {
        let puzzle =
            testing::puzzle(testing::rectangle(1, 3, &[]), &["#"], Count { min: 2, max: None });
        let expected = "| polytile: an item for each cell and each counted piece\n| p.0 is \"#\"\n\
                        1,1 1,2 1,3 2:3|p.0\np.0 1,1\np.0 1,2\np.0 1,3\n";
        assert_eq!(exported(&puzzle, write_dlx), expected);
    }

    #[test]
    fn the_formula_has_one_solution_for_each_tiling() {
        use batsat::{SolverInterface, lbool};
        for puzzle in testing::seeds(200).flat_map(|s| [random_puzzle(s), random_ruled_puzzle(s)]) {
            let expected = naive::tilings(&puzzle).len();
            if expected > 200 {
                continue;
            }
            let text = exported(&puzzle, write_cnf);
            let mut solver = batsat::BasicSolver::default();
            batsat::dimacs::parse(&mut text.as_bytes(), &mut solver, true, false).unwrap();
            let mut found = 0;
            while solver.solve_limited(&[]) == lbool::TRUE {
                let values = solver.get_model().to_vec().into_iter().zip(0..);
                let mut other = values
                    .map(|(v, n)| batsat::Lit::new(solver.var_of_int(n), v != lbool::TRUE))
                    .collect();
                solver.add_clause_reuse(&mut other);
                found += 1;
            }
            assert_eq!(found, expected, "{text}");
        }
    }
}
