//! `cargo xtask`: builds, tests and checks the workspace with nothing but Cargo.

use std::env;
use std::error::Error;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

type Outcome = Result<(), Box<dyn Error>>;

/// A name, what it does, and how.
type Task = (&'static str, &'static str, fn() -> Outcome);

const TASKS: &[Task] = &[
    ("build", "build the programs for release, into target/release", build),
    ("test", "run every test, doc tests included", test),
    ("lint", "run rustfmt, clippy and rustdoc, and check the core alone", lint),
    ("ci", "lint, then test", || lint().and_then(|()| test())),
    ("bench", "measure a release build against the speed goals", bench),
];

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let Some((_, _, task)) = TASKS.iter().find(|(name, ..)| arguments == [*name]) else {
        eprintln!("Usage: cargo xtask TASK\n");
        for (name, about, _) in TASKS {
            eprintln!("  {name:<7}{about}");
        }
        return ExitCode::from(2);
    };
    match task() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Outcome {
    run(&mut cargo("build --locked --release --package parlour --package parlour-gui"))
}

fn test() -> Outcome {
    run(&mut cargo("test --locked --workspace"))
}

fn bench() -> Outcome {
    run(&mut cargo("bench --locked --package parlour-tests --bench speed"))
}

fn lint() -> Outcome {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    run(cargo("doc --locked --workspace --no-deps --document-private-items")
        .env("RUSTDOCFLAGS", "--deny warnings"))?;
    core_needs_no_std()?;
    secrets_fail_to_compile_for_the_right_reasons()
}

/// A `compile_fail` test passes on any error, even a typing slip. Only with its unstable features
/// on does rustdoc compare the error's code.
fn secrets_fail_to_compile_for_the_right_reasons() -> Outcome {
    run(cargo("test --locked --quiet --doc --package parlour-core --target-dir target/error-codes")
        .env("RUSTC_BOOTSTRAP", "1"))
}

/// `#![no_std]` does not stop a dependency from linking `std`. A crate that brings its own panic
/// handler does: it compiles only if nothing beneath it has brought the one in `std`.
fn core_needs_no_std() -> Outcome {
    const PROBE: &str = "#![no_std]
        extern crate parlour_core;
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }";

    let folder = workspace().join("target/no-std");
    run(&mut cargo("build --locked --package parlour-core --target-dir target/no-std"))?;
    fs::write(folder.join("probe.rs"), PROBE)?;
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let arguments = "probe.rs --edition 2024 --crate-type lib --emit metadata -L debug/deps \
                     --extern parlour_core=debug/libparlour_core.rlib";
    run(Command::new(rustc).args(arguments.split_whitespace()).current_dir(folder))
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(arguments.split_whitespace()).current_dir(workspace());
    command
}

fn run(command: &mut Command) -> Outcome {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).collect();
    let line = words.join(OsStr::new(" ")).display().to_string();
    eprintln!("$ {line}");
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`{line}` failed ({status})").into()),
        Err(error) => Err(format!("cannot run `{line}`: {error}").into()),
    }
}
