//! JSON, KVTML, Sugar's Memorize, H5P's cards, and zips as other programs write them.

use serde_json::json;

use super::files::{fixture, png, zip};
use super::{check_sure, doubts, lessons, pairs, read};

#[test]
fn json_of_any_shape() {
    let pets = &["dog|Hund", "cat|Katze"];
    check_sure(&[
        (r#"[["dog", "Hund"], ["cat", "Katze"]]"#, pets),
        (r#"["dog - Hund", "cat - Katze"]"#, pets),
        (r#"[{"dog": "Hund"}, {"cat": "Katze"}]"#, pets),
        (
            "{\"front\": \"dog\", \"back\": \"Hund\"}\n{\"front\": \"cat\", \"back\": \"<b>Katze</b>\"}",
            pets,
        ),
        (
            r#"{"title": "Pets", "author": "Us", "cards": [{"q": "dog", "a": "Hund", "known": true}, {"a": "Katze", "q": "cat"}]}"#,
            pets,
        ),
        (
            r#"{"dog": {"pos": "n", "meaning": "Hund"}, "cat": {"pos": "n", "meaning": "Katze"}}"#,
            pets,
        ),
        (
            r#"[{"word": {"en": "dog", "de": "Hund"}, "id": 1}, {"word": {"en": "cat", "de": "Katze"}, "id": 2}]"#,
            pets,
        ),
        (
            r#"[{"word": "dog", "senses": [{"translation": "Hund"}]}, {"word": "cat", "senses": [{"translation": "Katze"}]}]"#,
            pets,
        ),
        (r#"{"dog": ["Hund", "Köter"], "cat": ["Katze"]}"#, &["dog|Hund, Köter", "cat|Katze"]),
        (
            r#"[{"question": "dog", "options": ["Hund", "Kuh"], "answer": 0}, {"question": "cat", "options": ["Maus", "Katze"], "answer": 1}]"#,
            pets,
        ),
        (
            r#"{"a": [{"en": "dog", "de": "Hund"}], "b": {"c": [{"de": "Katze", "en": "cat"}]}}"#,
            pets,
        ),
        ("[{],left\n[}],right", &["[{]|left", "[}]|right"]),
        ("[n] dog,Hund\n[n] cat,Katze", &["[n] dog|Hund", "[n] cat|Katze"]),
    ]);
    for text in [
        r#"{"Farm": {"cow": "Kuh", "hen": "Huhn"}, "Zoo": {"lion": "Löwe", "bear": "Bär"}}"#,
        r#"{"Farm": [["cow", "Kuh"], ["hen", "Huhn"]], "Zoo": [["lion", "Löwe"], ["bear", "Bär"]]}"#,
        r#"[{"name": "Farm", "words": [{"en": "cow", "de": "Kuh"}, {"en": "hen", "de": "Huhn"}]},
            {"name": "Zoo", "words": [{"en": "lion", "de": "Löwe"}, {"en": "bear", "de": "Bär"}]}]"#,
    ] {
        assert_eq!(lessons(&read(text).pack), ["Farm: cow, hen", "Zoo: lion, bear"], "{text}");
    }
}

#[test]
fn both_versions_of_kvtml_with_their_lessons() {
    let first = r#"<?xml version="1.0"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd"><kvtml title="Tiere">
        <lesson><desc no="1">Farm</desc><desc no="2">Zoo</desc></lesson>
        <e m="1"><o l="en">cow</o><t l="de">Kuh<comparison>x</comparison></t></e><e m="2"><o>lion</o><t>L&#246;we</t></e></kvtml>"#;
    let second = r#"<kvtml version="2.0"><information><title>Tiere</title></information><entries>
        <entry id="7"><translation id="0"><text>cow</text></translation><translation id="1"><text>Kuh</text>
            <declension><text>Kühe</text></declension></translation></entry>
        <entry id="8"><translation id="1"><text>Löwe</text></translation><translation id="0"><text>lion</text></translation></entry></entries>
        <lessons><container><name>Farm</name><entry id="7"/></container><container><name>Zoo</name><entry id="8"/></container></lessons></kvtml>"#;
    for reading in [read(first), read(second)] {
        assert_eq!(reading.pack.deck().name(), "Tiere");
        assert_eq!(pairs(&reading.pack), ["cow|Kuh", "lion|Löwe"]);
        assert_eq!(lessons(&reading.pack), ["Farm: cow", "Zoo: lion"]);
    }
}

#[test]
fn a_sugar_game_with_its_pictures_and_sounds() {
    let game = r#"<memorize name="Farm"><pair aimg="1.png" achar="cow" bsnd="moo.ogg"/><pair achar="hen" bimg="2.png"/></memorize>"#;
    let files = [
        ("game.xml", game.into()),
        ("images/1.png", png(1)),
        ("images/2.png", png(2)),
        ("sounds/moo.ogg", fixture("tone.ogg")),
    ];
    assert_eq!(pairs(&read(zip(&files)).pack), ["<cow>|(moo)", "hen|<2>"]);
}

#[test]
fn an_h5p_card_with_no_words_of_its_own_is_its_picture_or_the_first_sound_that_plays() {
    let package = |library: &str, content: serde_json::Value| {
        let manifest = json!({"mainLibrary": library}).to_string();
        let media = [
            ("content/a.png", png(1)),
            ("content/b.png", png(2)),
            ("content/m.m4a", vec![0]),
            ("content/m.ogg", fixture("tone.ogg")),
        ];
        read(zip(&[
            &[("h5p.json", manifest.into()), ("content/content.json", content.to_string().into())],
            &media[..],
        ]
        .concat()))
    };
    let card = |picture, answer| json!({"text": "What is it?", "answer": answer, "image": {"path": picture}});
    let flashcards =
        package("H5P.Flashcards", json!({"cards": [card("a.png", "cow"), card("b.png", "hen")]}));
    assert_eq!(pairs(&flashcards.pack), ["<a>|cow", "<b>|hen"]);
    let sounds = json!([{"path": "m.m4a"}, {"path": "m.ogg"}]);
    let dialogs =
        package("H5P.Dialogcards", json!({"dialogs": [{"audio": sounds, "answer": "<p>cow</p>"}]}));
    assert_eq!(pairs(&dialogs.pack), ["(m)|cow"]);
    let memory = package(
        "H5P.MemoryGame",
        json!({"cards": [{"image": {"path": "a.png"}, "imageAlt": "cow", "matchAudio": sounds}]}),
    );
    assert_eq!(pairs(&memory.pack), ["<cow>|(cow)"]);
}

#[test]
fn western_names_in_a_zip_stay_in_the_formats_own_code_page() {
    let mut bytes = zip(&[("B#r.png", png(1)), ("L%we.png", png(2)), ("caf&.png", png(3))]);
    for (name, code) in [(b"B#r.", 0x84), (b"L%we", 0x94), (b"f&.p", 0x82)] {
        while let Some(at) = bytes.windows(4).position(|found| found == name) {
            bytes[at + 1] = code;
        }
    }
    let reading = read(bytes);
    assert_eq!(pairs(&reading.pack), ["<Bär>|<Bär>", "<Löwe>|<Löwe>", "<café>|<café>"]);
    assert_eq!(doubts(&reading), "");
}
