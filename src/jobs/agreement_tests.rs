//! Every method that takes a puzzle of 30 to 150 cells must agree with the others.

use std::collections::BTreeMap;
use std::time::Duration;

use num_bigint::BigUint;

use super::{CountOptions, Method, count, verified_count};
use crate::answer::{Answer, Claim, Outcome, Refutation, Verdict};
use crate::check::{PRIME, check, recount, verify};
use crate::planner::{self, Attempt, Recording, Request};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, ErrorKind};
use crate::testing::{self, any_puzzle, naive, random_large_puzzle};

/// The effort that each method is given.
const STEPS: u64 = 100_000;
const BYTES: u64 = 2 << 20;
/// The bitboard visits every tiling that it counts.
const MOST_VISITED: u64 = 20_000;

/// The time that each method is given. A run of very many seeds sets it low.
fn patience() -> Duration {
    let asked = std::env::var("POLYTILE_PATIENCE_MS");
    Duration::from_secs_f64(asked.map_or(300.0, |time| time.parse().unwrap()) / 1000.0)
}

/// Those that gave an answer, or how they disagree.
fn poll(puzzle: &Puzzle) -> Result<Vec<String>, String> {
    let limited = |bytes| Control::new().threads(1).memory_limit(bytes).time_limit(patience());
    let (mut tiles, mut counts) = (Vec::new(), Vec::new());
    for method in Method::ALL.map(Some).into_iter().chain([None]) {
        let name = format!("solve by {}", method.map_or("the planner", Method::name));
        let request = Request { method, steps: Some(STEPS), ..Request::ANY };
        let outcome = match planner::decide(puzzle, request, &limited(16 * BYTES)) {
            Ok(Attempt::Tiled(tiling)) => Outcome::Tiled(tiling),
            Ok(Attempt::Impossible(no)) => Outcome::Impossible(no),
            Ok(Attempt::GaveUp) | Err(_) => continue,
        };
        let answer = Answer::new(puzzle, outcome);
        if let Verdict::Wrong(fault) = check(puzzle, &answer) {
            return Err(format!("{name}: {fault}"));
        }
        tiles.push((name, answer.tiling().is_some()));
    }
    match planner::certify(puzzle, Claim::NoTiling, None, &limited(4 * BYTES)) {
        Ok(Recording::Done(certificate)) => {
            let no = Answer::new(puzzle, Outcome::Impossible(Refutation::exhausted()));
            match verify(puzzle, &no, &certificate, &Control::new()) {
                Ok(Verdict::Right) => tiles.push(("a certificate".to_owned(), false)),
                other => return Err(format!("the certificate: {other:?}")),
            }
        }
        Ok(Recording::Disproved) => tiles.push(("the recording search".to_owned(), true)),
        Ok(Recording::TooLong | Recording::Unfiled(_)) | Err(_) => {}
    }
    if let Ok(residue) = recount(puzzle, &limited(BYTES)) {
        let mut exact: Option<BigUint> = None;
        let visiting = (residue <= MOST_VISITED).then_some(Some(Method::Bitboard));
        let summing = [Method::Frontier, Method::Determinant, Method::Search].map(Some);
        for method in [None].into_iter().chain(summing).chain(visiting) {
            let name = format!("count by {}", method.map_or("the planner", Method::name));
            match count(
                puzzle,
                &CountOptions { method, ..CountOptions::new() },
                &limited(16 * BYTES),
            ) {
                Ok(total)
                    if &total % PRIME != residue.into()
                        || *exact.get_or_insert(total.clone()) != total =>
                {
                    return Err(format!(
                        "{name} is {total}, not {exact:?}, or {residue} modulo {PRIME}"
                    ));
                }
                Ok(total) => counts.push((name, total != BigUint::ZERO)),
                Err(error) if error.kind() == ErrorKind::Undecided => {}
                Err(error) => return Err(format!("{name}: {error}")),
            }
        }
    }
    tiles.extend(counts);
    if tiles.iter().any(|vote| vote.1 != tiles[0].1) {
        return Err(format!("whether there is a tiling: {tiles:?}"));
    }
    Ok(tiles.into_iter().map(|(name, _)| name).collect())
}

#[test]
fn every_method_agrees_on_larger_puzzles() {
    let (seeds, mut answers) = (testing::seeds(300), BTreeMap::<String, u64>::new());
    let mut failures = 0;
    for seed in seeds.clone() {
        let puzzle = random_large_puzzle(seed);
        assert!((30..=150).contains(&puzzle.board().area()), "{seed}");
        let names = poll(&puzzle).unwrap_or_else(|fault| {
            let small = testing::shrunk(puzzle, |puzzle| poll(puzzle).is_err());
            println!("seed {seed}: {fault}; shrunk to\n{}", small.to_toml().unwrap());
            failures += 1;
            Vec::new()
        });
        names.into_iter().for_each(|name| *answers.entry(name).or_default() += 1);
    }
    println!("{answers:#?}");
    assert_eq!(failures, 0);
    let solvers = Method::ALL.into_iter().filter(|&method| method != Method::Determinant);
    let solvers = solvers.map(|method| format!("solve by {method}"));
    let counters = ["frontier", "search", "bitboard", "determinant"]
        .map(|method| format!("count by {method}"));
    for name in solvers.chain(counters).chain(["a certificate".to_owned()]) {
        let given = answers.get(&name).copied().unwrap_or(0);
        assert!(
            100 * given >= seeds.end - seeds.start,
            "{name} was hardly exercised: {answers:#?}"
        );
    }
}

#[test]
fn a_failure_is_shrunk() {
    let small = testing::shrunk(random_large_puzzle(0), |puzzle| puzzle.open_area() >= 5);
    assert_eq!((small.open_area(), small.rules().names().len()), (5, 0));
}

#[test]
fn a_verified_count_is_the_naive_one() {
    for seed in testing::seeds(400) {
        let (puzzle, control) = (any_puzzle(seed), &Control::new().threads(1));
        let all = naive::tilings(&puzzle).len() as u64;
        assert_eq!(recount(&puzzle, control), Ok(all), "{seed}");
        let (total, _) = verified_count(&puzzle, &CountOptions::new(), control).unwrap();
        assert_eq!(total, all.into(), "{seed}");
    }
}

#[test]
fn a_wrong_count_is_not_confirmed() {
    let puzzle = testing::puzzle(testing::rectangle(6, 6, &[]), &["##"], crate::puzzle::Count::ANY);
    let counted = planner::Counted { total: 6729u32.into(), refutation: None };
    for options in [CountOptions::new(), CountOptions::new().up_to(crate::UpTo::Symmetry)] {
        let error = super::confirm(&puzzle, &options, &counted, &Control::new()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Internal, "{error}");
    }
}
