//! What the fuzzer runs. Each function takes any bytes, and panics only on a fault of Parlour's.

use std::fmt::Display;
use std::io::{Cursor, Write};
use std::str::FromStr;

use parlour_core::blackjack::{self, Blackjack, Terms};
use parlour_core::cards::Card;
use parlour_core::deck::Deck;
use parlour_core::deck::{BuiltIn, Face, Media};
use parlour_core::drill::{self, Drill};
use parlour_core::exercise::{self, Exercise};
use parlour_core::learning::Activity;
use parlour_core::maze::{self, Maze};
use parlour_core::memory::{self, Memory, Plan};
use parlour_core::pacman::{self, Density, PacMan};
use parlour_core::words::Choice;
use parlour_core::words::Message;
use parlour_core::{GameId, GameVisitor, Origin, Playable, Ranking, Rng, Seed, Size, Table};
use parlour_host::decks::{Columns, DeckName, Options, Separator, Source, TextEncoding, unwatched};
use parlour_host::decks::{FileMap, Library, MirroredDecks};
use parlour_host::homework::{Found, Homework, Inbox, pack};
use parlour_host::save_file::{self, SaveText};
use parlour_host::schedule::{Calendar, Learner};
use parlour_host::words::{english, plain_english};
use parlour_host::{Format, SpreadsheetKind};
use parlour_room::homework::{Attempt, Progress};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Parts the entries in the input of [`package`].
pub const NEXT_ENTRY: &[u8] = b"\n--entry--\n";

/// A save is refused with a message, or plays on and is written so that it opens the same.
pub fn save(bytes: &[u8]) {
    struct PlayOn(SaveText);
    impl GameVisitor for PlayOn {
        type Output = Result<(), save_file::Fault>;

        fn visit<G: Playable>(self) -> Self::Output {
            self.0.load::<G>().map(play_on)
        }
    }
    let played = SaveText::new(bytes).and_then(|text| text.game().visit(PlayOn(text)));
    played.unwrap_or_else(says_something);
}

fn play_on<G: Playable>(mut table: Table<G>) {
    for turn in 0..20 {
        let legal = G::legal(table.view());
        if table.step().is_none() && !legal.is_empty() {
            assert!(table.play(legal[turn % legal.len()].clone()).is_ok());
        }
        table
            .latest()
            .iter()
            .filter_map(|event| G::describe(event, table.view()))
            .for_each(says_something);
    }
    says_something(G::progress(table.view()));
    let written = save_file::write(&table);
    let reopened = SaveText::new(&written).and_then(|text| text.load::<G>()).unwrap();
    assert!(save_file::write(&reopened) == written);
}

/// Pupils' messages, and their teacher's, break none of a room's laws.
pub fn room(bytes: &[u8]) {
    crate::room_laws::run(&String::from_utf8_lossy(bytes));
}

/// The input is the JSON in the code of some homework, or of a result, whose checksum would stop any
/// change from getting further. Either is refused with a message, or is played or collected.
pub fn homework(json: &[u8]) {
    let Ok(value) = serde_json::from_slice::<serde_json::Value>(json) else { return };
    let code = pack(Format::Homework, &value);
    let first = |homework: &Homework| Progress::first(homework.id, "Ana", Seed(1)).unwrap();
    let link = code.replace('+', "-").replace('/', "_") + "z";
    match Homework::from_code(&link)
        .and_then(|homework| Attempt::new(homework.clone(), first(&homework)))
    {
        Ok(mut attempt) => {
            for turn in 0..40 {
                attempt.go_on();
                let legal = attempt.look()["legal"].take();
                attempt.answer(legal[turn % 3].as_str().or(legal[0].as_str()).unwrap_or("skip"));
            }
        }
        Err(why) => says_something(why),
    }

    let sent = Source::bytes("sent", format!("PARLOUR1:{code}:END").into_bytes());
    let library = Library::mirrored(MirroredDecks::new(FileMap::new(), |_| ()).into());
    let inbox = Inbox::of(&library);
    inbox.add(&Found::in_source(&sent, &unwatched).unwrap().hand_ins).unwrap();
    let (all, problems) = inbox.all().unwrap();
    assert!(problems.is_empty());
    for collected in all {
        assert!(collected.results.to_json().is_object());
        for kind in SpreadsheetKind::ALL {
            assert!(!collected.results.to_spreadsheet().to_file(kind, plain_english()).is_empty());
        }
    }
}

/// Each line is offered to every game, and to the parser of every value that a person can type.
pub fn commands(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let rng = &mut Rng::new(Seed(1));
    let tiles = memory::Setup::deal(&BuiltIn::NUMBERS.deck(), None, rng).unwrap();
    let grid = pacman::Setup::scatter(pacman::Setup::USUAL_SIZE, Density::default(), rng).unwrap();
    obey::<Memory<Face>>(tiles, &text);
    obey::<Blackjack>(blackjack::Setup::new(Terms::default(), Seed(1)), &text);
    obey::<PacMan>(grid, &text);
    obey::<Maze>(maze::Setup::of(maze::Level::numbered(10).unwrap()), &text);
    let hand = drill::Prompt {
        cards: ["8S", "8H"].map(|card| card.parse().unwrap()),
        upcard: "AD".parse().unwrap(),
    };
    obey::<Drill>(drill::Setup::of(Terms::default().rules, vec![hand; 3]), &text);
    for &activity in Activity::ALL {
        let setup = exercise::Plan::of(activity).deal(&Deck::built_in("french").unwrap(), rng);
        obey::<Exercise>(setup.unwrap(), &text);
    }
    for line in text.lines() {
        parse::<Size>(line);
        parse::<maze::Level>(line);
        parse::<Card>(line);
        parse::<Media>(line);
        parse::<DeckName>(line);
        accept::<Density>(line);
        accept::<Learner>(line);
        accept::<Calendar>(line);
        accept::<Columns>(line);
        accept::<Separator>(line);
        accept::<TextEncoding>(line);
    }
}

fn obey<G: Playable>(setup: G::Setup, text: &str) {
    let origin =
        Origin { id: GameId(1), ranking: Ranking::Seeded, bot_seed: Seed(1), deck_id: None };
    let mut table = Table::<G>::new(setup, origin).unwrap();
    for command in text.lines().filter_map(parse::<G::Command>) {
        table.play(command).map_or_else(says_something, drop);
        while table.step().is_some() {}
    }
}

fn accept<T: FromStr<Err: Into<Message>>>(text: &str) -> Option<T> {
    text.parse().map_err(says_something).ok()
}

/// Whatever parses has to print as something that parses to the same.
fn parse<T: FromStr<Err: Into<Message>> + Display + PartialEq>(text: &str) -> Option<T> {
    let value = accept::<T>(text)?;
    assert!(value.to_string().parse::<T>().is_ok_and(|again| again == value), "{value}");
    Some(value)
}

/// A file is refused with a message, or is read, checked and dealt from.
pub fn deck(bytes: &[u8]) {
    let reading = match Source::bytes("deck", bytes).read(&Options::default()) {
        Ok(reading) => reading.checked(&unwatched).unwrap(),
        Err(error) => return says_something(error),
    };
    reading.report.skipped.iter().for_each(|note| says_something(reading.report.explain(note)));
    let dealt = reading.pack.deal(&Plan::default(), &mut Rng::new(Seed(1)), &unwatched).unwrap();
    if let Ok(setup) = dealt.setup {
        let origin =
            Origin { id: GameId(1), ranking: Ranking::Seeded, bot_seed: Seed(1), deck_id: None };
        play_on(Table::<Memory<Face>>::new(setup, origin).unwrap());
    }
}

/// The same for a zip, whose checksums would stop any change from reaching the readers inside.
/// The input is its entries, each a line with its name and then its bytes.
pub fn package(mut rest: &[u8]) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    while !rest.is_empty() {
        let entry = take_until(&mut rest, NEXT_ENTRY);
        let mut contents = entry;
        let name = String::from_utf8_lossy(take_until(&mut contents, b"\n"));
        if zip.start_file(name, stored).is_ok() {
            zip.write_all(contents).unwrap();
        }
    }
    if let Ok(zipped) = zip.finish() {
        deck(zipped.get_ref());
    }
}

fn take_until<'a>(rest: &mut &'a [u8], mark: &[u8]) -> &'a [u8] {
    let end = rest.windows(mark.len()).position(|window| window == mark).unwrap_or(rest.len());
    let (taken, after) = rest.split_at(end);
    *rest = after.get(mark.len()..).unwrap_or_default();
    taken
}

fn says_something(message: impl Into<Message>) {
    assert!(!english(message).is_empty());
}
