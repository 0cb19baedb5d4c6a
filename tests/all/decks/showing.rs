//! Choosing what each side of a deck shows.

use parlour_core::deck::{FaceKind, Showing};
use parlour_core::memory::{Memory, Plan};

use parlour_core::{Game, Rng, Seed};
use parlour_host::decks::unwatched;
use parlour_tests::{Home, assert_has, assert_lacks};

use super::files::{png, put, zip};
use super::rich_sides::animals;
use super::{read, side_in_full};

#[test]
fn a_side_has_only_what_it_shows_and_a_pair_without_that_is_left_out() {
    let pack = read(zip(&animals())).pack;
    let shown = |first, second| {
        let deck = pack.deck().showing([Some(first), Some(second)]).deck;
        (deck.pairs()[0].each_ref().map(side_in_full).join("|"), deck.pairs().len())
    };
    assert_eq!(shown(Showing::Word, Showing::Word), ("犬 [いぬ] +sound @ja|dog @en".into(), 4));
    assert_eq!(shown(Showing::Sound, Showing::Picture), ("(犬) [いぬ] @ja|<dog>".into(), 3));
    assert_eq!(
        shown(Showing::WordAndPicture, Showing::Sound),
        ("犬 [いぬ] +picture +sound @ja|(dog) @en".into(), 3)
    );
}

/// The words differ, but two pairs have one picture, and two others one recording.
#[test]
fn no_board_has_two_pairs_that_look_or_sound_alike() {
    let list = "Spanish,English,Picture,Audio\nperro,dog,1.png,\ncan,hound,1.png,\n\
        vaca,cow,2.png,wan.mp3\nbaca,roof rack,3.png,wan.mp3\ngato,cat,4.png,\n";
    let mut files = animals();
    files[0].1 = list.into();
    files.push(("4.png", png(4)));
    let pack = read(zip(&files)).pack;
    let cases = [
        ([Showing::Word, Showing::Word], 5),
        ([Showing::Word, Showing::WordAndPicture], 5),
        ([Showing::Word, Showing::Picture], 4),
        ([Showing::Sound, Showing::Word], 4),
        ([Showing::Sound, Showing::Picture], 3),
    ];
    for (showings, pairs) in cases {
        let plan = Plan { showings: showings.map(Some), ..Plan::default() };
        let dealt = pack.deal(&plan, &mut Rng::new(Seed(1)), &unwatched).unwrap();
        let board = Memory::start(&dealt.setup.unwrap()).unwrap();
        assert_eq!(board.view().tiles.len(), 2 * pairs, "{showings:?}");
    }
}

#[test]
fn two_recordings_of_one_reading_sound_alike() {
    let mut files = animals();
    files[0].1 =
        "Kanji,Reading,Meaning,Audio\n橋,はし,bridge,wan.mp3\n箸,はし,chopsticks,nya.ogg\n".into();
    let pack = read(zip(&files)).pack;
    assert_eq!(pack.deck().capacity(), 2);
    assert_eq!(pack.deck().showing([Some(Showing::Sound), None]).deck.capacity(), 1);
}

#[test]
fn a_photo_has_its_name_under_it_unless_a_camera_or_an_app_chose_that() {
    let kind_of = |name: &str| {
        let pack = read(zip(&[(format!("{name}.png"), png(1)), ("Tom.png".into(), png(2))])).pack;
        let deck = pack.deck().showing([None; 2]).deck;
        deck.pairs().iter().find(|pair| pair[0].label() != "Tom").unwrap()[1].kind()
    };
    for name in ["Grandma Rose", "Zoë at 5", "Paris 2019", "李"] {
        assert_eq!(kind_of(name), FaceKind::CaptionedPicture, "{name}");
    }
    let made_up = [
        "IMG_2041",
        "IMG_2041 (1)",
        "DSC00012",
        "PXL_20240101_120000123",
        "20240101_120000",
        "WhatsApp Image 2024-01-01 at 12.00.00",
        "Screenshot 2024-01-01 at 12.00.00",
        "3F2504E0-4F89-11D3-9A0C-0305E82C3301",
    ];
    for name in made_up {
        assert_eq!(kind_of(name), FaceKind::Picture, "{name}");
    }
}

#[test]
fn a_face_down_tile_gives_nothing_away_and_what_cannot_be_shown_is_refused() {
    let home = Home::default();
    put(&home, "animals", &animals());
    let replies = home.run("memory --deck ./animals --show sound,picture --json", "").stdout;
    assert_has(&replies, r#"{"state":"down"}"#);
    for secret in ["犬", "いぬ", "dog", "sha256", "\"ja\"", "sound", "picture"] {
        assert_lacks(&replies, secret);
    }
    let refusal = home.run("memory --deck french --show picture,word", "").failed(2);
    assert_has(&refusal, "side 1 of this deck has no picture to show; choose word or sound");
}
