//! One side of a pair, which is the front of a tile.

use alloc::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Crop, LanguageTag, Media, camera_names};

/// A label, with any of a picture, a sound, a reading and a language. Terminals and screen readers
/// go by the label. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    label: Arc<str>,
    kind: FaceKind,
    language: Option<LanguageTag>,
    /// Apart, since most faces have none, and a deck may have a million faces.
    parts: Option<Arc<Parts>>,
}

/// What a face is known by. Its other parts only go along with that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FaceKind {
    /// Its label, which is shown with its reading and its picture if it has them.
    Text,
    /// A patch of this colour.
    Colour(Rgb),
    /// Its picture alone.
    Picture,
    /// Its picture, with its label for a caption.
    CaptionedPicture,
    /// Its recording, or else a voice that says its label.
    Sound,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Parts {
    picture: Option<Media>,
    crop: Option<Crop>,
    sound: Option<Media>,
    reading: Option<Arc<str>>,
}

/// Two faces that belong together. They may be the same, or a question and its answer.
pub type Pair = [Face; 2];

/// What is left of a face without the parts that only go along with it.
#[derive(PartialEq, Eq, Hash)]
pub struct Essence(Arc<str>, FaceKind, Option<Media>, Option<Crop>);

impl FaceKind {
    /// Its `kind` in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Colour(_) => "colour",
            Self::Picture | Self::CaptionedPicture => "picture",
            Self::Sound => "sound",
        }
    }

    /// Whether it is a picture, with a caption or without.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Picture | Self::CaptionedPicture)
    }
}

impl Face {
    /// A face of text.
    pub fn text(label: impl Into<Arc<str>>) -> Self {
        Self { label: label.into(), kind: FaceKind::Text, language: None, parts: None }
    }

    /// A patch of colour, with its name.
    pub fn of_colour(label: impl Into<Arc<str>>, rgb: Rgb) -> Self {
        Self::text(label).known_by(FaceKind::Colour(rgb))
    }

    /// A picture, with what it shows.
    pub fn of_picture(label: impl Into<Arc<str>>, picture: Media) -> Self {
        Self::text(label).with_picture(Some(picture)).known_by(FaceKind::Picture)
    }

    /// A sound, with what is heard.
    pub fn of_sound(label: impl Into<Arc<str>>, sound: Media) -> Self {
        Self::text(label).with_sound(Some(sound)).known_by(FaceKind::Sound)
    }

    /// The face in words.
    pub fn label(&self) -> &str {
        &self.label
    }

    /// What to call it where its label would give an answer away: its emoji, or else its kind.
    pub fn secret_label(&self) -> &str {
        match self.main_media() {
            Some(Media::Emoji(emoji)) => emoji,
            _ => self.kind.name(),
        }
    }

    /// What it is known by.
    pub fn kind(&self) -> FaceKind {
        self.kind
    }

    /// Whether it is known by its label.
    pub fn is_text(&self) -> bool {
        self.kind == FaceKind::Text
    }

    /// Its picture.
    pub fn picture(&self) -> Option<&Media> {
        self.parts.as_ref()?.picture.as_ref()
    }

    /// The part of its picture that somebody has chosen.
    pub fn crop(&self) -> Option<Crop> {
        self.parts.as_ref()?.crop
    }

    /// Its recording, or its built-in sound.
    pub fn sound(&self) -> Option<&Media> {
        self.parts.as_ref()?.sound.as_ref()
    }

    /// How its label is said, such as the kana of some kanji.
    pub fn reading(&self) -> Option<&str> {
        self.parts.as_ref()?.reading.as_deref()
    }

    /// The language of its label.
    pub fn language(&self) -> Option<LanguageTag> {
        self.language
    }

    /// Its picture and its sound, as far as it has them.
    pub fn media(&self) -> impl Iterator<Item = &Media> {
        self.picture().into_iter().chain(self.sound())
    }

    /// The picture or the sound that it is known by.
    pub fn main_media(&self) -> Option<&Media> {
        match self.kind {
            FaceKind::Picture | FaceKind::CaptionedPicture => self.picture(),
            FaceKind::Sound => self.sound(),
            FaceKind::Text | FaceKind::Colour(_) => None,
        }
    }

    /// The same, if that is somebody's own file.
    pub fn main_file(&self) -> Option<&Media> {
        self.main_media().filter(|media| media.is_file())
    }

    /// Whether its label was meant to be read, and is not only a file's name such as `IMG_2041`.
    pub fn has_words(&self) -> bool {
        self.main_file().is_none() || !camera_names::is_one(&self.label)
    }

    /// Two pairs whose faces have the same essence are one pair.
    pub fn essence(&self) -> Essence {
        let crop = self.crop().filter(|_| self.kind.is_picture());
        Essence(self.label.clone(), self.kind, self.main_media().cloned(), crop)
    }

    /// Whether both are the same side, whatever each shows of it. A file goes by its content.
    pub fn stands_for(&self, other: &Self) -> bool {
        self.label == other.label
            || self.main_file().is_some() && self.main_file() == other.main_file()
    }

    /// The same face under another label.
    #[must_use]
    pub fn labelled(self, label: impl Into<Arc<str>>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// The same face as another `kind`. Without what that takes, it is text.
    #[must_use]
    pub fn known_by(self, kind: FaceKind) -> Self {
        let is_possible = match kind {
            FaceKind::Text | FaceKind::Colour(_) => true,
            FaceKind::Picture | FaceKind::CaptionedPicture => self.picture().is_some(),
            FaceKind::Sound => self.sound().is_some() || self.language.is_some(),
        };
        Self { kind: if is_possible { kind } else { FaceKind::Text }, ..self }
    }

    /// The same face in this `language`.
    #[must_use]
    pub fn in_language(self, language: Option<LanguageTag>) -> Self {
        let kind = self.kind;
        Self { language, ..self }.known_by(kind)
    }

    /// The same face with another picture, or with none.
    #[must_use]
    pub fn with_picture(self, picture: Option<Media>) -> Self {
        self.with_parts(|parts| parts.picture = picture)
    }

    /// The same face with another part of its picture, or with all of it.
    #[must_use]
    pub fn with_crop(self, crop: Option<Crop>) -> Self {
        self.with_parts(|parts| parts.crop = crop)
    }

    /// The same face with another sound, or with none.
    #[must_use]
    pub fn with_sound(self, sound: Option<Media>) -> Self {
        self.with_parts(|parts| parts.sound = sound)
    }

    /// The same face with another reading. An empty one is none.
    #[must_use]
    pub fn with_reading(self, reading: &str) -> Self {
        self.with_parts(|parts| parts.reading = (!reading.is_empty()).then(|| reading.into()))
    }

    fn with_parts(mut self, change: impl FnOnce(&mut Parts)) -> Self {
        let mut parts = self.parts.take().map(Arc::unwrap_or_clone).unwrap_or_default();
        change(&mut parts);
        if parts.picture.is_none() {
            parts.crop = None;
        }
        self.parts = (parts != Parts::default()).then(|| Arc::new(parts));
        let kind = self.kind;
        self.known_by(kind)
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
