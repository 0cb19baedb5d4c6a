//! Finds the file of a picture or a sound, for whatever is drawing or playing it.

use std::sync::{Arc, Weak};

use eframe::egui::Context;
use eframe::egui::plugin::Plugin;
use parlour_core::deck::Media;
use parlour_host::decks::{Attachment, Files, Library};

#[derive(Default)]
struct Sources {
    library: Option<Library>,
    /// Those of every deck that something still holds.
    offered: Vec<Weak<Files>>,
    offers_made: u64,
}

impl Plugin for Sources {
    fn debug_name(&self) -> &'static str {
        "media"
    }
}

/// Makes the media of saved games available.
pub(crate) fn install(ctx: &Context, library: Library) {
    ctx.plugin_or_default::<Sources>().lock().library = Some(library);
}

/// Makes some files available for as long as they are held.
pub(crate) fn offer(ctx: &Context, files: &Arc<Files>) {
    let sources = ctx.plugin_or_default::<Sources>();
    let mut sources = sources.lock();
    sources.offered.retain(|earlier| earlier.strong_count() > 0);
    sources.offered.push(Arc::downgrade(files));
    sources.offers_made += 1;
}

/// A number that changes whenever a file that was missing may have turned up.
pub(crate) fn edition(ctx: &Context) -> u64 {
    ctx.plugin_or_default::<Sources>().lock().offers_made
}

pub(crate) fn file_of(ctx: &Context, media: &Media) -> Option<Attachment> {
    let sources = ctx.plugin_or_default::<Sources>();
    let sources = sources.lock();
    let offered =
        || sources.offered.iter().rev().find_map(|files| files.upgrade()?.get(media).cloned());
    sources.library.as_ref().and_then(|library| library.saved_file(media)).or_else(offered)
}
