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
