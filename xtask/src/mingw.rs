//! Builds for Windows on Linux, and runs the tests of that build under Wine.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::shell::{Outcome, cargo, command, run, target, workspace};

pub(crate) const PLATFORM: &str = "x86_64-pc-windows-gnu";

/// Has `cargo` build for Windows, where its `profile` has this folder.
///
/// maudio 0.1.15 takes one type for signed on all of Windows, and with MinGW its own bindings have it
/// unsigned. Its build script writes those afresh, so they can be corrected only after a first try.
pub(crate) fn build(cargo: &mut Command, profile: &str) -> Outcome {
    const FLAGS: &str = "pub type ma_sound_flags = core::ffi::";
    cargo.args(["--target", PLATFORM]);
    eprintln!("Building for Windows, which takes some minutes");
    if cargo.stderr(Stdio::null()).status()?.success() {
        return Ok(());
    }
    for built in
        fs::read_dir(target(PLATFORM).join(profile).join("build")).into_iter().flatten().flatten()
    {
        let path = built.path().join("out/bindings.rs");
        let bindings = fs::read_to_string(&path).unwrap_or_default();
        if bindings.contains(&format!("{FLAGS}c_uint")) {
            fs::write(path, bindings.replace(&format!("{FLAGS}c_uint"), &format!("{FLAGS}c_int")))?;
        }
    }
    run(cargo)
}

/// The tests of the window are left out, since they are slow there and draw with nothing of the system's.
pub(crate) fn test() -> Outcome {
    const TESTS: &str = "test --locked --workspace --exclude xtask --tests";
    build(cargo(TESTS).arg("--no-run"), "debug")?;
    build(&mut cargo("build --locked --workspace --exclude xtask --bins --examples"), "debug")?;
    let mut test = cargo(&format!("{TESTS} --no-fail-fast --target {PLATFORM} -- --skip window::"));
    test.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine").env("WINEDEBUG", "-all");
    // Under Wine a test cannot run Cargo, either to build the program or to find the snapshots.
    test.env("PARLOUR_BUILT", target(PLATFORM).join("debug"));
    test.env("INSTA_WORKSPACE_ROOT", workspace());
    run(test.env("WINEPREFIX", prepare_wine()?))
}

/// Makes a Windows of the tests' own, and returns its folder.
fn prepare_wine() -> Outcome<PathBuf> {
    let prefix = target("wine");
    let wine = |arguments| {
        run(command("wine", arguments).env("WINEPREFIX", &prefix).env("WINEDEBUG", "-all"))
    };
    wine("wineboot --init")?;
    // A fixture's path has no drive, so the tests' temporary folders have to be on the same one.
    wine(r"reg add HKCU\Environment /f /v TMP /d Z:\tmp")?;
    // Rust takes its random numbers from this library, which Wine 8 lacks. An older one has the same call.
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        let exports = prefix.join("exports.def");
        fs::write(&exports, "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")?;
        run(command("x86_64-w64-mingw32-gcc", "-shared -o").arg(library).arg(exports))?;
    }
    Ok(prefix)
}
