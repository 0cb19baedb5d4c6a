//! The window as an application, which Finder starts with no terminal.

use std::fs;
use std::path::Path;

use crate::icon;
use crate::shell::{Outcome, VERSION, workspace};

pub(super) fn add_application(root: &Path, built: &Path) -> Outcome {
    let contents = root.join("Parlour.app/Contents");
    for folder in ["MacOS", "Resources"] {
        fs::create_dir_all(contents.join(folder))?;
    }
    let about = fs::read_to_string(workspace().join("gui/assets/Info.plist"))?;
    fs::write(contents.join("Info.plist"), about.replace("APP_VERSION", VERSION))?;
    fs::write(contents.join("Resources/parlour.icns"), icon::icns()?)?;
    fs::copy(built.join("parlour-gui"), contents.join("MacOS/parlour-gui"))?;
    Ok(())
}
