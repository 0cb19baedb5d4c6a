//! A room's errors, whose words the host's own English lacks.

use parlour_core::words::Message;
use parlour_room::words::english;

use crate::terminal::Failure;

pub(crate) fn failed(why: Message) -> Failure {
    Failure::Failed(english(why))
}
