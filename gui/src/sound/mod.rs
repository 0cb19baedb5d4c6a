//! Sound: what there is to hear, and the speaker that it goes to.

mod device;
mod recipes;
mod recording;
mod synth;

use std::collections::HashSet;
use std::time::Duration;

pub use device::Device;
use eframe::egui::Context;
use parlour_core::deck::Media;
pub(crate) use recipes::Effect;
pub use synth::Clip;

use crate::media;
use crate::notices::Notices;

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
    speaker: Box<dyn Speaker>,
    is_audible: bool,
    fault: Option<String>,
}

impl Sounds {
    pub(crate) fn new(ctx: &Context, speaker: Box<dyn Speaker>) -> Self {
        Self {
            ctx: ctx.clone(),
            unplayable: HashSet::new(),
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

    /// Plays a tile's sound, and returns how long it will take.
    pub(crate) fn play(&mut self, media: &Media, notices: &mut Notices) -> Duration {
        if !self.can_play(media) {
            return Duration::ZERO;
        }
        let recorded = || recording::decode(&media::file_of(&self.ctx, media)?.sound().ok()?).ok();
        let Some(clip) =
            recipes::of_tile(media).map(|recipe| recipe().finish(1.0)).or_else(recorded)
        else {
            self.unplayable.insert(media.clone());
            notices.add("A sound is missing or damaged, so its tile shows its name.".into());
            return Duration::ZERO;
        };
        let length = clip.length();
        self.speaker.play(Channel::Tile, clip);
        length
    }

    pub(crate) fn effect(&mut self, effect: Effect) {
        const VOLUME: f32 = 0.4;
        if self.is_audible {
            self.speaker.play(Channel::Effect, effect.recipe().finish(VOLUME));
        }
    }
}
