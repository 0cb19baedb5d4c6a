//! Who is at the other end of each connection.

use std::collections::HashMap;
use std::time::Duration;

use parlour_host::words::Language;

use crate::class::PupilId;
use crate::words::plain_english;

/// One socket. No number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Connection(pub u64);

#[derive(Clone, Copy)]
pub(super) enum Person {
    Pupil(PupilId),
    Teacher,
}

#[derive(Default)]
pub(super) struct Attendance {
    people: HashMap<Connection, Person>,
    /// A pupil has one connection at most.
    pupils: HashMap<PupilId, Connection>,
    /// The teacher's, oldest first.
    screens: Vec<Connection>,
    left_at: HashMap<PupilId, Duration>,
    /// What each page has asked to be answered in.
    languages: HashMap<Connection, &'static Language>,
}

impl Attendance {
    pub(super) fn person_at(&self, connection: Connection) -> Option<Person> {
        self.people.get(&connection).copied()
    }

    pub(super) fn language_at(&self, connection: Connection) -> &'static Language {
        self.languages.get(&connection).copied().unwrap_or_else(plain_english)
    }

    pub(super) fn language_of(&self, pupil: PupilId) -> &'static Language {
        self.connection_of(pupil)
            .map_or_else(plain_english, |connection| self.language_at(connection))
    }

    pub(super) fn set_language(&mut self, connection: Connection, language: &'static Language) {
        self.languages.insert(connection, language);
    }

    pub(super) fn connection_of(&self, pupil: PupilId) -> Option<Connection> {
        self.pupils.get(&pupil).copied()
    }

    pub(super) fn is_present(&self, pupil: PupilId) -> bool {
        self.pupils.contains_key(&pupil)
    }

    /// One who has not been seen since the program began has been away for all of that time.
    pub(super) fn away_for(&self, pupil: PupilId, now: Duration) -> Option<Duration> {
        let left_at = self.left_at.get(&pupil).copied().unwrap_or_default();
        (!self.is_present(pupil)).then(|| now.saturating_sub(left_at))
    }

    pub(super) fn screens(&self) -> &[Connection] {
        &self.screens
    }

    pub(super) fn connections(&self) -> impl Iterator<Item = Connection> {
        self.people.keys().copied()
    }

    pub(super) fn arrive(&mut self, connection: Connection, person: Person) {
        self.people.insert(connection, person);
        match person {
            Person::Pupil(pupil) => drop(self.pupils.insert(pupil, connection)),
            Person::Teacher => self.screens.push(connection),
        }
    }

    pub(super) fn leave(&mut self, connection: Connection, now: Duration) -> Option<Person> {
        self.languages.remove(&connection);
        let person = self.forget(connection)?;
        if let Person::Pupil(pupil) = person {
            self.left_at.insert(pupil, now);
        }
        Some(person)
    }

    /// Has a `connection` speak for nobody from now on.
    pub(super) fn forget(&mut self, connection: Connection) -> Option<Person> {
        let person = self.people.remove(&connection)?;
        match person {
            Person::Pupil(pupil) => drop(self.pupils.remove(&pupil)),
            Person::Teacher => self.screens.retain(|&screen| screen != connection),
        }
        Some(person)
    }
}
