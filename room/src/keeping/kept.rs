//! The rooms in the data folder: their results, and going on with one.

use std::time::Duration;

use parlour_core::message;
use parlour_core::words::Message;
use parlour_host::Store;
use parlour_host::class::{Replayed, Results, RoomFolder, RoomLock};

use crate::class::{Change, Class, Opening, Record};
use crate::server::{Listen, Server, bind};

/// A room that has been stopped for this long is not going to be taken up again.
const FORGOTTEN_AFTER: Duration = Duration::from_hours(24);

/// A room that has been opened on this computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptRoom(RoomFolder);

impl KeptRoom {
    /// The newest first.
    pub fn all(store: &Store) -> Result<Vec<Self>, Message> {
        Ok(RoomFolder::all(store)?.into_iter().map(Self).collect())
    }

    /// The newest that [is unfinished](Self::is_unfinished).
    pub fn unfinished(store: &Store) -> Result<Option<Self>, Message> {
        Ok(Self::all(store)?.into_iter().find(Self::is_unfinished))
    }

    /// Its six digits.
    pub fn code(&self) -> &str {
        self.0.code()
    }

    /// When it was opened, unless its folder has been renamed.
    pub fn opened(&self) -> Option<jiff::Timestamp> {
        self.0.opened()
    }

    /// Whether it was stopped without being closed, and no program has it open.
    pub fn is_unfinished(&self) -> bool {
        self.0.is_unclosed() && matches!(self.0.lock(), Ok(Some(_)))
    }

    /// Its results, as far as it has got. If some could not be read, a sentence says so.
    pub fn results(&self) -> Result<(Results, Option<Message>), Message> {
        if !self.0.is_unclosed() {
            return Ok((self.0.kept_results()?, None));
        }
        let Replayed { opening, records, damage, .. } = self.0.replay()?;
        Ok((Class::replay(opening, &records).results(), damage))
    }

    fn lock(&self) -> Result<RoomLock, Message> {
        self.0.lock()?.ok_or_else(|| message!("room-open-elsewhere", code = self.code()))
    }

    /// Serves it again with the same code and tokens, and on the same port unless told another. If the
    /// end of its journal could not be read, a sentence says so.
    pub fn take_up(
        &self,
        listen: Listen,
        wake: impl Fn() + Send + 'static,
    ) -> Result<(Server, Option<Message>), Message> {
        let lock = self.lock()?;
        let replayed = self.0.replay::<Opening, Record>()?;
        let before = replayed.opening.socket_after(&replayed.records);
        let (socket, address) = bind(listen, Some(before))?;
        let mut journal = lock.resume(&replayed)?;
        if address != before {
            journal.add(&[Record(Change::Listening(address))])?;
        }
        let Replayed { opening, records, damage, .. } = replayed;
        let server = Server::start((opening, &records), (lock, journal), (socket, address), wake)?;
        Ok((server, damage))
    }

    /// Deletes it, with its results, unless a program has it open.
    pub fn delete(&self) -> Result<(), Message> {
        Ok(self.lock()?.delete()?)
    }

    /// Closes the rooms that were left long ago, which keeps their results and deletes their secrets and
    /// their photos. One that is damaged is left as it is.
    pub(super) fn close_forgotten(store: &Store) {
        for room in Self::all(store).unwrap_or_default() {
            if room.0.is_unclosed()
                && room.0.idle_for().is_some_and(|idle| idle > FORGOTTEN_AFTER)
                && let Ok(lock) = room.lock()
                && let Ok((results, None)) = room.results()
            {
                let _ = lock.close(&results);
            }
        }
    }
}
