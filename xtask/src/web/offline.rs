//! Adds what lets the site be installed on a home screen, and work with no network.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use resvg::tiny_skia::Color;

use crate::icon;
use crate::shell::{Outcome, workspace};

/// A service worker looks after only the folder that it is in, so this lies beside the page.
pub(super) const WORKER: &str = "service-worker.js";
pub(super) const MANIFEST: &str = "manifest.webmanifest";
/// The first is an iPhone's.
const ICON_SIDES: [u16; 3] = [180, 192, 512];

/// Call when all of the program is in the `site`, whose folder for it is `app`.
pub(super) fn add_to(site: &Path, app: &str) -> Outcome {
    let sources = workspace().join("gui/web");
    for side in ICON_SIDES {
        // It is on the page's own colour, with the margin that a phone may cut to its own shape.
        let picture = icon::png(side, 0.66, Color::from_rgba8(0xf5, 0xee, 0xe0, 0xff))?;
        fs::write(site.join(app).join(format!("icon-{side}.png")), picture)?;
    }
    let manifest = fs::read_to_string(sources.join(MANIFEST))?;
    fs::write(site.join(MANIFEST), manifest.replace("APP_FOLDER", app))?;

    let (mut names, mut hasher) = (Vec::new(), DefaultHasher::new());
    add_names_in(site, "", &mut names)?;
    names.sort();
    for name in &names {
        fs::read(site.join(name))?.hash(&mut hasher);
    }
    let worker = fs::read_to_string(sources.join(WORKER))?
        .replace("SITE_RELEASE", &format!("{:016x}", hasher.finish()))
        .replace(r#"["SITE_FILES"]"#, &serde_json::to_string(&names)?);
    Ok(fs::write(site.join(WORKER), worker)?)
}

fn add_names_in(folder: &Path, prefix: &str, names: &mut Vec<String>) -> Outcome {
    for entry in fs::read_dir(folder)?.flatten() {
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            add_names_in(&entry.path(), &format!("{name}/"), names)?;
        } else {
            names.push(name);
        }
    }
    Ok(())
}
