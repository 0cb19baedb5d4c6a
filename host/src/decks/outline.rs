//! The names of lessons that lie inside one another, such as "Unit 1 / Verbs".

/// What stands between the levels of a lesson's name.
pub(super) const LEVELS: &str = " / ";

/// The name of the lesson at these `levels`, from the outermost.
pub(super) fn path(levels: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut path = String::new();
    for level in levels.into_iter().filter(|level| !level.as_ref().is_empty()) {
        path += if path.is_empty() { "" } else { LEVELS };
        path += level.as_ref();
    }
    path
}

/// The same for a name that has its levels apart as Anki does.
pub(super) fn nested(name: &str) -> String {
    path(name.split("::").flat_map(|level| level.split('\x1f')).map(str::trim))
}

/// The headings that a place in a document lies under.
#[derive(Default)]
pub(super) struct Outline(Vec<(usize, String)>);

impl Outline {
    /// Passes a heading of this `depth`, where 1 is the outermost.
    pub(super) fn enter(&mut self, depth: usize, heading: &str) {
        /// As in HTML. Deeper ones would only make every name longer.
        const DEEPEST: usize = 6;
        self.0.retain(|(outer, _)| *outer < depth.min(DEEPEST));
        self.0.push((depth.min(DEEPEST), super::side::lesson_name(heading.trim())));
    }

    /// The name of the lesson that begins here.
    pub(super) fn lesson(&self) -> String {
        path(self.0.iter().map(|(_, heading)| heading))
    }
}
