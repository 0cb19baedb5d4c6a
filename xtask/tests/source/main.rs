//! Holds the source to the rules in `docs/maintaining/architecture.md` that the compiler cannot check.

mod imports;
mod messages;
mod sentences;
mod translations;
mod tree;
