//! Installs the programs from this checkout.

use std::path::PathBuf;

use crate::shell::{Outcome, cargo, run};
use crate::web;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Put them in the bin folder of this one, and not in Cargo's
    #[arg(long, value_name = "FOLDER")]
    root: Option<PathBuf>,
}

pub(crate) fn both(options: &Options) -> Outcome {
    for folder in ["cli", "gui"] {
        let mut install = cargo(&format!("install --locked --path {folder}"));
        if let Some(root) = &options.root {
            install.arg("--root").arg(std::path::absolute(root)?);
        }
        run(web::with_homework_page(&mut install)?)?;
    }
    Ok(())
}
