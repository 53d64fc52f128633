//! The latest things that the page was shown, kept so that a download is just what is on screen.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::picture::Picture;
use crate::answer::Answer;
use crate::draw::Scene;
use crate::language::Language;
use crate::puzzle::Puzzle;
use crate::runtime::Result;

const MAX_VIEWS: usize = 64;
/// Room for the two views of a job on the biggest board.
const MAX_CELLS: u128 = 1 << 23;

#[derive(Serialize)]
pub(super) struct View {
    id: u64,
    pub(super) formats: Vec<&'static str>,
    pub(super) picture: Picture,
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
    pub(super) fn new(first_id: u64) -> Shelf {
        Shelf(Mutex::new(Shelved { views: VecDeque::new(), first_id }))
    }

    fn open(&self) -> MutexGuard<'_, Shelved> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn show(&self, kept: Kept, language: Language) -> Result<View> {
        let picture =
            |scene: &Scene| (Picture::new(scene, &kept.puzzle, language), scene.is_small_solid());
        let ((picture, turns), has_tiles) = match &kept.content {
            Content::Answer(answer) => (picture(&Scene::of(answer)?), answer.tiling().is_some()),
            Content::Scene(scene) => (picture(scene), false),
        };
        let mut formats = vec!["toml", "svg", "pdf", "png", "dxf"];
        let others =
            [("csv", has_tiles), ("pile", turns), ("xmpuzzle", kept.puzzle.grid().has_rows())];
        formats.extend(others.into_iter().filter_map(|(format, suits)| suits.then_some(format)));
        Ok(View { id: self.keep(kept), formats, picture })
    }

    /// Gives its id.
    pub(super) fn keep(&self, kept: Kept) -> u64 {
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
        id
    }

    pub(super) fn find(&self, id: u64) -> Option<Arc<Kept>> {
        let shelved = self.open();
        shelved.views.get(usize::try_from(id.checked_sub(shelved.first_id)?).ok()?).cloned()
    }
}
