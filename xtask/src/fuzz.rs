//! Runs each target in `tests/fuzz` for a while.

use std::fs;

use crate::shell::{Outcome, cargo, output_of, run, target, workspace};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Only these: save, commands, prompts, deck, package, room or homework
    targets: Vec<String>,
    /// How long to run each
    #[arg(long, default_value_t = 10)]
    minutes: u32,
}

pub(crate) fn all(Options { targets, minutes }: &Options) -> Outcome {
    let known = output_of(&mut cargo("fuzz list --fuzz-dir tests/fuzz"))
        .map_err(|error| format!("{error}; run cargo install --locked cargo-fuzz"))?;
    // These tests leave the first inputs in target/tmp/corpus.
    run(&mut cargo("test --locked --workspace --test all fuzzing"))?;
    // The same lock file makes the versions that are fuzzed the ones that are shipped.
    fs::copy(workspace().join("Cargo.lock"), workspace().join("tests/fuzz/Cargo.lock"))?;

    let chosen =
        if targets.is_empty() { known.lines().map(Into::into).collect() } else { targets.clone() };
    for name in chosen {
        // A sanitizer needs a nightly compiler, and has little to find in safe Rust.
        run(cargo(
            "fuzz run --fuzz-dir tests/fuzz --sanitizer none --codegen-units 16 --target-dir",
        )
        .args([target("fuzz"), (&name).into(), target("tmp/corpus").join(&name)])
        .args(["--", "-timeout=10", "-max_len=32768"])
        .arg(format!("-max_total_time={}", 60 * minutes)))?;
    }
    Ok(())
}
