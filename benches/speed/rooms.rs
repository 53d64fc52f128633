//! Real rooms, beside the same floor in whole cells with nothing cut; and what they waste.

use crate::race::{Job, file, race, scratch};

const SIZES: &str = "pieces = '200x200, 200x400, 400x400, 400x600'\nmax_meet = 3";

/// An L with a slanted wall and pillars, `scale` times as long as one of 30 m².
fn room(scale: f64, pillars: u32) -> String {
    let corners =
        [[0, 0], [4130, 0], [4130, 1570], [6470, 1570], [6470, 4300], [5390, 5330], [0, 5330]];
    let corners = corners.map(|corner| corner.map(|at| (f64::from(at) * scale).round()));
    let at = |step: u32| 1430 + 4170 * step;
    let pillar =
        |n: u32| format!("{{ at = [{}, {}], size = '320x320' }}", at(n / pillars), at(n % pillars));
    let obstacles: Vec<String> = (0..pillars * pillars).map(pillar).collect();
    format!("room = {corners:?}\nobstacles = [{}]\n{SIZES}", obstacles.join(", "))
}

pub fn run() {
    for (label, text, cells, runs) in [
        ("a room of 30 m²", room(1.0, 1), "27x28", 7),
        ("a hall of 1,000 m²", room(5.76, 5), "158x158", 3),
    ] {
        file("room.toml", text);
        let ours = Job::polytile("solve room.toml --seed 1 --threads 1 -o plan.json");
        let plain = format!(
            "solve {cells} --pieces 1x1,1x2,2x2,2x3 --max-meet 3 --seed 1 --threads 1 --format json"
        );
        race(label, runs, ours, "whole cells", Job::polytile(&plain));
        let saved = std::fs::read(scratch("plan.json")).expect("the plan was written");
        let answer = polytile::Answer::from_json(&saved).expect("the plan is an answer");
        let plan = answer.plan().expect("a room has a plan");
        let laid: f64 = plan.layout.iter().flat_map(|tile| tile.area).sum();
        let [before, after] = [plan.waste, plan.waste_after_reuse]
            .map(|waste| 100.0 * waste.unwrap_or(f64::NAN) / laid);
        let slivers =
            plan.layout.iter().flat_map(|tile| &tile.cut).filter(|cut| cut.sliver).count();
        println!("    waste {before:.1}%, or {after:.1}% with offcuts; {slivers} slivers");
    }
}
