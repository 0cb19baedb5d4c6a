use parlour_tests::{Home, assert_has, assert_lacks};
use serde_json::json;

use super::{Pupil, WORDS, home_with, labels, partner, rated, ratings};
use crate::decks::files::{png, put};

/// The mark for what is `typed` when the pair in this `row` of a `list` is asked.
fn mark(list: &str, row: usize, flags: &str, typed: &str) -> String {
    let arguments = format!("spell --deck words --rows {row}-{row} {flags}");
    Pupil::start(&home_with(list), list, &arguments).send(&format!("answer {typed}"))
}

#[test]
fn a_typed_answer_is_marked_as_a_teacher_would() {
    for (row, typed, expected) in [
        (1, "perro", "right"),
        (1, " EL   Perro ", "right"),
        (3, "el pa\u{301}jaro", "right"),
        (3, "el pajaro", "slip"),
        (4, "la maripoza", "slip"),
        (2, "el pato", "wrong"),
        (9, "andar deprisa", "right"),
        (9, "comer", "wrong"),
    ] {
        assert_eq!(mark(WORDS, row, "", typed), expected, "{typed}");
    }
    assert_eq!(mark(WORDS, 3, "--accents strict", "el pajaro"), "wrong");
    assert_eq!(mark(WORDS, 2, "--ask b", "Cat"), "right");
}

#[test]
fn the_rest_of_the_deck_counts_for_an_answer_and_against_a_slip() {
    let list = "English,Spanish\ncar,coche\ncar,carro\nyes,sí\nif,si\n";
    assert_eq!(mark(list, 1, "", "carro"), "right");
    assert_eq!(mark(list, 3, "", "si"), "wrong");
}

#[test]
fn copying_the_prompt_is_no_slip_unless_it_lacks_only_an_accent() {
    let list = "English,French\nproblem,problema\nhotel,hôtel\n";
    assert_eq!([mark(list, 1, "", "problem"), mark(list, 2, "", "hotel")], ["wrong", "slip"]);
}

/// The choices when the first row of a `list` is asked, in the order of the alphabet.
fn first_choices(list: &str) -> String {
    let pupil = Pupil::start(&home_with(list), list, "quiz --deck words --rows 1-1");
    let mut choices = labels(&pupil.reply["view"]["choices"]);
    choices.sort_unstable();
    choices.join("|")
}

#[test]
fn no_choice_is_right_in_part() {
    let list = "Spanish,English\nmirar,to look\nver,\"to see, to look\"\nir,to go\n";
    assert_eq!(first_choices(list), "to go|to look");
    assert_eq!(first_choices("Spanish,English\n(el) perro,dog\nperro,hound\nir,go\n"), "dog|go");
    let told_apart = "English,Spanish\nbank (river),orilla\nbank (money),banco\n";
    assert_eq!(first_choices(told_apart), "banco|orilla");
}

#[test]
fn the_wrong_photos_of_a_quiz_are_those_that_it_asks() {
    let home = Home::default();
    let names =
        (b'a'..=b'z').map(|letter| format!("Aunt {}.png", letter as char)).collect::<Vec<_>>();
    let mut photos = names.iter().zip(1..).map(|(name, n)| (&name[..], png(n))).collect::<Vec<_>>();
    // One photo with no name must not turn the quiz into picking the same photo.
    photos.push(("IMG_1234.png", png(99)));
    put(&home, "family", &photos);
    home.run("quiz --deck family --ask b --save game.json", "");
    let questions = home.read_json("game.json")["setup"]["questions"].take();
    let questions = questions.as_array().unwrap();
    assert_eq!(questions[0]["prompt"]["kind"], "text");
    for decoy in questions.iter().flat_map(|question| labels(&question["decoys"])) {
        assert!(questions.iter().any(|question| question["answer"]["label"] == decoy), "{decoy}");
    }
}

#[test]
fn choices_come_from_the_same_lesson_and_only_one_is_right() {
    let list = format!("{WORDS}dog,el can,Animals\nhorse,el caballo,Animals\n");
    let home = home_with(&list);
    for seed in 0..12 {
        let pupil =
            Pupil::start(&home, &list, &format!("quiz --deck words --rows 1-1 --seed {seed}"));
        let choices = labels(&pupil.reply["view"]["choices"]);
        assert!(
            choices.len() == 4 && choices.contains(&"(el) perro") && !choices.contains(&"el can")
        );
        assert!(
            choices.iter().all(|choice| list.contains(&format!("{choice},Animals"))),
            "{choices:?}"
        );
    }
}

#[test]
fn a_missed_pair_comes_back_before_the_end() {
    for activity in ["quiz", "spell"] {
        let home = home_with(WORDS);
        let mut pupil =
            Pupil::start(&home, WORDS, &format!("{activity} --deck words --questions 6"));
        let missed = pupil.prompt();
        assert_eq!(pupil.send("skip"), "wrong");
        assert_eq!(pupil.reply["events"][0]["answer"], partner(WORDS, &missed));
        let asked = pupil.finish();
        assert_eq!((asked.len(), &asked[3]), (6, &format!("{activity} {missed}")));
    }
}

#[test]
fn a_view_does_not_have_the_answer() {
    let pupil = Pupil::start(&home_with(WORDS), WORDS, "spell --deck words --rows 4-4");
    assert_lacks(&pupil.reply.to_string(), "mariposa");
    // A picture that is asked by its name must not be called by it.
    let pupil = Pupil::start(&Home::default(), "", "spell --deck animals");
    assert!(!pupil.prompt().is_ascii(), "{}", pupil.reply);
}

#[test]
fn each_activity_is_saved_and_resumed() {
    for activity in ["match", "quiz", "spell"] {
        let home = home_with(WORDS);
        let mut pupil =
            Pupil::start(&home, WORDS, &format!("{activity} --deck words --save game.json"));
        pupil.answer_rightly();
        let view = pupil.reply["view"].clone();
        drop(pupil);
        home.run("deck remove words", "");
        let resumed = Pupil::start(&home, WORDS, "resume game.json");
        assert_eq!((&resumed.reply["view"], &view["done"]), (&view, &json!(1)));
        assert_eq!(resumed.finish().len() + 1, view["total"]);
    }
}

#[test]
fn the_terminal_shows_a_difference_and_takes_an_overruling() {
    let home = home_with(WORDS);
    let shown = home.run("spell --deck words --rows 5-5", "el arbo\n!\n").ok();
    assert_has(&shown, "You typed  el arbo\nIt is      el árbol\n              ^   ^\n");
    assert_has(&shown, "That now counts as right.");
    assert_has(&shown, "1 of 1 right first time.");
}

#[test]
fn the_last_answer_can_be_overruled_and_so_can_one_before_a_new_pair() {
    let home = home_with(WORDS);
    let shown = home.run("spell --deck words --rows 5-5", "el arbol\n!\n\n").ok();
    assert_has(&shown, "That now counts as right.");
    home.run("learn words --new 1 --activity spell --now 2020-01-01T12:00:00Z", "\nperro\n").ok();
    home.run("learn words --new 1 --activity spell", "pérro\n!\n").ok();
    assert_eq!(ratings(&rated(&home, "words")[0]), ["good", "good"]);
}

#[test]
fn the_missed_pairs_are_listed_and_can_be_played_alone() {
    let home = home_with(WORDS);
    let mut pupil = Pupil::start(&home, WORDS, "quiz --deck words --save game.json");
    let missed = pupil.prompt();
    pupil.send("skip");
    pupil.finish();
    assert_has(&home.run("review game.json", "").ok(), partner(WORDS, &missed));
    let practice = home.run("review game.json --practise", "").ok();
    assert_has(&practice, "Done: 0 of 1");
    assert_has(&practice, &format!("\n  {missed}\n"));
}

#[test]
fn a_match_against_the_stopwatch_has_best_times() {
    let home = home_with(WORDS);
    home.run("match --deck words --pairs 2 --stopwatch --save game.json", "").ok();
    let columns = home.read_json("game.json")["setup"]["steps"][0]["match"].take();
    let picks = if columns[0] == columns[1] { "1\n3\n2\n4\n" } else { "1\n4\n2\n3\n" };
    assert_has(
        &home.run("resume game.json", format!("{picks}Ana\n")).ok(),
        "Top five: Match, words, 2 pairs",
    );
    assert_has(&home.run("scores", "").ok(), "Ana");
}

#[test]
fn gentle_play_has_no_counts_or_failure() {
    let home = home_with(WORDS);
    let every_way = "1\n4\n1\n5\n1\n6\n2\n4\n2\n5\n2\n6\n3\n4\n3\n5\n3\n6\n";
    for (game, input) in [("match", every_way), ("memory", "1 1\n1 2\n\n")] {
        let shown = home.run(&format!("{game} --deck words --gentle --seed 1"), input).stdout;
        for harsh in ["Done:", "Guesses", "not a pair", "Top five", "Your name"] {
            assert_lacks(&shown, harsh);
        }
        assert_has(&shown, "Try another one.");
    }
}
