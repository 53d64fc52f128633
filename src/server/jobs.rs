//! Runs work off the server's thread, within the limits, for as long as its client listens.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Path, Query, State};
use axum::http::{Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::assets::nothing_here;
use super::refusal::Refusal;
use super::{Limits, Server};
use crate::requests::{Message, Options, Reply, Route};
use crate::runtime::Control;

pub(super) const MAX_JOBS: usize = 4;
/// As much as the program's main thread has.
pub(super) const STACK_BYTES: usize = 8 << 20;
const MAX_BODY_BYTES: usize = 32 << 20;
const BODY_WAIT: Duration = Duration::from_secs(30);
/// Long enough for a job that was just cancelled to give up its slot.
const SLOT_WAIT: Duration = Duration::from_secs(2);
/// Progress is sent this often. A failed write is one of the ways to learn that a tab has closed.
const TICK: Duration = Duration::from_millis(150);
/// A file runs its own inline code, if any, with no origin and no network.
const FILE_POLICY: &str = "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; \
                           style-src 'unsafe-inline'; frame-ancestors 'self'";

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
}

pub(super) async fn running(State(server): State<Arc<Server>>) -> Json<Value> {
    Json(json!({ "running": MAX_JOBS - server.slots.0.available_permits() }))
}

/// The listening end of a job. It is dropped when the connection closes, which cancels the work.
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
            Err(_) => self.progress.borrow().line().into(),
        };
        Some((Ok(line), self))
    }
}

/// A job is answered with its messages as they come, and a call all at once.
pub(super) async fn answer(
    State(server): State<Arc<Server>>,
    method: Method,
    Path(path): Path<String>,
    Query(options): Query<Options>,
    body: Body,
) -> Result<Response, Refusal> {
    let route = Route::named(&path).ok_or_else(nothing_here)?;
    if route.takes_body() != (method == Method::POST) {
        return Err(Refusal(
            StatusCode::METHOD_NOT_ALLOWED,
            format!("this route takes no {method}"),
        ));
    }
    let slot = server.slots.take().await?;
    let body = Vec::from(read(body).await?);
    match route {
        Route::Call(call) => {
            let (reply, _) =
                spawn_blocking(move || (server.responder.call(&call, &options, body), slot))
                    .await
                    .map_err(|error| {
                        Refusal(StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
                    })?;
            let Reply { media_type, bytes } = reply?;
            let headers = [
                (header::CONTENT_TYPE, media_type),
                (header::CONTENT_SECURITY_POLICY, FILE_POLICY),
            ];
            Ok((headers, bytes).into_response())
        }
        Route::Job(kind) => {
            let ((control, progress), (sender, lines)) =
                (watched(server.limits), mpsc::unbounded_channel());
            let listener = Listener { control: control.clone(), lines, progress };
            spawn_blocking(move || {
                // A client that has gone has cancelled the job too.
                let send = |message: &Message| _ = sender.send(message.line().into());
                server.responder.job(kind, &options, body, &control, &send);
                drop(slot);
            });
            let stream = Body::from_stream(futures_util::stream::unfold(listener, Listener::next));
            Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], stream).into_response())
        }
    }
}

async fn read(body: Body) -> Result<Bytes, Refusal> {
    let late = |_| Refusal(StatusCode::REQUEST_TIMEOUT, "the request came too slowly".to_owned());
    timeout(BODY_WAIT, to_bytes(body, MAX_BODY_BYTES)).await.map_err(late)?.map_err(|_| {
        let why = format!("a request is limited to {} MiB", MAX_BODY_BYTES >> 20);
        Refusal(StatusCode::PAYLOAD_TOO_LARGE, why)
    })
}

fn watched(limits: Limits) -> (Control, watch::Receiver<Message>) {
    let (sender, latest) =
        watch::channel(Message::Progress { stage: "working".into(), fraction: None });
    let control = Control::new()
        .time_limit(limits.time)
        .memory_limit(limits.memory)
        .threads(limits.threads)
        .on_progress(move |now| _ = sender.send(now.into()));
    (control, latest)
}
