//! Makes a compiled program into the files that a browser loads.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use super::ordering;
use super::toolchain::PLATFORM;
use crate::folders::{copy_folder, empty_folder};
use crate::shell::{Outcome, target};

/// Writes the program of a `binary` and the script that loads it into a `folder`, under a `name`.
/// Returns the program's new path.
pub(super) fn bind(binary: &str, name: &str, folder: &Path) -> Outcome<PathBuf> {
    // Binding takes most of a minute, so its files are kept for as long as what made them is the same.
    let kept = target("web/bound").join(name);
    let stamp = kept.with_extension("stamp");
    let makers = format!("{:?}", [modified(&compiled(binary))?, modified(&env::current_exe()?)?]);
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&makers) {
        empty_folder(&kept)?;
        bind_afresh(binary, name, &kept)?;
        fs::write(stamp, makers)?;
    }
    copy_folder(&kept, folder)?;
    Ok(program_in(folder, name))
}

fn bind_afresh(binary: &str, name: &str, folder: &Path) -> Outcome {
    Bindgen::new()
        .input_path(compiled(binary))
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        .typescript(true)
        .generate(folder)?;
    let program = program_in(folder, name);
    fs::write(&program, ordering::by_likeness(&fs::read(&program)?)?)?;
    check_features(&fs::read(&program)?)
}

fn program_in(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}_bg.wasm"))
}

fn modified(file: &Path) -> Outcome<SystemTime> {
    Ok(file.metadata()?.modified()?)
}

/// Where Cargo leaves a `binary`, which still has the names of its functions.
pub(super) fn compiled(binary: &str) -> PathBuf {
    target(&format!("web/{PLATFORM}/web/{binary}.wasm"))
}

/// Safari has had the rest of WebAssembly 2 since version 15, but SIMD only since 16.4.
fn check_features(program: &[u8]) -> Outcome {
    let features = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);
    match Validator::new_with_features(features).validate_all(program) {
        Ok(_) => Ok(()),
        Err(error) => Err(format!("the page would not start in Safari 16: {error}").into()),
    }
}
