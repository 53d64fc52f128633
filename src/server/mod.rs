//! `polytile serve`: the page's requests, over HTTP. It touches no file: the page is embedded, and
//! puzzles come in requests.

mod assets;
mod guard;
mod jobs;
mod refusal;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, middleware};

use self::jobs::Slots;
use crate::requests::Responder;

/// What each job may take.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    /// 0 for every core.
    pub(crate) threads: usize,
}

struct Server {
    limits: Limits,
    slots: Slots,
    responder: Responder,
}

/// Serves until the process ends. One thread takes requests, and each job has its own.
pub(crate) fn serve(listener: TcpListener, limits: Limits) -> io::Result<()> {
    // Views are numbered from the clock, so that a page from an earlier run is not given another's.
    let first_view = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as u64;
    let server =
        Arc::new(Server { limits, slots: Slots::new(), responder: Responder::new(first_view) });
    let routes = Router::new()
        .route("/api/v1/jobs", get(jobs::running))
        .route("/api/v1/{*route}", get(jobs::answer).post(jobs::answer))
        .fallback(get(assets::file))
        .layer(middleware::from_fn(guard::guard))
        .with_state(server);
    listener.set_nonblocking(true)?;
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.max_blocking_threads(jobs::MAX_JOBS).thread_stack_size(jobs::STACK_BYTES);
    runtime.enable_all().build()?.block_on(async {
        // Without this, a job's second message would wait for the first to be acknowledged.
        let listener = tokio::net::TcpListener::from_std(listener)?
            .tap_io(|connection| _ = connection.set_nodelay(true));
        axum::serve(listener, routes).await
    })
}
