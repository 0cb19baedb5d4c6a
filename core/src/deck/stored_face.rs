//! A face as saves and decks store it.
//!
//! Format 1 has a `kind`, a `label`, and the `rgb` or the `media` that the face is known by. Every
//! other field takes format 2, since a reader of format 1 would drop it without a word.

use alloc::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Crop, Face, FaceKind, LanguageTag, Media, Rgb};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredKind {
    Text,
    Colour,
    Picture,
    Sound,
}

#[derive(Serialize, Deserialize)]
struct StoredFace<Label> {
    kind: StoredKind,
    label: Label,
    #[serde(skip_serializing_if = "Option::is_none")]
    rgb: Option<Rgb>,
    #[serde(skip_serializing_if = "Option::is_none")]
    media: Option<Media>,

    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<Media>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crop: Option<Crop>,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    captioned: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    sound: Option<Media>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<LanguageTag>,
}

impl Face {
    /// The lowest format of a save or a deck that can hold it.
    pub fn lowest_format(&self) -> u64 {
        let has_more = self.media().count() > usize::from(self.main_media().is_some())
            || self.kind() == FaceKind::CaptionedPicture
            || self.crop().is_some()
            || self.reading().is_some()
            || self.language().is_some();
        if has_more { 2 } else { 1 }
    }
}

impl Serialize for Face {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, rgb) = match self.kind() {
            FaceKind::Text => (StoredKind::Text, None),
            FaceKind::Colour(rgb) => (StoredKind::Colour, Some(rgb)),
            FaceKind::Picture | FaceKind::CaptionedPicture => (StoredKind::Picture, None),
            FaceKind::Sound => (StoredKind::Sound, None),
        };
        let stored = StoredFace {
            kind,
            label: self.label(),
            rgb,
            media: self.main_media().cloned(),
            picture: self.picture().filter(|_| !self.kind().is_picture()).cloned(),
            crop: self.crop(),
            captioned: self.kind() == FaceKind::CaptionedPicture,
            sound: self.sound().filter(|_| self.kind() != FaceKind::Sound).cloned(),
            reading: self.reading(),
            language: self.language(),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Face {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stored = StoredFace::<Arc<str>>::deserialize(deserializer)?;
        let kind = match stored.kind {
            StoredKind::Text => FaceKind::Text,
            StoredKind::Colour => {
                FaceKind::Colour(stored.rgb.ok_or_else(|| D::Error::missing_field("rgb"))?)
            }
            StoredKind::Picture => {
                stored.picture = stored.media;
                if stored.captioned { FaceKind::CaptionedPicture } else { FaceKind::Picture }
            }
            StoredKind::Sound => {
                stored.sound = stored.media;
                FaceKind::Sound
            }
        };
        let face = Self::text(stored.label)
            .in_language(stored.language)
            .with_picture(stored.picture)
            .with_crop(stored.crop)
            .with_sound(stored.sound)
            .with_reading(stored.reading.as_deref().unwrap_or_default())
            .known_by(kind);
        if face.kind() == kind { Ok(face) } else { Err(D::Error::missing_field("media")) }
    }
}
