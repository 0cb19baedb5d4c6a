//! Pictures that lie in the cells of a sheet or of a document's table.

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};
use parlour_host::decks::{Library, Pack, Replacing, unwatched};
use parlour_tests::Home;
use rust_xlsxwriter::{Image, Workbook};

use super::files::{fixture, png, zip};
use super::{doubts, in_full, pairs, read};

const WORDS: [(&str, &str); 3] = [("perro", "dog"), ("gato", "cat"), ("vaca", "cow")];

/// Checks that each of the words has its own picture, which is as red as its number.
#[track_caller]
fn assert_pictured(file: Vec<u8>) {
    let reading = read(file);
    assert_eq!(doubts(&reading), "");
    let expected = WORDS.map(|(word, meaning)| format!("{word}|{meaning} +picture"));
    assert_eq!(in_full(&reading.pack), expected);
    assert_eq!(reds(&reading.pack), [1, 2, 3]);
}

fn reds(pack: &Pack) -> Vec<u8> {
    let pictures = pack.deck().pairs().iter().flatten().filter_map(|face| face.picture());
    pictures.map(|media| pack.files().get(media).unwrap().pixels(8).unwrap().rgba[0]).collect()
}

/// A zip of some `parts` and three pictures in a `folder`.
fn package(parts: &[(&str, String)], folder: &str) -> Vec<u8> {
    let pictures = (1..=3).map(|number| (format!("{folder}/{number}.png"), png(number)));
    let parts = parts.iter().map(|(name, text)| ((*name).into(), text.clone().into()));
    zip(&parts.chain(pictures).collect::<Vec<(String, _)>>())
}

fn rows(row: impl Fn(&str, &str, u8) -> String) -> String {
    WORDS.iter().zip(1..).map(|((word, meaning), number)| row(word, meaning, number)).collect()
}

#[test]
fn in_a_workbook_they_float_or_are_placed_in_the_cell_and_a_logo_is_neither() {
    for is_in_cell in [false, true] {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        for ((word, meaning), number) in WORDS.into_iter().zip(1..) {
            let (row, picture) =
                (u32::from(number) - 1, Image::new_from_buffer(&png(number)).unwrap());
            sheet.write_row(row, 0, [word, meaning]).unwrap();
            if is_in_cell {
                sheet.embed_image(row, 2, &picture).unwrap();
            } else {
                sheet.insert_image(row, 2, &picture).unwrap();
            }
        }
        sheet.insert_image(0, 7, &Image::new_from_buffer(&png(9)).unwrap()).unwrap();
        assert_pictured(workbook.save_to_buffer().unwrap());
    }
}

#[test]
fn beside_one_column_of_words_they_are_the_other_side() {
    let (pack, unreadable) =
        read(fixture("pictures-in-rows.xlsx")).pack.checked(&unwatched).unwrap();
    assert_eq!((pairs(&pack).len(), unreadable), (4, vec![]));
    assert!(
        pack.deck().pairs().iter().all(|[word, other]| word.is_text() && other.kind().is_picture())
    );
}

#[test]
fn in_an_opendocument_sheet_or_table() {
    let rows = rows(|word, meaning, number| {
        format!(
            r#"<table:table-row><table:table-cell><text:p>{word}</text:p></table:table-cell><table:table-cell><text:p>{meaning}</text:p></table:table-cell>
            <table:table-cell><text:p><draw:frame><draw:image xlink:href="Pictures/{number}.png"/></draw:frame></text:p></table:table-cell></table:table-row>"#
        )
    });
    for kind in ["spreadsheet", "text"] {
        let parts = [
            ("mimetype", format!("application/vnd.oasis.opendocument.{kind}")),
            ("content.xml", format!("<table:table>{rows}</table:table>")),
        ];
        assert_pictured(package(&parts, "Pictures"));
    }
}

#[test]
fn in_a_word_table_they_may_share_a_cell_with_their_word() {
    let rows = rows(|word, meaning, number| {
        format!(
            r#"<w:tr><w:tc><w:p><w:r><w:t>{word}</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:t>{meaning}</w:t></w:r>
            <w:r><w:drawing><wp:docPr name="Picture"/><a:blip r:embed="rId{number}"/></w:drawing></w:r></w:p></w:tc></w:tr>"#
        )
    });
    let links = self::rows(|_, _, number| {
        format!(r#"<Relationship Id="rId{number}" Type="x/image" Target="media/{number}.png"/>"#)
    });
    let parts = [
        (
            "word/document.xml",
            format!("<w:document><w:body><w:tbl>{rows}</w:tbl></w:body></w:document>"),
        ),
        ("word/_rels/document.xml.rels", format!("<Relationships>{links}</Relationships>")),
    ];
    assert_pictured(package(&parts, "word/media"));
}

/// Each row shows its own half of one photo, and older versions of Word say where that was.
#[test]
fn neither_what_was_cropped_away_nor_the_author_s_folder_is_kept() {
    let halves = RgbImage::from_fn(8, 4, |x, _| Rgb([if x < 4 { 10 } else { 200 }, 0, 0]));
    let mut photo = Cursor::new(Vec::new());
    halves.write_to(&mut photo, ImageFormat::Png).unwrap();
    let row = |(word, edge): (&str, &str)| {
        format!(
            r#"<w:tr><w:tc><w:p><w:r><w:t>{word}</w:t></w:r></w:p></w:tc><w:tc><w:p><w:r><w:drawing>
            <wp:docPr descr="C:\Users\me\{edge}.png"/><a:blip r:embed="a"/><a:srcRect {edge}="50000"/></w:drawing></w:r></w:p></w:tc></w:tr>"#
        )
    };
    let rows = [("izquierda", "r"), ("derecha", "l")].map(row).concat();
    let link = r#"<Relationship Id="a" Type="x/image" Target="1.png"/>"#;
    let document = zip(&[
        (
            "word/document.xml",
            format!("<w:document><w:body><w:tbl>{rows}</w:tbl></w:body></w:document>").into(),
        ),
        ("word/_rels/document.xml.rels", link.into()),
        ("word/1.png", photo.into_inner()),
    ]);
    let home = Home::default();
    let (library, name) = (Library::in_folder(Some(home.path("data"))), "own".parse().unwrap());
    let kept =
        library.keep(&read(document).pack, &name, &Replacing::Nothing, &unwatched).unwrap().pack;
    assert_eq!(pairs(&kept), ["izquierda|<r>", "derecha|<l>"]);
    for ([_, face], red) in kept.deck().pairs().iter().zip([10, 200]) {
        let pixels = kept.files().get(face.picture().unwrap()).unwrap().pixels(8).unwrap();
        assert_eq!(pixels.rgba, [red, 0, 0, 255].repeat(16));
    }
}

#[test]
fn in_a_grid_each_picture_is_paired_with_the_word_in_its_cell_or_under_it() {
    for below in [0, 1] {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet();
        for ((word, _), number) in WORDS.into_iter().zip(1..) {
            sheet
                .insert_image(0, number.into(), &Image::new_from_buffer(&png(number)).unwrap())
                .unwrap();
            sheet.write(below, number.into(), word).unwrap();
        }
        let pack = read(workbook.save_to_buffer().unwrap()).pack;
        assert!(
            pack.deck().pairs().iter().map(|[_, word]| word.label()).eq(["perro", "gato", "vaca"])
        );
        assert_eq!(reds(&pack), [1, 2, 3]);
    }
}
