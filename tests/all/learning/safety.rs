use std::time::Duration;
use std::{fs, thread};

use parlour_core::{Rng, Seed};
use parlour_tests::assert_has;

use super::{Pupil, WORDS, home_with, learn, numbered, on_day, rated, ratings};

#[test]
fn a_kill_loses_no_answer_that_was_acknowledged() {
    let (list, mut rng) = (numbered(400), Rng::new(Seed(1)));
    let (home, mut acknowledged) = (home_with(&list), Vec::new());
    for _ in 0..40 {
        let mut pupil = Pupil::start(
            &home,
            &list,
            &format!("learn words --new 400 --activity spell {}", on_day(0)),
        );
        for _ in 0..rng.below(3) {
            acknowledged.push(pupil.prompt());
            pupil.answer_rightly();
        }
        // This one is being written as the program dies.
        pupil.game.send("skip");
        thread::sleep(Duration::from_micros(rng.below(4000) as u64));
    }
    let kept = rated(&home, "words");
    assert!(acknowledged.len() > 20);
    for prompt in acknowledged {
        assert_eq!(kept.iter().find(|pair| pair["a"] == prompt).map(ratings), Some(vec!["good"]));
    }
    let log = rusqlite::Connection::open(home.path("data/answers.sqlite")).unwrap();
    assert_eq!(log.query_row("PRAGMA integrity_check", [], |row| row.get(0)), Ok("ok".to_owned()));
}

#[test]
fn sessions_at_once_all_keep_their_answers() {
    let list = numbered(60);
    let home = home_with(&list);
    thread::scope(|scope| {
        for rows in ["1-30", "21-60", "1-60"] {
            let (home, list) = (&home, &list);
            scope.spawn(move || {
                learn(home, list, 0, &format!("--new 60 --activity spell --rows {rows}"))
            });
        }
    });
    let pairs = rated(&home, "words");
    assert!(pairs.len() == 60 && pairs.iter().all(|pair| ratings(pair) == ["good"]));
}

#[test]
fn a_clock_that_is_set_back_loses_and_corrupts_nothing() {
    let home = home_with(WORDS);
    learn(&home, WORDS, 0, "--new 2");
    learn(&home, WORDS, 3, "--new 0");
    let before = rated(&home, "words");
    assert_eq!(learn(&home, WORDS, -400, "--new 1 --activity spell"), ["spell bird"]);
    let after = rated(&home, "words");
    assert_eq!((after.len(), &after[..2]), (3, &before[..]));
    assert_eq!(learn(&home, WORDS, 4, "--new 0"), ["quiz bird"]);
}

#[test]
fn a_game_under_a_clock_that_is_set_back_does_not_rewrite_the_past() {
    let home = home_with(WORDS);
    learn(&home, WORDS, 30_000, "--new 1");
    let before = rated(&home, "words");
    assert_has(&home.run("spell --deck words --rows 1-1", "perro\n").ok(), "1 of 1 right");
    assert_eq!(rated(&home, "words"), before);
}

#[test]
fn a_program_is_stopped_if_its_answer_cannot_be_kept() {
    let home = home_with(WORDS);
    let mut pupil = Pupil::start(&home, WORDS, "learn words --activity spell");
    fs::create_dir(home.path("data/answers.sqlite")).unwrap();
    pupil.game.send("skip");
    assert_has(pupil.game.reply()["error"].as_str().unwrap(), "not being kept");
}

#[test]
fn a_damaged_log_is_named_and_left_as_it_is() {
    let home = home_with(WORDS);
    fs::write(home.path("data/answers.sqlite"), "not a database, but somebody's only copy")
        .unwrap();
    let error = home.run("learn words", "").failed(1);
    assert_has(&error, "answers.sqlite");
    assert_has(&error.replace('\n', " "), "it is damaged (file is not a database)");
    assert!(fs::read(home.path("data/answers.sqlite")).unwrap().ends_with(b"only copy"));
}
