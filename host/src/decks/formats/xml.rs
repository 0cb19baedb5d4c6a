//! XML as tags and text, one after another. No depth of nesting can overflow the stack.

use std::borrow::Cow;

use quick_xml::events::{BytesEnd, BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use crate::decks::{Attachment, Fault, FileKind, limits};

pub(super) struct Xml<'a> {
    reader: Reader<&'a [u8]>,
    /// What to call the file if it is damaged.
    what: FileKind,
}

pub(super) enum Node<'a> {
    /// A tag with no contents is opened and then closed, like any other.
    Open(Tag<'a>),
    Close(EndTag<'a>),
    Text(Cow<'a, str>),
}

pub(super) struct Tag<'a>(BytesStart<'a>);

pub(super) struct EndTag<'a>(BytesEnd<'a>);

/// The whole of one part of a package.
pub(super) fn text_of(part: &Attachment, what: FileKind) -> Result<String, Fault> {
    String::from_utf8(part.read(limits::UNPACKED)?).map_err(Fault::damaged(what))
}

impl<'a> Xml<'a> {
    pub(super) fn new(text: &'a str, what: FileKind) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        // Some parts are read from the middle.
        reader.config_mut().allow_unmatched_ends = true;
        Self { reader, what }
    }

    /// `None` at the end.
    pub(super) fn next(&mut self) -> Result<Option<Node<'a>>, Fault> {
        loop {
            return Ok(Some(
                match self.reader.read_event().map_err(Fault::damaged(self.what))? {
                    Event::Start(tag) => Node::Open(Tag(tag)),
                    Event::End(tag) => Node::Close(EndTag(tag)),
                    Event::Text(text) => Node::Text(text.into_inner()),
                    Event::CData(text) => Node::Text(text.into_inner()),
                    Event::GeneralRef(entity) => {
                        let entity = format!("&{};", entity.xml10_content());
                        Node::Text(
                            escape::unescape(&entity)
                                .map_err(Fault::damaged(self.what))?
                                .into_owned()
                                .into(),
                        )
                    }
                    Event::Eof => return Ok(None),
                    _ => continue,
                },
            ));
        }
    }

    /// The next tag that opens, however deep, before the one with the name `within` closes.
    pub(super) fn next_tag_in(&mut self, within: &str) -> Result<Option<Tag<'a>>, Fault> {
        loop {
            match self.next()? {
                Some(Node::Open(tag)) => return Ok(Some(tag)),
                Some(Node::Close(tag)) if tag.name() == within => return Ok(None),
                None => return Ok(None),
                _ => {}
            }
        }
    }

    /// The next tag that opens.
    pub(super) fn next_tag(&mut self) -> Result<Option<Tag<'a>>, Fault> {
        self.next_tag_in("")
    }

    /// Passes over the contents of a `tag` that has just opened.
    pub(super) fn skip(&mut self, tag: &Tag<'_>) -> Result<(), Fault> {
        self.reader.read_to_end(tag.0.name()).map(drop).map_err(Fault::damaged(self.what))
    }

    /// The text inside a tag that has just opened, at any depth.
    pub(super) fn text(&mut self) -> Result<Cow<'a, str>, Fault> {
        let (mut text, mut depth) = (Cow::Borrowed(""), 0_usize);
        loop {
            match self.next()? {
                Some(Node::Text(more)) if text.is_empty() => text = more,
                Some(Node::Text(more)) => text.to_mut().push_str(&more),
                Some(Node::Open(_)) => depth += 1,
                Some(Node::Close(_)) if depth > 0 => depth -= 1,
                Some(Node::Close(_)) | None => return Ok(text),
            }
        }
    }
}

fn without_prefix(name: &str) -> &str {
    // Names are short, and there are millions of them.
    name.bytes().position(|byte| byte == b':').map_or(name, |colon| &name[colon + 1..])
}

impl Tag<'_> {
    /// Without its prefix.
    pub(super) fn name(&self) -> &str {
        without_prefix(self.0.name().0)
    }

    pub(super) fn has_prefix(&self, prefix: &str) -> bool {
        self.0.name().0.strip_prefix(prefix).is_some_and(|rest| rest.starts_with(':'))
    }

    /// The value of the attribute with this `name`, which need not have its prefix.
    pub(super) fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.0.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        let found =
            attributes.find(|found| found.key.0 == name || without_prefix(found.key.0) == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    /// The name and the value of each attribute, for values that never have entities in them.
    pub(super) fn raw_attributes(&self) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        attributes.map_while(Result::ok).map(|found| (found.key.0, found.value))
    }

    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.attribute(name)?.trim().parse().ok()
    }

    pub(super) fn is_set(&self, name: &str) -> bool {
        self.attribute(name).is_some_and(|value| matches!(&*value, "1" | "true"))
    }
}

impl EndTag<'_> {
    /// Without its prefix.
    pub(super) fn name(&self) -> &str {
        without_prefix(self.0.name().0)
    }
}
