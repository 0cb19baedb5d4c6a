//! The English for the rules' own values, and how a language puts a message together.

use std::collections::BTreeSet;

use parlour_core::blackjack::Total;
use parlour_core::cards::Card;
use parlour_core::memory::Layout;
use parlour_core::words::{Message, first_few, one_of};
use parlour_core::{Category, GameKind, message};
use parlour_host::words::{ENGLISH, Language, Locale, english};

#[test]
fn a_short_list_counts_what_it_leaves_out() {
    let lists = [4, 5].map(|length| english(first_few(1..=length)));
    assert_eq!(lists, ["1, 2, 3 and 4", "1, 2, 3, 4 and 1 more"]);
}

#[test]
fn lists_of_every_length_read_as_english() {
    let lists = [0, 1, 2, 3].map(|length| english(one_of(1..=length)));
    assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3"]);
}

#[test]
fn an_ace_is_eleven_while_that_fits() {
    for (ranks, expected) in [
        ("K Q", "20"),
        ("A 6", "soft 17"),
        ("A 6 10", "17"),
        ("A A", "soft 12"),
        ("A A 9", "21"),
        ("5 6 A", "12"),
        ("A 5 6 A", "13"),
        ("K 5 A J", "26"),
    ] {
        let cards = ranks.split(' ').map(|rank| format!("{rank}S").parse().unwrap());
        assert_eq!(english(cards.fold(Total::default(), Total::with)), expected, "{ranks}");
    }
}

#[test]
fn every_card_has_a_name_of_its_own() {
    let name = |code: &str| english(code.parse::<Card>().unwrap().name());
    assert_eq!([name("QH"), name("10S")], ["Queen of Hearts", "Ten of Spades"]);
    let names: BTreeSet<_> = Card::deck().map(|card| english(card.name())).collect();
    assert_eq!(names.len(), 52);
}

#[test]
fn refusals_say_what_would_work() {
    let refusal = |size: &str| english(Layout::of_size(size.parse().unwrap()).unwrap_err());
    assert!(refusal("5x5").ends_with("try 4x5, 5x4, 5x6 or 6x5"));
    assert!(refusal("1x5").ends_with("try 1x4, 1x6 or 2x5"));
    assert!(refusal("19x21").ends_with("try 18x21 or 19x20"));
    assert_eq!(refusal("0x4"), "a board has 4 to 400 tiles (2 to 200 pairs), not 0");
    assert_eq!(refusal("21x20"), "a board has 4 to 400 tiles (2 to 200 pairs), not 420");
}

#[test]
fn a_stored_category_reads_in_english_as_it_is_stored() {
    let categories = [
        (GameKind::Memory, "animals 4x4"),
        (GameKind::Memory, "Week 3 (2) 4x4 (7 pairs) in halves"),
        (GameKind::Blackjack, "default table"),
        (GameKind::PacMan, "2x2 with 1 cookie"),
        (GameKind::PacMan, "5x5 with 5 cookies"),
    ];
    for (game, name) in categories {
        let description = Category { game, name: name.into() }.description();
        assert_eq!(english(&description), name);
        assert_ne!(description, Message::verbatim(name), "{name} would stay English");
    }
}

#[test]
fn plurals_follow_the_language_and_a_missing_message_falls_back() {
    let source = "pairs = { $pairs ->\n [one] { $pairs } пара\n [few] { $pairs } пари\n *[many] { $pairs } пар\n}";
    let ukrainian = Language::new(Locale::first_among(["uk"]).unwrap(), &[ENGLISH, source]);
    let counts = [1, 3, 5, 21].map(|pairs| ukrainian.say(&message!("pairs", pairs)));
    assert_eq!(counts, ["1 пара", "3 пари", "5 пар", "21 пара"]);
    assert_eq!([1, 21].map(|pairs| english(message!("pairs", pairs))), ["1 pair", "21 pairs"]);
    assert_eq!(ukrainian.say(&GameKind::Memory.title()), "Memory");

    let broken = Language::new(
        Locale::first_among(["uk"]).unwrap(),
        &[ENGLISH, "pairs = { $pairs\nmemory-title=Пам’ять"],
    );
    assert_eq!(broken.say(&message!("pairs", pairs = 2)), "2 pairs");
    assert_eq!(broken.say(&GameKind::Memory.title()), "Пам’ять");
}

#[test]
fn somebodys_own_words_are_never_read_as_fluent() {
    for text in ["{ $text }", "{ pairs }", "  spaced  ", "a\u{2068}b"] {
        assert_eq!(english(Message::verbatim(text)), text);
    }
}
