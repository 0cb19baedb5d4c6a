//! The `parlour` program.

fn main() -> std::process::ExitCode {
    parlour::run(std::env::args_os())
}
