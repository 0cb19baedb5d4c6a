//! How well the computers play.

use std::collections::VecDeque;

use parlour_core::memory::{Command, Event, Key, Layout, Level, Memory, Phase, Setup, View};
use parlour_core::{Next, Origin, Player, Position, Rng, Seed, Table};

fn table(pairs: u16, seats: Vec<Player<Level>>, seed: u32) -> Table<Memory<()>> {
    let mut rng = Rng::new(Seed(seed.into()));
    let columns = Layout::of_pairs(pairs.into()).unwrap().size().columns;
    let setup = Setup::from_pairs((0..pairs).map(|_| [(), ()]), columns).shuffled(&mut rng);
    Table::new(setup.seating(seats), Origin { bot_seed: rng.seed(), ..Origin::default() }).unwrap()
}

fn mean_guesses(level: Level, pairs: u16, games: u32) -> f64 {
    let guesses = (0..games).map(|seed| {
        let mut table = table(pairs, vec![Player::computer(level)], seed);
        while table.step().is_some() {}
        table.view().guesses
    });
    f64::from(guesses.sum::<u32>()) / f64::from(games)
}

/// The exact mean and standard deviation for perfect recall, computed apart from this project.
#[test]
fn perfect_needs_the_exact_mean_number_of_guesses() {
    for (pairs, games, mean, deviation) in [
        (2, 10_000, 2.666_667, 0.471_405),
        (3, 10_000, 4.333_333, 0.596_285),
        (8, 20_000, 12.392_985, 0.719_649),
        (26, 3_000, 41.443_524, 1.078_291),
        (52, 1_000, 83.400_641, 1.444_865),
    ] {
        let found = mean_guesses(Level::Perfect, pairs, games);
        let standard_error = deviation / f64::from(games).sqrt();
        assert!((found - mean).abs() < 4.0 * standard_error, "{pairs} pairs: {found}");
    }
}

#[test]
fn each_level_is_clearly_better_than_the_last() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Perfect];
    let means = levels.map(|level| mean_guesses(level, 8, 1000));
    assert!(means.is_sorted_by(|worse, better| worse - better > 0.5), "{means:?}");
}

/// A model of a small child, who holds only the last three tiles in mind.
#[derive(Default)]
struct Child(VecDeque<(Position, Key)>);

impl Child {
    fn watch(&mut self, events: &[Event<()>]) {
        if let Some(&Event::Flipped { position, key, .. }) = events.first() {
            self.0.retain(|&(tile, _)| tile != position);
            self.0.push_front((position, key));
            self.0.truncate(3);
        }
    }

    fn choose(&self, view: &View<()>, rng: &mut Rng) -> Command {
        let down: Vec<Position> = view.face_down().collect();
        let partner = self
            .0
            .iter()
            .skip(1)
            .find(|(_, key)| matches!(view.phase, Phase::SecondFlip(_)) && *key == self.0[0].1);
        Command::Flip(partner.map_or_else(|| *rng.pick(&down), |&(tile, _)| tile))
    }
}

fn games_in_500_that_a_child_wins(level: Level) -> usize {
    let child_wins = |&seed: &u32| {
        let mut table =
            table(8, vec![Player::Person { name: None }, Player::computer(level)], seed);
        let (mut child, mut rng) = (Child::default(), Rng::new(Seed((!seed).into())));
        loop {
            match table.next() {
                Next::Over => return table.view().scores[0] > table.view().scores[1],
                Next::Person(_) => {
                    child.watch(table.play(child.choose(table.view(), &mut rng)).unwrap());
                }
                _ => child.watch(table.step().unwrap()),
            }
        }
    };
    (0..500).filter(child_wins).count()
}

#[test]
fn a_small_child_beats_easy_now_and_then_and_hard_seldom() {
    let wins = [Level::Easy, Level::Hard].map(games_in_500_that_a_child_wins);
    assert!((100..300).contains(&wins[0]) && wins[1] < 50, "{wins:?}");
}
