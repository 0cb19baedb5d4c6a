//! The programs laid out as they are installed under a prefix such as `~/.local`.

use std::fs;
use std::path::Path;

use crate::shell::{Outcome, command, output_of, run, workspace};

const PROGRAMS: [&str; 2] = ["parlour", "parlour-gui"];

/// Where each shell looks.
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/parlour"),
    ("fish", "share/fish/vendor_completions.d/parlour.fish"),
    ("zsh", "share/zsh/site-functions/_parlour"),
];

const COPIED: [(&str, &str); 2] = [
    ("gui/assets/parlour.desktop", "share/applications/parlour.desktop"),
    ("gui/assets/icon.svg", "share/icons/hicolor/scalable/apps/parlour.svg"),
];

pub(super) fn fill(root: &Path, built: &Path) -> Outcome {
    let place = |name: &str| -> Outcome<_> {
        let path = root.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        Ok(path)
    };
    let [terminal, window] = PROGRAMS.map(|name| built.join(name));
    for (name, program) in PROGRAMS.iter().zip([&terminal, &window]) {
        fs::copy(program, place(&format!("bin/{name}"))?)?;
    }
    for (shell, file) in COMPLETIONS {
        fs::write(place(file)?, output_of(command(&terminal, "completions").arg(shell))?)?;
    }
    run(command(&terminal, "manual").arg(root.join("share/man/man1")))?;
    fs::write(
        place("share/man/man1/parlour-gui.1")?,
        output_of(&mut command(&window, "--manual"))?,
    )?;
    for (from, to) in COPIED {
        fs::copy(workspace().join(from), place(to)?)?;
    }
    Ok(())
}
