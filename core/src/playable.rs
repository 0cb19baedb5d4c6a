//! What the programs need of a game besides its rules.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::learning::Evidence;
use crate::words::Message;
use crate::{
    Category, Coach, DeckId, Game, GameKind, Next, Origin, Ranking, Rng, Score, Table, Unranked,
};

/// A game that the programs offer: it can be saved, put into words, ranked and coached.
pub trait Playable:
    Coach
    + Game<
        Setup: Send + Serialize + DeserializeOwned,
        Event: Clone + Send + Serialize,
        View: Serialize,
        Bot: Send,
    >
{
    /// Which game this is.
    fn kind(view: &Self::View) -> GameKind;

    /// What to call it while it is played.
    fn title(view: &Self::View) -> Message {
        Self::kind(view).title()
    }

    /// Whether it is [gentle](crate::gentle) play.
    fn is_gentle(_view: &Self::View) -> bool {
        false
    }

    /// Whether a result that places is worth asking for the player's name.
    fn asks_for_a_name(_view: &Self::View) -> bool {
        true
    }

    /// Whether it is a session of learning, which is kept as its answers and needs no save.
    fn is_session(_view: &Self::View) -> bool {
        false
    }

    /// The name of the learner whose answers its own are. It is empty for the default one.
    #[expect(clippy::unnecessary_literal_bound, reason = "an exercise borrows it from the view")]
    fn learner(_view: &Self::View) -> &str {
        ""
    }

    /// What its answers so far say about what the player knows, oldest first. It is only added to.
    fn evidence(_view: &Self::View) -> &[Evidence] {
        &[]
    }

    /// The part of a save that is there for people to read.
    fn summary(view: &Self::View) -> impl Serialize;

    /// The lowest format of a save that can hold a `setup`, so that most releases can open it.
    fn lowest_format(_setup: &Self::Setup) -> u64 {
        1
    }

    /// What is misleading about a loaded setup that the rules accept, if anything is.
    fn flaw_in(_setup: &Self::Setup) -> Option<Message> {
        None
    }

    /// The mark of whatever `command` shows in `setup`, for a command that always shows the same
    /// thing. A save lists these, so that an edit to something already seen can be refused.
    fn mark_shown_by(_command: &Self::Command, _setup: &Self::Setup) -> Option<u16> {
        None
    }

    /// A fresh deal of the same game for the same players. `view` is of a game from `setup`.
    fn redeal(setup: &Self::Setup, view: &Self::View, rng: &mut Rng) -> Self::Setup;

    /// The sentence for an event, unless the new view says it well enough.
    fn describe(event: &Self::Event, view: &Self::View) -> Option<Message>;

    /// How a finished game came out, in a few words.
    fn headline(view: &Self::View) -> Message;

    /// A phrase that tells this game from other unfinished ones.
    fn progress(view: &Self::View) -> Message;

    /// The name of the deck that it is played with, if any. Its category starts with that.
    fn deck_name(_view: &Self::View) -> Option<&str> {
        None
    }

    /// The stored `name` of one of its categories in words, if it is one that [`Self::score`] gives.
    fn describe_category(name: &str) -> Option<Message>;

    /// What a finished game scored, or why games like it are not ranked.
    fn score(view: &Self::View) -> Result<Score, Unranked>;
}

impl<G: Playable> Table<G> {
    /// What the game scored, or why it is not ranked.
    pub fn score(&self) -> Result<Score, Unranked> {
        if self.next() != Next::Over {
            return Err(Unranked::Unfinished);
        }
        match G::score(self.view()) {
            Err(Unranked::Unscored) => Err(Unranked::Unscored),
            score => self.origin.ranking.check().and(score),
        }
    }

    /// Whether it is on course for a score, which a hint would cost it.
    pub fn is_for_a_score(&self) -> bool {
        self.origin.ranking.check().is_ok() && G::score(self.view()).is_ok()
    }

    /// A new game like this one, for the same players.
    pub fn rematch(&self, mut origin: Origin, rng: &mut Rng) -> Result<Self, G::SetupError> {
        // Tiles that somebody chose by hand are still their choice when shuffled.
        if self.origin.ranking == Ranking::Handmade {
            origin.ranking = Ranking::Handmade;
        }
        origin.deck_id = self.origin.deck_id;
        Self::new(G::redeal(&self.setup, self.view(), rng), origin)
    }

    /// The name and the identity of the deck that it was dealt from, if that is somebody's own.
    pub fn own_deck(&self) -> Option<(&str, DeckId)> {
        G::deck_name(self.view()).zip(self.origin.deck_id)
    }

    /// The category that the game is like, whether or not this one is ranked.
    pub fn category(&self) -> Option<Category> {
        G::score(self.view()).ok().map(|score| score.category)
    }
}
