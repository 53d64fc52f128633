use crate::runtime::Random;
use crate::testing;
use crate::{Answer, Control, PuzzleBuilder, SolveOptions, Status, Verdict, check, solve};

fn laid(file: &str) -> Answer {
    let puzzle = PuzzleBuilder::from_bytes("room.toml", file).build().unwrap();
    let again = PuzzleBuilder::from_bytes("again.toml", puzzle.to_toml().unwrap()).build().unwrap();
    assert_eq!(again.reading(), puzzle.reading());
    let answer = solve(&puzzle, &SolveOptions::new(), &Control::new()).unwrap();
    assert_eq!(answer.status(), Status::Tiled, "{file}");
    let mut saved = Vec::new();
    answer.write(crate::Format::Json, &crate::Style::new(), &mut saved).unwrap();
    assert_eq!(check(&again, &Answer::from_json(&saved).unwrap()), Verdict::Right, "{file}");
    answer
}

#[test]
fn slanted_rooms_are_laid_to_their_area_under_any_rules() {
    for seed in testing::seeds(12) {
        let random = &mut Random::new(seed);
        let near = |[x, y]: [usize; 2]| [x, y].map(|at| (at + random.below(500)) as f64);
        let corners = [[0, 0], [1200, 500], [2200, 0], [2200, 1800], [0, 1800]].map(near);
        let pillar = [700 + random.below(300), 1100 + random.below(200)];
        let grout = 3 * random.below(2);
        let sizes = [[200, 200], [200, 400], [400, 400]]
            .map(|[a, b]| format!("{}x{}", a - grout, b - grout));
        let rule = ["max_meet = 3", "max_joint = 1200", "fault_free = true", ""][seed as usize % 4];
        let answer = laid(&format!(
            "room = {corners:?}\nobstacles = [{{ at = {pillar:?}, size = '230x170' }}]\n\
             pieces = {sizes:?}\ngrout = {grout}\n{rule}"
        ));
        let cross = |at: usize| {
            let [a, b] = [corners[at], corners[(at + 1) % corners.len()]];
            a[0] * b[1] - a[1] * b[0]
        };
        let floor = (0..corners.len()).map(cross).sum::<f64>() / 2.0 - 230.0 * 170.0;
        let area: f64 = answer.plan().unwrap().layout.iter().flat_map(|tile| tile.area).sum();
        let grouted = if grout == 0 { 0.0 } else { 0.04 * floor };
        assert!((floor - grouted - 0.1..floor + 0.1).contains(&area), "{seed}: {area} of {floor}");
    }
}

#[test]
fn the_offset_avoids_cuts_and_slivers() {
    let whole = laid(
        "room = [[70, 30], [1873, 30], [1873, 1231.5], [70, 1231.5]]\npieces = '600x600'\ngrout = 1.5",
    );
    assert_eq!(
        whole.summary(),
        "6 tiles, none of them cut. Waste: 0 m², or 0% of the 2.16 m² laid."
    );
    // From a corner, the last column would be 20 mm wide. Shifted, two cuts share a tile.
    let shifted = laid("room = '1820x1200'\npieces = '600x600'");
    let plan = shifted.plan().unwrap();
    assert_eq!((plan.slivers(), plan.buy[0].needed, plan.buy[0].total), (0, 7, 8));
    assert_eq!(
        laid("room = '1820x1200'\npieces = '600x600'\noffset = [0, 0]").plan().unwrap().slivers(),
        2
    );
}

#[test]
fn two_cuts_share_a_tile_and_one_size_is_staggered() {
    let strips = laid("unit = 'ft'\nroom = '3ft 5inx4ft'\npieces = '12x12in'");
    assert_eq!(strips.plan().unwrap().buy[0].needed, 14);
    assert!(
        laid("room = '1500x1200'\npieces = '300x300'\nmax_meet = 3").plan().unwrap().cuts().count()
            > 0
    );
}

#[test]
fn stock_and_mix_hold() {
    let counts = laid("room = '2050x1630'\npieces = '200x200, 200x400:0..5, 400x400:7'");
    let used = |answer: &Answer| {
        Vec::from_iter(answer.plan().unwrap().buy.iter().map(|b| b.whole + b.cut))
    };
    assert!(matches!(used(&counts)[..], [_, 0..=5, 7]));
    let puzzle =
        PuzzleBuilder::from_name("room:4050x3630").pieces("200x200,400x400").build().unwrap();
    let options = SolveOptions::new().mix([("200x200", 4.0), ("400x400", 1.0)]);
    let used = used(&solve(&puzzle, &options, &Control::new()).unwrap());
    assert!((3 * used[1]..5 * used[1]).contains(&used[0]), "{used:?}");
}

#[test]
fn one_staggered_size_leaves_no_slivers() {
    for room in
        ["'4000x3000'\npieces = '190x1380'\nmoves = 'fixed'", "'3560x3620'\npieces = '300x300'"]
    {
        assert_eq!(
            laid(&format!("room = {room}\nmax_meet = 3")).plan().unwrap().slivers(),
            0,
            "{room}"
        );
    }
}
