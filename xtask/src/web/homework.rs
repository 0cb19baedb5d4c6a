//! Builds the page that plays homework, as one file with its styles, scripts and program inside.

use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::binding::{bind, compiled};
use super::toolchain::{PLATFORM, Toolchain};
use super::translations;
use crate::folders::empty_folder;
use crate::licences;
use crate::shell::{Outcome, run, target, workspace};

pub(super) const PAGE: &str = "homework.html";
/// The room's `build.rs` puts the file that this names inside the programs.
pub(crate) const EMBEDDED: &str = "PARLOUR_HOMEWORK_PAGE";
/// What the page's scripts import the program as.
pub(super) const PROGRAM: &str = "player";

pub(super) fn bindings() -> PathBuf {
    target("web/homework-bindings")
}

/// Returns the built page's path.
pub(super) fn build(toolchain: &Toolchain) -> Outcome<PathBuf> {
    run(toolchain.cargo("build --profile web").args(["--bin", "homework-player"]))?;
    empty_folder(&bindings())?;
    let program = fs::read(bind("homework-player", PROGRAM, &bindings())?)?;
    let sources = workspace().join("room/page");
    let mut script = String::new();
    add_module("homework.js", &[&sources, &bindings()], &mut Vec::new(), &mut script)?;
    let hash = format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(&script)));

    let mut page = fs::read_to_string(sources.join(PAGE))?;
    for name in ["room.css", "game.css", "homework.css"] {
        let style = format!("<style>\n{}</style>", fs::read_to_string(sources.join(name))?);
        fill(&mut page, &format!(r#"<link rel="stylesheet" href="{name}">"#), &style)?;
    }
    for name in ["icon.svg", "back.svg", "speaker.svg"] {
        let picture = BASE64_STANDARD.encode(fs::read(sources.join(name))?);
        fill(
            &mut page,
            &format!("\"{name}\""),
            &format!("\"data:image/svg+xml;base64,{picture}\""),
        )?;
    }
    let named = fs::read(compiled("homework-player"))?;
    let notices =
        licences::of_those_named_in(&named, "parlour-room", PLATFORM)?.replace("--", "- -");
    fill(&mut page, "SCRIPT_HASH", &hash)?;
    let said =
        translations::for_homework(&[&program, script.as_bytes(), page.as_bytes()].concat())?;
    fill(&mut page, r#"id="translations">"#, &format!(r#"id="translations">{said}"#))?;
    fill(
        &mut page,
        r#"id="program">"#,
        &format!(r#"id="program">{}"#, BASE64_STANDARD.encode(program)),
    )?;
    fill(&mut page, r#" src="homework.js">"#, &format!(">{script}"))?;
    fill(&mut page, "</html>", &format!("<!--\n{notices}\n-->\n</html>"))?;

    // A new date on the same page would have Cargo build the programs again.
    let path = target("web").join(PAGE);
    if fs::read_to_string(&path).ok().as_ref() != Some(&page) {
        fs::write(&path, page)?;
    }
    Ok(path)
}

/// Puts some `text` in each place where a `page` has a `mark`, which it has to have.
fn fill(page: &mut String, mark: &str, text: &str) -> Outcome {
    if !page.contains(mark) {
        return Err(format!("{PAGE} has no {mark}").into());
    }
    *page = page.replace(mark, text);
    Ok(())
}

/// Adds a module to a `script`, after those that it imports and without its imports. A page that is
/// opened as a file may load no other, so they all share one scope.
fn add_module(
    name: &str,
    folders: &[&Path],
    added: &mut Vec<String>,
    script: &mut String,
) -> Outcome {
    if added.iter().any(|known| known == name) {
        return Ok(());
    }
    added.push(name.into());
    let path = folders.iter().map(|folder| folder.join(name)).find(|path| path.exists());
    let source =
        fs::read_to_string(path.ok_or_else(|| format!("there is no script called {name}"))?)?;
    let (mut own, mut is_in_import) = (String::new(), false);
    for line in source.lines() {
        is_in_import |= line.starts_with("import ");
        if !is_in_import {
            own.extend([line, "\n"]);
        } else if let Some((_, imported)) = line.split_once(r#"from "./"#) {
            add_module(imported.trim_end_matches("\";"), folders, added, script)?;
            is_in_import = false;
        }
    }
    script.push_str(&own);
    Ok(())
}
