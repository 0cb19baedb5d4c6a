//! Runs the real `parlour` program, for the tests and the benchmark.

#![expect(clippy::missing_panics_doc, reason = "a helper fails its test by panicking")]

pub mod fuzz;
pub mod homework;
pub mod memory;
pub mod room;
pub mod room_laws;

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

/// The program, built afresh so that no test runs a stale one.
pub static PARLOUR: LazyLock<PathBuf> = LazyLock::new(|| build(&["--package", "parlour"]));

/// Builds one executable, for release if this is a release build, and returns its path.
pub fn build(target: &[&str]) -> PathBuf {
    // Under Wine there is no Cargo, so `cargo xtask` has built it in this folder.
    if let Some(built) = std::env::var_os("PARLOUR_BUILT") {
        let folder = if target.contains(&"--example") { "examples" } else { "" };
        return Path::new(&built).join(folder).join(target[target.len() - 1]).with_extension("exe");
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--locked", "--message-format=json-render-diagnostics"]).args(target);
    if !cfg!(debug_assertions) {
        cargo.arg("--release");
    }
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let executables = messages.filter_map(|m| m.unwrap()["executable"].as_str().map(PathBuf::from));
    executables.last().expect("cargo names the executable")
}

/// A new user: an empty working folder, with the data folder inside it.
pub struct Home(TempDir);

impl Default for Home {
    fn default() -> Self {
        Self(TempDir::new().unwrap())
    }
}

impl Home {
    /// The same in a memory-backed folder where there is one, to leave the disk out of a timing.
    pub fn in_memory() -> Self {
        TempDir::new_in("/dev/shm").map_or_else(|_| Self::default(), Self)
    }

    /// A path in the working folder. The data folder is `data`.
    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// `parlour` with these space-separated arguments.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&*PARLOUR);
        command.args(arguments.split_whitespace());
        self.as_this_user(command)
    }

    fn as_this_user(&self, mut command: Command) -> Command {
        command.current_dir(self.path("")).env("PARLOUR_HOME", "data").env_remove("NO_COLOR");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs `parlour` to its end on this input.
    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        Run::of(&mut self.command(arguments), input)
    }

    /// Starts `parlour`, to talk to a line at a time.
    pub fn start(&self, arguments: &str) -> Running {
        self.start_command(self.command(arguments))
    }

    /// The same for any `command`, such as a shell that starts `parlour`.
    pub fn start_command(&self, command: Command) -> Running {
        let mut child = self.as_this_user(command).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Running { child, output }
    }

    /// The contents of a JSON file.
    pub fn read_json(&self, name: impl AsRef<Path>) -> Value {
        serde_json::from_slice(&fs::read(self.path(name)).unwrap()).unwrap()
    }

    /// Changes a JSON file.
    pub fn edit_json(&self, name: &str, edit: impl FnOnce(&mut Value)) {
        let mut json = self.read_json(name);
        edit(&mut json);
        fs::write(self.path(name), format!("{json:#}")).unwrap();
    }

    /// Every file in the data folder's saves.
    pub fn saves(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path("data/saves")).into_iter().flatten();
        entries.map(|entry| entry.unwrap().path()).collect()
    }
}

/// What a finished program left behind.
#[derive(Debug)]
pub struct Run {
    /// Its exit status.
    pub status: i32,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Run {
    /// Runs a command from [`Home::command`] to its end on this input.
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command.spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // A program may rightly end before it has read everything.
            scope.spawn(move || drop(stdin.write_all(input)));
            child.wait_with_output().unwrap()
        });
        Self {
            status: output.status.code().expect("no signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that has to have succeeded without complaint.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""), "{}", self.stdout);
        self.stdout
    }

    /// The same, as one JSON value for each line.
    #[track_caller]
    pub fn json(self) -> Vec<Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The message of a run that has to have ended with `status`, printing nothing else.
    #[track_caller]
    pub fn failed(self, status: i32) -> String {
        assert_eq!((self.status, self.stdout.as_str()), (status, ""), "{}", self.stderr);
        self.stderr
    }
}

/// A program that is still running. Dropping it kills it without warning.
pub struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Running {
    /// Its process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends a line.
    pub fn send(&mut self, line: &str) {
        self.child.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    /// Reads a line of JSON.
    pub fn reply(&mut self) -> Value {
        serde_json::from_str(&self.read_through("\n")).unwrap()
    }

    /// Reads up to and including `text`.
    pub fn read_through(&mut self, text: &str) -> String {
        let (mut read, last) = (Vec::new(), *text.as_bytes().last().unwrap());
        while !read.ends_with(text.as_bytes()) {
            let more = self.output.read_until(last, &mut read).unwrap();
            assert!(more > 0, "no {text:?} in {}", String::from_utf8_lossy(&read));
        }
        String::from_utf8(read).unwrap()
    }

    /// Ends its input, and waits for it to end. The output is what had not been read.
    pub fn finish(mut self) -> Run {
        drop(self.child.stdin.take());
        let stdout = io::read_to_string(&mut self.output).unwrap();
        let stderr = io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        Run { status: self.child.wait().unwrap().code().expect("no signal"), stdout, stderr }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Asserts that `text` contains `part`, and shows all of it if not.
#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

/// Asserts that `text` does not contain `part`.
#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "found {part:?} in:\n{text}");
}

/// Pearson's statistic for `counts` that should all be near `expected`.
pub fn chi_squared<'a>(counts: impl IntoIterator<Item = &'a u32>, expected: u32) -> f64 {
    let squares: u32 = counts.into_iter().map(|count| count.abs_diff(expected).pow(2)).sum();
    f64::from(squares) / f64::from(expected)
}
