//! Work that can pause, so that several methods take turns on one puzzle.

use std::sync::OnceLock;

use super::{Attempt, Task};
use crate::model::{Model, pinned};
use crate::runtime::{Control, Stop};

pub(crate) trait Effort: Send {
    /// Works for about `steps` more, checking `control` as it goes. `None` asks for another turn.
    fn advance(&mut self, steps: u64, control: &Control) -> Result<Option<Attempt>, Stop>;
}

/// What the entrants share. The model is made only when one of them needs it.
pub(crate) struct Arena<'a> {
    pub(crate) task: Task<'a>,
    pub(crate) control: &'a Control,
    /// The steps that it takes to go through the model once.
    pub(crate) size: u64,
    model: OnceLock<Result<Model, Stop>>,
}

impl<'a> Arena<'a> {
    pub(crate) fn new(task: Task<'a>, control: &'a Control) -> Arena<'a> {
        Arena { task, control, size: Model::bytes_for(task.puzzle) / 16, model: OnceLock::new() }
    }

    fn model(&self) -> Result<&Model, Stop> {
        let (Task { puzzle, look, .. }, control) = (self.task, self.control);
        let make = || {
            let mut model = Model::new(puzzle, control)?;
            // Seeded tilings should come in every orientation.
            if look.seed.is_none() {
                model = pinned(puzzle, model, control)?;
            }
            control.note(|| {
                format!("{} placements on {} cells", model.option_count(), model.cells.len())
            });
            Ok(model)
        };
        self.model.get_or_init(make).as_ref().map_err(|&stop| stop)
    }
}

type Start<'a> = dyn FnOnce() -> Result<Option<Box<dyn Effort + 'a>>, Stop> + Send + 'a;

/// An [`Effort`] that is set up only when its first turn comes.
pub(crate) struct Entrant<'a> {
    /// It joins once the others have had this many steps each.
    pub(crate) delay: u64,
    /// Its turns, as a share of a full one.
    pub(crate) share: f64,
    /// Whether a seed changes its tiling.
    pub(crate) is_seeded: bool,
    pub(crate) needs_model: bool,
    /// Gives `None` if the method turns out not to apply.
    pub(crate) start: Box<Start<'a>>,
}

impl<'a> Entrant<'a> {
    pub(crate) fn new<E: Effort + 'a>(
        start: impl FnOnce() -> Result<Option<E>, Stop> + Send + 'a,
    ) -> Entrant<'a> {
        let start =
            Box::new(|| Ok(start()?.map(|effort| Box::new(effort) as Box<dyn Effort + 'a>)));
        Entrant { delay: 0, share: 1.0, is_seeded: true, needs_model: false, start }
    }

    pub(crate) fn on_model<E: Effort + 'a>(
        arena: &'a Arena<'a>,
        start: impl FnOnce(&'a Model) -> Result<Option<E>, Stop> + Send + 'a,
    ) -> Entrant<'a> {
        Entrant { needs_model: true, ..Entrant::new(move || start(arena.model()?)) }
    }
}
