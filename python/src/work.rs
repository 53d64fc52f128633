//! Long work runs on a thread of its own. The caller's thread waits without the GIL, and wakes
//! to look for Ctrl-C, which Python delivers nowhere else, and to report progress.

use std::ffi::CString;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use polytile::{Control, Error};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::convert::{PuzzleWarning, exception};

const TICK: Duration = Duration::from_millis(100);
/// How long interrupted work is given to write its checkpoint and stop.
const GRACE: Duration = Duration::from_millis(800);
/// As much as a program's main thread has.
const STACK_BYTES: usize = 8 << 20;

#[derive(FromPyObject)]
pub(crate) struct Limits {
    time_limit: Option<Duration>,
    memory_limit: Option<u64>,
    threads: Option<usize>,
    progress: Option<Py<PyAny>>,
}

pub(crate) struct Watch {
    control: Control,
    /// The stage, and the share of it that is done.
    latest: Arc<Mutex<(String, Option<f64>)>>,
    callback: Option<Py<PyAny>>,
    warnings: Arc<Mutex<Vec<String>>>,
}

impl Watch {
    pub(crate) fn new(limits: Limits) -> Watch {
        let latest = Arc::new(Mutex::new(("working".to_owned(), None)));
        let mut control = Control::new().threads(limits.threads.unwrap_or(0));
        if let Some(time) = limits.time_limit {
            control = control.time_limit(time);
        }
        if let Some(bytes) = limits.memory_limit {
            control = control.memory_limit(bytes);
        }
        if limits.progress.is_some() {
            let latest = Arc::clone(&latest);
            control = control.on_progress(move |progress| {
                if let Ok(mut latest) = latest.try_lock() {
                    *latest = (progress.stage.to_owned(), progress.fraction);
                }
            });
        }
        let warnings = Arc::new(Mutex::new(Vec::new()));
        let given = Arc::clone(&warnings);
        control = control.on_warning(move |warning| {
            given.lock().unwrap_or_else(PoisonError::into_inner).push(warning.to_owned());
        });
        Watch { control, latest, callback: limits.progress, warnings }
    }

    pub(crate) fn spawn(
        &self,
        work: impl FnOnce(&Control) + Send + 'static,
    ) -> PyResult<JoinHandle<()>> {
        let control = self.control.clone();
        Ok(thread::Builder::new().stack_size(STACK_BYTES).spawn(move || work(&control))?)
    }

    /// The next message. An exception from a signal or from the callback cancels the work.
    pub(crate) fn wait<T: Send>(&self, py: Python<'_>, messages: &mut Receiver<T>) -> PyResult<T> {
        loop {
            let mut receive = |time| {
                let messages = &mut *messages;
                py.detach(move || messages.recv_timeout(time))
            };
            match receive(TICK) {
                Ok(message) => return self.warn(py).map(|()| message),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the work ended without an answer"));
                }
                Err(RecvTimeoutError::Timeout) => self.tick(py).inspect_err(|_| {
                    self.control.cancel();
                    _ = receive(GRACE);
                })?,
            }
        }
    }

    /// Passes on the job's warnings, at the line that called the package.
    fn warn(&self, py: Python<'_>) -> PyResult<()> {
        let given =
            std::mem::take(&mut *self.warnings.lock().unwrap_or_else(PoisonError::into_inner));
        given.into_iter().try_for_each(|warning| {
            PyErr::warn(py, &py.get_type::<PuzzleWarning>(), &CString::new(warning)?, 2)
        })
    }

    fn tick(&self, py: Python<'_>) -> PyResult<()> {
        py.check_signals()?;
        if let Some(callback) = &self.callback {
            let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone();
            callback.call1(py, latest)?;
        }
        Ok(())
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    limits: Limits,
    work: impl FnOnce(&Control) -> Result<T, Error> + Send + 'static,
) -> PyResult<T> {
    let (watch, (sender, mut result)) = (Watch::new(limits), mpsc::channel());
    watch.spawn(move |control| _ = sender.send(work(control)))?;
    watch.wait(py, &mut result)?.map_err(exception)
}
