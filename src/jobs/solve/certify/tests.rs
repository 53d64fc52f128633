use super::*;
use crate::PuzzleBuilder;
use crate::answer::{Certificate, Claim, Cover, Refutation, Scored};
use crate::geometry::Region;
use crate::jobs::{SolveOptions, solve};
use crate::puzzle::Count;
use crate::runtime::Random;
use crate::testing::{self, any_puzzle, naive, rectangle};

fn no(puzzle: &Puzzle) -> Answer {
    Answer::new(puzzle, Outcome::Impossible(Refutation::exhausted()))
}

fn record(puzzle: &Puzzle, claim: Claim) -> Option<Certificate> {
    match planner::certify(puzzle, claim, None, &Control::new()).unwrap() {
        Recording::Done(certificate) => Some(certificate),
        Recording::Disproved => None,
        Recording::TooLong | Recording::Unfiled(_) => panic!("the puzzle is small"),
    }
}

fn verdict(puzzle: &Puzzle, answer: &Answer, certificate: &Certificate) -> Verdict {
    check(puzzle, &Answer { certificate: Some(Arc::new(certificate.clone())), ..answer.clone() })
}

#[track_caller]
fn fault(puzzle: &Puzzle, answer: &Answer, certificate: &Certificate) -> String {
    match verdict(puzzle, answer, certificate) {
        Verdict::Wrong(fault) => fault.to_string(),
        other => panic!("{other:?} for {certificate:?}"),
    }
}

fn text(certificate: &Certificate) -> String {
    certificate.steps.blocks().map(|block| block.unwrap()).collect()
}

/// The certificate with one thing changed.
fn damaged(certificate: &Certificate, random: &mut Random) -> Certificate {
    let mut copy = certificate.clone();
    let mut steps = Vec::from_iter(text(certificate).split(' ').map(String::from));
    let place = random.below(steps.len());
    match random.below(7) {
        0 => drop(steps.remove(place)),
        1 => steps[place] = random.below(20).to_string(),
        2 => steps[place] = format!("@{}", random.below(place + 2)),
        3 => steps[place] = ".".to_owned(),
        4 => steps.insert(place, random.below(20).to_string()),
        5 => copy.symmetries.iter_mut().for_each(|cells| random.shuffle(cells)),
        _ => copy.prices.iter_mut().for_each(|price| *price += random.below(3) as i64 - 1),
    }
    Certificate { steps: steps.join(" ").into(), ..copy }
}

#[test]
fn a_search_is_recorded_exactly_where_there_is_no_tiling() {
    let mut recorded = 0;
    for seed in testing::seeds(1500) {
        let puzzle = any_puzzle(seed);
        let certificate = record(&puzzle, Claim::NoTiling);
        assert_eq!(certificate.is_some(), naive::tilings(&puzzle).is_empty(), "{seed}");
        if let Some(certificate) = certificate {
            assert_eq!(verdict(&puzzle, &no(&puzzle), &certificate), Verdict::Right, "{seed}");
            recorded += 1;
        }
    }
    assert!(recorded > 300, "{recorded}");
}

#[test]
fn no_certificate_holds_for_a_near_puzzle_that_has_a_tiling() {
    let mut tried = 0;
    for seed in testing::seeds(600) {
        let (puzzle, random) = (any_puzzle(seed), &mut Random::new(seed));
        let Some(certificate) = record(&puzzle, Claim::NoTiling) else { continue };
        let mut loose = puzzle.clone();
        loose.set_optional(Region::clone(puzzle.board()));
        let near = testing::simpler(&puzzle).into_iter().chain([loose, puzzle.without_minima()]);
        for near in near.filter(|near| !naive::tilings(near).is_empty()) {
            fault(&near, &no(&near), &certificate);
            (0..10).for_each(|_| drop(fault(&near, &no(&near), &damaged(&certificate, random))));
            tried += 1;
        }
    }
    assert!(tried > 200, "{tried}");
}

#[test]
fn the_best_total_is_certified_and_a_worse_one_never_is() {
    let mut worse_tried = 0;
    for seed in testing::seeds(400) {
        let (puzzle, random) = (testing::random_ruled_puzzle(seed), &mut Random::new(seed));
        let mut all = naive::tilings(&puzzle);
        let (is_maximum, tileset) = (seed % 2 == 0, puzzle.tileset());
        let total = |tiles: &Vec<_>| tiles.iter().map(|&tile| puzzle.tile_score(tile)).sum::<i64>();
        all.sort_by_key(|tiles| if is_maximum { -total(tiles) } else { total(tiles) });
        let Some(best) = all.first().filter(|_| puzzle.has_scores()) else { continue };
        let called_best = |tiles: &Vec<_>| {
            let tiling = crate::answer::Tiling::new(Arc::clone(tileset), tiles.clone());
            let score = Some(Scored::new(&puzzle, total(tiles), total(tiles), is_maximum));
            Answer { score, ..Answer::new(&puzzle, Outcome::Tiled(tiling)) }
        };
        let certificate = record(&puzzle, Claim::Total { bound: total(best), is_maximum }).unwrap();
        assert_eq!(verdict(&puzzle, &called_best(best), &certificate), Verdict::Right, "{seed}");
        if let Some(worse) = all.iter().find(|tiles| total(tiles) != total(best)) {
            assert!(record(&puzzle, Claim::Total { bound: total(worse), is_maximum }).is_none());
            fault(&puzzle, &called_best(worse), &certificate);
            (0..10).for_each(|_| {
                drop(fault(&puzzle, &called_best(worse), &damaged(&certificate, random)))
            });
            worse_tried += 1;
        }
    }
    assert!(worse_tried > 20, "{worse_tried}");
}

#[test]
fn the_bound_of_a_best_cover_is_certified_and_a_higher_one_is_not() {
    let (options, mut certified) = (SolveOptions::new().max_cover().certify(), 0);
    for seed in testing::seeds(200) {
        let puzzle = any_puzzle(seed);
        let answer = solve(&puzzle, &options, &Control::new().threads(1)).unwrap();
        assert!(answer.is_certified(), "{seed}");
        assert_eq!(check(&puzzle, &answer), Verdict::Right, "{seed}");
        if let (Outcome::Partial(cover), Some(certificate)) = (&answer.outcome, &answer.certificate)
        {
            let lower_bound = cover.bare.len() as u64 + 1;
            let untrue =
                Outcome::Partial(Cover { lower_bound, proved_best: false, ..cover.clone() });
            fault(&puzzle, &Answer::new(&puzzle, untrue), certificate);
            certified += 1;
        }
    }
    assert!(certified > 30, "{certified}");
}

#[test]
fn a_damaged_certificate_is_rejected_with_its_place() {
    let puzzle = testing::puzzle(rectangle(8, 10, &[]), &["###/.#."], Count::ANY);
    let good = record(&puzzle, Claim::NoTiling).unwrap();
    let whole = text(&good);
    let steps: Vec<&str> = whole.split(' ').collect();
    let with = |steps: String| {
        fault(&puzzle, &no(&puzzle), &Certificate { steps: steps.into(), ..good.clone() })
    };
    for end in 0..steps.len() {
        let said = with(steps[..end].join(" "));
        assert!(said.contains(&format!("ends before step {end},")), "{said}");
    }
    assert!(with(format!("{whole} 0")).contains(&format!("goes on at step {}", steps.len())));
    for (steps, said) in [
        ("@0", "step 0 of the certificate, \"@0\", refers to a step that is not closed"),
        (
            "0 @0",
            "step 1 of the certificate, \"@0\", after a tile on 1,1, refers to a step that is not",
        ),
        ("0 @7", "not closed"),
        ("0 0", "needs no more tiles"),
        ("80", "needs no more tiles"),
        ("82", "does not have"),
        ("99999999999999999999999", "is not a step"),
        ("0 x", "is not a step"),
        (".", "a cell is open"),
    ] {
        assert!(with(steps.to_owned()).contains(said), "{}", with(steps.to_owned()));
    }
    let mut swapped: Vec<u32> = (0..80).collect();
    swapped.swap(0, 1);
    for (certificate, said) in [
        (Certificate { symmetries: vec![swapped], ..good.clone() }, "symmetry 1"),
        (Certificate { symmetries: vec![vec![0; 80]], ..good.clone() }, "symmetry 1"),
        (Certificate { prices: vec![i64::MAX; 82], ..good.clone() }, "below 0"),
        (Certificate { prices: vec![1], ..good.clone() }, "1 prices"),
        (Certificate { scale: 0, ..good.clone() }, "scale"),
    ] {
        assert!(fault(&puzzle, &no(&puzzle), &certificate).contains(said), "{said}");
    }
}

#[test]
fn a_long_search_is_filed_and_forgets_what_the_memory_cannot_hold() {
    let puzzle = PuzzleBuilder::from_name("triangle:27").pieces("stone").build().unwrap();
    let [roomy, tight] = [1 << 30, 24 << 20].map(|bytes| {
        let (options, control) =
            (SolveOptions::new().certify(), Control::new().memory_limit(bytes));
        solve(&puzzle, &options, &control).unwrap()
    });
    let steps = |answer: &Answer| answer.certificate.as_ref().unwrap().steps.clone();
    assert!(steps(&roomy).blocks().count() > 1 && steps(&tight).len() > steps(&roomy).len());
    let mut saved = Vec::new();
    tight.write(crate::Format::Json, &crate::Style::default(), &mut saved).unwrap();
    let read = Answer::from_json(&saved).unwrap();
    assert_eq!(check(&puzzle, &read), Verdict::Right);
}

#[test]
fn a_no_that_the_limits_leave_uncertified_is_still_a_no() {
    let puzzle = testing::puzzle(rectangle(400, 402, &[]), &["###/.#."], Count::ANY);
    let control = Control::new().memory_limit(4 << 20);
    let answer = solve(&puzzle, &SolveOptions::new().certify(), &control).unwrap();
    assert_eq!((answer.status(), answer.is_certified()), (crate::Status::Impossible, false));
}
