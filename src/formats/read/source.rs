//! Where a puzzle comes from, and which reader that calls for.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::draft::Draft;
use super::drawing::{Drawing, mask, picture};
use super::file::Syntax;
use super::room::{self, StatedRoom};
use super::words::quoted;
use super::{Context, Options, burr, file, shapes, text};
use crate::geometry::{Cell, Region};
use crate::runtime::words::nearest;
use crate::runtime::{Error, Result};

/// Room for a drawing of the largest board that is kept cell by cell.
const MAX_FILE_BYTES: u64 = 512 << 20;

macro_rules! examples {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../../examples/", $name, ".toml")))),*]
    };
}

pub(super) const EXAMPLES: &[(&str, &str)] = examples![
    "bedlam",
    "calendar",
    "challenge",
    "checkerboard",
    "hexiamonds",
    "inventory",
    "kitchen",
    "lozenges",
    "pentominoes",
    "room",
    "soma",
    "stones",
    "tetrahexes"
];

#[derive(Clone, Debug)]
pub(super) enum Source {
    /// A shape or an example.
    Name(String),
    File {
        name: String,
        bytes: Arc<Vec<u8>>,
    },
    Cells(Arc<Vec<Cell>>),
    Room {
        unit: String,
        corners: Vec<[f64; 2]>,
    },
    Mask {
        sides: Vec<usize>,
        mask: Arc<Vec<bool>>,
    },
}

impl Source {
    pub(super) fn open(path: &Path) -> Result<Source> {
        let name = path.display().to_string();
        if shapes::is_shape(&name) || room::named(&name).is_some() || example(&name).is_some() {
            return Ok(Source::Name(name));
        }
        let bytes = match File::open(path) {
            Ok(file) => read_file(file),
            Err(error) if is_missing(&error) => return Err(unknown_name(&name, "file, ")),
            Err(error) => Err(error.into()),
        };
        let bytes = Arc::new(bytes.map_err(|error| error.within(&name))?);
        Ok(Source::File { name, bytes })
    }

    pub(super) fn read(&self, context: Context<'_>) -> Result<Draft> {
        let grid = context.options.grid;
        let draft = match self {
            Source::Name(name) => match example(name) {
                Some(text) => file::read(name, text, Syntax::Toml, context)?,
                None if let Some(size) = room::named(name) => {
                    StatedRoom::of_size(&size).map_err(|error| error.within(name))?.draft()?
                }
                None if shapes::is_shape(name) => {
                    Draft::new(shapes::read(name, grid, context.n).map_err(|e| e.within(name))?)
                }
                None => return Err(unknown_name(name, "")),
            },
            Source::File { name, bytes } => read_bytes(name, bytes, context)?,
            Source::Room { unit, corners } => {
                let unit = unit.parse()?;
                StatedRoom::new(unit, room::ring(unit, corners)?).draft()?
            }
            Source::Cells(cells) => {
                Draft::new(Region::from_cells(grid.unwrap_or_default(), cells)?)
            }
            Source::Mask { sides, mask } => Draft::new(mask::board(sides, mask, context.options)?),
        };
        super::afford(context.control, draft.board.footprint())?;
        if draft.board.is_empty() && !context.n.is_used() {
            let legend = draft.remarks.legend.map(|legend| format!(" ({legend})"));
            return Err(Error::input(format!(
                "the board has no cells{}",
                legend.unwrap_or_default()
            )));
        }
        let Options { marks, invert, problem, .. } = context.options;
        if problem.is_some() && !draft.is_one_problem {
            return Err(Error::input("--problem is for a BurrTools file, and this is not one"));
        }
        if (*invert || marks.is_some())
            && draft.remarks.legend.is_none()
            && !matches!(self, Source::Mask { .. })
        {
            return Err(Error::input(
                "--cell and --invert are for a board that is drawn, and this one is not",
            ));
        }
        Ok(draft)
    }
}

/// Windows calls a name such as `hexgon:3` invalid, not missing.
fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename)
}

fn example(name: &str) -> Option<&'static str> {
    let name = text::plain(name);
    EXAMPLES.iter().find(|(known, _)| known.eq_ignore_ascii_case(&name)).map(|&(_, text)| text)
}

fn unknown_name(name: &str, other_kind: &str) -> Error {
    let known = EXAMPLES.iter().map(|&(name, _)| name).chain(shapes::FORMS);
    let hint = match nearest(name, known) {
        Some(near) => format!("did you mean {near}?"),
        None => {
            format!(
                "shapes are written ROWSxCOLUMNS, AxBxC, 2^K, PIECE*K, {}",
                shapes::FORMS.join(", ")
            )
        }
    };
    let shown =
        if Path::new(name).extension().is_some() { format!("{name:?}") } else { quoted(name) };
    Error::input(format!("there is no {other_kind}shape or example named {shown}; {hint}"))
}

fn read_file(file: File) -> Result<Vec<u8>> {
    let size = file.metadata()?.len();
    check_size(size)?;
    read_into(Vec::with_capacity(size as usize), file)
}

/// All of a file or of standard input, unless it is past the limit on a file's size.
pub(crate) fn read_all(reader: impl Read) -> Result<Vec<u8>> {
    read_into(Vec::new(), reader)
}

fn read_into(mut bytes: Vec<u8>, reader: impl Read) -> Result<Vec<u8>> {
    let mut reader = reader.take(MAX_FILE_BYTES);
    reader.read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64 + io::copy(&mut reader.into_inner().take(1), &mut io::sink())?)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> Result<()> {
    if bytes <= MAX_FILE_BYTES {
        return Ok(());
    }
    Err(Error::limit(format!("it is past the limit of {} MiB for a file", MAX_FILE_BYTES >> 20)))
}

fn read_bytes(name: &str, bytes: &[u8], context: Context<'_>) -> Result<Draft> {
    let within = |error: Error| error.within(name);
    let ending = Path::new(name).extension().unwrap_or_default();
    if bytes.starts_with(picture::SIGNATURE) {
        return picture::board(bytes, context.options).map_err(within);
    }
    let inflated = bytes.starts_with(burr::GZIP).then(|| burr::inflated(bytes));
    let inflated = inflated.transpose().map_err(within)?;
    let bytes = inflated.as_deref().unwrap_or(bytes);
    // The bytes, their text and its marks.
    super::afford(context.control, 3 * bytes.len() as u64).map_err(within)?;
    let text = text::decode(bytes, context.options.encoding.as_deref()).map_err(within)?;
    let start = text.trim();
    if start.is_empty() {
        Err(within(Error::input("it is empty")))
    } else if ending.eq_ignore_ascii_case("xmpuzzle") || burr::is_burr(&text) {
        burr::read(&text, context.options).map_err(within)
    } else if inflated.is_some() {
        Err(within(Error::input("it is compressed, but is no BurrTools file; unpack it first")))
    } else if start.starts_with(['{', '｛']) && start.contains([':', '：']) {
        file::read(name, &text, Syntax::Json, context)
    } else if ending.eq_ignore_ascii_case("toml") || file::is_toml(&text) {
        file::read(name, &text, Syntax::Toml, context)
    } else if let Some(json) = text::titled_json(&text) {
        file::read(name, &json, Syntax::Json, context)
    } else if ending.eq_ignore_ascii_case("json") || is_list_of_rows(start) {
        file::read(name, &text, Syntax::Json, context)
    } else if start.len() < 100 && !start.contains('\n') && shapes::is_shape(start) {
        shapes::read(start, context.options.grid, context.n).map(Draft::new).map_err(within)
    } else {
        Drawing::whole_file(&text).board(context.options).map_err(within)
    }
}

/// `["##.", "###"]`, as JSON and Python write a drawing.
fn is_list_of_rows(text: &str) -> bool {
    let first = text.strip_prefix('[').and_then(|rest| rest.trim_start().strip_prefix(['"', '\'']));
    first.is_some_and(|row| row.chars().take(2).all(|c| "#.?01".contains(c)))
        && text.matches(']').count() == 1
}
