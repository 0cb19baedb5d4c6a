//! A zip of a list and the files that it names, which people can unpack and change.

use std::io::{self, Seek, Write};

use hashbrown::{HashMap, HashSet};
use parlour_core::deck::{ContentHash, Face, FaceKind};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::list::{self, Cells};
use super::outcome::{Written, check};
use crate::decks::cell_text::ExtraColumn;
use crate::decks::file_name::stem;
use crate::decks::media::Prepared;
use crate::decks::preparing::Ready;
use crate::decks::{Pack, Watcher, cell_text, limits, side};
use crate::persist::file_names::is_a_device;

pub(super) fn write(pack: &Pack, to: impl Write + Seek, watch: Watcher<'_>) -> io::Result<Written> {
    let mut package = Package {
        zip: ZipWriter::new(to),
        names: HashMap::new(),
        taken: HashSet::new(),
        unpacked: 0,
    };
    let mut rows = Vec::new();
    let skipped = pack.prepare_all::<io::Error>(watch, |ready| {
        let [first, second] = &ready.pair;
        rows.push((ready.place, [package.cells(first, &ready)?, package.cells(second, &ready)?]));
        Ok(())
    })?;
    let pairs = rows.len();
    let rows = list::rows(pack.deck(), &rows, cell_text::guarded)?;
    package.put("deck.csv", &list::of_rows(&rows)?, CompressionMethod::Deflated)?;
    package.zip.finish()?;
    Ok(Written { pairs, skipped, remarks: Vec::new() })
}

struct Package<W: Write + Seek> {
    zip: ZipWriter<W>,
    names: HashMap<ContentHash, String>,
    /// Folded, since the zip may be unpacked where case does not count.
    taken: HashSet<String>,
    /// The bytes of its files so far.
    unpacked: u64,
}

impl<W: Write + Seek> Package<W> {
    fn cells(&mut self, face: &Face, ready: &Ready) -> io::Result<Cells> {
        let (mut cells, label) = (Cells::of_words(face, cell_text::guarded), face.label());
        if let FaceKind::Colour(rgb) = face.kind() {
            cells.main = cell_text::link(label, &cell_text::colour(rgb));
        }
        for (column, media) in
            [(ExtraColumn::Picture, face.picture()), (ExtraColumn::Sound, face.sound())]
        {
            let Some(media) = media else { continue };
            let (target, is_file) = match ready.file_of(media) {
                Some(file) => (self.add(file, label)?, true),
                None => (media.to_string(), false),
            };
            let is_main = face.main_media() == Some(media);
            let needs_no_label = is_file && (!is_main || stem(&target) == label);
            let cell = if needs_no_label { target } else { cell_text::link(label, &target) };
            if is_main { cells.main = cell } else { cells.extra.push((column, cell)) }
        }
        cells.extra.extend(face.crop().map(|crop| (ExtraColumn::Crop, crop.to_string())));
        cells.extra.extend(face.language().map(|tag| (ExtraColumn::Language, tag.to_string())));
        Ok(cells)
    }

    /// Adds a file unless it is there already, and returns its name.
    fn add(&mut self, file: &Prepared, label: &str) -> io::Result<String> {
        const LONGEST_STEM: usize = 50;
        if let Some(name) = self.names.get(&file.hash) {
            return Ok(name.clone());
        }
        let is_safe = |c: &char| c.is_alphanumeric() || " -_'".contains(*c);
        let stem =
            side::cleaned(&label.chars().filter(is_safe).take(LONGEST_STEM).collect::<String>());
        let mut name = format!("media/{stem}.{}", file.extension());
        if stem.is_empty() || is_a_device(&stem) || !self.taken.insert(side::folded(&name)) {
            name = format!("media/{stem}~{}.{}", self.names.len() + 1, file.extension());
        }
        // Only WAV would get any smaller.
        self.put(&name, &file.bytes, CompressionMethod::Stored)?;
        self.names.insert(file.hash.clone(), name.clone());
        Ok(name)
    }

    fn put(&mut self, name: &str, bytes: &[u8], method: CompressionMethod) -> io::Result<()> {
        self.unpacked += bytes.len() as u64;
        check(limits::PACKAGE, self.unpacked)?;
        check(limits::FILES, self.names.len() + 1)?;
        self.zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
        self.zip.write_all(bytes)
    }
}
