//! The laws that every game obeys. A game joins by implementing [`Subject`] and calling `laws!`.

mod blackjack;
mod damage;
mod drill;
mod exercise;
mod maze;
mod memory;
mod pacman;
mod walk;

use std::fmt::Debug;

use parlour_core::{Next, Playable, Rng, Seed, Turn};
use parlour_host::save_file::{self, SaveText};
use parlour_host::words::english;
use serde_json::Value;

use self::walk::Walk;

/// What the laws need to know about a game.
trait Subject: Playable<View: Clone + Debug + PartialEq, Event: Debug + PartialEq> {
    /// Whether anything is ever hidden from the players.
    const HAS_SECRETS: bool = true;

    /// A small random game. Unless there are to be `people`, computers take every seat.
    fn deal(rng: &mut Rng, people: bool) -> Self::Setup;

    /// Every command that such a game could allow, and some that it never does.
    fn commands() -> Vec<Self::Command>;

    /// Those of them that are allowed although `legal` does not list them, as it cannot list every
    /// typed answer.
    fn unlisted(_: &Self::View) -> Vec<Self::Command> {
        Vec::new()
    }

    /// Shuffles whatever in `setup` has not been shown by `events`.
    fn rearrange(setup: &mut Value, events: &[Self::Event], rng: &mut Rng);

    /// Asserts that nothing has appeared or vanished in the course of `events`.
    fn assert_conserved(setup: &Value, events: &[Self::Event], view: &Self::View);
}

/// More moves than any game of [`Subject::deal`] takes.
const LONGEST_GAME: usize = 20_000;

fn apply_accepts_exactly_what_is_legal<G: Subject>(seed: u64, moves: usize) {
    let walk = Walk::<G>::new(seed).after(moves);
    let copy = walk.bare_games();
    let game = copy();
    let legal = G::legal(game.view());
    assert_eq!(legal.is_empty(), !matches!(game.turn(), Turn::Seat(_)));
    for command in G::commands().into_iter().chain(legal.clone()) {
        let allowed = legal.contains(&command)
            || G::unlisted(game.view()).contains(&command)
            || game.turn() == Turn::Automatic(command.clone());
        let accepted = copy().apply(command.clone(), &mut Vec::new()).is_ok();
        assert_eq!(accepted, allowed, "{command} in {:?}", game.view());
    }
}

fn a_refused_command_changes_nothing<G: Subject>(seed: u64, moves: usize) {
    let (mut calm, mut pestered) = (Walk::<G>::new(seed), Walk::<G>::new(seed));
    for _ in 0..moves {
        pestered.refusals();
        assert_eq!(pestered.table.view(), calm.table.view());
        assert_eq!(pestered.table.latest(), calm.table.latest());
        assert_eq!(pestered.advance(), calm.advance());
    }
    assert_eq!(pestered.events, calm.events);
    assert_eq!(save_file::write(&pestered.table), save_file::write(&calm.table));
}

fn a_loaded_game_goes_on_the_same<G: Subject>(seed: u64, moves: usize) {
    let mut resumed = Walk::<G>::new(seed).after(moves);
    let file = save_file::write(&resumed.table);
    resumed.table = SaveText::new(&file).unwrap().load().unwrap();
    assert_eq!(save_file::write(&resumed.table), file);

    let (resumed, unbroken) = (resumed.after(200), Walk::<G>::new(seed).after(moves + 200));
    assert_eq!(resumed.events, unbroken.events);
    assert_eq!(resumed.table.view(), unbroken.table.view());
    let is_over = resumed.table.next() == Next::Over;
    assert_eq!(save_file::says_finished(&save_file::write(&resumed.table)), Some(is_over));
}

fn computers_play_legally_and_finish<G: Subject>(seed: u64, _: usize) {
    let setup = G::deal(&mut Rng::new(Seed(seed)), false);
    let mut walk = Walk::<G>::from_setup(serde_json::to_value(setup).unwrap(), seed);
    // The table panics on an illegal move, and the first law ties that to `legal`.
    let moves = (0..LONGEST_GAME).take_while(|_| walk.advance()).count();
    assert!(moves > 0);
    assert_eq!(walk.table.next(), Next::Over);
    assert_eq!(save_file::says_finished(&save_file::write(&walk.table)), Some(true));
}

fn commands_survive_printing_and_parsing<G: Subject>() {
    for command in G::commands() {
        let spelled = command.to_string();
        let sloppy = format!("  {}\t", spelled.to_uppercase().replace(' ', "   "));
        for text in [spelled, sloppy] {
            assert_eq!(text.parse::<G::Command>().ok(), Some(command.clone()), "{text:?}");
        }
    }
}

/// Returns whether there was anything to rearrange.
fn what_was_never_shown_changes_nothing<G: Subject>(seed: u64, moves: usize) -> bool {
    let mut original = Walk::<G>::new(seed);
    let mut setup = original.setup.clone();
    G::rearrange(&mut setup, &Walk::<G>::new(seed).after(moves).events, &mut Rng::new(Seed(!seed)));
    let mut rearranged = Walk::<G>::from_setup(setup, seed);

    for made in 0..=moves {
        assert_eq!(rearranged.events, original.events);
        assert_eq!(rearranged.table.view(), original.table.view());
        assert_eq!(rearranged.refusals(), original.refusals());
        if made == moves {
            let [a, b] = [&rearranged, &original].map(|walk| {
                let review = walk.table.replay().ok().map(G::review);
                serde_json::to_value((G::hint(walk.table.view(), None).ok(), review)).unwrap()
            });
            assert_eq!(a, b);
        }
        // The move after the last may show something new, but must still be the same move.
        assert_eq!(rearranged.advance(), original.advance(), "after {made} moves");
    }
    assert_eq!(rearranged.moves(), original.moves());
    rearranged.setup != original.setup
}

/// Returns whether the save still loaded.
fn a_damaged_save_is_refused_or_plays_on<G: Subject>(seed: u64, moves: usize) -> bool {
    let mut walk = Walk::<G>::new(seed).after(moves / 4);
    let damaged = damage::inflict(save_file::write(&walk.table), &mut Rng::new(Seed(seed)));
    match SaveText::new(&damaged).and_then(|text| text.load::<G>()) {
        Err(fault) => {
            assert!(!english(fault).is_empty());
            false
        }
        Ok(table) => {
            walk.table = table;
            let file = save_file::write(&walk.after(100).table);
            SaveText::new(&file).unwrap().load::<G>().map(drop).unwrap();
            true
        }
    }
}

fn nothing_appears_or_vanishes<G: Subject>(seed: u64, moves: usize) {
    let mut walk = Walk::<G>::new(seed);
    for _ in 0..moves {
        walk.advance();
        G::assert_conserved(&walk.setup, &walk.events, walk.table.view());
    }
}

/// Checks a law on many games, each stopped at some point, and collects what it returns.
fn check<T>(cases: u32, law: fn(u64, usize) -> T) -> Vec<T> {
    let results = std::cell::RefCell::new(Vec::new());
    let games = (proptest::num::u64::ANY, proptest::prop_oneof![0..20_usize, 0..300_usize]);
    let outcome =
        proptest::test_runner::TestRunner::new(crate::seeded(cases)).run(&games, |case| {
            let result = law(case.0, case.1);
            results.borrow_mut().push(result);
            Ok(())
        });
    outcome.unwrap();
    results.into_inner()
}

macro_rules! laws {
    ($game:ty) => {
        use $crate::laws::{self, check};

        #[test]
        fn law_1_apply_accepts_exactly_what_is_legal() {
            check(128, laws::apply_accepts_exactly_what_is_legal::<$game>);
        }

        #[test]
        fn law_2_a_refused_command_changes_nothing() {
            check(48, laws::a_refused_command_changes_nothing::<$game>);
        }

        #[test]
        fn law_3_a_loaded_game_goes_on_the_same() {
            check(64, laws::a_loaded_game_goes_on_the_same::<$game>);
        }

        #[test]
        fn law_4_computers_play_legally_and_finish() {
            check(128, laws::computers_play_legally_and_finish::<$game>);
        }

        #[test]
        fn law_5_commands_survive_printing_and_parsing() {
            laws::commands_survive_printing_and_parsing::<$game>();
        }

        #[test]
        fn law_6_what_was_never_shown_changes_nothing() {
            let changed = check(64, laws::what_was_never_shown_changes_nothing::<$game>);
            let changed = changed.into_iter().filter(|&changed| changed).count();
            let has_secrets = <$game as laws::Subject>::HAS_SECRETS;
            assert_eq!(changed >= 16, has_secrets, "{changed} games were rearranged");
        }

        #[test]
        fn law_7_a_damaged_save_is_refused_or_plays_on() {
            let loaded = check(768, laws::a_damaged_save_is_refused_or_plays_on::<$game>);
            assert!(loaded.contains(&true) && loaded.contains(&false), "both ways are tried");
        }

        #[test]
        fn nothing_appears_or_vanishes() {
            check(48, laws::nothing_appears_or_vanishes::<$game>);
        }
    };
}
use laws;
