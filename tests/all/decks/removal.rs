//! Removing, restoring and tidying, and the library's own folders as sources.

use std::{fs, thread};

use parlour_core::deck::{Deck, Face};
use parlour_host::decks::{Library, LibraryError, Options, Pack, Replacing, Source, unwatched};
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::Value;

use super::files::{files_under, png, put};

fn with_family() -> Home {
    let home = Home::default();
    let list = b"Oma,![Rose](a.png)\nOpa,b.png\n".to_vec();
    put(&home, "photos", &[("list.csv", list), ("a.png", png(1)), ("b.png", png(2))]);
    home.run("deck import photos --name family", "").ok();
    home
}

fn pairs_of(home: &Home, deck: &str) -> Value {
    let mut shown = home.run(&format!("deck show {deck} --json"), "").json().remove(0);
    assert_eq!(shown["skipped"], Value::Array(Vec::new()));
    shown["pairs"].take()
}

fn pictures_in(home: &Home) -> usize {
    files_under(&home.path("data"))
        .iter()
        .filter(|file| file.extension() == Some("png".as_ref()))
        .count()
}

#[test]
fn a_removed_deck_comes_back_whole_and_never_over_another() {
    let home = with_family();
    let before = pairs_of(&home, "family");
    assert_has(&home.run("deck remove family", "").ok(), "parlour deck restore family");
    assert_lacks(&home.run("deck list", "").ok(), "family");
    assert_has(&home.run("deck restore famly", "").failed(1), "did you mean \"family\"?");
    home.run("deck restore FAMILY", "").ok();
    assert_eq!(pairs_of(&home, "family"), before);

    home.run("deck remove family", "").ok();
    home.run("deck import - --name family", "a,b\nc,d\n").ok();
    let refusal = home.run("deck restore family", "").failed(1);
    let advice = refusal.split_once("to have both: parlour ").unwrap().1.replace("NAME", "older");
    // On Windows the path is in quotes, which a shell would take off.
    home.run(&advice.replace('"', ""), "").ok();
    assert_eq!(pairs_of(&home, "older"), before);

    home.run("deck remove family", "").ok();
    home.run("deck restore family", "").ok();
    assert_eq!(pairs_of(&home, "family")[0]["a"]["label"], "a", "the one that was removed last");
}

#[test]
fn a_deck_moves_in_beside_somebodys_own_files() {
    let home = with_family();
    let before = pairs_of(&home, "family");
    for command in ["deck restore family", "deck import photos --name family"] {
        home.run("deck remove family", "").ok();
        put(&home, "data/decks/family", &[("notes.txt", b"mine".into())]);
        home.run(command, "").ok();
        assert_eq!(pairs_of(&home, "family"), before);
        assert_eq!(fs::read(home.path("data/decks/family/notes.txt")).unwrap(), b"mine");
    }
}

#[test]
fn tidying_says_what_it_will_delete_and_spares_what_any_save_in_the_folder_needs() {
    let home = with_family();
    home.run("memory --deck family --save data/mine.parlour", "").ok();
    put(&home, "others", &[("c.png", png(3)), ("d.png", png(4))]);
    assert_eq!(home.run("memory --deck others", "").status, 0);
    home.run("deck remove family", "").ok();
    assert_eq!(pictures_in(&home), 6);

    let account = home.run("deck tidy", "yes\n").ok().replace('\n', " ");
    assert_has(
        &account,
        "1 removed deck (family) and 2 pictures and sounds that no saved game needs",
    );
    assert_has(&account, "2 pictures and sounds stay");
    assert_eq!(pictures_in(&home), 6, "a script is not asked");

    // A save that is cut short may yet be mended.
    let save = fs::read_to_string(home.path("data/mine.parlour")).unwrap();
    fs::write(home.path("data/mine.parlour"), save.split_once("\"moves\"").unwrap().0).unwrap();
    home.run("deck tidy --yes", "").ok();
    assert_eq!(pictures_in(&home), 2);
    assert_has(&home.run("deck restore family", "").failed(1), "there are none to restore");

    fs::remove_file(home.path("data/mine.parlour")).unwrap();
    home.run("deck tidy --yes", "").ok();
    assert_eq!(pictures_in(&home), 0);
    assert_has(&home.run("deck tidy", "").ok(), "There is nothing to tidy.");
}

#[test]
fn a_game_that_was_dealt_before_a_tidying_has_its_pictures_once_it_is_saved() {
    let home = with_family();
    let mut game = home.start("memory --deck family");
    game.read_through("Row of the first");
    home.run("deck remove family", "").ok();
    home.run("deck tidy --yes", "").ok();
    assert_eq!(pictures_in(&home), 0);
    game.send("1 1");
    game.read_through("Row of the second");
    assert_eq!(pictures_in(&home), 2);
}

#[test]
fn a_folder_of_the_library_imports_as_the_deck_that_it_is() {
    let home = with_family();
    let index = files_under(&home.path("data"))
        .into_iter()
        .find(|file| file.ends_with("deck.json"))
        .unwrap();
    for source in [index.parent().unwrap(), &index, &home.path("data/decks")] {
        assert_eq!(pairs_of(&home, source.to_str().unwrap()), pairs_of(&home, "family"));
    }
    home.run(&format!("deck import {} --replace", index.parent().unwrap().display()), "").ok();
    assert_eq!(pairs_of(&home, "family")[0]["b"]["label"], "Rose");
}

#[test]
fn removing_a_deck_while_it_is_being_replaced_leaves_it_whole_or_gone() {
    let home = with_family();
    let library = Library::in_folder(Some(home.path("data")));
    let pack = Source::path(home.path("photos")).read(&Options::default()).unwrap().pack;
    let keep = || {
        library.keep(&pack, &"family".parse().unwrap(), &Replacing::Anything, &unwatched).map(drop)
    };
    for _ in 0..100 {
        keep().unwrap();
        thread::scope(|scope| {
            let replacing = scope.spawn(keep);
            while !replacing.is_finished() {
                assert!(library.remove("family").is_ok());
                assert!(
                    library.restore("family").is_ok() || library.open("family").unwrap().is_some()
                );
            }
        });
        let (checked, lost) = library.open("family").unwrap().unwrap().checked(&unwatched).unwrap();
        assert_eq!((checked.deck().pairs().len(), lost), (2, Vec::new()));
    }
}

#[test]
fn a_replacement_that_is_too_large_to_open_leaves_the_old_deck() {
    let home = with_family();
    let before = pairs_of(&home, "family");
    let pairs =
        (0..=500_000).map(|number| [Face::text(number.to_string()), Face::text("")]).collect();
    let library = Library::in_folder(Some(home.path("data")));
    let pack = Pack::from(Deck::new("large", pairs));
    let refused = library.keep(&pack, &"family".parse().unwrap(), &Replacing::Anything, &unwatched);
    assert!(matches!(refused, Err(LibraryError::TooLarge(_))));
    assert_eq!(pairs_of(&home, "family"), before);
}
