//! What is made from the command line's own description: completions and manual pages.

use std::fs;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;
use parlour_host::StoreError;

use crate::args::Args;
use crate::failure::Failure;
use crate::terminal::print_raw;

/// `parlour completions`.
pub(crate) fn completions(shell: Shell) -> Result<(), Failure> {
    // Written to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "parlour", &mut script);
    print_raw(&String::from_utf8_lossy(&script))
}

/// `parlour manual`.
pub(crate) fn pages(folder: &Path) -> Result<(), Failure> {
    let written =
        fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Args::command(), folder));
    Ok(written.map_err(StoreError::during("write to", folder))?)
}
