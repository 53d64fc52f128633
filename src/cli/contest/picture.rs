//! The picture of a wrong output: in a file if one is named, and else after the verdict.

use std::path::Path;

use crate::cli::Destination;
use crate::cli::output_args::style_for;
use crate::contest::Review;
use crate::draw;
use crate::draw::Format;
use crate::language::Language;
use crate::runtime::{Error, Result};

pub(super) struct Picture {
    format: Format,
    destination: Destination,
    language: Language,
}

impl Picture {
    pub(super) fn new(path: Option<&Path>, language: Language) -> Result<Picture> {
        let destination = Destination::new(path)?;
        let Destination::File(path) = &destination else {
            return Ok(Picture { format: Format::Text, destination, language });
        };
        match Format::from_path(path) {
            Some(
                format @ (Format::Text | Format::Svg | Format::Pdf | Format::Png | Format::Html),
            ) => Ok(Picture { format, destination, language }),
            _ => Err(Error::input("a picture's name ends in .svg, .pdf, .png, .html or .txt")
                .within(path.display())),
        }
    }

    pub(super) fn is_asked(&self) -> bool {
        matches!(self.destination, Destination::File(_))
    }

    /// Unasked, only a fault that has a place on the board is drawn.
    pub(super) fn draw(&self, review: &Review) -> Result<()> {
        let is_asked = self.is_asked();
        if !is_asked && review.flaw.as_ref().is_none_or(|flaw| flaw.cells.is_empty()) {
            return Ok(());
        }
        let Some(scene) = review.scene(self.format, self.language)? else {
            let refusal = Error::limit("the board or the output is too big to draw");
            return if is_asked { Err(refusal) } else { Ok(()) };
        };
        let style = style_for(&self.destination);
        self.destination.write(|out| draw::write(&[scene], self.format, &style, out))
    }
}
