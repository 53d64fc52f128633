//! A verdict as JSON, for scripts that mark homework.

use std::io::Write;

use clap::ValueEnum;
use serde_json::{Value, json};

use crate::contest::{Diagnosis, Flaw, Review};
use crate::language::{Language, Text};
use crate::runtime::Result;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(super) enum Form {
    Text,
    Json,
}

/// The fields that `check` and `test` share. Without a review, the program did not end well.
pub(super) fn fields(
    is_right: bool,
    message: &Text,
    review: Option<&Review>,
    diagnosis: &Diagnosis,
    language: Language,
) -> Value {
    let fault = |(review, flaw): (&Review, &Flaw)| {
        let cells = flaw.cells.iter().map(|&cell| review.case.row_and_column(cell));
        json!({
            "number": flaw.number(),
            "line": flaw.line,
            "cells": cells.collect::<Vec<_>>(),
            "malformed": flaw.is_malformed(),
        })
    };
    json!({
        "version": 1,
        "verdict": if is_right { "right" } else { "wrong" },
        "message": message.said(language),
        "fault": review.and_then(|review| Some((review, review.flaw.as_ref()?))).map(fault),
        "diagnosis": diagnosis.findings.iter().map(|text| text.said(language)).collect::<Value>(),
        "accepted_with": diagnosis.accepting_flags(),
    })
}

pub(super) fn write(verdict: &Value, out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, "{}", crate::formats::json_text(verdict))?)
}
