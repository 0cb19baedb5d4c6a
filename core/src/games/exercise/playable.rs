//! An exercise as the programs offer it.

use alloc::format;

use serde::Serialize;

use super::{Event, Exercise, Phase, Setup, View};
use crate::deck::name_in_words;
use crate::learning::Evidence;
use crate::words::Message;
use crate::{Category, GameKind, Playable, Rng, Score, Unranked, message};

#[derive(Serialize)]
struct Summary {
    done: usize,
    total: usize,
    missed: usize,
    over: bool,
}

/// On a shared device, it has to be plain whose progress the answers go to.
fn with_learner(what: Message, view: &View) -> Message {
    if view.learner.is_empty() || view.terms.gentle {
        return what;
    }
    message!("for-learner", what, name = view.learner)
}

impl Playable for Exercise {
    fn kind(view: &View) -> GameKind {
        view.terms.activity.unwrap_or(view.activity).game()
    }

    fn title(view: &View) -> Message {
        let game =
            if view.is_session() { message!("learn-title") } else { Self::kind(view).title() };
        with_learner(game, view)
    }

    fn is_gentle(view: &View) -> bool {
        view.terms.gentle
    }

    fn is_session(view: &View) -> bool {
        view.is_session()
    }

    fn learner(view: &View) -> &str {
        &view.learner
    }

    fn evidence(view: &View) -> &[Evidence] {
        // Nobody is being tested in gentle play, and it may not be the learner who is playing.
        if view.terms.gentle { &[] } else { &view.evidence }
    }

    fn summary(view: &View) -> impl Serialize {
        let (missed, over) = (view.missed().count(), view.phase == Phase::Over);
        Summary { done: view.done, total: view.total, missed, over }
    }

    /// No reader of format 1 knows these games.
    fn lowest_format(_: &Setup) -> u64 {
        2
    }

    fn redeal(setup: &Setup, _: &View, rng: &mut Rng) -> Setup {
        setup.in_another_order(rng)
    }

    fn describe(event: &Event, view: &View) -> Option<Message> {
        event.sentence(view)
    }

    fn headline(view: &View) -> Message {
        match view.missed().next() {
            _ if view.total == 0 => message!("learn-headline-nothing"),
            _ if view.is_session() => message!("learn-headline"),
            None => message!("exercise-headline-perfect"),
            Some(_) => message!("exercise-headline"),
        }
    }

    fn progress(view: &View) -> Message {
        let deck = name_in_words(&view.deck);
        if view.terms.gentle {
            return deck;
        }
        let deck = with_learner(deck, view);
        message!("exercise-progress", deck, done = view.done, total = view.total)
    }

    fn deck_name(view: &View) -> Option<&str> {
        Some(&view.deck)
    }

    fn describe_category(name: &str) -> Option<Message> {
        let (deck, pairs) = name.strip_suffix(" pairs")?.rsplit_once(' ')?;
        let pairs = pairs.parse::<usize>().ok()?;
        Some(message!("match-category", pairs, deck = name_in_words(deck)))
    }

    fn score(view: &View) -> Result<Score, Unranked> {
        if !view.terms.stopwatch || Self::kind(view) != GameKind::Match {
            return Err(Unranked::Unscored);
        }
        if view.terms.practice {
            return Err(Unranked::Practice);
        }
        let value = view.elapsed.ok_or(Unranked::Scripted)?.tenths();
        let name = format!("{} {} pairs", view.deck, view.total);
        Ok(Score { category: Category { game: GameKind::Match, name }, value, player: None })
    }
}
