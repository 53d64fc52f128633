//! How each online judge calls a checker, and how it wants the verdict.

use std::path::{Path, PathBuf};

use super::Review;
use crate::runtime::{Error, Result};

/// A message is cut to this length.
const MESSAGE_BYTES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Judge {
    Testlib,
    Luogu,
    Dmoj,
    Kattis,
    Cms,
    Hustoj,
    Zerojudge,
    Lemon,
}

/// What a judge's arguments mean. The jury's answer is never opened.
#[derive(Debug, Default)]
pub(crate) struct Call {
    pub(crate) input: PathBuf,
    /// The contestant's output, unless it comes on standard input.
    pub(crate) output: Option<PathBuf>,
    message_file: Option<PathBuf>,
    /// The file for the score, and the score of a right answer.
    score: Option<(PathBuf, u32)>,
    /// Whether testlib's report is wanted in XML.
    pub(crate) xml: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    Right,
    Wrong,
    Malformed,
    /// The test or the call is at fault, and not the contestant.
    JuryError,
}

/// All that a checker leaves behind.
#[derive(Debug, Default)]
pub(crate) struct Reply {
    pub(crate) exit: u8,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) files: Vec<(PathBuf, String)>,
}

impl Judge {
    pub(crate) const ALL: [Judge; 8] = [
        Judge::Testlib,
        Judge::Luogu,
        Judge::Dmoj,
        Judge::Kattis,
        Judge::Cms,
        Judge::Hustoj,
        Judge::Zerojudge,
        Judge::Lemon,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Judge::Testlib => "testlib",
            Judge::Luogu => "luogu",
            Judge::Dmoj => "dmoj",
            Judge::Kattis => "kattis",
            Judge::Cms => "cms",
            Judge::Hustoj => "hustoj",
            Judge::Zerojudge => "zerojudge",
            Judge::Lemon => "lemon",
        }
    }

    fn usage(self) -> &'static str {
        match self {
            Judge::Testlib | Judge::Luogu => "INPUT OUTPUT ANSWER [REPORT [-appes]]",
            Judge::Dmoj => "INPUT OUTPUT ANSWER",
            Judge::Kattis => "INPUT ANSWER FEEDBACK_FOLDER, with the output on standard input",
            Judge::Cms | Judge::Hustoj | Judge::Zerojudge => "INPUT ANSWER OUTPUT",
            Judge::Lemon => "INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE",
        }
    }

    /// Whether an output file that does not exist is the contestant's fault, as in testlib.
    pub(crate) fn blames_missing_output(self) -> bool {
        matches!(self, Judge::Testlib | Judge::Luogu)
    }

    pub(crate) fn call(self, arguments: &[PathBuf]) -> Result<Call> {
        let files = |input: &Path, output: &Path| Call {
            input: input.to_owned(),
            output: Some(output.to_owned()),
            ..Call::default()
        };
        Ok(match (self, arguments) {
            (Judge::Testlib | Judge::Luogu | Judge::Dmoj, [input, output, _])
            | (Judge::Cms | Judge::Hustoj | Judge::Zerojudge, [input, _, output]) => {
                files(input, output)
            }
            (Judge::Testlib | Judge::Luogu, [input, output, _, report]) => {
                Call { message_file: Some(report.clone()), ..files(input, output) }
            }
            (Judge::Kattis, [input, _, feedback, ..]) => Call {
                input: input.clone(),
                message_file: Some(feedback.join("judgemessage.txt")),
                ..Call::default()
            },
            (Judge::Lemon, [input, output, _, full_score, score_file, message_file]) => {
                let full_score = full_score.to_str().and_then(|score| score.parse().ok());
                let not_whole = || Error::input("the full score is not a whole number");
                Call {
                    message_file: Some(message_file.clone()),
                    score: Some((score_file.clone(), full_score.ok_or_else(not_whole)?)),
                    ..files(input, output)
                }
            }
            _ => return Err(Error::input(format!("{} passes {}", self.name(), self.usage()))),
        })
    }

    pub(crate) fn reply(self, call: &Call, ruling: Ruling, message: &str) -> Reply {
        let (message, right) = (one_safe_line(message), ruling == Ruling::Right);
        let mut reply = Reply::default();
        let mut filed = format!("{message}\n");
        match self {
            Judge::Testlib | Judge::Luogu => {
                let (exit, prefix, outcome) = ruling.in_testlib();
                (reply.exit, reply.stderr) = (exit, format!("{prefix} {message}\n"));
                if call.xml {
                    filed = xml_report(outcome, &message);
                }
            }
            _ if ruling == Ruling::JuryError => {
                // DMOJ may be set to read exit codes as testlib's, where 2 blames the contestant.
                reply.exit = if self == Judge::Dmoj { 3 } else { 2 };
                reply.stderr = format!("jury error: {message}\n");
            }
            Judge::Dmoj => (reply.exit, reply.stdout) = (u8::from(!right), filed.clone()),
            Judge::Hustoj => (reply.exit, reply.stderr) = (u8::from(!right), filed.clone()),
            Judge::Kattis => reply.exit = if right { 42 } else { 43 },
            Judge::Cms => {
                (reply.stdout, reply.stderr) = (format!("{}.0\n", u8::from(right)), filed.clone());
            }
            Judge::Zerojudge => {
                let result = if right { "AC" } else { "WA" };
                reply.stdout = format!("$JUDGE_RESULT={result}\n$MESSAGE={message}\n");
            }
            Judge::Lemon => reply.files.extend(call.score.iter().map(|(file, full_score)| {
                (file.clone(), format!("{}\n", if right { *full_score } else { 0 }))
            })),
        }
        reply.files.extend(call.message_file.clone().map(|file| (file, filed)));
        reply
    }
}

impl Ruling {
    /// The ruling on an output, and the message that goes with it.
    pub(crate) fn on(review: &Review) -> (Ruling, String) {
        let ruling = match &review.flaw {
            None => Ruling::Right,
            Some(flaw) if flaw.is_malformed() => Ruling::Malformed,
            Some(_) => Ruling::Wrong,
        };
        let hint = review.diagnosis.findings.first();
        (
            ruling,
            review.summary().to_string()
                + &hint.map_or_else(String::new, |hint| format!("; {hint}")),
        )
    }

    /// The exit code, the start of standard error, and the outcome in an XML report.
    fn in_testlib(self) -> (u8, &'static str, &'static str) {
        match self {
            Ruling::Right => (0, "ok", "accepted"),
            Ruling::Wrong => (1, "wrong answer", "wrong-answer"),
            Ruling::Malformed => (2, "wrong output format", "presentation-error"),
            Ruling::JuryError => (3, "FAIL", "fail"),
        }
    }
}

/// No message holds a contestant's text, but a jury's error may quote a test or a file's name.
/// What is kept cannot be a command to any judge, nor markup.
fn one_safe_line(message: &str) -> String {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || " ,.:;'`\"+-_/\\[]".contains(c);
    let plain = message.chars().map(|c| if "()\n".contains(c) { ' ' } else { c });
    plain.map(|c| if is_safe(c) { c } else { '?' }).take(MESSAGE_BYTES).collect()
}

fn xml_report(outcome: &str, message: &str) -> String {
    let header = r#"<?xml version="1.0" encoding="windows-1251"?>"#;
    format!("{header}<result outcome = \"{outcome}\">{message}</result>\n")
}
