//! Blackjack in play: its pace, and its words.

use std::time::Duration;

use eframe::egui::{Rect, Ui};
use parlour_core::blackjack::{Blackjack, Chips, Command, DealerStep, Event, Hint, Phase, View};
use parlour_core::{Next, Playable};
use parlour_host::BEAT;

use super::controls;
use super::dealing::Dealing;
use super::review::Ledger;
use super::table::Table;
use crate::clock::{DOUBLE_CLICK, Moment};
use crate::layout::Cut;
use crate::play::{Scene, Stage, figures_by_seat};
use crate::settings::Settings;
use crate::shared::Shared;
use crate::sound::Effect;
use crate::theme::GAP;

#[derive(Default)]
pub(crate) struct Felt {
    dealing: Dealing,
    /// How many of its cards have been heard to leave the shoe.
    cards_heard: usize,
    news: String,
    /// The bet being put together, once it has been touched.
    bet: Option<Chips>,
    moved_at: Moment,
}

impl Scene for Felt {
    type Game = Blackjack;
    type Reviewer = Ledger;

    const HOW_TO_PLAY: &'static [&'static str] = &[
        "Get nearer to 21 than the dealer does, without going over.",
        "J, Q and K count 10. An ace counts 11, which makes a soft total, or 1 if 11 is too much.",
        "Click chips to make your bet. Then hit to take a card, or stand to stop. Each button says \
         what it does. The dealer plays last, and draws to 17.",
        "A win pays what you bet. A blackjack, 21 in the first two cards, pays more. Finish with \
         as many chips as you can.",
        "Hint shows what each choice is worth, going by your hand and the dealer’s card alone. A \
         game with hints is not ranked.",
    ];
    const KEYS: &'static str = "Enter places the bet, and Tab reaches the chips. The letter on a \
        button presses it. Escape saves and goes home.";
    const LAST_LOOK: Duration = Duration::from_millis(2200);

    fn new(_: &View) -> Self {
        Self::default()
    }

    fn react(&mut self, events: &[Event], view: &View, shared: &mut Shared) {
        (self.dealing, self.cards_heard) = (Dealing::of(events, view, shared.clock.now()), 0);
        (self.bet, self.moved_at) = (None, shared.clock.now());
        // Each hand shows its own result, and at a full table their sentences would not fit.
        let results = events.iter().filter(|event| matches!(event, Event::Settled { .. })).count();
        let is_news = |event: &&Event| match event {
            Event::Settled { .. } => results <= 2,
            event => **event != Event::Finished,
        };
        let news: Vec<_> =
            events.iter().filter(is_news).filter_map(|event| sentence(event, view)).collect();
        self.news = news.join(" ");
        let is_won = |event: &Event| match event {
            Event::Settled { stake, settlement, .. } => settlement.payout > *stake,
            _ => false,
        };
        if events.iter().any(is_won) {
            shared.sounds.effect(Effect::Success);
        }
    }

    fn narrate(&self, events: &[Event], view: &View, _: &Shared) -> Vec<String> {
        let names = &view.names;
        let spoken = |event: &Event| match *event {
            Event::Bet { seat, stake } => Some(format!("{} bet {stake}.", &names[seat])),
            Event::Dealt { seat, card, .. } => {
                Some(format!("{} got the {}.", &names[seat], card.name()))
            }
            Event::Upcard { card } => Some(format!("The dealer shows the {}.", card.name())),
            _ => sentence(event, view),
        };
        let to_play = view
            .active_hand()
            .zip(view.phase.seat())
            .map(|(hand, seat)| format!("{} to play, on {}.", &names[seat], hand.cards.total()));
        events.iter().filter_map(spoken).chain(to_play).collect()
    }

    fn narrate_hint(hint: &Hint) -> Vec<String> {
        let valued = |(choice, _)| Some(format!("{choice}: {} on average.", hint.phrase(choice)?));
        let best = format!("The best choice is {}.", hint.values.best().0);
        [best].into_iter().chain(hint.values.iter().filter_map(valued)).collect()
    }

    fn at_rest(&self) -> Moment {
        self.dealing.at_rest()
    }

    fn pause(view: &View, _: &Settings) -> Option<Duration> {
        let is_result_showing = || {
            let mut hands = view.places.iter().flat_map(|place| &place.hands);
            hands.clone().next().is_some() && hands.all(|hand| hand.settlement.is_some())
        };
        Some(match view.phase {
            Phase::Betting { .. } if is_result_showing() => 2 * BEAT,
            Phase::Betting { .. } | Phase::Dealer { step: DealerStep::Deal } => BEAT / 3,
            Phase::Dealer { step: DealerStep::Reveal | DealerStep::Settle } => BEAT * 2 / 3,
            _ => BEAT,
        })
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        Stage { view, next, hint }: Stage<'_, Blackjack>,
        shared: &mut Shared,
    ) -> Vec<Command> {
        let departed = self.dealing.departed(&shared.clock);
        if std::mem::replace(&mut self.cards_heard, departed) < departed {
            shared.sounds.effect(Effect::Tap);
        }
        let bar = area.cut_bottom(controls::height(ui.ctx()), GAP);
        let person = if let Next::Person(seat) = next { Some(seat) } else { None };
        let (dealing, news, bet, clock) = (&self.dealing, &*self.news, self.bet, &shared.clock);
        Table { view, dealing, news, person, bet, clock }.show(ui, area);
        let waiting = match next {
            _ if !shared.clock.has_reached(self.at_rest()) => "Dealing…".into(),
            Next::Person(seat) => {
                // The next hand's Stand comes up right under the last one's.
                let is_deliberate = shared.clock.now() >= self.moved_at + DOUBLE_CLICK;
                let chosen = controls::offer(ui, bar, view, seat, hint, &mut self.bet);
                return chosen.filter(|_| is_deliberate).into_iter().collect();
            }
            Next::Computer(seat) => format!("{} is choosing…", &view.names[seat]),
            Next::Automatic(Command::Dealer(DealerStep::Deal)) => "Dealing…".into(),
            Next::Automatic(_) => "The dealer’s turn…".into(),
            Next::Over => "That was the last round.".into(),
        };
        controls::wait(ui, bar, &waiting);
        Vec::new()
    }

    fn figures(view: &View) -> Vec<(String, String)> {
        figures_by_seat(&view.names, &view.chips)
    }
}

/// An event's sentence with its card in words, which any font can show and any voice can say.
fn sentence(event: &Event, view: &View) -> Option<String> {
    let sentence = Blackjack::describe(event, view)?;
    let Some(card) = event.card() else { return Some(sentence) };
    // A name comes earlier in the sentence, and could be anything.
    let (before, after) = sentence.rsplit_once(&card.to_string())?;
    Some(format!("{before}the {}{after}", card.name()))
}
