//! A game in play, with its save file and its result.

use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use jiff::civil::Date;
use parlour_core::{NoHint, PlayError, Playable, Table};

use crate::autosave::Autosave;
use crate::{Entry, SaveNotice, SaveState, Saving, Standing, Store, StoreError, TopFive};

/// How long to leave a move that no person made, so that it can be followed.
pub const BEAT: Duration = Duration::from_millis(900);

/// The name on a score until somebody gives one.
const ANONYMOUS: &str = "Player";

/// What every front end drives: a [`Table`] and the [`Store`] that keeps it.
pub struct Sitting<G: Playable> {
    table: Table<G>,
    store: Rc<dyn Store>,
    autosave: Option<Autosave>,
    /// The latest, and how many moves had been made when it was given.
    hint: Option<(Box<G::Hint>, usize)>,
}

impl<G: Playable> Sitting<G> {
    /// Sits down to a new game. It fails only if [`Saving::To`] names a file that exists.
    pub fn begin(
        store: Rc<dyn Store>,
        table: Table<G>,
        saving: Saving,
    ) -> Result<Self, StoreError> {
        let autosave = match saving {
            Saving::Automatic => Some(Autosave::default()),
            Saving::To(path) => Some(Autosave::creating(path, &*store, &table)?),
            Saving::Off => None,
        };
        Ok(Self { table, store, autosave, hint: None })
    }

    pub(crate) fn resume(store: Rc<dyn Store>, table: Table<G>, autosave: Autosave) -> Self {
        Self { table, store, autosave: Some(autosave), hint: None }
    }

    /// The game, to look at.
    pub fn table(&self) -> &Table<G> {
        &self.table
    }

    /// Plays a person's command.
    pub fn play(&mut self, command: G::Command) -> Result<&[G::Event], PlayError<G::Refusal>> {
        self.table.play(command)
    }

    /// Plays a program's command in a person's seat, after which the game is not ranked.
    pub fn play_scripted(
        &mut self,
        command: G::Command,
    ) -> Result<&[G::Event], PlayError<G::Refusal>> {
        self.table.play(command)?;
        self.table.mark_scripted();
        Ok(self.table.latest())
    }

    /// Plays one computer's or automatic move, if one is due.
    pub fn step(&mut self) -> Option<&[G::Event]> {
        self.table.step()
    }

    /// Advice for the person whose turn it is, after which the game is not ranked. Call
    /// [`Self::autosave`] before showing it.
    pub fn hint(&mut self) -> Result<G::Hint, NoHint> {
        let hint = self.table.hint(self.hint.as_ref().map(|(earlier, _)| &**earlier))?;
        self.hint = Some((Box::new(hint.clone()), self.table.moves_made()));
        Ok(hint)
    }

    /// The hint for the move that is due, if one has been asked for.
    pub fn current_hint(&self) -> Option<&G::Hint> {
        let (hint, moves_made) = self.hint.as_ref()?;
        (*moves_made == self.table.moves_made()).then_some(hint)
    }

    /// Saves any moves that are not saved yet. Call it before showing a move or waiting for one.
    #[must_use = "the player has to be told"]
    pub fn autosave(&mut self) -> Option<SaveNotice> {
        self.autosave.as_mut()?.keep(&*self.store, &self.table)
    }

    /// Gives a new game its file before its first move. A failure is met again, and reported, then.
    pub fn save_the_deal(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.begin_early(&*self.store, &self.table);
        }
    }

    /// Whether the game would outlive the program.
    pub fn save_state(&self) -> SaveState<'_> {
        self.autosave.as_ref().map_or(SaveState::NotNeeded, |file| file.state(&self.table))
    }

    /// The file that the game was last read from or written to, even if it is behind by now.
    pub fn file(&self) -> Option<&Path> {
        self.autosave.as_ref()?.file()
    }

    /// Records the result of a finished game, once only.
    ///
    /// It goes in at once under the likeliest name, so that leaving before [`Self::sign`] loses
    /// nothing. Call it before the last [`Self::autosave`]: a game that is saved as finished is no
    /// longer offered for resuming, so a crash between the two would leave it unrecorded.
    pub fn record(&self, date: Date) -> Result<Standing, StoreError> {
        let score = match self.table.score() {
            Ok(score) => score,
            Err(why) => return Ok(Standing::Unranked(why)),
        };
        // Older scores that cannot be read must not cost this one. `top_five` reports them.
        let last_used = || Some(self.store.scores().ok()?.pop()?.name);
        let name = score.player.or_else(last_used).unwrap_or_else(|| ANONYMOUS.into());
        let id = self.table.id();
        let entry = Entry { id, category: score.category, name, score: score.value, date };
        if !self.store.record(&entry)? {
            return Ok(Standing::AlreadyRecorded);
        }
        let top = TopFive::of(&*self.store, entry.category).ok();
        let rank = top.and_then(|top| Some(top.ranked().find(|(_, entry)| entry.id == id)?.0));
        Ok(rank.map_or(Standing::Unplaced, |rank| Standing::Placed { rank, name: entry.name }))
    }

    /// Puts a name to the recorded result.
    pub fn sign(&self, name: &str) -> Result<(), StoreError> {
        self.store.rename(self.table.id(), name)
    }

    /// The best games like this one, if games like it are ranked at all.
    pub fn top_five(&self) -> Result<Option<TopFive>, StoreError> {
        self.table.category().map(|category| TopFive::of(&*self.store, category)).transpose()
    }
}
