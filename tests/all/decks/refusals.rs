//! Files that are not decks, and decks that are too large.

use std::fs::File;

use parlour_host::decks::{Options, Source, limits};
use parlour_host::words::english;
use parlour_tests::{Home, assert_has};

use super::files::{anki_database, fixture, png, zip, zstd};
use super::refusal;

#[test]
fn the_wrong_kind_of_file_is_named_with_what_to_bring_instead() {
    let xls = fixture("weeks.xls");
    let cases: [(Vec<u8>, &str); 14] = [
        (b"".into(), "it is empty; bring a list"),
        (b"\xef\xbb\xbf \r\n\r\n".into(), "it is empty; bring a list"),
        (b"%PDF-1.7\n1 0 obj".into(), "it is a PDF; copy its word list"),
        (br"{\rtf1\ansi dog, Hund}".into(), "it is a rich-text document; copy"),
        (
            zip(&[("word/document.xml", b"<w/>".into()), ("word/media/a.png", png(1))]),
            "it is empty",
        ),
        (b"<!DOCTYPE html>\n<p>a,b".into(), "it is a web page; copy"),
        (br#"{"dog": "Hund", "cat": "Kat"#.into(), "it is a damaged JSON file"),
        (br#"{"format": 1, "game": "memory"}"#.into(), "it is a saved game"),
        (png(1), "it is a single picture or sound; put two or more in a folder"),
        ((0..=255).cycle().take(3000).collect(), "it is not text"),
        (xls[..600].into(), "it is a damaged spreadsheet"),
        (zip(&[("a.png", png(1))])[..40].into(), "it is a damaged zip"),
        (
            zip(&[("a.json", b"[]".into()), ("b.json", b"[]".into())]),
            "it holds several lists (a.json and b.json)",
        ),
        (b"word,meaning\n".into(), "it has no pairs: there is nothing below its header"),
    ];
    for (bytes, message) in cases {
        assert_has(&refusal(bytes), message);
    }
}

#[test]
fn a_list_past_a_limit_is_refused_by_name() {
    assert_eq!(
        refusal("a\n".repeat(500_001)),
        "it is too large: the limit for a deck is 500000 rows"
    );
    assert_has(&refusal("# a\n".repeat(500_002)), "500000 rows");
    assert_eq!(refusal("a,".repeat(1001)), "it is too large: the limit for a deck is 1000 columns");

    let wide = format!(
        r#"<tbl><tr><tc><gridSpan val="999"/>{}</tc></tr></tbl>"#,
        "<p><t>a</t></p>".repeat(20_000)
    );
    assert_has(&refusal(zip(&[("word/document.xml", wide.into())])), "too large");

    let home = Home::default();
    File::create(home.path("huge.csv")).unwrap().set_len(limits::LIST.most() + 1).unwrap();
    let error = Source::path(home.path("huge.csv")).read(&Options::default()).err().unwrap();
    assert_has(
        &english(error),
        "huge.csv: it is too large: the limit for a list or a spreadsheet is 100 MB",
    );
}

/// A zip whose index gives its one entry another unpacked size.
fn claiming(size: u32, name: &str, bytes: Vec<u8>) -> Vec<u8> {
    let mut zip = zip(&[(name, bytes)]);
    let index = zip.windows(4).rposition(|mark| mark == b"PK\x01\x02").unwrap();
    zip[index + 24..index + 28].copy_from_slice(&size.to_le_bytes());
    zip
}

#[test]
fn a_bomb_is_refused_by_its_header_and_one_that_lies_is_cut_short() {
    assert_has(
        &refusal(claiming(2_000_000_000, "a.png", png(1))),
        "it looks like a zip bomb: a.png would unpack to",
    );
    assert_has(
        &refusal(claiming(10, "a.csv", "a,b\n".repeat(9000).into())),
        "larger than its declared",
    );

    let mut database = anki_database(&["a\x1fb"], true);
    database[28..32].copy_from_slice(&1_000_000_u32.to_be_bytes());
    let package = zip(&[("collection.anki21b", zstd(&database))]);
    assert_eq!(
        refusal(package),
        "it is too large: the limit for the unpacked text of a deck is 500 MB"
    );
}
