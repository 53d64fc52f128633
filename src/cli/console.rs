//! What the program says on standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::puzzle::Puzzle;
use crate::runtime::Progress;

/// Work that ends sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);
/// How often progress is drawn on a terminal, and how often it is written to a log.
const FRAME: Duration = Duration::from_millis(100);
const LOG_INTERVAL: Duration = Duration::from_secs(60);

pub(super) const RED: Style = AnsiColor::Red.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();

/// Writes a line that starts with a coloured word, whatever `--quiet` says.
pub(super) fn announce(style: Style, word: &str, message: impl Display) {
    // There is nowhere left to report a failure to write here.
    _ = writeln!(anstream::stderr(), "{style}{word}:{style:#} {}", printable(message));
}

/// Messages quote names from users' files, which must not reach a terminal as commands.
pub(super) fn printable(message: impl Display) -> String {
    message.to_string().replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

#[derive(Clone)]
pub(crate) struct Console {
    quiet: bool,
    meter: Arc<Mutex<Meter>>,
}

struct Meter {
    bar: Option<ProgressBar>,
    stage: String,
    stage_began: Instant,
    due: Instant,
    on_terminal: bool,
}

impl Console {
    pub(crate) fn new(quiet: bool) -> Console {
        let (now, on_terminal) = (Instant::now(), io::stderr().is_terminal());
        let due = now + if on_terminal { PATIENCE } else { LOG_INTERVAL };
        let meter = Meter { bar: None, stage: String::new(), stage_began: now, due, on_terminal };
        Console { quiet, meter: Arc::new(Mutex::new(meter)) }
    }

    pub(crate) fn is_quiet(&self) -> bool {
        self.quiet
    }

    /// Writes a line, unless `--quiet` was given.
    pub(crate) fn say(&self, message: impl Display) {
        if !self.quiet {
            self.clear_progress();
            _ = writeln!(io::stderr(), "{}", printable(message));
        }
    }

    /// A warning means that another question may be answered than was meant, so `--quiet` keeps it.
    pub(crate) fn warn(&self, message: impl Display) {
        self.clear_progress();
        announce(YELLOW, "warning", message);
    }

    /// Says how the puzzle was read, so that nobody gets the answer to another question unawares.
    pub(crate) fn echo(&self, puzzle: &Puzzle) {
        self.say(puzzle.reading());
        puzzle.warnings().iter().for_each(|warning| self.warn(warning));
    }

    /// Takes the progress line off the screen. It comes back if the work goes on.
    pub(crate) fn clear_progress(&self) {
        let mut meter = self.meter.lock().unwrap_or_else(PoisonError::into_inner);
        meter.due = meter.due.max(Instant::now() + PATIENCE);
        if let Some(bar) = meter.bar.take() {
            bar.finish_and_clear();
        }
    }

    pub(super) fn show_progress(&self, progress: Progress<'_>) {
        // If another thread is drawing, this report can be dropped.
        if let Some(mut meter) = self.meter.try_lock().ok().filter(|_| !self.quiet) {
            meter.show(progress);
        }
    }
}

impl Meter {
    fn show(&mut self, Progress { stage, fraction }: Progress<'_>) {
        let now = Instant::now();
        if self.stage != stage {
            (self.stage, self.stage_began) = (stage.to_owned(), now);
        }
        if now < self.due {
            return;
        }
        self.due = now + if self.on_terminal { FRAME } else { LOG_INTERVAL };
        let line = progress_line(stage, fraction, now - self.stage_began);
        if !self.on_terminal {
            _ = writeln!(io::stderr(), "{line}");
            return;
        }
        let bar = self.bar.get_or_insert_with(|| ProgressBar::new(1000));
        let template =
            if fraction.is_some() { "{bar:24} {wide_msg}" } else { "{spinner} {wide_msg}" };
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        bar.set_position((fraction.unwrap_or(0.0) * 1000.0) as u64);
        bar.set_message(line);
        bar.tick();
    }
}

fn progress_line(stage: &str, fraction: Option<f64>, elapsed: Duration) -> String {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let Some(fraction) = fraction.map(|fraction| fraction.clamp(0.0, 1.0)) else {
        return format!("{stage} for {}", HumanDuration(elapsed));
    };
    let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - fraction) / fraction);
    match left {
        _ if fraction == 0.0 => format!("{stage} for {}", HumanDuration(elapsed)),
        Ok(left) if left < YEAR => {
            format!(
                "{stage}: {:.0}%, about {} left",
                (fraction * 100.0).floor(),
                HumanDuration(left)
            )
        }
        _ => format!("{stage}: over a year left at this rate"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_estimates_the_time_left() {
        let line = |fraction| progress_line("counting", fraction, Duration::from_secs(10));
        assert_eq!(line(Some(0.25)), "counting: 25%, about 30 seconds left");
        assert_eq!(line(Some(1e-300)), "counting: over a year left at this rate");
        assert_eq!([line(None), line(Some(0.0))], ["counting for 10 seconds"; 2]);
    }
}
