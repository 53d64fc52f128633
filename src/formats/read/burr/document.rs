//! The parts of a BurrTools file that say what is to be assembled. Saved solutions are passed over.

use std::io::Read;

use flate2::read::GzDecoder;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::formats::read::words::quoted;
use crate::runtime::words::grouped;
use crate::runtime::{Error, Result};

pub(in crate::formats::read) const GZIP: &[u8] = &[0x1f, 0x8b];
const MAX_INFLATED_BYTES: u64 = 128 << 20;
const MAX_ELEMENTS: usize = 1_000_000;

#[derive(Default)]
pub(super) struct Document {
    pub(super) grid_type: u32,
    pub(super) colours: u32,
    pub(super) shapes: Vec<Shape>,
    pub(super) problems: Vec<Problem>,
}

pub(super) struct Shape {
    pub(super) name: String,
    pub(super) sides: [u32; 3],
    pub(super) marks: String,
}

#[derive(Default)]
pub(super) struct Problem {
    pub(super) name: String,
    /// A shape's number, and its fewest and most copies.
    pub(super) parts: Vec<[u32; 3]>,
    pub(super) result: Option<u32>,
    pub(super) max_holes: Option<u32>,
    /// A piece's colour and one that it may lie on, both from 0.
    pub(super) pairs: Vec<[u32; 2]>,
}

pub(in crate::formats::read) fn inflated(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut content = Vec::new();
    let read = GzDecoder::new(bytes).take(MAX_INFLATED_BYTES + 1).read_to_end(&mut content);
    match read {
        Err(why) => {
            Err(Error::input(format!("this compressed file is damaged or cut short: {why}")))
        }
        Ok(size) if size as u64 > MAX_INFLATED_BYTES => Err(Error::limit(format!(
            "unpacked, it is past the limit of {} MiB; save it without its solutions",
            MAX_INFLATED_BYTES >> 20
        ))),
        Ok(_) => Ok(content),
    }
}

impl Document {
    pub(super) fn parse(text: &str) -> Result<Document> {
        let (mut document, mut reader) = (Document::default(), Reader::from_str(text));
        reader.config_mut().expand_empty_elements = true;
        document.fill(&mut reader).map_err(|error| {
            let done = text.bytes().take(reader.buffer_position().saturating_sub(1) as usize);
            error.within(format_args!("line {}", 1 + done.filter(|&byte| byte == b'\n').count()))
        })?;
        Ok(document)
    }

    fn fill(&mut self, reader: &mut Reader<&[u8]>) -> Result<()> {
        let (mut path, mut elements) = (String::new(), 0);
        loop {
            match reader.read_event().map_err(damaged)? {
                Event::Start(element) => {
                    elements += 1;
                    if elements > MAX_ELEMENTS {
                        let most = grouped(MAX_ELEMENTS);
                        return Err(Error::limit(format!(
                            "it is past the limit of {most} elements"
                        )));
                    }
                    let inner = format!("{path}/{}", element.name().into_inner());
                    if self.open(&inner, &element)? {
                        path = inner;
                    } else {
                        reader.read_to_end(element.name()).map_err(damaged)?;
                    }
                }
                Event::End(_) if path == "/puzzle" => return Ok(()),
                Event::End(_) => path.truncate(path.rfind('/').unwrap_or(0)),
                Event::Eof if path.is_empty() => return Err(damaged("it has no <puzzle>")),
                Event::Eof => return Err(damaged("it is cut short")),
                Event::Text(text) if path == VOXEL => self.mark(&text.into_inner()),
                Event::CData(text) if path == VOXEL => self.mark(&text.into_inner()),
                _ => {}
            }
        }
    }

    fn mark(&mut self, marks: &str) {
        self.shapes.last_mut().into_iter().for_each(|shape| shape.marks += marks);
    }

    /// Takes what an element's attributes say, and tells whether to look inside it.
    fn open(&mut self, path: &str, element: &BytesStart<'_>) -> Result<bool> {
        let number = |key| number(element, key);
        let needed = |key| {
            let name = element.name().into_inner();
            number(key)?.ok_or_else(|| Error::input(format!("<{name}> has no {key}")))
        };
        let name = || Ok::<_, Error>(attribute(element, "name")?.unwrap_or_default());
        match (path.strip_prefix(PROBLEM).unwrap_or(path), self.problems.last_mut()) {
            ("/puzzle", _) if let Some(version @ 3..) = number("version")? => {
                return Err(Error::input(format!(
                    "it is of version {version}, and BurrTools files of versions 1 and 2 are read"
                )));
            }
            ("/puzzle/gridType", _) => self.grid_type = needed("type")?,
            ("/puzzle/colors/color", _) => self.colours += 1,
            (VOXEL, _) => {
                let sides = [needed("x")?, needed("y")?, needed("z")?];
                self.shapes.push(Shape { name: name()?, sides, marks: String::new() });
            }
            ("", _) => {
                let (name, max_holes) = (name()?, number("maxHoles")?);
                self.problems.push(Problem { name, max_holes, ..Problem::default() });
            }
            ("/shapes/shape", Some(problem)) => {
                let [min, max] = match (number("count")?, number("min")?.or(number("max")?)) {
                    (None, Some(_)) => [needed("min")?, needed("max")?],
                    (count, _) => [count.unwrap_or(1); 2],
                };
                problem.parts.push([needed("id")?, min, max]);
            }
            ("/result", Some(problem)) => problem.result = number("id").unwrap_or(None),
            ("/bitmap/pair", Some(problem)) => {
                problem.pairs.push([needed("piece")?, needed("result")?])
            }
            ("/shapes" | "/bitmap", Some(_)) => {}
            ("/puzzle" | "/puzzle/colors" | "/puzzle/shapes" | "/puzzle/problems", _) => {}
            _ => return Ok(false),
        }
        Ok(true)
    }
}

const VOXEL: &str = "/puzzle/shapes/voxel";
const PROBLEM: &str = "/puzzle/problems/problem";

fn damaged(why: impl std::fmt::Display) -> Error {
    Error::input(format!("this BurrTools file is damaged: {why}"))
}

fn attribute(element: &BytesStart<'_>, key: &str) -> Result<Option<String>> {
    let Some(found) = element.try_get_attribute(key).map_err(damaged)? else { return Ok(None) };
    Ok(Some(found.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?.trim().to_owned()))
}

fn number(element: &BytesStart<'_>, key: &str) -> Result<Option<u32>> {
    let parsed = |text: String| {
        let refusal = |_| format!("{key} is {}, not a whole number from 0 up", quoted(&text));
        text.parse().map_err(refusal).map_err(Error::input)
    };
    attribute(element, key)?.map(parsed).transpose()
}
