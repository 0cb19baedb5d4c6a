//! `cargo xtask`: builds, tests, checks and packs the workspace.

mod dist;
mod folders;
mod fuzz;
mod icon;
mod install;
mod licences;
mod lint;
mod mingw;
mod shell;
mod vocabulary;
mod web;

use std::process::ExitCode;

use clap::Parser;

use crate::shell::{Outcome, cargo, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the programs for release, into target/release, without the page for homework
    Build,
    /// Install both programs as commands, with the page for homework inside them
    Install(install::Options),
    /// Run every test that needs only Rust and a C compiler
    Test,
    /// Run rustfmt, clippy and rustdoc, and check the core alone
    Lint,
    /// Lint, then test
    Ci,
    /// Measure a release build against the speed goals
    Bench,
    /// Build the page, into target/site
    Web(web::Options),
    /// Lint the page and its scripts, and play it in three browsers; needs Node.js
    WebTest,
    /// Build for Windows, and run the tests under Wine; needs MinGW and Wine
    WindowsTest,
    /// Check the types of both programs for macOS, which is all that can be done without a Mac
    MacCheck,
    /// Make the manual's pictures again, in docs/pictures
    Pictures,
    /// Pack the programs, with the page for homework inside them, into an archive in target/dist
    Dist(dist::Options),
    /// Write the words of the topics again, from Unicode's CLDR; needs npm
    Vocabulary,
    /// Fuzz the save loader, the command parsers, the deck readers, a room and homework; needs cargo-fuzz
    Fuzz(fuzz::Options),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Build => {
            run(&mut cargo("build --locked --release --package parlour --package parlour-gui"))
        }
        Task::Install(options) => install::both(&options),
        Task::Test => test(),
        Task::Lint => lint::all(),
        Task::Ci => lint::all().and_then(|()| test()),
        Task::Bench => bench(),
        Task::Web(options) => web::make(&options),
        Task::WebTest => web::test(),
        Task::WindowsTest => mingw::test(),
        Task::MacCheck => lint::for_macos(),
        Task::Pictures => pictures(),
        Task::Dist(options) => dist::pack(&options),
        Task::Vocabulary => vocabulary::write_all(),
        Task::Fuzz(options) => fuzz::all(&options),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn pictures() -> Outcome {
    run(&mut cargo(
        "test --locked --package parlour-tests --test all -- --ignored window::pictures",
    ))?;
    web::pictures()
}

fn test() -> Outcome {
    run(&mut cargo("test --locked --workspace"))
}

/// The page is measured even if a native goal is missed.
fn bench() -> Outcome {
    let native = run(&mut cargo("bench --locked --package parlour-tests --bench speed"));
    web::bench().and(native)
}
