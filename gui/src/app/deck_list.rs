//! Keeps the catalogue of decks up to date, without holding up a frame.

use std::sync::Arc;

use eframe::egui::Context;
use parlour_host::StoreError;
use parlour_host::decks::{BuiltInDecks, Catalogue, Files, Library, Pack, UnkeptDeck};

use crate::services::job::Job;
use crate::services::{media, platform, words};

pub(super) struct DeckList {
    pub(super) catalogue: Catalogue,
    /// The name of the deck that was kept last, which is listed first.
    pub(super) newest: String,
    /// Whether the first tile is to bring up the deck's languages, since its deal had other news.
    pub(super) is_to_offer_languages: bool,
    ctx: Context,
    library: Library,
    loading: Option<Job<Result<Catalogue, StoreError>>>,
    /// The files of the last deal, in case they could not be kept for its save.
    dealt_files: Arc<Files>,
}

impl DeckList {
    pub(super) fn new(ctx: &Context, library: Library) -> Self {
        Self {
            catalogue: Catalogue::with(BuiltInDecks::named_in(&words::language())),
            is_to_offer_languages: false,
            newest: String::new(),
            ctx: ctx.clone(),
            library,
            loading: None,
            dealt_files: Arc::default(),
        }
    }

    /// Begins to read the library again.
    pub(super) fn refresh(&mut self) {
        let library = self.library.clone();
        self.loading = Some(platform::start_on_files(&self.ctx, move |_| Catalogue::of(&library)));
    }

    pub(super) fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    /// Call at every frame. If the library cannot be read, none of it is listed.
    pub(super) fn catch_up(&mut self) -> Result<(), StoreError> {
        let Some(loaded) = Job::finish(&mut self.loading) else { return Ok(()) };

        let (catalogue, outcome) = match loaded {
            Ok(catalogue) => (catalogue, Ok(())),
            Err(error) => (Catalogue::default(), Err(error)),
        };
        self.replace(catalogue);
        outcome
    }

    /// Takes a `catalogue` that has just been read.
    pub(super) fn replace(&mut self, catalogue: Catalogue) {
        let before = std::mem::replace(&mut self.catalogue, catalogue);
        (self.catalogue.built_in, self.catalogue.unkept) = (before.built_in, before.unkept);
        let kept = &mut self.catalogue.kept;
        for pack in kept.iter() {
            media::offer(&self.ctx, pack.files());
        }
        if let Some(place) = kept.iter().position(|pack| pack.is_called(&self.newest)) {
            kept[..=place].rotate_right(1);
        }
    }

    /// Lists a deck that has just been kept, in place of its file.
    pub(super) fn add_kept(&mut self, pack: Arc<Pack>) {
        media::offer(&self.ctx, pack.files());
        self.catalogue.forget_unkept(pack.deck().name());
        self.catalogue.kept.insert(0, pack);
        self.refresh();
    }

    pub(super) fn set_unkept(&mut self, deck: UnkeptDeck) {
        media::offer(&self.ctx, deck.pack.files());
        self.catalogue.unkept = Some(deck);
    }

    pub(super) fn set_dealt_files(&mut self, files: Arc<Files>) {
        media::offer(&self.ctx, &files);
        self.dealt_files = files;
    }
}
