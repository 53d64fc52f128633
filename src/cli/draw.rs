use std::path::PathBuf;

use super::{Exit, OutputArgs, source, window};
use crate::answer::Answer;
use crate::formats::Series;
use crate::runtime::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  polytile draw answer.json -o answer.svg
  polytile draw floor.json --window 1,1:20,30
  polytile draw floor.json --cell-size 25mm -o floor.dxf";

/// Draw a saved answer, or write it in another format
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub(super) struct DrawArgs {
    /// Answers saved as JSON, one a line; - is standard input
    #[arg(value_name = "ANSWER")]
    answer: PathBuf,

    /// Show only the tiles that touch the cells between these two
    #[arg(long, value_name = "CELL:CELL", allow_hyphen_values = true)]
    window: Option<String>,

    #[command(flatten)]
    output: OutputArgs,
}

impl DrawArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let output = self.output.validate()?;
        let (name, bytes) = source::read(&self.answer)?;
        let mut answers = Answer::all_from_json(&bytes).map_err(|error| error.within(name))?;
        for answer in &mut answers {
            self.narrow(answer)?;
        }
        match &answers[..] {
            [answer] => output.write(answer)?,
            answers => output.destination.write(|out| {
                let mut series = Series::new(output.format, &output.style, out);
                answers.iter().try_for_each(|answer| series.push(answer))?;
                series.finish()
            })?,
        }
        Ok(Exit::DONE)
    }

    /// An answer that was saved with a window has no tiles to show outside it.
    fn narrow(&self, answer: &mut Answer) -> Result<()> {
        if let Some(asked) = window::parse(self.window.as_deref(), &answer.board)? {
            let shown = answer.window.map_or(asked, |saved| saved.intersection(&asked));
            if shown.is_empty() {
                return Err(Error::input(
                    "--window misses the window that the answer was saved with",
                ));
            }
            answer.window = Some(shown);
        }
        Ok(())
    }
}
