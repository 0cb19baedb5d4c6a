//! The front of a tile.

use alloc::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ContentHash, Media};

/// What a tile shows. Every face has a label, for terminals and screen readers. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Face {
    /// Words or numbers.
    Text {
        /// The text itself.
        label: Arc<str>,
    },
    /// A patch of colour.
    Colour {
        /// The colour's name.
        label: Arc<str>,
        /// The colour.
        rgb: Rgb,
    },
    /// A picture.
    Picture {
        /// What it shows.
        label: Arc<str>,
        /// Where to find it.
        media: Media,
    },
    /// A sound.
    Sound {
        /// What is heard.
        label: Arc<str>,
        /// Where to find it.
        media: Media,
    },
}

/// Two faces that belong together. They may be the same, or a question and its answer.
pub type Pair = [Face; 2];

impl Face {
    /// A face of text.
    pub fn text(label: impl Into<Arc<str>>) -> Self {
        Self::Text { label: label.into() }
    }

    /// Whether it is only words or numbers.
    pub fn is_text(&self) -> bool {
        matches!(self, Self::Text { .. })
    }

    /// The face in words.
    pub fn label(&self) -> &str {
        match self {
            Self::Text { label }
            | Self::Colour { label, .. }
            | Self::Picture { label, .. }
            | Self::Sound { label, .. } => label,
        }
    }

    /// The same face under another label.
    #[must_use]
    pub fn labelled(mut self, words: impl Into<Arc<str>>) -> Self {
        let (Self::Text { label }
        | Self::Colour { label, .. }
        | Self::Picture { label, .. }
        | Self::Sound { label, .. }) = &mut self;
        *label = words.into();
        self
    }

    /// The same face with another picture or sound, if it has one at all.
    #[must_use]
    pub fn showing(mut self, other: Media) -> Self {
        if let Self::Picture { media, .. } | Self::Sound { media, .. } = &mut self {
            *media = other;
        }
        self
    }

    /// Its picture or sound.
    pub fn media(&self) -> Option<&Media> {
        match self {
            Self::Picture { media, .. } | Self::Sound { media, .. } => Some(media),
            Self::Text { .. } | Self::Colour { .. } => None,
        }
    }

    /// Its picture or sound, if that is somebody's own file.
    pub fn file(&self) -> Option<&Media> {
        self.media().filter(|media| matches!(media, Media::File(_) | Media::Unread(_)))
    }

    /// The hash of that file, once it has been read.
    pub fn content_hash(&self) -> Option<&ContentHash> {
        if let Media::File(hash) = self.media()? { Some(hash) } else { None }
    }

    /// Whether both show the same thing. A file goes by its content, whatever its label.
    pub fn looks_like(&self, other: &Self) -> bool {
        self == other || self.file().is_some() && self.file() == other.file()
    }
}

/// A face stands for its label wherever only text will do.
impl AsRef<str> for Face {
    fn as_ref(&self) -> &str {
        self.label()
    }
}

/// The red, green and blue of an sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// Whether dark text reads better on this colour than light text does.
    pub fn is_light(self) -> bool {
        let [red, green, blue] = [self.0, self.1, self.2].map(u32::from);
        // Luma, with the weights of ITU-R BT.601.
        299 * red + 587 * green + 114 * blue > 128_000
    }
}
