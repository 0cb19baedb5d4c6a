//! Makes the files that people bring.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use parlour_tests::Home;
use rusqlite::{Connection, MAIN_DB};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(crate) const RED: Rgb<u8> = Rgb([255, 0, 0]);

pub(crate) fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/decks").join(name)).unwrap()
}

/// A small picture that is unlike one of any other `shade`.
pub(crate) fn picture(shade: u8, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(8, 6, Rgb([shade, 0, 255 - shade])).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub(crate) fn png(shade: u8) -> Vec<u8> {
    picture(shade, ImageFormat::Png)
}

/// A phone's photo of 1600x1200 that is to be turned a quarter clockwise. Its left half is red.
pub(crate) fn sideways_photo() -> Vec<u8> {
    const ORIENTATION_6: &[u8] =
        b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let photo = RgbImage::from_fn(1600, 1200, |x, _| if x < 800 { RED } else { Rgb([0, 0, 255]) });
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new(&mut bytes);
    encoder.set_exif_metadata(ORIENTATION_6.into()).unwrap();
    encoder.encode_image(&photo).unwrap();
    bytes
}

pub(crate) fn zip<Name: AsRef<str>>(entries: &[(Name, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Writes files into a folder of the working folder.
pub(crate) fn put(home: &Home, folder: &str, entries: &[(&str, Vec<u8>)]) {
    for (name, bytes) in entries {
        let path = home.path(folder).join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
}

pub(crate) fn zstd(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec(bytes, CompressionLevel::Fastest)
}

/// An Anki database whose fields are Word, Meaning and Extra, with its write-ahead flag set.
pub(crate) fn anki_database(notes: &[&str], is_schema_18: bool) -> Vec<u8> {
    let mut database = Connection::open_in_memory().unwrap();
    database.create_collation("unicase", str::cmp).unwrap();
    let names = if is_schema_18 {
        "CREATE TABLE fields (ntid, ord, name TEXT COLLATE unicase, PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
         CREATE UNIQUE INDEX by_name ON fields (name, ntid);
         INSERT INTO fields VALUES (7, 1, 'Meaning'), (7, 0, 'Word'), (7, 2, 'Extra');"
    } else {
        r#"CREATE TABLE col (models);
           INSERT INTO col VALUES ('{"7":{"flds":[{"name":"Word"},{"name":"Meaning"},{"name":"Extra"}]}}');"#
    };
    database.execute_batch(names).unwrap();
    database.execute_batch("CREATE TABLE notes (id, mid, flds, tags)").unwrap();
    for (id, fields) in (1..).zip(notes).collect::<Vec<(i64, _)>>().into_iter().rev() {
        database.execute("INSERT INTO notes VALUES (?, 7, ?, '')", (id, fields)).unwrap();
    }
    let mut bytes = database.serialize(MAIN_DB).unwrap().to_vec();
    bytes[18..20].fill(2);
    bytes
}

/// An `.apkg` whose notes are in the entry called `database`, with a decoy if that is a newer one.
pub(crate) fn anki_package(database: &str, notes: &[&str], media: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let is_newest = database == "collection.anki21b";
    let packed = |bytes: &[u8]| if is_newest { zstd(bytes) } else { bytes.into() };
    let index = if is_newest {
        let entry = |name: &str| {
            let length = u8::try_from(name.len()).unwrap();
            [&[0x0a, length + 4, 0x0a, length], name.as_bytes(), &[0x10, 1]].concat()
        };
        media.iter().flat_map(|(name, _)| entry(name)).collect()
    } else {
        let names =
            media.iter().enumerate().map(|(place, (name, _))| (place.to_string(), (*name).into()));
        serde_json::to_vec(&names.collect::<serde_json::Map<_, _>>()).unwrap()
    };
    let mut entries = vec![
        (database.to_owned(), packed(&anki_database(notes, is_newest))),
        ("media".into(), packed(&index)),
    ];
    entries.extend(
        media.iter().enumerate().map(|(place, (_, bytes))| (place.to_string(), packed(bytes))),
    );
    if database != "collection.anki2" {
        entries.insert(
            0,
            ("collection.anki2".into(), anki_database(&["Update Anki\x1fplease"], false)),
        );
    }
    zip(&entries)
}

/// Every file under a folder, however deep.
pub(crate) fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}
