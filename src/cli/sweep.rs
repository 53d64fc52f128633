use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::output_args::{check_spreadsheet, named, style_for};
use super::room_args::without_rooms;
use super::{Destination, Exit, PuzzleArgs, Work, WorkArgs};
use crate::answer::{Case, Status, Sweep, SweepRow};
use crate::draw::Format;
use crate::formats::PuzzleBuilder;
use crate::jobs::{Cases, Shard, SweepOptions, sweep};
use crate::model::UpTo;
use crate::runtime::{Control, Error, Result};

const EXAMPLES: &str = "\
Examples:
  polytile sweep 7x7 --over hole
  polytile sweep 8x8 --pieces I3 --over hole --exists -o holes.svg
  polytile sweep calendar --over month,day
  polytile sweep 4x3N --over N=1..20 --format bfile
  polytile sweep MxN --pieces Y5 --over M=1..20,N=1..20 --exists
  polytile sweep 6x6 --pieces L3:N,I3 --over N=0..12 -o mix.csv";

pub(super) const ABOUT: &str =
    "Answer for each position of a hole, each date, or each value of N, or of M and N";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES, mut_args(without_rooms))]
pub(super) struct SweepArgs {
    /// What varies: hole; groups of labels, such as month,day; N=FIRST..LAST, for an N in a
    /// size or a count; or M=1..9,N=1..9 [default: the puzzle's groups if it has any, or else hole]
    #[arg(long, value_name = "WHAT", value_parser = over)]
    over: Option<Over>,

    /// Ask only whether each case has a tiling
    #[arg(long, conflicts_with = "up_to")]
    exists: bool,

    /// Take as one the tilings that differ only by a rotation, or by any symmetry
    #[arg(long, value_name = "KIND", ignore_case = true, value_parser = named(UpTo::ALL, UpTo::name))]
    up_to: Option<UpTo>,

    /// Do only part I of N; each case is in one part
    #[arg(long, value_name = "I/N", default_value_t, hide_default_value = true)]
    shard: Shard,

    /// Save each answer in this file, and carry on from it after a kill
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    #[command(flatten)]
    puzzle: PuzzleArgs,

    /// How to write the result [default: by the ending of --output, or text]
    #[arg(short, long, ignore_case = true, help_heading = "Output")]
    format: Option<Layout>,

    /// Write to this file, in the format that its ending names
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,

    /// Make CSV survive a spreadsheet: with a byte-order mark, and long counts as text
    #[arg(long, help_heading = "Output")]
    spreadsheet: bool,

    /// When to colour text
    #[arg(
        long,
        alias = "color",
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "Output"
    )]
    colour: clap::ColorChoice,

    #[command(flatten)]
    work: WorkArgs,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Over {
    Hole,
    Groups(Vec<String>),
    Range(RangeInclusive<u64>),
    /// The values of M, and of N.
    Table(RangeInclusive<u64>, RangeInclusive<u64>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Layout {
    #[value(alias = "txt")]
    Text,
    Table,
    Csv,
    Json,
    #[value(alias = "b-file")]
    Bfile,
    Svg,
    Pdf,
    Png,
    #[value(alias = "htm")]
    Html,
}

impl SweepArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let destination = Destination::new(self.output.as_deref())?;
        let layout = self.format.map_or_else(|| layout_of(&destination), Ok)?;
        check_spreadsheet(self.spreadsheet, layout == Layout::Csv)?;
        let is_range = matches!(self.over, Some(Over::Range(_) | Over::Table(..)));
        let is_table = matches!(self.over, Some(Over::Table(..)));
        layout.check(is_range, 1 + usize::from(is_table), &destination)?;
        if is_table && layout == Layout::Bfile && self.shard != Shard::WHOLE {
            return Err(Error::input("a shard of a table has no b-file; use csv"));
        }
        let work = self.work.begin();
        let (cases, shortfall) = match &self.over {
            Some(Over::Range(values)) => self.range(values.clone(), &work)?,
            Some(Over::Table(m, n)) => (self.table(m.clone(), n.clone(), &work)?, None),
            over => (cases(over.as_ref(), &self.puzzle.builder()?, &work)?, None),
        };
        layout.check(is_range, cases.over().len(), &destination)?;
        super::watchdog::keeps_results();
        let SweepArgs { exists, up_to, shard, checkpoint, .. } = self;
        let mut found =
            sweep(&cases, &SweepOptions { exists, up_to, shard, checkpoint }, &work.control)?;
        if let Some((values, stop)) = shortfall {
            let row = |n| SweepRow { case: Case::N(n), status: Status::Undecided, count: None };
            found.rows.extend(values.map(row));
            found.reason.get_or_insert(stop.to_string());
        }
        work.console.clear_progress();
        let style = match self.colour {
            clap::ColorChoice::Auto => style_for(&destination),
            choice => style_for(&destination).colour(choice == clap::ColorChoice::Always),
        };
        let style = style.spreadsheet(self.spreadsheet);
        if layout == Layout::Bfile {
            found.b_file_warnings().iter().for_each(|warning| work.console.warn(warning));
        } else if layout == Layout::Csv && !self.spreadsheet && found.has_long_counts() {
            work.console
                .say("hint: a spreadsheet rounds counts past 15 digits; --spreadsheet keeps them");
        }
        destination.write(|out| match layout {
            Layout::Table => found.write_table(out),
            Layout::Bfile => found.write_b_file(out),
            Layout::Text => found.write(Format::Text, &style, out),
            Layout::Csv => found.write(Format::Csv, &style, out),
            Layout::Json => found.write(Format::Json, &style, out),
            Layout::Svg => found.write(Format::Svg, &style, out),
            Layout::Pdf => found.write(Format::Pdf, &style, out),
            Layout::Png => found.write(Format::Png, &style, out),
            Layout::Html => found.write(Format::Html, &style, out),
        })?;
        let is_map = found.is_holes || (is_table && exists);
        let is_captioned = layout == Layout::Text && is_map && self.output.is_none();
        if !is_captioned {
            work.console.say(found.summary());
        }
        found.reason().map_or(Ok(Exit::DONE), |reason| Err(Error::undecided(reason)))
    }

    fn table(&self, m: RangeInclusive<u64>, n: RangeInclusive<u64>, work: &Work) -> Result<Cases> {
        let (builder, corner) =
            (self.puzzle.builder()?, format!("M = {}, N = {}", m.end(), n.end()));
        let cases =
            Cases::table(m, n, |m, n| builder.clone().m(m).n(n).build_within(&work.control))?;
        let last = &cases.puzzles[cases.puzzles.len() - 1];
        work.console.say(format_args!("{corner}: {}", last.reading()));
        last.warnings().iter().for_each(|warning| work.console.warn(warning));
        Ok(cases)
    }

    /// The cases for these values, or for as many as there is time and memory to make.
    fn range(
        &self,
        values: RangeInclusive<u64>,
        work: &Work,
    ) -> Result<(Cases, Option<Shortfall>)> {
        let (builder, (first, last)) = (self.puzzle.builder()?, values.clone().into_inner());
        Cases::check_range(&values)?;
        let end =
            builder.clone().n(last).build().map_err(|e| e.within(format_args!("N = {last}")))?;
        // A part of the range has other shards, and another checkpoint, than the whole.
        let may_fall_short = self.shard == Shard::WHOLE && self.checkpoint.is_none();
        let share = work.time_limit.filter(|_| may_fall_short).map(|limit| limit / 2);
        let control = share.into_iter().fold(work.control.part(), Control::time_limit);
        let (puzzles, stop) = match builder.build_range(values, &control)? {
            (_, Some(stop)) if !may_fall_short => return Err(stop),
            built => built,
        };
        let (made, mut puzzles) = (first + (puzzles.len() as u64 - 1), puzzles.into_iter());
        let cases =
            Cases::range(first..=made, |_| Ok(puzzles.next().expect("one for each value")))?;
        work.console.say(format_args!("N = {first}: {}", cases.base().reading()));
        work.console.say(format_args!("N = {last}: {}", end.reading()));
        end.warnings().iter().for_each(|warning| work.console.warn(warning));
        Ok((cases, stop.map(|stop| (made + 1..=last, stop))))
    }
}

/// The values of N that were not reached, and why.
type Shortfall = (RangeInclusive<u64>, Error);

/// Makes the cases for a hole or for labels, and says how they were read.
fn cases(over: Option<&Over>, builder: &PuzzleBuilder, work: &Work) -> Result<Cases> {
    let (puzzle, console) = (builder.build_within(&work.control)?, &work.console);
    let cases = match over {
        Some(Over::Groups(names)) => {
            Cases::groups(&puzzle, &names.iter().map(String::as_str).collect::<Vec<_>>())?
        }
        Some(_) => Cases::holes(&puzzle)?,
        None => Cases::of(&puzzle)?,
    };
    console.echo(&puzzle);
    console.say(format_args!("one case for each {}", cases.over().join(" and ")));
    Ok(cases)
}

impl Layout {
    /// Refuses now what could not be written after the work.
    fn check(self, is_range: bool, variables: usize, destination: &Destination) -> Result<()> {
        match self {
            Layout::Bfile if !is_range => {
                Err(Error::input("a b-file needs a range, such as --over N=1..20"))
            }
            Layout::Png if destination.is_terminal() => Format::Png.check_for_terminal(),
            Layout::Pdf if destination.is_terminal() => Format::Pdf.check_for_terminal(),
            Layout::Svg | Layout::Pdf | Layout::Png | Layout::Html => {
                Sweep::check_map(is_range, variables)
            }
            _ => Ok(()),
        }
    }
}

fn layout_of(destination: &Destination) -> Result<Layout> {
    let Destination::File(path) = destination else { return Ok(Layout::Text) };
    match path.extension() {
        _ if is_b_file(path) => Ok(Layout::Bfile),
        None => Ok(Layout::Text),
        Some(ending) => Layout::from_str(&ending.to_string_lossy(), true).map_err(|_| {
            let name = path.display();
            Error::input(format!("the ending of {name} names no format of a sweep; add --format"))
        }),
    }
}

/// The OEIS names its b-files as in `b233807.txt`.
fn is_b_file(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str());
    let number = name.and_then(|name| name.strip_prefix('b')?.strip_suffix(".txt"));
    number.is_some_and(|number| number.len() == 6 && number.bytes().all(|b| b.is_ascii_digit()))
}

fn over(text: &str) -> Result<Over, String> {
    let compact = text.to_lowercase().replace(char::is_whitespace, "");
    let range = |text: &str, name: &str| {
        let range = text.strip_prefix(name).unwrap_or(text);
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        let ends = first.parse().ok().zip(last.trim_start_matches('=').parse().ok());
        let advice = "write a range as N=FIRST..LAST, such as N=1..20; or two, as M=1..9,N=1..9";
        ends.map(|(first, last)| first..=last).ok_or(advice)
    };
    if ["m=", "n="].iter().any(|name| compact.starts_with(name))
        || compact.contains("..")
        || compact == "n"
    {
        return Ok(match compact.split_once([',', ';']) {
            Some((n, m)) if m.starts_with("m=") => Over::Table(range(m, "m=")?, range(n, "n=")?),
            Some((m, n)) => Over::Table(range(m, "m=")?, range(n, "n=")?),
            None => Over::Range(range(&compact, "n=")?),
        });
    }
    Ok(match &compact[..] {
        "hole" | "holes" => Over::Hole,
        _ => Over::Groups(text.split(',').map(|name| name.trim().to_owned()).collect()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_varies_reads_as_people_type_it() {
        for range in ["N=2..9", "n = 2..=9", "2..9"] {
            assert_eq!(over(range), Ok(Over::Range(2..=9)));
        }
        assert_eq!([over("N=4"), over("Holes")], [Ok(Over::Range(4..=4)), Ok(Over::Hole)]);
        for table in ["M=1..3,N=2..9", "n=2..9, m=1..3", "1..3,2..9"] {
            assert_eq!(over(table), Ok(Over::Table(1..=3, 2..=9)));
        }
        assert!(
            ["M=1..3", "N=1..3,N=1..3", "M=1..2,N=1..2,K=1..2"]
                .map(over)
                .iter()
                .all(Result::is_err)
        );
        assert_eq!(over("month, day"), Ok(Over::Groups(vec!["month".into(), "day".into()])));
        assert!(["N", "N=", "N=1..", "N=-1..3", "K=1..3"].map(over).iter().all(Result::is_err));
    }
}
