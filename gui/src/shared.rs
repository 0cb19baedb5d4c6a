//! What every screen can reach.

use std::rc::Rc;

use eframe::egui::Context;
use parlour_core::Seed;
use parlour_host::{Chance, NoChance, Store};

use crate::Speaker;
use crate::announcement::Announcement;
use crate::clock::Clock;
use crate::decks::Shelf;
use crate::notices::Notices;
use crate::settings::Settings;
use crate::sound::Sounds;
use crate::task::Task;

pub(crate) struct Shared {
    pub(crate) ctx: Context,
    pub(crate) store: Rc<dyn Store>,
    /// Whatever a screen changes here is kept at the end of the frame.
    pub(crate) settings: Settings,
    pub(crate) are_settings_open: bool,
    pub(crate) clock: Clock,
    pub(crate) sounds: Sounds,
    pub(crate) notices: Notices,
    pub(crate) announcement: Announcement,
    pub(crate) shelf: Shelf,
    pub(crate) task: Option<Task>,
    /// For the next game alone.
    pub(crate) seed: Option<Seed>,
}

impl Shared {
    pub(crate) fn new(
        ctx: &Context,
        store: Rc<dyn Store>,
        settings: Settings,
        speaker: Box<dyn Speaker>,
    ) -> Self {
        Self {
            ctx: ctx.clone(),
            shelf: Shelf::new(store.library()),
            task: None,
            seed: None,
            store,
            clock: Clock::read(ctx, settings.reduced_motion),
            settings,
            are_settings_open: false,
            sounds: Sounds::new(ctx, speaker),
            notices: Notices::default(),
            announcement: Announcement::default(),
        }
    }

    /// The chance for a new game.
    pub(crate) fn chance(&mut self) -> Result<Chance, NoChance> {
        Chance::new(self.seed.take())
    }
}
