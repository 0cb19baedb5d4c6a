//! Nothing that is kept, exported or printed says where or by whom it was made.

use std::fs;
use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use moxcms::ColorProfile;
use ogg::{PacketReader, PacketWriteEndInfo, PacketWriter};
use parlour_host::decks::Attachment;
use parlour_host::sound::Clip;
use parlour_tests::{Home, assert_has};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::files::{files_under, fixture, picture, png, put};

const SECRET: &[u8] = b"GPSLatitude=12,34.5678N";

fn has_secret(bytes: &[u8]) -> bool {
    bytes.windows(SECRET.len()).any(|part| part == SECRET)
}

fn hash_of(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().concat()
}

fn inserted(bytes: &[u8], at: usize, extra: &[&[u8]]) -> Vec<u8> {
    [&bytes[..at], &extra.concat(), &bytes[at..]].concat()
}

fn jpeg_with(marker: u8, start: &[u8]) -> Vec<u8> {
    let length = u16::try_from(2 + start.len() + SECRET.len()).unwrap().to_be_bytes();
    inserted(&picture(9, ImageFormat::Jpeg), 2, &[&[0xff, marker], &length, start, SECRET])
}

/// The chunk comes after the pixels, where a decoder need not look.
fn png_with(kind: &[u8], start: &[u8]) -> Vec<u8> {
    let (png, chunk) = (png(9), [kind, start, SECRET].concat());
    let length = u32::try_from(chunk.len() - 4).unwrap().to_be_bytes();
    let mut checksum = flate2::Crc::new();
    checksum.update(&chunk);
    inserted(&png, png.len() - 12, &[&length, &chunk, &checksum.sum().to_be_bytes()])
}

fn id3v2() -> Vec<u8> {
    [b"ID3\x03\0\0\0\0\0", &[u8::try_from(SECRET.len()).unwrap()][..], SECRET].concat()
}

fn id3v1() -> Vec<u8> {
    let mut tag = [b"TAG", SECRET].concat();
    tag.resize(128, 0);
    tag
}

fn ogg_with_comment() -> Vec<u8> {
    let (mut reader, mut writer) =
        (PacketReader::new(Cursor::new(fixture("tone.ogg"))), PacketWriter::new(Vec::new()));
    while let Some(packet) = reader.read_packet().unwrap() {
        let end = if packet.last_in_stream() {
            PacketWriteEndInfo::EndStream
        } else if packet.last_in_page() {
            PacketWriteEndInfo::EndPage
        } else {
            PacketWriteEndInfo::NormalPacket
        };
        let vendor = [
            b"\x03vorbis",
            &u32::try_from(SECRET.len()).unwrap().to_le_bytes()[..],
            SECRET,
            b"\0\0\0\0\x01",
        ];
        let data = if packet.data.starts_with(b"\x03vorbis") {
            vendor.concat()
        } else {
            packet.data.clone()
        };
        writer.write_packet(data, packet.stream_serial(), end, packet.absgp_page()).unwrap();
    }
    writer.into_inner()
}

/// Each file with the secret in it, and the same without.
fn samples() -> Vec<(&'static str, Vec<u8>, Vec<u8>)> {
    let (jpeg, length) = (picture(9, ImageFormat::Jpeg), u8::try_from(SECRET.len()).unwrap());
    let [mp3, wav, flac, ogg] = ["tone.mp3", "tone.wav", "tone.flac", "tone.ogg"].map(fixture);
    vec![
        ("xmp.jpg", jpeg_with(0xe1, b"http://ns.adobe.com/xap/1.0/\0"), jpeg.clone()),
        ("iptc.jpg", jpeg_with(0xed, b"Photoshop 3.0\0"), jpeg.clone()),
        ("comment.jpg", jpeg_with(0xfe, b""), jpeg.clone()),
        ("trailer.jpg", [&jpeg, SECRET].concat(), jpeg),
        ("late exif.png", png_with(b"eXIf", b"MM\0*"), png(9)),
        ("raw profile.png", png_with(b"tEXt", b"Raw profile type exif\0"), png(9)),
        ("after.png", [&png(9), SECRET].concat(), png(9)),
        ("tags.mp3", [id3v2(), mp3.clone(), id3v1()].concat(), mp3.clone()),
        ("joined.mp3", [mp3.clone(), id3v1(), id3v2(), mp3.clone()].concat(), mp3.repeat(2)),
        ("info.wav", inserted(&wav, 12, &[b"LIST", &[length, 0, 0, 0], SECRET, &[0]]), wav),
        (
            "block.flac",
            [id3v2(), inserted(&flac, 42, &[&[4, 0, 0, length], SECRET]), id3v1()].concat(),
            flac,
        ),
        ("vendor.ogg", ogg_with_comment(), ogg),
    ]
}

/// What the library keeps of one file.
fn kept(name: &str, bytes: &[u8]) -> Vec<u8> {
    let home = Home::in_memory();
    put(&home, "deck", &[(name, bytes.into())]);
    home.run("deck import deck", "").ok();
    let files = files_under(&home.path("data"));
    fs::read(files.iter().find(|file| !file.ends_with("deck.json")).unwrap()).unwrap()
}

#[test]
fn a_file_with_metadata_is_kept_as_the_same_file_without() {
    for (name, marked, plain) in samples() {
        let bare = kept(name, &marked);
        assert!(has_secret(&marked) && !has_secret(&bare), "{name}");
        assert_eq!(bare, kept(name, &plain), "{name}");
        assert_eq!(bare, kept(name, &bare), "{name}");
        assert!(bare.len() > plain.len() / 2, "{name} has lost more than its tags");
    }
}

#[test]
fn a_deck_that_was_kept_with_metadata_loses_it_and_none_of_its_pairs() {
    let home = Home::default();
    let mut pairs = Vec::new();
    for (name, marked, _) in samples() {
        let hash = hash_of(&marked);
        let (label, ending) = name.split_once('.').unwrap();
        let kind = if matches!(ending, "jpg" | "png") { "picture" } else { "sound" };
        pairs.push(json!([{"kind": "text", "label": label}, {"kind": kind, "label": label, "media": format!("sha256:{hash}")}]));
        for folder in ["data/decks/old", "data/media"] {
            put(&home, folder, &[(&format!("{hash}.{ending}"), marked.clone())]);
        }
    }
    let lost =
        json!({"kind": "picture", "label": "lost", "media": format!("sha256:{}", "0".repeat(64))});
    pairs.push(json!([lost, lost]));
    let index = json!({"format": 1, "name": "old", "pairs": pairs});
    put(&home, "data/decks/old", &[("deck.json", index.to_string().into())]);

    home.run("deck export old --to out.zip", "").ok();
    let files = [files_under(&home.path("data")), vec![home.path("out.zip")]].concat();
    assert!(files.iter().all(|file| !has_secret(&fs::read(file).unwrap())));
    assert_eq!(
        files_under(&home.path("data/media")).len(),
        samples().len(),
        "saves still find theirs"
    );
    assert_eq!(
        home.read_json("data/decks/old/deck.json")["pairs"].as_array().unwrap().len(),
        pairs.len()
    );
    let shown = home.run("deck show out.zip --json", "").json().remove(0);
    assert_eq!(shown["pairs"].as_array().unwrap().len(), samples().len());
}

#[test]
fn listing_the_decks_reaches_the_photos_of_saves_and_one_that_was_away_before() {
    let (home, marked) = (Home::default(), jpeg_with(0xfe, b""));
    let hash = hash_of(&marked);
    let face = json!({"kind": "picture", "label": "Oma", "media": format!("sha256:{hash}")});
    let index = json!({"format": 1, "name": "old", "pairs": [[face, face]]});
    put(&home, "data/decks/old", &[("deck.json", index.to_string().into())]);
    let dealt = png_with(b"eXIf", b"MM\0*");
    put(&home, "data/media", &[(&format!("{}.png", hash_of(&dealt)), dealt)]);
    home.run("deck list", "").ok();

    put(&home, "data/decks/old", &[(&format!("{hash}.jpg"), marked)]);
    home.run("deck list", "").ok();
    for (folder, files) in [("data/media", 1), ("data/decks", 2)] {
        let found = files_under(&home.path(folder));
        assert_eq!(found.len(), files);
        assert!(found.iter().all(|file| !has_secret(&fs::read(file).unwrap())), "{folder}");
    }
}

#[test]
fn a_flawed_sound_loses_no_more_than_a_player_would() {
    let mut writer = PacketWriter::new(Vec::new());
    writer.write_packet(&b"fishead\0"[..], 1, PacketWriteEndInfo::EndStream, 0).unwrap();
    let mut tone = PacketReader::new(Cursor::new(fixture("tone.ogg")));
    let real: Vec<_> =
        std::iter::from_fn(|| tone.read_packet().unwrap()).map(|packet| packet.data).collect();
    let (headers, sound) = real.split_at(3);
    let moments = [&b"first"[..], b"second", b"third"];
    for packet in headers.iter().chain(sound).map(Vec::as_slice).chain(moments) {
        writer.write_packet(packet.to_vec(), 2, PacketWriteEndInfo::EndPage, u64::MAX).unwrap();
    }
    let mut ogg = writer.into_inner();
    let second = ogg.windows(6).position(|part| part == b"second").unwrap();
    ogg[second] ^= 1;
    let mut reader = PacketReader::new(Cursor::new(kept("scratched.ogg", &ogg)));
    let packets = std::iter::from_fn(|| reader.read_packet().unwrap());
    let samples: Vec<_> = packets.skip(real.len()).map(|packet| packet.data).collect();
    assert_eq!(samples, [b"first", b"third"]);

    let whole = kept("tone.wav", &fixture("tone.wav"));
    let length = whole.windows(4).position(|kind| kind == b"data").unwrap() + 4;
    let mut unfinished = whole.clone();
    unfinished[length..length + 4].fill(0);
    assert_eq!(kept("unfinished.wav", &unfinished), whole);
}

#[test]
fn a_sound_is_good_if_the_decoder_takes_it_whatever_its_first_bytes() {
    let samples = |sound: &[u8]| Clip::of_file(sound).unwrap();
    let plain = kept("tone.mp3", &fixture("tone.mp3"));
    let padded = [&[0; 300], &plain[..]].concat();
    assert_eq!(samples(&kept("padded.mp3", &padded)), samples(&plain));
    let cut = &plain[..plain.len() - 40];
    assert_eq!(samples(&kept("cut.mp3", cut)), samples(cut));

    let home = Home::in_memory();
    put(&home, "deck", &[("fake.mp3", b"ID3 is how this starts, but it is no sound".into())]);
    assert_has(&home.run("deck import deck", "").failed(1), "fake.mp3");
}

#[test]
fn a_sound_in_a_rare_form_is_kept_as_a_plain_wav() {
    let wav = kept("tone.wav", &fixture("tone.wav"));
    let data = wav.windows(4).position(|kind| kind == b"data").unwrap();
    // RF64 is WAV with its lengths in a chunk of their own: of the file, the data and the frames.
    let lengths =
        [wav.len() + 28, wav.len() - data - 8, 0].map(|length| (length as u64).to_le_bytes());
    let start = b"RF64\xff\xff\xff\xffWAVEds64\x1c\0\0\0";
    let rf64 = [
        start,
        &lengths.concat()[..],
        &[0; 4],
        &wav[12..data],
        b"data\xff\xff\xff\xff",
        &wav[data + 8..],
    ]
    .concat();

    let converted = kept("tone.wav", &rf64);
    assert!(converted.starts_with(b"RIFF"));
    let [before, after] =
        [&wav, &converted].map(|sound| Clip::of_file(sound).unwrap().samples().to_vec());
    assert!(!before.is_empty() && before.len() == after.len());
    assert!(before.iter().zip(&after).all(|(a, b)| (a - b).abs() < 0.001));
}

#[test]
fn a_colour_profile_is_applied_before_it_is_dropped() {
    /// Full sRGB red, as Display P3 spells it (CSS Color 4: 0.9175, 0.2003, 0.1386).
    const RED_IN_P3: Rgb<u8> = Rgb([234, 51, 35]);
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    RgbImage::from_pixel(4, 4, RED_IN_P3).write_with_encoder(encoder).unwrap();

    let bare = kept("red.png", &bytes);
    assert!(!bare.windows(4).any(|kind| kind == b"iCCP"));
    let [red, green, blue, ..] = Attachment::of_bytes("red.png", bare).pixels(4).unwrap().rgba[..]
    else {
        panic!()
    };
    assert!(red >= 254 && green <= 3 && blue <= 3, "{red} {green} {blue}");
}
