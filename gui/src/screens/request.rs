//! What a screen can ask for.

use std::path::PathBuf;
use std::sync::Arc;

use parlour_core::GameKind;
use parlour_core::blackjack::TableRules;
use parlour_core::deck::Face;
use parlour_core::maze::Level;
use parlour_core::words::Message;
use parlour_host::decks::{DeckName, LeftOut, Original, Output, Pack, UnkeptDeck};
use parlour_host::{SaveNotice, SpreadsheetKind};

use parlour_host::class::Results;
use parlour_host::homework::HomeworkId;
use parlour_host::schedule::Learner;
use parlour_host::sound::Recorder;

use super::Bookmark;
use crate::games::exercise::DeckGame;
use crate::games::{ChartWanted, LastChoices};
use crate::services::platform::Wanted;
use crate::services::preferences::Preferences;
use crate::services::sounds::Cue;

/// Something that only the app can do. It does them in order, once the screen has been drawn.
pub(crate) enum Request {
    GoTo(Bookmark),
    OpenSettings,
    CloseSettings,
    SetPreferences(Preferences),
    SetLastChoices(Box<LastChoices>),

    /// To deal a game from its last choices.
    Start(GameKind),
    StartMaze(Level),
    StartDrill(TableRules, Learner),
    OpenChart(ChartWanted),
    /// To deal a game from the chosen deck.
    StartOnDeck(DeckGame),
    /// To run today's session of the deck that the home screen says is due.
    LearnWhatIsDue,
    /// To deal a game like the one on the screen.
    PlayAgain,
    /// To deal a game that practises what went wrong in the one on the screen.
    Practise,
    /// To deal Memory with the pairs of the game on the screen.
    PlayMemoryAfter,
    /// To go to the page of that game's deck.
    ShowDeckInPlay,
    DiscardSave(PathBuf),
    ListMoreSaves,

    Sound(Cue),
    /// To have a screen reader say these sentences, in place of the last.
    Announce(Vec<Message>),
    /// To show a sentence that is no problem.
    Inform(Message),
    /// To show a sentence about a problem.
    Warn(Message),
    TellOfSaving(SaveNotice),
    /// To take away the notices that have been seen.
    ClearNotices,

    ExportResults(Arc<Results>, SpreadsheetKind),
    DeleteHomework(HomeworkId),

    Deck(DeckRequest),
    /// To ask how the deck that was chosen last is to be handed out.
    HandOutChosenDeck(HandoutRequest),
    /// To ask the same of this one.
    HandOut(Arc<Pack>, HandoutRequest),
    #[cfg(not(target_family = "wasm"))]
    Class(ClassRequest),
}

/// A way of getting a deck to pupils.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum HandoutRequest {
    Share,
    Print,
}

/// A [`Request`] that is about a class.
#[cfg(not(target_family = "wasm"))]
pub(crate) enum ClassRequest {
    /// To open a room on the chosen deck.
    Open,
    TakeUp(parlour_room::KeptRoom),
    Delete(parlour_room::KeptRoom),
    /// To have the open room do something.
    Order(parlour_room::Order),
    /// To fetch the open room's results, which are not in its overview.
    FetchResults,
}

/// A [`Request`] that is about the player's own decks.
pub(crate) enum DeckRequest {
    /// To open a file dialog, and take what is chosen as if it had been dropped.
    Choose(Wanted),
    Paste,
    /// To have a face heard even if sound is off, since the player has asked for this one.
    Hear(Face),
    /// To turn the microphone on.
    Record(Recorder),

    /// To open the editor on a deck, with this in its name field, and these rows to mend.
    Edit(Arc<Pack>, String, Vec<LeftOut>),
    /// To read this text as a list, and add it to the deck in the editor.
    AddPasted(String),
    /// To leave the editor, and give up whatever is not saved.
    LeaveEditor,
    Keep(DeckToKeep),

    /// To go to the page of this deck. A kept deck and an unkept one may share a name.
    Show {
        name: String,
        is_kept: bool,
    },
    /// To deal a game at once.
    PlayUnkept(UnkeptDeck),
    PreviewUnkept,

    Export(Arc<Pack>, Output),
    /// To export the learner's progress in the chosen deck.
    ExportProgress(SpreadsheetKind),
    BackUp,
    /// To choose a backup, and restore it.
    RestoreBackup,
    Remove(String),
    Restore(String),
    /// To find what the data folder can do without, and ask before deleting it.
    Tidy,
}

/// A deck on its way into the library.
pub(crate) struct DeckToKeep {
    pub(crate) pack: Arc<Pack>,
    pub(crate) name: DeckName,
    pub(crate) provenance: Provenance,
}

/// Where a [`DeckToKeep`] comes from.
pub(crate) enum Provenance {
    /// It is in a file still, so a pair that cannot be kept is only left out.
    File,
    /// It is nowhere else, so such a pair stops it. It may be a changed copy of a kept deck.
    Editor(Option<Original>),
}

impl Request {
    /// To show an error as a sentence.
    pub(crate) fn warn_of(error: impl Into<Message>) -> Self {
        Self::Warn(error.into().as_sentence())
    }
}

impl From<DeckRequest> for Request {
    fn from(request: DeckRequest) -> Self {
        Self::Deck(request)
    }
}
