use super::{Exit, Output, OutputArgs, PuzzleArgs, console, window};
use crate::answer::Answer;
use crate::draw::{self, Scene};
use crate::formats::{PuzzleBuilder, Series, is_answer};
use crate::runtime::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  polytile draw 8x8 --hole 3,3 -o worksheet.pdf
  polytile draw answer.json -o answer.svg
  polytile draw floor.json --window 1,1:20,30
  polytile draw floor.json --cell-size 25mm -o floor.dxf";

const SOURCE: &str = "A puzzle, or a file of answers in JSON, one a line; - is standard input";

pub(super) const ABOUT: &str = "Draw an unsolved board, or saved answers in any format";

#[derive(clap::Args, Debug)]
#[command(about = ABOUT, long_about = None, after_help = EXAMPLES, mut_arg("puzzle", |arg| arg.help(SOURCE)))]
pub(super) struct DrawArgs {
    /// Show only the tiles that touch the cells between these two
    #[arg(long, value_name = "CELL:CELL", allow_hyphen_values = true)]
    window: Option<String>,

    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl DrawArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let output = self.output.validate()?;
        let source = self.puzzle.source()?;
        let Some((name, bytes)) = source.file().filter(|(_, bytes)| is_answer(bytes)) else {
            return self.draw_puzzle(self.puzzle.apply(source), &output);
        };
        if self.puzzle.has_changes() {
            return Err(Error::input("it is an answer, which no puzzle flag changes").within(name));
        }
        let mut answers = Answer::all_from_json(bytes).map_err(|error| error.within(name))?;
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

    fn draw_puzzle(&self, builder: PuzzleBuilder, output: &Output) -> Result<Exit> {
        let puzzle = builder.build()?;
        puzzle.warnings().iter().for_each(|text| console::Console::new(false).warn(text));
        self.window.iter().try_for_each(|_| puzzle.refuse_room("--window"))?;
        let window = window::parse(self.window.as_deref(), puzzle.board())?;
        if puzzle.room().is_some() {
            output.destination.write(|out| puzzle.draw(output.format, &output.style, out))?;
            return Ok(Exit::DONE);
        }
        let scene = Scene::of_puzzle_in(&puzzle, window)?;
        output.destination.write(|out| draw::write(&[scene], output.format, &output.style, out))?;
        Ok(Exit::DONE)
    }

    /// An answer that was saved with a window has no tiles to show outside it.
    fn narrow(&self, answer: &mut Answer) -> Result<()> {
        if answer.plan.is_some() && self.window.is_some() {
            return Err(Error::input("--window is of cells, and a room's plan is given whole"));
        }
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
