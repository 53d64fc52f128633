//! The flags of every command that may work for long.

use std::time::Duration;

use super::watchdog::Watchdog;
use super::{Console, interrupt};
use crate::runtime::Control;

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Limits and messages")]
pub(crate) struct WorkArgs {
    /// Use at most this many threads [default: every core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    threads: Option<u32>,

    /// Stop after this long, undecided (exit 3)
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Keep within this much memory, such as 500M or 4G [default: most of what is free]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    memory_limit: Option<u64>,

    /// Leave out the reading of the puzzle, the tally and progress
    #[arg(short, long, conflicts_with = "verbose")]
    quiet: bool,

    /// Say which method is chosen, and why
    #[arg(short, long)]
    verbose: bool,
}

/// A command's work, from its start: the clock is running, and Ctrl-C cancels it.
pub(crate) struct Work {
    pub(crate) control: Control,
    pub(crate) console: Console,
    pub(super) time_limit: Option<Duration>,
    _watchdog: Watchdog,
}

impl WorkArgs {
    pub(crate) fn begin(&self) -> Work {
        let console = Console::new(self.quiet);
        let [meter, listener, warner] = [(); 3].map(|()| console.clone());
        let mut control = Control::new()
            .threads(self.threads.unwrap_or(0) as usize)
            .on_warning(move |warning| warner.warn(warning))
            .on_progress(move |progress| meter.show_progress(progress));
        if let Some(limit) = self.time_limit {
            control = control.time_limit(limit);
        }
        if let Some(limit) = self.memory_limit {
            control = control.memory_limit(limit);
        }
        if self.verbose {
            control = control.on_note(move |remark| listener.say(remark));
        }
        interrupt::cancels(&control);
        let _watchdog = Watchdog::start(self.time_limit, self.memory_limit);
        Work { control, console, time_limit: self.time_limit, _watchdog }
    }
}

impl Drop for Work {
    fn drop(&mut self) {
        self.console.clear_progress();
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let number: Option<f64> = text.trim().trim_end_matches('s').parse().ok();
    let number = number.filter(|&number| number > 0.0).ok_or("give a number of seconds above 0")?;
    Ok(Duration::try_from_secs_f64(number).unwrap_or(Duration::MAX))
}

/// Units are powers of 1024, as in `ulimit` and Slurm.
pub(crate) fn bytes(text: &str) -> Result<u64, String> {
    let text = text.trim().to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let prefix = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&known| known == prefix);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => {
            Ok((number * 1024f64.powi(power as i32)) as u64)
        }
        _ => Err("give a size such as 500M or 4G".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_times_read_as_people_type_them() {
        assert_eq!(
            ["512", "2k", "1.5 GB", "3MiB"].map(bytes),
            [Ok(512), Ok(2048), Ok(3 << 29), Ok(3 << 20)]
        );
        assert!(["", "G", "-1M", "4 bananas", "NaN"].map(bytes).iter().all(Result::is_err));
        assert_eq!(seconds("0.5s"), Ok(Duration::from_millis(500)));
        assert!(["0", "-1", "nan", "soon"].map(seconds).iter().all(Result::is_err));
    }
}
