//! A face as a page needs it, with addresses for its files that tell nothing about it.

use std::collections::HashSet;

use parlour_core::class::Stock;
use parlour_core::deck::{Face, FaceKind, Heard, Media, Rgb};
use parlour_host::class::Asset;
use serde_json::{Value, json};

use crate::secrets::{Secret, Token};

/// What a face is on the table as. An asset has an address for each, so that a prompt and its answer
/// never have the same one.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Prompt,
    Answer,
}

pub(crate) struct Faces {
    /// The room's. Homework has none, since the pupil holds all of it anyway.
    secret: Option<Secret>,
    telling_labels: HashSet<String>,
}

fn key_of(asset: &Asset, role: Role, secret: Secret) -> Token {
    secret.token(format_args!("asset/{}/{asset}", role as u8))
}

impl Faces {
    pub(crate) fn new(stock: &Stock, secret: Secret) -> Self {
        Self { secret: Some(secret), ..Self::for_homework(stock) }
    }

    /// An asset's address is then its name, under which the page may have it.
    pub(crate) fn for_homework(stock: &Stock) -> Self {
        Self { secret: None, telling_labels: stock.telling_labels().map(Into::into).collect() }
    }

    /// Everything that a face of a `stock` may need, however it is shown, each with the keys that it is
    /// fetched by.
    pub(crate) fn assets_of(stock: &Stock, secret: Secret) -> Vec<(Asset, [Token; 2])> {
        let mut assets = Vec::new();
        for face in stock.pairs.iter().flatten() {
            assets.extend(face.picture().cloned().map(Asset::Picture));
            assets.extend(face.sound().cloned().map(Asset::Sound));
            assets.extend(face.clone().known_by(FaceKind::Text).phrase().map(Asset::Speech));
        }
        let with_keys = |asset| {
            let keys = [Role::Prompt, Role::Answer].map(|role| key_of(&asset, role, secret));
            (asset, keys)
        };
        assets.into_iter().map(with_keys).collect()
    }

    fn address_of(&self, asset: &Asset, role: Role) -> String {
        match self.secret {
            Some(secret) => format!("/media/{}/{}", secret.code(), key_of(asset, role, secret)),
            None => asset.to_string(),
        }
    }

    /// Whether a `face` is a picture or a sound whose label would give its partner away.
    pub(crate) fn would_tell(&self, face: &Face) -> bool {
        is_wordless(face) && self.telling_labels.contains(face.label())
    }

    /// The face as JSON. If it `is_secret`, it is called by its emoji or its kind, and in a room only
    /// this computer may say it.
    pub(crate) fn tell(&self, face: &Face, role: Role, is_secret: bool) -> Value {
        let address = |asset| json!(self.address_of(&asset, role));
        let label = if is_secret { face.secret_label() } else { face.label() };
        let mut told = json!({ "label": label, "kind": face.kind().name() });
        match face.kind() {
            FaceKind::Colour(rgb @ Rgb(red, green, blue)) => {
                told["colour"] = json!(format!("#{red:02x}{green:02x}{blue:02x}"));
                told["is_light"] = json!(rgb.is_light());
                told["has_words"] = json!(!is_secret);
            }
            FaceKind::Text | FaceKind::CaptionedPicture => told["has_words"] = json!(true),
            FaceKind::Picture | FaceKind::Sound => {}
        }
        match face.picture() {
            Some(Media::Card(card)) => told["card"] = json!(card.to_string()),
            Some(picture) => told["picture"] = address(Asset::Picture(picture.clone())),
            None => {}
        }
        match face.heard() {
            Some(Heard::Sound(sound)) => told["sound"] = address(Asset::Sound(sound)),
            Some(Heard::Speech(phrase)) => {
                if !is_secret || self.secret.is_none() {
                    told["speech"] = json!(phrase.text);
                }
                told["sound"] = address(Asset::Speech(phrase));
            }
            None => {}
        }
        if let Some(reading) = face.reading().filter(|_| !is_secret) {
            told["reading"] = json!(reading);
        }
        if let Some(language) = face.language() {
            told["language"] = json!(language);
        }
        told
    }
}

/// Whether a `face` is shown without its label.
pub(super) fn is_wordless(face: &Face) -> bool {
    matches!(face.kind(), FaceKind::Picture | FaceKind::Sound)
}
