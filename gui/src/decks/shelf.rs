//! The decks that there are to play, as last read from the library.

use std::sync::{Arc, LazyLock};

use eframe::egui::Context;
use parlour_core::deck::{BuiltIn, Deck};
use parlour_core::words::Choice;
use parlour_host::StoreError;
use parlour_host::decks::{
    Files, Held, Library, Options, Pack, Reading, Shelved, Source, UnsavedDeck,
};

use crate::job::Job;
use crate::media;
use crate::notices::Notices;

/// Making a deck takes too long to do at every frame.
static BUILT_IN: LazyLock<Vec<Deck>> =
    LazyLock::new(|| BuiltIn::ALL.iter().map(|deck| deck.deck()).collect());

pub(crate) struct Shelf {
    pub(super) library: Library,
    listing: Option<Job<Listing>>,
    pub(super) kept: Vec<Arc<Pack>>,
    /// The name of the deck that was kept last, which is listed first.
    pub(super) newest: String,
    /// The name of each deck that will not open, and why.
    pub(super) damaged: Vec<(String, String)>,
    /// The names of the decks that can be restored.
    pub(super) removed: Vec<String>,
    pub(super) unsaved: Vec<UnsavedDeck>,
    pub(super) loose: Option<Loose>,
    /// The files of the last deal, in case they could not be kept for its save.
    dealt: Arc<Files>,
}

struct Listing {
    kept: Result<Vec<Shelved>, StoreError>,
    removed: Vec<String>,
    unsaved: Vec<UnsavedDeck>,
}

/// A file that has been played without being kept. It is forgotten when the window closes.
#[derive(Clone)]
pub(crate) struct Loose {
    pub(super) source: Source,
    pub(super) options: Options,
    pub(super) pack: Arc<Pack>,
}

impl Loose {
    /// A deck that was read with no options.
    pub(crate) fn as_guessed(source: Source, reading: Reading) -> Self {
        Self { source, options: Options::default(), pack: Arc::new(reading.pack) }
    }
}

impl Shelf {
    pub(crate) fn new(library: Library) -> Self {
        Self {
            library,
            listing: None,
            kept: Vec::new(),
            newest: String::new(),
            damaged: Vec::new(),
            removed: Vec::new(),
            unsaved: Vec::new(),
            loose: None,
            dealt: Arc::default(),
        }
    }

    /// Reads the library again, since the terminal may have changed it.
    pub(crate) fn refresh(&mut self, ctx: &Context) {
        let library = self.library.clone();
        self.listing = Some(Job::start(ctx, move |_| Listing {
            kept: library.list(),
            removed: library.removed(),
            unsaved: library.as_held().map(Held::unsaved_decks).unwrap_or_default(),
        }));
    }

    /// Call at every frame.
    pub(crate) fn catch_up(&mut self, ctx: &Context, notices: &mut Notices) {
        let Some(Listing { kept: listed, removed, unsaved }) = Job::finish(&mut self.listing)
        else {
            return;
        };
        (self.removed, self.unsaved) = (removed, unsaved);
        (self.kept, self.damaged) = (Vec::new(), Vec::new());
        for Shelved { name, pack } in
            listed.map_err(|error| notices.add_error(error)).unwrap_or_default()
        {
            match pack {
                Ok(pack) => {
                    media::offer(ctx, pack.files());
                    self.kept.push(pack.into());
                }
                Err(error) => self.damaged.push((name, error.to_string())),
            }
        }
        self.kept.sort_by_key(|pack| pack.deck().name() != self.newest);
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.listing.is_some()
    }

    /// The player's own decks. A loose one hides a kept one of its name.
    pub(crate) fn own(&self) -> impl Iterator<Item = &Arc<Pack>> {
        let loose = self.loose.as_ref().map(|loose| &loose.pack);
        let is_hidden =
            move |kept: &Pack| loose.is_some_and(|loose| loose.deck().name() == kept.deck().name());
        loose.into_iter().chain(self.kept.iter().filter(move |kept| !is_hidden(kept)))
    }

    pub(crate) fn own_named(&self, name: &str) -> Option<&Arc<Pack>> {
        self.own().find(|pack| pack.deck().name() == name)
    }

    /// Every deck, the player's own first.
    pub(crate) fn decks(&self) -> impl Iterator<Item = &Deck> {
        self.own().map(|pack| pack.deck()).chain(BUILT_IN.iter())
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Deck> {
        Self::built_in(name).or_else(|| self.own_named(name).map(|pack| pack.deck()))
    }

    pub(crate) fn built_in(name: &str) -> Option<&'static Deck> {
        let name = BuiltIn::find(name)?.name();
        BUILT_IN.iter().find(|deck| deck.name() == name)
    }

    pub(crate) fn put_loose(&mut self, ctx: &Context, loose: Loose) {
        media::offer(ctx, loose.pack.files());
        self.loose = Some(loose);
    }

    /// Forgets the loose deck if it would hide the kept one called `name`.
    pub(super) fn uncover(&mut self, name: &str) {
        self.loose.take_if(|loose| loose.pack.deck().name() == name);
    }

    pub(crate) fn hold_dealt(&mut self, ctx: &Context, files: Arc<Files>) {
        media::offer(ctx, &files);
        self.dealt = files;
    }
}
