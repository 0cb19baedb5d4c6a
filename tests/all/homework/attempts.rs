//! What a pupil is dealt, and going on with it later.

use parlour_core::class::ClassGame;
use parlour_core::deck::Deck;
use parlour_host::decks::{Pack, unwatched};
use parlour_host::homework::HomeworkPlan;
use parlour_room::homework::{Attempt, Progress};
use parlour_tests::homework::{begin, finish, set};

use super::{WORDS, list_of};

#[test]
fn every_game_goes_through_all_the_pairs_of_a_lesson() {
    // The last three could be taken for each other, and so are on three boards.
    let list = list_of(17) + "Auto,car\nWagen,car\nPKW,car\n";
    for game in ClassGame::FOR_HOMEWORK {
        let homework = set(&list, game);
        for device in 0..5 {
            let mut attempt = begin(&homework, "Ana", device);
            assert_eq!(attempt.look()["pairs"], 20, "{game:?}");
            finish(&mut attempt, &homework, &[]);
            let answered = if game == ClassGame::Memory { 0 } else { 20 };
            let hand_in = attempt.hand_in().unwrap();
            assert_eq!((hand_in.pairs, hand_in.answers.len()), (20, answered), "{game:?}");
            assert_eq!(attempt.look()["result"]["percent"], 100);
        }
    }
}

#[test]
fn a_pair_that_fills_up_a_second_board_counts_once() {
    for game in [ClassGame::Match, ClassGame::Memory] {
        let homework = set("Auto,car\nWagen,car\nHund,dog\n", game);
        let mut attempt = begin(&homework, "Ana", 1);
        finish(&mut attempt, &homework, &[]);
        assert_eq!(attempt.hand_in().unwrap().pairs, 3);
    }
}

#[test]
fn a_long_list_gives_each_pupil_thirty_of_its_pairs() {
    let homework = set(&list_of(100), ClassGame::Quiz);
    let [first, second] = [1, 2].map(|device| begin(&homework, "Ana", device).look());
    assert_eq!((homework.stock.pairs.len(), &first["pairs"]), (100, &30.into()));
    assert_ne!(first["view"]["prompt"], second["view"]["prompt"]);
}

#[test]
fn progress_leads_back_to_the_same_place_in_its_own_homework_alone() {
    let [homework, other] = [30, 31].map(|pairs| set(&list_of(pairs), ClassGame::Spell));
    let mut attempt = begin(&homework, "Ana", 1);
    for number in 0..20 {
        attempt.answer(&format!("answer wrong {number}"));
    }
    let code = attempt.progress().to_code();
    assert!(Progress::from_code(other.id, &code).is_none());
    let progress = Progress::from_code(homework.id, &code).unwrap();
    assert_eq!(Attempt::new(homework, progress).unwrap().look(), attempt.look());
}

#[test]
fn a_mark_cannot_be_overruled() {
    let mut attempt = begin(&set(WORDS, ClassGame::Spell), "Ana", 1);
    attempt.answer("answer nonsense");
    assert_eq!(attempt.answer("overrule")["error"], "in a class, a mark cannot be overruled");
}

#[test]
fn a_colour_is_asked_against_plain_words() {
    let colours = Pack::from(Deck::built_in("colours").unwrap());
    let homework = HomeworkPlan::default().prepare(&colours, &unwatched).unwrap().homework;
    let view = begin(&homework, "Ana", 1).look()["view"].take();
    assert_eq!(view["prompt"]["kind"], "colour");
    assert!(view["choices"].as_array().unwrap().iter().all(|choice| choice["kind"] == "text"));
}
