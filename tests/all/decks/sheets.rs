//! Spreadsheets. The `.ods` and `.xls` fixtures are one workbook of ours, saved by Calc.

use parlour_host::decks::{Options, Setting, Source};
use parlour_host::words::english;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};

use super::files::{fixture, zip};
use super::{notes, pairs, read, read_with, refusal};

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
fn ods_and_xls_read_alike_but_for_formats_of_numbers() {
    for (file, half) in [("weeks.ods", "half|50%"), ("weeks.xls", "half|0.5")] {
        let reading = read(fixture(file));
        let expected = [
            "2 + 2|4",
            half,
            "Christmas|2026-12-25",
            "same|same",
            "salt & pepper|Salz und Pfeffer",
        ];
        assert_eq!(pairs(&reading.pack), expected, "{file}");
        assert_eq!(notes(&reading.report.skipped), ["row 9: the second side is empty"]);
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
