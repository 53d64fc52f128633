use std::cell::RefCell;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::*;

fn options(language: &str) -> Options {
    Options { language: Some(language.to_owned()), ..Options::default() }
}

/// The job's messages, in one object.
fn asked(kind: JobKind, request: Value, language: &str) -> Value {
    let said = RefCell::new(serde_json::Map::new());
    let hear = |message: &Message| {
        said.borrow_mut().append(&mut serde_json::from_slice(&message.line()).unwrap())
    };
    let body = request.to_string().into_bytes();
    Responder::new(0).job(kind, &options(language), body, &Control::new(), &hear);
    said.into_inner().into()
}

fn run(design: &Value, kind: &str, language: &str) -> Value {
    asked(JobKind::Run, json!({ "design": design, "task": { "kind": kind } }), language)
}

fn file(name: &str, content: impl AsRef<[u8]>) -> Value {
    json!({ "source": name, "file": BASE64_STANDARD.encode(content) })
}

/// The design that opens the file that this one's command reads.
fn saved(design: &Value, kind: &str) -> Value {
    let body = json!({ "design": design, "task": { "kind": kind } }).to_string().into_bytes();
    let reply = Responder::new(0).call(&Call::File("toml".into()), &options("en"), body);
    file("saved.toml", reply.unwrap().bytes)
}

#[test]
fn a_saved_puzzle_opens_with_its_holes_and_their_labels() {
    for design in [
        json!({ "source": "8x8", "holes": [[6, 2, 0], [3, 3, 0]] }),
        json!({ "source": "4x4", "added": [[5, 1, 0]], "erased": [[2, 2, 0]], "holes": [[4, 4, 0]] }),
        json!({ "source": "hexagon:3", "holes": [[0, 0, 0]] }),
        json!({ "source": "calendar", "holes": [[2, 4, 0], [3, 6, 0]] }),
        json!({ "source": "checkerboard", "added": [[8, 8, 0]], "holes": [[1, 2, 0]] }),
    ] {
        let [before, after] =
            [design.clone(), saved(&design, "solve")].map(|d| run(&d, "count", "en"));
        for part in ["/puzzle/holes", "/puzzle/groups", "/puzzle/view/picture", "/result/headline"]
        {
            assert_eq!(
                before.pointer(part).unwrap(),
                after.pointer(part).unwrap(),
                "{design}{part}"
            );
        }
        let holes = |said: &Value| said["puzzle"]["holes"].as_array().unwrap().len();
        assert_eq!(holes(&run(&saved(&design, "map"), "show", "en")), holes(&before) - 1);
    }
}

#[test]
fn an_erased_border_is_no_part_of_the_size() {
    let design = json!({ "source": "3x2", "erased": [[3, 1, 0], [3, 2, 0]], "holes": [[1, 1, 0]] });
    assert_eq!(run(&design, "show", "en")["puzzle"]["size"], "2 rows × 2 columns, 3 cells");
}

#[test]
fn advice_names_controls_and_never_flags() {
    let drawings =
        ["XOX\nOXO\n", "...\n...\n", " # #\n# # #\n # #\n", "##\n\n##\n", "@@\n@@\n", "a,b\nb,c\n"];
    let everything =
        json!({ "source": "2x2", "optional": [[1, 1, 0], [1, 2, 0], [2, 1, 0], [2, 2, 0]] });
    let designs = drawings.iter().map(|text| file("room.txt", text)).chain([everything]);
    let mut said: Vec<Value> = designs.map(|design| run(&design, "solve", "en")).collect();
    said.push(asked(
        JobKind::Contest,
        json!({ "problem": "carpet", "input": "1 0 0", "output": "" }),
        "en",
    ));
    for said in said {
        let words =
            format!("{}{}{}", said["error"], said["puzzle"]["warnings"], said["puzzle"]["size"]);
        assert!(!words.contains("--") && words.contains('“'), "{words}");
    }
}

#[test]
fn each_kind_of_proof_is_told_in_chinese_with_its_numbers() {
    let puzzle = |text: &str| file("puzzle.toml", text);
    for (design, words) in [
        (json!({ "source": "8x8" }), "64 个方格"),
        (json!({ "source": "checkerboard" }), "至多是 -2"),
        (puzzle("board = '10x10'\npieces = 'I4'"), "权值"),
        (puzzle("board = '4x5'\npieces = 'tetrominoes'"), "权值"),
        (puzzle("board = '2x2'\npieces = 'I4:1'"), "I4 必须使用"),
    ] {
        let result = &run(&design, "solve", "zh-CN,en")["result"];
        assert!(
            result["headline"] == "无法覆盖" && result["detail"].as_str().unwrap().contains(words),
            "{}",
            result["detail"]
        );
    }
}

#[test]
fn every_message_that_the_code_names_is_there() {
    let sources = ["src/requests", "src/contest", "src/cli/contest", "src/draw/lesson"];
    let mut folders: Vec<std::path::PathBuf> = sources.map(Into::into).into();
    while let Some(path) = folders.pop() {
        if path.is_dir() {
            folders.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        for id in
            text.split(concat!("text", "!(\"")).skip(1).filter_map(|rest| rest.split('"').next())
        {
            assert!(Language::ENGLISH.find(id).is_some(), "{id} in {}", path.display());
        }
    }
}

#[test]
fn rules_hold_on_the_page_in_its_command_and_in_its_file() {
    let domino = |name| json!({ "name": name, "cells": [[0, 0, 0], [0, 1, 0]], "count": "any", "moves": "free" });
    for (source, rules, flags, count) in [
        ("4x4", json!({ "max_meet": 3 }), "--max-meet 3", "2 tilings"),
        ("5x6", json!({ "fault_free": true }), "--fault-free", "6 tilings"),
        ("4x4", json!({ "wrap": "both" }), "--wrap both", "272 tilings"),
        ("2x2", json!({ "max_joint": 1 }), "--max-joint 1", "0 tilings"),
        ("2x2", json!({ "apart_same": true }), "--apart same", "0 tilings"),
    ] {
        let design = json!({ "source": source, "pieces": [domino("domino")], "rules": rules });
        let said = run(&design, "count", "en");
        assert_eq!(said["result"]["headline"], count, "{flags}");
        let command = format!("polytile count {source} --pieces domino {flags}");
        assert_eq!(said["result"]["command"], command);
        let again = run(&saved(&design, "count"), "count", "en");
        assert_eq!(again["result"]["headline"], count, "{flags}");
        assert_eq!(again["puzzle"]["rules"], said["puzzle"]["rules"]);
    }
}

#[test]
fn a_rule_that_is_taken_from_a_file_leaves_its_command_too() {
    let mut design = file("mats.toml", "board = '4x4'\npieces = 'domino'\nmax_meet = 3");
    assert_eq!(run(&design, "show", "en")["puzzle"]["rules"]["max_meet"], 3);
    design["rules"] = json!({});
    let result = &run(&design, "count", "en")["result"];
    assert!(result["headline"] == "36 tilings" && result["command_file"].is_string(), "{result}");
}

#[test]
fn colours_and_cell_scores_outlast_edits() {
    let mut design = file(
        "game.toml",
        "board = '1x2'\ncolours = { red = [[1, 1]], blue = [[1, 2]] }\ncell_scores = [[5, 0.5]]\n\
         [[piece]]\nname = 'A'\nshape = [[1, 1]]\ncolours = { red = [[1, 1]] }\nscore = 10\n\
         [[piece]]\nname = 'B'\nshape = [[1, 1]]\ncolours = { blue = [[1, 1]] }\nscore = 100",
    );
    let shown = run(&design, "show", "en")["puzzle"]["pieces"].take();
    design["pieces"] = [1, 0].iter().map(|&place| shown[place]["piece"].clone()).collect();
    design["pieces"][0]["name"] = "C".into();
    design["pieces"][0]["score"] = "－２０".into();
    design["pieces"][1]["count"] = "2".into();
    design["pieces"][0]["count"] = "1".into();
    design["added"] = json!([[0, 1, 0]]);
    for design in [saved(&design, "solve"), design] {
        assert_eq!(run(&design, "count", "en")["result"]["headline"], "1 tiling");
        let detail = run(&design, "solve", "zh")["result"]["detail"].to_string();
        assert!(detail.contains("得分 5.5。"), "{detail}");
    }
}

#[test]
fn a_board_filled_by_hand_is_finished_only_if_it_keeps_the_rules() {
    let mut design = file("mats.toml", "board = '2x2'\npieces = 'domino'");
    let name = run(&design, "show", "en")["puzzle"]["pieces"][0]["piece"]["name"].take();
    let row = |row| json!({ "piece": name, "cells": [[row, 1, 0], [row, 2, 0]] });
    design["placed"] = json!([row(1), row(2)]);
    assert_eq!(run(&design, "show", "en")["result"]["headline"], "Finished");
    design["rules"] = json!({ "fault_free": true });
    assert_eq!(run(&design, "show", "en")["result"]["headline"], "A rule is broken");
}
