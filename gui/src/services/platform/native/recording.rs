//! Decodes people's own sounds.

use parlour_host::decode_sound;

use crate::services::audio::Clip;
use crate::services::job::Worker;

/// Gives the `worker` the start of a recording, or `None` if it is not one.
#[expect(clippy::needless_pass_by_value, reason = "a browser keeps the bytes")]
pub(crate) fn decode(file: Vec<u8>, worker: Worker<Option<Clip>>) {
    worker.give(decode_sound(&file, Clip::RATE, Clip::LONGEST_RECORDING).map(Clip::recorded));
}
