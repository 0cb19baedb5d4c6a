//! Builds the static folder.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use super::ordering;
use super::toolchain::{PLATFORM, Toolchain};
use crate::licences;
use crate::shell::{Outcome, empty_folder, run, target, workspace};

/// Of all that a browser fetches, gzipped.
const MOST_BYTES: usize = 3_000_000;

pub(super) const PAGE: &str = "index.html";
pub(super) const LICENCES: &str = "licences";

pub(super) fn build(toolchain: &Toolchain, site: &Path) -> Outcome {
    run(&mut toolchain.cargo("build --profile web"))?;
    let bindings = target("web/bindings");
    empty_folder(&bindings)?;
    Bindgen::new()
        .input_path(target(&format!("web/{PLATFORM}/web/parlour-gui.wasm")))
        .out_name("parlour")
        .web(true)?
        .typescript(true)
        .generate(&bindings)?;
    let program = bindings.join("parlour_bg.wasm");
    fs::write(&program, ordering::by_likeness(&fs::read(&program)?)?)?;
    check_features(&fs::read(&program)?)?;

    let sources = workspace().join("gui/web");
    let mut parts = vec![workspace().join("gui/assets/icon.svg")];
    parts.extend(files_in(&sources, &["js", "css"])?);
    parts.extend(files_in(&bindings, &["js", "wasm"])?);
    let contents: Vec<Vec<u8>> = parts.iter().map(fs::read).collect::<Result<_, _>>()?;

    // Named for its contents, so that no cache can mix the parts of two releases.
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    let app = format!("app-{:016x}", hasher.finish());
    empty_folder(site)?;
    fs::create_dir(site.join(&app))?;
    for (part, bytes) in parts.iter().zip(&contents) {
        fs::write(site.join(&app).join(part.file_name().unwrap_or_default()), bytes)?;
    }
    let page = fs::read_to_string(sources.join(PAGE))?;
    let page = page
        .replace("APP_FOLDER", &app)
        .replace("APP_BYTES", &program.metadata()?.len().to_string());
    fs::write(site.join(PAGE), &page)?;
    fs::create_dir(site.join(LICENCES))?;
    licences::write(&site.join(LICENCES), &["parlour-gui"], PLATFORM)?;

    let fetched = contents.iter().map(Vec::as_slice).chain([page.as_bytes()]);
    let download = fetched.map(gzipped_size).sum::<Outcome<usize>>()?;
    println!("Built {}: {} kB gzipped", site.display(), download / 1000);
    if download > MOST_BYTES {
        return Err(format!("the page is over its limit of {} kB", MOST_BYTES / 1000).into());
    }
    Ok(())
}

/// Safari has had the rest of WebAssembly 2 since version 15, but SIMD only since 16.4.
fn check_features(program: &[u8]) -> Outcome {
    let features = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);
    match Validator::new_with_features(features).validate_all(program) {
        Ok(_) => Ok(()),
        Err(error) => Err(format!("the page would not start in Safari 16: {error}").into()),
    }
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
