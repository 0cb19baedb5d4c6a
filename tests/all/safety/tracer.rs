//! Runs the real program under `ptrace`, and spoils the system calls that change its files.
//! It follows the main thread, which makes every write, SQLite's included.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};

use nix::libc;
use nix::sys::ptrace::{self, Options};
use nix::sys::signal::{self, Signal};
use nix::sys::wait::{WaitStatus, waitpid};
use nix::unistd::Pid;
use parlour_tests::{Home, PARLOUR};
use tempfile::NamedTempFile;

/// What befalls a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// It fails, and later ones work.
    Once,
    /// It fails, and so does every later one.
    FromThenOn,
    /// The program is killed just before it.
    Kill,
    /// From it on, no file can be synced, linked, or renamed without replacing, as on some network drives.
    Unsupported,
}

#[derive(Debug)]
pub(super) struct Traced {
    /// `None` if it was killed.
    pub(super) status: Option<i32>,
    /// Its standard output and its standard error.
    pub(super) said: String,
    /// How many writes it tried.
    pub(super) writes: usize,
}

/// Runs `parlour`, with a fault at the write of the given number, from 0.
pub(super) fn run(
    home: &Home,
    arguments: &str,
    input: &str,
    fault: Option<(Fault, usize)>,
) -> Traced {
    let transcript = NamedTempFile::new().unwrap();
    let output = || File::options().append(true).open(&transcript).unwrap();
    // The shell waits for its line, so the program is traced from its first instruction.
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"read -r go && exec "$0" "$@""#]).arg(&*PARLOUR);
    shell.args(arguments.split_whitespace()).current_dir(home.path("")).env("PARLOUR_HOME", "data");
    #[expect(clippy::zombie_processes, reason = "waitpid reaps it")]
    let mut child = shell.stdin(Stdio::piped()).stdout(output()).stderr(output()).spawn().unwrap();
    let pid = Pid::from_raw(child.id().cast_signed());
    let options = Options::PTRACE_O_TRACESYSGOOD | Options::PTRACE_O_EXITKILL;
    ptrace::seize(pid, options | Options::PTRACE_O_TRACEEXEC)
        .expect("this system lets a program trace its child");
    write!(child.stdin.take().unwrap(), "\n{input}").unwrap();

    let error =
        if let Some((Fault::Unsupported, _)) = fault { libc::ENOTSUP } else { libc::ENOSPC };
    let (mut writes, mut is_failing) = (0, false);
    let status = loop {
        match waitpid(pid, None).unwrap() {
            WaitStatus::Exited(_, status) => break Some(status),
            WaitStatus::Signaled(..) => break None,
            WaitStatus::PtraceSyscall(_) => {
                let mut registers = ptrace::getregs(pid).unwrap();
                if std::mem::take(&mut is_failing) {
                    registers.rax = i64::from(-error).cast_unsigned();
                } else if is_entering_a_write(&registers) {
                    match fault {
                        Some((Fault::Kill, at)) if writes == at => {
                            signal::kill(pid, Signal::SIGKILL).unwrap();
                            continue;
                        }
                        Some((Fault::Once, at)) => is_failing = writes == at,
                        Some((Fault::FromThenOn, at)) => is_failing = writes >= at,
                        Some((Fault::Unsupported, at)) => {
                            let calls = [
                                libc::SYS_fsync,
                                libc::SYS_fdatasync,
                                libc::SYS_renameat2,
                                libc::SYS_linkat,
                            ];
                            is_failing =
                                writes >= at && calls.contains(&registers.orig_rax.cast_signed());
                        }
                        _ => {}
                    }
                    writes += 1;
                    if is_failing {
                        // There is no such call, so the kernel does nothing.
                        registers.orig_rax = u64::MAX;
                    }
                }
                ptrace::setregs(pid, registers).unwrap();
            }
            _ => {}
        }
        ptrace::syscall(pid, None).unwrap();
    };
    Traced { status, said: fs::read_to_string(transcript).unwrap(), writes }
}

fn is_entering_a_write(registers: &libc::user_regs_struct) -> bool {
    const OTHER_WRITES: [i64; 13] = [
        libc::SYS_pwrite64,
        libc::SYS_ftruncate,
        libc::SYS_fsync,
        libc::SYS_fdatasync,
        libc::SYS_rename,
        libc::SYS_renameat,
        libc::SYS_renameat2,
        libc::SYS_linkat,
        libc::SYS_mkdir,
        libc::SYS_mkdirat,
        libc::SYS_rmdir,
        libc::SYS_unlink,
        libc::SYS_unlinkat,
    ];
    const LAST_STANDARD_STREAM: u64 = 2;
    let creates = |flags: u64| flags.cast_signed() & i64::from(libc::O_CREAT) != 0;
    // This is what the kernel puts there on the way in.
    let is_entering = registers.rax.cast_signed() == i64::from(-libc::ENOSYS);
    is_entering
        && match registers.orig_rax.cast_signed() {
            libc::SYS_write | libc::SYS_writev => registers.rdi > LAST_STANDARD_STREAM,
            libc::SYS_open => creates(registers.rsi),
            libc::SYS_openat => creates(registers.rdx),
            call => OTHER_WRITES.contains(&call),
        }
}
