//! What is made from the command line's own description: completions and manual pages.

use std::path::Path;
use std::{fs, io};

use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use parlour_host::{FileAction, StoreError};

use crate::args::Args;
use crate::terminal::{Failure, print_raw};

const SOURCE: &str = concat!("Parlour ", env!("CARGO_PKG_VERSION"));

/// `parlour completions`.
pub(crate) fn completions(shell: Shell) -> Result<(), Failure> {
    // Written to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "parlour", &mut script);
    print_raw(&String::from_utf8_lossy(&script))
}

/// `parlour manual`.
pub(crate) fn pages(folder: &Path) -> Result<(), Failure> {
    let mut root = Args::command().disable_help_subcommand(true);
    root.build();
    let written = if folder.is_file() {
        Err(io::Error::other("it is a file, and the pages need a folder"))
    } else {
        fs::create_dir_all(folder).and_then(|()| write_pages(&root, folder))
    };
    Ok(written.map_err(StoreError::during(FileAction::WriteInto, folder))?)
}

fn write_pages(command: &Command, folder: &Path) -> io::Result<()> {
    let (page, mut roff) = (Man::new(command.clone()).source(SOURCE), Vec::new());
    page.render(&mut roff)?;
    let roff = String::from_utf8_lossy(&roff).replace(".SH EXTRA", ".SH NOTES");
    fs::write(folder.join(page.get_filename()), roff)?;
    command.get_subcommands().try_for_each(|inner| write_pages(inner, folder))
}
