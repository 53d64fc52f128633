//! A lesson as data for the player in `web/page`, and as one web page that needs no other file.

use std::io::Write;

use serde_json::{Value, json};

use super::{Lesson, Part, Stage, Step, web_page};
use crate::draw::{Scene, outline, tags};
use crate::geometry::Cell;
use crate::language::Language;
use crate::runtime::Result;

const STYLE: &str = include_str!("../../../web/page/player.css");
const PLAYER: &str = include_str!("../../../web/page/player.js");

impl Lesson {
    pub(crate) fn write_page(&self, language: Language, out: &mut dyn Write) -> Result<()> {
        // No text may end the script that holds it.
        let data = self.data(language)?.to_string().replace('<', "\\u003c");
        let script = format!("{PLAYER}\nplayLesson(document.body, {data});");
        let body = format!(
            "<body class=\"player alone\">\n<noscript>This lesson needs JavaScript.</noscript>\n\
             <script type=\"module\">\n{script}\n</script>"
        );
        web_page(language, &self.title.said(language), STYLE, &body, out)
    }

    /// Outlines are SVG paths, and places are in the same units.
    pub(crate) fn data(&self, language: Language) -> Result<Value> {
        let mut scene = Scene::of(&self.answer)?;
        scene.rulers = true;
        let part = |Part { cells, hole }: &Part| json!({ "outline": path(&scene, cells), "hole": hole.map(|cell| scene.centre(cell)) });
        let step = |(number, step): (usize, &Step)| {
            let mut cells = step.piece.clone();
            cells.sort_unstable();
            json!({
                "heading": self.heading(false, number).said(language),
                "caption": step.caption.said(language),
                "stage": step.stage,
                "outline": path(&scene, &cells),
                "middle": scene.centre(step.middle(scene.grid)),
                "colour": scene.colour(scene.spot(cells[0])).map(|colour| colour.to_string()),
                "parts": step.parts.iter().map(part).collect::<Value>(),
            })
        };
        let stage = |(number, stage): (usize, &Stage)| {
            json!({
                "heading": self.heading(true, number).said(language),
                "caption": stage.caption.said(language),
                "parts": stage.part.iter().map(part).collect::<Value>(),
            })
        };
        let shown = |on_board: bool| -> String {
            let cells = scene.shown(scene.view).filter(|(_, spot)| spot.is_on_board() == on_board);
            cells.map(|(cell, _)| path(&scene, &[cell])).collect()
        };
        let words =
            language.templates("player-").chain([("by-stage", self.by_stage.said(language))]);
        Ok(json!({
            "title": self.title.said(language),
            "introduction": self.introduction.said(language),
            "conclusion": self.conclusion.said(language),
            "words": words.collect::<Value>(),
            "span": scene.span(),
            "unit": scene.grid.point_unit(),
            "first": tags::rulers(&scene).map(|[rows, columns]| [columns.start, rows.start]),
            "cells": shown(true),
            "hole": shown(false),
            "stages": self.stages.iter().enumerate().map(stage).collect::<Value>(),
            "steps": self.steps.iter().enumerate().map(step).collect::<Value>(),
        }))
    }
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
