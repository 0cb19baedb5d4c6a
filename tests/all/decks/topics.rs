//! The built-in pictures as words to learn, and as pictures for people's own words.

use std::collections::HashSet;

use parlour_host::decks::{Vocabulary, with_pictures};
use parlour_tests::{Home, assert_has};

use super::read;

#[test]
fn every_topic_has_sixteen_different_words_in_every_language() {
    assert!(Vocabulary::languages().len() >= 30);
    for language in Vocabulary::languages() {
        let vocabulary = Vocabulary::of(language).unwrap();
        assert!(vocabulary.topics().len() >= 15);
        for (topic, pack) in vocabulary.topics() {
            let pairs = pack.deck().pairs();
            let words: HashSet<&str> = pairs.iter().map(|[_, word]| word.label()).collect();
            assert!(words.len() >= 16 && words.len() == pairs.len(), "{topic:?} in {language}");
            for [picture, word] in pairs {
                assert!(picture.kind().is_picture() && picture.heard().is_none());
                assert_eq!(word.phrase().map(|phrase| phrase.language), Some(language));
            }
        }
    }
}

#[test]
fn a_topic_is_pictures_against_plain_words_and_is_saved_and_resumed() {
    let home = Home::default();
    let shown = home.run("deck show animals --language es --json", "").json().remove(0);
    let dog = shown["pairs"].as_array().unwrap().iter().find(|pair| pair["a"]["label"] == "dog");
    assert_eq!(dog.unwrap()["b"]["label"], "perro");

    home.run("memory --deck animals --language Spanish --save game.json", "").ok();
    let moves = parlour_tests::memory::solution(&home.read_json("game.json"), 0);
    assert_has(&home.run("resume game.json", moves).ok(), "All 8 pairs found");
}

#[test]
fn what_is_not_on_offer_is_refused_with_what_is() {
    let home = Home::default();
    assert_has(&home.run("memory --deck animals --language la", "").failed(2), "es");
    assert_has(&home.run("memory --deck cards --language es", "").failed(2), "animals");
}

#[test]
fn pictures_are_suggested_for_known_words_and_never_for_one_that_only_looks_like_them() {
    let suggested = |list: &str| {
        let (pairs, added) = with_pictures(read(list).pack.deck().pairs()).unwrap();
        assert_eq!(with_pictures(&pairs).unwrap().1, 0);
        let pictures: Vec<String> =
            pairs.iter().filter_map(|pair| Some(pair[1].picture()?.to_string())).collect();
        assert_eq!(pictures.len(), added);
        pictures.concat().replace("emoji:", "")
    };
    assert_eq!(
        suggested("German,French\nder Hund,le chien\nFreiheit,liberté\nKatze,chat\n"),
        "🐕🐈"
    );
    assert_eq!(suggested("Spanish,English\nbanco,bench\nvolar,fly\nrosa,rose\n"), "🌹");
    assert_eq!(suggested("Hund,dog\nRock,skirt\nKatze,cat\n"), "🐕🐈");
}
