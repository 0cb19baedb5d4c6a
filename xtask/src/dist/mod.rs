//! Builds the programs for release, and packs them in the way that each system expects.

mod archive;
mod macos;
mod prefix;
mod windows;

use std::fs;

use crate::folders::{copy_folder, empty_folder};
use crate::shell::{Outcome, VERSION, cargo, output_of, run, target, workspace};
use crate::{licences, mingw, web};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Build the zip for Windows on another system; needs MinGW
    #[arg(long)]
    windows: bool,
}

pub(crate) fn pack(options: &Options) -> Outcome {
    let about = output_of(&mut cargo("--version --verbose"))?;
    let own = about.lines().find_map(|line| line.strip_prefix("host: ")).ok_or("no host")?;
    let mut build = cargo("build --locked --release --package parlour --package parlour-gui");
    web::with_homework_page(&mut build)?;
    let (platform, programs) = if options.windows {
        mingw::build(&mut build, "release")?;
        (mingw::PLATFORM, target(mingw::PLATFORM).join("release"))
    } else {
        run(&mut build)?;
        (own, target("release"))
    };

    let root = target("dist").join(format!("parlour-{VERSION}-{platform}"));
    empty_folder(&root)?;
    let is_for_windows = platform.contains("windows");
    let manual = root.join(if is_for_windows { "manual" } else { "share/doc/parlour" });
    copy_folder(&workspace().join("docs"), &manual.join("docs"))?;
    for file in ["README.md", "CHANGELOG.md"] {
        fs::copy(workspace().join(file), manual.join(file))?;
    }
    licences::write(&manual, &["parlour", "parlour-gui"], platform)?;
    let packed = if is_for_windows {
        windows::fill(&root, &programs)?;
        archive::zip(&root)?
    } else {
        prefix::fill(&root, &programs)?;
        if platform.contains("apple") {
            macos::add_application(&root, &programs)?;
        }
        archive::tar(&root)?
    };
    println!("Packed {}", packed.display());
    Ok(())
}
