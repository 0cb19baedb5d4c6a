//! `parlour simulate`, against exact figures.

use parlour_core::memory::{Duel, Layout, expected_guesses};
use parlour_tests::{Home, assert_has};
use serde_json::Value;

use super::{assert_near, number};

fn simulate(arguments: &str) -> Value {
    Home::default().run(&format!("simulate {arguments} --json"), "").json().remove(0)
}

fn margin(arguments: &str) -> (f64, f64) {
    let found = simulate(&format!("memory --seed 1 {arguments}"));
    (number(&found["mean_margin"]), number(&found["margin_standard_error"]))
}

/// The exact edge of chart play is 0.4059%, with a deviation of 1.14 bets a round.
#[test]
fn the_house_edge_is_the_known_one() {
    let found = simulate("blackjack --rounds 4000000 --shuffle every-round --seed 1");
    let error = number(&found["standard_error"]);
    assert_near(error, 1.14 / 2000.0, 1e-5);
    assert_near(number(&found["house_edge"]), 0.004_059, 3.0 * error);
}

/// These are what release 0.1.0 printed.
#[test]
fn a_seed_gives_the_totals_that_it_always_has() {
    let other_table =
        "--shuffle every-round --decks 1 --soft17 hit --surrender --pays 6:5 --split-to 2";
    for (arguments, edge, error) in [
        ("--seed 1".to_owned(), 0.004_972_5, 0.002_584_829_013_285_770_3),
        (format!("--seed 2 {other_table}"), 0.011_801, 0.002_532_668_011_017_486_5),
    ] {
        let found = simulate(&format!("blackjack --rounds 200000 {arguments}"));
        assert_near(number(&found["house_edge"]), edge, 1e-15);
        assert_near(number(&found["standard_error"]), error, 1e-15);
    }
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads_and_another_seed_another() {
    for (what, unit) in
        [("blackjack --rounds", "rounds"), ("memory --computer hard master --games", "games")]
    {
        let run =
            |threads, seed| simulate(&format!("{what} 3001 --threads {threads} --seed {seed}"));
        let (mut first, mut other) = (run(1, 1), run(1, 2));
        assert_eq!(first[unit], 3001);
        assert_eq!([&run(2, 1), &run(7, 1)], [&first; 2]);
        (first["seed"], other["seed"]) = (Value::Null, Value::Null);
        assert_ne!(first, other);
    }
}

#[test]
fn perfect_recall_takes_the_expected_guesses() {
    let plain = Layout::of_pairs(11).unwrap();
    for (flag, layout) in [("", plain), ("--halves", plain.in_halves())] {
        let found = simulate(&format!("memory --games 40000 --pairs 11 {flag} --seed 1"));
        let error = number(&found["standard_error"]);
        assert_near(number(&found["mean_guesses"]), expected_guesses(layout), 3.0 * error);
    }
}

#[test]
fn master_beats_perfect_by_the_known_margin() {
    for (pairs, expected) in [(8, 0.823_019), (26, 2.423_197)] {
        let (found, error) =
            margin(&format!("--games 40000 --pairs {pairs} --computer master perfect"));
        assert_near(found, expected, 3.0 * error);
        assert!(error < expected / 20.0);
    }
}

#[test]
fn the_duel_table_for_halves_is_what_two_masters_get() {
    use parlour_core::memory::{Level, Memory, Setup};
    use parlour_core::{Origin, Player, Rng, Seed, Table};
    const GAMES: u32 = 20_000;
    let lead = |seed: u32| {
        let mut rng = Rng::new(Seed(seed.into()));
        let setup = Setup::from_pairs([[(), ()]; 6], 4).in_halves().shuffled(&mut rng);
        let setup = setup.seating(vec![Player::computer(Level::Master); 2]);
        let mut table =
            Table::<Memory<()>>::new(setup, Origin { bot_seed: rng.seed(), ..Origin::default() })
                .unwrap();
        while table.step().is_some() {}
        f64::from(table.view().scores[0]) - f64::from(table.view().scores[1])
    };
    let exact = Duel::new(Layout::of_pairs(6).unwrap().in_halves()).margin([0, 0]);
    assert_near((0..GAMES).map(lead).sum::<f64>() / f64::from(GAMES), exact, 0.1);
    let (found, error) = margin("--games 10000 --halves --computer master perfect");
    assert!(found > 10.0 * error, "{found}");
}

#[test]
fn alone_or_among_three_master_plays_as_perfect() {
    for others in ["", "easy hard"] {
        let run =
            |level| simulate(&format!("memory --games 300 --seed 1 --computer {level} {others}"));
        assert_eq!(run("master"), run("perfect"));
    }
}

#[test]
fn each_computer_keeps_its_own_pairs_whoever_starts() {
    let found = simulate("memory --games 600 --seed 1 --computer medium perfect easy");
    let [medium, perfect, easy] = [0, 1, 2].map(|named| number(&found["mean_pairs"][named]));
    assert!(easy + 0.5 < medium && medium + 0.5 < perfect, "{found}");
    assert_near(easy + medium + perfect, 8.0, 1e-9);
}

#[test]
fn the_ladder_is_even_on_small_boards_and_large() {
    for (pairs, games) in [(8, 3000), (26, 400)] {
        let step =
            |levels| margin(&format!("--games {games} --pairs {pairs} --computer {levels}")).0;
        let steps = ["medium easy", "hard medium", "perfect hard"].map(step);
        let mean = steps.iter().sum::<f64>() / 3.0;
        assert!(steps.iter().all(|step| (step - mean).abs() < 0.1 * mean), "{pairs}: {steps:?}");
    }
}

#[test]
fn results_read_well_and_limits_are_named() {
    let home = Home::default();
    let shown = home
        .run("simulate memory --games 1200 --computer master --computer easy --seed 1", "")
        .ok();
    for part in ["1,200 games of Memory, 4x4: master and easy", "Lead of master", "standard error"]
    {
        assert_has(&shown, part);
    }
    assert_eq!(simulate("blackjack --rounds 1")["standard_error"], Value::Null);
    for (arguments, why) in [
        ("blackjack --rounds 0", "at least 1"),
        ("blackjack --threads 0", "1 to 256"),
        ("blackjack --decks 9", "1 to 8 decks"),
        ("memory --pairs 1", "2 to 200 pairs"),
        ("memory --computer easy easy easy easy easy easy easy", "1 to 6"),
    ] {
        assert_has(&home.run(&format!("simulate {arguments}"), "").failed(2), why);
    }
    assert!(!home.path("data").exists());
}
