//! `completions` and `manual`, made from the same definitions as `--help`.

use std::io::Write;

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, Destination, Exit};
use crate::runtime::Result;

pub(super) fn completions(shell: clap_complete::Shell) -> Result<Exit> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "polytile", &mut script);
    Destination::Stdout.write(|out| Ok(out.write_all(&script)?))?;
    Ok(Exit::DONE)
}

/// One page, with a section for each command.
pub(super) fn manual() -> Result<Exit> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    Destination::Stdout.write(|out| {
        let page = Man::new(program.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_description_section(out)?;
        write_notes(&program, out)?;
        program.get_subcommands().try_for_each(|command| write_command(command, out))
    })?;
    Ok(Exit::DONE)
}

fn write_command(command: &clap::Command, out: &mut dyn Write) -> Result<()> {
    if command.has_subcommands() {
        return command.get_subcommands().try_for_each(|inner| write_command(inner, out));
    }
    let (page, mut body) = (Man::new(command.clone()), Vec::new());
    page.render_synopsis_section(&mut body)?;
    page.render_description_section(&mut body)?;
    page.render_options_section(&mut body)?;
    writeln!(out, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
    out.write_all(String::from_utf8_lossy(&body).replace("\n.SH ", "\n.SS ").as_bytes())?;
    write_notes(command, out)
}

/// The examples under a command's help, with their lines kept as they are.
fn write_notes(command: &clap::Command, out: &mut dyn Write) -> Result<()> {
    if let Some(notes) = command.get_after_help() {
        let notes = notes.to_string().replace('\\', "\\e").replace('-', "\\-");
        writeln!(out, ".PP\n.nf\n\\&{}\n.fi", notes.replace('\n', "\n\\&"))?;
    }
    Ok(())
}
