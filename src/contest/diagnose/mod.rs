//! Says why an output is wrong, by name. Nothing is guessed: a set of mistakes is named only if
//! the output is right once they are undone.

mod flags;
mod mistake;
mod recursion;
#[cfg(test)]
mod tests;
mod text;
mod undo;

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use self::mistake::{Mistake, combinations, weight};
use super::{Case, Convention, Format, Problem, prompts};
use crate::language::{Text, text};

/// Equally likely explanations that are given together.
const MOST_FINDINGS: usize = 3;

/// What one program printed for one case.
#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub(crate) case: Case,
    pub(crate) output: Vec<u8>,
}

/// In English its text is ASCII. It holds none of the output's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// Sentences such as "this is right if shapes 2 and 3 are exchanged".
    pub(crate) findings: Vec<Text>,
    /// A sentence on the flags under which the output's numbers are right.
    flags: Option<Text>,
    /// The problem under those flags, if the text needs no more tidying than they do.
    pub(crate) accepting: Option<Problem>,
}

impl Diagnosis {
    /// The arguments with which the output is right as it stands.
    pub(crate) fn accepting_flags(&self) -> Option<Vec<String>> {
        let flags = self.accepting?.flags();
        Some(flags.iter().flat_map(|flag| flag.split(' ')).map(str::to_owned).collect())
    }

    /// All that it has to say, a sentence a line.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &Text> {
        self.findings.iter().chain(&self.flags)
    }
}

/// Each sample's case and its numbers, if it has nothing but numbers.
type Readings = Vec<(Case, Option<Vec<i32>>)>;

/// Explains a program's outputs, if the first is wrong. More samples rule out coincidences,
/// since an explanation must hold for them all.
pub(crate) fn diagnose(samples: &[Sample]) -> Diagnosis {
    let Some(Sample { case, output }) = samples.first() else { return Diagnosis::default() };
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = output[..] {
        let findings = vec![text!("output-utf16")];
        return Diagnosis { findings, ..Diagnosis::default() };
    }
    let plain = read(samples, &[]);
    if plain[0].1.as_ref().is_some_and(|numbers| undo::is_right(case, numbers)) {
        return Diagnosis::default();
    }
    let (problem, has_prompts) = (case.problem, prompts::are_in(output));
    let Search { mut findings, tidying, names_prompts, .. } =
        explanations(samples, &plain, has_prompts);
    if output.trim_ascii().is_empty() && case.output_numbers() > 0 {
        findings.insert(0, text!("output-empty"));
    } else if has_prompts && !names_prompts {
        findings.insert(0, text!("output-prompts"));
    } else if findings.is_empty() {
        findings.extend(plain[0].1.as_ref().and_then(|numbers| miscount(case, numbers)));
    }
    let accepting = if has_prompts {
        let lenient = problem.under(Convention { ignores_prompts: true, ..problem.convention });
        flags::accepting(&lenient, &read(samples, &[Mistake::Prompts]))
    } else {
        flags::accepting(&problem, &plain)
    };
    let once_tidied = || {
        let readings = Some(read(samples, &tidying)).filter(|_| !tidying.is_empty())?;
        let accepted = acceptance(flags::accepting(&problem, &readings)?);
        Some(text!("accepted-if", repairs = clauses(&problem, &tidying), accepted))
    };
    Diagnosis { findings, flags: accepting.map(acceptance).or_else(once_tidied), accepting }
}

fn acceptance(accepting: Problem) -> Text {
    let flags = accepting.flags().join(" ");
    if flags.is_empty() { text!("accepted-plain") } else { text!("accepted-with", flags) }
}

fn read(samples: &[Sample], in_text: &[Mistake]) -> Readings {
    let read_with = |count_line| -> Readings {
        let numbers = |Sample { case, output }: &Sample| {
            let problem = case.problem.under(Convention { count_line, ..case.problem.convention });
            (*case, text::numbers(&Case { problem, ..*case }, output, in_text))
        };
        samples.iter().map(numbers).collect()
    };
    let count_line = samples[0].case.problem.convention.count_line;
    let readings = read_with(count_line);
    // On a tiny board a number in a prompt, as in "(from 0)", may pass for a count that is missing.
    let lacks_one = |(case, numbers): &(Case, Option<Vec<i32>>)| {
        numbers.as_ref().is_some_and(|numbers| numbers.len() + 1 == case.output_numbers())
    };
    // Nor is it a count if it stays the same as the board grows.
    let first = |(_, numbers): &(Case, Option<Vec<i32>>)| numbers.as_ref()?.first().copied();
    let is_constant = readings.iter().all(|reading| first(reading) == first(&readings[0]))
        && samples.iter().any(|sample| sample.case.side() != samples[0].case.side());
    let has_no_count = is_constant || readings.iter().any(lacks_one);
    match count_line && in_text.contains(&Mistake::Prompts) && has_no_count {
        true => read_with(false),
        false => readings,
    }
}

/// The lightest explanations; failing any, a way to tidy the text that is at least a start.
fn explanations(samples: &[Sample], plain: &Readings, has_prompts: bool) -> Search {
    let case = samples[0].case;
    let mut search = Search {
        problem: case.problem,
        least: u32::MAX,
        findings: Vec::new(),
        tidying: Vec::new(),
        names_prompts: false,
    };
    search.explain(plain, &[]);
    let is_full = |readings: &Readings| {
        readings[0].1.as_ref().is_some_and(|numbers| numbers.len() == case.output_numbers())
    };
    // Many ways of tidying give the same numbers, which need only one search.
    let digest = |readings: &Readings| {
        FxBuildHasher.hash_one(readings.iter().map(|(_, numbers)| numbers).collect::<Vec<_>>())
    };
    let (mut start, mut searched) = (None, FxHashSet::from_iter([digest(plain)]));
    for in_text in &combinations(&Mistake::in_text(case.problem.format, has_prompts))[1..] {
        // Text that already gives as many numbers as are due has nothing to tidy.
        if weight(in_text) >= search.least || (samples.len() == 1 && is_full(plain)) {
            break;
        }
        let readings = read(samples, in_text);
        if searched.insert(digest(&readings)) {
            search.explain(&readings, in_text);
        }
        if start.is_none() && is_full(&readings) && !is_full(plain) {
            start = Some(in_text.clone());
        }
    }
    if let Some(in_text) = start.filter(|_| search.findings.is_empty()) {
        search.findings.push(text!("still-wrong", repairs = clauses(&case.problem, &in_text)));
        search.names_prompts = in_text.contains(&Mistake::Prompts);
    }
    search
}

fn clauses(problem: &Problem, mistakes: &[Mistake]) -> Text {
    Text::joined(mistakes.iter().map(|mistake| mistake.clause(problem)), "and-if")
}

fn miscount(case: &Case, numbers: &[i32]) -> Option<Text> {
    let (given, due) = (numbers.len(), case.output_numbers());
    let message = if given < due { text!("output-short", due) } else { text!("output-long", due) };
    (given != due).then(|| message.with("given", given))
}

/// The lightest explanations found so far.
struct Search {
    problem: Problem,
    least: u32,
    findings: Vec<Text>,
    names_prompts: bool,
    /// The mistakes in the text that the first of them names, if it names others too.
    tidying: Vec<Mistake>,
}

impl Search {
    fn explain(&mut self, readings: &Readings, in_text: &[Mistake]) {
        if readings.iter().all(|(_, numbers)| numbers.is_none()) {
            return;
        }
        let groups = Mistake::in_numbers(&self.problem, &hole_labels(readings));
        for in_numbers in combinations(&groups) {
            let mistakes = [in_text, &in_numbers].concat();
            if weight(&mistakes) > self.least {
                break;
            }
            let mut detail = None;
            let understand = |case: &Case| undo::as_understood(case, &mistakes);
            let confirm = |given: &Case, understood: &Case, numbers: &[i32]| {
                let confirmed = undo::confirm(given, understood, numbers, &mistakes);
                confirmed.map(|found| detail = detail.take().or(found.detail)).is_some()
            };
            if !mistakes.is_empty() && holds(readings, understand, confirm) {
                self.record(&mistakes, detail, in_text);
            }
        }
    }

    /// Ways of tidying the text often agree, and a wrong hole explains much by chance, so neither
    /// is given as a second explanation.
    fn record(&mut self, mistakes: &[Mistake], detail: Option<Text>, in_text: &[Mistake]) {
        let may_tie = in_text.is_empty() && !mistakes.contains(&Mistake::WrongHole);
        if weight(mistakes) < self.least {
            (self.least, self.findings) = (weight(mistakes), Vec::new());
            self.names_prompts = in_text.contains(&Mistake::Prompts);
            self.tidying = if mistakes == in_text { Vec::new() } else { in_text.to_vec() };
        }
        let is_first = self.findings.is_empty();
        if is_first || (may_tie && self.findings.len() < MOST_FINDINGS) {
            let opening = if is_first { text!("right-if") } else { text!("also-right-if") };
            let finding = opening.with("repairs", clauses(&self.problem, mistakes));
            self.findings.push(match detail {
                Some(detail) => text!("with-detail", finding, detail),
                None => finding,
            });
        }
    }
}

/// Whether every sample is right, read another way. An input that makes no sense that way, or
/// needs no output, says nothing; but of several samples two at least must bear the reading out.
fn holds(
    readings: &Readings,
    understand: impl Fn(&Case) -> Option<Case>,
    mut is_right: impl FnMut(&Case, &Case, &[i32]) -> bool,
) -> bool {
    let mut witnesses = 0;
    readings.iter().all(|(case, numbers)| {
        let Some(understood) = understand(case) else { return true };
        witnesses += usize::from(understood.output_numbers() > 0);
        numbers.as_ref().is_some_and(|numbers| is_right(case, &understood, numbers))
    }) && witnesses >= readings.len().min(2)
}

/// The other labels that the program may be giving the hole.
fn hole_labels(readings: &Readings) -> Vec<i32> {
    let (case, numbers) = &readings[0];
    if case.problem.format != Format::Grid {
        return Vec::new();
    }
    let seen = numbers.as_ref().and_then(|numbers| undo::label_of_hole(case, numbers));
    let labels = [0, -1].into_iter().chain(seen.filter(|seen| !matches!(seen, -1 | 0)));
    labels.filter(|&label| label != case.problem.convention.hole_label).collect()
}
