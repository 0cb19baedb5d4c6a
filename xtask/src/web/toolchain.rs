//! Finds a Rust that can build for the web.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{Outcome, cargo, command, output_of, target};

pub(super) const PLATFORM: &str = "wasm32-unknown-unknown";

/// Names the `bin` folder of another toolchain, for where rustup cannot add the target.
const OTHER: &str = "PARLOUR_WEB_RUST";

pub(super) struct Toolchain {
    /// `None` is the one that is running this.
    bin: Option<PathBuf>,
}

impl Toolchain {
    pub(super) fn find() -> Outcome<Self> {
        // `.ci/run` leaves one in the target folder if it has to.
        let left = || Some(target("web-rust/bin")).filter(|bin| bin.is_dir());
        let bin = env::var_os(OTHER).map(PathBuf::from).or_else(left);
        let rustc = bin.as_ref().map_or("rustc".into(), |bin| bin.join("rustc"));
        let libraries = output_of(command(rustc, "--print target-libdir --target").arg(PLATFORM))?;
        if !Path::new(libraries.trim()).is_dir() {
            let advice = format!("run `rustup target add {PLATFORM}`, or set {OTHER}");
            return Err(format!(
                "this Rust cannot build for the web; {advice} (see docs/reference/browser.md)"
            )
            .into());
        }
        Ok(Self { bin })
    }

    /// Cargo, to do something with the page's programs.
    pub(super) fn cargo(&self, action: &str) -> Command {
        let mut cargo = self.bin.as_ref().map_or_else(
            || cargo(action),
            |bin| {
                let mut other = command(bin.join("cargo"), action);
                let path = env::var_os("PATH").unwrap_or_default();
                let path =
                    env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&path)));
                other.envs(path.map(|path| ("PATH", path))).env_remove("CARGO");
                other
            },
        );
        cargo.args([
            "--package",
            "parlour-gui",
            "--package",
            "parlour-host",
            "--package",
            "parlour-room",
        ]);
        cargo.args([
            "--features",
            "parlour-host/page-helpers,parlour-room/page-helpers",
            "--locked",
            "--target",
            PLATFORM,
            "--target-dir",
        ]);
        // A folder of its own, or two toolchains would undo each other's work.
        cargo.arg(target("web"));
        // A program names its source files, and these are handed to other people.
        let home =
            env::var_os("CARGO_HOME").map(PathBuf::from).or_else(env::home_dir).unwrap_or_default();
        let flags = serde_json::json!([format!("--remap-path-prefix={}=", home.display())]);
        cargo.arg("--config").arg(format!("target.{PLATFORM}.rustflags={flags}"));
        cargo
    }
}
