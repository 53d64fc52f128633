//! Makes a command of a source file, with the tools on the path.

use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::runner::{Ending, Limits, Run, Runner};
use crate::formats::guess_text;
use crate::runtime::words::joined;
use crate::runtime::{Error, Result};

/// Of a compiler's errors the first matters most, so all are kept.
const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), bytes: 1 << 20, complaint_bytes: 2 << 20 };
/// In a class file, the signature of `main`.
const MAIN: &[u8] = b"([Ljava/lang/String;)V";

pub(super) enum Built {
    Command(Vec<OsString>),
    /// What the compiler said.
    Failed(String),
}

/// `words` are a program and its arguments, or a source file and its arguments. What is built goes
/// in `folder`.
pub(super) fn build(runner: &Runner, words: &[OsString], folder: &Path) -> Result<Built> {
    let (source, builder) = (Path::new(&words[0]), Builder { runner, folder });
    let ending = source.extension().unwrap_or_default().to_string_lossy();
    let build: fn(&Builder<'_>, &Path) -> Result<Built> = match &*ending.to_lowercase() {
        "c" if ending != "C" => |builder, source| builder.native(source, &["gcc", "clang", "cc"]),
        "c" | "cpp" | "cc" | "cxx" | "c++" => {
            |builder, source| builder.native(source, &["g++", "clang++", "c++"])
        }
        "py" if !runs_itself(source) => |builder, source| builder.python(source),
        "java" => |builder, source| builder.java(source),
        _ => return Ok(Built::Command(words.to_vec())),
    };
    fs::metadata(source).map_err(|error| Error::from(error).within(source.display()))?;
    Ok(match build(&builder, source)? {
        Built::Command(command) => Built::Command([&command, &words[1..]].concat()),
        failed => failed,
    })
}

/// A script that names its own interpreter, and is given as a command would be.
fn runs_itself(script: &Path) -> bool {
    #[cfg(unix)]
    let may_run = |file: fs::Metadata| std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0;
    #[cfg(not(unix))]
    let may_run = |_| false;
    let is_on_path = script.components().count() == 1 && !script.exists();
    let is_named = script.components().count() > 1 && fs::metadata(script).is_ok_and(may_run);
    let found = |folder: PathBuf| folder.join(script).is_file();
    let on_path =
        || std::env::var_os("PATH").is_some_and(|path| std::env::split_paths(&path).any(found));
    (is_on_path && on_path())
        || (is_named && fs::read(script).is_ok_and(|text| text.starts_with(b"#!")))
}

fn command<const N: usize>(words: [&dyn AsRef<std::ffi::OsStr>; N]) -> Vec<OsString> {
    words.map(|word| word.as_ref().to_owned()).into()
}

struct Builder<'a> {
    runner: &'a Runner,
    folder: &'a Path,
}

impl Builder<'_> {
    /// The first that answers. Windows has a `python3` that only advertises its store.
    fn tool<'a>(&self, names: &[&'a str], flag: &str, source: &Path) -> Result<&'a str> {
        let answers = |name: &&str| {
            let run = self.runner.run(&command([name, &flag]), "", TOOL_LIMITS);
            run.is_ok_and(|run| run.ending.is_success())
        };
        names.iter().copied().find(answers).ok_or_else(|| {
            let names = joined(names, "or");
            Error::input(format!("it needs {names} on the path")).within(source.display())
        })
    }

    /// Runs a compiler, and gives the command that `then` makes if it succeeds.
    fn compile(
        &self,
        words: &[OsString],
        then: impl FnOnce() -> Result<Vec<OsString>>,
    ) -> Result<Built> {
        let Run { ending, mut output, complaint, .. } = self.runner.run(words, "", TOOL_LIMITS)?;
        if ending == Ending::TooSlow {
            return Err(Error::limit(format!("the compiler took over {:?}", TOOL_LIMITS.time)));
        } else if ending.is_success() {
            return then().map(Built::Command);
        }
        let mut said = Vec::new();
        output.read_to_end(&mut said)?;
        Ok(Built::Failed(guess_text(&said).into_owned() + &complaint))
    }

    fn native(&self, source: &Path, compilers: &[&str]) -> Result<Built> {
        let compiler = self.tool(compilers, "--version", source)?;
        let language = if compiler.contains("++") { "c++" } else { "c" };
        let program = self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        let words =
            command([&compiler, &"-O2", &"-x", &language, &source, &"-o", &program, &"-lm"]);
        self.compile(&words, || Ok(command([&program])))
    }

    fn python(&self, source: &Path) -> Result<Built> {
        let python = self.tool(&["python3", "python", "py"], "--version", source)?;
        let parse = "import sys; sys.tracebacklimit = 0; \
                     compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        // Without UTF-8 mode, a prompt fails on a Windows whose code page lacks its letters.
        let run = || Ok(command([&python, &"-X", &"utf8", &source]));
        self.compile(&command([&python, &"-X", &"utf8", &"-c", &parse, &source]), run)
    }

    fn java(&self, source: &Path) -> Result<Built> {
        let (javac, java) =
            (self.tool(&["javac"], "-version", source)?, self.tool(&["java"], "-version", source)?);
        // javac takes neither a byte-order mark, nor GBK unless it is told.
        let (copy, classes) =
            (self.folder.join(source.file_name().unwrap_or_default()), self.folder);
        fs::write(&copy, guess_text(&fs::read(source)?).trim_start_matches('\u{feff}'))?;
        let beside = crate::cli::destination::folder_of(source);
        let words = command([
            &javac,
            &"-encoding",
            &"UTF-8",
            &"-sourcepath",
            &beside,
            &"-d",
            &classes,
            &copy,
        ]);
        let run = || {
            let mut mains = main_classes(classes, "")?;
            let stem = source.file_stem().unwrap_or_default().to_string_lossy();
            mains.sort_by_key(|class| (class.rsplit('.').next() != Some(&stem), class.clone()));
            let none = || Error::input("no class in it has a main method").within(source.display());
            Ok(command([&java, &"-cp", &classes, mains.first().ok_or_else(none)?]))
        };
        Ok(match self.compile(&words, run)? {
            Built::Failed(said) => {
                Built::Failed(said.replace(&*copy.to_string_lossy(), &source.to_string_lossy()))
            }
            built => built,
        })
    }
}

/// The classes under a folder that have a `main`, each after its package.
fn main_classes(folder: &Path, package: &str) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            found.extend(main_classes(&path, &format!("{name}."))?);
        } else if path.extension().is_some_and(|ending| ending == "class") {
            let bytes = fs::read(&path)?;
            let holds = |part: &[u8]| bytes.windows(part.len()).any(|window| window == part);
            found.extend((holds(MAIN) && holds(b"\x04main")).then_some(name));
        }
    }
    Ok(found)
}
