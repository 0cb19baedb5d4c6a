//! A room's code, and the tokens that all come of its one secret.

use std::fmt;
use std::str::FromStr;

use parlour_core::message;
use parlour_core::words::Message;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Six digits, the first of which is not 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code(u32);

/// 128 bits that cannot be guessed. It prints and parses as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Token(u128);

/// Tokens are worked out from it, so a room needs no source of chance, and has the same tokens after
/// a restart.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Secret([u8; 32]);

impl Secret {
    pub(crate) fn fresh() -> Result<Self, Message> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes)
            .map_err(|why| message!("no-chance", cause = why.to_string()))?;
        Ok(Self(bytes))
    }

    /// The token for a `purpose`. It is half of a hash, so nobody can extend it into another.
    pub(crate) fn token(&self, purpose: impl fmt::Display) -> Token {
        let hash = Sha256::new().chain_update(self.0).chain_update(purpose.to_string()).finalize();
        Token(hash.iter().take(16).fold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    }

    pub(crate) fn code(&self) -> Code {
        let Token(bits) = self.token("code");
        Code(100_000 + (bits % 900_000) as u32)
    }

    pub(crate) fn teacher_token(&self) -> Token {
        self.token("teacher")
    }

    /// What shows that somebody has been let in before, and so is not guessing at the code.
    pub(crate) fn badge(&self) -> Token {
        self.token("badge")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Token {
    type Err = ();

    fn from_str(digits: &str) -> Result<Self, ()> {
        u128::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 32).map(Self).ok_or(())
    }
}
