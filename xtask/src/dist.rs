//! Packs the release programs, laid out as they are installed under a prefix such as `~/.local`.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::licences;
use crate::shell::{Outcome, cargo, command, empty_folder, output_of, run, target, workspace};

const PROGRAMS: [&str; 2] = ["parlour", "parlour-gui"];

/// Where each shell looks.
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/parlour"),
    ("fish", "share/fish/vendor_completions.d/parlour.fish"),
    ("zsh", "share/zsh/site-functions/_parlour"),
];

const COPIED: [(&str, &str); 3] = [
    ("gui/assets/parlour.desktop", "share/applications/parlour.desktop"),
    ("gui/assets/icon.svg", "share/icons/hicolor/scalable/apps/parlour.svg"),
    ("README.md", "share/doc/parlour/README.md"),
];

pub(crate) fn pack() -> Outcome {
    let about = output_of(&mut cargo("--version --verbose"))?;
    let platform = about.lines().find_map(|line| line.strip_prefix("host: ")).ok_or("no host")?;
    let name = format!("parlour-{}-{platform}", env!("CARGO_PKG_VERSION"));
    let root = target("dist").join(&name);
    empty_folder(&root)?;
    fill(&root)?;
    licences::write(&root.join("share/doc/parlour"), &PROGRAMS, platform)?;

    let path = target("dist").join(format!("{name}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    // Without the builder's own user and times.
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(&name, &root)?;
    archive.into_inner()?.finish()?;
    println!("Packed {}", path.display());
    Ok(())
}

fn fill(root: &Path) -> Outcome {
    let place = |name: &str| -> Outcome<_> {
        let path = root.join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        Ok(path)
    };
    let [terminal, window] = PROGRAMS.map(|name| target(&format!("release/{name}{EXE_SUFFIX}")));
    for (name, program) in PROGRAMS.iter().zip([&terminal, &window]) {
        fs::copy(program, place(&format!("bin/{name}{EXE_SUFFIX}"))?)?;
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
    for folder in ["docs", "docs/pictures"] {
        for file in
            fs::read_dir(workspace().join(folder))?.flatten().filter(|entry| entry.path().is_file())
        {
            let name = file.file_name();
            fs::copy(
                file.path(),
                place(&format!("share/doc/parlour/{folder}/{}", name.display()))?,
            )?;
        }
    }
    Ok(())
}
