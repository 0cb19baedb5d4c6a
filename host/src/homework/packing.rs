//! Turns a value into letters and digits that survive a link, a mail or a chat, and back.
//!
//! It is JSON with a format number, in zlib, in base64. zlib's checksum finds a code that has been
//! cut short or changed on the way.

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use crate::Format;

/// Why a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not as it was written.
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Numbered<T> {
    format: u64,
    is: T,
}

/// A `value` as JSON, with the newest number of its `format`.
pub(super) fn to_json(format: Format, value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&Numbered { format: format.newest(), is: value }).expect("it is plain data")
}

/// The number is read before the rest, which a later release may have changed.
pub(super) fn from_json<T: DeserializeOwned>(format: Format, json: &[u8]) -> Result<T, Unreadable> {
    let numbered = serde_json::from_slice::<Numbered<IgnoredAny>>(json);
    format
        .check(numbered.map_err(|_| Unreadable::Damaged)?.format)
        .map_err(|_| Unreadable::Newer)?;
    Ok(serde_json::from_slice::<Numbered<T>>(json).map_err(|_| Unreadable::Damaged)?.is)
}

/// The code of a `value` of some `format`.
pub fn pack(format: Format, value: &impl Serialize) -> String {
    code_of(&to_json(format, value))
}

fn code_of(json: &[u8]) -> String {
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = zlib.write_all(json).and_then(|()| zlib.finish());
    BASE64_STANDARD_NO_PAD.encode(packed.expect("writing to memory cannot fail"))
}

/// The value in a `code`.
pub fn unpack<T: DeserializeOwned>(format: Format, code: &str) -> Result<T, Unreadable> {
    from_json(format, &json_in(format, code).ok_or(Unreadable::Damaged)?)
}

fn json_in(format: Format, code: &str) -> Option<Vec<u8>> {
    // Each is more than its longest pairs come to.
    let most_bytes = if format == Format::HandIn { 400_000 } else { 8_000_000 };
    let (packed, mut json) = (BASE64_STANDARD_NO_PAD.decode(code).ok()?, Vec::new());
    ZlibDecoder::new(&packed[..]).take(most_bytes).read_to_end(&mut json).ok()?;
    Some(json)
}
