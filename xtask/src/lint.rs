//! The checks that are not tests.

use std::{env, fs};

use crate::shell::{Outcome, cargo, command, run, target};

pub(crate) fn all() -> Outcome {
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("fmt --check --manifest-path tests/fuzz/Cargo.toml"))?;
    run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    run(cargo("doc --locked --workspace --no-deps --document-private-items")
        .env("RUSTDOCFLAGS", "--deny warnings"))?;
    core_needs_no_std()?;
    secrets_fail_to_compile_for_the_right_reasons()
}

/// The C in miniaudio and SQLite needs Apple's own headers, so `true` stands in for its compiler.
pub(crate) fn for_macos() -> Outcome {
    let mut clippy = cargo(
        "clippy --locked --package parlour --package parlour-gui --target aarch64-apple-darwin",
    );
    clippy.env("CC_aarch64_apple_darwin", "true").env("AR_aarch64_apple_darwin", "true");
    run(clippy.args(["--", "--deny", "warnings"]))
}

/// A `compile_fail` test passes on any error, even a typing slip. Only with its unstable features
/// on does rustdoc compare the error's code.
fn secrets_fail_to_compile_for_the_right_reasons() -> Outcome {
    run(cargo("test --locked --quiet --doc --package parlour-core --target-dir")
        .arg(target("error-codes"))
        .env("RUSTC_BOOTSTRAP", "1"))
}

/// `#![no_std]` does not stop a dependency from linking `std`. A crate that brings its own panic
/// handler does: it compiles only if nothing beneath it has brought the one in `std`.
fn core_needs_no_std() -> Outcome {
    const PROBE: &str = "#![no_std]
        extern crate parlour_core;
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }";

    let folder = target("no-std");
    run(cargo("build --locked --package parlour-core --target-dir").arg(&folder))?;
    fs::write(folder.join("probe.rs"), PROBE)?;
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let arguments = "probe.rs --edition 2024 --crate-type lib --emit metadata -L debug/deps \
                     --extern parlour_core=debug/libparlour_core.rlib";
    run(command(rustc, arguments).current_dir(folder))
}
