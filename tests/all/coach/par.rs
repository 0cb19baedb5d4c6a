//! Pac-Man's par and hints.

use std::collections::{HashSet, VecDeque};

use parlour_core::pacman::{Command, PacMan, Route, Setup};
use parlour_core::words::Choice;
use parlour_core::{Coach, Game, Next, Origin, Position, Rng, Seed, Size, Table};
use parlour_tests::{Home, assert_has};
use proptest::prelude::*;

fn scatter(size: Size, cookies: usize, seed: u64) -> Setup {
    let mut cells: Vec<Position> = size.positions().skip(1).collect();
    let cookies = cookies.min(cells.len());
    Setup { size, cookies: Rng::new(Seed(seed)).sample(&mut cells, cookies).to_vec() }
}

fn after(setup: &Setup, commands: &[Command]) -> PacMan {
    let mut game = PacMan::start(setup).unwrap();
    for &command in commands {
        game.apply(command, &mut Vec::new()).unwrap();
    }
    game
}

/// Tries every sequence of commands on the real rules, shortest first.
fn breadth_first(setup: &Setup, opening: &[Command]) -> usize {
    let (mut queue, mut seen) = (VecDeque::from([opening.to_vec()]), HashSet::new());
    loop {
        let commands = queue.pop_front().unwrap();
        let game = after(setup, &commands);
        if game.view().cookies_left == 0 {
            return commands.len() - opening.len();
        }
        if seen.insert(game.view().grid().concat().replace('.', " ")) {
            queue.extend(Command::ALL.iter().map(|&next| [&commands[..], &[next]].concat()));
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn par_is_what_a_plain_search_finds(
        rows in 1..6_u16, columns in 2..6_u16, cookies in 2..7_usize, turns in 0..4_usize, seed: u64,
    ) {
        let setup = scatter(Size { rows, columns }, cookies, seed);
        let opening = [&vec![Command::Left; turns][..], &[Command::Move][..usize::from(setup.cookies.len() > 1)]].concat();
        let route = Route::best(after(&setup, &opening).view());
        prop_assert!(route.is_exact);
        prop_assert_eq!(route.commands.len(), breadth_first(&setup, &opening));
        prop_assert_eq!(after(&setup, &[opening, route.commands].concat()).view().cookies_left, 0);
    }
}

#[test]
fn par_is_exact_up_to_sixteen_cookies() {
    let setup = scatter(Size { rows: 3, columns: 6 }, 16, 1);
    let route = Route::best(after(&setup, &[]).view());
    assert_eq!((route.is_exact, route.commands.len()), (true, breadth_first(&setup, &[])));
    assert!(
        !Route::best(after(&scatter(Size { rows: 3, columns: 6 }, 17, 1), &[]).view()).is_exact
    );
}

/// Any route for 17 cookies clears 16 of them too, so the exact par of those is a lower bound.
#[test]
fn the_best_route_found_is_near_the_best_there_is() {
    let (mut found, mut bound) = (0, 0);
    for seed in 0..8 {
        let mut setup = scatter(Size { rows: 12, columns: 12 }, 17, seed);
        found += Route::best(after(&setup, &[]).view()).commands.len();
        setup.cookies.pop();
        bound += Route::best(after(&setup, &[]).view()).commands.len();
    }
    assert!(bound <= found && 100 * found < 106 * bound, "{found} against {bound}");
}

#[test]
fn following_the_hints_makes_par_on_any_grid() {
    for (size, cookies) in
        [("10x10", 10), ("1x100", 40), ("20x20", 40), ("12x12", 100), ("30x2", 59)]
    {
        let setup = scatter(size.parse().unwrap(), cookies, 1);
        let mut table = Table::<PacMan>::new(setup, Origin::default()).unwrap();
        let mut hint = table.hint(None).unwrap();
        let promised = hint.commands_left;
        while table.next() != Next::Over {
            hint = table.hint(Some(&hint)).unwrap();
            table.play(hint.next).unwrap();
        }
        let review = PacMan::review(table.replay().unwrap());
        assert!(review.commands == review.par && review.par <= promised, "{size}: {review:?}");
    }
}

#[test]
fn a_full_grid_of_the_largest_size_is_swept() {
    let setup = scatter(Size { rows: 100, columns: 100 }, 9999, 1);
    let route = Route::best(after(&setup, &[]).view());
    // A step to each cell, a turn to start, and two between one line and the next.
    assert_eq!(route.commands.len(), 9999 + 1 + 2 * 99);
    assert_eq!(after(&setup, &route.commands).view().cookies_left, 0);
}

/// Seed 1's grid of 2x4 has its one cookie at row 2, column 3.
#[test]
fn a_hint_gives_the_next_step_and_costs_the_ranking() {
    let home = Home::default();
    home.run("pacman --size 2x4 --seed 1 --save game.json", "").ok();
    home.edit_json("game.json", |save| save["ranking"] = "ranked".into());
    let shown =
        home.run("resume game.json", "hint\nmove left move hint move\nleft move move\n").ok();
    assert_has(&shown, "Hint: Turn left. The best route takes 5 commands from here.");
    assert_has(&shown, "Hint: Turn left. The best route takes 3 commands from here.");
    assert_has(&shown, "Par is 5, the fewest commands possible. You were 1 over par.");
    assert_has(&shown, "This game is not ranked: it was played with hints.");
    assert_eq!(home.run("scores --json", "").ok(), "[]\n");

    let review = home.run("review game.json --json", "").json().remove(0);
    let route = ["left", "move", "left", "move", "move"];
    let expected = serde_json::json!({"game": "pacman", "commands": 6, "par": 5, "par_is_exact": true, "route": route});
    assert_eq!(review, expected);
}
