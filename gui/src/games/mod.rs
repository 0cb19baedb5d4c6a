//! The games, a folder each, and the window's one list of them.

pub(crate) mod drill;
pub(crate) mod exercise;
pub(crate) mod maze;
pub(crate) mod memory;
pub(crate) mod tile;

mod blackjack;
mod deal;
mod deck_choice;
mod form;
mod handout;
mod pacman;
mod reviewer;
mod scene;
mod seats;

use eframe::egui::{Painter, Rect};
use parlour_core::GameKind;
use serde::{Deserialize, Serialize};

pub(crate) use deal::{Deal, DealOf};
pub(crate) use deck_choice::{DeckChoice, title as deck_title};
pub(crate) use form::Form;
pub(crate) use handout::Handout;
pub(crate) use reviewer::{Reviewer, Wish};
pub(crate) use scene::{
    ChartWanted, CommandOf, Help, Input, Scene, Sequel, Stage, ViewOf, figures_by_seat,
};
pub(crate) use seats::seats;

/// The last choices for each game. These are fields of `settings.json`.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastChoices {
    pub(crate) memory: memory::Choices,
    pub(crate) blackjack: blackjack::Choices,
    #[serde(skip_serializing_if = "drill::Choices::are_usual")]
    pub(crate) drill: drill::Choices,
    pacman: pacman::Choices,
    #[serde(skip_serializing_if = "exercise::Choices::are_usual")]
    pub(crate) exercise: exercise::Choices,
    /// What gentle play opens on, so that a look at another deck does not take its place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) gentle_deck: Option<DeckChoice>,
    /// Where Parlour's page is hosted, for links to homework.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) page_address: String,
}

impl LastChoices {
    /// Notes the deck that gentle play has been turned on for, and forgets it once that is off.
    pub(crate) fn follow_gentle_switch(&mut self) {
        let chosen = &self.memory.deck;
        if chosen.gentle.is_some() != self.gentle_deck.is_some() {
            self.gentle_deck = chosen.gentle.map(|_| chosen.clone());
        }
    }
}

/// Work that is written once for any game's [`Form`], and by way of that for its [`Scene`].
pub(crate) trait FormVisitor {
    type Output;

    /// `form_in` picks the game's own out of the last choices.
    fn visit<F: Form>(self, form_in: fn(&mut LastChoices) -> &mut F) -> Self::Output;
}

/// Has a `visitor` do its work for a `game` that is known only at run time. Some have no form:
/// an exercise starts from its deck's page, a maze from the map, and a drill from blackjack's form.
pub(crate) fn visit_form<V: FormVisitor>(game: GameKind, visitor: V) -> Option<V::Output> {
    match game {
        GameKind::Memory => Some(visitor.visit(|last| &mut last.memory)),
        GameKind::Blackjack => Some(visitor.visit(|last| &mut last.blackjack)),
        GameKind::PacMan => Some(visitor.visit(|last| &mut last.pacman)),
        GameKind::Match | GameKind::Quiz | GameKind::Spell | GameKind::Maze | GameKind::Drill => {
            None
        }
    }
}

/// Work that is written once for any game's [`Scene`].
pub(crate) trait SceneVisitor {
    type Output;

    fn visit<S: Scene>(self) -> Self::Output;
}

/// Has a `visitor` do its work for a `game` that is known only at run time.
pub(crate) fn visit_scene<V: SceneVisitor>(game: GameKind, visitor: V) -> V::Output {
    match game {
        GameKind::Memory => visitor.visit::<memory::Board>(),
        GameKind::Blackjack => visitor.visit::<<blackjack::Choices as Form>::Scene>(),
        GameKind::PacMan => visitor.visit::<<pacman::Choices as Form>::Scene>(),
        GameKind::Match | GameKind::Quiz | GameKind::Spell => visitor.visit::<exercise::Desk>(),
        GameKind::Maze => visitor.visit::<maze::Chase>(),
        GameKind::Drill => visitor.visit::<drill::Trainer>(),
    }
}

/// Paints the picture of a `game` that is on the home screen.
pub(crate) fn paint_poster(game: GameKind, painter: &Painter, rect: Rect) {
    match game {
        GameKind::Memory => memory::paint_poster(painter, rect),
        GameKind::Blackjack => blackjack::paint_poster(painter, rect),
        GameKind::PacMan => pacman::paint_poster(painter, rect),
        GameKind::Maze => maze::paint_poster(painter, rect),
        GameKind::Match | GameKind::Quiz | GameKind::Spell | GameKind::Drill => {}
    }
}

/// Whether a `game` is played with a deck, which may be one of the player's own.
pub(crate) fn has_decks(game: GameKind) -> bool {
    struct HasDecks;
    impl FormVisitor for HasDecks {
        type Output = bool;

        fn visit<F: Form>(self, _: fn(&mut LastChoices) -> &mut F) -> bool {
            F::HAS_DECKS
        }
    }
    visit_form(game, HasDecks).unwrap_or(true)
}
