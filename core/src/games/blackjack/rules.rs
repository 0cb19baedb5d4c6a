//! The course of a round, and the only code that touches the hole card or the shoe.

use alloc::vec;
use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::allowed::Move;
use super::corrector::Corrector;
use super::shoe::Shoe;
use super::total::points;
use super::{
    Action, Chips, Command, Computer, Dealer, DealerStep, Event, Hand, Insurance, Phase, Place,
    Refusal, Setup, SetupError, Shuffled, Status, Total, View,
};
use crate::cards::{Card, Rank};
use crate::{Game, Name, Names, Seat, Turn, message};

/// A game of blackjack.
pub struct Blackjack {
    shoe: Shoe,
    hole_card: Option<Card>,
    /// The game lasts while one of these can bet: the people, or everybody if there are none.
    mainstays: Vec<Seat>,
    corrector: Option<Corrector>,
    view: View,
}

impl Game for Blackjack {
    type Setup = Setup;
    type SetupError = SetupError;
    type Command = Command;
    type Refusal = Refusal;
    type Event = Event;
    type View = View;
    type Bot = Computer;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        setup.check_limits()?;
        let Setup { seats, terms, seed, stack, corrected } = setup;
        let decks = terms.rules.decks;
        let shoe =
            Shoe::new(decks, *seed, stack).map_err(|card| SetupError::Stack { card, decks })?;
        let empty = Place { hands: ArrayVec::new(), insurance: None, last_bet: Chips::LEAST_BET };
        let view = View {
            terms: *terms,
            stacked: !stack.is_empty(),
            round: 1,
            phase: Phase::Betting { seat: Seat::FIRST },
            names: Names::new(seats, |_| Name::standard("Computer", message!("name-computer"))),
            chips: vec![terms.starting_chips; seats.len()],
            places: vec![empty; seats.len()],
            dealer: Dealer::default(),
            cards_left: shoe.cards_left(),
            corrected: *corrected,
            correction: None,
        };
        let is_mainstay = |seat: &Seat| seats[seat.0].level().is_none() || view.names.people() == 0;
        let mainstays = view.seats().filter(is_mainstay).collect();
        let corrector = corrected.then(|| Corrector::at_table(terms.rules));
        Ok(Self { shoe, hole_card: None, mainstays, corrector, view })
    }

    fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let allowed = self.view.allow(command)?;
        self.correct(command, events);
        match allowed {
            Move::Bet { seat, stake } => self.bet(seat, stake, events),
            Move::Insurance { seat, is_wanted } => self.insure(seat, is_wanted, events),
            Move::Act { seat, hand, action } => self.act(seat, hand, action, events),
            Move::Dealer(DealerStep::Deal) => self.deal(events),
            Move::Dealer(DealerStep::Peek) => self.peek(events),
            Move::Dealer(DealerStep::Reveal) => self.reveal(events),
            Move::Dealer(DealerStep::Draw) => self.dealer_draws(events),
            Move::Dealer(DealerStep::Settle) => self.settle(events),
        }
        self.view.cards_left = self.shoe.cards_left();
        Ok(())
    }

    fn view(&self) -> &View {
        &self.view
    }

    fn turn(&self) -> Turn<Command> {
        match self.view.phase {
            Phase::Dealer { step } => Turn::Automatic(Command::Dealer(step)),
            phase => phase.seat().map_or(Turn::Over, Turn::Seat),
        }
    }

    fn legal(view: &View) -> Vec<Command> {
        view.legal()
    }

    fn bots(setup: &Setup, _: &View) -> Vec<Option<Computer>> {
        setup.seats.iter().map(|seat| seat.level().map(|_| Computer)).collect()
    }
}

/// Each of these makes a move that has been checked, and says what the game waits for next.
impl Blackjack {
    fn correct(&mut self, command: Command, events: &mut Vec<Event>) {
        let (Some(corrector), Some(seat)) = (&mut self.corrector, self.view.phase.seat()) else {
            return;
        };
        if let Some(correction) = corrector.check(command, &self.view) {
            self.view.correction = Some((seat, correction));
            events.push(Event::Corrected { seat, correction });
        } else {
            self.view.correction.take_if(|(corrected, _)| *corrected == seat);
        }
    }

    fn dealer_will(&mut self, step: DealerStep) {
        self.view.phase = Phase::Dealer { step };
    }

    fn bet(&mut self, seat: Seat, stake: Chips, events: &mut Vec<Event>) {
        self.view.chips[seat.0] -= stake;
        let place = &mut self.view.places[seat.0];
        place.clear();
        place.hands.push(Hand::new(stake));
        place.last_bet = stake;
        events.push(Event::Bet { seat, stake });
        self.next_bet(seat.0 + 1);
    }

    fn next_bet(&mut self, from: usize) {
        match self.view.seats_from(from).find(|&seat| self.view.can_bet(seat)) {
            Some(seat) => self.view.phase = Phase::Betting { seat },
            None => self.dealer_will(DealerStep::Deal),
        }
    }

    fn deal(&mut self, events: &mut Vec<Event>) {
        // A seat that could not bet still has its last round in front of it.
        for place in &mut self.view.places {
            if place.hands.first().is_some_and(|hand| hand.settlement.is_some()) {
                place.clear();
            }
        }
        self.deal_round_the_table(events);
        let upcard = self.draw(events);
        events.push(Event::Upcard { card: upcard });
        self.deal_round_the_table(events);
        self.hole_card = Some(self.draw(events));
        events.push(Event::HoleCard);
        self.view.dealer.cards.clear();
        self.view.dealer.cards.push(upcard);
        self.view.dealer.hole_card_down = true;

        match upcard.rank {
            Rank::Ace => self.next_insurance(0),
            _ if points(upcard.rank) == 10 => self.dealer_will(DealerStep::Peek),
            _ => self.next_hand(Seat::FIRST, 0, events),
        }
    }

    fn deal_round_the_table(&mut self, events: &mut Vec<Event>) {
        for seat in self.view.seats() {
            if !self.view.places[seat.0].hands.is_empty() {
                self.deal_to(seat, 0, events);
            }
        }
    }

    fn insure(&mut self, seat: Seat, wanted: bool, events: &mut Vec<Event>) {
        if wanted {
            let stake = self.view.insurance_cost(seat);
            self.view.chips[seat.0] -= stake;
            self.view.places[seat.0].insurance = Some(Insurance { stake, settlement: None });
            events.push(Event::Insured { seat, stake });
        } else {
            events.push(Event::Declined { seat });
        }
        self.next_insurance(seat.0 + 1);
    }

    fn next_insurance(&mut self, from: usize) {
        match self.view.seats_from(from).find(|&seat| self.view.can_insure(seat)) {
            Some(seat) => self.view.phase = Phase::Insurance { seat },
            None => self.dealer_will(DealerStep::Peek),
        }
    }

    fn peek(&mut self, events: &mut Vec<Event>) {
        let showing = self.view.dealer.cards.total();
        let blackjack = self.hole_card.is_some_and(|card| showing.with(card).is_twenty_one());
        events.push(Event::Peeked { blackjack });
        for seat in self.view.seats() {
            let Some(insurance) = &mut self.view.places[seat.0].insurance else { continue };
            let settlement = insurance.settle(blackjack);
            self.view.chips[seat.0] += settlement.payout;
            events.push(Event::InsuranceSettled { seat, stake: insurance.stake, settlement });
        }
        if blackjack {
            self.dealer_will(DealerStep::Reveal);
        } else {
            self.next_hand(Seat::FIRST, 0, events);
        }
    }

    fn act(&mut self, seat: Seat, hand: usize, action: Action, events: &mut Vec<Event>) {
        let hands = &mut self.view.places[seat.0].hands;
        let stake = hands[hand].stake;
        let event = match action {
            Action::Hit => {
                let (card, total) = self.give_card(seat, hand, events);
                Event::Hit { seat, hand, card, total }
            }
            Action::Stand => {
                hands[hand].status = Status::Stood;
                Event::Stood { seat, hand, total: hands[hand].cards.total() }
            }
            Action::Double => {
                self.view.chips[seat.0] -= stake;
                hands[hand].double();
                let (card, total) = self.give_card(seat, hand, events);
                Event::Doubled { seat, hand, card, total }
            }
            Action::Split => {
                self.view.chips[seat.0] -= stake;
                let second = hands[hand].split_off();
                hands.insert(hand + 1, second);
                Event::Split { seat, hand }
            }
            Action::Surrender => {
                hands[hand].status = Status::Surrendered;
                Event::Surrendered { seat }
            }
        };
        events.push(event);
        self.next_hand(seat, hand, events);
    }

    /// Goes on to the first hand, from this one, that has a choice to make. A split hand gets its
    /// second card only when its turn comes.
    fn next_hand(&mut self, first: Seat, mut hand: usize, events: &mut Vec<Event>) {
        for seat in self.view.seats_from(first.0) {
            while let Some(waiting) = self.view.places[seat.0].hands.get(hand) {
                if waiting.cards.len() == 1 {
                    self.deal_to(seat, hand, events);
                } else if waiting.is_open() {
                    self.view.phase = Phase::Playing { seat, hand };
                    return;
                } else {
                    hand += 1;
                }
            }
            hand = 0;
        }
        self.dealer_will(DealerStep::Reveal);
    }

    fn reveal(&mut self, events: &mut Vec<Event>) {
        let dealer = &mut self.view.dealer;
        if let Some(card) = self.hole_card.take() {
            dealer.cards.push(card);
            dealer.hole_card_down = false;
            events.push(Event::Revealed { card, total: dealer.cards.total() });
        }
        self.draw_or_settle();
    }

    fn dealer_draws(&mut self, events: &mut Vec<Event>) {
        let card = self.draw(events);
        self.view.dealer.cards.push(card);
        events.push(Event::Drew { card, total: self.view.dealer.cards.total() });
        self.draw_or_settle();
    }

    fn draw_or_settle(&mut self) {
        let View { terms, dealer, places, .. } = &self.view;
        let draws = terms.rules.dealer_draws_to(dealer.cards.total())
            && places.iter().any(|place| place.hands.iter().any(Hand::is_left_to_beat));
        self.dealer_will(if draws { DealerStep::Draw } else { DealerStep::Settle });
    }

    fn settle(&mut self, events: &mut Vec<Event>) {
        let view = &mut self.view;
        for seat in view.seats() {
            for (hand, played) in view.places[seat.0].hands.iter_mut().enumerate() {
                let settlement = played.against(&view.dealer.cards, view.terms.rules.pays);
                played.settlement = Some(settlement);
                view.chips[seat.0] += settlement.payout;
                events.push(Event::Settled { seat, hand, stake: played.stake, settlement });
            }
        }
        if view.round == view.terms.rounds || !self.mainstays.iter().any(|&seat| view.can_bet(seat))
        {
            events.push(Event::Finished);
            view.phase = Phase::Over;
            return;
        }
        view.round += 1;
        if self.shoe.end_round(view.terms.rules.shuffle) {
            events.push(Event::Shuffled { cards: Shuffled::All });
        }
        self.next_bet(0);
    }
}

/// Taking cards from the shoe.
impl Blackjack {
    fn deal_to(&mut self, seat: Seat, hand: usize, events: &mut Vec<Event>) {
        let (card, _) = self.give_card(seat, hand, events);
        events.push(Event::Dealt { seat, hand, card });
    }

    fn give_card(&mut self, seat: Seat, hand: usize, events: &mut Vec<Event>) -> (Card, Total) {
        let card = self.draw(events);
        let cards = &mut self.view.places[seat.0].hands[hand].cards;
        cards.push(card);
        (card, cards.total())
    }

    fn draw(&mut self, events: &mut Vec<Event>) -> Card {
        self.shoe.draw(|cards| events.push(Event::Shuffled { cards }))
    }
}
