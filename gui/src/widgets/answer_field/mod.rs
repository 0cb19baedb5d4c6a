//! The field that a word is spelled in. Each platform has its own, with the same methods.

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod page;

#[cfg(not(target_family = "wasm"))]
pub(crate) use native::AnswerField;
#[cfg(target_family = "wasm")]
pub(crate) use page::AnswerField;
