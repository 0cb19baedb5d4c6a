//! What is asked for in the same way for every game.

use std::path::PathBuf;

use parlour_core::Player;
use parlour_host::Saving;

use crate::flags::number;

/// The options that every game takes.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "Options of every game")]
pub(crate) struct GameOptions {
    /// Deal the game that this number always gives; it is not ranked
    #[arg(long, value_name = "N", value_parser = number::<u64>)]
    pub(crate) seed: Option<u64>,
    /// Save to this new file instead of the data folder
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    /// Read commands and write JSON, one line each, for programs
    #[arg(long)]
    pub(crate) json: bool,
}

impl GameOptions {
    pub(crate) fn saving(&self) -> Saving {
        match &self.save {
            Some(path) => Saving::To(path.clone()),
            None if self.json => Saving::Off,
            None => Saving::Automatic,
        }
    }
}

/// People sit first, then computers. If no person is named there is one all the same.
pub(crate) fn seats<Level: Copy>(
    people: Vec<String>,
    computers: impl IntoIterator<Item = Level>,
) -> Vec<Player<Level>> {
    let mut seats: Vec<_> = people.into_iter().map(Player::person).collect();
    if seats.is_empty() {
        seats = Player::solo();
    }
    seats.extend(computers.into_iter().map(Player::computer));
    seats
}
