//! The changes to a deck's pairs that can be undone, and those that have been.

use parlour_core::deck::Pair;

/// A change to a list of pairs.
pub(super) struct Splice {
    pub(super) at: usize,
    pub(super) removing: usize,
    pub(super) inserting: Vec<Entry>,
}

/// A pair, with the names of its lessons.
pub(super) type Entry = (Pair, Vec<String>);

#[derive(Clone, Copy)]
pub(super) enum Retracing {
    Undo,
    Redo,
}

#[derive(Default)]
pub(super) struct Undo {
    past: Vec<Splice>,
    future: Vec<Splice>,
    /// The pair and the field that the latest change was to, if it was to nothing else.
    typing_in: Option<(usize, usize)>,
}

impl Undo {
    /// Notes the `reversal` of a change that has left these `pairs`. Letters that are typed into
    /// one side in a row are one change.
    pub(super) fn note(&mut self, reversal: Splice, pairs: &[Pair]) {
        let typing_in = field_typed_in(&reversal, pairs).map(|field| (reversal.at, field));
        if typing_in.is_none() || typing_in != self.typing_in {
            self.past.push(reversal);
        }
        self.typing_in = typing_in;
        self.future.clear();
    }

    pub(super) fn has_past(&self) -> bool {
        !self.past.is_empty()
    }

    /// The change that takes one step this `way`, if there is one to take.
    pub(super) fn take(&mut self, way: Retracing) -> Option<Splice> {
        self.typing_in = None;
        match way {
            Retracing::Undo => self.past.pop(),
            Retracing::Redo => self.future.pop(),
        }
    }

    /// Notes the `reversal` of a step that has been taken this `way`.
    pub(super) fn put_back(&mut self, way: Retracing, reversal: Splice) {
        match way {
            Retracing::Undo => self.future.push(reversal),
            Retracing::Redo => self.past.push(reversal),
        }
    }
}

/// The fields of a pair are its sides, 0 and 1, and then its lesson.
const LESSON_FIELD: usize = 2;

/// The one field that a change was to, if it was to no more.
fn field_typed_in(reversal: &Splice, pairs: &[Pair]) -> Option<usize> {
    let Splice { at, removing: 1, inserting } = reversal else { return None };
    let ([(before, _)], after) = (&inserting[..], &pairs[*at]) else { return None };
    if before == after {
        return Some(LESSON_FIELD);
    }
    (0..2).find(|&side| {
        let (old, new) = (&before[side], &after[side]);
        let retyped =
            old.clone().labelled(new.label()).with_reading(new.reading().unwrap_or_default());
        before[1 - side] == after[1 - side] && retyped == *new
    })
}
