//! What a teacher's screen shows. It is projected, so it has no token, and nobody's marks unless the
//! leader board is on.

use std::cmp::Reverse;

use parlour_core::class::ClassGame;
use parlour_core::deck::{Languages, languages_of};
use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::class::PairRow;
use parlour_host::decks::language_name;
use parlour_host::words::Language;
use serde::Serialize;
use serde_json::{Value, json};

use crate::class::{Board, Class, Phase, PupilId, Round, Settings};
use crate::invitation::Invitation;

/// A room, as its teacher's screen shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Overview {
    /// Its six digits.
    pub code: String,
    /// The name of the deck.
    pub deck: String,
    /// How far it has got.
    pub phase: Phase,
    /// The game of the round that is being played, or was last.
    pub activity: Option<ClassGame>,
    /// How to join.
    #[serde(flatten)]
    pub invitation: Invitation,
    /// What the teacher has set.
    #[serde(flatten)]
    pub settings: Settings,
    /// How many pairs the next round is to have.
    pub size: usize,
    /// The languages of the two sides.
    #[serde(skip)]
    pub languages: Languages,
    /// A few sizes to offer.
    pub sizes: Vec<usize>,
    /// Who is in, in the order of joining.
    pub pupils: Vec<PupilProgress>,
    /// The best five, if the leader board is on.
    pub leaders: Vec<Leader>,
    /// The pairs that were missed most, once the round has ended.
    pub missed: Vec<PairRow>,
}

/// How far one pupil has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PupilProgress {
    /// Their name, or their nickname.
    pub name: String,
    /// Whether their device is connected.
    pub present: bool,
    /// The pairs that are done with on their board.
    pub done: usize,
    /// How many it has, which is none if they have no board.
    pub total: usize,
    /// Whether others are waiting for their move.
    pub has_turn: bool,
    /// The number of the board that they share, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<usize>,
}

/// A place on the leader board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Leader {
    /// From 1. Pupils who have done equally well share one.
    pub rank: usize,
    /// Their name, or their nickname.
    pub name: String,
    /// The pairs that they have had right first time, or have found.
    pub score: usize,
}

impl Overview {
    pub(crate) fn of(
        class: &Class,
        invitation: &Invitation,
        is_present: impl Fn(PupilId) -> bool,
    ) -> Self {
        let progress = |pupil| {
            let board = class.board_of(pupil);
            let (done, total) = board.map(Board::progress).unwrap_or_default();
            let has_turn =
                class.phase == Phase::Playing && board.and_then(Board::awaited) == Some(pupil);
            let (name, present) = (class.shown_name(pupil).into(), is_present(pupil));
            let board = class.round.as_ref().and_then(|round| round.shared_board_of(pupil));
            PupilProgress { name, present, done, total, has_turn, board }
        };
        let settings = class.settings;
        let ranked = class.round.as_ref().filter(|_| settings.leader_board);
        Self {
            code: class.opening.secret.code().to_string(),
            deck: class.stock().deck.clone(),
            phase: class.phase,
            activity: class.round.as_ref().map(|round| round.game),
            invitation: invitation.clone(),
            settings,
            size: class.stock().size_of(settings.next),
            languages: languages_of(&class.stock().pairs),
            sizes: class.stock().sizes_for(settings.next),
            pupils: class.roll.iter().map(|(pupil, _)| progress(pupil)).collect(),
            leaders: ranked.map(|round| leaders_of(class, round)).unwrap_or_default(),
            missed: class.most_missed(),
        }
    }

    /// The message for a teacher's page, with the sentences that every screen has.
    pub(crate) fn to_json(&self, language: &Language) -> Value {
        let say = |message: Message| language.say(&message);
        let mut room = json!(self);
        room["headline"] = json!(say(self.headline()));
        room["side_names"] = json!(self.side_names().map(say));
        room["outcome"] = json!(self.outcome().map(say));
        room["warnings"] = self.warnings().into_iter().map(say).collect();
        room["things_to_try"] = self.things_to_try().into_iter().map(say).collect();
        json!({ "room": room })
    }

    fn finished(&self) -> (usize, usize) {
        let playing = self.pupils.iter().filter(|pupil| pupil.total > 0);
        (playing.clone().filter(|pupil| pupil.done == pupil.total).count(), playing.count())
    }

    /// How many pupils there are, or how many of them have finished.
    pub fn headline(&self) -> Message {
        let (finished, count) = self.finished();
        match self.activity.filter(|_| self.phase == Phase::Playing) {
            Some(game) => message!("teacher-playing", game, finished, count),
            None => message!("teacher-pupils", count = self.pupils.len()),
        }
    }

    /// A sentence for each thing that keeps pupils out.
    pub fn warnings(&self) -> Vec<Message> {
        let local = self.invitation.is_local.then(|| message!("teacher-no-network"));
        local.into_iter().chain(self.settings.locked.then(|| message!("teacher-locked"))).collect()
    }

    /// Once a round has ended, the heading of the pairs that were missed, or why there are none.
    pub fn outcome(&self) -> Option<Message> {
        let game = self.activity.filter(|_| self.phase == Phase::Over)?;
        Some(match game.activity() {
            None => message!("teacher-memory-over"),
            Some(_) if self.missed.is_empty() => message!("teacher-none-missed"),
            Some(_) => message!("teacher-missed"),
        })
    }

    /// What to call the two sides: their languages, if those tell them apart.
    pub fn side_names(&self) -> [Message; 2] {
        match self.languages {
            [Some(first), Some(second)] if first.primary() != second.primary() => {
                [first, second].map(language_name)
            }
            _ => [message!("teacher-ask-a"), message!("teacher-ask-b")],
        }
    }

    /// What to try if nobody can connect.
    pub fn things_to_try(&self) -> Vec<Message> {
        let mut tips = vec![
            message!("teacher-help-network"),
            message!("teacher-help-firewall"),
            message!("teacher-help-isolation"),
        ];
        let addresses = self.invitation.other_addresses.join(", ");
        tips.extend((!addresses.is_empty()).then(|| message!("teacher-help-others", addresses)));
        tips
    }
}

/// Speed counts for nothing, since everybody goes at their own pace. In Memory, fewer guesses break a tie.
fn leaders_of(class: &Class, round: &Round) -> Vec<Leader> {
    const PLACES: usize = 5;
    let mut merits = Vec::new();
    for (pupil, _) in class.roll.iter() {
        let Some(sheet) = round.board_of(pupil).map(|board| board.sheet(pupil, "")) else {
            continue;
        };
        let score = sheet.found.unwrap_or(sheet.tally().right_first_time());
        if score > 0 {
            merits.push(((Reverse(score), sheet.guesses), pupil));
        }
    }
    merits.sort_by_key(|(merit, _)| *merit);
    let leader = |&(merit @ (Reverse(score), _), pupil)| Leader {
        rank: 1 + merits.partition_point(|(other, _)| *other < merit),
        name: class.shown_name(pupil).into(),
        score,
    };
    merits.iter().take(PLACES).map(leader).collect()
}
