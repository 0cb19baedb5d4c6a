//! Playing again: the same game and players, and another deal.

use parlour_core::blackjack::Blackjack;
use parlour_core::deck::Face;
use parlour_core::memory::Memory;
use parlour_core::pacman::PacMan;
use parlour_core::{Origin, Playable, Ranking, Rng, Seed};
use parlour_host::save_file::{self, SaveText};
use parlour_tests::Home;
use serde_json::{Value, json};

/// The save that `arguments` deal, after an `edit`, and the save of its rematch.
fn rematch<G: Playable>(arguments: &str, edit: impl FnOnce(&mut Value)) -> [Value; 2] {
    let home = Home::default();
    home.run(&format!("{arguments} --seed 1 --save game.json"), "").ok();
    home.edit_json("game.json", edit);
    let bytes = std::fs::read(home.path("game.json")).unwrap();
    let table = SaveText::new(&bytes).unwrap().load::<G>().unwrap();
    let origin = Origin { ranking: Ranking::Ranked, ..Origin::default() };
    let again = table.rematch(origin, &mut Rng::new(Seed(2))).unwrap();
    [bytes, save_file::write(&again)].map(|save| serde_json::from_slice(&save).unwrap())
}

fn labels(save: &Value) -> Vec<String> {
    let tiles = save["setup"]["tiles"].as_array().unwrap();
    let mut labels: Vec<_> = tiles.iter().map(|tile| tile["face"]["label"].to_string()).collect();
    labels.sort();
    labels
}

#[test]
fn memory_takes_other_pairs_from_its_deck() {
    let [old, new] =
        rematch::<Memory<Face>>("memory --deck toys --size 2x6 --computer hard", |_| {});
    for part in ["deck", "seats", "columns"] {
        assert_eq!(old["setup"][part], new["setup"][part]);
    }
    assert_ne!(labels(&old), labels(&new));
    assert_eq!((labels(&new).len(), &new["ranking"]), (12, &json!("ranked")));
}

#[test]
fn a_handmade_board_is_shuffled_and_stays_unranked() {
    let [old, new] = rematch::<Memory<Face>>("memory --deck toys", |save| {
        save["setup"]["deck"] = json!("mine");
        save.as_object_mut().unwrap().remove("ranking");
    });
    assert_eq!(labels(&old), labels(&new));
    assert_ne!(old["setup"]["tiles"], new["setup"]["tiles"]);
    assert_eq!([&new["setup"]["deck"], &new["ranking"]], ["mine", "handmade"]);
}

#[test]
fn blackjack_keeps_its_table_but_not_its_shoe() {
    let [old, new] = rematch::<Blackjack>("blackjack --decks 2 --computers 1 --stack AS", |_| {});
    for part in ["terms", "seats"] {
        assert_eq!(old["setup"][part], new["setup"][part]);
    }
    assert_ne!(old["setup"]["seed"], new["setup"]["seed"]);
    assert_eq!(new["setup"]["stack"], json!([]));
}

#[test]
fn pac_man_gets_as_many_cookies_in_other_places() {
    let [old, new] = rematch::<PacMan>("pacman --size 7x9 --cookies 30", |_| {});
    assert_eq!(old["setup"]["size"], new["setup"]["size"]);
    assert_ne!(old["setup"]["cookies"], new["setup"]["cookies"]);
    assert_eq!(new["summary"]["cookies_left"], 18);
}
