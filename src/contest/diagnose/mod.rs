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
use super::{Case, Format, Problem};

/// Equally likely explanations that are given together.
const MOST_FINDINGS: usize = 3;

/// What one program printed for one case.
#[derive(Clone, Debug)]
pub(crate) struct Sample {
    pub(crate) case: Case,
    pub(crate) output: Vec<u8>,
}

/// Its text is ASCII, and holds none of the output's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// Sentences such as "this is right if shapes 2 and 3 are exchanged".
    pub(crate) findings: Vec<String>,
    /// A sentence on the flags under which the output's numbers are right.
    flags: Option<String>,
    /// The problem under those flags, if the text needs no tidying first.
    accepting: Option<Problem>,
}

impl Diagnosis {
    pub(crate) const EMPTY: &str = "the output is empty";

    /// The arguments with which the output is right as it stands.
    pub(crate) fn accepting_flags(&self) -> Option<Vec<String>> {
        let flags = self.accepting?.flags();
        Some(flags.iter().flat_map(|flag| flag.split(' ')).map(str::to_owned).collect())
    }

    /// All that it has to say, a sentence a line.
    pub(crate) fn lines(&self) -> impl Iterator<Item = String> {
        self.findings.iter().chain(&self.flags).cloned()
    }
}

/// Each sample's case and its numbers, if it has nothing but numbers.
type Readings = Vec<(Case, Option<Vec<i32>>)>;

/// Explains a program's outputs, if the first is wrong. More samples rule out coincidences,
/// since an explanation must hold for them all.
pub(crate) fn diagnose(samples: &[Sample]) -> Diagnosis {
    let Some(Sample { case, output }) = samples.first() else { return Diagnosis::default() };
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = output[..] {
        let findings = vec!["the output is in UTF-16, and a judge reads only ASCII".to_owned()];
        return Diagnosis { findings, ..Diagnosis::default() };
    }
    let plain = read(samples, &[]);
    if plain[0].1.as_ref().is_some_and(|numbers| undo::is_right(case, numbers)) {
        return Diagnosis::default();
    }
    let Search { mut findings, tidying, .. } = explanations(samples, &plain);
    if output.trim_ascii().is_empty() && case.output_numbers() > 0 {
        findings.insert(0, Diagnosis::EMPTY.to_owned());
    } else if findings.is_empty() {
        findings.extend(plain[0].1.as_ref().and_then(|numbers| miscount(case, numbers)));
    }
    let tidied = || {
        let acceptance = acceptance(&case.problem, &read(samples, &tidying))?;
        Some(format!("if {}, {acceptance}", clauses(&case.problem, &tidying)))
    };
    let flags = if tidying.is_empty() { acceptance(&case.problem, &plain) } else { tidied() };
    Diagnosis { findings, flags, accepting: flags::accepting(&case.problem, &plain) }
}

fn acceptance(problem: &Problem, readings: &Readings) -> Option<String> {
    let flags = flags::accepting(problem, readings)?.flags().join(" ");
    Some(format!("it is accepted with {}", if flags.is_empty() { "no flags" } else { &flags }))
}

fn read(samples: &[Sample], in_text: &[Mistake]) -> Readings {
    let numbers = |sample: &Sample| text::numbers(&sample.case, &sample.output, in_text);
    samples.iter().map(|sample| (sample.case, numbers(sample))).collect()
}

/// The lightest explanations; failing any, a way to tidy the text that is at least a start.
fn explanations(samples: &[Sample], plain: &Readings) -> Search {
    let case = samples[0].case;
    let mut search = Search {
        problem: case.problem,
        least: u32::MAX,
        findings: Vec::new(),
        tidying: Vec::new(),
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
    for in_text in &combinations(&Mistake::in_text(case.problem.format))[1..] {
        // Text that already gives as many numbers as are due has nothing to tidy.
        if weight(in_text) >= search.least || (samples.len() == 1 && is_full(plain)) {
            break;
        }
        let readings = read(samples, in_text);
        if searched.insert(digest(&readings)) {
            search.explain(&readings, in_text);
        }
        if start.is_none() && is_full(&readings) && !is_full(plain) {
            let tidied = clauses(&case.problem, in_text);
            start =
                Some(format!("no number is missing or extra if {tidied}, but it is still wrong"));
        }
    }
    if search.findings.is_empty() {
        search.findings.extend(start);
    }
    search
}

fn clauses(problem: &Problem, mistakes: &[Mistake]) -> String {
    mistakes.iter().map(|mistake| mistake.clause(problem)).collect::<Vec<_>>().join(", and if ")
}

fn miscount(case: &Case, numbers: &[i32]) -> Option<String> {
    let (given, due) = (numbers.len(), case.output_numbers());
    let too = if given < due { "short" } else { "long" };
    (given != due).then(|| format!("the output is too {too}: it needs {due} numbers, not {given}"))
}

/// The lightest explanations found so far.
struct Search {
    problem: Problem,
    least: u32,
    findings: Vec<String>,
    /// The mistakes in the text that the first of them names, if it names others too.
    tidying: Vec<Mistake>,
}

impl Search {
    fn explain(&mut self, readings: &Readings, in_text: &[Mistake]) {
        if readings.iter().all(|(_, numbers)| numbers.is_none()) {
            return;
        }
        let groups = Mistake::in_numbers(self.problem.format, &hole_labels(readings));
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
    fn record(&mut self, mistakes: &[Mistake], detail: Option<String>, in_text: &[Mistake]) {
        let may_tie = in_text.is_empty() && !mistakes.contains(&Mistake::WrongHole);
        if weight(mistakes) < self.least {
            (self.least, self.findings) = (weight(mistakes), Vec::new());
            self.tidying = if mistakes == in_text { Vec::new() } else { in_text.to_vec() };
        }
        let is_first = self.findings.is_empty();
        if is_first || (may_tie && self.findings.len() < MOST_FINDINGS) {
            let clauses = clauses(&self.problem, mistakes);
            let opening = if is_first { "this is right if" } else { "it is also right if" };
            let detail = detail.map_or_else(String::new, |detail| format!(": {detail}"));
            self.findings.push(format!("{opening} {clauses}{detail}"));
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
