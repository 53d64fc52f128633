//! What `contest test` says. Scripts read `right:` and `wrong:`, so those are in no other language.

use std::io::{Read, Seek, Write};
use std::time::Duration;

use super::runner::{Ending, Limits, Run, Stream};
use super::verdict::{self, Form};
use crate::contest::{Case, Diagnosis, Review, Selection};
use crate::draw::words::printable;
use crate::formats::guess_text;
use crate::language::{Language, Text, text};
use crate::runtime::Result;
use crate::runtime::words::grouped;

/// What judges allow.
const JUDGES_LIMIT: Duration = Duration::from_secs(1);
/// How much of a program's output and errors is quoted.
const QUOTED_LINES: usize = 10;
const QUOTED_COLUMNS: usize = 100;

/// A case that the program has failed.
pub(super) struct Failure {
    pub(super) case: Case,
    pub(super) limits: Limits,
    pub(super) run: Run,
    /// What became of the output, if the program ended well.
    pub(super) review: Option<Review>,
}

impl Failure {
    fn verdict(&self) -> Text {
        let bytes = grouped(self.limits.bytes);
        match (&self.review, self.run.ending) {
            (Some(review), _) => review.summary(),
            (_, Ending::Exited(status)) => text!("test-crashed", status = status.to_string()),
            (_, Ending::TooSlow) => text!("test-time", limit = format!("{:?}", self.limits.time)),
            (_, Ending::TooLong(Stream::Output)) => text!("test-flood-output", bytes),
            (_, Ending::TooLong(Stream::Errors)) => text!("test-flood-errors", bytes),
        }
    }
}

pub(super) struct Reporter {
    pub(super) form: Form,
    pub(super) language: Language,
}

impl Reporter {
    fn line(&self, start: &str, text: &Text, out: &mut dyn Write) -> Result<()> {
        Ok(writeln!(out, "{start}{}", text.said(self.language))?)
    }

    pub(super) fn unbuilt(&self, errors: &str, out: &mut dyn Write) -> Result<()> {
        let message = text!("test-unbuilt");
        if self.form == Form::Json {
            let mut fields =
                verdict::fields(false, &message, None, &Diagnosis::default(), self.language);
            fields["passed"] = 0.into();
            fields["errors"] = errors.into();
            return verdict::write(&fields, out);
        }
        for line in errors.lines() {
            // Tabs keep the compiler's arrows under the code that they point at.
            writeln!(out, "{}", line.split('\t').map(printable).collect::<Vec<_>>().join("\t"))?;
        }
        self.line("wrong: ", &message, out)
    }

    pub(super) fn failure(
        &self,
        failure: &mut Failure,
        passed: usize,
        diagnosis: &Diagnosis,
        out: &mut dyn Write,
    ) -> Result<()> {
        let (verdict, Failure { case, run, review, .. }) = (failure.verdict(), failure);
        let mut start = Vec::new();
        run.output.rewind()?;
        (&run.output).take(1 << 16).read_to_end(&mut start)?;
        let (start, errors) = (guess_text(&start), run.complaint.lines());
        if self.form == Form::Json {
            let mut fields =
                verdict::fields(false, &verdict, review.as_ref(), diagnosis, self.language);
            fields["passed"] = passed.into();
            fields["input"] = case.input().into();
            fields["output"] = start[..].into();
            fields["errors"] = run.complaint[..].into();
            return verdict::write(&fields, out);
        }
        let (input, fields) =
            (case.input().trim().replace('\n', " "), Case::fields(&case.problem).join(" "));
        self.line("", &text!("test-smallest", input), out)?;
        self.line("", &text!("test-before", fields, cases = Text::counted("cases", passed)), out)?;
        self.quote(&text!("test-output"), start.lines(), out)?;
        let skipped = errors.clone().count().saturating_sub(QUOTED_LINES);
        self.quote(&text!("test-errors"), errors.skip(skipped), out)?;
        self.line("wrong: ", &verdict, out)?;
        diagnosis.lines().try_for_each(|line| self.line("", line, out))
    }

    pub(super) fn praise(
        &self,
        &Selection { problem, smallest, largest }: &Selection,
        count: usize,
        slowest: Duration,
        out: &mut dyn Write,
    ) -> Result<()> {
        let cases = Text::counted("cases", count);
        let message = text!("test-passed", cases, size = problem.size_name(), smallest, largest);
        if self.form == Form::Json {
            let mut fields =
                verdict::fields(true, &message, None, &Diagnosis::default(), self.language);
            fields["passed"] = count.into();
            fields["slowest_seconds"] = slowest.as_secs_f64().into();
            return verdict::write(&fields, out);
        }
        self.line("right: ", &message, out)?;
        if slowest > JUDGES_LIMIT {
            let (time, limit) = (format!("{slowest:.1?}"), format!("{JUDGES_LIMIT:?}"));
            self.line("", &text!("test-slow", time, limit), out)?;
        }
        Ok(())
    }

    fn quote<'a>(
        &self,
        title: &Text,
        lines: impl Iterator<Item = &'a str>,
        out: &mut dyn Write,
    ) -> Result<()> {
        for (number, line) in lines.take(QUOTED_LINES + 1).enumerate() {
            if number == 0 {
                self.line("", title, out)?;
            }
            let line = if number == QUOTED_LINES { "..." } else { line };
            let shown: String = printable(line).chars().take(QUOTED_COLUMNS).collect();
            writeln!(out, "  | {}", shown.trim_end())?;
        }
        Ok(())
    }
}
