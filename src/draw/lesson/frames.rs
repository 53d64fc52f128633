//! A lesson as numbered pictures of one size. Their captions go in a file of their own, so that a
//! slide can set them in its own type.

use std::io::Write;

use super::{Lesson, Part, Step};
use crate::draw::{self, Format, Scene, Style};
use crate::language::{Language, text};
use crate::runtime::{Error, Result};

/// Enough for 32 × 32, a piece at a time.
pub(crate) const MAX_FRAMES: usize = 400;
/// With more pieces than this, their numbers are too small to read.
const MOST_NUMBERED: usize = 400;

/// Writes one file.
type Fill<'a> = &'a (dyn Fn(&mut dyn Write) -> Result<()> + Sync);

impl Lesson {
    /// The bare board, one for each piece or stage, and the finished board.
    pub(crate) fn frame_count(&self, by_stage: bool) -> usize {
        2 + if by_stage { self.stages.len() } else { self.steps.len() }
    }

    /// Hands `save` each frame and then the captions, with the end of each file's name.
    pub(crate) fn write_frames(
        &self,
        by_stage: bool,
        (format, style): (Format, &Style),
        language: Language,
        mut save: impl FnMut(&str, Fill<'_>) -> Result<()>,
    ) -> Result<()> {
        let (count, whole) = (self.frame_count(by_stage), Scene::of(&self.answer)?);
        if count > MAX_FRAMES {
            let why = format!("{count} frames are past the limit of {MAX_FRAMES}; add --by level");
            return Err(Error::limit(why));
        }
        let (digits, mut captions) = ((count - 1).to_string().len().max(2), String::new());
        for position in 0..count {
            let (scene, caption) = match position.checked_sub(1) {
                None => (self.scene(&whole, |_, _| false), self.introduction.clone()),
                Some(number) if number + 2 == count => {
                    (self.scene(&whole, |_, _| true), self.conclusion.clone())
                }
                Some(number) => {
                    let second = if by_stage {
                        &self.stages[number].caption
                    } else {
                        &self.steps[number].caption
                    };
                    let caption = text!(
                        "sentences",
                        first = self.heading(by_stage, number),
                        second = second.clone()
                    );
                    (self.frame(&whole, by_stage, number), caption)
                }
            };
            captions += &format!("{position:0digits$}  {}\n", caption.said(language));
            let scenes = [scene];
            save(&format!("{position:0digits$}.{format}"), &|out| {
                draw::write(&scenes, format, style, out)
            })?;
        }
        save("captions.txt", &|out| Ok(out.write_all(captions.as_bytes())?))
    }

    /// The parts that are left to do are outlined, and the hole of each is ringed.
    fn frame(&self, whole: &Scene, by_stage: bool, number: usize) -> Scene {
        let place = |index: usize, step: &Step| if by_stage { step.stage } else { index };
        let mut scene = self.scene(whole, |index, step| place(index, step) <= number);
        let newest =
            self.steps.iter().enumerate().filter(|&(index, step)| place(index, step) == number);
        let stage = &self.stages[if by_stage { number } else { self.steps[number].stage }];
        for Part { cells, hole } in
            stage.part.iter().chain(newest.flat_map(|(_, step)| &step.parts))
        {
            scene.outlines.push(cells.clone());
            scene.rings.extend(hole);
        }
        scene
    }

    /// Just the pieces that are laid, in the colours that they end with, and numbered in order.
    pub(super) fn scene(&self, whole: &Scene, is_laid: impl Fn(usize, &Step) -> bool) -> Scene {
        let mut scene = whole.clone();
        scene.rulers = true;
        for (index, step) in self.steps.iter().enumerate() {
            if !is_laid(index, step) {
                step.piece.iter().for_each(|&cell| scene.uncover(cell));
            } else if self.steps.len() <= MOST_NUMBERED {
                scene.texts.insert(step.middle(scene.grid), (index + 1).to_string());
            }
        }
        scene
    }
}
