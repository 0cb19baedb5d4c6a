//! The page: building it, serving it and testing it.

mod binding;
mod decks;
mod homework;
mod offline;
mod ordering;
mod serve;
mod site;
mod sqlite;
mod toolchain;
mod translations;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use self::toolchain::Toolchain;
use crate::folders::empty_folder;
use crate::shell::{Outcome, command, run, target, workspace};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Put this deck beside the page, and print the link that opens it; may be given again
    #[arg(long, value_name = "PATH")]
    deck: Vec<PathBuf>,
    /// Then serve it, to this machine alone
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 is any that is free
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
    /// Build it in this folder of target
    #[arg(long, value_name = "NAME", default_value = "site", hide = true, value_parser = ["site", "test-site"])]
    into: String,
}

pub(crate) fn make(options: &Options) -> Outcome {
    // First, since a deck that will not do should not cost a build, or the site that is there.
    let decks = decks::prepare(&options.deck)?;
    let folder = target(&options.into);
    site::build(&Toolchain::find()?, &folder)?;
    let links = decks::put_beside(&decks, &folder)?;
    if options.serve {
        return serve::for_ever(&folder, options.port, &links);
    }
    for link in links {
        println!("To open a deck: {link}");
    }
    Ok(())
}

/// Builds the page that plays homework, and has the programs that `cargo` builds take it in.
pub(crate) fn with_homework_page(cargo: &mut Command) -> Outcome<&mut Command> {
    Ok(cargo.env(homework::EMBEDDED, homework::build(&Toolchain::find()?)?))
}

pub(crate) fn test() -> Outcome {
    let toolchain = Toolchain::find()?;
    run(toolchain.cargo("clippy").args(["--", "--deny", "warnings"]))?;
    site::build(&toolchain, &target("test-site"))?;
    // The scripts are checked against the types of the program's own exports.
    let generated = workspace().join("tests/browser/generated");
    empty_folder(&generated)?;
    fs::copy(target("web/bindings/parlour.d.ts"), generated.join("parlour.d.ts"))?;
    fs::create_dir(generated.join(site::LATER))?;
    for types in ["later/rare.d.ts", "later/media.d.ts"] {
        fs::copy(target("web/bindings").join(types), generated.join(types))?;
    }
    let types = format!("{}.d.ts", homework::PROGRAM);
    fs::copy(homework::bindings().join(&types), generated.join(types))?;
    let npm = |arguments: &str| command("npm", &format!("--prefix tests/browser {arguments}"));
    run(&mut npm("ci --no-audit --no-fund"))?;
    run(&mut npm("run lint"))?;
    run(with_homework_page(&mut npm("test"))?)?;
    Ok(())
}

/// Measures the page's frames in Chromium.
pub(crate) fn bench() -> Outcome {
    run_script("bench")
}

/// Makes the pictures of a pupil's phone.
pub(crate) fn pictures() -> Outcome {
    run_script("pictures")
}

fn run_script(name: &str) -> Outcome {
    run(&mut command("npm", "--prefix tests/browser ci --no-audit --no-fund"))?;
    run(command("npm", "--prefix tests/browser run").arg(name))
}
