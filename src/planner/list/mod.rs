//! Lists tilings lazily. Only one of each set of symmetric images is searched for.
//!
//! A search can make an early mistake that shows only much later, and never reach its first tiling.
//! So a long one starts from whatever tiling is quickest to find, which then *guides* it.

mod covers;
mod guide;

use self::covers::Covers;
use super::decide::decide;
use super::reduce::Shrunk;
use super::request::{Request, Scope};
use super::split::{Shard, Splitter};
use super::thresholds::BIG_MODEL;
use super::{Method, table};
use crate::answer::{Refutation, Tiling};
use crate::methods::{Attempt, Lister};
use crate::model::{Group, Model};
use crate::puzzle::Puzzle;
use crate::runtime::{Control, Result, Stop, none_if_out_of_memory};

pub(crate) struct Listing {
    puzzle: Puzzle,
    scope: Scope,
    control: Control,
    /// The guide, until it has been given.
    first: Option<Tiling>,
    source: Source,
    /// Why there is no tiling, if that was shown before any was looked for.
    pub(crate) refutation: Option<Refutation>,
}

enum Source {
    Ended,
    /// The model is big, so it is made only if more than the guide is wanted.
    Awaited(Option<Tiling>),
    Searching(Box<Searching>),
    Direct(Box<dyn Lister>),
    Shrunk(Box<(Shrunk, Listing)>),
}

struct Searching {
    model: Model,
    group: Group,
    covers: Covers,
    /// The covers that count as the guide, and so are not given again.
    given: Vec<Vec<u32>>,
}

impl Listing {
    pub(crate) fn new(puzzle: &Puzzle, scope: Scope, control: &Control) -> Result<Listing> {
        scope.check_method(&[Method::Bitboard, Method::Search], "list")?;
        table::note_declines(puzzle.features(), control);
        let refutation =
            if scope.method.is_none() { table::screen(puzzle, control)? } else { None };
        let (puzzle, control) = (puzzle.clone(), control.clone());
        let mut listing =
            Listing { puzzle, scope, control, first: None, source: Source::Ended, refutation };
        if listing.refutation.is_none() {
            listing.source = listing.choose()?;
        }
        Ok(listing)
    }

    fn choose(&mut self) -> Result<Source> {
        let (puzzle, scope, control) = (&self.puzzle, &self.scope, &self.control);
        if let Some(shrunk) = Shrunk::within(puzzle, *scope) {
            let mut small = Listing::new(&shrunk.puzzle, *scope, control)?;
            self.refutation = small.refutation.take().map(|no| shrunk.lifted(no));
            return Ok(Source::Shrunk(Box::new((shrunk, small))));
        }
        let is_big = scope.is_free() && Model::bytes_for(puzzle) / 16 > BIG_MODEL;
        if is_big
            && scope.up_to.is_none()
            && let Some(lister) = table::lister(puzzle, control)?
        {
            return Ok(Source::Direct(lister));
        }
        let mut searching =
            if is_big { None } else { Some(Searching::new(puzzle, *scope, control)?) };
        if scope.is_free()
            && searching.as_mut().map_or(Ok(true), |searching| searching.is_long())?
        {
            control
                .note(|| "the search looks long, so it starts from the quickest tiling".to_owned());
            match none_if_out_of_memory(decide(puzzle, Request::ANY, control).map(Some))? {
                Some(Attempt::Tiled(tiling)) => self.first = Some(tiling),
                Some(Attempt::Impossible(refutation)) => {
                    self.refutation = Some(refutation);
                    return Ok(Source::Ended);
                }
                Some(Attempt::GaveUp) | None => {}
            }
        }
        if let Some(searching) = &mut searching
            && scope.method.is_none()
            && scope.shard != Shard::WHOLE
            && searching.is_long()?
        {
            searching.guide_shard(puzzle, control)?;
        }
        Ok(match searching {
            Some(searching) => searching.guided(self.first.as_ref(), self.scope),
            None => Source::Awaited(self.first.clone()),
        })
    }

    pub(crate) fn next(&mut self) -> Result<Option<Tiling>> {
        let Listing { puzzle, scope, control, first, source, .. } = self;
        if first.is_some() {
            return Ok(first.take());
        }
        if let Source::Awaited(guide) = source {
            *source = Searching::new(puzzle, *scope, control)?.guided(guide.as_ref(), *scope);
        }
        Ok(match source {
            Source::Ended | Source::Awaited(_) => None,
            Source::Searching(searching) => {
                searching.next()?.map(|cover| searching.model.tiling(puzzle, &cover))
            }
            Source::Direct(lister) => lister.next(control)?.map(|tiles| puzzle.tiling(tiles)),
            Source::Shrunk(both) => both.1.next()?.map(|small| puzzle.tiling(both.0.tiles(&small))),
        })
    }
}

impl Searching {
    fn new(puzzle: &Puzzle, scope: Scope, control: &Control) -> Result<Searching> {
        let model = Model::new(puzzle, control)?;
        scope.check_fit(&model, control)?;
        let group = Group::up_to(puzzle, &model, scope.up_to, control)?;
        let (splitter, identifying) =
            (Splitter::new(&model, &group), group.identifying(scope.up_to));
        let covers = Covers::new(splitter, identifying, scope.method, scope.shard, control)?;
        Ok(Searching { model, group, covers, given: Vec::new() })
    }

    fn is_long(&mut self) -> Result<bool, Stop> {
        self.covers.is_long(Splitter::new(&self.model, &self.group))
    }

    /// Of each class only the least cover is given, and those near the `least` are mostly least too.
    fn follow(&mut self, least: Option<Vec<u32>>) {
        let tiles = least.into_iter().flatten().map(|option| self.model.placement(option as usize));
        self.covers.guide.extend(tiles);
    }

    fn guided(mut self, guide: Option<&Tiling>, scope: Scope) -> Source {
        if let Some(guide) = guide {
            let cover = self.model.options_of(guide.found());
            let images = self.group.identifying(scope.up_to).into_iter();
            self.given.extend(images.map(|symmetry| self.group.image(symmetry, &cover)));
            self.follow(self.given.iter().min().cloned());
        }
        Source::Searching(Box::new(self))
    }

    fn next(&mut self) -> Result<Option<Vec<u32>>, Stop> {
        loop {
            let cover = self.covers.next(Splitter::new(&self.model, &self.group))?;
            if cover.as_ref().is_none_or(|cover| !self.given.contains(cover)) {
                return Ok(cover);
            }
        }
    }
}

/// Hands `visit` each cover of a model with this `group`, for as long as it asks for more. Returns
/// whether that was every one.
pub(super) fn visit_covers(
    model: &Model,
    group: &Group,
    control: &Control,
    mut visit: impl FnMut(Vec<u32>) -> Result<bool, Stop>,
) -> Result<bool, Stop> {
    let splitter = Splitter::new(model, group);
    let mut covers = Covers::new(splitter, vec![0], None, Shard::WHOLE, control)?;
    while let Some(cover) = covers.next(splitter)? {
        if !visit(cover)? {
            return Ok(false);
        }
    }
    Ok(true)
}
