use std::collections::BTreeSet;

use super::*;
use crate::formats::PuzzleBuilder;
use crate::geometry::{Cell, Region};
use crate::methods::{Attempt, Effort, search};
use crate::model::Choice;
use crate::puzzle::{Count, Placement, Puzzle};
use crate::testing::{any_puzzle, assert_tiles, naive, random_large_puzzle, seeds};

fn model_of(board: &str, pieces: &str) -> Model {
    let puzzle = PuzzleBuilder::from_name(board).pieces(pieces).build().unwrap();
    Model::new(&puzzle, &Control::new()).unwrap()
}

fn plan_of(model: &Model, rank: usize) -> Plan<'_> {
    Plan::ranked(model, rank, &Control::new()).unwrap().unwrap()
}

fn count_of(model: &Model) -> BigUint {
    plan_of(model, 0).count_with(None, &Control::new()).unwrap()
}

fn sorted_tiles(puzzle: &Puzzle, model: &Model, cover: &[u32]) -> Vec<Placement> {
    let tiles: BTreeSet<_> = model.tiling(puzzle, cover).placements().collect();
    tiles.into_iter().collect()
}

#[test]
fn counts_ranks_and_uses_agree_with_the_naive_twin_in_any_order() {
    let control = Control::new().threads(1);
    for seed in seeds(400) {
        let puzzle = any_puzzle(seed);
        let (expected, model) = (naive::tilings(&puzzle), Model::new(&puzzle, &control).unwrap());
        let mut plan = plan_of(&model, seed as usize % 5);
        // Wider keys than the state needs must change nothing.
        plan.width = plan.width.max([0, 100, MAX_WIDTH][seed as usize % 3]);
        assert_eq!(plan.count_with(None, &control).unwrap(), expected.len().into(), "{seed}");

        let ranking = plan.ranking_within(u64::MAX, &control).unwrap().unwrap();
        let covers = ranking.covers((0..expected.len()).map(BigUint::from).collect(), &control);
        let covers = covers.unwrap();
        let mut ranked: Vec<_> = covers.iter().map(|c| sorted_tiles(&puzzle, &model, c)).collect();
        ranked.sort();
        assert_eq!(ranked, expected, "{seed}");

        let mut uses = vec![BigUint::ZERO; model.option_count()];
        covers.iter().flatten().for_each(|&option| uses[option as usize] += 1u32);
        assert_eq!(plan.marginals(0..uses.len() as u32, &control), Ok(Some(uses)), "{seed}");
    }
}

#[test]
fn direct_steps_count_as_circuits_do() {
    let control = &Control::new();
    let direct = |model: &Model| {
        let plan = plan_of(model, 0);
        with_words!(plan, W => {
            let mut pass = Pass::<W>::new(&plan, control).unwrap();
            pass.is_direct = true;
            pass.count_to(plan.order.cells.len()).unwrap()
        })
    };
    for seed in seeds(600) {
        let puzzle = any_puzzle(seed);
        let model = Model::new(&puzzle, control).unwrap();
        assert_eq!(direct(&model), naive::tilings(&puzzle).len().into(), "{seed}");
    }
    // Counts that grow by several digits, and a table in many parts.
    for model in [model_of("6x60", "L3,domino,monomino:2..3"), model_of("8x8", "tetrominoes:0..4")]
    {
        assert_eq!(direct(&model), count_of(&model));
    }
}

#[test]
fn the_finder_agrees_with_the_naive_twin_in_short_turns() {
    let control = Control::new();
    for seed in seeds(400) {
        let puzzle = any_puzzle(seed);
        let model = Model::new(&puzzle, &control).unwrap();
        let shuffle = (seed % 2 == 0).then_some(seed);
        let mut finder = Finder::new(&puzzle, &model, shuffle, &control).unwrap().unwrap();
        match std::iter::repeat_with(|| finder.advance(1, &control).unwrap()).flatten().next() {
            Some(Attempt::Tiled(tiling)) => assert_tiles(&puzzle, &tiling),
            Some(Attempt::Impossible(_)) => assert!(naive::tilings(&puzzle).is_empty(), "{seed}"),
            other => panic!("{seed}: {other:?}"),
        }
    }
}

#[test]
fn the_finder_settles_boards_that_are_all_dead_ends() {
    // By Conway and Lagarias for the stones, and by Walkup for the T-tetromino.
    for (board, piece, has_tiling) in
        [("triangle:27", "stone", false), ("triangle:23", "stone", true), ("10x12", "T4", false)]
    {
        let puzzle = PuzzleBuilder::from_name(board).pieces(piece).build().unwrap();
        let control = Control::new();
        let model = Model::new(&puzzle, &control).unwrap();
        let mut finder = Finder::new(&puzzle, &model, None, &control).unwrap().unwrap();
        match finder.advance(5_000_000, &control).unwrap() {
            Some(Attempt::Tiled(tiling)) if has_tiling => assert_tiles(&puzzle, &tiling),
            Some(Attempt::Impossible(_)) if !has_tiling => {}
            other => panic!("{board}: {other:?}"),
        }
    }
}

/// Boards with enough states for shared circuits, pruning and lanes, which tiny ones never reach.
#[test]
fn counts_agree_with_the_search_on_boards_with_many_states() {
    for (board, pieces, optional) in [
        ("5x6", "L3:2..5,T4:1..,S4,domino:0..3", "1,1:2,3"),
        ("4x6", "pentominoes:0..1", "3,3:3,6"),
        ("4x6", "tetrominoes", "all"),
        ("2x3x3", "L3,I3:0..2", "1,1,1"),
        ("hexagon:4", "V3,stone:1..,bone:2", "0,0"),
    ] {
        let puzzle = PuzzleBuilder::from_name(board).pieces(pieces).optional(optional).build();
        let control = Control::new();
        let model = Model::new(&puzzle.unwrap(), &control).unwrap();
        assert_eq!(Ok(count_of(&model)), search::count(&model, &control), "{board}");
    }
}

#[test]
fn an_option_may_take_several_copies() {
    let row = model_of("1x6", "monomino");
    let stock = [Count { min: 7, max: Some(8) }];
    let mut model = row.without_options(row.cells.clone(), vec![false; 6], &stock);
    for option in row.options() {
        (1..=2).for_each(|copies| model.push(Choice { copies, ..option }));
    }
    // One or two of the six cells count double.
    assert_eq!(count_of(&model), BigUint::from(6u32 + 15));
}

#[test]
fn published_counts_hold_for_any_threads_with_and_without_vectors() {
    // OEIS A233807, A004003 and A220061.
    for (board, pieces, expected) in [
        ("15x15", "L3", "458324092996867592192"),
        ("12x12", "domino", "53060477521960000"),
        ("14x14", "L3,monomino", "7931715551857283775957120938092133944383839378911"),
    ] {
        let model = model_of(board, pieces);
        for (threads, vectors) in [(1, true), (3, false)] {
            let plan = Plan { vectors, ..plan_of(&model, 0) };
            assert_eq!(
                plan.count_with(None, &Control::new().threads(threads)).unwrap().to_string(),
                expected
            );
        }
    }
}

#[test]
fn halves_that_meet_count_as_a_whole_pass_does() {
    let mut met = 0;
    for (board, pieces) in [
        ("8x9", "L3"),
        ("9x9", "L3,O4"),
        ("7x7", "L3,monomino:1"),
        ("8x8", "L3,monomino:4"),
        ("9x8", "domino"),
        ("7x7", "domino,monomino:3"),
        ("8x8", "domino:5,L3"),
        ("6x7", "L3,I3"),
        ("7x8", "L4,S4,T4"),
        ("aztec:7", "domino"),
        ("3x3x4", "domino"),
        ("triangle:9", "stone,bone"),
        // A central option covers cells that the later half cannot.
        ("9x9", "I3"),
        ("8x8", "domino,O4"),
        ("7x8", "tetrominoes:any"),
        ("5x12", "pentominoes"),
    ] {
        let (model, control) = (model_of(board, pieces), Control::new());
        for plan in [0, 3, 6].map(|rank| plan_of(&model, rank)) {
            let whole = Pass::<1>::new(&plan, &control).unwrap().count_to(model.cells.len());
            let (sender, notes) = std::sync::mpsc::channel();
            let listening = Control::new().on_note(move |_| sender.send(()).unwrap());
            assert_eq!(
                plan.count_with(None, &listening).unwrap(),
                whole.unwrap(),
                "{board} in {pieces}"
            );
            met += notes.try_iter().count();
        }
    }
    assert!(met >= 36, "the halves met only {met} times");
}

#[test]
fn a_table_saved_past_the_band_by_a_whole_pass_carries_on_whole() {
    let (model, folder) = (model_of("8x10", "L4,T4"), tempfile::tempdir().unwrap());
    let (plan, checkpoint, control) = (plan_of(&model, 0), folder.path().join("a"), Control::new());
    let mut snapshots = Snapshots::beside(&checkpoint, &plan);
    snapshots.due = None;
    let mut pass = Pass::<1>::new(&plan, &control).unwrap();
    pass.resume(Some(&mut snapshots)).unwrap();
    pass.run_to(Half::of(&plan, &control).unwrap().unwrap().band_start(&plan) + 3).unwrap();
    assert_eq!(plan.count(Some(&checkpoint), &control).unwrap(), count_of(&model));
}

#[test]
fn a_count_stopped_after_any_circuit_carries_on_from_its_saved_table() {
    // The halves meet on all but the last board.
    for (board, pieces) in [("9x12", "L3"), ("8x8", "L4,T4"), ("6x15", "L3,domino:0..3")] {
        let (model, folder) = (model_of(board, pieces), tempfile::tempdir().unwrap());
        let (plan, checkpoint) = (plan_of(&model, 0), folder.path().join("saved"));
        let one_circuit = || {
            let whole = Control::new();
            let control = whole.clone().on_progress(move |_| whole.cancel());
            let mut snapshots = Snapshots::beside(&checkpoint, &plan);
            snapshots.due = None;
            plan.count_with(Some(&mut snapshots), &control)
        };
        let stops =
            std::iter::repeat_with(one_circuit).take(200).take_while(Result::is_err).count();
        assert!((3..200).contains(&stops), "{board}: {stops}");

        let file = std::fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
        let sound = std::fs::read(&file).unwrap();
        let flipped = |at: usize| [&sound[..at], &[sound[at] ^ 4], &sound[at + 1..]].concat();
        for damaged in [flipped(25), flipped(47), flipped(sound.len() - 9), sound[..60].to_vec()] {
            std::fs::write(&file, &damaged).unwrap();
            let error = plan.count(Some(&checkpoint), &Control::new()).unwrap_err();
            assert!(
                error.to_string().contains("damaged") && std::fs::read(&file).unwrap() == damaged
            );
        }
        std::fs::write(&file, sound).unwrap();
        let count = plan.count(Some(&checkpoint), &Control::new()).unwrap();
        assert_eq!((count, file.exists()), (count_of(&model), false), "{board}");
    }
}

#[test]
fn a_spilled_table_gives_the_same_count_and_is_saved() {
    // Halves that meet on a cell and between cells; no halves; counted pieces; wide states.
    let cases = [
        ("19x19", "L3,monomino:1"),
        ("20x21", "L3"),
        ("19x20", "L3,domino:0..1"),
        ("10x10", "tetrominoes:any"),
    ];
    for (board, pieces) in cases {
        let (model, folder) = (model_of(board, pieces), tempfile::tempdir().unwrap());
        let (plan, checkpoint) = (plan_of(&model, 0), folder.path().join("saved"));
        let tight = || Control::new().threads(1).memory_limit(16 << 20).spill(folder.path());
        let (sender, notes) = std::sync::mpsc::channel();
        let listening = tight().on_note(move |note| sender.send(note.to_owned()).unwrap());
        let count = plan.count(None, &listening).unwrap();
        assert!(notes.try_iter().any(|note| note.contains("goes to disk")), "{board}");
        assert_eq!((&count, folder.path().read_dir().unwrap().count()), (&count_of(&model), 0));

        let whole = tight();
        let stopping = whole.clone().on_progress(move |progress| {
            progress.fraction.filter(|&done| done > 0.7).inspect(|_| whole.cancel());
        });
        let mut snapshots = Snapshots::beside(&checkpoint, &plan);
        snapshots.due = None;
        assert!(plan.count_with(Some(&mut snapshots), &stopping).is_err(), "{board}");
        assert_eq!(plan.count(Some(&checkpoint), &tight()).unwrap(), count, "{board}");
    }
}

fn bytes_of(parcel: crate::methods::Packed) -> Vec<u8> {
    let mut bytes = vec![0; parcel.size()];
    parcel.fill(&mut bytes);
    bytes
}

/// The count; and the most bytes that one slab was sent for a leg, and that all of them were.
fn by_relay(plan: &Plan<'_>, (slabs, worth_dealing): (usize, usize)) -> (BigUint, [usize; 2]) {
    let (control, mut inboxes) = (&Control::new().threads(1), vec![Vec::<Vec<u8>>::new()]);
    let (mut total, mut peak) = (BigUint::ZERO, [0; 2]);
    while !inboxes.is_empty() {
        let sizes = inboxes.iter().map(|inbox| inbox.iter().map(Vec::len).sum::<usize>());
        peak = [peak[0].max(sizes.clone().max().unwrap()), peak[1].max(sizes.sum())];
        for inbox in std::mem::take(&mut inboxes) {
            let parcels = Vec::from_iter(inbox.iter().map(Vec::as_slice));
            let relay = Relay::new(plan, (slabs, worth_dealing), &parcels, control).unwrap();
            match relay.take().unwrap() {
                Leg::Ended(sum) => total += sum,
                Leg::Onward(parcels, _) => {
                    inboxes.resize(slabs, Vec::new());
                    inboxes
                        .iter_mut()
                        .zip(parcels)
                        .for_each(|(inbox, parcel)| inbox.push(bytes_of(parcel)));
                }
            }
        }
    }
    (total, peak)
}

#[test]
fn slabs_that_exchange_parcels_count_as_one_table_does() {
    for seed in seeds(400) {
        let puzzle = if seed % 4 == 0 { random_large_puzzle(seed) } else { any_puzzle(seed) };
        let model = Model::new(&puzzle, &Control::new()).unwrap();
        let Some(plan) = Plan::new(&model, &Control::new()).unwrap() else { continue };
        let Ok(count) = plan.count_with(None, &Control::new().memory_limit(2 << 20)) else {
            continue;
        };
        let sharing = (1 + seed as usize % 3, [0, 2, 20, 1000][seed as usize / 4 % 4]);
        assert_eq!(by_relay(&plan, sharing).0, count, "{seed}");
    }
    // Halves that meet on a cell and between cells; no halves; counts of several digits.
    let cases = [
        ("17x17", "L3,monomino:1"),
        ("15x18", "L3"),
        ("15x16", "L3,domino:0..1"),
        ("14x40", "L3,domino"),
    ];
    for (board, pieces) in cases {
        let model = model_of(board, pieces);
        let (count, [slab, all]) = by_relay(&plan_of(&model, 0), (3, 100));
        assert_eq!(count, count_of(&model), "{board}");
        assert!(2 * slab < all, "{board}: {slab} of {all}");
    }
}

#[test]
fn a_parcel_of_another_count_is_refused() {
    let (control, [one, other]) = (&Control::new(), ["9x9", "9x12"].map(|b| model_of(b, "L3")));
    let first = Relay::new(&plan_of(&one, 0), (1, 0), &[], control).unwrap().take();
    let Ok(Leg::Onward(parcels, _)) = first else { panic!("{first:?}") };
    let parcels = Vec::from_iter(parcels.into_iter().map(bytes_of));
    assert!(plan_of(&one, 0).take_leg(1, &[&parcels[0]], control).is_ok());
    assert!(plan_of(&other, 0).take_leg(1, &[&parcels[0]], control).is_err());
}

#[test]
fn a_long_strip_has_a_fibonacci_number_of_many_digits() {
    let (mut before, mut fibonacci) = (BigUint::from(1u32), BigUint::from(1u32));
    for _ in 1..3000 {
        (before, fibonacci) = (fibonacci.clone(), before + fibonacci);
    }
    assert_eq!(count_of(&model_of("2x3000", "domino")), fibonacci);
}

#[test]
fn big_tables_give_the_same_ranks_for_any_threads_and_uses_that_add_up() {
    let puzzle = PuzzleBuilder::from_name("16x16").pieces("L3,monomino:1").build().unwrap();
    let model = Model::new(&puzzle, &Control::new()).unwrap();
    let plan = plan_of(&model, 0);
    let [one, many] = [1, 3].map(|threads| {
        let control = Control::new().threads(threads);
        let ranking = plan.ranking_within(u64::MAX, &control).unwrap().unwrap();
        let ranks = (0..=6u32).map(|sixths| (ranking.total() - 1u32) * sixths / 6u32).collect();
        ranking.covers(ranks, &control).unwrap()
    });
    assert_eq!(one, many);
    one.iter().for_each(|cover| assert_tiles(&puzzle, &model.tiling(&puzzle, cover)));

    let uses = plan.marginals(0..model.option_count() as u32, &Control::new()).unwrap().unwrap();
    for options in model.covering() {
        let tilings: BigUint = options.iter().map(|&option| &uses[option as usize]).sum();
        assert_eq!(tilings.to_string(), "83153202122213272708832688");
    }
}

#[test]
fn the_cut_follows_a_winding_corridor() {
    // A comb of 40 teeth, each 2 cells wide: any straight cut along it or across it is wide.
    let is_cell = |row: i64, column: i64| row < 2 || column % 3 < 2;
    let cells = (0..40).flat_map(|row| (0..119).map(move |column| (row, column)));
    let cells: Vec<_> =
        cells.filter(|&(r, c)| is_cell(r, c)).map(|(r, c)| Cell::flat(r, c)).collect();
    let board = Region::from_cells(crate::geometry::Grid::Square, &cells).unwrap();
    let puzzle = crate::testing::puzzle(board, &["##"], Count::ANY);
    let model = Model::new(&puzzle, &Control::new()).unwrap();
    assert!(plan_of(&model, 0).width < 16);
}

#[test]
fn limits_end_the_work_with_no_count() {
    let model = model_of("30x30", "L3");
    let plan = plan_of(&model, 0);
    let stop = |control| plan.count_with(None, &control).unwrap_err().stop();
    assert_eq!(stop(Control::new().memory_limit(4 << 20)), Some(Stop::Memory));
    let hurried = Control::new().time_limit(std::time::Duration::ZERO);
    assert_eq!(stop(hurried), Some(Stop::Time));
    assert!(plan.ranking_within(100_000, &Control::new()).unwrap().is_none());
}
