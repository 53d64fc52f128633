//! The problem's name, and the flags for another convention.

use clap::ValueEnum;
use clap::builder::BoolishValueParser;

use crate::cli::output_args::named;
use crate::contest::{Convention, Format, MAX_LABEL, Numbering, Problem};
use crate::language::Language;
use crate::runtime::{Error, Result};

const HEADING: &str = "Conventions of the square problems [default: the problem's own]";

#[derive(clap::Args, Debug)]
pub(super) struct ProblemArgs {
    /// One of the three problems, or a sibling from another judge
    #[arg(ignore_case = true, value_parser = named(Problem::ALL, |problem| problem.name))]
    problem: Problem,

    /// Which of a cell's two numbers comes first
    #[arg(long, value_name = "AXIS", help_heading = HEADING)]
    first: Option<Axis>,

    /// The number of the first row and column
    #[arg(long, value_name = "0|1", help_heading = HEADING)]
    #[arg(value_parser = clap::value_parser!(i64).range(0..=1))]
    from: Option<i64>,

    /// Whether rows are counted down from the top, or up from the bottom
    #[arg(long, value_name = "WAY", help_heading = HEADING)]
    rows: Option<Way>,

    /// What the input's first number is
    #[arg(long, value_name = "WHAT", help_heading = HEADING)]
    size: Option<Size>,

    /// Whether the number of pieces comes before a grid
    #[arg(long, value_name = "yes|no", help_heading = HEADING, hide_possible_values = true)]
    #[arg(value_parser = BoolishValueParser::new())]
    count_line: Option<bool>,

    /// What a grid shows in the hole
    #[arg(long, value_name = "N", help_heading = HEADING, allow_negative_numbers = true)]
    hole_label: Option<i32>,

    /// Allow a grid's labels to be as high as this, and not only 1 to the number of pieces
    #[arg(long, value_name = "N", help_heading = HEADING)]
    #[arg(value_parser = clap::value_parser!(i32).range(0..=i64::from(MAX_LABEL)))]
    max_label: Option<i32>,

    /// A label for each piece of any tiling; only the recursive tiling, numbered row by row; or a
    /// label for each of the four orientations
    #[arg(long, value_name = "HOW", help_heading = HEADING)]
    #[arg(value_parser = named(Numbering::ALL, Numbering::name))]
    numbering: Option<Numbering>,
}

/// What the commands that judge homework take beside the problem.
#[derive(clap::Args, Debug)]
pub(super) struct HomeworkArgs {
    /// Leave out the words around the numbers before the check
    #[arg(long)]
    ignore_prompts: bool,

    /// The language of the verdict: en, zh or zh-Hant
    #[arg(long, alias = "lang", default_value = "en")]
    pub(super) language: Language,
}

impl HomeworkArgs {
    pub(super) fn applied_to(&self, problem: Problem) -> Problem {
        problem.under(Convention { ignores_prompts: self.ignore_prompts, ..problem.convention })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Axis {
    Row,
    Column,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Way {
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Size {
    K,
    Side,
}

impl ProblemArgs {
    pub(super) fn validate(&self) -> Result<Problem> {
        let Problem { name, format, convention, .. } = self.problem;
        if format == Format::Hexagon && self.from.is_some() {
            return Err(Error::input(format!(
                "--from does not apply to {name}, whose centre is 0,0"
            )));
        }
        self.problem.checked_under(self.applied_to(convention))
    }

    fn applied_to(&self, mut convention: Convention) -> Convention {
        fn set<T>(field: &mut T, value: Option<T>) {
            value.into_iter().for_each(|value| *field = value);
        }
        set(&mut convention.notation.column_first, self.first.map(|axis| axis == Axis::Column));
        set(&mut convention.notation.origin, self.from);
        set(&mut convention.notation.rows_up, self.rows.map(|way| way == Way::Up));
        set(&mut convention.gives_side, self.size.map(|size| size == Size::Side));
        set(&mut convention.count_line, self.count_line);
        set(&mut convention.hole_label, self.hole_label);
        set(&mut convention.max_label, self.max_label);
        set(&mut convention.numbering, self.numbering);
        convention
    }
}
