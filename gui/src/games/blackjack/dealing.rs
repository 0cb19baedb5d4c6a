//! Cards on their way to the table. The rules deal in one move; here they come one at a time.

use std::time::Duration;

use parlour_core::Seat;
use parlour_core::blackjack::{Event, View};

use crate::services::clock::{Clock, Moment};

pub(super) const FLIGHT: Duration = Duration::from_millis(320);
const BETWEEN_CARDS: Duration = Duration::from_millis(300);

/// Whose cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Dealer,
    Hand(Seat, usize),
}

/// The cards of the latest move, each with when it leaves the shoe.
#[derive(Default)]
pub(super) struct Dealing {
    departures: Vec<(Holder, usize, Moment)>,
    revealed_at: Moment,
    at_rest: Moment,
}

impl Dealing {
    /// For a move that was made `now`, and left this `view`.
    pub(super) fn of(events: &[Event], view: &View, now: Moment) -> Self {
        let holders: Vec<Holder> = events.iter().filter_map(receiver).collect();
        let mut dealing = Self { at_rest: now, ..Self::default() };
        for (order, &holder) in holders.iter().enumerate() {
            let held = match holder {
                Holder::Dealer => view.dealer.cards.len() + usize::from(view.dealer.hole_card_down),
                Holder::Hand(seat, hand) => view.places[seat.0].hands[hand].cards.len(),
            };
            let to_come = holders[order..].iter().filter(|&&other| other == holder).count();
            let departure = now + BETWEEN_CARDS * order as u32;
            dealing.departures.push((holder, held - to_come, departure));
            dealing.at_rest = departure + FLIGHT;
        }
        if events.iter().any(|event| matches!(event, Event::Revealed { .. })) {
            (dealing.revealed_at, dealing.at_rest) = (now, now + FLIGHT);
        }
        dealing
    }

    /// When the last card lands.
    pub(super) fn at_rest(&self) -> Moment {
        self.at_rest
    }

    /// How many cards have left the shoe.
    pub(super) fn departed(&self, clock: &Clock) -> usize {
        self.departures.iter().filter(|(.., departure)| clock.has_reached(*departure)).count()
    }

    /// How many cards the view counts as dealt that are still to be seen in the shoe.
    pub(super) fn waiting(&self, clock: &Clock) -> usize {
        self.departures.len() - self.departed(clock)
    }

    /// How far a card has got: 0 in the shoe, 1 on the table.
    pub(super) fn flight(&self, holder: Holder, card: usize, clock: &Clock) -> f32 {
        let departure =
            self.departures.iter().find(|&&(to, index, _)| (to, index) == (holder, card));
        departure.map_or(1.0, |&(.., departure)| clock.progress(departure, FLIGHT))
    }

    /// How far the hole card has turned over, once it has been revealed.
    pub(super) fn reveal(&self, clock: &Clock) -> f32 {
        clock.progress(self.revealed_at, FLIGHT)
    }
}

fn receiver(event: &Event) -> Option<Holder> {
    match *event {
        Event::Dealt { seat, hand, .. }
        | Event::Hit { seat, hand, .. }
        | Event::Doubled { seat, hand, .. } => Some(Holder::Hand(seat, hand)),
        Event::Upcard { .. } | Event::HoleCard | Event::Drew { .. } => Some(Holder::Dealer),
        _ => None,
    }
}
