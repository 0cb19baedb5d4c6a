//! What the fuzzer runs on the terminal's own parsers, which nothing outside can reach.

use clap::Parser;
use parlour_core::words::Choice;
use parlour_core::{Game, GameId, GameKind, Next, Origin, Ranking, Rng, Seed, Table};

use crate::args::Args;
use crate::games::{self, PresenterVisitor};
use crate::play::{Answer, Presenter};

/// Takes the first line as a command line, and types the others at each game's prompts.
///
/// # Panics
///
/// Only on a fault of Parlour's.
pub fn prompts(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (arguments, typed) = text.split_once('\n').unwrap_or((&text, ""));
    if let Err(error) = Args::try_parse_from(arguments.split(' ')) {
        assert!(!error.to_string().is_empty());
    }
    moves_made(typed);
}

/// How many moves the lines make in each game.
fn moves_made(typed: &str) -> Vec<Option<usize>> {
    GameKind::ALL.iter().map(|&game| games::visit(game, TypeAt(typed))).collect()
}

struct TypeAt<'a>(&'a str);

impl PresenterVisitor for TypeAt<'_> {
    type Output = Option<usize>;

    fn visit<P: Presenter>(self) -> Option<usize> {
        answer::<P>(P::sample(&mut Rng::new(Seed(1)))?, self.0)
    }
}

fn answer<P: Presenter>(setup: <P::Game as Game>::Setup, typed: &str) -> Option<usize> {
    let origin =
        Origin { id: GameId(1), ranking: Ranking::Seeded, bot_seed: Seed(1), deck_id: None };
    let mut table = Table::<P::Game>::new(setup, origin).ok()?;
    let (mut presenter, mut moves) = (P::new(table.view()), 0);
    let answers: Vec<_> =
        typed.lines().flat_map(|line| P::answers_in(table.view(), line)).collect();
    for answer in answers {
        while table.step().is_some() {
            P::is_next_answer(table.view(), &answer);
        }
        if table.next() == Next::Over {
            break;
        }
        presenter.question(table.view(), None);
        match presenter.read(table.view(), &answer) {
            Answer::Move(command) => moves += usize::from(table.play(command).is_ok()),
            Answer::Retry(why) => assert!(!why.is_empty()),
            _ => {}
        }
    }
    Some(moves)
}

#[test]
fn the_lines_reach_every_game() {
    let typed = "1 1\n1\n2\nbet 20\ns\nturn right, move\ngo right\nundo\nh\n";
    prompts(format!("parlour memory --size 4x\n{typed}").as_bytes());
    assert!(moves_made(typed).iter().all(|moves| *moves >= Some(2)));
}
