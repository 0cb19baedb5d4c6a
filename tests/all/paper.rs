//! `parlour deck print`. How its pages lie on paper is tested in `tests/browser`.

use std::fs;

use parlour_tests::{Home, assert_has, assert_lacks};

use crate::decks::files::{png, put};

fn printed(home: &Home, arguments: &str) -> String {
    home.run(&format!("deck print {arguments} --to page.html --replace"), "").ok();
    fs::read_to_string(home.path("page.html")).unwrap()
}

/// The text of each cell in each row of each section.
fn tables_in(page: &str) -> Vec<Vec<Vec<String>>> {
    let text_of = |cell: &str| {
        cell.split('<').map(|part| part.split_once('>').map_or("", |(_, text)| text)).collect()
    };
    let cells_of =
        |row: &str| row.split("</tr>").next().unwrap().split("<t").skip(1).map(text_of).collect();
    page.split("<section")
        .skip(1)
        .map(|section| section.split("<tr>").skip(1).map(cells_of).collect())
        .collect()
}

fn with_words() -> Home {
    let home = Home::default();
    let rows: Vec<String> = (0..11).map(|number| format!("q{number} x,a{number} y\n")).collect();
    fs::write(
        home.path("words.csv"),
        format!("Front,Back\nAuto,car\nWagen,car\n{}", rows.concat()),
    )
    .unwrap();
    home
}

#[test]
fn a_page_holds_each_picture_once_and_shows_markup_as_text() {
    let home = Home::default();
    let list = "<script>alert(1)</script>,a.png\n![\"><b>](b.png),x & y\n";
    // The folder gives the title, and on Windows its name cannot have angle brackets.
    let (folder, title) =
        if cfg!(windows) { ("&i", "<title>&amp;i") } else { ("<i>", "<title>&lt;i&gt;") };
    put(&home, folder, &[("list.csv", list.into()), ("a.png", png(1)), ("b.png", png(2))]);
    for what in ["cards", "worksheet", "test"] {
        let page = printed(&home, &format!("{folder} --sets 3 --as {what}"));
        for escaped in
            ["&lt;script&gt;alert(1)", r#"label="&quot;&gt;&lt;b&gt;""#, "x &amp; y", title]
        {
            assert_has(&page, escaped);
        }
        for markup in ["<script", "<i>", "<b>"] {
            assert_lacks(&page, markup);
        }
        assert_eq!(page.matches("data:image/png;base64,").count(), 2);
    }
}

#[test]
fn each_set_has_every_card_and_a_mark_of_its_own() {
    let page = printed(&with_words(), "words.csv --sets 12 --backs");
    let count = |text: &str| page.matches(text).count();
    assert_eq!((count(r#"class="card"#), count(r#"class="card second"#)), (12 * 26, 12 * 13));
    assert_eq!((count(r#"class="sheet""#), count(r#"class="sheet backs""#)), (24, 24));
    let marks = page.split(r#"<svg class="mark""#).skip(1).map(|rest| rest.split("</svg>").next());
    let mut marks: Vec<_> = marks.collect();
    assert_eq!(marks.len(), 2 * 12 * 26);
    marks.dedup();
    assert_eq!(marks.len(), 12);
}

#[test]
fn twins_are_printed_alike_and_a_topic_has_no_english() {
    let home = Home::default();
    let twins = printed(&home, "animals --backs");
    assert_has(&twins, ">panda<");
    assert_has(&twins, "Twemoji, CC BY 4.0");
    for unlike in ["card second", "url(#dots)", r#"class="mark""#] {
        assert_lacks(&twins, unlike);
    }
    assert_lacks(&printed(&home, "food --language es"), ">bread<");
}

#[test]
fn a_worksheet_has_one_right_letter_for_each_and_its_key_has_that_letter() {
    let tables = tables_in(&printed(&with_words(), "words.csv --as worksheet --sets 2"));
    let [first, second, first_key, second_key] = &tables[..] else { panic!("{tables:?}") };
    assert_ne!(first, second);
    for (sheet, key) in [(first, first_key), (second, second_key)] {
        let unfilled = key.iter().map(|row| [&row[..2], &[String::new()], &row[3..]].concat());
        assert_eq!((sheet.len(), sheet), (13, &unfilled.collect()));
        for part in key.chunk_by(|_, next| next[3] != "A") {
            for row in part {
                let answer = if row[1].starts_with('q') {
                    row[1].replace('q', "a").replace('x', "y")
                } else {
                    "car".into()
                };
                let letters: Vec<_> =
                    part.iter().filter(|other| other[4] == answer).map(|other| &other[3]).collect();
                assert_eq!(letters, [&row[2]]);
            }
        }
    }
}

#[test]
fn a_test_has_no_answer_and_its_key_has_every_right_one() {
    let home = with_words();
    let page = printed(&home, "words.csv --as test --ask b --seed 1");
    assert_eq!(page, printed(&home, "words.csv --as test --ask b --seed 1"));
    let [test, key] = &tables_in(&page)[..] else { panic!() };
    assert!(
        test.len() == 13
            && test.iter().zip(key).all(|(row, key)| row[..2] == key[..2] && row[2].is_empty())
    );
    assert!(key.iter().any(|row| row[1..] == ["car", "Auto or Wagen"]), "{key:?}");

    let [test, key] = &tables_in(&printed(&home, "colours --as test"))[..] else { panic!() };
    assert!(test.iter().all(|row| row[1].is_empty()) && key.iter().any(|row| row[2] == "red"));
}

#[test]
fn no_caption_on_a_worksheet_gives_its_partner_away() {
    let home = Home::default();
    put(&home, "family", &[("Oma.png", png(1)), ("Opa.png", png(2))]);
    for deck in
        ["family", "family --show word,word-and-picture", "sounds --ask b --show sound,word"]
    {
        let sheet = tables_in(&printed(&home, &format!("{deck} --as worksheet"))).remove(0);
        assert!(
            sheet.iter().all(|row| row[1].is_empty() != row[4].is_empty()),
            "{deck}: {sheet:?}"
        );
    }
}

#[test]
fn what_cannot_be_printed_is_refused_by_its_cause() {
    let home = Home::default();
    put(&home, "camera", &[("IMG_1.png", png(1)), ("IMG_2.png", png(2))]);
    fs::write(
        home.path("long.csv"),
        (0..501).map(|n| format!("q{n} x,a{n} y\n")).collect::<Vec<_>>().concat(),
    )
    .unwrap();
    let cases = [
        ("french --as test --backs", "--backs does not go with --as test"),
        ("french --ask b", "--ask does not go with --as cards"),
        ("french --sets 0", "from 1 to 40"),
        ("numbers --as worksheet", "the same words on both sides"),
        ("camera --as test", "has no words to write"),
        ("long.csv --as test", "500 pairs; choose a lesson"),
    ];
    for (arguments, cause) in cases {
        assert_has(
            &home.run(&format!("deck print {arguments} --to page.html"), "").failed(2),
            cause,
        );
    }
    assert!(!home.path("page.html").exists());
}
