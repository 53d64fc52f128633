//! A lesson as one web page that needs no other file: its outlines as data, and a player.

use std::io::Write;

use serde_json::{Value, json};

use super::words::xml_text;
use super::{Scene, outline};
use crate::answer::lesson::{Lesson, Part, Stage, Step};
use crate::geometry::Cell;
use crate::runtime::Result;

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("style.css");
const PLAYER: &str = include_str!("player.js");

pub(crate) fn write_lesson(lesson: &Lesson, out: &mut dyn Write) -> Result<()> {
    // No text may end the script that holds it.
    let data = data(lesson)?.to_string().replace('<', "\\u003c");
    let script = format!("{PLAYER}\nplayLesson(document.body, {data});");
    let page = PAGE.replace("{title}", &xml_text(&lesson.title)).replace("{style}", STYLE);
    Ok(out.write_all(page.replace("{script}", &script).as_bytes())?)
}

/// What the player takes. Outlines are SVG paths, and places are in the same units.
fn data(lesson: &Lesson) -> Result<Value> {
    let scene = Scene::of(&lesson.answer)?;
    let part = |Part { cells, hole }: &Part| json!({"outline": path(&scene, cells), "hole": hole.map(|cell| scene.centre(cell))});
    let step = |Step { caption, stage, piece, parts }: &Step| {
        let mut cells = piece.clone();
        cells.sort_unstable();
        let touches = |cell: &Cell, other: &Cell| scene.grid.neighbours(*cell).any(|c| c == *other);
        let middle = cells.iter().max_by_key(|c| cells.iter().filter(|o| touches(c, o)).count());
        json!({
            "caption": caption,
            "stage": stage,
            "outline": path(&scene, &cells),
            "middle": middle.map(|&cell| scene.centre(cell)),
            "colour": scene.colour(scene.spot(cells[0])).map(|colour| colour.to_string()),
            "parts": parts.iter().map(part).collect::<Value>(),
        })
    };
    let stage = |stage: &Stage| json!({"caption": stage.caption, "parts": stage.part.iter().map(part).collect::<Value>()});
    let shown = |on_board: bool| -> String {
        let cells = scene.shown(scene.view).filter(|(_, spot)| spot.is_on_board() == on_board);
        cells.map(|(cell, _)| path(&scene, &[cell])).collect()
    };
    Ok(json!({
        "introduction": lesson.introduction,
        "conclusion": lesson.conclusion,
        "stageName": lesson.stage_name,
        "span": scene.span(),
        "unit": scene.grid.point_unit(),
        "cells": shown(true),
        "hole": shown(false),
        "stages": lesson.stages.iter().map(stage).collect::<Value>(),
        "steps": lesson.steps.iter().map(step).collect::<Value>(),
    }))
}

/// The outline of some sorted cells.
fn path(scene: &Scene, cells: &[Cell]) -> String {
    let inside = |cell| cells.binary_search(&cell).is_ok();
    let closed = |corners: Vec<[i64; 2]>| {
        let corners: Vec<String> = corners.iter().map(|[x, y]| format!("{x} {y}")).collect();
        format!("M{}Z", corners.join(" "))
    };
    outline::loops(scene, cells.iter().copied(), inside).into_iter().map(closed).collect()
}
