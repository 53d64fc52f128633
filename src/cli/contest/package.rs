use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::problem_args::ProblemArgs;
use crate::cli::destination::folder_of;
use crate::cli::output_args::named;
use crate::cli::{Console, Exit};
use crate::contest::{Judge, Package, Selection};
use crate::language::Language;
use crate::runtime::words::plural;
use crate::runtime::{Error, Result};

/// Write tests, a checker, a solution and a statement, ready to upload to a judge
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  polytile contest package carpet --judge luogu --language zh -o carpet
  polytile contest package hexagon --judge kattis --max-size 50 -o hexagon")]
pub(super) struct PackageArgs {
    /// The judge whose layout to follow
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = named(Package::JUDGES, Judge::name))]
    judge: Judge,

    /// The folder to make, which must not exist
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,

    /// The largest k or N to test [default: the largest on the problem's own judge]
    #[arg(long, value_name = "SIZE")]
    max_size: Option<i64>,

    /// The language of the statement and the steps: en, zh or zh-Hant
    #[arg(long, alias = "lang", default_value = "en")]
    language: Language,

    /// Do not say what was written
    #[arg(short, long)]
    quiet: bool,

    #[command(flatten)]
    problem: ProblemArgs,
}

impl PackageArgs {
    pub(super) fn run(self) -> Result<Exit> {
        let selection = Selection::new(self.problem.validate()?, self.max_size)?;
        let package = Package { selection, judge: self.judge, language: self.language };
        let (folder, console) = (&self.output, Console::new(self.quiet));
        write_new_folder(&package, folder).map_err(|error| error.within(folder.display()))?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        package.warnings(&name).iter().for_each(|warning| console.warn(warning));
        let (tests, steps) = (package.cases().len(), folder.join("README.md"));
        console.say(format_args!(
            "wrote {}; to upload, see {}",
            plural(tests, "test"),
            steps.display()
        ));
        Ok(Exit::DONE)
    }
}

/// The package is made beside its place and then renamed, so that none is ever left half made.
fn write_new_folder(package: &Package, folder: &Path) -> Result<()> {
    if folder.symlink_metadata().is_ok() {
        return Err(Error::input("it exists already, and is left as it is; name a new folder"));
    }
    fs::create_dir_all(folder_of(folder))?;
    let scratch = tempfile::Builder::new().prefix(".polytile-").tempdir_in(folder_of(folder))?;
    let draft = scratch.path().join("package");
    for (name, content) in package.files()? {
        let path = draft.join(name);
        fs::create_dir_all(folder_of(&path))?;
        let mut file = BufWriter::new(File::create_new(path)?);
        content.write(&mut file)?;
        file.flush()?;
    }
    Ok(fs::rename(draft, folder)?)
}
