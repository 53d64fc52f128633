//! A closed pipe, a full disk and Ctrl-C, on each command that writes.

use std::io::{Read, Write};
use std::process::Child;

use crate::program::Folder;

/// Each writes more than a pipe holds, and the first two go on for minutes.
const FLOODS: [&str; 10] = [
    "list 12x12 --format json",
    "solve 2^16 --hole 1,1 --format csv",
    "solve 300x300 --seed 1 --format svg",
    "solve 300x300 --seed 1 --format png",
    "sample 6x6 -n 2000 --format json",
    "sweep 2xN --pieces domino --over N=1..900 --format csv",
    "export 60x60 --format cnf",
    "pieces octominoes --format svg",
    "draw saved.json --format dxf",
    "contest solve carpet",
];
const TRICKLES: [&str; 5] =
    ["count 6x6", "check 120x120 saved.json", "manual", "completions bash", "solve 5x5"];

fn folder() -> Folder {
    let folder = Folder::new();
    folder.run("solve 120x120 -o saved.json").exits(0);
    folder
}

fn started(mut command: std::process::Command) -> Child {
    let mut child = command.spawn().unwrap();
    // Only the carpet reads this, so the pipe may be closed already.
    _ = child.stdin.take().unwrap().write_all(b"10 1 1");
    child
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = folder();
    for args in FLOODS {
        let mut child = started(folder.command(args));
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let ending = child.wait_with_output().unwrap();
        let messages = String::from_utf8_lossy(&ending.stderr);
        assert!(ending.status.success() && !messages.contains("error"), "{args}: {messages}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_disk_is_an_error() {
    let folder = folder();
    for args in FLOODS.into_iter().chain(TRICKLES) {
        let mut command = folder.command(args);
        command.stdout(std::fs::File::options().write(true).open("/dev/full").unwrap());
        let ending = started(command).wait_with_output().unwrap();
        let messages = String::from_utf8_lossy(&ending.stderr);
        assert!(messages.contains("cannot write"), "{args}: {messages}");
        assert_eq!(ending.status.code(), Some(2), "{args}");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs kill")]
fn ctrl_c_or_sigterm_leaves_the_old_file_and_no_other() {
    for (args, signal) in FLOODS[..2].iter().flat_map(|args| [(args, "INT"), (args, "TERM")]) {
        let folder = Folder::new();
        let files = || std::fs::read_dir(folder.path("")).unwrap().count();
        folder.write("result", "old");
        let mut child = started(folder.command(&format!("{args} -o result")));
        while files() < 2 {
            assert_eq!(child.try_wait().unwrap(), None, "{args}");
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        let interrupt = format!("kill -{signal} {}", child.id());
        assert!(
            std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success()
        );
        assert_eq!(child.wait().unwrap().code(), Some(130), "{args}");
        assert!(folder.read("result") == "old" && files() == 1, "{args}");
    }
}
