//! What Anki's database holds: kinds of note, decks and notes, in its old schema or its new one.

use hashbrown::{HashMap, HashSet};
use parlour_core::message;
use prost::Message;
use serde_json::Value;

use super::database::Database;
use super::template::Template;
use crate::decks::{Attachment, Fault, FileKind, limits, outline};

const WHAT: FileKind = FileKind::AnkiPackage;

pub(super) struct Collection(Database);

/// A kind of note.
#[derive(Default)]
pub(super) struct NoteType {
    pub(super) fields: Vec<String>,
    /// That of its first card.
    pub(super) template: Template,
}

pub(super) struct Note<'a> {
    /// The id of its kind.
    pub(super) kind: String,
    pub(super) fields: Vec<&'a str>,
    pub(super) lessons: Vec<String>,
}

/// A template in the new schema.
#[derive(Message)]
struct TemplateConfig {
    #[prost(string, tag = "1")]
    front: String,
    #[prost(string, tag = "2")]
    back: String,
}

impl Collection {
    pub(super) fn open(file: &Attachment) -> Result<Self, Fault> {
        /// The bytes of the header that say whether there is a write-ahead log.
        const JOURNAL_MODE: std::ops::Range<usize> = 18..20;
        const HEADER: u64 = 100;
        let unreadable = |fault| match fault {
            Fault::Io(cause) => Fault::damaged(WHAT)(cause),
            other => other,
        };
        let size = declared_size(&file.read_start(HEADER).map_err(unreadable)?);
        let cause = message!("anki-not-a-database");
        limits::UNPACKED.check(size.ok_or(Fault::Damaged { what: WHAT, cause })?)?;
        let mut bytes = file.read(limits::UNPACKED).map_err(unreadable)?;
        // A database in memory can have no log, and a package never brings one.
        bytes.get_mut(JOURNAL_MODE).unwrap_or_default().fill(1);
        Database::open(&bytes).map(Self)
    }

    /// The rows of a table that notes can be read without, and that only one schema may have.
    fn optional<const N: usize>(&self, query: &str) -> Vec<[String; N]> {
        let mut rows = Vec::new();
        let _ = self.0.for_each(query, |row| {
            rows.push(row);
            Ok(limits::CELLS.check(rows.len())?)
        });
        rows
    }

    /// The things in a `column` of the old schema, which keeps them as JSON, by their ids.
    fn in_json(&self, column: &str) -> serde_json::Map<String, Value> {
        let rows = self.optional(&format!("SELECT {column} FROM col"));
        rows.first().and_then(|[json]| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    /// By their ids.
    pub(super) fn note_types(&self) -> HashMap<String, NoteType> {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let mut types: HashMap<String, NoteType> = HashMap::new();
        for [id, name] in self.optional("SELECT ntid, name FROM fields ORDER BY ntid, ord") {
            types.entry(id).or_default().fields.push(name);
        }
        for [id, hex] in self.optional("SELECT ntid, hex(config) FROM templates WHERE ord = 0") {
            let byte = |two: &[u8]| u8::from_str_radix(str::from_utf8(two).ok()?, 16).ok();
            let config: Vec<u8> = hex.as_bytes().chunks(2).filter_map(byte).collect();
            let TemplateConfig { front, back } =
                TemplateConfig::decode(&config[..]).unwrap_or_default();
            types.entry(id).or_default().template = Template { front, back };
        }
        for (id, model) in self.in_json("models") {
            let fields =
                model["flds"].as_array().into_iter().flatten().map(|field| text(&field["name"]));
            let first = &model["tmpls"][0];
            let template = Template { front: text(&first["qfmt"]), back: text(&first["afmt"]) };
            types.entry(id).or_insert(NoteType { fields: fields.collect(), template });
        }
        types
    }

    /// The name of the deck of each note's first card, unless they are all in one.
    fn decks_of_notes(&self) -> HashMap<String, String> {
        let old = self.in_json("decks").into_iter();
        let old = old.map(|(id, deck)| [id, deck["name"].as_str().unwrap_or_default().into()]);
        let decks = old.chain(self.optional("SELECT id, name FROM decks"));
        let decks: HashMap<String, String> =
            decks.map(|[id, name]| (id, outline::nested(&name))).collect();
        // A card that is being crammed keeps its own deck in `odid`.
        let cards = self.optional(
            "SELECT nid, CASE odid WHEN 0 THEN did ELSE odid END FROM cards ORDER BY ord DESC",
        );
        let by_note: HashMap<String, String> = cards
            .into_iter()
            .filter_map(|[note, deck]| Some((note, decks.get(&deck)?.clone())))
            .collect();
        if by_note.values().collect::<HashSet<_>>().len() > 1 { by_note } else { HashMap::new() }
    }

    /// Hands over each note in turn. Its lessons are its subdeck, or else its tags.
    pub(super) fn for_each_note(
        &self,
        mut take: impl FnMut(Note<'_>) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        const ANKIS_OWN_TAGS: [&str; 2] = ["leech", "marked"];
        let decks = self.decks_of_notes();
        self.0.for_each(
            "SELECT id, mid, flds, tags FROM notes ORDER BY id",
            |[id, kind, fields, tags]| {
                let tags = tags.split_whitespace().filter(|tag| !ANKIS_OWN_TAGS.contains(tag));
                let lessons = match decks.get(&id) {
                    Some(deck) => vec![deck.clone()],
                    None => tags.map(outline::nested).collect(),
                };
                take(Note { kind, fields: fields.split('\x1f').collect(), lessons })
            },
        )
    }
}

/// The size that a database's header gives it, so that a large one is refused without unpacking it.
fn declared_size(header: &[u8]) -> Option<u64> {
    let header = header.strip_prefix(b"SQLite format 3\0")?;
    let page = match u16::from_be_bytes(*header.first_chunk()?) {
        1 => 1 << 16,
        bytes => u64::from(bytes),
    };
    Some(page * u64::from(u32::from_be_bytes(*header.get(12..)?.first_chunk()?)))
}
