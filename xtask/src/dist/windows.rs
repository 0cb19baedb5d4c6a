//! The folder for Windows, in which the one program on show is the one to double-click.

use std::fs;
use std::path::Path;

use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;
use editpe::types::VersionU16;
use editpe::{Image, VersionInfo, VersionStringTable};

use crate::icon;
use crate::shell::{Outcome, VERSION};

pub(super) fn fill(root: &Path, built: &Path) -> Outcome {
    let window = with_icon_and_name(&built.join("parlour-gui.exe"))?;
    if window.subsystem() != IMAGE_SUBSYSTEM_WINDOWS_GUI {
        return Err("the window's program would open a console".into());
    }
    window.write_file(root.join("Parlour.exe"))?;
    // The case of a name does not count there, so the two cannot share a folder.
    fs::create_dir(root.join("terminal"))?;
    Ok(with_icon_and_name(&built.join("parlour.exe"))?
        .write_file(root.join("terminal/parlour.exe"))?)
}

/// The name is what the firewall calls the program when it asks about a room.
fn with_icon_and_name(program: &Path) -> Outcome<Image<'static>> {
    const ENGLISH: u16 = 0x0409;
    const UNICODE: u16 = 0x04b0;
    let facts =
        [("FileDescription", "Parlour"), ("ProductName", "Parlour"), ("ProductVersion", VERSION)];
    let strings = facts.into_iter().map(|(name, value)| (name.into(), value.into())).collect();
    let about = VersionInfo {
        strings: vec![VersionStringTable { key: format!("{ENGLISH:04x}{UNICODE:04x}"), strings }],
        vars: vec![VersionU16 { major: ENGLISH, minor: UNICODE }],
        ..VersionInfo::default()
    };
    let mut image = Image::parse(fs::read(program)?)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon::ico()?)?;
    resources.set_version_info(&about)?;
    image.set_resource_directory(resources)?;
    Ok(image)
}
