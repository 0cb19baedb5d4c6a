//! Runs other programs, and finds the workspace's folders.

use std::env;
use std::error::Error;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub(crate) type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// That of every crate in the workspace.
pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(crate) fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new(".."))
}

/// A path in Cargo's target folder.
pub(crate) fn target(inside: &str) -> PathBuf {
    workspace()
        .join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
        .join(inside)
}

/// A program with these space-separated arguments, to be run in the workspace.
pub(crate) fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(workspace());
    command
}

pub(crate) fn cargo(arguments: &str) -> Command {
    command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()), arguments)
}

pub(crate) fn run(command: &mut Command) -> Outcome {
    eprintln!("$ {}", line_of(command));
    output_of(command.stdout(Stdio::inherit())).map(drop)
}

pub(crate) fn output_of(command: &mut Command) -> Outcome<String> {
    let line = line_of(command);
    match command.stderr(Stdio::inherit()).output() {
        Ok(Output { status, stdout, .. }) if status.success() => Ok(String::from_utf8(stdout)?),
        Ok(Output { status, .. }) => Err(format!("`{line}` failed ({status})").into()),
        Err(error) => Err(format!("cannot run `{line}`: {error}").into()),
    }
}

fn line_of(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).collect();
    words.join(OsStr::new(" ")).display().to_string()
}
