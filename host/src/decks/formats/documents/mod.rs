//! Documents, whose pairs may be in tables or in running text: Word, OpenDocument and Markdown.

mod document;
mod docx;
mod markdown;
mod odt;

use std::sync::Arc;

#[cfg(target_family = "wasm")]
pub(super) use self::markdown::Markdown;
pub(super) use self::markdown::{is_markdown, read as read_markdown};
use super::relationships::Relationships;
use super::{odf, xml};
use crate::decks::extract::Extract;
use crate::decks::files::Archive;
use crate::decks::{Fault, FileKind, Options, SourceKind};

const WORD_BODY: &str = "word/document.xml";

/// `None` if the zip is not a document.
pub(super) fn read_zipped(zip: &Arc<Archive>, options: &Options) -> Result<Option<Extract>, Fault> {
    let text_of = |part| xml::text_of(&part, FileKind::Document);
    let document = if let Some(part) = zip.file(WORD_BODY) {
        let files = Relationships::of(WORD_BODY, zip, FileKind::Document).unwrap_or_default();
        let styles = zip.file("word/styles.xml").map(text_of).transpose()?;
        docx::read(&text_of(part)?, &styles.unwrap_or_default(), &files)?
    } else if let Some(part) = odf::content_of(zip, "text")? {
        odt::read(&text_of(part)?)?
    } else {
        return Ok(None);
    };
    document.into_extract(SourceKind::Document, options).map(Some)
}
