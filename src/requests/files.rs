//! What the page saves: the puzzle, a picture, and the lesson in its several forms.

use std::io::{self, Cursor};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::views::{Content, Kept};
use super::{Options, Reply};
use crate::contest::lesson;
use crate::draw::lesson::{Lesson, MAX_FRAMES};
use crate::draw::{self, Format, Pile, Scene, Style};
use crate::language::{Language, text};
use crate::runtime::{Error, Result};

pub(super) fn file(kept: &Kept, format: &str, options: &Options) -> Result<Reply> {
    let (language, mut bytes) = (options.language(), Vec::new());
    let size = options.cell_size.as_deref().map(str::parse).transpose()?;
    let style = &size.into_iter().fold(Style::new(), Style::cell_size);
    let no_lesson = |_| Error::input(text!("answer-no-lesson").said(language));
    let lesson = || lesson(&kept.puzzle).map_err(no_lesson);
    match (format, &kept.content) {
        ("toml", _) => bytes = kept.puzzle.to_toml()?.into_bytes(),
        ("xmpuzzle", _) => bytes = kept.puzzle.to_xmpuzzle()?,
        ("pile", Content::Answer(answer)) => return pile(&Scene::of(answer)?),
        ("pile", Content::Scene(scene)) => return pile(scene),
        ("steps", _) => return Ok(Reply::json(&lesson()?.data(language)?)),
        ("lesson", _) => lesson()?.write_page(language, &mut bytes)?,
        ("worksheet", _) => lesson()?.write_worksheet(language, &mut bytes)?,
        ("frames", _) => {
            bytes = frames(&lesson()?, options.by.as_deref() == Some("stage"), language)?
        }
        (_, Content::Answer(answer)) => answer.write(format.parse()?, style, &mut bytes)?,
        (_, Content::Scene(scene)) => {
            draw::write(std::slice::from_ref(scene), format.parse()?, style, &mut bytes)?;
        }
    }
    let is_page = matches!(format, "lesson" | "worksheet");
    Ok(Reply { media_type: if is_page { "text/html" } else { "application/octet-stream" }, bytes })
}

/// What the view that turns is made from.
fn pile(scene: &Scene) -> Result<Reply> {
    match scene.is_small_solid() {
        true => Ok(Reply::json(&Pile::of(scene).model())),
        false => Err(Error::input("only a small pile of cubes or balls can be turned")),
    }
}

/// A zip of pictures that are compressed already.
fn frames(lesson: &Lesson, by_stage: bool, language: Language) -> Result<Vec<u8>> {
    if lesson.frame_count(by_stage) > MAX_FRAMES {
        return Err(Error::limit(text!("answer-many-frames", limit = MAX_FRAMES).said(language)));
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    lesson.write_frames(by_stage, (Format::Png, &Style::new()), language, |ending, fill| {
        zip.start_file(format!("step-{ending}"), stored).map_err(io::Error::from)?;
        fill(&mut zip)
    })?;
    Ok(zip.finish().map_err(io::Error::from)?.into_inner())
}
