//! A drawing that is kept, to be painted later at any place and size.

use std::io;

use super::paint::{self, Canvas, Path, Pen};
use super::palette::Rgb;
use super::sheet::{Sheet, Text};

#[derive(Default)]
pub(super) struct Figure {
    pub(super) size: [f64; 2],
    marks: Vec<Mark>,
}

enum Mark {
    Fill(Vec<Path>, Rgb, f32, String),
    Stroke(Vec<Path>, Pen),
    Text(Text),
}

impl Figure {
    pub(super) fn new(size: [f64; 2]) -> Figure {
        Figure { size, marks: Vec::new() }
    }

    pub(super) fn of(sheet: &Sheet<'_>) -> io::Result<Figure> {
        let mut figure = Figure::new(sheet.size);
        sheet.boards.iter().try_for_each(|board| paint::board(&mut figure, board))?;
        paint::notes(&mut figure, sheet)?;
        Ok(figure)
    }

    pub(super) fn add_fill(&mut self, outline: Path, colour: Rgb, opacity: f32) {
        self.marks.push(Mark::Fill(vec![outline], colour, opacity, String::new()));
    }

    /// Fills some loops, which may have holes, as one thing with a name.
    pub(super) fn add_shape(&mut self, loops: Vec<Path>, colour: Rgb, name: String) {
        self.marks.push(Mark::Fill(loops, colour, 1.0, name));
    }

    pub(super) fn add_stroke(&mut self, paths: Vec<Path>, pen: Pen) {
        self.marks.push(Mark::Stroke(paths, pen));
    }

    pub(super) fn add_text(&mut self, text: Text) {
        self.marks.push(Mark::Text(text));
    }

    /// Adds another with its top left at `corner`, and grows to hold it.
    pub(super) fn add_figure(&mut self, other: &Figure, corner: [f64; 2]) {
        other.paint(self, corner, 1.0).expect("a figure is painted in memory");
        self.size = [0, 1].map(|axis| self.size[axis].max(corner[axis] + other.size[axis]));
    }

    /// Paints it `zoom` times as big, with its top left at `corner`.
    pub(super) fn paint(
        &self,
        canvas: &mut impl Canvas,
        corner: [f64; 2],
        zoom: f64,
    ) -> io::Result<()> {
        let place = |point: &[f64; 2]| [0, 1].map(|axis| corner[axis] + point[axis] * zoom);
        let placed = |paths: &[Path]| -> Vec<Path> {
            paths.iter().map(|path| path.iter().map(place).collect()).collect()
        };
        self.marks.iter().try_for_each(|mark| match mark {
            Mark::Fill(loops, colour, opacity, name) => {
                canvas.fill(&placed(loops), *colour, *opacity, name)
            }
            Mark::Stroke(paths, pen) => {
                canvas.stroke(&placed(paths), Pen { width: pen.width * zoom, ..*pen })
            }
            Mark::Text(text) => {
                canvas.text(&Text { at: place(&text.at), size: text.size * zoom, ..text.clone() })
            }
        })
    }
}

impl Canvas for Figure {
    fn fill(&mut self, loops: &[Path], colour: Rgb, opacity: f32, name: &str) -> io::Result<()> {
        self.marks.push(Mark::Fill(loops.to_vec(), colour, opacity, name.to_owned()));
        Ok(())
    }

    fn stroke(&mut self, paths: &[Path], pen: Pen) -> io::Result<()> {
        self.add_stroke(paths.to_vec(), pen);
        Ok(())
    }

    fn text(&mut self, text: &Text) -> io::Result<()> {
        self.add_text(text.clone());
        Ok(())
    }
}

/// A circle, as a closed path with so many corners that none shows.
pub(super) fn circle([x, y]: [f64; 2], radius: f64) -> Path {
    let corners = (8.0 * radius.sqrt()).clamp(12.0, 64.0) as u32;
    let point = |corner: u32| {
        let (sine, cosine) =
            (std::f64::consts::TAU * f64::from(corner) / f64::from(corners)).sin_cos();
        [x + radius * cosine, y + radius * sine]
    };
    (0..=corners).map(point).collect()
}
