//! Blackjack in play: its pace, and its words.

use std::time::Duration;

use eframe::egui::{Rect, Ui, vec2};
use parlour_core::blackjack::{Blackjack, Chips, Command, DealerStep, Event, Hint, Phase, View};
use parlour_core::cards::Card;
use parlour_core::words::{Message, sentences};
use parlour_core::{GameKind, Next, Table, message};
use parlour_host::BEAT;
use parlour_host::sound::Effect;

use super::cloth::Cloth;
use super::controls;
use super::dealing::Dealing;
use super::review::Ledger;
use crate::games::{ChartWanted, Help, Input, Scene, Stage, figures_by_seat};
use crate::services::clock::{DOUBLE_CLICK, Moment};
use crate::services::preferences::Preferences;
use crate::services::sounds::Cue;
use crate::services::words::{said, say};
use crate::widgets::Text;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{ASKED, CARD_INK, GAP, ROUNDING, Type};

#[derive(Default)]
pub(crate) struct Felt {
    dealing: Dealing,
    /// How many of its cards have been heard to leave the shoe.
    cards_heard: usize,
    news: Vec<Message>,
    /// The bet being put together, once it has been touched.
    bet: Option<Chips>,
    moved_at: Moment,
}

impl Scene for Felt {
    type Game = Blackjack;
    type Reviewer = Ledger;

    const LAST_LOOK: Duration = Duration::from_millis(2200);

    fn help(_: GameKind) -> Help {
        let rules = vec![
            message!("blackjack-help-aim"),
            message!("blackjack-help-counting"),
            message!("blackjack-help-playing"),
            message!("blackjack-help-winning"),
            message!("blackjack-help-hints"),
        ];
        Help { rules, keys: message!("blackjack-help-keys") }
    }

    fn chart(view: &View) -> Option<ChartWanted> {
        Some(ChartWanted { rules: view.terms.rules, learner: None, current: view.cell() })
    }

    fn new(_: &Table<Blackjack>) -> Self {
        Self::default()
    }

    fn react(&mut self, events: &[Event], stage: &Stage<'_, Blackjack>) -> Vec<Cue> {
        let (view, now) = (stage.view, stage.clock.now());
        (self.dealing, self.cards_heard) = (Dealing::of(events, view, now), 0);
        (self.bet, self.moved_at) = (None, now);
        // Each hand shows its own result, and at a full table their sentences would not fit.
        let results = events.iter().filter(|event| matches!(event, Event::Settled { .. })).count();
        let is_news = |event: &&Event| match event {
            Event::Settled { .. } => results <= 2,
            event => **event != Event::Finished,
        };
        self.news =
            events.iter().filter(is_news).filter_map(|event| sentence(event, view)).collect();
        let is_won = |event: &Event| match event {
            Event::Settled { stake, settlement, .. } => settlement.payout > *stake,
            _ => false,
        };
        if events.iter().any(is_won) { vec![Cue::Effect(Effect::Success)] } else { Vec::new() }
    }

    fn narrate(&self, events: &[Event], stage: &Stage<'_, Blackjack>) -> Vec<Message> {
        let (view, names) = (stage.view, &stage.view.names);
        let spoken = |event: &Event| match *event {
            Event::Bet { seat, stake } => {
                Some(message!("blackjack-heard-bet", stake, name = names[seat]))
            }
            Event::Dealt { seat, card, .. } => {
                Some(message!("blackjack-heard-dealt", name = names[seat], card = the(card)))
            }
            Event::Upcard { card } => Some(message!("blackjack-heard-upcard", card = the(card))),
            Event::Corrected { .. } => view.correction_in_words(),
            _ => sentence(event, view),
        };
        let mut sentences: Vec<Message> = events.iter().filter_map(spoken).collect();
        if let (Some(hand), Some(seat)) = (view.active_hand(), view.phase.seat()) {
            sentences.push(message!(
                "blackjack-heard-to-play",
                name = names[seat],
                total = hand.cards.total()
            ));
        }
        sentences
    }

    fn narrate_hint(hint: &Hint) -> Vec<Message> {
        let valued = |(choice, _): (Command, f64)| {
            Some(message!("blackjack-heard-worth", choice, value = hint.phrase(choice)?))
        };
        let best = message!("blackjack-heard-best", choice = hint.values.best().0);
        [best]
            .into_iter()
            .chain(hint.remark())
            .chain(hint.values.iter().filter_map(valued))
            .collect()
    }

    fn at_rest(&self) -> Moment {
        self.dealing.at_rest()
    }

    fn pause(view: &View, _: Preferences) -> Option<Duration> {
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
        stage: &Stage<'_, Blackjack>,
    ) -> Input<Command> {
        let &Stage { view, next, hint, clock, .. } = stage;
        let departed = self.dealing.departed(clock);
        let is_card_leaving = std::mem::replace(&mut self.cards_heard, departed) < departed;
        let mut input = Input {
            commands: Vec::new(),
            cue: is_card_leaving.then_some(Cue::Effect(Effect::Tap)),
        };
        let bar = controls::cut(ui.ctx(), &mut area);
        let person = if let Next::Person(seat) = next { Some(seat) } else { None };
        if let Some(correction) = view.correction_in_words() {
            show_correction(ui, &mut area, &said(correction));
        }
        let news =
            &said(hint.and_then(Hint::remark).unwrap_or_else(|| sentences(self.news.clone())));
        Cloth { view, dealing: &self.dealing, news, person, bet: self.bet, clock }.show(ui, area);
        let waiting = match next {
            _ if !clock.has_reached(self.at_rest()) => say!("blackjack-dealing"),
            Next::Person(seat) => {
                let chosen = controls::offer(ui, bar, view, seat, hint, &mut self.bet);
                // The next hand's Stand comes up right under the last one's.
                if clock.now() >= self.moved_at + DOUBLE_CLICK {
                    input.commands.extend(chosen);
                }
                return input;
            }
            Next::Computer(seat) => say!("blackjack-choosing", name = view.names[seat]),
            Next::Automatic(Command::Dealer(DealerStep::Deal)) => say!("blackjack-dealing"),
            Next::Automatic(_) => say!("blackjack-dealers-turn"),
            Next::Over => say!("blackjack-last-round"),
        };
        controls::wait(ui, bar, &waiting);
        input
    }

    fn figures(view: &View) -> Vec<(Message, Message)> {
        figures_by_seat(&view.names, &view.chips)
    }
}

/// Takes the room for its `words` off the foot of `area`.
fn show_correction(ui: &mut Ui, area: &mut Rect, words: &str) {
    let text = Text::new(words, Type::SmallStrong, CARD_INK).centred();
    let strip = area.cut_bottom(text.height(ui.painter(), area.width() - 2.0 * GAP) + GAP, 6.0);
    ui.painter().rect_filled(strip, ROUNDING, ASKED);
    text.place(ui, strip.shrink2(vec2(GAP, 0.0)));
}

/// An event's sentence with its card in words, which any font can show and any voice can say.
fn sentence(event: &Event, view: &View) -> Option<Message> {
    event.sentence(view, the)
}

fn the(card: Card) -> Message {
    message!("blackjack-the-card", card = card.name())
}
