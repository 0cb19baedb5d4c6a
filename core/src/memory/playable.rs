//! Memory as the programs offer it, with a [`Face`] on each tile.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use super::{Command, Event, Layout, Memory, Setup, Shown, Tile, View};
use crate::deck::{Deck, Face};
use crate::words::count;
use crate::{Category, GameKind, Playable, Rng, Score, Seat, Unranked};

#[derive(Serialize)]
struct Summary<'a> {
    board: Vec<Vec<&'a str>>,
    guesses: u32,
    matched_tiles: u16,
    scores: &'a [u16],
    turn: Seat,
}

impl Playable for Memory<Face> {
    const KIND: GameKind = GameKind::Memory;

    fn summary(view: &View<Face>) -> impl Serialize {
        fn seen(tile: &Shown<Face>) -> &str {
            match tile {
                Shown::Down => "*",
                Shown::Up(face) | Shown::Matched(face) => face.label(),
            }
        }
        let rows = view.tiles.chunks(view.layout.size().columns.into());
        Summary {
            board: rows.map(|row| row.iter().map(seen).collect()).collect(),
            guesses: view.guesses,
            matched_tiles: 2 * view.pairs_found(),
            scores: &view.scores,
            turn: view.turn,
        }
    }

    /// Swapping faces without their keys leaves two tiles that look like a pair and are not one.
    fn flaw_in(setup: &Setup<Face>) -> Option<String> {
        let mut tiles: Vec<_> =
            setup.tiles.iter().map(|tile| (tile.face.label(), tile.key)).collect();
        tiles.sort_unstable();
        tiles.chunk_by(|a, b| a.0 == b.0).find_map(|alike| match alike {
            [(label, first), (_, second)] if first != second => Some(format!(
                "the two tiles that show \"{label}\" have different keys; move a key with its face"
            )),
            _ => None,
        })
    }

    fn mark_shown_by(command: Command, setup: &Setup<Face>) -> Option<u16> {
        let Command::Flip(position) = command else { return None };
        let index = Layout::new(setup.tiles.len(), setup.columns).ok()?.index(position)?;
        Some(setup.tiles[index].key.0)
    }

    /// Without its deck, or with too small a one, a board can only be shuffled.
    fn redeal(setup: &Setup<Face>, view: &View<Face>, rng: &mut Rng) -> Setup<Face> {
        let deck = Deck::built_in(&setup.deck).ok();
        let dealt = deck.and_then(|deck| Setup::deal(&deck, Some(view.layout), rng).ok());
        let dealt = dealt.unwrap_or_else(|| {
            let tiles = setup.tiles.iter().map(|tile| Tile::new(tile.key, tile.face.clone()));
            let same = Setup::new(tiles.collect(), setup.columns).shuffled(rng);
            Setup { deck: setup.deck.clone(), ..same }
        });
        dealt.seating(setup.seats.clone())
    }

    fn describe(event: &Event<Face>, view: &View<Face>) -> Option<String> {
        event.sentence(view)
    }

    fn headline(view: &View<Face>) -> String {
        match view.leaders()[..] {
            _ if !view.names.has_company() => "Every pair found!".into(),
            [winner] => format!("{} won!", &view.names[winner]),
            _ => "It is a tie!".into(),
        }
    }

    fn progress(view: &View<Face>) -> String {
        let (found, pairs) = (view.pairs_found(), view.layout.pairs());
        let detail = if view.names.has_company() {
            view.names.to_string()
        } else {
            count(view.guesses, "guess", "guesses")
        };
        format!("{} {}, {found} of {pairs} pairs, {detail}", view.deck, view.layout.size())
    }

    fn score(view: &View<Face>) -> Result<Score, Unranked> {
        let player = view.names.soloist()?;
        let name = format!("{} {}", view.deck, view.layout);
        Ok(Score { category: Category { game: Self::KIND, name }, value: view.guesses, player })
    }
}
