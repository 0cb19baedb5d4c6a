//! A game in play, with its save file and its result.

use std::path::Path;
use std::time::Duration;

use parlour_core::{Category, Next, NoHint, Playable, Table};

use super::answer_keeper::AnswerKeeper;
use super::autosave::Autosave;
use crate::decks::BoardFiles;
use crate::persist::hash_of;
use crate::schedule::Calendar;
use crate::store::RankedDeck;
use crate::{
    Details, Entry, SaveNotice, SaveState, Saving, Standing, Store, StoreError, TopFive, save_file,
    today,
};

/// How long to leave a move that no person made, so that it can be followed.
pub const BEAT: Duration = Duration::from_millis(900);

/// What every front end drives: a [`Table`] and the [`Store`] that keeps it.
///
/// The game changes only within [`Self::play`] or [`Self::hint`], which save it before they
/// return. So whatever a front end shows after them is safe. A sitting can go to another thread.
pub struct Sitting<G: Playable> {
    table: Table<G>,
    store: Store,
    autosave: Option<Autosave>,
    answer_keeper: Option<AnswerKeeper>,
    /// What its save will need, until it has been saved after a move.
    files: Option<BoardFiles>,
    /// The latest, and how many moves had been made when it was given.
    hint: Option<(Box<G::Hint>, usize)>,
    standing: Option<Standing>,
}

/// What came of changing a game.
#[must_use = "the player has to be told of the notice"]
pub struct Played<T> {
    /// What the change itself gave.
    pub outcome: T,
    /// Anything new about saving it.
    pub notice: Option<SaveNotice>,
}

impl<G: Playable> Sitting<G> {
    /// Sits down to a new game. It fails only if [`Saving::To`] names a file that exists.
    pub fn begin(store: &Store, table: Table<G>, saving: Saving) -> Result<Self, StoreError> {
        let autosave = match saving {
            // A session needs no save: its answers are kept, and the next one goes on from them.
            Saving::Automatic if G::is_session(table.view()) => None,
            Saving::Automatic => Some(Autosave::default()),
            Saving::To(path) => Some(Autosave::creating(path, &*store.saves, &table)?),
            Saving::Off => None,
        };
        Ok(Self::new(store, table, autosave))
    }

    /// A finished game's result is recorded here, in case that failed when it ended.
    pub(super) fn new(store: &Store, table: Table<G>, autosave: Option<Autosave>) -> Self {
        let store = store.clone();
        let (answer_keeper, files, hint, standing) = (None, None, None, None);
        let mut sitting = Self { table, store, autosave, answer_keeper, files, hint, standing };
        sitting.record_if_over();
        sitting
    }

    /// This sitting, with the pictures and sounds that its board has of its own.
    #[must_use]
    pub fn with_files(self, files: BoardFiles) -> Self {
        Self { files: Some(files), ..self }
    }

    /// This sitting, with its answers from now on going into the log at the times that a `calendar` tells.
    #[must_use]
    pub fn keeping_answers(self, calendar: Calendar) -> Self {
        let keeper = AnswerKeeper::for_game::<G>(self.table.view(), calendar);
        Self { answer_keeper: Some(keeper), ..self }
    }

    /// Whether an answer has been given that is not in the log, and should be.
    pub fn has_unkept_answers(&self) -> bool {
        let evidence = G::evidence(self.table.view());
        self.answer_keeper.as_ref().is_some_and(|keeper| keeper.is_behind(evidence))
    }

    /// The game, to look at.
    pub fn table(&self) -> &Table<G> {
        &self.table
    }

    /// Gets up from the game.
    pub fn into_table(self) -> Table<G> {
        self.table
    }

    /// Makes any number of `moves` at the table, records the result if they end the game, and saves.
    pub fn play<T>(&mut self, moves: impl FnOnce(&mut Table<G>) -> T) -> Played<T> {
        let outcome = moves(&mut self.table);
        // The result comes first. A game that is saved as finished is not offered for resuming, so
        // a crash between the two would leave it unrecorded.
        self.record_if_over();
        Played { outcome, notice: self.save() }
    }

    /// Advice for the person whose turn it is, after which the game is not ranked.
    pub fn hint(&mut self) -> Played<Result<G::Hint, NoHint>> {
        let outcome = self.table.hint(self.hint.as_ref().map(|(earlier, _)| &**earlier));
        if let Ok(hint) = &outcome {
            self.hint = Some((Box::new(hint.clone()), self.table.moves_made()));
        }
        Played { outcome, notice: self.save() }
    }

    /// The hint for the move that is due, if one has been asked for.
    pub fn current_hint(&self) -> Option<&G::Hint> {
        let (hint, moves_made) = self.hint.as_ref()?;
        (*moves_made == self.table.moves_made()).then_some(hint)
    }

    /// Writes the answers and the game if they are behind. A front end needs this only to try once more after a
    /// failure, before the player leaves.
    #[must_use = "the player has to be told"]
    pub fn save(&mut self) -> Option<SaveNotice> {
        // The log comes first. A crash between the two then repeats a question, and loses nothing.
        let (log, evidence) = (&*self.store.answers, G::evidence(self.table.view()));
        let keeper = self.answer_keeper.as_mut();
        let unkept = keeper.and_then(|keeper| keeper.keep(log, self.table.id(), evidence).err());
        self.save_game().or(unkept.map(SaveNotice::AnswerUnkept))
    }

    fn save_game(&mut self) -> Option<SaveNotice> {
        let notice = self.autosave.as_mut()?.keep(&*self.store.saves, &self.table);
        let is_saved = self.table.moves_made() > 0 && self.save_state() != SaveState::Unsaved;
        if let Some(files) = self.files.take_if(|_| is_saved) {
            // Until now no save has named them, so they may have been tidied away. A store that
            // cannot keep them has said so at the deal.
            let _ = files.keep(&self.store.library);
        }
        notice
    }

    /// Gives a new game its file before its first move. A failure is met again, and reported, then.
    pub fn save_the_deal(&mut self) {
        if let Some(autosave) = &mut self.autosave {
            autosave.begin_early(&*self.store.saves, &self.table);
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

    /// What became of the result, once the game is over.
    pub fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref()
    }

    fn record_if_over(&mut self) {
        if self.standing.is_none() && self.table.next() == Next::Over {
            self.standing = Some(self.record().unwrap_or_else(Standing::Unrecorded));
        }
    }

    /// The result goes in under the likeliest name, so that leaving before [`Self::sign`] loses
    /// nothing.
    fn record(&self) -> Result<Standing, StoreError> {
        let score = match self.table.score() {
            Ok(score) => score,
            Err(why) => return Ok(Standing::Unranked(why)),
        };
        // Older scores that cannot be read must not cost this one. `top_five` reports them.
        let earlier = self.store.scores.all().unwrap_or_default();
        let asks_for_a_name = G::asks_for_a_name(self.table.view());
        let last_used = || {
            let named =
                earlier.iter().rfind(|entry| asks_for_a_name && entry.name != Entry::ANONYMOUS);
            Some(named?.name.clone())
        };
        let name = score.player.or_else(last_used).unwrap_or_else(|| Entry::ANONYMOUS.into());
        let (category, deck) = self.placed_among(&earlier, score.category);
        let details = Some(Details { ending: self.ending(), is_signed: false, deck });
        let (id, date) = (self.table.id(), today());
        let is_new = self.store.scores.record(&Entry {
            id,
            category,
            name,
            score: score.value,
            date,
            details,
        })?;

        let Ok(Some(top)) = self.top_five() else { return Ok(Standing::Unplaced) };
        if !is_new && top.this_game.is_none() {
            return Ok(Standing::FinishedElsewhere);
        }
        let Some((rank, entry)) = top.ranked().find(|(_, entry)| entry.id == id) else {
            return Ok(Standing::Unplaced);
        };
        let is_signed = entry.details.as_ref().is_none_or(|details| details.is_signed);
        Ok(Standing::Placed { rank, name: entry.name.clone(), is_signed })
    }

    /// Puts a name to the recorded result.
    pub fn sign(&self, name: &str) -> Result<(), StoreError> {
        self.store.scores.sign(self.table.id(), name)
    }

    /// The best games like this one, if games like it are ranked under their players' names.
    pub fn top_five(&self) -> Result<Option<TopFive>, StoreError> {
        let category = self.table.category().filter(|_| G::asks_for_a_name(self.table.view()));
        let Some(category) = category else { return Ok(None) };
        let entries = self.store.scores.all()?;
        let own = entries.iter().find(|entry| self.has_earned(entry));
        let this_game = own.map(|entry| entry.id);
        let category = match own {
            Some(entry) => entry.category.clone(),
            None => self.placed_among(&entries, category).0,
        };
        Ok(Some(TopFive { this_game, ..TopFive::of(category, entries) }))
    }

    /// Where a game of this `category` belongs, given that decks can share a name.
    fn placed_among(
        &self,
        entries: &[Entry],
        mut category: Category,
    ) -> (Category, Option<RankedDeck>) {
        let Some((name, id)) = self.table.own_deck() else { return (category, None) };
        let deck = RankedDeck::among(entries, name, id);
        deck.retitle(&mut category, name, entries);
        (category, Some(deck))
    }

    fn has_earned(&self, entry: &Entry) -> bool {
        entry.id == self.table.id()
            && self.table.score().is_ok_and(|score| score.value == entry.score)
            && entry.details.as_ref().is_none_or(|details| details.ending == self.ending())
    }

    fn ending(&self) -> String {
        hash_of(&save_file::write(&self.table)).to_string()
    }
}
