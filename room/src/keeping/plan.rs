//! Opens a new room.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use jiff::Timestamp;
use parlour_core::class::{Stock, StockTerms};
use parlour_core::deck::{ContentHash, Deck, FaceKind, Heard};
use parlour_core::words::Message;
use parlour_core::{Rng, Seed};
use parlour_host::class::RoomFolder;
use parlour_host::decks::{Pack, Part, RowNote, Stocked, Watcher};
use parlour_host::sound::speak;
use parlour_host::words::Locale;
use parlour_host::{Chance, Store};

use super::kept::KeptRoom;

use crate::class::{Opening, Settings};
use crate::secrets::Secret;
use crate::server::{Listen, Server, bind};
use crate::telling::Faces;

/// What a teacher chooses before a room is opened.
#[derive(Clone)]
pub struct RoomPlan {
    /// The whole deck.
    pub pack: Arc<Pack>,
    /// The part of it to play.
    pub part: Part,
    /// How its pairs are shown and marked.
    pub terms: StockTerms,
    /// What the teacher can change once the room is open.
    pub settings: Settings,
    /// The teacher's language.
    pub locale: Locale,
    /// What to deal from, if not from chance. The code and the tokens are never from a seed.
    pub seed: Option<Seed>,
}

/// A room whose files have been read, and of which nothing has been kept yet.
pub struct PreparedRoom {
    /// How it begins.
    pub opening: Opening,
    /// Rows that were passed over, or do without a file, because that could not be read.
    pub skipped: Vec<RowNote>,
    /// If the deck has more pairs than a room holds, a sentence that says so.
    pub sampled: Option<Message>,
    files: Vec<(ContentHash, Arc<[u8]>)>,
}

impl RoomPlan {
    /// Memory from all of a `pack`.
    pub fn of(pack: Arc<Pack>) -> Self {
        let (part, terms, settings, locale) = Default::default();
        Self { pack, part, terms, settings, locale, seed: None }
    }

    /// Reads the pictures and sounds, and checks that the first round can be dealt.
    pub fn prepare(&self, watch: Watcher<'_>) -> Result<PreparedRoom, Message> {
        let mut rng = Chance::new(self.seed)?.rng;
        let Stocked { stock, files, skipped, sampled } =
            self.pack.stock(&self.part, self.terms, &mut rng, watch)?;
        let secret = Secret::fresh()?;
        let opening = Opening {
            opened: Timestamp::now(),
            seed: rng.seed(),
            socket: SocketAddr::new(Ipv4Addr::LOCALHOST.into(), 0),
            lacks_a_voice: lacks_a_voice(&stock, &Faces::new(&stock, secret)),
            settings: self.settings,
            locale: self.locale,
            secret,
            stock,
        };
        opening.deal(self.settings.next, &mut Rng::new(opening.seed))?;
        Ok(PreparedRoom { opening, skipped, sampled, files })
    }
}

/// Tries this computer's voice on the first word of each side that a pupil's device may not be sent.
fn lacks_a_voice(stock: &Stock, faces: &Faces) -> bool {
    let deck = Deck::new("", stock.pairs.clone());
    let shown = deck.showing(stock.terms.show).deck;
    (0..2).any(|side| {
        let sounds = shown.pairs().iter().map(|pair| &pair[side]);
        let mut secret =
            sounds.filter(|face| face.kind() == FaceKind::Sound && faces.would_tell(face));
        let phrase = secret.find_map(|face| match face.heard()? {
            Heard::Speech(phrase) => Some(phrase),
            Heard::Sound(_) => None,
        });
        phrase.is_some_and(|phrase| speak(&phrase).is_err())
    })
}

impl PreparedRoom {
    /// Keeps the room in a `store`, and begins to listen. `wake` is called from another thread whenever
    /// there is a new overview, or an ending.
    pub fn open(
        self,
        store: &Store,
        listen: Listen,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Server, Message> {
        KeptRoom::close_forgotten(store);
        let (socket, address) = bind(listen, None)?;
        let opening = Opening { socket: address, ..self.opening };
        let lock = RoomFolder::create(store, opening.opened, &opening.secret.code().to_string())?;
        let journal = match lock.begin(&opening, &self.files) {
            Ok(journal) => journal,
            Err(why) => {
                let _ = lock.delete();
                return Err(why.into());
            }
        };
        Server::start((opening, &[]), (lock, journal), (socket, address), wake)
    }
}
