//! Finds the pictures and sounds that a save needs, even one that will not open.

use parlour_core::deck::ContentHash;

/// Every hash in the `bytes` of a file. A save that is damaged or newer may yet be opened one day.
pub(crate) fn files_named_in(bytes: &[u8]) -> Vec<ContentHash> {
    let text = crate::unicode::text(bytes);
    text.split(|c: char| !c.is_ascii_hexdigit()).filter_map(|digits| digits.parse().ok()).collect()
}
