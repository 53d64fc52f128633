use super::*;
use crate::PuzzleBuilder;
use crate::testing::{any_puzzle, naive, seeds};

fn pentominoes(board: &str) -> Model {
    let puzzle = PuzzleBuilder::from_name(board).pieces("pentominoes").build().unwrap();
    Model::new(&puzzle, &Control::new()).unwrap()
}

#[test]
fn every_order_counts_and_lists_as_the_naive_twin_does() {
    let control = Control::new();
    for seed in seeds(300) {
        let puzzle = any_puzzle(seed);
        let (model, expected) = (Model::new(&puzzle, &control).unwrap(), naive::tilings(&puzzle));
        let Some(mut plan) = Plan::new(&model, &Care::USUAL, &control).unwrap() else {
            assert!(model.cells.is_empty(), "seed {seed}");
            continue;
        };
        let turn = seed as usize % plan.orders.len();
        plan.orders.rotate_left(turn);
        assert_eq!(plan.count(&model, &control), Ok(expected.len() as u128), "seed {seed}");
        let (mut run, mut listed) = (plan.covers(&model, &control).unwrap(), Vec::new());
        while let Some(cover) = run.next_within(u64::MAX, &control).unwrap() {
            let mut tiles: Vec<_> = model.tiling(&puzzle, &cover).placements().collect();
            tiles.sort();
            listed.push(tiles);
        }
        listed.sort();
        assert_eq!(listed, expected, "seed {seed}");
    }
}

#[test]
fn the_portable_kernel_agrees_with_the_vector_one_at_any_batch_size() {
    let (model, control) = (pentominoes("3x20"), Control::new());
    let plan = Plan::new(&model, &Care::USUAL, &control).unwrap().unwrap();
    for (vectors, batch) in [(true, 1), (false, 1), (true, 5000), (false, 5000)] {
        let settings = Settings { batch, lists: false, vectors };
        assert_eq!(plan.start(&model, settings, &control).unwrap().count(&control), Ok(8));
    }
}

/// Shards are cut by these estimates, so machines must agree on them to the last bit.
#[test]
fn the_portable_kernel_estimates_just_as_the_vector_one_does() {
    let model = pentominoes("3x4x5");
    let plan = Plan::new(&model, &Care::USUAL, &Control::new()).unwrap().unwrap();
    let layout = Arc::new(Layout::new(&model, &plan.counters, &plan.orders[0]).unwrap());
    let [portable, vector] = [false, true].map(|vectors| {
        engine::engine(Arc::clone(&layout), Settings { vectors, ..Settings::LISTING }).sample(500)
    });
    assert!(portable.steps > 1e6, "{portable:?}");
    assert_eq!(portable, vector);
}

#[test]
fn wide_windows_and_long_rows_agree_with_the_general_search() {
    let control = Control::new();
    let cases = [
        ("2x40", "domino:0..4,2x2", 1),
        ("2x3x3", "hexacubes:any,pentacubes:any,L3:0..1", 1),
        ("2x3x4", "pentominoes:0..1,L4:1", 2),
    ];
    let mut sizes = Vec::new();
    for (board, pieces, orders) in cases {
        let puzzle = PuzzleBuilder::from_name(board).pieces(pieces).build().unwrap();
        let model = Model::new(&puzzle, &control).unwrap();
        let expected = crate::methods::search::count(&model, &control).unwrap();
        let mut plan = Plan::new(&model, &Care::USUAL, &control).unwrap().unwrap();
        plan.orders.truncate(orders);
        // An order that puts one cell off for long, so that the window must be wide.
        let mut late: Vec<u32> = plan.orders[0].clone();
        let second = late.remove(1);
        late.insert(late.len().min(70), second);
        plan.orders.push(late);
        while !plan.orders.is_empty() {
            let layout = Layout::new(&model, &plan.counters, &plan.orders[0]).unwrap();
            sizes.push((layout.span, layout.move_words()));
            assert_eq!(expected, plan.count(&model, &control).unwrap().into(), "{board}");
            plan.orders.remove(0);
        }
    }
    assert!(
        sizes.iter().any(|size| size.0 > 64) && sizes.iter().any(|size| size.1 > 2),
        "{sizes:?}"
    );
}

#[test]
fn tuning_finds_the_short_side() {
    let (model, control) = (pentominoes("4x15"), Control::new());
    let mut plan = Plan::new(&model, &Care::USUAL, &control).unwrap().unwrap();
    plan.tune(&model, 1.0, &control).unwrap();
    let columns: Vec<i64> =
        plan.orders[0][..12].iter().map(|&c| model.cells[c as usize][1]).collect();
    assert!(columns.iter().all(|&c| c <= 5) || columns.iter().all(|&c| c >= 11), "{columns:?}");
}
