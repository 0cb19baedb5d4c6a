//! KVTML, the vocabulary files of KDE's Parley and KWordQuiz, in both of its versions.

use hashbrown::HashMap;

use super::markup::Field;
use super::xml::{Node, Tag, Xml};
use crate::decks::extract::{Extract, Shape, Table};
use crate::decks::rows::Rows;
use crate::decks::{Fault, FileKind, SourceKind, limits, outline, side};

/// A word in each language.
struct Entry {
    /// Its own in the second version, and that of its lesson in the first.
    id: String,
    /// Each with its column.
    words: Vec<(usize, String)>,
}

#[derive(Default)]
struct Reader {
    title: Option<String>,
    languages: Vec<String>,
    entries: Vec<Entry>,
    /// By the ids in the entries.
    lessons: HashMap<String, String>,
}

pub(super) fn read(text: &str) -> Result<Extract, Fault> {
    let (mut xml, mut reader) = (Xml::new(text, FileKind::Kvtml), Reader::default());
    while let Some(tag) = xml.next_tag()? {
        reader.take(&tag, &mut xml)?;
    }
    let mut rows = Rows::default();
    for (number, Entry { id, mut words }) in (1..).zip(reader.entries) {
        rows.begin_lessons(reader.lessons.get(&id));
        words.sort_by_cached_key(|(column, _)| *column);
        for (column, word) in words {
            rows.skip_to(column);
            rows.push(&word);
        }
        rows.end_row(number)?;
    }
    let tables = vec![Table::new(rows, Shape::Fields(reader.languages))];
    Ok(Extract {
        tables,
        title: reader.title.filter(|title| !title.trim().is_empty()),
        ..Extract::of(SourceKind::Kvtml)
    })
}

impl Reader {
    fn take(&mut self, tag: &Tag<'_>, xml: &mut Xml<'_>) -> Result<(), Fault> {
        let attribute = |name| tag.attribute(name).map(String::from);
        match tag.name() {
            "kvtml" => self.title = attribute("title"),
            "title" => self.title = Some(xml.text()?.into()),
            "identifier" => {
                let name = child_text(xml, "identifier", "name")?;
                self.languages.push(side::cleaned(&name));
            }
            "entry" | "e" => {
                let id = attribute("id").or_else(|| attribute("m")).unwrap_or_default();
                self.entries.push(Entry { id, words: Vec::new() });
                limits::ROWS.check(self.entries.len())?;
            }
            "translation" => {
                self.put(tag.number("id"), &child_text(xml, "translation", "text")?)?;
            }
            "o" | "t" => {
                self.languages.extend(attribute("l").filter(|_| self.entries.len() == 1));
                self.put(None, &own_text(xml)?)?;
            }
            "desc" => {
                drop(self.lessons.insert(attribute("no").unwrap_or_default(), xml.text()?.into()));
            }
            "lessons" => self.read_lessons(xml)?,
            // These list entries again, or have words of grammar.
            "wordtypes" | "leitnerboxes" | "synonyms" | "antonyms" | "falsefriends" | "type"
            | "tense" | "usage" => xml.skip(tag)?,
            _ => {}
        }
        Ok(())
    }

    /// Gives the last entry a word, in its next column unless another is named.
    fn put(&mut self, column: Option<usize>, word: &str) -> Result<(), Fault> {
        let Some(Entry { words, .. }) = self.entries.last_mut() else { return Ok(()) };
        let column = column.unwrap_or(words.len());
        limits::COLUMNS.check(column)?;
        words.push((
            column,
            if Field::is_suggested_by(word) { Field::of_html(word).text } else { word.into() },
        ));
        Ok(())
    }

    fn read_lessons(&mut self, xml: &mut Xml<'_>) -> Result<(), Fault> {
        const DEEPEST: usize = 6;
        let mut levels: Vec<String> = Vec::new();
        while let Some(node) = xml.next()? {
            match node {
                Node::Open(tag) if tag.name() == "name" => {
                    levels.push(side::lesson_name(&xml.text()?));
                }
                Node::Open(tag) if tag.name() == "entry" => {
                    let id = tag.attribute("id").unwrap_or_default();
                    self.lessons.insert(id.into(), outline::path(levels.iter().take(DEEPEST)));
                }
                Node::Close(tag) if tag.name() == "container" => drop(levels.pop()),
                Node::Close(tag) if tag.name() == "lessons" => break,
                _ => {}
            }
        }
        Ok(())
    }
}

/// The text of the `child` of a `parent` that has just opened. Its other children may have one too.
fn child_text(xml: &mut Xml<'_>, parent: &str, child: &str) -> Result<String, Fault> {
    let mut text = String::new();
    while let Some(tag) = xml.next_tag_in(parent)? {
        if tag.name() == child {
            text = xml.text()?.into();
        } else {
            xml.skip(&tag)?;
        }
    }
    Ok(text)
}

/// The text of a tag that has just opened, without that of its children.
fn own_text(xml: &mut Xml<'_>) -> Result<String, Fault> {
    let mut text = String::new();
    loop {
        match xml.next()? {
            Some(Node::Text(more)) => text += &more,
            Some(Node::Open(tag)) => xml.skip(&tag)?,
            Some(Node::Close(_)) | None => return Ok(text),
        }
    }
}
