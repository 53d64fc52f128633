//! One corpus, run through every method.

use super::*;
use crate::answer::{Status, Verdict};
use crate::puzzle::Count;
use crate::runtime::{Control, ErrorKind};
use crate::testing::{self, naive, random_puzzle};

/// The methods that settle every puzzle, given time.
const COMPLETE: [Option<Method>; 3] = [None, Some(Method::Search), Some(Method::Sat)];

#[test]
fn every_method_agrees_with_the_naive_twin() {
    for seed in testing::seeds(400) {
        let puzzle = random_puzzle(seed);
        let all = naive::tilings(&puzzle);
        for method in Method::ALL.map(Some).into_iter().chain([None]) {
            let mut options = SolveOptions { method, ..SolveOptions::new() };
            options.seed = (seed % 3 == 0).then_some(seed);
            let answer = match solve(&puzzle, &options, &Control::new().threads(1)) {
                Ok(answer) => answer,
                Err(error) => {
                    assert!(
                        error.kind() == ErrorKind::Input && all[0].is_empty(),
                        "{seed}: {error}"
                    );
                    continue;
                }
            };
            let verdict = crate::check(&puzzle, &answer);
            match answer.status() {
                Status::Tiled => assert_eq!(verdict, Verdict::Right, "{seed} {method:?}"),
                Status::Impossible => {
                    assert!(all.is_empty(), "{seed} {method:?}: {:?}", answer.reason());
                    assert!(
                        !matches!(verdict, Verdict::Wrong(_)),
                        "{seed} {method:?}: {verdict:?}"
                    );
                }
                _ => assert!(!COMPLETE.contains(&method), "{seed} {method:?}"),
            }
        }
    }
}

#[test]
fn running_out_of_time_or_memory_is_undecided() {
    let puzzle = testing::puzzle(testing::rectangle(12, 12, &[]), &["###/.#"], Count::ANY);
    let options = SolveOptions::new().method(Method::Search);
    for control in [Control::new().memory_limit(100), Control::new().time_limit(Default::default())]
    {
        assert_eq!(solve(&puzzle, &options, &control).unwrap().status(), Status::Undecided);
    }
    let control = Control::new();
    control.cancel();
    assert_eq!(solve(&puzzle, &options, &control).unwrap_err().kind(), ErrorKind::Cancelled);
}
