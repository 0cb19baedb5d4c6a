//! JSON of any shape. Each collection in it makes a table, and the scorer picks the one with the pairs.

mod node;
mod record;

use hashbrown::{HashMap, HashSet};

use self::node::Node;
use self::record::Records;
use super::list::Text;
use crate::decks::extract::{Extract, Kinship, Shape, Table};
use crate::decks::heading::{self, Term};
use crate::decks::rows::Rows;
use crate::decks::{Fault, FileKind, Options, SourceKind, limits, outline, side};

/// How many tables one file makes. Past that it is some program's data, and no word list.
const MOST_TABLES: usize = 200;
/// How many strings an object with a collection in it needs for them to be pairs themselves.
const FEWEST_BESIDE_A_COLLECTION: usize = 15;

/// `None` if the text is not JSON, though it may start like it: `[noun] dog,Hund` is a list.
pub(super) fn read(text: &str, options: &Options) -> Result<Option<Extract>, Fault> {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(3).collect();
    if !start.starts_with(['{', '[']) {
        return Ok(None);
    }
    // Some programs write an object to a line.
    let mut values = match serde_json::Deserializer::from_str(text)
        .into_iter()
        .collect::<Result<Vec<Node>, _>>()
    {
        Ok(values) => values,
        Err(error) if ["{\"", "[{\"", "[[\""].iter().any(|sure| start.starts_with(sure)) => {
            return Err(Fault::damaged(FileKind::Json)(error));
        }
        Err(_) => return Ok(None),
    };
    let root = if values.len() == 1 { values.remove(0) } else { Node::List(values) };
    let mut views = Views::default();
    views.visit(&root, &Trail::default())?;

    let mut extract = Extract { kinship: Kinship::Views, ..Extract::of(SourceKind::Json) };
    for View { name, rows, records, lines } in views.found {
        let table = match records {
            Some(records) => Table::new(rows, Shape::Fields(records.into_names())),
            None if lines.is_empty() => Table::new(rows, Shape::Unheaded),
            None => Text::plain(&lines).into_table(options)?,
        };
        let is_taken = name.is_empty() || extract.tables.iter().any(|other| other.name == name);
        let name = if is_taken { (extract.tables.len() + 1).to_string() } else { name };
        extract.tables.push(Table { name, ..table });
    }
    Ok(Some(extract))
}

/// The way down to a value.
#[derive(Clone, Default)]
struct Trail<'a> {
    depth: usize,
    /// The last key on the way.
    key: &'a str,
    lesson: String,
}

impl<'a> Trail<'a> {
    fn below(&self, key: &'a str, lesson: &str) -> Self {
        let lesson = outline::path([&*self.lesson, &side::lesson_name(lesson)]);
        Self { depth: self.depth + 1, key, lesson }
    }
}

/// What the rows of a table are made of.
#[derive(Clone, PartialEq, Eq, Hash)]
enum RowKind {
    /// Objects with the same keys, of which this is the first.
    Records(String),
    /// A key and its value.
    Entries,
    /// Lists of values.
    Lists,
    /// Strings, each of which is a line of a list.
    Lines,
}

/// The collections at one depth whose rows are of one kind.
#[derive(Default)]
struct View {
    name: String,
    rows: Rows,
    records: Option<Records>,
    lines: String,
}

#[derive(Default)]
struct Views {
    found: Vec<View>,
    by_kind: HashMap<(usize, RowKind), usize>,
    /// Of all of them together.
    cells: usize,
}

impl Views {
    /// The view for rows of this `kind` here, which are in the trail's lesson from now on.
    fn view(&mut self, trail: &Trail<'_>, kind: RowKind) -> Option<&mut View> {
        let index = *self.by_kind.entry((trail.depth, kind)).or_insert(self.found.len());
        if index == self.found.len() && index < MOST_TABLES {
            self.found.push(View { name: trail.key.into(), ..View::default() });
        }
        let view = self.found.get_mut(index)?;
        view.rows.begin_lessons([&trail.lesson]);
        Some(view)
    }

    fn push(
        &mut self,
        trail: &Trail<'_>,
        kind: RowKind,
        cells: impl FnOnce(&mut View) -> Vec<String>,
    ) -> Result<(), Fault> {
        let Some(view) = self.view(trail, kind) else { return Ok(()) };
        let cells = cells(view);
        view.rows.push_row(view.rows.len() + 1, &cells)?;
        self.cells += cells.len();
        Ok(limits::CELLS.check(self.cells)?)
    }

    /// The parser has already refused any value that is nested too deeply for this.
    fn visit(&mut self, node: &Node, trail: &Trail<'_>) -> Result<(), Fault> {
        let members: Vec<(Option<&str>, &Node)> = match node {
            Node::List(items) => items.iter().map(|item| (None, item)).collect(),
            Node::Map(entries) => {
                entries.iter().map(|(key, value)| (Some(key.as_str()), value)).collect()
            }
            Node::Text(_) | Node::Flag(_) => return Ok(()),
        };
        let objects: Vec<&Node> = members
            .iter()
            .map(|member| member.1)
            .filter(|node| !node.entries().is_empty())
            .take(2)
            .collect();
        let are_records = match objects[..] {
            [first, second] => record::have_one_shape(first, second),
            _ => matches!(node, Node::List(_)),
        };
        // The few strings beside a collection are about it, such as its title and its author.
        let texts = members.iter().filter(|(_, value)| value.as_text().is_some()).count();
        let has_collection = members.iter().any(|(_, value)| {
            matches!(value, Node::List(_) | Node::Map(_)) && !value.is_flat_list()
        });
        let are_about_it = has_collection
            && texts < FEWEST_BESIDE_A_COLLECTION
            && members.iter().any(|(_, value)| value.members() >= texts);
        let parts = record::nested_parts(&objects);
        for (key, value) in members {
            match (key, value) {
                (_, Node::Flag(_)) => {}
                (Some(_), Node::Text(_)) if are_about_it => {}
                (_, Node::Map(entries)) if are_records => {
                    let kind = RowKind::Records(
                        objects.first().map_or("", |first| &first.entries()[0].0).into(),
                    );
                    self.push(trail, kind, |view| {
                        view.records.get_or_insert_default().cells(key, entries)
                    })?;
                    self.visit_record(key, value, &parts, trail)?;
                }
                (None, Node::Text(line)) => {
                    if let Some(view) = self.view(trail, RowKind::Lines) {
                        view.lines.extend([&line.replace('\n', " "), "\n"]);
                    }
                }
                (None, Node::List(items)) if value.is_flat_list() => {
                    self.push(trail, RowKind::Lists, |_| {
                        items.iter().map(record::text_of).collect()
                    })?;
                }
                (Some(key), _) if value.as_text().is_some() || value.is_flat_list() => {
                    self.push(trail, RowKind::Entries, |_| {
                        vec![key.into(), record::text_of(value)]
                    })?;
                    self.visit(value, &trail.below(key, key))?;
                }
                (key, _) => self.visit(
                    value,
                    &trail.below(key.unwrap_or(trail.key), key.unwrap_or_default()),
                )?,
            }
        }
        Ok(())
    }

    /// A record may be a lesson, with its pairs inside it. Its nested `parts` are only more columns.
    fn visit_record(
        &mut self,
        key: Option<&str>,
        record: &Node,
        parts: &HashSet<&str>,
        trail: &Trail<'_>,
    ) -> Result<(), Fault> {
        let is_title = |key: &str| {
            ["name", "title"].contains(&&*key.to_lowercase())
                || heading::term(key) == Some(Term::Lesson)
        };
        let title = record
            .entries()
            .iter()
            .find_map(|(key, value)| value.as_text().filter(|_| is_title(key)));
        for (field, value) in record.entries().iter().filter(|(_, value)| !value.is_flat_list()) {
            if value.as_text().is_none() && !parts.contains(field.as_str()) {
                self.visit(value, &trail.below(field, title.or(key).unwrap_or_default()))?;
            }
        }
        Ok(())
    }
}
