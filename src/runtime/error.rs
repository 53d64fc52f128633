use std::{fmt, io};

use super::Stop;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job was not done. Its text names the cause, for the person who asked.
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    io: Option<io::Error>,
    stop: Option<Stop>,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, or asks for something that makes no sense.
    Input,
    /// The input is past a stated limit.
    Limit,
    /// Reading or writing failed.
    Io,
    /// Time or memory ran out. This says nothing about the answer.
    Undecided,
    /// The work was stopped by [`Control::cancel`](super::Control::cancel).
    Cancelled,
    /// The checker refused what a method found. That is a fault in polytile, not in the puzzle.
    Internal,
}

impl Error {
    fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error { kind, message: message.into(), io: None, stop: None }
    }

    pub(crate) fn input(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Input, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Limit, message)
    }

    pub(crate) fn undecided(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Undecided, message)
    }

    pub(crate) fn internal(message: impl fmt::Display) -> Error {
        let message = format!("internal error: {message}. Please report it, with the puzzle");
        Error::new(ErrorKind::Internal, message)
    }

    /// The limit that ended the work, if one did.
    pub(crate) fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// Puts where it happened, such as a file or a flag, before the message.
    pub(crate) fn within(mut self, place: impl fmt::Display) -> Error {
        self.message = format!("{place}: {}", self.message);
        self
    }

    /// Puts something that may explain it on a line after the message.
    pub(crate) fn noting(mut self, note: &str) -> Error {
        self.message += &format!("\nnote: {note}");
        self
    }

    /// Whether the reader of our output has gone, as `head` does.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        self.io.as_ref().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error { kind: ErrorKind::Io, message: error.to_string(), io: Some(error), stop: None }
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Error {
        let kind = match stop {
            Stop::Cancelled => ErrorKind::Cancelled,
            Stop::Time | Stop::Memory => ErrorKind::Undecided,
        };
        Error { stop: Some(stop), ..Error::new(kind, stop.to_string()) }
    }
}
