//! Runs work off the server's thread, within the limits, for as long as its client listens.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::refusal::Refusal;
use super::report::{Report, Rules};
use super::{Limits, Server};
use crate::runtime::{Control, Error, Result};

pub(super) const MAX_JOBS: usize = 4;
/// As much as the program's main thread has.
pub(super) const STACK_BYTES: usize = 8 << 20;
const MAX_BODY_BYTES: usize = 32 << 20;
const BODY_WAIT: Duration = Duration::from_secs(30);
/// Long enough for a job that was just cancelled to give up its slot.
const SLOT_WAIT: Duration = Duration::from_secs(2);
/// Progress is sent this often. A failed write is one of the ways to learn that a tab has closed.
const TICK: Duration = Duration::from_millis(150);

/// All work, and every request body, holds a slot. That is what bounds the server's memory.
pub(super) struct Slots(Arc<Semaphore>);

impl Slots {
    pub(super) fn new() -> Slots {
        Slots(Arc::new(Semaphore::new(MAX_JOBS)))
    }

    async fn take(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let slot = timeout(SLOT_WAIT, Arc::clone(&self.0).acquire_owned()).await;
        slot.ok().and_then(Result::ok).ok_or_else(|| {
            let why = format!("{MAX_JOBS} jobs are running; cancel one, or close its tab");
            Refusal(StatusCode::TOO_MANY_REQUESTS, why)
        })
    }

    /// Does work that is sure to end soon.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let slot = self.take().await?;
        let (done, _) = spawn_blocking(move || (work(), slot))
            .await
            .map_err(|error| Refusal(StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))?;
        Ok(done?)
    }
}

pub(super) async fn running(State(server): State<Arc<Server>>) -> Json<Value> {
    Json(json!({ "running": MAX_JOBS - server.slots.0.available_permits() }))
}

/// One line of a job's response. A result or an error is the last.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Message {
    Progress { stage: String, fraction: Option<f64> },
    Puzzle(Box<Rules>),
    Result(Box<Report>),
    Error(String),
}

impl Message {
    fn line(&self) -> Bytes {
        let mut line = serde_json::to_vec(self).expect("a message has no map with odd keys");
        line.push(b'\n');
        line.into()
    }
}

/// The working end of a job.
pub(super) struct Job {
    pub(super) server: Arc<Server>,
    pub(super) control: Control,
    lines: mpsc::UnboundedSender<Bytes>,
}

impl Job {
    pub(super) fn send(&self, message: &Message) {
        // A client that has gone has cancelled the job too.
        _ = self.lines.send(message.line());
    }
}

/// The listening end. It is dropped when the connection closes, which cancels the work.
struct Listener {
    control: Control,
    lines: mpsc::UnboundedReceiver<Bytes>,
    progress: watch::Receiver<Message>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

impl Listener {
    async fn next(mut self) -> Option<(Result<Bytes, Infallible>, Listener)> {
        let line = match timeout(TICK, self.lines.recv()).await {
            Ok(line) => line?,
            Err(_) => self.progress.borrow().line(),
        };
        Some((Ok(line), self))
    }
}

/// Starts `work` on a request in JSON, and answers with its messages as they come.
pub(super) async fn start<Request: DeserializeOwned + 'static>(
    State(server): State<Arc<Server>>,
    body: Body,
    work: fn(Request, &Job) -> Result<Report>,
) -> Result<impl IntoResponse, Refusal> {
    let slot = server.slots.take().await?;
    let body = read(body).await?;
    let (control, progress) = watched(server.limits);
    let (sender, lines) = mpsc::unbounded_channel();
    let job = Job { server, control: control.clone(), lines: sender };
    spawn_blocking(move || {
        let request = serde_json::from_slice(&body)
            .map_err(|error| Error::input(format!("the request cannot be read: {error}")));
        drop(body);
        job.send(&match request.and_then(|request| work(request, &job)) {
            Ok(report) => Message::Result(Box::new(report)),
            Err(error) => Message::Error(error.to_string()),
        });
        drop(slot);
    });
    let stream =
        futures_util::stream::unfold(Listener { control, lines, progress }, Listener::next);
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(stream)))
}

async fn read(body: Body) -> Result<Bytes, Refusal> {
    let late = |_| Refusal(StatusCode::REQUEST_TIMEOUT, "the request came too slowly".to_owned());
    timeout(BODY_WAIT, to_bytes(body, MAX_BODY_BYTES)).await.map_err(late)?.map_err(|_| {
        let why = format!("a request is limited to {} MiB", MAX_BODY_BYTES >> 20);
        Refusal(StatusCode::PAYLOAD_TOO_LARGE, why)
    })
}

fn watched(limits: Limits) -> (Control, watch::Receiver<Message>) {
    let progress = |stage: &str, fraction| Message::Progress { stage: stage.to_owned(), fraction };
    let (sender, latest) = watch::channel(progress("working", None));
    let control = Control::new()
        .time_limit(limits.time)
        .memory_limit(limits.memory)
        .threads(limits.threads)
        .on_progress(move |now| _ = sender.send(progress(now.stage, now.fraction)));
    (control, latest)
}
