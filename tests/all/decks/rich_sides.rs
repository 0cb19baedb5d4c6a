//! Sides that have more than one of a word, a picture, a sound, a reading and a language.

use parlour_core::deck::{Crop, Heard};
use parlour_host::decks::{Library, Options, Output, Replacing, Source, unwatched};
use parlour_host::words::english;
use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::json;

use super::files::{anki_package, fixture, png, put, zip};
use super::{in_full, read};

/// A list with all of them, and its files.
pub(crate) fn animals() -> Vec<(&'static str, Vec<u8>)> {
    let list = "Japanese,Reading,English,Picture,Audio\n\
        犬,いぬ,dog,1.png,wan.mp3\n猫,ねこ,cat,2.png,nya.ogg\n馬,うま,horse,3.png,\n鳥,とり,bird,,\n";
    vec![
        ("list.csv", list.into()),
        ("1.png", png(1)),
        ("2.png", png(2)),
        ("3.png", png(3)),
        ("wan.mp3", fixture("tone.mp3")),
        ("nya.ogg", fixture("tone.ogg")),
    ]
}

#[test]
fn columns_of_readings_and_files_go_with_the_side_that_they_are_about() {
    let expected = [
        "犬 [いぬ] +sound @ja|dog +picture @en",
        "猫 [ねこ] +sound @ja|cat +picture @en",
        "馬 [うま] @ja|horse +picture @en",
        "鳥 [とり] @ja|bird @en",
    ];
    assert_eq!(in_full(&read(zip(&animals())).pack), expected);
}

#[test]
fn a_language_comes_from_a_heading_or_a_script_and_is_never_guessed_from_latin_letters() {
    for (list, first) in [
        ("Español,Meaning (English)\nperro,dog\ngato,cat\n", "perro @es|dog @en"),
        ("σκύλος,dog\nγάτα,cat\n", "σκύλος @el|dog"),
        ("개,dog\n고양이,cat\n", "개 @ko|dog"),
        ("perro,dog\ngato,cat\n", "perro|dog"),
    ] {
        assert_eq!(in_full(&read(list).pack)[0], first);
    }
}

#[test]
fn an_anki_note_keeps_its_recording_its_picture_and_its_furigana() {
    let notes = [
        "<ruby>犬<rt>いぬ</rt></ruby>[sound:a.mp3]\x1fdog<img src=1.png>\x1f",
        "猫[ねこ]\x1fcat<img src=2.png>\x1f",
    ];
    let media = [("a.mp3", fixture("tone.mp3")), ("1.png", png(1)), ("2.png", png(2))];
    assert_eq!(
        in_full(&read(anki_package("collection.anki21", &notes, &media)).pack),
        ["犬 [いぬ] +sound @ja|dog +picture", "猫 [ねこ] @ja|cat +picture"]
    );
}

#[test]
fn h5p_and_sugar_cards_keep_every_part() {
    let card = |text, answer| json!({"text": text, "answer": answer, "image": {"path": "a.png"}, "audio": [{"path": "m.ogg"}]});
    let h5p = zip(&[
        ("h5p.json", json!({"mainLibrary": "H5P.Dialogcards"}).to_string().into()),
        ("content/content.json", json!({"dialogs": [card("vaca", "cow")]}).to_string().into()),
        ("content/a.png", png(1)),
        ("content/m.ogg", fixture("tone.ogg")),
    ]);
    assert_eq!(in_full(&read(h5p).pack), ["vaca +picture +sound|cow"]);

    let game = r#"<memorize><pair aimg="1.png" achar="cow" asnd="m.ogg" bchar="vaca" bspeak="es"/></memorize>"#;
    let sugar = zip(&[
        ("game.xml", game.into()),
        ("images/1.png", png(1)),
        ("sounds/m.ogg", fixture("tone.ogg")),
    ]);
    assert_eq!(in_full(&read(sugar).pack), ["<cow> +sound|vaca @es"]);
}

#[test]
fn a_recording_wins_over_a_voice_and_a_voice_reads_the_kana() {
    let pack = read(zip(&animals())).pack;
    let pairs = pack.deck().pairs();
    assert!(matches!(pairs[0][0].heard(), Some(Heard::Sound(_))));
    assert!(matches!(pairs[2][0].heard(), Some(Heard::Speech(phrase)) if phrase.text == "うま"));
}

#[test]
fn a_zip_carries_all_of_it_and_a_workbook_the_readings_and_languages() {
    let home = Home::default();
    let pack = read(zip(&animals())).pack;
    let mut pairs = pack.deck().pairs().to_vec();
    pairs[0][1] = pairs[0][1].clone().with_crop(Crop::new([100, 200, 300, 400]));
    let keep = |pack: &_| {
        let (library, name) = (Library::in_folder(Some(home.path("data"))), "own".parse().unwrap());
        library.keep(pack, &name, &Replacing::Anything, &unwatched).unwrap().pack
    };
    let kept = keep(&pack.with_pairs(pairs));
    let again = |output, file| {
        kept.write(output, &home.path(file), true, &english, &unwatched).unwrap();
        Source::path(home.path(file)).read(&Options::default()).unwrap().pack
    };
    assert_eq!(in_full(&again(Output::Workbook, "a.xlsx"))[0], "犬 [いぬ] @ja|dog @en");
    assert_eq!(keep(&again(Output::Package, "a.zip")).deck().pairs(), kept.deck().pairs());
    assert_eq!(kept.deck().pairs()[0][1].crop(), Crop::new([100, 200, 300, 400]));
}

#[test]
fn an_export_s_parts_stay_with_their_sides_when_it_is_edited() {
    let edited = "My words\nBack,Front language,Notes,Front,front reading\ndog,ja,easy,犬,いぬ\ncat,ja,,猫,ねこ\n";
    assert_eq!(in_full(&read(edited).pack), ["dog|犬 [いぬ] @ja", "cat|猫 [ねこ] @ja"]);
}

#[test]
fn printed_cards_have_readings_pictures_and_the_names_of_photos() {
    let home = Home::default();
    put(&home, "animals", &animals());
    home.run("deck print ./animals --to a.html", "").ok();
    let cards = std::fs::read_to_string(home.path("a.html")).unwrap();
    assert_has(&cards, "いぬ");
    assert_eq!(cards.matches("data:image/").count(), 3);

    put(&home, "family", &[("Grandma Rose.png", png(1)), ("IMG_2041.png", png(2))]);
    home.run("deck print family --to b.html", "").ok();
    let cards = std::fs::read_to_string(home.path("b.html")).unwrap();
    assert_has(&cards, ">Grandma Rose<");
    assert_lacks(&cards, ">IMG_2041<");
}

#[test]
fn only_a_save_that_needs_it_is_in_format_2() {
    let home = Home::default();
    put(&home, "", &[("plain.csv", b"a,b\nc,d".into()), ("greek.csv", "ναι,yes\nόχι,no".into())]);
    for (deck, format) in [("plain.csv", 1), ("french", 1), ("animals", 1), ("greek.csv", 2)] {
        home.run(&format!("memory --deck {deck} --save {deck}.json"), "");
        assert_eq!(home.read_json(format!("{deck}.json"))["format"], format, "{deck}");
    }
}

#[test]
fn a_kept_deck_s_languages_can_be_changed() {
    let home = Home::default();
    home.run("deck import - --name pets", "perro,dog\ngato,cat").ok();
    let languages = || {
        let pair = home.run("deck show pets --json", "").json().remove(0)["pairs"][1].take();
        json!([pair["a"]["language"], pair["b"]["language"]])
    };
    assert_eq!(languages(), json!([null, null]));
    home.run("deck speak pets Spanish,en-GB", "").ok();
    assert_eq!(languages(), json!(["es", "en-GB"]));
    assert_has(&home.run("deck speak pets Elvish,en", "").failed(2), "not a language");
}
