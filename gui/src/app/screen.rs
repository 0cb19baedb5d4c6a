//! The screen that is on show, with whatever the app holds for it.

use parlour_core::GameKind;
use parlour_host::{StoreError, TopFive};

use super::learning::{DueReader, ProgressReader};
use super::playing::AnyGame;
use super::save_list::SaveList;
use super::stashing::Stashing;
#[cfg(not(target_family = "wasm"))]
use crate::screens::class::{Classes, RoomScreen};
use crate::screens::decks::{Editor, Preview, YourDecks};
use crate::screens::{Bookmark, DeckPage, Home, HomeworkScreen, MazeMap, SetUp};

pub(super) enum Screen {
    Home(Home, SaveList, DueReader),
    Deck(DeckPage, Box<ProgressReader>),
    Scores(Result<Vec<TopFive>, StoreError>),
    Credits,
    SetUp(SetUp),
    Mazes(MazeMap),
    Game(Box<dyn AnyGame>),
    Homework(HomeworkScreen),
    Decks(YourDecks),
    Preview(Box<Preview>),
    Editor(Box<Editor>, Stashing),
    #[cfg(not(target_family = "wasm"))]
    Classes(Classes),
    /// The room listens for as long as this is on show.
    #[cfg(not(target_family = "wasm"))]
    Room(RoomScreen, parlour_room::Server),
}

impl Screen {
    pub(super) fn home() -> Self {
        Self::Home(Home::default(), SaveList::default(), DueReader::default())
    }

    /// The way back to it, or to the nearest screen that there is a way back to.
    pub(super) fn bookmark(&self) -> Bookmark {
        match self {
            Self::Home(..) => Bookmark::Home,
            Self::Deck(..) => Bookmark::Deck,
            Self::Scores(_) => Bookmark::Scores,
            Self::Credits => Bookmark::Credits,
            Self::Homework(_) => Bookmark::Homework,
            #[cfg(not(target_family = "wasm"))]
            Self::Classes(_) | Self::Room(..) => Bookmark::Classes,
            Self::SetUp(set_up) => Bookmark::SetUp(set_up.game),
            Self::Mazes(_) => Bookmark::SetUp(GameKind::Maze),
            Self::Game(game) => game.bookmark(),
            Self::Editor(editor, stashing) if editor.has_unsaved_work() => {
                Bookmark::Editing(stashing.id())
            }
            Self::Decks(_) | Self::Preview(_) | Self::Editor(..) => Bookmark::Decks,
        }
    }

    /// Whether ending the program now would lose something.
    pub(super) fn has_unsaved_work(&self) -> bool {
        match self {
            Self::Game(game) => game.has_unsaved_work(),
            Self::Editor(editor, _) => editor.has_unsaved_work(),
            _ => false,
        }
    }

    /// Whether it is waiting for a job.
    pub(super) fn is_busy(&self) -> bool {
        match self {
            Self::Game(game) => game.is_busy(),
            Self::Home(.., due) => due.is_busy(),
            Self::Deck(_, progress) => progress.is_busy(),
            _ => false,
        }
    }
}
