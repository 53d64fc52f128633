//! All that a judge needs to host a problem, in that judge's layout.

mod figures;
mod programs;
mod statement;
#[cfg(test)]
mod tests;
mod wording;

use std::io::{self, Seek, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use self::statement::Statement;
use super::{Case, Format, Judge, Numbering, Selection};
use crate::language::{Language, text};
use crate::runtime::Result;

/// The most that Luogu takes, once unzipped.
const LUOGU_BYTES: u64 = 100_000_000;
/// ZeroJudge stores none of a larger upload.
const ZEROJUDGE_TESTS: usize = 20;
/// The most that a contestant may print on each site, unless its owner allows more.
const OUTPUT_LIMITS: [(Judge, &str, u64); 3] = [
    (Judge::Testlib, "DMOJ's usual limit of 24 MiB, which init.yml raises", 24 << 20),
    (Judge::Testlib, "Hydro's limit of 32 MB", 32_000_000),
    (Judge::Zerojudge, "ZeroJudge's limit of 100 MiB", 100 << 20),
];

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
        let statement = wording::statement(&self.selection, self.language);
        let figures = figures::NAMES.into_iter().zip(figures::draw_all(&self.selection.sample())?);
        let figures = figures.map(|(name, png)| file(name, png)).collect();
        let mut files = match self.judge {
            Judge::Kattis => self.kattis_files(&statement, figures)?,
            _ => self.flat_files(&statement, figures)?,
        };
        files.push(file("README.md", self.readme(&statement.title)));
        Ok(files)
    }

    /// Why the judge would refuse the package, in a folder of this name.
    pub(crate) fn warnings(&self, folder: &str) -> Vec<String> {
        let is_short_name = folder.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit());
        let mut warnings = Vec::new();
        if self.judge == Judge::Kattis && !is_short_name {
            warnings.push(
                "Kattis wants the folder's name in lower-case letters and digits only".into(),
            );
        } else if self.judge == Judge::Luogu && self.answer_sizes().sum::<u64>() > LUOGU_BYTES {
            warnings.push("the tests are past Luogu's limit of 100 MB; lower --max-size".into());
        }
        for (judge, limit, bytes) in OUTPUT_LIMITS {
            if judge == self.judge && self.answer_sizes().any(|size| size > bytes) {
                warnings.push(format!(
                    "the largest answer is past {limit}; a lower --max-size avoids that"
                ));
            }
        }
        warnings
    }

    pub(crate) fn cases(&self) -> Vec<Case> {
        let most = if self.judge == Judge::Zerojudge { ZEROJUDGE_TESTS } else { usize::MAX };
        self.selection.for_a_judge_of(most)
    }

    fn answer_sizes(&self) -> impl Iterator<Item = u64> {
        self.cases().into_iter().map(|case| answer_bytes(&case))
    }

    /// In MiB. Twice our own answer leaves room for any fair spacing.
    fn output_limit(&self) -> u64 {
        (2 * self.answer_sizes().max().unwrap_or(0).div_ceil(1 << 20)).max(8)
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
        self.cases().into_iter().zip(first..).flat_map(pair).collect()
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
        } else if self.judge == Judge::Testlib {
            files.push(file("init.yml", self.dmoj_settings()));
        }
        Ok(files)
    }

    /// DMOJ lets a script start no program of ours, but builds and runs a `bridged` checker.
    fn dmoj_settings(&self) -> String {
        let test = |[(input, _), (answer, _)]: &[(String, Content); 2]| {
            format!("- {{in: tests/{input}, out: tests/{answer}, points: 1}}\n")
        };
        format!(
            "checker:\n  name: bridged\n  args: {{files: checker.cpp, lang: CPP14, type: testlib}}\n\
             output_limit_length: {}\ntest_cases:\n{}",
            self.output_limit().max(24) << 20,
            self.tests().as_chunks().0.iter().map(test).collect::<String>()
        )
    }

    fn kattis_files(&self, statement: &Statement, mut pages: Files) -> Result<Files> {
        let (selection, mut sample) = (&self.selection, self.tests());
        let secret = sample.split_off(2);
        // DOMjudge shows one file, so the figures go inside it.
        let mut page = statement.html(&selection.sample())?;
        for (name, content) in &pages {
            let mut png = Vec::new();
            content.write_plain(&mut png)?;
            page = page
                .replace(name, &format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png)));
        }
        // The format names a language by its first two letters.
        pages.push(file(format!("problem.{:.2}.tex", self.language.tag()), statement.latex()?));
        let (title, megabytes) = (&statement.title, self.output_limit());
        let settings =
            format!("name: {title}\nvalidation: custom\nlimits:\n  output: {megabytes}\n");
        let mut files = vec![
            file("problem.yaml", settings),
            file("problem.html", page),
            file(".timelimit", "1\n"),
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
        let steps = match self.judge {
            Judge::Luogu => text!("upload-luogu"),
            Judge::Kattis => text!("upload-kattis"),
            Judge::Zerojudge => text!("upload-zerojudge"),
            _ => text!("upload-testlib"),
        };
        let [made_by, steps] =
            [text!("upload-made-by"), steps].map(|text| text.said(self.language));
        let flags: String = problem.flags().iter().map(|flag| format!(" {flag}")).collect();
        let (name, judge, code) = (problem.name, self.judge.name(), self.language.tag());
        format!(
            "# {title}\n\n{made_by}\n\n    polytile contest package {name}{flags} --judge {judge} \
             --max-size {largest} --language {code} -o DIR\n\n{steps}\n"
        )
    }
}

/// About the length of a case's answer.
fn answer_bytes(case: &Case) -> u64 {
    let digits = |number: i64| u64::from(number.max(1).ilog10()) + 1;
    let each = match case.problem.format {
        Format::Carpet => 2 * digits(case.side()) + 4,
        Format::Grid if case.problem.convention.numbering == Numbering::Shape => 6,
        Format::Grid => 3 * (digits(case.piece_count()) + 1),
        Format::Hexagon => 6 * digits(case.side()) + 9,
    };
    each * case.piece_count() as u64
}
