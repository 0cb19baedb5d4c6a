//! Takes in the built page for homework, if `cargo xtask` has said where that is.

use std::path::PathBuf;
use std::{env, fs, io};

const PAGE: &str = "PARLOUR_HOMEWORK_PAGE";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={PAGE}");
    let mut page = Vec::new();
    if let Some(path) = env::var_os(PAGE).map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", path.display());
        page = fs::read(path)?;
    }
    fs::write(PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("homework.html"), page)
}
