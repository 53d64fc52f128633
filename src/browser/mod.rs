//! The page's requests, inside a browser. `web/site/worker.js` is the other side of these functions.
//!
//! Bytes cross as they would on a socket, so there are no generated bindings. The page stops a job
//! by ending its worker.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use serde::Deserialize;

use crate::requests::{Message, Options, Refusal, Responder, Route};
use crate::runtime::{Control, Instant};

/// Progress is sent this often.
const TICK: Duration = Duration::from_millis(150);

static REQUEST: Mutex<Vec<u8>> = Mutex::new(Vec::new());
static RESPONDER: OnceLock<Responder> = OnceLock::new();

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Starts the answer, with a status as in HTTP.
    safe fn begin(status: u32);
    /// The host copies these bytes before it returns.
    safe fn send(start: *const u8, length: usize);
    /// The same, for the last words of an engine that has a fault.
    safe fn complain(start: *const u8, length: usize);
}

/// The JSON after a request's body.
#[derive(Deserialize)]
struct Head {
    route: String,
    options: Options,
    memory_limit: u64,
    first_view: u64,
}

fn request() -> MutexGuard<'static, Vec<u8>> {
    REQUEST.lock().unwrap_or_else(PoisonError::into_inner)
}

fn send_bytes(bytes: &[u8]) {
    send(bytes.as_ptr(), bytes.len());
}

/// Where the host is to write the next request. No other symbol has this name, nor the next.
#[unsafe(no_mangle)]
extern "C" fn polytile_room(length: usize) -> *mut u8 {
    let mut request = request();
    *request = vec![0; length];
    request.as_mut_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn polytile_answer(body_length: usize) {
    std::panic::set_hook(Box::new(|panic| {
        let words = format!("internal error: {panic}");
        complain(words.as_ptr(), words.len());
    }));
    let mut body = std::mem::take(&mut *request());
    let head: Head =
        serde_json::from_slice(&body.split_off(body_length)).expect("the page's own JSON");
    let responder = RESPONDER.get_or_init(|| Responder::new(head.first_view));
    let reply = match Route::named(&head.route) {
        Some(Route::Job(kind)) => {
            begin(200);
            let send = |message: &Message| send_bytes(&message.line());
            return responder.job(kind, &head.options, body, &watched(head.memory_limit), &send);
        }
        Some(Route::Call(call)) => responder.call(&call, &head.options, body),
        None => Err(Refusal::Gone(format!("there is no route named {}", head.route))),
    };
    let refusal = |why: String| Message::Error(why).line();
    let (status, bytes) = match reply {
        Ok(reply) => (200, reply.bytes),
        Err(Refusal::Gone(why)) => (404, refusal(why)),
        Err(Refusal::Unfit(why)) => (422, refusal(why)),
    };
    begin(status);
    send_bytes(&bytes);
}

fn watched(memory_limit: u64) -> Control {
    let due = Mutex::new(Instant::now() + TICK);
    Control::new().threads(1).memory_limit(memory_limit).on_progress(move |progress| {
        let (mut due, now) = (due.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        if now >= *due {
            *due = now + TICK;
            send_bytes(&Message::from(progress).line());
        }
    })
}
