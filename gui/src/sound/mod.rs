//! Sound: what there is to hear, and the speaker that it goes to.

mod recipes;
mod synth;

use std::collections::HashSet;

use eframe::egui::Context;
use parlour_core::deck::Media;
pub(crate) use recipes::Effect;
pub use synth::Clip;

use crate::clock::{Clock, Moment};
use crate::job::Job;
use crate::notices::Notices;
use crate::{media, platform};

/// Something that plays sound, without making its caller wait.
pub trait Speaker {
    /// Starts a clip, in place of whatever that channel was playing.
    fn play(&mut self, channel: Channel, clip: Clip);

    /// Why nothing can be heard, once that is known.
    fn fault(&mut self) -> Option<String>;
}

/// Sounds on different channels play together, so an effect never cuts a tile off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// The face of a tile.
    Tile,
    /// A flourish.
    Effect,
}

/// A speaker, and whether it is any use just now.
pub(crate) struct Sounds {
    ctx: Context,
    /// Files that have turned out to be missing or damaged.
    unplayable: HashSet<Media>,
    /// The tile that is about to sound. A browser decodes in its own time.
    decoding: Option<(Media, Job<Option<Clip>>)>,
    tile_ends: Moment,
    speaker: Box<dyn Speaker>,
    is_audible: bool,
    fault: Option<String>,
}

impl Sounds {
    pub(crate) fn new(ctx: &Context, speaker: Box<dyn Speaker>) -> Self {
        Self {
            ctx: ctx.clone(),
            unplayable: HashSet::new(),
            decoding: None,
            tile_ends: Moment::LONG_AGO,
            speaker,
            is_audible: false,
            fault: None,
        }
    }

    /// Finds out whether anything can be heard.
    pub(crate) fn check(&mut self, is_wanted: bool) {
        self.fault = is_wanted.then(|| self.speaker.fault()).flatten();
        self.is_audible = is_wanted && self.fault.is_none();
    }

    /// Why there is no sound, if there is meant to be.
    pub(crate) fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    /// Whether a tile's sound would be heard. If not, the tile has to show its label.
    pub(crate) fn can_play(&self, media: &Media) -> bool {
        let is_file =
            matches!(media, Media::File(_) | Media::Unread(_)) && !self.unplayable.contains(media);
        self.is_audible && (is_file || recipes::of_tile(media).is_some())
    }

    /// Plays a tile's sound.
    pub(crate) fn play(&mut self, media: &Media, clock: &Clock, notices: &mut Notices) {
        if !self.can_play(media) {
            return;
        }
        let (job, worker) = Job::awaiting(&self.ctx);
        let recorded = || media::file_of(&self.ctx, media)?.sound().ok();
        match recipes::of_tile(media) {
            Some(recipe) => worker.give(Some(recipe().finish(1.0))),
            None => match recorded() {
                Some(file) => platform::decode(file, worker),
                None => worker.give(None),
            },
        }
        self.decoding = Some((media.clone(), job));
        self.catch_up(clock, notices);
    }

    /// Call at every frame.
    pub(crate) fn catch_up(&mut self, clock: &Clock, notices: &mut Notices) {
        let Some(clip) = self.decoding.as_ref().and_then(|(_, job)| job.poll()) else { return };
        let media = self.decoding.take().map(|(media, _)| media);
        if let Some(clip) = clip {
            self.tile_ends = clock.now() + clip.length();
            self.speaker.play(Channel::Tile, clip);
        } else {
            self.unplayable.extend(media);
            notices.add("A sound is missing or damaged, so its tile shows its name.".into());
        }
    }

    /// When the last tile will have been heard out, if that is known yet.
    pub(crate) fn tile_ends(&self) -> Option<Moment> {
        self.decoding.is_none().then_some(self.tile_ends)
    }

    pub(crate) fn effect(&mut self, effect: Effect) {
        const VOLUME: f32 = 0.4;
        if self.is_audible {
            self.speaker.play(Channel::Effect, effect.recipe().finish(VOLUME));
        }
    }
}
