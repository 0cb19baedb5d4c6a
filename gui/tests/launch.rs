//! The real program, where there is no display to open a window on.

#![cfg(target_os = "linux")]

use std::process::Command;

#[test]
fn no_display_gets_a_hint_that_names_the_packages() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_parlour-gui"));
    let output = program.env_clear().output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();

    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.starts_with("error: cannot open a window: "), "{message}");
    assert!(message.contains("DISPLAY") && message.contains("libxkbcommon-x11-0"), "{message}");
    assert!(!message.contains("panicked") && !message.contains(".rs:"), "{message}");
}
