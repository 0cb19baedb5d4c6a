//! Stores a `u64` as hexadecimal text, because many JSON tools round numbers above 2^53.

use alloc::string::String;

use serde::de::{Error as _, Unexpected};
use serde::{Deserialize, Deserializer, Serializer};

#[allow(clippy::trivially_copy_pass_by_ref, reason = "serde calls it with a reference")]
pub(crate) fn serialize<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("{number:016x}"))
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let digits = String::deserialize(deserializer)?;
    u64::from_str_radix(&digits, 16)
        .map_err(|_| D::Error::invalid_value(Unexpected::Str(&digits), &"hexadecimal"))
}
