//! Runs a script of messages through a room with no I/O, and panics if that breaks a law. The fuzzer
//! and a property test both use it.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use parlour_core::Seed;
use parlour_core::deck::{Deck, Face};
use parlour_host::decks::unwatched;
use parlour_room::{Connection, Letter, LetterKind, Opening, Overview, Record, Room, RoomPlan};
use serde_json::Value;

const PAIRS: usize = 6;
const DEVICES: u8 = 8;

/// Each answer, such as `back3`, is in no other word of any message.
static OPENING: LazyLock<Opening> = LazyLock::new(|| {
    let pair = |number| ["front", "back"].map(|side| Face::text(format!("{side}{number}")));
    let deck = Deck::new("laws", (0..PAIRS).map(pair).collect());
    let plan = RoomPlan { seed: Some(Seed(1)), ..RoomPlan::of(Arc::new(deck.into())) };
    plan.prepare(&unwatched).unwrap().opening
});

/// A line that starts with `T` is the teacher's order, and one that is `K` kills the program and starts
/// it again. In any other the first byte picks a device, and the rest is what it sends, except for
/// `#drop`, `#back`, which rejoins with its token, and `#N`, which is its Nth legal command.
///
/// Returns how many moves were made.
pub fn run(script: &str) -> usize {
    let mut class = Class {
        room: Room::replay(OPENING.clone(), &[]),
        journal: Vec::new(),
        devices: HashMap::new(),
        opened: 0,
        moves: 0,
    };
    for (second, line) in (0..).zip(script.lines()) {
        let (mut rest, now) = (line.chars(), Duration::from_secs(second));
        match (rest.next(), rest.as_str()) {
            // Closing ends a room for good, and is not in its journal.
            _ if class.room.is_closed() => break,
            (None, _) => {}
            (Some('K'), _) => class.restart(),
            (Some('T'), order) => {
                let outcome = order.parse().and_then(|order| class.room.order(order));
                class.deliver(outcome.is_err());
            }
            (Some(_), text) => class.send(line.as_bytes()[0] % DEVICES, text, now),
        }
    }
    if !class.room.is_closed() {
        class.restart();
    }
    class.moves
}

struct Class {
    room: Room,
    /// Each record as JSON.
    journal: Vec<String>,
    devices: HashMap<u8, Device>,
    opened: u64,
    moves: usize,
}

#[derive(Default)]
struct Device {
    connection: Option<Connection>,
    token: Option<String>,
    legal: Vec<Value>,
}

impl Class {
    fn send(&mut self, device: u8, text: &str, now: Duration) {
        let device = self.devices.entry(device).or_default();
        self.opened += 1;
        let from = *device.connection.get_or_insert(Connection(self.opened));
        let text = match text.strip_prefix('#') {
            Some("drop") => {
                device.connection = None;
                self.room.leave(from, now);
                return drop(self.deliver(true));
            }
            Some("back") => format!("rejoin {}", device.token.as_deref().unwrap_or_default()),
            Some(number) if !device.legal.is_empty() => device.legal
                [number.parse().unwrap_or(0) % device.legal.len()]
            .as_str()
            .unwrap()
            .into(),
            _ if text.starts_with("answer ") => text.into(),
            // A label in a pupil's own name would be taken for a leak.
            _ => text.replace("front", "_").replace("back", "_"),
        };
        let before = (self.room.overview(), self.room.results());
        let nicknames = before.0.settings.nicknames;
        self.room.receive(from, &text, now);
        let letters = self.deliver(false);

        let replies: Vec<_> = letters.iter().filter(|(_, told)| told["pushed"] != true).collect();
        let [(to, reply)] = replies[..] else { panic!("{text} has {} replies", replies.len()) };
        assert_eq!(*to, from);
        let after = (self.room.overview(), self.room.results());
        assert!(
            reply["error"].is_null() || before == after,
            "{text} was refused, and changed something"
        );
        assert_eq!(
            (before.0.settings, before.0.phase),
            (after.0.settings, after.0.phase),
            "{text}"
        );
        if let Some((before, after)) = before.1.rounds.last().zip(after.1.rounds.last()) {
            let changed = before.sheets.iter().filter(|old| {
                let new = after.sheets.iter().find(|new| new.name == old.name).unwrap();
                (&old.answers, old.found) != (&new.answers, new.found)
            });
            let sender = reply["room"]["name"].as_str().unwrap_or_default();
            // With nicknames on, the reply does not have the name that the results go by.
            let others = changed.filter(|sheet| sheet.name != sender).count();
            assert!(others <= usize::from(nicknames), "{text} changed another pupil's results");
        }
        self.moves +=
            usize::from(reply["events"].as_array().is_some_and(|events| !events.is_empty()));
    }

    /// Keeps the records, and has each device read its letters.
    fn deliver(&mut self, has_to_change_nothing: bool) -> Vec<(Connection, Value)> {
        let mail = self.room.take_mail();
        assert!(!has_to_change_nothing || mail.records.is_empty());
        self.journal
            .extend(mail.records.iter().map(|record| serde_json::to_string(record).unwrap()));
        let mut letters = Vec::new();
        for Letter { to, kind, json } in mail.letters {
            let told: Value = serde_json::from_str(&json).unwrap();
            check_secrets(&told);
            for device in self.devices.values_mut() {
                if device.connection != Some(to) {
                    let is_shared = told["token"].as_str() == device.token.as_deref();
                    assert!(!is_shared || device.token.is_none(), "two devices have one token");
                    assert!(device.token.as_ref().is_none_or(|token| !json.contains(token)));
                    continue;
                }
                device.token = told["token"].as_str().map(Into::into).or(device.token.take());
                device.legal = told["legal"].as_array().cloned().unwrap_or_default();
                device.connection = device.connection.filter(|_| kind != LetterKind::Last);
            }
            letters.push((to, told));
        }
        letters
    }

    /// The journal alone has to give the same room.
    fn restart(&mut self) {
        let opening = serde_json::from_str(&serde_json::to_string(&*OPENING).unwrap()).unwrap();
        let records: Vec<Record> =
            self.journal.iter().map(|line| serde_json::from_str(line).unwrap()).collect();
        let mut again = Room::replay(opening, &records);
        let with_nobody_there = |mut overview: Overview| {
            overview.pupils.iter_mut().for_each(|pupil| pupil.present = false);
            overview
        };
        assert_eq!(again.results(), self.room.results());
        assert_eq!(again.overview(), with_nobody_there(self.room.overview()));

        for token in self.devices.values().filter_map(|device| device.token.as_ref()) {
            self.opened += 1;
            let [before, after] = [&mut self.room, &mut again].map(|room| {
                room.receive(Connection(self.opened), &format!("rejoin {token}"), Duration::ZERO);
                let reply: Value = serde_json::from_str(&room.take_mail().letters[0].json).unwrap();
                [reply["view"].clone(), reply["room"].clone()]
            });
            assert_eq!(before, after);
        }
        self.room = Room::replay(OPENING.clone(), &records);
        self.devices.values_mut().for_each(|device| device.connection = None);
    }
}

/// A letter has nothing on a tile that is face down, and not the word that is to be typed, unless that
/// has just been missed and is asked again at once.
fn check_secrets(told: &Value) {
    let view = &told["view"];
    for tile in
        view["tiles"].as_array().into_iter().flatten().filter(|tile| tile["state"] == "down")
    {
        let mut fields = tile.as_object().unwrap().keys();
        assert!(fields.all(|field| ["state", "row", "column"].contains(&field.as_str())), "{tile}");
    }
    if view["activity"] == "memory" {
        let seen = format!("{}{}", view["tiles"], told["paused"]["tiles"]);
        let mut labels =
            (0..PAIRS).flat_map(|number| [format!("front{number}"), format!("back{number}")]);
        assert!(
            labels.all(|label| seen.contains(&label) || !told.to_string().contains(&label)),
            "{told}"
        );
    }
    if view["activity"] == "spell" {
        let prompt = view["prompt"]["label"].as_str().unwrap();
        let answer = if prompt.starts_with("front") {
            prompt.replace("front", "back")
        } else {
            prompt.replace("back", "front")
        };
        let is_known = told["over"] == true || told["events"][0]["answer"] == answer;
        assert!(is_known || !told.to_string().contains(&answer), "{told}");
        assert!(!view.to_string().contains(&answer), "{view}");
    }
}
