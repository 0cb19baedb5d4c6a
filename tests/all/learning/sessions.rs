use parlour_tests::{Home, Run, assert_has};

use super::{Pupil, WORDS, home_with, learn, numbered, on_day, rated, ratings};
use crate::decks::files::{png, put};

#[test]
fn a_new_pair_is_met_then_chosen_and_typed_once_it_is_known() {
    let home = home_with(WORDS);
    let pupil = Pupil::start(&home, WORDS, &format!("learn words --new 3 {}", on_day(0)));
    let met = pupil.reply["events"].as_array().unwrap().iter().map(|event| &event["prompt"]);
    assert_eq!(met.collect::<Vec<_>>(), ["dog", "cat", "bird"]);
    let ways = |asked: Vec<String>| {
        asked.iter().map(|task| task[..4].to_owned()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(ways(pupil.finish()), "matc matc matc quiz quiz quiz");
    assert_eq!(ways(learn(&home, WORDS, 1, "--new 0")), "");
    assert_eq!(ways(learn(&home, WORDS, 2, "--new 0")), "quiz quiz quiz");
    assert_eq!(ways(learn(&home, WORDS, 20, "--new 0")), "spel spel spel");
}

#[test]
fn what_is_due_comes_before_what_is_new_and_a_second_session_adds_nothing() {
    let home = home_with(WORDS);
    learn(&home, WORDS, 0, "--new 1");
    assert_eq!(learn(&home, WORDS, 5, "--new 1 --activity spell"), ["spell dog", "spell cat"]);
    let lines = home.run(&format!("learn words --new 1 --json {}", on_day(5)), "").json();
    assert!(lines.len() == 1 && lines[0]["over"] == true);
}

#[test]
fn after_a_month_away_a_session_is_no_longer_and_the_most_urgent_comes_first() {
    let (list, flags) = (numbered(150), "--activity quiz");
    let home = home_with(&list);
    learn(&home, &list, 0, "--new 149 --activity quiz");
    let mut pupil =
        Pupil::start(&home, &list, &format!("learn words --new 1 {flags} {}", on_day(1)));
    assert_eq!((pupil.prompt(), pupil.send("skip")), ("question 149".into(), "wrong".into()));
    drop(pupil);
    let asked = learn(&home, &list, 31, flags);
    assert_eq!((asked.len(), &*asked[0]), (60, "quiz question 149"));
}

#[test]
fn only_the_first_answer_of_a_day_is_rated_unless_it_is_overruled() {
    let home = home_with(WORDS);
    let mut pupil =
        Pupil::start(&home, WORDS, &format!("learn words --new 3 --activity spell {}", on_day(0)));
    for _ in 0..3 {
        match &*pupil.prompt() {
            "dog" => drop(pupil.send("answer can")),
            "bird" => drop(pupil.send("answer el pajaro")),
            _ => drop([pupil.send("answer el minino"), pupil.send("overrule")]),
        }
    }
    assert_eq!(pupil.finish(), ["spell dog"]);
    let pairs = rated(&home, "words");
    assert_eq!(pairs.iter().map(ratings).collect::<Vec<_>>(), [["again"], ["good"], ["hard"]]);
}

#[test]
fn a_new_pair_that_is_matched_and_then_missed_is_rated_as_missed() {
    let home = home_with(WORDS);
    let mut pupil = Pupil::start(&home, WORDS, &format!("learn words --new 3 {}", on_day(0)));
    while pupil.activity() == "match" {
        pupil.answer_rightly();
    }
    pupil.send("skip");
    pupil.send("skip");
    pupil.finish();
    let pairs = rated(&home, "words");
    let mut all: Vec<_> = pairs.iter().map(ratings).collect();
    all.sort();
    assert_eq!(all, [["again"], ["again"], ["good"]]);
}

#[test]
fn photos_with_no_name_are_left_out_and_a_name_is_never_its_own_prompt() {
    let home = Home::default();
    put(&home, "family", &[("Ada.png", png(1)), ("Ben.png", png(2)), ("IMG_2041.png", png(3))]);
    let run = home.run("learn family --activity spell --ask b --json", "");
    assert_has(&run.stderr, "One pair is left out of learning");
    assert_has(&run.stdout, r#""prompt":{"label":"picture"},"letters":"","done":0,"total":2"#);
}

#[test]
fn the_two_directions_of_a_pair_are_not_asked_on_one_day() {
    let (home, flags) = (home_with(WORDS), "--ask both --activity spell --rows 2-2");
    assert_eq!(learn(&home, WORDS, 0, flags), ["spell cat"]);
    assert!(learn(&home, WORDS, 0, flags).is_empty());
    assert_eq!(learn(&home, WORDS, 1, flags), ["spell el gato"]);
    assert_eq!(learn(&home, WORDS, 50, flags).len(), 1);
}

#[test]
fn a_day_turns_at_four_on_the_learners_own_clock() {
    let home = home_with(WORDS);
    let has_a_new_pair = |time: &str| {
        let mut command =
            home.command(&format!("learn words --new 1 --activity spell --json --now {time}"));
        Run::of(command.env("TZ", "JST-9"), "skip\n").json().len() > 1
    };
    assert!(has_a_new_pair("2027-01-04T23:00:00+09:00"));
    assert!(!has_a_new_pair("2027-01-05T03:59:00+09:00"));
    assert!(has_a_new_pair("2027-01-05T04:00:00+09:00"));
}

#[test]
fn learners_who_share_a_device_each_have_their_own_progress() {
    let home = home_with(WORDS);
    learn(&home, WORDS, 0, "--learner Zoë --new 2");
    learn(&home, WORDS, 0, "--learner Ben --new 1");
    let counts = ["--learner ZOË", "--learner Ben", ""]
        .map(|who| rated(&home, &format!("words {who}")).len());
    assert_eq!(counts, [2, 1, 0]);
    learn(&home, WORDS, 0, "--learner me --new 1");
    assert_eq!(rated(&home, "words").len(), 1);
}

#[test]
fn a_game_counts_only_for_pairs_that_have_been_begun() {
    let home = home_with(WORDS);
    learn(&home, WORDS, -30, "--new 1");
    home.run("spell --deck words --rows 1-2", "?\n\n?\n\n").ok();
    let pairs = rated(&home, "words");
    assert_eq!(pairs.iter().map(ratings).collect::<Vec<_>>(), [["good", "again"]]);
}

#[test]
fn a_session_that_is_left_says_how_to_go_on() {
    let shown = home_with(WORDS).run("learn words --new 1 --activity spell", "\nquit\n").ok();
    assert_has(&shown, "A new pair\n  dog\n  (el) perro\n");
    assert_has(&shown, "To go on, give the same command.");
}
