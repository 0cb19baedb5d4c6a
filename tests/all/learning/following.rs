//! Progress follows a pair, whatever becomes of its deck.

use std::fs;

use parlour_tests::Home;

use super::{WORDS, home_with, import, learn, on_day, rated};
use crate::decks::files::{png, put};

fn begun() -> Home {
    let home = home_with(WORDS);
    learn(&home, WORDS, 0, "--new 3");
    home
}

fn sides(home: &Home, deck: &str) -> Vec<String> {
    let pairs = rated(home, deck).into_iter();
    pairs
        .map(|pair| format!("{} {} {}", pair["a"], pair["b"], pair["ask"]).replace('"', ""))
        .collect()
}

#[test]
fn through_a_new_order_another_name_and_swapped_columns() {
    let home = begun();
    import(&home, "Spanish,English\nuno,one\nel gato,cat\n(el) perro,dog\n", "--name other");
    assert_eq!(sides(&home, "other"), ["el gato cat b", "(el) perro dog b"]);
    assert_eq!(sides(&home, "words.csv"), sides(&home, "other"));
}

#[test]
fn through_a_correction_that_is_imported_over_the_deck() {
    let home = begun();
    import(&home, &WORDS.replace("el gato", "un gato"), "--replace");
    import(&home, &WORDS.replace("el gato", "un gato").replace("cat,", "a cat,"), "--replace");
    assert_eq!(sides(&home, "words"), ["dog (el) perro a", "a cat un gato a", "bird el pájaro a"]);
}

#[test]
fn through_an_import_that_changes_most_of_the_deck() {
    let home = home_with("English,Spanish\ndog,perro\ncat,gato\n");
    learn(&home, "dog,perro\ncat,gato", 0, "");
    import(&home, "English,Spanish\ndog,el perro\ncat,el gato\n", "--replace");
    let longer = "English,Spanish\ndog,el perro\ncat,el gato\none,uno\ntwo,dos\nten,diez\n";
    import(&home, longer, "--replace");
    assert_eq!(sides(&home, "words"), ["dog el perro a", "cat el gato a"]);
}

#[test]
fn back_to_a_pair_that_returns_beside_its_edit() {
    let home = begun();
    import(&home, &WORDS.replace("el gato", "el minino"), "--replace");
    import(
        &home,
        &format!("{}cat,el gato,Verbs\n", WORDS.replace("el gato", "el minino")),
        "--replace",
    );
    assert_eq!(sides(&home, "words"), ["dog (el) perro a", "bird el pájaro a", "cat el gato a"]);
}

#[test]
fn but_not_into_another_language() {
    let home = begun();
    import(&home, "English,French\ndog,le chien\ncat,le chat\nbird,un oiseau\n", "--replace");
    assert_eq!(sides(&home, "words"), [""; 0]);
}

#[test]
fn from_a_list_that_names_camera_files_to_the_deck_that_is_kept_of_it() {
    let home = Home::default();
    let list = b"IMG_0001.png,Ada\nIMG_0002.png,Ben\n".into();
    put(&home, "", &[("IMG_0001.png", png(1)), ("IMG_0002.png", png(2)), ("who.csv", list)]);
    assert_eq!(home.run("learn who.csv --activity quiz --json", "skip\nskip\n").status, 0);
    home.run("deck import who.csv --name kept", "").ok();
    assert_eq!(sides(&home, "kept").len(), 2);
}

#[test]
fn but_not_to_a_new_pair_in_the_same_row() {
    let home = begun();
    import(&home, &WORDS.replace("cat,el gato", "cow,la vaca"), "--replace");
    assert_eq!(sides(&home, "words"), ["dog (el) perro a", "bird el pájaro a"]);
}

#[test]
fn from_a_folder_of_photos_to_the_deck_that_is_kept_of_it() {
    let home = Home::default();
    put(&home, "family", &[("Ada.png", png(1)), ("Ben.png", png(2)), ("Cy.png", png(3))]);
    let session = format!("learn family --new 2 --activity quiz --json {}", on_day(0));
    assert_eq!(home.run(&session, "skip\nskip\n").status, 0);
    let before = sides(&home, "family");
    home.run("deck import family --name kept", "").ok();
    fs::remove_dir_all(home.path("family")).unwrap();
    assert_eq!((before.len(), sides(&home, "kept")), (2, before));
}
