//! Ctrl-C asks the work to stop, so that it can save what it has, and ends the program soon after.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};
use std::time::Duration;

use super::Exit;
use crate::runtime::Control;

const GRACE: Duration = Duration::from_millis(800);

static PRESSED: AtomicBool = AtomicBool::new(false);
static WORK: Mutex<Option<Control>> = Mutex::new(None);
static UNFINISHED_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);

fn listen() {
    static LISTENING: Once = Once::new();
    // Without a handler Ctrl-C still ends the program, only less tidily.
    LISTENING.call_once(|| _ = ctrlc::set_handler(on_press));
}

fn on_press() {
    PRESSED.store(true, Ordering::SeqCst);
    if let Some(control) = &*WORK.lock().unwrap_or_else(PoisonError::into_inner) {
        control.cancel();
    }
    std::thread::sleep(GRACE);
    if let Some(path) = &*UNFINISHED_FILE.lock().unwrap_or_else(PoisonError::into_inner) {
        _ = std::fs::remove_file(path);
    }
    std::process::exit(Exit::INTERRUPTED.0.into());
}

pub(super) fn was_pressed() -> bool {
    PRESSED.load(Ordering::SeqCst)
}

/// Cancels `control` on Ctrl-C.
pub(super) fn cancels(control: &Control) {
    *WORK.lock().unwrap_or_else(PoisonError::into_inner) = Some(control.clone());
    listen();
}

/// Removes this temporary file if Ctrl-C ends the program before it has been renamed.
pub(super) fn removes(path: &Path) {
    *UNFINISHED_FILE.lock().unwrap_or_else(PoisonError::into_inner) = Some(path.to_owned());
    listen();
}
