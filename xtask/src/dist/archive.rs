//! Packs a folder into a file beside it, without the builder's own user and times.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::folders::files_under;
use crate::shell::Outcome;

pub(super) fn tar(root: &Path) -> Outcome<PathBuf> {
    let path = root.with_added_extension("tar.gz");
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(root.file_name().unwrap_or_default(), root)?;
    archive.into_inner()?.finish()?;
    Ok(path)
}

/// It has no folder at its top, since Windows makes one when it unpacks a zip.
pub(super) fn zip(root: &Path) -> Outcome<PathBuf> {
    let path = root.with_added_extension("zip");
    let mut archive = ZipWriter::new(File::create(&path)?);
    for file in files_under(root)? {
        archive.start_file_from_path(file.strip_prefix(root)?, SimpleFileOptions::default())?;
        archive.write_all(&fs::read(file)?)?;
    }
    archive.finish()?;
    Ok(path)
}
