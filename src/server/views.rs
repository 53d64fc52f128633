//! The latest things that the page was shown, kept so that a download is just what is on screen.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};

use super::Server;
use super::design::Coordinates;
use super::picture::Picture;
use super::refusal::Refusal;
use crate::answer::Answer;
use crate::draw::{self, Scene, Style};
use crate::methods::construct::lesson::lesson;
use crate::puzzle::Puzzle;
use crate::runtime::Result;

const MAX_VIEWS: usize = 64;
/// Room for the two views of a job on the biggest board.
const MAX_CELLS: u128 = 1 << 23;
/// A file runs its own inline code, if any, with no origin and no network.
const FILE_POLICY: &str = "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; \
                           style-src 'unsafe-inline'; frame-ancestors 'self'";

#[derive(Serialize)]
pub(super) struct View {
    id: u64,
    formats: &'static [&'static str],
    picture: Picture,
}

pub(super) struct Kept {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Answer(Answer),
    Scene(Scene),
}

pub(super) struct Shelf(Mutex<Shelved>);

struct Shelved {
    /// The oldest first. Their ids run on from `first_id`.
    views: VecDeque<Arc<Kept>>,
    first_id: u64,
}

impl Shelf {
    /// Ids start from the clock, so that a page from an earlier run is not given another's view.
    pub(super) fn new() -> Shelf {
        let first_id = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
        Shelf(Mutex::new(Shelved { views: VecDeque::new(), first_id }))
    }

    fn open(&self) -> MutexGuard<'_, Shelved> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn show(&self, kept: Kept, holes: &[Coordinates]) -> Result<View> {
        let picture = |scene: &Scene| Picture::new(scene, &kept.puzzle, holes);
        let (picture, has_tiles) = match &kept.content {
            Content::Answer(answer) => (picture(&Scene::of(answer)?), answer.tiling().is_some()),
            Content::Scene(scene) => (picture(scene), false),
        };
        let formats = &["toml", "svg", "pdf", "png", "dxf", "csv"][..5 + usize::from(has_tiles)];
        let mut shelved = self.open();
        let id = shelved.first_id + shelved.views.len() as u64;
        shelved.views.push_back(Arc::new(kept));
        let cells = |kept: &Arc<Kept>| kept.puzzle.board().frame().volume();
        while shelved.views.len() > MAX_VIEWS
            || shelved.views.iter().map(cells).sum::<u128>() > MAX_CELLS
        {
            shelved.views.pop_front();
            shelved.first_id += 1;
        }
        Ok(View { id, formats, picture })
    }

    pub(super) fn find(&self, id: u64) -> Option<Arc<Kept>> {
        let shelved = self.open();
        shelved.views.get(usize::try_from(id.checked_sub(shelved.first_id)?).ok()?).cloned()
    }
}

#[derive(Deserialize)]
pub(super) struct Options {
    cell_size: Option<String>,
}

pub(super) async fn download(
    State(server): State<Arc<Server>>,
    Path((id, format)): Path<(u64, String)>,
    Query(options): Query<Options>,
) -> Result<Response, Refusal> {
    let gone = "the server no longer holds this; press Solve, and try again";
    let kept = server.shelf.find(id).ok_or_else(|| Refusal(StatusCode::NOT_FOUND, gone.into()))?;
    let kind = if format == "lesson" { "text/html" } else { "application/octet-stream" };
    let bytes = server.slots.run(move || kept.file(&format, &options)).await?;
    let headers = [(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, FILE_POLICY)];
    Ok((headers, bytes).into_response())
}

impl Kept {
    fn file(&self, format: &str, options: &Options) -> Result<Vec<u8>> {
        let size = options.cell_size.as_deref().map(str::parse).transpose()?;
        let style = &size.into_iter().fold(Style::new(), Style::cell_size);
        let mut bytes = Vec::new();
        match (format, &self.content) {
            ("toml", _) => bytes = self.puzzle.to_toml()?.into_bytes(),
            ("lesson", _) => draw::write_lesson(&lesson(&self.puzzle)?, &mut bytes)?,
            (_, Content::Answer(answer)) => answer.write(format.parse()?, style, &mut bytes)?,
            (_, Content::Scene(scene)) => {
                draw::write(std::slice::from_ref(scene), format.parse()?, style, &mut bytes)?;
            }
        }
        Ok(bytes)
    }
}
