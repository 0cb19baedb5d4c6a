//! Names bytes by their content.

use parlour_core::deck::ContentHash;
use sha2::{Digest, Sha256};

pub(crate) fn hash_of(bytes: &[u8]) -> ContentHash {
    <[u8; 32]>::from(Sha256::digest(bytes)).into()
}
