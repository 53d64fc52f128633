use crate::answer::Status;
use crate::runtime::{Error, ErrorKind};

/// How a command ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exit(pub(crate) u8);

impl Exit {
    pub(crate) const DONE: Exit = Exit(0);
    pub(crate) const NO: Exit = Exit(1);
    pub(crate) const REFUSED: Exit = Exit(2);
    pub(crate) const UNDECIDED: Exit = Exit(3);
    /// What a shell reports for a program that Ctrl-C ended.
    pub(crate) const INTERRUPTED: Exit = Exit(130);
}

impl From<Status> for Exit {
    fn from(status: Status) -> Exit {
        match status {
            Status::Tiled | Status::Partial => Exit::DONE,
            Status::Impossible => Exit::NO,
            Status::Undecided => Exit::UNDECIDED,
        }
    }
}

impl From<&Error> for Exit {
    fn from(error: &Error) -> Exit {
        match error.kind() {
            ErrorKind::Input | ErrorKind::Limit | ErrorKind::Io | ErrorKind::Internal => {
                Exit::REFUSED
            }
            ErrorKind::Undecided => Exit::UNDECIDED,
            ErrorKind::Cancelled => Exit::INTERRUPTED,
        }
    }
}
