//! Times whole processes by the wall clock, in alternating runs.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

const OURS: &str = env!("CARGO_BIN_EXE_polytile");
/// How long the other build is given for a command, which may be far beyond it.
const PATIENCE: Duration = Duration::from_secs(60);

/// Another build of polytile, beside which every run of ours is timed too.
pub static OTHER_BUILD: OnceLock<PathBuf> = OnceLock::new();

/// The program of this build and of any other, each with a remark for its figures.
pub fn builds() -> impl Iterator<Item = (&'static Path, &'static str)> {
    let other = OTHER_BUILD.get().map(|program| (program.as_path(), ", in the other build"));
    [(Path::new(OURS), "")].into_iter().chain(other)
}

/// A command to time. Its output is thrown away.
pub struct Job {
    command: Command,
    input: Option<PathBuf>,
    exits: Vec<i32>,
    rival: Option<Box<Rival>>,
}

/// The same command in the other build. Its line is printed when the job is done with.
struct Rival {
    job: Job,
    /// Ours and theirs, for each run.
    times: Vec<(f64, f64)>,
    failure: Option<String>,
}

impl Drop for Rival {
    fn drop(&mut self) {
        let args: Vec<_> = self.job.command.get_args().map(OsStr::to_string_lossy).collect();
        let (args, (ours, theirs)) = (args.join(" "), self.times.iter().copied().unzip());
        if let Some(failure) = &self.failure {
            println!("      the other build {failure}: {args}");
        } else if !self.times.is_empty() {
            let [ours, theirs] = [ours, theirs].map(median);
            println!(
                "      {:.2}× the other build ({ours:.4} s, {theirs:.4} s): {args}",
                theirs / ours
            );
        }
    }
}

impl Job {
    pub fn new(
        program: impl AsRef<OsStr>,
        args: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Job {
        let mut command = Command::new(program);
        command.args(args).current_dir(scratch("")).stdout(Stdio::null()).stderr(Stdio::null());
        Job { command, input: None, exits: vec![0], rival: None }
    }

    /// Our program, with arguments separated by spaces. It runs in the [`scratch`] folder.
    pub fn polytile(args: &str) -> Job {
        let job = |program: &Path| Job::new(program, args.split_whitespace());
        let rival =
            |program: &PathBuf| Rival { job: job(program), times: Vec::new(), failure: None };
        Job { rival: OTHER_BUILD.get().map(rival).map(Box::new), ..job(OURS.as_ref()) }
    }

    /// Reads standard input from a file.
    pub fn input(self, path: &Path) -> Job {
        Job { input: Some(path.to_owned()), ..self }
    }

    /// The exit codes that count as success.
    pub fn exits(self, codes: &[i32]) -> Job {
        Job { exits: codes.to_vec(), ..self }
    }

    /// Runs once, and so does the other build.
    pub fn seconds(&mut self) -> f64 {
        let Some(mut rival) = self.rival.take() else { return self.alone() };
        if rival.times.is_empty() && rival.failure.is_none() {
            (rival.job.input, rival.job.exits) = (self.input.clone(), self.exits.clone());
            rival.failure = rival.job.failure();
        }
        // Ours goes last, so that any file that is left is ours.
        let theirs = rival.failure.is_none().then(|| rival.job.alone());
        let ours = self.alone();
        rival.times.extend(theirs.map(|theirs| (ours, theirs)));
        self.rival = Some(rival);
        ours
    }

    /// Runs once, untimed, and says what went wrong.
    fn failure(&mut self) -> Option<String> {
        self.open_input();
        let (start, mut child) = (Instant::now(), self.command.spawn().expect("it is a program"));
        while start.elapsed() < PATIENCE && matches!(child.try_wait(), Ok(None)) {
            std::thread::sleep(Duration::from_millis(2));
        }
        let is_late = matches!(child.try_wait(), Ok(None)) && child.kill().is_ok();
        let status = child.wait().expect("it was started");
        if is_late {
            return Some(format!("takes over {} s", PATIENCE.as_secs()));
        }
        let is_success = status.code().is_some_and(|code| self.exits.contains(&code));
        (!is_success).then(|| format!("ends with {status}"))
    }

    fn open_input(&mut self) {
        let open = |path: &PathBuf| File::open(path).expect("the input was written").into();
        self.command.stdin(self.input.as_ref().map_or_else(Stdio::null, open));
    }

    /// Runs once, with no other build beside it: for a step that is not measured.
    pub fn alone(&mut self) -> f64 {
        self.open_input();
        let start = Instant::now();
        let status = self.command.status();
        let elapsed = start.elapsed().as_secs_f64();
        let status = status
            .unwrap_or_else(|error| panic!("install {:?}: {error}", self.command.get_program()));
        assert!(
            status.code().is_some_and(|code| self.exits.contains(&code)),
            "{:?}: {status}",
            self.command
        );
        elapsed
    }

    pub fn median_seconds(&mut self, runs: usize) -> f64 {
        median((0..runs).map(|_| self.seconds()).collect())
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Prints both median times, and how many times faster `ours` is.
pub fn race(label: &str, runs: usize, mut ours: Job, peer: &str, mut theirs: Job) {
    let (our_times, their_times) = (0..runs).map(|_| (ours.seconds(), theirs.seconds())).unzip();
    let (ours, theirs) = (median(our_times), median(their_times));
    println!("  {label:<52} {ours:>8.4} s {:>8.2}× {peer} ({theirs:.4} s)", theirs / ours);
}

/// Prints how near two threads come to a perfect split, which is half the time of two one-thread
/// runs side by side.
pub fn split(args: &str, runs: usize) {
    let on = |threads| Job::polytile(&format!("{args} --threads {threads}")).alone();
    let side_by_side = || {
        std::thread::scope(|scope| {
            let other = scope.spawn(|| on(1));
            (on(1) + other.join().expect("the run ended well")) / 4.0
        })
    };
    let (both, perfect) = (0..runs).map(|_| (on(2), side_by_side())).unzip();
    let (both, perfect) = (median(both), median(perfect));
    let remark = format!("{:>8.0}% of a perfect split ({perfect:.4} s)", 100.0 * perfect / both);
    report(&format!("{args}, 2 threads"), both, &remark);
}

/// Prints a time that has no peer.
pub fn report(label: &str, seconds: f64, remark: &str) {
    println!("  {label:<52} {seconds:>8.4} s {remark}");
}

/// A path in the benchmarks' own folder under `target`.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    fs::create_dir_all(&folder).expect("the target folder is writable");
    folder.join(name)
}

/// Writes a file in the [`scratch`] folder.
pub fn file(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = scratch(name);
    fs::write(&path, content).expect("the target folder is writable");
    path
}

/// Builds one of the plain C++ programs in `benches/plain`, as a contestant would.
pub fn plain_program(name: &str) -> PathBuf {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/plain/{name}.cpp"));
    let program = scratch(name);
    let flags = [
        "-O2".as_ref(),
        "-std=c++17".as_ref(),
        "-o".as_ref(),
        program.as_os_str(),
        source.as_os_str(),
    ];
    Job::new("g++", flags).seconds();
    program
}

/// The Python of an environment in the [`scratch`] folder, with a package installed.
pub fn python_with(package: &str) -> PathBuf {
    let (system, inner) =
        if cfg!(windows) { ("python", "Scripts/python.exe") } else { ("python3", "bin/python") };
    let python = scratch(package).join(inner);
    if !python.exists() {
        Job::new(system, ["-m", "venv", package]).seconds();
    }
    Job::new(&python, ["-m", "pip", "install", "--quiet", package]).seconds();
    python
}
