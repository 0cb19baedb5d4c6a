//! The pupils of a room.

use std::collections::HashMap;

use parlour_host::class::names::key_of;
use serde::{Deserialize, Serialize};

use crate::secrets::{Secret, Token};

/// A pupil's place in the order of joining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PupilId(pub(crate) usize);

pub(crate) struct Pupil {
    /// As it was typed, with a number after it if that was taken.
    pub(crate) name: String,
    pub(crate) nickname: String,
    pub(crate) token: Token,
}

#[derive(Default)]
pub(crate) struct Roll {
    /// One who has been removed leaves a gap, so that ids stay as they are.
    pupils: Vec<Option<Pupil>>,
    by_token: HashMap<Token, PupilId>,
    /// Names and nicknames together, so that any of them means one pupil.
    by_name: HashMap<String, PupilId>,
}

impl Roll {
    pub(crate) fn len(&self) -> usize {
        self.by_token.len()
    }

    pub(crate) fn next_id(&self) -> PupilId {
        PupilId(self.pupils.len())
    }

    pub(crate) fn get(&self, id: PupilId) -> Option<&Pupil> {
        self.pupils.get(id.0)?.as_ref()
    }

    /// In the order of joining.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (PupilId, &Pupil)> {
        let places = self.pupils.iter().enumerate();
        places.filter_map(|(place, pupil)| Some((PupilId(place), pupil.as_ref()?)))
    }

    pub(crate) fn with_token(&self, token: Token) -> Option<PupilId> {
        self.by_token.get(&token).copied()
    }

    pub(crate) fn called(&self, name: &str) -> Option<PupilId> {
        self.by_name.get(&key_of(name)).copied()
    }

    /// The `name` itself, or else the first of "Sam 2", "Sam 3" and so on that nobody has.
    pub(super) fn free_name(&self, name: &str) -> String {
        let (key, mut number) = (key_of(name), 2);
        if !self.by_name.contains_key(&key) {
            return name.into();
        }
        while self.by_name.contains_key(&format!("{key} {number}")) {
            number += 1;
        }
        format!("{name} {number}")
    }

    pub(super) fn add(&mut self, name: &str, nickname: &str, secret: &Secret) {
        let id = self.next_id();
        // With the name in it, a token from beyond the end of a damaged journal is nobody else's.
        let token = secret.token(format_args!("pupil/{}/{name}", id.0));
        self.by_token.insert(token, id);
        self.by_name.extend([name, nickname].map(|name| (key_of(name), id)));
        self.pupils.push(Some(Pupil { name: name.into(), nickname: nickname.into(), token }));
    }

    pub(super) fn remove(&mut self, id: PupilId) -> Option<Pupil> {
        let pupil = self.pupils.get_mut(id.0)?.take()?;
        self.by_token.remove(&pupil.token);
        for name in [&pupil.name, &pupil.nickname] {
            self.by_name.remove(&key_of(name));
        }
        Some(pupil)
    }
}
