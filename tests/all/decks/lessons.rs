//! Lessons: what names them, choosing them, and keeping them.

use std::fs;

use parlour_host::decks::{Options, Part, Source};
use parlour_tests::{Home, assert_has, assert_lacks};
use rust_xlsxwriter::Workbook;

use super::files::{png, put};
use super::{doubts, lessons, pairs, read};

const UNITS: &str = "Unit,English,German\nUnit 1,cow,Kuh\nUnit 1,hen,Huhn\nUnit 2,lion,Löwe\nUnit 2,bear,Bär\n\
    Unit 10,whale,Wal\nUnit 10,cow,Kuh\n";

#[test]
fn a_column_or_a_heading_names_them() {
    for text in [
        "English,German,Topic\ncow,Kuh,Farm\nhen,Huhn,Farm\nlion,Löwe,Zoo\nbear,Bär,Zoo",
        "Lektion,English,German\nFarm,cow,Kuh\n,hen,Huhn\nZoo,lion,Löwe\n,bear,Bär",
        "Farm,cow,Kuh\nFarm,hen,Huhn\nZoo,lion,Löwe\nZoo,bear,Bär",
        "English,German,Tags\ncow,Kuh,A1 Farm\nhen,Huhn,Farm A1\nlion,Löwe,A1 Zoo\nbear,Bär,A1 Zoo",
        "Farm\ncow - Kuh\nhen - Huhn\nZoo\nlion - Löwe\nbear - Bär",
        "My words\n\nFarm:\ncow\tKuh\nhen\tHuhn\n\nZoo:\nlion\tLöwe\nbear\tBär",
        "# Animals\n## Farm\ncow,Kuh\nhen,Huhn\n## Zoo\nlion,Löwe\nbear,Bär",
        "Farm,\nEnglish,German\ncow,Kuh\nhen,Huhn\nZoo,\nEnglish,German\nlion,Löwe\nbear,Bär",
        "Farm,,,Zoo,\ncow,Kuh,,lion,Löwe\nhen,Huhn,,bear,Bär",
        "#separator:tab\n#deck column:1\nAll::Farm\tcow\tKuh\nAll::Farm\then\tHuhn\nAll::Zoo\tlion\tLöwe\nAll::Zoo\tbear\tBär",
    ] {
        let reading = read(text);
        assert_eq!(lessons(&reading.pack), ["Farm: cow, hen", "Zoo: lion, bear"], "{text}");
        assert_eq!(doubts(&reading), "", "{text}");
    }
    assert!(lessons(&read("Animals\ncow,Kuh\nhen,Huhn").pack).is_empty());
    let nested = read("# Unit 1\ndog,Hund\ncat,Katze\n## Verbs\ngo,gehen\nsee,sehen");
    assert_eq!(lessons(&nested.pack), ["Unit 1: dog, cat", "Unit 1 / Verbs: go, see"]);
    let exported = read("Front,Back,Lesson\na,b,std::vector\nc,d,\ne,f,\ng,h,easy\ni,j,");
    assert_eq!(lessons(&exported.pack), ["std::vector: a", "easy: g"]);
    let tagged: Vec<_> = (0..60).map(|n| format!("w{n},m{n},unit_{} id_{n}", n / 30)).collect();
    let tagged = tagged.join("\n");
    assert_eq!(read(format!("word,meaning,tags\n{tagged}")).pack.deck().lessons().len(), 2);
}

#[test]
fn so_do_subfolders() {
    let home = Home::default();
    put(
        &home,
        "photos",
        &[
            ("farm/cow.png", png(1)),
            ("farm/hen.png", png(2)),
            ("zoo/big/lion.png", png(3)),
            ("me.png", png(4)),
        ],
    );
    let reading = Source::path(home.path("photos")).read(&Options::default()).unwrap();
    assert_eq!(lessons(&reading.pack), ["farm: cow, hen", "zoo / big: lion"]);
}

#[test]
fn so_do_sheets_that_are_alike_and_another_kind_is_asked_about() {
    let mut workbook = Workbook::new();
    for (name, rows) in [
        ("Farm", [["English", "German"], ["cow", "Kuh"], ["hen", "Huhn"]]),
        ("Marks", [["Pupil", "Points"], ["first pupil", "12"], ["second pupil", "17"]]),
        ("Class", [["Pupil", "How it goes"], ["first pupil", "well"], ["second pupil", "slowly"]]),
        ("Zoo", [["English", "German"], ["lion", "Löwe"], ["bear", ""]]),
        ("Mer", [["English", "French"], ["whale", "baleine"], ["seal", "phoque"]]),
    ] {
        workbook.add_worksheet().set_name(name).unwrap().write_row_matrix(0, 0, rows).unwrap();
    }
    let source = Source::bytes("w.xlsx", workbook.save_to_buffer().unwrap());
    let reading = source.read(&Options::default()).unwrap();
    assert_eq!(lessons(&reading.pack), ["Farm: cow, hen", "Zoo: lion"]);
    assert_has(&doubts(&reading), "“Class” and “Mer” have pairs too, but under other headings");
    assert_eq!(
        super::notes(&reading.report.skipped),
        ["Zoo, row 3: the second side is empty: bear"]
    );

    let sea = Part { lessons: vec!["mer".into()], rows: None };
    let pack = source.read_for(&Options::default(), &sea).unwrap().pack.part(&sea).unwrap();
    assert_eq!(pairs(&pack), ["whale|baleine", "seal|phoque"]);
}

#[test]
fn so_do_the_lists_in_a_folder_and_an_export_replaces_none_of_them() {
    let home = Home::default();
    let lists = [
        ("Farm.csv", "English,German\ncow,Kuh\nhen,Huhn".into()),
        ("README.txt", "Words - for class\nBy - us".into()),
        ("Zoo.txt", "German - English\nLöwe - lion\nBär - bear".into()),
    ];
    put(&home, "course", &lists);
    let reading = Source::path(home.path("course")).read(&Options::default()).unwrap();
    assert_eq!(lessons(&reading.pack), ["Farm: cow, hen", "Zoo: lion, bear"]);
    home.run("deck export course --to course/Farm.csv --replace", "").failed(1);
    assert_eq!(fs::read(home.path("course/Farm.csv")).unwrap(), lists[0].1);
}

#[test]
fn flags_pick_a_part_of_a_file_or_of_a_kept_deck() {
    let home = Home::default();
    put(&home, "", &[("w.csv", UNITS.into())]);
    assert_has(
        &home.run("deck import w.csv", "").ok(),
        "w: 5 pairs, English and German, in 3 lessons",
    );
    let firsts = |arguments: &str| {
        let shown = home.run(&format!("deck show --json {arguments}"), "").json().remove(0);
        let pairs = shown["pairs"].as_array().unwrap().iter();
        pairs.map(|pair| pair["a"]["label"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    for deck in ["w.csv", "w"] {
        assert_eq!(firsts(&format!("{deck} --lesson 1")), "cow hen");
        assert_eq!(firsts(&format!("{deck} --lesson 10")), "cow whale");
        assert_eq!(firsts(&format!("{deck} --lesson 2 --lesson 1")), "cow hen lion bear");
    }
    assert_eq!([firsts("w.csv --rows 3-4"), firsts("w --rows 3-4")], ["hen lion", "lion bear"]);
    assert_eq!(firsts("w.csv --rows 5- --lesson 2"), "bear");
    assert_has(
        &home.run("deck show w --lesson Zoo", "").failed(2),
        r#"the deck has "Unit 1", "Unit 2" and "Unit 10""#,
    );
    assert_has(&home.run("deck show w --rows 9-12", "").failed(2), "the pairs are in rows 1-5");
    assert_has(&home.run("deck show w --rows 4-2", "").failed(2), "such as 21-40");
    assert_has(&home.run("deck show animals --lesson 1", "").failed(2), "the deck has no lessons");

    assert_has(
        &home.run("memory --deck w --lesson 2 --save g.json", "").stdout,
        "Deck: w / Unit 2",
    );
    assert_lacks(&home.read_json("g.json").to_string(), "cow");
}

#[test]
fn they_outlast_every_export_and_only_a_deck_with_them_is_in_format_2() {
    let home = Home::default();
    put(&home, "", &[("w.csv", UNITS.into())]);
    let expected = ["Unit 1: cow, hen", "Unit 10: cow, whale", "Unit 2: lion, bear"];
    for file in ["a.csv", "a.xlsx", "a.zip"] {
        home.run(&format!("deck export w.csv --to {file}"), "").ok();
        let reading = Source::path(home.path(file)).read(&Options::default()).unwrap();
        assert_eq!(lessons(&reading.pack), expected, "{file}");
    }
    home.run("deck import w.csv", "").ok();
    home.run("deck import - --name plain", "a,b\nc,d").ok();
    let folders =
        fs::read_dir(home.path("data/decks")).unwrap().map(|folder| folder.unwrap().path());
    let indexes = folders.map(|folder| folder.join("deck.json")).filter(|index| index.exists());
    let mut formats: Vec<String> = indexes
        .map(|index| home.read_json(index))
        .map(|deck| format!("{} {}", deck["name"], deck["format"]))
        .collect();
    formats.sort();
    assert_eq!(formats, ["\"plain\" 1", "\"w\" 2"]);
}

#[test]
fn a_pair_whose_picture_is_no_use_takes_no_other_out_of_its_lesson() {
    let home = Home::default();
    put(
        &home,
        "photos",
        &[
            ("farm/bad.png", b"no".into()),
            ("farm/cow.png", png(1)),
            ("zoo/ape.png", png(2)),
            ("zoo/lion.png", png(3)),
        ],
    );
    home.run("deck import photos --name zoo", "").ok();
    let shown = home.run("deck show zoo --json --lesson zoo", "").json().remove(0);
    assert_eq!([&shown["pairs"][0]["a"]["label"], &shown["pairs"][1]["lesson"]], ["ape", "zoo"]);
}
