//! Pictures and decks that share a name, and copies that do not.

use std::collections::BTreeSet;
use std::fs;

use parlour_core::memory::Plan;
use parlour_core::{Rng, Seed};
use parlour_host::Store;
use parlour_host::decks::{Attachment, Catalogue, Options, Source, unwatched};
use parlour_tests::memory::solution;
use parlour_tests::{Home, Run, assert_has, assert_lacks};

use super::files::{png, put};

#[test]
fn photos_that_are_all_called_image_are_a_pair_each() {
    let files = (0..8).map(|shade| Attachment::of_bytes("image.png", png(shade))).collect();
    let pack = Source::files(files, "photos").read(&Options::default()).unwrap().pack;
    let setup = pack.deal(&Plan::default(), &mut Rng::new(Seed(1)), &unwatched).unwrap().setup;
    let tiles = serde_json::to_value(setup.unwrap()).unwrap()["tiles"].take();
    let distinct = |field: &str| {
        let tiles = tiles.as_array().unwrap().iter();
        tiles
            .map(|tile| (tile["key"].to_string(), tile["face"][field].to_string()))
            .collect::<BTreeSet<_>>()
    };
    assert_eq!((distinct("media").len(), distinct("label").len()), (8, 8));
    assert_eq!(
        distinct("label").into_iter().map(|(_, label)| label).collect::<BTreeSet<_>>().len(),
        8
    );
}

#[test]
fn two_pictures_with_one_label_make_a_save_that_opens_and_that_a_terminal_can_play() {
    let home = Home::default();
    let list = b"ant,![image](1.png)\nbat,![image](2.png)\n".to_vec();
    put(&home, "deck", &[("list.csv", list), ("1.png", png(1)), ("2.png", png(2))]);
    assert_eq!(home.run("memory --deck deck --save game.json", "").status, 0);
    let played = home.run("resume game.json", solution(&home.read_json("game.json"), 0)).ok();
    assert!(
        ["image 1", "image 2", "All 2 pairs found"].iter().all(|part| played.contains(part)),
        "{played}"
    );
}

#[test]
fn a_photo_that_is_there_twice_costs_a_pair_unless_a_size_was_asked_for() {
    let home = Home::default();
    put(
        &home,
        "deck",
        &[("ant.png", png(1)), ("bat.png", png(2)), ("cat.png", png(3)), ("copy.png", png(1))],
    );
    assert_has(&home.run("memory --deck deck", "").stdout, "0 of 3");
    let refusal = home.run("memory --deck deck --pairs 4", "");
    assert_eq!(refusal.status, 2);
    for part in ["can fill 3 pairs", "too alike to share a board", "\"ant\"", "\"copy\""] {
        assert_has(&refusal.stderr, part);
    }
}

fn finish(home: &Home, deck: &str) {
    let _ = fs::remove_file(home.path("game.json"));
    assert_eq!(home.run(&format!("memory --deck {deck} --save game.json"), "").status, 0);
    home.run("resume game.json", solution(&home.read_json("game.json"), 0) + "\n").ok();
}

fn leave_scores_as_the_first_release_did(home: &Home) {
    let scores = rusqlite::Connection::open(home.path("data/scores.sqlite")).unwrap();
    scores.execute_batch("DROP TABLE details").unwrap();
}

fn categories(home: &Home) -> Vec<String> {
    let scores = home.run("scores --json", "").json().remove(0);
    scores
        .as_array()
        .unwrap()
        .iter()
        .map(|score| score["category"].as_str().unwrap().into())
        .collect()
}

#[test]
fn a_top_five_goes_by_the_pairs_of_its_deck_and_not_by_the_case_of_its_name() {
    let home = Home::default();
    put(&home, "a", &[("words.csv", b"dog,Hund\ncat,Katze\n".into())]);
    put(&home, "b", &[("Words.csv", b"cat;Katze\r\ndog;Hund\r\n".into())]);
    put(&home, "c", &[("words.csv", b"sun,Sonne\nmoon,Mond\n".into())]);
    home.run("deck import c/words.csv", "").ok();
    for deck in ["a/words.csv", "c/words.csv", "b/Words.csv", "words"] {
        finish(&home, deck);
    }
    assert_eq!(categories(&home), ["words (2) 2x2", "words (2) 2x2", "words 2x2", "words 2x2"]);
}

#[test]
fn each_sheet_has_its_own_top_five_and_the_first_goes_on_with_scores_from_before() {
    let home = Home::default();
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for rows in [[["dog", "Hund"], ["cat", "Katze"]], [["sun", "Sonne"], ["moon", "Mond"]]] {
        workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    }
    workbook.save(home.path("Class.xlsx")).unwrap();
    put(&home, "", &[("class.csv", b"dog,Hund\ncat,Katze\n".into())]);
    finish(&home, "class.csv");
    leave_scores_as_the_first_release_did(&home);

    finish(&home, "Class.xlsx --sheet 1");
    finish(&home, "Class.xlsx --sheet 2");
    assert_eq!(categories(&home), ["Class (2) 2x2", "class 2x2", "class 2x2"]);
}

#[test]
fn a_corrected_deck_keeps_its_top_five_and_a_different_one_does_not() {
    let home = Home::default();
    for list in ["a,b\nc,d\n", "a,b\nc,d\ne,f\n", "a,b\nw,x\ny,z\n"] {
        home.run("deck import - --name week --replace", list).ok();
        finish(&home, "week --pairs 2");
    }
    assert_eq!(categories(&home), ["week (2) 2x2", "week 2x2", "week 2x2"]);
}

#[test]
fn a_numbered_title_is_never_that_of_another_file_with_scores_from_before() {
    let home = Home::default();
    put(&home, "a", &[("words.csv", b"dog,Hund\ncat,Katze\n".into())]);
    put(&home, "b", &[("words.csv", b"sun,Sonne\nmoon,Mond\n".into())]);
    let mut import = home.command("deck import - --name");
    Run::of(import.arg("words (2)"), "red,rot\nblue,blau\n").ok();
    Run::of(home.command("memory --save game.json --deck").arg("words (2)"), "").ok();
    home.run("resume game.json", solution(&home.read_json("game.json"), 0) + "\n").ok();
    leave_scores_as_the_first_release_did(&home);

    finish(&home, "a/words.csv");
    finish(&home, "b/words.csv");
    assert_eq!(categories(&home), ["words (2) 2x2", "words (3) 2x2", "words 2x2"]);
}

#[test]
fn a_mistyped_name_gets_the_nearest_and_not_a_list_of_all() {
    let home = Home::default();
    for week in ["week-1", "week-2", "holiday"] {
        home.run(&format!("deck import - --name {week}"), "a,b\nc,d\n").ok();
    }
    assert_has(&home.run("memory --deck hollyday", "").failed(2), "did you mean \"holiday\"?");
    assert_has(&home.run("deck show Anmals", "").failed(2), "did you mean \"animals\"?");
    assert_has(&home.run("deck remove weak-2", "").failed(1), "did you mean \"week-2\"?");
    let far = home.run("memory --deck zzz", "").failed(2);
    assert_has(&far, "see parlour deck list");
    assert_lacks(&far, "week");
}

#[test]
fn the_library_and_its_catalogue_find_a_deck_by_the_same_rule() {
    let home = Home::default();
    std::fs::write(home.path("list.csv"), "a,b\nc,d\n").unwrap();
    home.run("deck import list.csv --name Größe", "").ok();
    let library = Store::in_folder(home.path("data")).library;
    let catalogue = Catalogue::of(&library).unwrap();
    for (asked, expected) in [
        ("GRÖßE", Some("Größe")),
        ("gro\u{308}ße", Some("Größe")),
        ("Animals", Some("animals")),
        ("Grobe", None),
    ] {
        let in_library = library.find(asked).unwrap();
        assert_eq!(in_library.as_ref().map(|pack| pack.deck().name()), expected, "{asked}");
        assert_eq!(catalogue.find(asked).map(|pack| pack.deck().name()), expected, "{asked}");
    }
}
