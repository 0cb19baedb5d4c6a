//! Memory as the programs offer it, with a [`Face`] on each tile.

use alloc::format;
use alloc::vec::Vec;

use serde::Serialize;

use super::{Command, Event, Memory, Plan, Setup, Shown, View};
use crate::deck::{DealPlan, Deck, Face, name_in_words};
use crate::words::{Message, Worded};
use crate::{Category, GameKind, Playable, Rng, Score, Seat, Unranked, message};

#[derive(Serialize)]
struct Summary<'a> {
    board: Vec<Vec<&'a str>>,
    guesses: u32,
    matched_tiles: u16,
    scores: &'a [u16],
    turn: Seat,
}

impl Playable for Memory<Face> {
    fn kind(_: &View<Face>) -> GameKind {
        GameKind::Memory
    }

    fn is_gentle(view: &View<Face>) -> bool {
        view.is_gentle
    }

    fn summary(view: &View<Face>) -> impl Serialize {
        fn seen(tile: &Shown<Face>) -> &str {
            match tile {
                Shown::Down => "*",
                Shown::Up(face) | Shown::Matched(face) => face.label(),
            }
        }
        let mut tiles = view.tiles.iter().map(seen);
        let row = |row| tiles.by_ref().take(view.layout.columns_in(row).into()).collect();
        Summary {
            board: (1..=view.layout.size().rows).map(row).collect(),
            guesses: view.guesses,
            matched_tiles: 2 * view.pairs_found(),
            scores: &view.scores,
            turn: view.turn,
        }
    }

    fn lowest_format(setup: &Setup<Face>) -> u64 {
        let of_faces = setup.tiles.iter().map(|tile| tile.face.lowest_format());
        of_faces.fold(if setup.show == [None; 2] && !setup.gentle { 1 } else { 2 }, u64::max)
    }

    /// Swapping faces without their keys leaves two tiles that look like a pair and are not one.
    fn flaw_in(setup: &Setup<Face>) -> Option<Message> {
        let mut tiles: Vec<_> =
            setup.tiles.iter().map(|tile| (tile.face.label(), tile.key)).collect();
        tiles.sort_unstable();
        tiles.chunk_by(|a, b| a.0 == b.0).find_map(|alike| match alike {
            [(label, first), (_, second)] if first != second => {
                Some(message!("memory-keys-differ", label))
            }
            _ => None,
        })
    }

    fn mark_shown_by(command: &Command, setup: &Setup<Face>) -> Option<u16> {
        let &Command::Flip(position) = command else { return None };
        let index = setup.layout().ok()?.index(position)?;
        Some(setup.tiles[index].key.0)
    }

    /// Without its deck, or with too small a one, a board can only be shuffled.
    fn redeal(setup: &Setup<Face>, view: &View<Face>, rng: &mut Rng) -> Setup<Face> {
        let deck = Deck::built_in(&setup.deck).ok();
        let dealt = deck.and_then(|deck| Plan::of(setup, view.layout).deal(&deck, rng).ok());
        dealt.unwrap_or_else(|| setup.in_another_order(rng))
    }

    fn describe(event: &Event<Face>, view: &View<Face>) -> Option<Message> {
        event.sentence(view)
    }

    fn headline(view: &View<Face>) -> Message {
        match view.leaders()[..] {
            _ if !view.names.has_company() => message!("memory-headline"),
            [winner] => message!("memory-headline-won", name = view.names[winner]),
            _ => message!("headline-tie"),
        }
    }

    fn progress(view: &View<Face>) -> Message {
        let (deck, size) = (name_in_words(&view.deck), view.layout.size());
        if view.is_gentle {
            return deck;
        }
        let (found, pairs) = (view.pairs_found(), view.layout.pairs());
        let detail = if view.names.has_company() {
            view.names.message()
        } else {
            GameKind::Memory.score_in_words(view.guesses)
        };
        message!("memory-progress", deck, size, found, pairs, detail)
    }

    /// The name is a deck's, and then a [`Layout`](super::Layout) as that prints.
    fn describe_category(name: &str) -> Option<Message> {
        if let Some(board) = name.strip_suffix(" in halves") {
            return Some(message!("memory-category-in-halves", board = describe_board(board)?));
        }
        describe_board(name)
    }

    fn deck_name(view: &View<Face>) -> Option<&str> {
        Some(&view.deck)
    }

    fn score(view: &View<Face>) -> Result<Score, Unranked> {
        if view.is_gentle {
            return Err(Unranked::Unscored);
        }
        if view.is_practice {
            return Err(Unranked::Practice);
        }
        let player = view.names.soloist()?;
        let name = format!("{} {}", view.deck, view.layout);
        Ok(Score {
            category: Category { game: GameKind::Memory, name },
            value: view.guesses,
            player,
        })
    }
}

fn describe_board(name: &str) -> Option<Message> {
    let short_rows = name.strip_suffix(" pairs)").and_then(|rest| rest.rsplit_once(" ("));
    let (deck, size) = short_rows.map_or(name, |(start, _)| start).rsplit_once(' ')?;
    let deck = name_in_words(deck);
    Some(match short_rows {
        None => message!("memory-category", deck, size),
        Some((_, pairs)) => {
            message!("memory-category-short", deck, size, pairs = pairs.parse::<u16>().ok()?)
        }
    })
}
