//! Ctrl-C asks the work to stop, so that it can save what it has, and ends the program soon after.
//! So does SIGTERM, with which Slurm and systemd stop a job.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};
use std::time::Duration;

use super::Exit;
use crate::runtime::{Control, Draft};

const GRACE: Duration = Duration::from_millis(800);

static PRESSED: AtomicBool = AtomicBool::new(false);
static WORK: Mutex<Option<Control>> = Mutex::new(None);

pub(super) fn listen() {
    static LISTENING: Once = Once::new();
    // Without a handler Ctrl-C still ends the program, only less tidily.
    LISTENING.call_once(|| {
        _ = ctrlc::set_handler(on_press);
        // `ctrlc` could take SIGTERM too, but only with SIGHUP, which `nohup` wants ignored.
        #[cfg(unix)]
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM])
        {
            _ = std::thread::Builder::new()
                .spawn(move || signals.forever().for_each(|_| on_press()));
        }
    });
}

fn on_press() {
    PRESSED.store(true, Ordering::SeqCst);
    if let Some(control) = &*WORK.lock().unwrap_or_else(PoisonError::into_inner) {
        control.cancel();
    }
    std::thread::sleep(GRACE);
    end_now(Exit::INTERRUPTED);
}

/// Ends the program wherever it is, and leaves no temporary file.
pub(super) fn end_now(exit: Exit) -> ! {
    Draft::remove_all();
    std::process::exit(exit.0.into())
}

pub(super) fn was_pressed() -> bool {
    PRESSED.load(Ordering::SeqCst)
}

/// Cancels `control` on Ctrl-C.
pub(super) fn cancels(control: &Control) {
    *WORK.lock().unwrap_or_else(PoisonError::into_inner) = Some(control.clone());
    listen();
}
