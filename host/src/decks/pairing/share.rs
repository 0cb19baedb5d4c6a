//! The measure that all evidence is in.

/// What part of the `whole` a `part` is, from 0 to 1. Nothing is no part of nothing.
#[expect(clippy::cast_precision_loss, reason = "a share need not be exact")]
pub(super) fn share(part: usize, whole: usize) -> f32 {
    part as f32 / whole.max(1) as f32
}

/// What part of some `items` pass a test.
pub(super) fn share_of<T>(items: &[T], passes: impl Fn(&T) -> bool) -> f32 {
    share(items.iter().filter(|item| passes(item)).count(), items.len())
}
