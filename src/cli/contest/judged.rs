//! `contest check --judge`: whatever goes wrong, the judge hears of it in its own terms.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{read_case, reading};
use crate::cli::Exit;
use crate::contest::{Call, Judge, Problem, Reply, Ruling};
use crate::runtime::{Error, Result};

/// A judge times its checker, so only a small output is diagnosed.
const DIAGNOSED_BYTES: u64 = 1 << 20;

pub(super) fn check(judge: Judge, problem: Result<Problem>, files: &[PathBuf], xml: bool) -> Exit {
    let mut call = match judge.call(files) {
        Ok(call) => call,
        Err(error) => return fail(judge, &error.to_string()),
    };
    call.xml = xml;
    let ruled = problem.and_then(|problem| rule(judge, problem, &call));
    let (ruling, message) = ruled.unwrap_or_else(|error| (Ruling::JuryError, error.to_string()));
    deliver(&judge.reply(&call, ruling, &message))
        .unwrap_or_else(|error| fail(judge, &error.to_string()))
}

/// Reports bad usage as the jury's error, if the arguments name a judge: the usual exit code, 2,
/// would tell testlib that the contestant's output is malformed.
pub(in crate::cli) fn report_usage_error(args: &[OsString], error: &clap::Error) -> Option<Exit> {
    let line = args.iter().skip(1).map(|arg| arg.to_string_lossy() + " ").collect::<String>();
    let line = line.to_ascii_lowercase().replace("--judge=", "--judge ");
    let names = |judge: &Judge| line.contains(&format!(" --judge {} ", judge.name()));
    let judge = Judge::ALL.into_iter().find(names)?;
    let text = error.to_string();
    let cause = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
    (error.use_stderr() && line.starts_with("contest check ")).then(|| fail(judge, cause))
}

fn rule(judge: Judge, problem: Problem, call: &Call) -> Result<(Ruling, String)> {
    let case = read_case(problem, &call.input)?;
    if judge.blames_missing_output()
        && call.output.as_ref().is_some_and(|path| !super::is_stdin(path) && !path.exists())
    {
        return Ok((Ruling::Malformed, "there is no output file".to_owned()));
    }
    let output = call.output.as_deref().unwrap_or(Path::new("-"));
    Ok(Ruling::on(&reading(output, |source| case.review(source, DIAGNOSED_BYTES))?))
}

fn fail(judge: Judge, message: &str) -> Exit {
    let reply = judge.reply(&Call::default(), Ruling::JuryError, message);
    deliver(&reply).unwrap_or(Exit(reply.exit))
}

/// The files come first, so that no verdict has been given if one cannot be written.
fn deliver(reply: &Reply) -> Result<Exit> {
    for (path, text) in &reply.files {
        fs::write(path, text).map_err(|error| Error::from(error).within(path.display()))?;
    }
    io::stdout().write_all(reply.stdout.as_bytes())?;
    // No judge needs standard error so much that losing it should change the verdict.
    _ = io::stderr().write_all(reply.stderr.as_bytes());
    Ok(Exit(reply.exit))
}
