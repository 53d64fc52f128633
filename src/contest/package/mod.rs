//! All that a judge needs to host a problem, in that judge's layout.

mod chinese;
mod english;
mod figures;
mod programs;
mod statement;
#[cfg(test)]
mod tests;

use std::io::{self, Seek, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use self::statement::Statement;
use super::{Case, Format, Judge, Selection};
use crate::runtime::Result;

/// The most that Luogu takes, once unzipped.
const LUOGU_BYTES: u64 = 100_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Chinese,
}

impl Language {
    pub(crate) const ALL: [Language; 2] = [Language::English, Language::Chinese];

    pub(crate) fn code(self) -> &'static str {
        if self == Language::English { "en" } else { "zh" }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Package {
    pub(crate) selection: Selection,
    /// One of [`Package::JUDGES`].
    pub(crate) judge: Judge,
    pub(crate) language: Language,
}

/// What a file holds. An answer is made only as it is written.
#[derive(Clone, Debug)]
pub(crate) enum Content {
    Bytes(Vec<u8>),
    Answer(Case),
    Zip(Files),
}

/// Each file, by its path in the package.
pub(crate) type Files = Vec<(String, Content)>;

fn file(path: impl Into<String>, content: impl Into<Vec<u8>>) -> (String, Content) {
    (path.into(), Content::Bytes(content.into()))
}

fn within(folder: &str, files: Files) -> impl Iterator<Item = (String, Content)> {
    files.into_iter().map(move |(name, content)| (format!("{folder}/{name}"), content))
}

impl Content {
    pub(crate) fn write(&self, out: &mut (impl Write + Seek)) -> Result<()> {
        let Content::Zip(files) = self else { return self.write_plain(out) };
        // A quick level makes these files small enough.
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
        let mut zip = ZipWriter::new(out);
        for (name, content) in files {
            zip.start_file(name, options.compression_level(Some(2))).map_err(io::Error::from)?;
            content.write_plain(&mut zip)?;
        }
        zip.finish().map_err(io::Error::from)?;
        Ok(())
    }

    fn write_plain(&self, out: &mut dyn Write) -> Result<()> {
        match self {
            Content::Bytes(bytes) => Ok(out.write_all(bytes)?),
            Content::Answer(case) => case.write_answer(out),
            Content::Zip(_) => unreachable!("no zip holds another"),
        }
    }
}

impl Package {
    pub(crate) const JUDGES: [Judge; 4] =
        [Judge::Luogu, Judge::Zerojudge, Judge::Testlib, Judge::Kattis];

    pub(crate) fn files(&self) -> Result<Files> {
        let statement = match self.language {
            Language::English => english::statement(&self.selection),
            Language::Chinese => chinese::statement(&self.selection),
        };
        let figures = figures::NAMES.into_iter().zip(figures::draw_all(&self.selection.sample())?);
        let figures = figures.map(|(name, png)| file(name, png)).collect();
        let mut files = match self.judge {
            Judge::Kattis => self.kattis_files(&statement, figures)?,
            _ => self.flat_files(&statement, figures)?,
        };
        files.push(file("README.md", self.readme(statement.title)));
        Ok(files)
    }

    /// Why the judge would refuse the package, in a folder of this name.
    pub(crate) fn warnings(&self, folder: &str) -> Vec<String> {
        let is_short_name = folder.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit());
        let bytes = || self.selection.for_a_judge().iter().map(answer_bytes).sum::<u64>();
        match self.judge {
            Judge::Kattis if !is_short_name => {
                vec!["Kattis wants the folder's name in lower-case letters and digits only".into()]
            }
            Judge::Luogu if bytes() > LUOGU_BYTES => {
                vec!["the tests are past Luogu's limit of 100 MB; lower --max-size".into()]
            }
            _ => Vec::new(),
        }
    }

    /// Each test's input and answer. Luogu allows one run of digits in a name, and ZeroJudge wants
    /// two digits from 00.
    fn tests(&self) -> Files {
        let first = usize::from(self.judge != Judge::Zerojudge);
        let ending =
            if matches!(self.judge, Judge::Testlib | Judge::Kattis) { "ans" } else { "out" };
        let pair = |(case, number): (Case, usize)| {
            let answer = (format!("test{number:02}.{ending}"), Content::Answer(case));
            [file(format!("test{number:02}.in"), case.input()), answer]
        };
        self.selection.for_a_judge().into_iter().zip(first..).flat_map(pair).collect()
    }

    fn flat_files(&self, statement: &Statement, mut pages: Files) -> Result<Files> {
        let (selection, sample) = (&self.selection, self.selection.sample());
        let checker = file("checker.cpp", programs::checker(selection, self.judge));
        pages.push(match self.judge {
            Judge::Zerojudge => file("statement.html", statement.html(&sample)?),
            _ => file("statement.md", statement.markdown(&sample)?),
        });
        let mut files = vec![
            checker.clone(),
            file("validator.cpp", programs::validator(selection, self.judge)),
            file("solution.cpp", programs::solution(selection)),
            file("wrong.cpp", programs::wrong_solution(selection)),
        ];
        files.extend(within("statement", pages).chain(within("tests", self.tests())));
        if self.judge == Judge::Luogu {
            files.push(("data.zip".into(), Content::Zip([self.tests(), vec![checker]].concat())));
        }
        Ok(files)
    }

    fn kattis_files(&self, statement: &Statement, mut pages: Files) -> Result<Files> {
        let (selection, mut sample) = (&self.selection, self.tests());
        let secret = sample.split_off(2);
        pages.push(file(format!("problem.{}.tex", self.language.code()), statement.latex()?));
        // Twice our own answer leaves room for any fair spacing.
        let largest = selection.for_a_judge().iter().map(answer_bytes).max().unwrap_or(0);
        let (title, megabytes) = (statement.title, (2 * largest.div_ceil(1 << 20)).max(8));
        let settings =
            format!("name: {title}\nvalidation: custom\nlimits:\n  output: {megabytes}\n");
        let mut files = vec![
            file("problem.yaml", settings),
            file("output_validators/checker/checker.cpp", programs::checker(selection, self.judge)),
            file("input_validators/validator.cpp", programs::validator(selection, self.judge)),
            file("submissions/accepted/solution.cpp", programs::solution(selection)),
            file("submissions/wrong_answer/wrong.cpp", programs::wrong_solution(selection)),
        ];
        files.extend(within("problem_statement", pages));
        files.extend(within("data/sample", sample).chain(within("data/secret", secret)));
        Ok(files)
    }

    fn readme(&self, title: &str) -> String {
        let Selection { problem, largest, .. } = self.selection;
        let [english, chinese] = match self.judge {
            Judge::Luogu => [include_str!("steps/luogu.md"), include_str!("steps/luogu.zh.md")],
            Judge::Kattis => [include_str!("steps/kattis.md"), include_str!("steps/kattis.zh.md")],
            Judge::Zerojudge => {
                [include_str!("steps/zerojudge.md"), include_str!("steps/zerojudge.zh.md")]
            }
            _ => [include_str!("steps/testlib.md"), include_str!("steps/testlib.zh.md")],
        };
        let (made_by, steps) = match self.language {
            Language::English => ("Made by", english),
            Language::Chinese => ("生成命令", chinese),
        };
        let flags: String = problem.flags().iter().map(|flag| format!(" {flag}")).collect();
        let (name, judge, code) = (problem.name, self.judge.name(), self.language.code());
        format!(
            "# {title}\n\n{made_by}:\n\n    polytile contest package {name}{flags} --judge {judge} \
             --max-size {largest} --language {code} -o DIR\n\n{steps}"
        )
    }
}

/// About the length of a case's answer.
fn answer_bytes(case: &Case) -> u64 {
    let digits = |number: i64| u64::from(number.max(1).ilog10()) + 1;
    let each = match case.problem.format {
        Format::Carpet => 2 * digits(case.side()) + 4,
        Format::Grid => 3 * (digits(case.piece_count()) + 1),
        Format::Hexagon => 6 * digits(case.side()) + 9,
    };
    each * case.piece_count() as u64
}
