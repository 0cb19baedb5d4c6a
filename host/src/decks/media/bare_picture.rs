//! Copies the parts of a JPEG or a PNG that make its pixels, and no others.
//!
//! A photo's place can be in EXIF, XMP, IPTC, a comment, a text chunk or a second file that follows
//! the first. So parts are kept by a list of those that are needed, not dropped by one of those
//! that are known.

use image::ImageFormat;

/// `None` for another format, and for a file whose parts do not add up.
pub(super) fn copy(bytes: &[u8]) -> Option<Vec<u8>> {
    match image::guess_format(bytes).ok()? {
        ImageFormat::Jpeg => jpeg(bytes),
        ImageFormat::Png => png(bytes),
        _ => None,
    }
}

fn png(bytes: &[u8]) -> Option<Vec<u8>> {
    const SIGNATURE: usize = 8;
    /// A chunk's length, kind and checksum.
    const FRAMING: usize = 12;
    let (signature, mut rest) = bytes.split_at_checked(SIGNATURE)?;
    let mut bare = signature.to_vec();
    loop {
        let length = usize::try_from(u32::from_be_bytes(*rest.first_chunk()?)).ok()?;
        let (chunk, after) = rest.split_at_checked(length.checked_add(FRAMING)?)?;
        let kind = &chunk[4..8];
        if matches!(kind, b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" | b"IEND") {
            bare.extend(chunk);
        }
        if kind == b"IEND" {
            return Some(bare);
        }
        rest = after;
    }
}

const MARK: u8 = 0xff;
const START_OF_SCAN: u8 = 0xda;
const END_OF_IMAGE: u8 = 0xd9;

fn jpeg(bytes: &[u8]) -> Option<Vec<u8>> {
    let (start, mut rest) = bytes.split_at_checked(2)?;
    let mut bare = start.to_vec();
    loop {
        rest = match *rest {
            [MARK, MARK, ..] => &rest[1..],
            [MARK, END_OF_IMAGE, ..] => return Some([&bare, &rest[..2]].concat()),
            [MARK, marker, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([high, low]));
                let (segment, after) = rest.split_at_checked(2 + length)?;
                if is_needed(marker, segment.get(4..)?) {
                    bare.extend(segment);
                }
                let scan = if marker == START_OF_SCAN { scan_length(after)? } else { 0 };
                bare.extend(&after[..scan]);
                &after[scan..]
            }
            _ => return None,
        };
    }
}

fn is_needed(marker: u8, contents: &[u8]) -> bool {
    match marker {
        // The frame, its tables and its scans.
        0xc0..=0xcf | START_OF_SCAN..=0xdd => true,
        // These say how the colours are coded. At these lengths they have room for nothing else.
        0xe0 => contents.len() == 14 && contents.starts_with(b"JFIF\0"),
        0xee => contents.len() == 12 && contents.starts_with(b"Adobe"),
        _ => false,
    }
}

/// A scan runs to the next marker that is neither an escaped 0xff nor a restart.
fn scan_length(scan: &[u8]) -> Option<usize> {
    scan.windows(2).position(|two| two[0] == MARK && !matches!(two[1], 0 | 0xd0..=0xd7 | MARK))
}
