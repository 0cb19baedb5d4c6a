//! Copies the parts of a sound file that make its samples, and no others.
//!
//! Tags can hold a name, a place, a date and a photo. Each function gives `None` for a file that
//! is not of its format, or has no samples.

use std::io::{Cursor, SeekFrom};

use ogg::{Packet, PacketReader, PacketWriteEndInfo, PacketWriter};

pub(super) fn wav(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut chunks, mut has_samples) = (bytes.get(12..)?, b"WAVE".to_vec(), false);
    while let Some((header, after)) = rest.split_first_chunk::<8>() {
        let (kind, stated) = header.split_first_chunk::<4>()?;
        // A recorder that was writing to a pipe, or was stopped, leaves a length that is too long,
        // or none.
        let has_tags_next = [b"LIST", b"id3 ", b"ID3 "].iter().any(|tag| after.starts_with(*tag));
        let stated = match u32::from_le_bytes(stated.try_into().ok()?) {
            0 if kind == b"data" && !has_tags_next => u32::MAX,
            stated => stated,
        };
        let length = stated.min(after.len().try_into().ok()?);
        let (contents, after) = after.split_at(length as usize);
        let padding = contents.len() % 2;
        if matches!(kind, b"fmt " | b"fact" | b"data") {
            chunks.extend([kind, &length.to_le_bytes(), contents, &[0][..padding]].concat());
            has_samples |= kind == b"data";
        }
        rest = after.get(padding..).unwrap_or_default();
    }
    let length = u32::try_from(chunks.len()).ok()?.to_le_bytes();
    has_samples.then(|| [b"RIFF", &length[..], &chunks].concat())
}

/// The last and only block of metadata: the 34 bytes that describe the stream.
const FLAC_START: &[u8] = b"fLaC\x80\0\0\x22";
const FLAC_STREAM_INFO: usize = 34;

pub(super) fn flac(bytes: &[u8]) -> Option<Vec<u8>> {
    const IS_LAST: u8 = 0x80;
    let mut rest = without_outer_tags(bytes).strip_prefix(b"fLaC")?;
    let stream_info = rest.get(4..4 + FLAC_STREAM_INFO)?;
    loop {
        let (&[kind, high, middle, low], after) = rest.split_first_chunk()?;
        rest = after.get(u32::from_be_bytes([0, high, middle, low]) as usize..)?;
        if kind & IS_LAST != 0 {
            return Some([FLAC_START, stream_info, rest].concat());
        }
    }
}

/// Ogg Vorbis stays so, and Ogg FLAC becomes plain FLAC. Only the first such stream is kept.
pub(super) fn ogg(bytes: &[u8]) -> Option<Vec<u8>> {
    /// No vendor, no comments, and the bit that ends a header.
    const NO_COMMENTS: &[u8] = b"\x03vorbis\0\0\0\0\0\0\0\0\x01";
    let is_sound = |data: &[u8]| data.starts_with(b"\x01vorbis") || data.starts_with(b"\x7fFLAC");
    let mut packets = ogg_packets(bytes);
    let serial = packets.iter().find(|packet| is_sound(&packet.data))?.stream_serial();
    packets.retain(|packet| packet.stream_serial() == serial);
    if let Some(last) = packets.iter().position(Packet::last_in_stream) {
        packets.truncate(last + 1);
    }
    if let Some(header) = packets[0].data.strip_prefix(b"\x7fFLAC") {
        let stream_info = header.get(12..12 + FLAC_STREAM_INFO)?;
        let frames =
            packets.iter().map(|packet| &packet.data[..]).filter(|data| data.starts_with(&[0xff]));
        return Some(
            [FLAC_START, stream_info].into_iter().chain(frames).collect::<Vec<_>>().concat(),
        );
    }
    packets.get_mut(1).filter(|packet| packet.data.starts_with(b"\x03vorbis"))?.data =
        NO_COMMENTS.into();

    let (mut writer, last) = (PacketWriter::new(Vec::new()), packets.len() - 1);
    for (index, packet) in packets.iter().enumerate() {
        let end = match index {
            _ if index == last => PacketWriteEndInfo::EndStream,
            // The comments share a page with the last header, however many they used to fill.
            1 => PacketWriteEndInfo::NormalPacket,
            _ if packet.last_in_page() => PacketWriteEndInfo::EndPage,
            _ => PacketWriteEndInfo::NormalPacket,
        };
        writer.write_packet(&packet.data[..], serial, end, packet.absgp_page()).ok()?;
    }
    Some(writer.into_inner())
}

/// A damaged page is passed over, as a player would, and costs only its own moment of sound.
fn ogg_packets(bytes: &[u8]) -> Vec<Packet> {
    let (mut reader, mut packets) = (PacketReader::new(Cursor::new(bytes)), Vec::new());
    let mut last_damage = None;
    loop {
        match reader.read_packet() {
            Ok(Some(packet)) => packets.push(packet),
            Ok(None) => return packets,
            Err(_) => {
                // After a seek, even to where it is, the reader takes up a stream at any page.
                let damage = reader.seek_bytes(SeekFrom::Current(0)).ok();
                if damage <= last_damage {
                    return packets;
                }
                last_damage = damage;
            }
        }
    }
}

/// The frames alone. Files that have been joined have tags in the middle too.
pub(super) fn mp3(bytes: &[u8]) -> Option<Vec<u8>> {
    let (mut rest, mut frames) = (without_outer_tags(bytes), Vec::new());
    let (mut follows_a_frame, mut stray_bytes) = (true, 0);
    while !rest.is_empty() {
        // After anything else, a header is believed only if the next is where it says.
        let is_sure = |&length: &usize| {
            follows_a_frame || length == rest.len() || frame_length(&rest[length..]).is_some()
        };
        let frame = frame_length(rest).filter(is_sure);
        follows_a_frame = frame.is_some();
        frames.extend(&rest[..frame.unwrap_or(0)]);
        let known = frame.or_else(|| id3v2_length(rest));
        stray_bytes += usize::from(known.is_none() && rest[0] != 0);
        rest = rest.get(known.unwrap_or(1)..).unwrap_or_default();
    }
    // Any long file has a few bytes that look like frames.
    (frames.len() > stray_bytes).then_some(frames)
}

/// The length of the whole frame of MPEG audio, layer II or III, that `bytes` start with.
fn frame_length(bytes: &[u8]) -> Option<usize> {
    const LAYER_2: [usize; 15] =
        [0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384];
    const LAYER_3: [usize; 15] = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
    const LOW_RATES: [usize; 15] = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
    const LONGEST_FRAME: usize = 5761;
    let &[0xff, kind @ 0xe0..=0xff, rates, ..] = bytes else { return None };
    let (version, layer) = (kind >> 3 & 3, kind >> 1 & 3);
    let (samples, kilobits, slower) = match (version, layer) {
        (3, 1) => (1152, LAYER_3, 1),
        (3, 2) => (1152, LAYER_2, 1),
        (2, 1) => (576, LOW_RATES, 2),
        (2, 2) => (1152, LOW_RATES, 2),
        (0, 1) => (576, LOW_RATES, 4),
        _ => return None,
    };
    let hertz = [44_100, 48_000, 32_000].get(usize::from(rates >> 2 & 3))? / slower;
    let length = match kilobits.get(usize::from(rates >> 4))? {
        // At a free rate, a frame runs to the next header like its own.
        0 => {
            let is_next = |next: &[u8]| next[..2] == bytes[..2] && next[2] >> 2 == rates >> 2;
            4 + bytes.get(4..)?.windows(3).take(LONGEST_FRAME).position(is_next)?
        }
        kilobits => samples * kilobits * 125 / hertz + usize::from(rates >> 1 & 1),
    };
    (length <= bytes.len()).then_some(length)
}

/// Without the ID3 and APE tags that taggers put around a file of any format.
fn without_outer_tags(mut bytes: &[u8]) -> &[u8] {
    const ID3V1: usize = 128;
    const APE_FOOTER: usize = 32;
    while let Some(length) = id3v2_length(bytes) {
        bytes = bytes.get(length..).unwrap_or_default();
    }
    if let Some((before, [b'T', b'A', b'G', ..])) = bytes.split_last_chunk::<ID3V1>() {
        bytes = before;
    }
    if let Some(footer) =
        bytes.last_chunk::<APE_FOOTER>().filter(|end| end.starts_with(b"APETAGEX"))
    {
        let length = u32::from_le_bytes([footer[12], footer[13], footer[14], footer[15]]) as usize;
        let header = if footer[23] & 0x80 == 0 { 0 } else { APE_FOOTER };
        bytes = &bytes[..bytes.len().saturating_sub(length.saturating_add(header))];
    }
    bytes
}

fn id3v2_length(bytes: &[u8]) -> Option<usize> {
    const HEADER: usize = 10;
    const HAS_FOOTER: u8 = 0x10;
    let [b'I', b'D', b'3', _, _, flags, size @ ..] = *bytes.first_chunk::<HEADER>()? else {
        return None;
    };
    let size = size.iter().fold(0, |size, seven_bits| size << 7 | usize::from(seven_bits & 0x7f));
    Some(HEADER + size + if flags & HAS_FOOTER == 0 { 0 } else { HEADER })
}
