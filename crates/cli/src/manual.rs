//! `quadrat completions` and `quadrat man`, both made from the definitions of the flags.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use quadrat_commands::{Exit, Failure};
use quadrat_core::say;

use crate::sink::{make_folder, write_file};
use crate::terminal::{Terminal, note};

/// Print a script that completes commands and flags in a shell
#[derive(clap::Parser)]
#[command(
    name = "completions",
    after_help = "Example:\n  quadrat completions bash -o quadrat.bash"
)]
pub struct CompletionsArgs {
    /// The shell that is to complete Quadrat's commands
    shell: Shell,
}

/// Print the man page, or write one for each command
#[derive(clap::Parser)]
#[command(name = "man", after_help = "Example:\n  quadrat man man1")]
pub struct ManArgs {
    /// Write a page for each command into this folder [default: print the main page]
    folder: Option<PathBuf>,
}

pub fn completions(
    args: &CompletionsArgs,
    mut command: Command,
    terminal: &Terminal,
) -> Result<Exit, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "quadrat", &mut script);
    write_plain(terminal, |out| out.write_all(&script))
}

pub fn man(args: &ManArgs, command: Command, terminal: &Terminal) -> Result<Exit, Failure> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let Some(folder) = &args.folder else {
        return write_plain(terminal, |out| page(&command).render(out));
    };
    make_folder(folder)?;
    let pages = write_pages(&command, folder)?;
    note(&say!("{pages} pages are in {}.", "{pages} páginas estão em {}.", folder.display()));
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
        .filter(|command| !command.is_hide_set())
        .try_fold(1, |pages, command| Ok(pages + write_pages(command, folder)?))
}

fn write_plain(
    terminal: &Terminal,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<Exit, Failure> {
    if terminal.is_json {
        return Err(Failure::new(say!(
            "this command has no JSON: leave out --json",
            "este comando não tem JSON: tire --json"
        )));
    }
    write_file(terminal.path.as_deref().unwrap_or(Path::new("-")), |sink| fill(sink))?;
    Ok(Exit::Yes)
}
