//! Holds the source to the rules in `docs/architecture.md` that the compiler cannot check.

mod imports;
mod messages;
mod sentences;
mod tree;
