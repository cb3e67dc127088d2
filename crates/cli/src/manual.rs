//! `quadrat completions` and `quadrat man`, both made from the definitions of the flags.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::args::{Cli, OutputArgs};
use crate::exit::{Exit, Failure, note};
use crate::sink::{unwritable, write_file};

#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell that is to complete Quadrat's commands
    shell: Shell,
}

#[derive(clap::Args)]
pub struct ManArgs {
    /// Write a page for each command into this folder [default: print the main page]
    folder: Option<PathBuf>,
}

pub fn completions(args: &CompletionsArgs, output: &OutputArgs) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "quadrat", &mut script);
    write_plain(output, |out| out.write_all(&script))
}

pub fn man(args: &ManArgs, output: &OutputArgs) -> Result<Exit, Failure> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let Some(folder) = &args.folder else {
        return write_plain(output, |out| page(&command).render(out));
    };
    std::fs::create_dir_all(folder)
        .map_err(|error| unwritable(&folder.display().to_string(), &error))?;
    let pages = write_pages(&command, folder)?;
    note(&format!("{pages} pages are in {}.", folder.display()));
    Ok(Exit::Yes)
}

fn page(command: &Command) -> Man {
    Man::new(command.clone()).source(concat!("quadrat ", env!("CARGO_PKG_VERSION")))
}

/// Returns the number of pages.
fn write_pages(command: &Command, folder: &Path) -> Result<usize, Failure> {
    let page = page(command);
    write_file(&folder.join(page.get_filename()), |sink| page.render(sink))?;
    command
        .get_subcommands()
        .try_fold(1, |pages, command| Ok(pages + write_pages(command, folder)?))
}

fn write_plain(
    output: &OutputArgs,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Exit, Failure> {
    if output.json {
        return Err(Failure::new("this command has no JSON: leave out --json"));
    }
    write_file(output.output.as_deref().unwrap_or(Path::new("-")), |sink| fill(sink))?;
    Ok(Exit::Yes)
}
