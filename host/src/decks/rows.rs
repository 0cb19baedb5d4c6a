//! What every reader makes: numbered rows of clean cells.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;
use parlour_core::deck::Face;

use super::{Fault, RowFault, limits, side};

/// What a cell holds in place of text: a face, or why it cannot be one.
pub(super) type Attached = Result<Face, RowFault>;

/// The names of the lessons that some rows are in. Cheap to clone.
pub(super) type LessonNames = Arc<[String]>;

/// How a cell falls short of what its source shows. It matters only if the cell becomes a side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shortfall {
    /// It is only the first line or sentence of a long text.
    Shortened,
    /// It names a picture or a sound, beside what it is known by, that cannot be had.
    MediaMissing,
    /// It has mathematics that cannot be put in plain text.
    Maths,
    /// It is a number or a date whose format could not be followed.
    Unformatted,
    /// It has been joined by the line below, which had no separator.
    Continued,
    /// It names a picture or a sound that is not there.
    FileName,
}

/// Rows that are not blank. All their text is in one string, since a list can have a million cells.
#[derive(Default)]
pub(super) struct Rows {
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<usize>,
    /// By the index of the cell.
    attached: HashMap<usize, Attached>,
    shortfalls: HashMap<usize, Shortfall>,
    spans: Vec<Span>,
    /// The lessons of the rows from each of these indices on.
    lessons: Vec<(usize, LessonNames)>,
    /// The row that is being made. Its cells stop at the last one that is filled.
    open: Span,
}

#[derive(Default)]
struct Span {
    index: usize,
    number: usize,
    cells: Range<usize>,
    width: usize,
    filled: usize,
    is_hidden: bool,
}

impl Rows {
    /// Adds a cell to the row that is being made.
    pub(super) fn push(&mut self, text: &str) {
        /// Ten times what a side may have. One string can stand in every cell of a small workbook.
        const KEPT_BYTES: usize = 8000;
        let start = self.text.len();
        side::push_cleaned(&mut self.text, &text[..text.floor_char_boundary(KEPT_BYTES)]);
        self.push_end(start, self.text.len() > start);
    }

    /// Adds a cell that may fall short of its source.
    pub(super) fn push_marked(&mut self, text: &str, shortfall: Option<Shortfall>) {
        let filled = self.open.filled;
        self.push(text);
        if let Some(shortfall) = shortfall.filter(|_| self.open.filled > filled) {
            self.shortfalls.insert(self.ends.len() - 1, shortfall);
        }
    }

    pub(super) fn push_attached(&mut self, attached: Attached) {
        self.push_end(self.text.len(), true);
        self.attached.insert(self.ends.len() - 1, attached);
    }

    /// Adds a cell that is a `face`, which may fall short of its source.
    pub(super) fn push_face(&mut self, face: &Face, shortfall: Option<Shortfall>) {
        if face.is_text()
            && face.media().next().is_none()
            && face.reading().is_none()
            && face.language().is_none()
        {
            return self.push_marked(face.label(), shortfall);
        }
        self.push_attached(Ok(side::face_as_read(face)));
        self.shortfalls.extend(shortfall.map(|shortfall| (self.ends.len() - 1, shortfall)));
    }

    /// The same rows with `pictures` in them, each by the number of its row and its column. One that
    /// lies on a cell of text goes with that text.
    pub(super) fn with_pictures(
        &self,
        mut pictures: BTreeMap<(usize, usize), Attached>,
    ) -> Result<Self, Fault> {
        let mut numbered: Vec<(usize, Option<Row<'_>>)> =
            self.iter().map(|row| (row.number(), Some(row))).collect();
        numbered.extend(pictures.keys().map(|&(number, _)| (number, None)));
        numbered.sort_by_cached_key(|(number, _)| *number);
        numbered.dedup_by(|later, earlier| later.0 == earlier.0 && later.1.is_none());

        let mut rows = Self::default();
        for (number, row) in numbered {
            let last_picture = pictures.range((number, 0)..=(number, usize::MAX)).next_back();
            let width = last_picture.map_or(0, |(&(_, column), _)| column.saturating_add(1));
            limits::COLUMNS.check(width)?;
            if let Some(row) = row {
                rows.begin_lessons(row.lessons().into_iter().flat_map(|names| names.iter()));
                rows.open.is_hidden = row.is_hidden();
            }
            for column in 0..width.max(row.map_or(0, Row::len)) {
                let own = row.filter(|row| row.has(column));
                let shortfall = own.and_then(|row| row.shortfall(column));
                match (own.map(|row| row.face(column)), pictures.remove(&(number, column))) {
                    (Some(Ok(face)), Some(Ok(picture))) if face.picture().is_none() => {
                        rows.push_face(&face.with_picture(picture.picture().cloned()), shortfall);
                    }
                    (Some(Ok(face)), _) => rows.push_face(&face, shortfall),
                    (_, Some(attached)) | (Some(attached), None) => rows.push_attached(attached),
                    (None, None) => rows.push(""),
                }
            }
            rows.end_row(number)?;
        }
        Ok(rows)
    }

    /// Leaves cells empty until the next one is in `column`.
    pub(super) fn skip_to(&mut self, column: usize) {
        self.open.width = self.open.width.max(column);
    }

    fn push_end(&mut self, start: usize, is_filled: bool) {
        if is_filled {
            // One past the limit is enough to have the row refused.
            let column = self.open.width.min(limits::COLUMNS.most().try_into().unwrap_or(0));
            self.ends.resize(self.ends.len().max(self.open.cells.start + column), start);
            self.ends.push(self.text.len());
            self.open.cells.end = self.ends.len();
            self.open.filled += 1;
        }
        self.open.width = self.open.width.saturating_add(1);
    }

    /// Notes that the source does not show the row that is being made.
    pub(super) fn hide_row(&mut self) {
        self.open.is_hidden = true;
    }

    /// Puts the rows from here on in the lessons with these `names`.
    pub(super) fn begin_lessons(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) {
        let names = names.into_iter().map(|name| side::cleaned(name.as_ref()));
        let names: LessonNames = names.filter(|name| !name.is_empty()).collect();
        if self.lessons.last().map_or(&[][..], |(_, last)| last) != &names[..] {
            self.lessons.push((self.spans.len(), names));
        }
    }

    /// Ends the row, which is dropped if it is blank.
    pub(super) fn end_row(&mut self, number: usize) -> Result<(), Fault> {
        let next = Span { cells: self.ends.len()..self.ends.len(), ..Span::default() };
        let span = std::mem::replace(&mut self.open, next);
        limits::COLUMNS.check(span.cells.len())?;
        if span.filled > 0 {
            self.spans.push(Span { index: self.spans.len(), number, ..span });
        }
        // The exact count has to wait until the header has been found.
        limits::ROWS.check(self.spans.len().saturating_sub(limits::ROWS_ABOVE_THE_PAIRS))?;
        limits::CELLS.check(self.ends.len())?;
        Ok(limits::UNPACKED.check(self.text.len())?)
    }

    /// Adds a whole row of plain text.
    pub(super) fn push_row(
        &mut self,
        number: usize,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Fault> {
        for cell in cells {
            self.push(cell.as_ref());
        }
        self.end_row(number)
    }

    pub(super) fn len(&self) -> usize {
        self.spans.len()
    }

    /// How many cells there are, and how many bytes of text.
    pub(super) fn bulk(&self) -> (usize, usize) {
        (self.ends.len(), self.text.len())
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.spans.iter().map(|span| Row { rows: self, span, from: 0, to: span.cells.len() })
    }

    /// Offers the text of every cell, and returns what `attach` makes of them for [`Self::attach`].
    pub(super) fn find_attachments(
        &self,
        mut attach: impl FnMut(&str) -> Option<Attached>,
    ) -> Vec<(usize, Attached)> {
        (0..self.ends.len()).filter_map(|cell| Some((cell, attach(self.text_of(cell))?))).collect()
    }

    pub(super) fn attach(&mut self, found: Vec<(usize, Attached)>) {
        self.attached.extend(found);
    }

    /// Notes how some of the cells that [`Self::find_attachments`] has found fall short.
    pub(super) fn mark(&mut self, cells: impl Iterator<Item = usize>, shortfall: Shortfall) {
        self.shortfalls.extend(cells.map(|cell| (cell, shortfall)));
    }

    fn text_of(&self, cell: usize) -> &str {
        &self.text[cell.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[cell]]
    }
}

/// One row, or some neighbouring cells of one.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    rows: &'a Rows,
    span: &'a Span,
    /// The columns outside these count as empty.
    from: usize,
    to: usize,
}

/// One cell.
#[derive(Clone, Copy)]
pub(super) enum Cell<'a> {
    Text(&'a str),
    /// A face that is known by something other than its text.
    Face(&'a Face),
    /// It holds something that cannot be used.
    Absent,
}

impl<'a> Row<'a> {
    pub(super) fn number(self) -> usize {
        self.span.number
    }

    /// Its cells up to the last one that is filled.
    pub(super) fn len(self) -> usize {
        self.to
    }

    /// Its cells as they were written, empty ones at the end included.
    pub(super) fn width(self) -> usize {
        self.span.width
    }

    pub(super) fn is_hidden(self) -> bool {
        self.span.is_hidden
    }

    /// The lessons that its reader has put it in.
    pub(super) fn lessons(self) -> Option<&'a LessonNames> {
        let begun = self.rows.lessons.partition_point(|&(first, _)| first <= self.span.index);
        self.rows.lessons[..begun].last().map(|(_, names)| names)
    }

    /// The same row with nothing outside these `columns`.
    pub(super) fn within(self, columns: &Range<usize>) -> Self {
        Self { from: self.from.max(columns.start), to: self.to.min(columns.end), ..self }
    }

    fn index_of(self, column: usize) -> Option<usize> {
        (self.from..self.to).contains(&column).then(|| self.span.cells.start + column)
    }

    pub(super) fn cell(self, column: usize) -> Cell<'a> {
        let Some(cell) = self.index_of(column) else { return Cell::Text("") };
        match self.rows.attached.get(&cell) {
            None => Cell::Text(self.rows.text_of(cell)),
            Some(Ok(face)) if face.is_text() => Cell::Text(face.label()),
            Some(Ok(face)) => Cell::Face(face),
            Some(Err(_)) => Cell::Absent,
        }
    }

    /// All that a cell holds.
    pub(super) fn face(self, column: usize) -> Attached {
        let Some(cell) = self.index_of(column) else { return Ok(Face::text("")) };
        let attached = self.rows.attached.get(&cell).cloned();
        attached.unwrap_or_else(|| Ok(Face::text(self.rows.text_of(cell))))
    }

    pub(super) fn shortfall(self, column: usize) -> Option<Shortfall> {
        self.rows.shortfalls.get(&self.index_of(column)?).copied()
    }

    /// The words in a cell.
    pub(super) fn label(self, column: usize) -> &'a str {
        match self.cell(column) {
            Cell::Text(text) => text,
            Cell::Face(face) => face.label(),
            Cell::Absent => "",
        }
    }

    /// The words in each of its cells, from the table's first column.
    pub(super) fn labels(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.len()).map(move |column| self.label(column))
    }

    /// The words in those of its cells that have any.
    pub(super) fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        (self.from..self.to).map(move |column| self.label(column)).filter(|cell| !cell.is_empty())
    }

    /// The same, without those in these `columns`, which are in order.
    pub(super) fn words_outside(self, columns: &[usize]) -> Vec<&'a str> {
        let others = (self.from..self.to).filter(|column| columns.binary_search(column).is_err());
        others.map(|column| self.label(column)).filter(|cell| !cell.is_empty()).collect()
    }

    /// The start of its words, short enough to quote in a message.
    pub(super) fn excerpt(self) -> String {
        side::excerpt(&self.words().collect::<Vec<_>>().join(", "))
    }

    pub(super) fn has(self, column: usize) -> bool {
        !matches!(self.cell(column), Cell::Text(""))
    }

    /// How many of its cells have something in them.
    pub(super) fn filled(self) -> usize {
        if (self.from, self.to) == (0, self.span.cells.len()) {
            return self.span.filled;
        }
        (self.from..self.to).filter(|&column| self.has(column)).count()
    }
}
