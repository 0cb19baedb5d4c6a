//! Builds the static folder.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;

use super::binding::bind;
use super::toolchain::{PLATFORM, Toolchain};
use super::{homework, offline, sqlite, translations};
use crate::folders::empty_folder;
use crate::shell::{Outcome, run, target, workspace};
use crate::{licences, vocabulary};

/// Of all that a browser fetches before the first game, gzipped, in the language that takes most.
const MOST_BYTES: usize = 3_000_000;

pub(super) const PAGE: &str = "index.html";
/// The folder of what is fetched only when it is needed.
pub(super) const LATER: &str = "later";
/// The folder of the translations, of which a visitor fetches one at most.
const WORDS: &str = "words";
const LICENCES: &str = "licences";
/// What no deck beside the page may be called.
pub(super) const OWN_NAMES: [&str; 5] =
    [PAGE, LICENCES, homework::PAGE, offline::WORKER, offline::MANIFEST];

pub(super) fn build(toolchain: &Toolchain, site: &Path) -> Outcome {
    run(&mut toolchain.cargo("build --profile web"))?;
    let homework_page = fs::read_to_string(homework::build(toolchain)?)?;
    let bindings = target("web/bindings");
    empty_folder(&bindings)?;
    let program = bind("parlour-gui", "parlour", &bindings)?;
    let (for_later, licences) = (bindings.join(LATER), bindings.join(LICENCES));
    bind("rare-readers", "rare", &for_later)?;
    bind("media-worker", "media", &for_later)?;
    fs::write(for_later.join("pictures.tsv"), vocabulary::pictures()?)?;
    fs::create_dir(&licences)?;
    fs::copy(workspace().join("host/vocabulary/LICENSE"), licences.join("unicode-cldr.txt"))?;
    if !sqlite::add(&for_later, &licences)? {
        eprintln!("warning: npm could not fetch sql.js, so this page will not open Anki packages");
    }

    let sources = workspace().join("gui/web");
    let mut parts = vec![workspace().join("gui/assets/icon.svg")];
    parts.extend(files_in(&sources, &["js", "css"])?);
    parts.retain(|part| !part.ends_with(offline::WORKER));
    parts.extend(files_in(&bindings, &["js", "wasm"])?);
    let contents: Vec<Vec<u8>> = parts.iter().map(fs::read).collect::<Result<_, _>>()?;
    let later_parts =
        [files_in(&for_later, &["js", "wasm", "tsv"])?, vocabulary::files()?].concat();
    let later_contents: Vec<Vec<u8>> =
        later_parts.iter().map(fs::read).collect::<Result<_, _>>()?;

    let page = fs::read_to_string(sources.join(PAGE))?;
    translations::write_for_the_page(
        &bindings.join(WORDS),
        &[&contents.concat(), page.as_bytes()].concat(),
    )?;
    let words = files_in(&bindings.join(WORDS), &["ftl"])?;
    let words_contents: Vec<Vec<u8>> = words.iter().map(fs::read).collect::<Result<_, _>>()?;

    // Named for its contents, so that no cache can mix the parts of two releases.
    let mut hasher = DefaultHasher::new();
    (&contents, &later_contents, &words_contents).hash(&mut hasher);
    let app = format!("app-{:016x}", hasher.finish());
    empty_folder(site)?;
    copy_into(&site.join(&app), &parts)?;
    copy_into(&site.join(&app).join(LATER), &later_parts)?;
    copy_into(&site.join(&app).join(WORDS), &words)?;
    let page = page
        .replace("APP_FOLDER", &app)
        .replace("APP_BYTES", &program.metadata()?.len().to_string());
    fs::write(site.join(PAGE), &page)?;
    let pictures = format!("{app}/{LATER}/pictures.tsv");
    fs::write(site.join(homework::PAGE), homework_page.replace("SITE_PICTURES", &pictures))?;
    offline::add_to(site, &app)?;
    copy_into(&site.join(LICENCES), &files_in(&licences, &["txt"])?)?;
    licences::write(&site.join(LICENCES), &["parlour-gui"], PLATFORM)?;

    let fetched = contents.iter().map(Vec::as_slice).chain([page.as_bytes()]);
    let words_sizes =
        words_contents.iter().map(|file| gzipped_size(file)).collect::<Outcome<Vec<_>>>()?;
    let download =
        fetched.map(gzipped_size).sum::<Outcome<usize>>()? + words_sizes.iter().max().unwrap_or(&0);
    let when_needed =
        later_contents.iter().map(|part| gzipped_size(part)).sum::<Outcome<usize>>()?;
    let (first, more) = (download / 1000, when_needed / 1000);
    println!(
        "Built {}: {first} kB gzipped, and {more} kB more that is fetched when it is needed",
        site.display()
    );
    if download > MOST_BYTES {
        return Err(format!("the page is over its limit of {} kB", MOST_BYTES / 1000).into());
    }
    Ok(())
}

fn copy_into(folder: &Path, files: &[PathBuf]) -> Outcome {
    fs::create_dir(folder)?;
    for file in files {
        fs::copy(file, folder.join(file.file_name().unwrap_or_default()))?;
    }
    Ok(())
}

fn files_in(folder: &Path, endings: &[&str]) -> Outcome<Vec<PathBuf>> {
    let mut files: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| endings.iter().any(|ending| file.extension() == Some(ending.as_ref())));
    files.sort();
    Ok(files)
}

/// At the level that servers use unless told otherwise.
fn gzipped_size(bytes: &[u8]) -> Outcome<usize> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
    gzip.write_all(bytes)?;
    Ok(gzip.finish()?.len())
}
