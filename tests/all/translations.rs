//! What each language makes of numbers, dates and the built-in decks, and whether its letters can be shown.

use std::collections::BTreeSet;
use std::fs;

use encoding_rs::{EUC_JP, GBK, WINDOWS_1256};
use parlour_core::deck::BuiltIn;
use parlour_core::message;
use parlour_core::words::{self, Choice, Decimal};
use parlour_host::decks::{BuiltInDecks, Catalogue};
use parlour_host::words::{
    ENGLISH, Language, Locale, is_isolating, translation, without_isolation,
};
use skrifa::{FontRef, MetadataProvider};

fn language(tag: &str) -> Language {
    let locale = Locale::first_among([tag]).unwrap();
    Language::new(locale, &[ENGLISH, translation(locale)])
}

fn source(folder: &str, locale: Locale) -> String {
    fs::read_to_string(format!(
        "{}/../{folder}/words/{}.ftl",
        env!("CARGO_MANIFEST_DIR"),
        locale.tag()
    ))
    .unwrap()
}

#[test]
fn the_programs_have_each_language_that_has_files() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../host/words")).unwrap();
    assert_eq!(files.count(), Locale::ALL.len());
    for locale in Locale::ALL {
        assert!(translation(locale) == source("host", locale), "{locale:?}");
    }
}

/// Parlour's own fonts have to have it, unless the system's are used. For those scripts it has to be in the
/// country's standard set, which every font for the language covers.
fn can_be_shown(character: char, locale: Locale) -> bool {
    let is_in = |font| FontRef::new(font).unwrap().charmap().map(character).is_some();
    let standard = match locale.tag() {
        "ar" => Some(WINDOWS_1256),
        "ja" => Some(EUC_JP),
        "zh" => Some(GBK),
        _ => None,
    };
    // The web's table of the Japanese set has a tilde in place of its wave dash.
    let character = if character == '〜' { '～' } else { character };
    is_in(notosans::REGULAR_TTF) && is_in(notosans::BOLD_TTF)
        || standard.is_some_and(|standard| !standard.encode(&character.to_string()).2)
}

#[test]
fn every_character_of_every_message_has_a_glyph() {
    for locale in Locale::ALL {
        let text = ["host", "room", "gui"].map(|folder| source(folder, locale)).concat();
        let mut characters: BTreeSet<char> =
            text.chars().filter(|&character| character != '\n').collect();
        characters.retain(|&character| !can_be_shown(character, locale));
        assert!(characters.is_empty(), "{locale:?} has {characters:?}");
    }
    assert!(
        !can_be_shown('犬', Locale::ENGLISH)
            && !can_be_shown('𠮷', Locale::first_among(["ja"]).unwrap())
    );
}

#[test]
fn numbers_plurals_and_dates_are_each_languages_own() {
    let said = |tag, message| without_isolation(&language(tag).say(&message));
    let number = || message!("verbatim", text = Decimal::new(12345.6, 1));
    assert_eq!(
        ["en", "de", "fr"].map(|tag| said(tag, number())),
        ["12,345.6", "12.345,6", "12\u{a0}345,6"]
    );
    let date = || words::date(2027, 1, 31);
    assert_eq!(
        ["en", "de", "es"].map(|tag| said(tag, date())),
        ["2027-01-31", "31.01.2027", "31/01/2027"]
    );
    assert_eq!(
        [1, 3, 5, 10_021].map(|pairs| said("uk", message!("pairs", pairs))),
        ["1 пара", "3 пари", "5 пар", "10\u{a0}021 пара"]
    );
    let forms: BTreeSet<_> = [1, 2, 3, 11, 100]
        .map(|pairs| said("ar", message!("pairs", pairs)).replace(char::is_numeric, ""))
        .into();
    assert_eq!(forms.len(), 5);
}

#[test]
fn a_built_in_deck_is_named_in_each_language_and_fills_the_same_boards() {
    for locale in Locale::ALL {
        let language = language(locale.tag());
        for built_in in BuiltIn::ALL {
            let (english, named) =
                (built_in.deck(), built_in.deck_in_words_of(|words| language.say(words)));
            assert_eq!(named.capacity(), english.capacity(), "{locale:?} {}", built_in.name());
            assert!(locale != Locale::ENGLISH || named.pairs() == english.pairs());
        }
    }
    let in_arabic = Catalogue::with(BuiltInDecks::named_in(&language("ar")));
    let mut faces = in_arabic.all().flat_map(|pack| pack.deck().pairs()).flatten();
    assert!(!faces.any(|face| face.label().contains(is_isolating)));
    let first_of = |deck: &str, tag| {
        let deck = BuiltIn::find(deck).unwrap().deck_in_words_of(|words| language(tag).say(words));
        deck.pairs()[0][0].label().to_owned()
    };
    assert_eq!(
        [first_of("animals", "es"), first_of("colours", "de"), first_of("toys", "en")],
        ["perro", "rot", "teddy bear"]
    );
}

#[test]
fn excel_accepts_the_name_of_each_sheet() {
    for locale in Locale::ALL {
        for title in [message!("teacher-results"), message!("progress-heading")] {
            let name = language(locale.tag()).say(&title);
            let has_a_forbidden_mark = name.contains([':', '\\', '/', '?', '*', '[', ']']);
            assert!(name.encode_utf16().count() <= 31 && !has_a_forbidden_mark, "{name}");
        }
    }
}
