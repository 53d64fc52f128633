//! What the web page asks and is told. It knows nothing of how a request comes, so `polytile serve`
//! and the engine in a browser are two thin fronts on it. It touches no file.

mod catalogue;
mod challenge;
mod command;
mod contest;
mod design;
mod files;
mod picture;
mod proof;
mod report;
mod room;
mod rules;
mod tasks;
#[cfg(test)]
mod tests;
mod views;
mod wording;

use serde::Deserialize;
use serde::de::DeserializeOwned;

pub(crate) use self::report::Message;
use self::views::Shelf;
use self::wording::in_page_words;
use crate::formats::guess_text;
use crate::language::Language;
use crate::runtime::{Control, Error, Result};

/// What is asked for.
#[derive(Clone, Debug)]
pub(crate) enum Route {
    Job(JobKind),
    Call(Call),
}

/// Work that may be long, and answers with a line for each [`Message`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum JobKind {
    Run,
    Contest,
    Room,
}

/// Work that is sure to end soon, and answers once.
#[derive(Clone, Debug)]
pub(crate) enum Call {
    Start,
    Catalogue(String),
    /// Something that was shown, in a format.
    View(u64, String),
    /// The puzzle in the request, in a format.
    File(String),
    /// The bytes in the request, as text.
    Text,
}

impl Route {
    pub(crate) fn named(path: &str) -> Option<Route> {
        Some(Route::Call(match path.split('/').collect::<Vec<_>>()[..] {
            ["run"] => return Some(Route::Job(JobKind::Run)),
            ["contest"] => return Some(Route::Job(JobKind::Contest)),
            ["room"] => return Some(Route::Job(JobKind::Room)),
            ["start"] => Call::Start,
            ["catalogue", grid] => Call::Catalogue(grid.to_owned()),
            ["views", id, format] => Call::View(id.parse().ok()?, format.to_owned()),
            ["files", format] => Call::File(format.to_owned()),
            ["text"] => Call::Text,
            _ => return None,
        }))
    }

    pub(crate) fn takes_body(&self) -> bool {
        matches!(self, Route::Job(_) | Route::Call(Call::File(_) | Call::Text))
    }
}

/// What any request may add.
#[derive(Clone, Debug, Default, Deserialize)]
pub(crate) struct Options {
    /// Tags with commas between, the most wanted first.
    language: Option<String>,
    cell_size: Option<String>,
    /// `stage`, for frames that each add a level or a band.
    by: Option<String>,
}

impl Options {
    fn language(&self) -> Language {
        self.language
            .iter()
            .flat_map(|tags| tags.split(','))
            .find_map(Language::matching)
            .unwrap_or_default()
    }
}

pub(crate) struct Reply {
    pub(crate) media_type: &'static str,
    pub(crate) bytes: Vec<u8>,
}

impl Reply {
    fn json(value: &serde_json::Value) -> Reply {
        Reply { media_type: "application/json", bytes: value.to_string().into_bytes() }
    }
}

/// Why a call has no reply, for the person who made it.
#[derive(Debug)]
pub(crate) enum Refusal {
    Gone(String),
    Unfit(String),
}

pub(crate) struct Responder {
    shelf: Shelf,
}

/// A job as it runs.
struct Job<'a> {
    shelf: &'a Shelf,
    control: &'a Control,
    language: Language,
    send: &'a dyn Fn(&Message),
}

impl Responder {
    /// Views are numbered on from `first_view`, which no other responder of a page should reach.
    pub(crate) fn new(first_view: u64) -> Responder {
        Responder { shelf: Shelf::new(first_view) }
    }

    /// Sends all but the progress, which is told to `control`.
    pub(crate) fn job(
        &self,
        kind: JobKind,
        options: &Options,
        body: Vec<u8>,
        control: &Control,
        send: &dyn Fn(&Message),
    ) {
        let job = Job { shelf: &self.shelf, control, language: options.language(), send };
        let report = match kind {
            JobKind::Run => parsed(body).and_then(|request| tasks::run(request, &job)),
            JobKind::Room => parsed(body).and_then(|request| room::lay(request, &job)),
            JobKind::Contest => parsed(body).and_then(|request| contest::judge(request, &job)),
        };
        send(&match report {
            Ok(report) => Message::Result(Box::new(report)),
            Err(error) => Message::Error(in_page_words(&error.to_string(), job.language)),
        });
    }

    pub(crate) fn call(
        &self,
        call: &Call,
        options: &Options,
        body: Vec<u8>,
    ) -> Result<Reply, Refusal> {
        let language = options.language();
        let reply = match call {
            Call::Start => catalogue::start(language).map(|start| Reply::json(&start)),
            Call::Catalogue(grid) => grid
                .parse()
                .and_then(|grid| catalogue::pieces(grid, language))
                .map(|all| Reply::json(&all)),
            Call::View(id, format) => {
                let gone =
                    || Refusal::Gone("this is no longer held; press Solve, and try again".into());
                let kept = self.shelf.find(*id).ok_or_else(gone)?;
                files::file(&kept, format, options)
            }
            Call::File(format) => parsed(body)
                .and_then(tasks::board)
                .and_then(|kept| files::file(&kept, format, options)),
            Call::Text => Ok(Reply {
                media_type: "text/plain; charset=utf-8",
                bytes: guess_text(&body).as_bytes().into(),
            }),
        };
        reply.map_err(|error| Refusal::Unfit(in_page_words(&error.to_string(), language)))
    }
}

/// It takes the body, so that a big one is gone before the work begins.
fn parsed<T: DeserializeOwned>(body: Vec<u8>) -> Result<T> {
    serde_json::from_slice(&body)
        .map_err(|error| Error::input(format!("the request cannot be read: {error}")))
}
