//! Spreadsheets. The fixtures called `weeks` are one workbook of ours, saved by Calc. Those called
//! `hidden` are another, written by xlwt and odfpy.

use parlour_host::decks::{Options, Setting, Source};
use parlour_host::words::english;
use parlour_tests::assert_has;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::files::{fixture, zip};
use super::{doubts, notes, pairs, read, read_with, refusal};

#[test]
fn numbers_and_dates_are_what_the_sheet_shows() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let christmas = ExcelDateTime::from_ymd(2026, 12, 25).unwrap();
    let numbers = [
        (4.0, "General"),
        (0.1 + 0.2, "General"),
        (9_780_306_406_157.0, "General"),
        (0.5, "0%"),
        (2.5, "0.00"),
        (0.75, "# ?/?"),
        (7.0, "000"),
    ];
    for (row, (number, format)) in (0..).zip(numbers) {
        sheet
            .write_number_with_format(row, 2, number, &Format::new().set_num_format(format))
            .unwrap();
    }
    sheet.write_with_format(7, 2, &christmas, &Format::new().set_num_format_index(14)).unwrap();
    sheet
        .write_with_format(8, 2, &christmas, &Format::new().set_num_format("d mmmm yyyy"))
        .unwrap();
    sheet.write_column(0, 1, "abcdefghi".split_terminator("").skip(1)).unwrap();

    let shown = [
        "a|4",
        "b|0.3",
        "c|9780306406157",
        "d|50%",
        "e|2.50",
        "f|3/4",
        "g|007",
        "h|2026-12-25",
        "i|25 December 2026",
    ];
    assert_eq!(pairs(&read(workbook.save_to_buffer().unwrap()).pack), shown);
}

#[test]
fn the_first_visible_sheet_of_pairs_is_read_unless_another_is_named() {
    let mut workbook = Workbook::new();
    workbook
        .add_worksheet()
        .set_name("Notes")
        .unwrap()
        .write_column(0, 0, ["Read me", "Week 3", "Hello"])
        .unwrap();
    workbook
        .add_worksheet()
        .set_name("Old")
        .unwrap()
        .set_hidden(true)
        .write_row_matrix(0, 0, [["x", "y"], ["z", "w"]])
        .unwrap();
    workbook.add_worksheet().set_name("Empty").unwrap();
    let words = workbook.add_worksheet().set_name("Words").unwrap();
    words
        .write_row_matrix(0, 0, [["dog", "Hund"], ["cat", "Katze"]])
        .unwrap()
        .write(1_000_000, 900, "stray")
        .unwrap();
    let bytes = workbook.save_to_buffer().unwrap();

    let reading = read(&bytes);
    assert_eq!(pairs(&reading.pack), ["dog|Hund", "cat|Katze"]);
    assert_eq!(reading.report.finding(Setting::Sheet).map(english).as_deref(), Some("Words"));
    let sheet = |name: &str| Options { sheet: Some(name.into()), ..Options::default() };
    for name in ["old", "2"] {
        assert_eq!(pairs(&read_with(&bytes, &sheet(name)).pack), ["x|y", "z|w"]);
    }
    let error = Source::bytes("w.xlsx", bytes).read(&sheet("New")).err().unwrap();
    assert_eq!(
        english(error.fault),
        r#"it has no sheet "New"; it has "Notes", "Old", "Empty" and "Words""#
    );
}

#[test]
fn ods_and_xls_read_alike() {
    for file in ["weeks.ods", "weeks.xls"] {
        let reading = read(fixture(file));
        let expected = [
            "2 + 2|4",
            "half|50%",
            "Christmas|2026-12-25",
            "same|same",
            "salt & pepper|Salz und Pfeffer",
        ];
        assert_eq!(pairs(&reading.pack), expected, "{file}");
        assert_eq!(notes(&reading.report.skipped), ["row 9: the second side is empty: error"]);
        assert_eq!(
            reading.report.finding(Setting::Columns).map(english).as_deref(),
            Some("2 (Question) and 3 (Answer), of 3")
        );
        let second = Options { sheet: Some("Week 2".into()), ..Options::default() };
        assert_eq!(pairs(&read_with(fixture(file), &second).pack), ["one|eins", "two|zwei"]);
    }
}

#[test]
fn repeats_in_an_ods_are_refused_past_the_limits_and_free_when_empty() {
    let ods = |rows: &str, columns: &str, text: &str| {
        let xml = format!(
            r#"<table:table><table:table-row table:number-rows-repeated="{rows}"><table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"#
        );
        zip(&[
            ("mimetype", b"application/vnd.oasis.opendocument.spreadsheet".into()),
            ("content.xml", xml.into()),
        ])
    };
    assert_eq!(
        refusal(ods("1000000", "2", "x")),
        "it is too large: the limit for a deck is 500000 rows"
    );
    assert_eq!(
        refusal(ods("2", "16000", "x")),
        "it is too large: the limit for a deck is 1000 columns"
    );
    assert!(refusal(ods("99999999999", "99999999999", "")).starts_with("it is empty"));
}

#[test]
fn a_format_is_followed_or_else_doubted() {
    let shown = |number: f64, format: &str| {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet().write(0, 0, "shown").unwrap();
        sheet
            .write_number_with_format(0, 1, number, &Format::new().set_num_format(format))
            .unwrap();
        let reading = read(workbook.save_to_buffer().unwrap());
        (reading.pack.deck().pairs()[0][1].label().to_owned(), !doubts(&reading).is_empty())
    };
    let cases = [
        (12.0, "\"Nr. \"General", "Nr. 12", false),
        (-2.5, "General\" °C\"", "-2.5 °C", false),
        (0.000_000_123_456_7, "General", "1.23457E-07", false),
        (0.000_01, "General", "0.00001", false),
        (46_381.0, "[$-407]dddd, d. mmmm", "Freitag, 25. Dezember", false),
        (46_381.0, "[$-419]dd.mm.yyyy", "25.12.2026", false),
        (46_381.0, "[$-419]mmmm", "December", true),
    ];
    for (number, format, text, is_doubted) in cases {
        assert_eq!(shown(number, format), (text.into(), is_doubted), "{format}");
    }
}

#[test]
fn what_a_sheet_hides_is_left_out_until_it_is_asked_for() {
    for file in ["hidden.xls", "hidden.ods"] {
        let reading = read(fixture(file));
        assert_eq!(pairs(&reading.pack), ["spy|007", "half|50%", "room|Nr. 12"], "{file}");
        assert_eq!(doubts(&reading), "1 row is hidden, perhaps by a filter, and is left out.");
        let all = Options { columns: "1,3".parse().ok(), ..reading.report.rivals[0].clone() };
        assert_eq!(pairs(&read_with(fixture(file), &all).pack)[1], "dozen|12");
    }
    let mut workbook = Workbook::new();
    let sheet = workbook
        .add_worksheet()
        .write_row_matrix(0, 0, [["dog", "Hund"], ["cat", "Katze"]])
        .unwrap();
    sheet.set_column_hidden(1).unwrap();
    assert_has(&doubts(&read(workbook.save_to_buffer().unwrap())), "may be in a hidden column");
}

#[test]
fn cells_that_are_whole_pairs_are_split_without_what_is_hidden() {
    let mut workbook = Workbook::new();
    let rows = ["dog - Hund", "cat - Katze", "cow - Kuh", "hen - Huhn"].map(|pair| [pair, "a - b"]);
    let sheet = workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    sheet.set_column_hidden(1).unwrap().set_row_hidden(3).unwrap();
    let reading = read(workbook.save_to_buffer().unwrap());
    assert_eq!(pairs(&reading.pack), ["dog|Hund", "cat|Katze", "cow|Kuh"]);
    assert_has(&doubts(&reading), "1 row is hidden");
}

#[test]
fn one_formula_with_no_value_is_a_doubt_and_a_covered_cell_is_not_read() {
    let cell =
        |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = [
        cell("A1", "dog") + &cell("B1", "Hund_x000D_"),
        cell("A2", "sum") + r#"<c r="B2"><f>1+1</f></c>"#,
        cell("A3", "Unit 2") + &cell("B3", "covered"),
        cell("A4", "cat") + &cell("B4", "Katze"),
    ];
    let sheet = format!(
        r#"<sheetData><row>{}</row></sheetData><mergeCell ref="A3:B3"/>"#,
        rows.join("</row><row>")
    );
    let reading = read(zip(&[
        ("xl/workbook.xml", br#"<sheet name="S" r:id="r1"/>"#.into()),
        ("xl/_rels/workbook.xml.rels", br#"<Relationship Id="r1" Target="/xl/s.xml"/>"#.into()),
        ("xl/s.xml", sheet.into()),
    ]));
    assert_eq!(pairs(&reading.pack), ["dog|Hund", "cat|Katze"]);
    assert_has(&doubts(&reading), "row 2: it has a formula whose value was never saved");
}
