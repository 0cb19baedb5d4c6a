//! Memory as the programs offer it, with a [`Face`] on each tile.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use super::{Event, Memory, Shown, View};
use crate::deck::Face;
use crate::words::count;
use crate::{Category, GameKind, Playable, Score, Seat, Unranked};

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

    fn describe(event: &Event<Face>, view: &View<Face>) -> Option<String> {
        event.sentence(view)
    }

    fn progress(view: &View<Face>) -> String {
        let (found, pairs) = (view.pairs_found(), view.layout.pairs());
        let detail = if view.names.has_company() {
            view.names.to_string()
        } else {
            count(view.guesses, "guess", "guesses")
        };
        format!("{}, {found} of {pairs} pairs, {detail}", view.deck)
    }

    fn score(view: &View<Face>) -> Result<Score, Unranked> {
        let player = view.names.soloist()?;
        let name = format!("{} {}", view.deck, view.layout);
        Ok(Score { category: Category { game: Self::KIND, name }, value: view.guesses, player })
    }
}
