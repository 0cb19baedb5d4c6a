//! Anki and H5P packages.

use parlour_host::decks::{Options, Source, unwatched};
use parlour_tests::Home;
use serde_json::json;

use super::files::{anki_package, fixture, png, put, zip};
use super::{notes, pairs, read, read_with, refusal};

#[test]
fn all_three_kinds_of_anki_package_read_alike_with_their_media() {
    let notes_in = [
        "<b>dog</b>\x1fHund<br>Köter\x1fx",
        "cat\x1f<img src=\"a cat.png\">\x1fy",
        "[sound:moo.mp3]\x1fcow<img src=\"a cat.png\">\x1fz",
        "owl\x1f<img src=gone.png>\x1fv",
        "hen\x1f<img alt=Huhn src='a%20cat.png'>\x1fw",
    ];
    let media = [("a cat.png", png(1)), ("moo.mp3", fixture("tone.mp3"))];
    for database in ["collection.anki2", "collection.anki21", "collection.anki21b"] {
        let package = anki_package(database, &notes_in, &media);
        let reading = read(&package);
        assert_eq!(
            notes(&reading.report.skipped),
            ["row 4: gone.png: there is no such file: owl, v"]
        );
        let (pack, unreadable) = reading.pack.checked(&unwatched).unwrap();
        assert_eq!(unreadable, [], "{database}");
        assert_eq!(pairs(&pack), ["dog|Hund Köter", "cat|<a cat>", "(moo)|cow", "hen|<Huhn>"]);

        let by_name = Options { columns: "extra,word".parse().ok(), ..Options::default() };
        assert_eq!(pairs(&read_with(&package, &by_name).pack)[0], "x|dog");
    }
}

fn h5p(library: &str) -> Vec<(&'static str, Vec<u8>)> {
    let cards = json!({"cards": [
        {"image": {"path": "images/a.png"}, "imageAlt": "Rex&#039;s bowl", "matchAlt": "unused"},
        {"image": {"path": "images/b.png#tmp"}, "imageAlt": "egg", "match": {"path": "images/c.png"}, "matchAlt": "hen"},
        {"image": {"path": "images/d.png"}, "imageAlt": "cow", "match": {}, "matchAudio": [{"path": "audios/m.ogg"}], "matchAlt": "moo"},
        {"image": {"path": "../../secret.png"}, "imageAlt": "out"},
        {"image": {"path": "https://example.org/a.png"}, "imageAlt": "web"},
        {"imageAlt": "nothing"},
    ]});
    vec![
        ("h5p.json", json!({"title": "On the farm", "mainLibrary": library}).to_string().into()),
        ("content/content.json", cards.to_string().into()),
        ("content/images/a.png", png(1)),
        ("content/images/b.png", png(2)),
        ("content/images/c.png", png(3)),
        ("content/images/d.png", png(4)),
        ("content/audios/m.ogg", fixture("tone.ogg")),
        ("H5P.MemoryGame-1.3/icon.png", png(5)),
    ]
}

#[test]
fn an_h5p_memory_game_zipped_or_not() {
    let (home, files) = (Home::default(), h5p("H5P.MemoryGame"));
    put(&home, "game", &files);
    for source in [Source::bytes("game.h5p", zip(&files)), Source::path(home.path("game"))] {
        let reading = source.read(&Options::default()).unwrap();
        assert_eq!(reading.pack.deck().name(), "On the farm");
        assert_eq!(
            pairs(&reading.pack),
            ["<Rex's bowl>|<Rex's bowl>", "<egg>|<hen>", "<cow>|(moo)"]
        );
        let skipped = [
            "row 4: ../../secret.png: it is outside the deck's folder",
            "row 5: https://example.org/a.png: it is a web address, and nothing is fetched",
            "row 6: the card has no picture",
        ];
        assert_eq!(notes(&reading.report.skipped), skipped);
    }
    assert!(
        refusal(zip(&h5p("H5P.QuestionSet"))).starts_with("it is another kind of H5P activity")
    );
}
