//! What a puzzle file holds, whether it is written in TOML or in JSON.

use std::sync::Arc;

use crate::geometry::Cell;

/// A value, and the bytes of the file that it takes up.
pub(super) struct Value {
    pub(super) span: std::ops::Range<usize>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Text(String),
    /// Nothing for one that is past 64 bits.
    Integer(Option<i64>),
    Decimal(f64),
    Flag(bool),
    List(Vec<Value>),
    /// A long list of lists of whole numbers, each of this length.
    Cells(usize, Arc<Vec<Cell>>),
    /// In the file's order.
    Table(Vec<Entry>),
    /// A date, or `null` in a list.
    Other,
}

pub(super) struct Entry {
    pub(super) key: String,
    /// Where the key starts.
    pub(super) start: usize,
    pub(super) value: Value,
}

/// Why a text holds no value.
pub(super) enum Unparsed {
    /// What is wrong, and at which byte.
    Syntax(usize, String),
    /// The most bytes that the parser takes, and what that leaves out.
    TooLong(usize, &'static str),
}
