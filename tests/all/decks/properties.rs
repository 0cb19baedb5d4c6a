//! Any deck reads back the same from any dialect, and no bytes cause a panic.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::sync::LazyLock;

use csv::{QuoteStyle, Terminator, WriterBuilder};
use image::ImageFormat;
use parlour_core::deck::Face;
use parlour_host::decks::{Attachment, Files, Options, Output, Pack, Source, unwatched};
use parlour_host::words::english;
use parlour_tests::Home;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use rust_xlsxwriter::Workbook;

use super::files::{anki_database, anki_package, fixture, picture, png, zip};
use super::{pairs, read};
use crate::seeded;

type Rows = Vec<[String; 2]>;

/// Distinct pairs of clean sides, each of one to three of these `words`.
fn deck(words: &'static [&'static str]) -> impl Strategy<Value = Rows> {
    let side = || prop::collection::vec(select(words), 1..4).prop_map(|words| words.join(" "));
    prop::collection::vec([side(), side()], 2..12).prop_map(|mut rows| {
        let mut seen = BTreeSet::new();
        rows.retain(|row| seen.insert(row.clone()));
        rows
    })
}

const PLAIN: &[&str] = &[
    "dog",
    "Tür",
    "l’été",
    "кот",
    "猫",
    "ねこ",
    "قطة",
    "🐶",
    "T-shirt",
    "it's",
    "(n)",
    "12\"",
    "a/b",
];
const AWKWARD: &[&str] = &[
    "dog", "Tür", "猫", "🐶", "a,b", "c,", ";", "|", "-", "–", "=", "=1+1", "'", "'=", "@x", "\"",
    "\"q\"", "#", "//", "<b>", "&amp;", "1", "2", "007", "word", "English", "a.png", "![a](b)",
    "[x]", "---", "```", "\x1b[0m",
];

fn expected(rows: &Rows) -> Vec<String> {
    rows.iter().map(|[a, b]| format!("{a}|{b}")).collect()
}

fn encoded(text: &str, encoding: u8) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn escaped(side: &str) -> String {
    side.replace('&', "&amp;").replace('<', "&lt;").replace(' ', "<br>")
}

/// One file of each kind that has a parser.
static SAMPLES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let notes = ["a\x1f<img src=a.png>", "b\x1fc"];
    vec![
        fixture("weeks.xls"),
        fixture("weeks.ods"),
        anki_package("collection.anki21b", &notes, &[("a.png", png(1))]),
        anki_database(&notes, false),
        picture(1, ImageFormat::Jpeg),
        picture(1, ImageFormat::Gif),
        picture(1, ImageFormat::WebP),
        png(1),
        fixture("tone.mp3"),
        fixture("tone.ogg"),
        fixture("tone.flac"),
        fixture("tone.wav"),
    ]
});

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_a_csv_writer_writes_reads_back_unaided(
        rows in deck(AWKWARD),
        delimiter in select(&b",;\t|"[..]),
        quote_style in select(&[QuoteStyle::Necessary, QuoteStyle::Always][..]),
        terminator in select(&[Terminator::CRLF, Terminator::Any(b'\n'), Terminator::Any(b'\r')][..]),
        is_numbered: bool,
        encoding in 0..4_u8,
    ) {
        let mut writer = WriterBuilder::new().delimiter(delimiter).quote_style(quote_style).terminator(terminator).from_writer(Vec::new());
        let header = ["Term".to_owned(), "Definition".to_owned()];
        for (number, row) in [&header].into_iter().chain(&rows).enumerate() {
            let number = if number == 0 { "No.".into() } else { number.to_string() };
            writer.write_record(is_numbered.then_some(&number).into_iter().chain(row)).unwrap();
        }
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        prop_assert_eq!(pairs(&read(encoded(&text, encoding)).pack), expected(&rows), "{}", text);
    }

    #[test]
    fn whatever_a_person_types_reads_back_unaided(
        rows in deck(PLAIN),
        separator in select(&[",", ", ", ";", "\t", "|", " - ", " – ", " = ", ": "][..]),
        end in select(&["\n", "\r\n", "\r", "\r\r\n", "\n\n"][..]),
        top in select(&["", "# week 3\n", "Animals\n\n"][..]),
        encoding in 0..4_u8,
    ) {
        prop_assume!(rows.len() >= 2);
        let text = top.to_owned() + &rows.iter().map(|row| row.join(separator)).collect::<Vec<_>>().join(end);
        prop_assert_eq!(pairs(&read(encoded(&text, encoding)).pack), expected(&rows), "{}", text);
    }

    #[test]
    fn no_text_causes_a_panic_under_any_options(
        text in "([a1é猫 ,;|=:#\"\t\r\n<>&!\\[\\]()/.–-]|sep=|#separator:|#columns:|#html:true\n|\\[sound:|<img src=|\\.png| - ){0,40}",
        separator in prop::option::of("[a ,\"\né-]{1,3}"),
        row_separator in prop::option::of("[a ,\"\né-]{1,3}"),
        header: Option<bool>,
    ) {
        let parsed = |text: Option<String>| text.and_then(|text| text.parse().ok());
        let options = Options { separator: parsed(separator), row_separator: parsed(row_separator), header, ..Options::default() };
        if let Ok(reading) = Source::bytes("deck", text.as_bytes()).read(&options) {
            prop_assert!(reading.pack.deck().pairs().iter().flatten().all(|face| !face.label().is_empty()));
        }
    }

    #[test]
    fn no_damage_to_a_file_causes_a_panic(sample: Index, damage: Vec<(Index, u8)>, end in prop::option::weighted(0.2, any::<Index>())) {
        let mut bytes = sample.get(&SAMPLES).clone();
        for (at, byte) in damage.iter().take(6) {
            *at.get_mut(&mut bytes) = *byte;
        }
        bytes.truncate(end.map_or(bytes.len(), |end| end.index(bytes.len())));
        // A zip's checksums would catch the damage, so it is also done to what goes into one.
        for bytes in [zip(&[("collection.anki2", bytes.clone())]), bytes.clone()] {
            match Source::bytes("deck", bytes).read(&Options::default()) {
                Ok(reading) => {
                    // Each pair is either still there or accounted for.
                    let before = reading.pack.deck().pairs().len();
                    let (pack, lost) = reading.pack.checked(&unwatched).unwrap();
                    prop_assert_eq!(pack.deck().pairs().len() + lost.len(), before);
                    prop_assert!(pack.deck().pairs().iter().flatten().all(|face| !face.label().is_empty()));
                }
                Err(error) => prop_assert!(english(error).starts_with("cannot make a deck of deck: it ")),
            }
        }
        // Whatever is made of a damaged picture or sound can be read again.
        for name in ["a.png", "a.mp3"] {
            let pack = read(zip(&[(name, bytes.clone())])).pack;
            let mut once = Cursor::new(Vec::new());
            if pack.write_to(Output::Package, &mut once, "out".as_ref(), &english, &unwatched).is_ok() {
                prop_assert_eq!(read(once.into_inner()).pack.checked(&unwatched).unwrap().1, []);
            }
        }
        if let Ok(pixels) = Attachment::of_bytes("a.png", bytes).pixels(16) {
            prop_assert_eq!(pixels.rgba.len(), 4 * pixels.size[0] * pixels.size[1]);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_spreadsheet_and_an_anki_package_read_back(rows in deck(AWKWARD)) {
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write_row(1, 1, ["Term", "Definition"]).unwrap().write_row_matrix(2, 1, &rows).unwrap();
        prop_assert_eq!(pairs(&read(workbook.save_to_buffer().unwrap()).pack), expected(&rows));

        let notes: Vec<String> = rows.iter().map(|[a, b]| format!("{}\x1f{}", escaped(a), escaped(b))).collect();
        let package = anki_package("collection.anki21b", &notes.iter().map(String::as_str).collect::<Vec<_>>(), &[]);
        prop_assert_eq!(pairs(&read(package).pack), expected(&rows));
    }

    #[test]
    fn an_export_reads_back(rows in deck(AWKWARD), output in select(&[Output::List, Output::Workbook, Output::Package][..])) {
        let faces: Vec<_> = rows.iter().map(|row| row.clone().map(Face::text)).collect();
        let pack = Pack::typed(&"deck".parse().unwrap(), &faces, &parlour_core::deck::Lessons::default(), Files::default()).unwrap();
        let home = Home::in_memory();
        pack.write(output, &home.path("out"), false, &english, &unwatched).unwrap();
        let reading = Source::path(home.path("out")).read(&Options::default()).unwrap();
        prop_assert_eq!(reading.pack.deck().pairs(), faces);
    }
}
