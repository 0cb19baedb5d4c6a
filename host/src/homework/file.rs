//! Homework as one file: the page that plays it, with the pairs and their media inside.

use parlour_core::message;
use parlour_core::words::{Message, sentences};
use serde_json::json;

use super::{PreparedHomework, scorm};
use crate::words::{Language, sentence_as_html};

/// The element of the built page that the homework goes into.
pub(super) const SLOT: &str = r#"<script type="application/json" id="homework">"#;

/// The element that is all that a preview shows, since it runs no script.
const NOTICE: &str = r#"<section id="cannot-open" class="card">"#;

/// A kind of file that carries homework.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    /// One web page.
    Page,
    /// That page in a SCORM 1.2 package.
    Scorm,
}

/// A file that has yet to be written.
pub struct HomeworkFile {
    /// What it holds.
    pub bytes: Vec<u8>,
    /// What the teacher has to know of it, as sentences.
    pub advice: Message,
}

impl Carrier {
    /// The ending of such a file.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Page => "html",
            Self::Scorm => "zip",
        }
    }
}

impl PreparedHomework {
    /// The homework inside the built `page`. It is in the teacher's `language` for a pupil whose browser
    /// prefers none of Parlour's, or cannot run it.
    #[expect(clippy::missing_panics_doc, reason = "writing to memory cannot fail")]
    pub fn file(
        &self,
        carrier: Carrier,
        page: &str,
        language: &Language,
    ) -> Result<HomeworkFile, Message> {
        /// Mail is limited to 20 or 25 MB, and an attachment grows by a third in it.
        const MOST_BYTES_BY_MAIL: usize = 15_000_000;
        let (before, after) =
            page.split_once(SLOT).ok_or_else(|| message!("homework-page-damaged"))?;
        let (code, is_scorm) = (self.homework.to_code(), carrier == Carrier::Scorm);
        let (assets, language_tag) = (self.assets()?, language.locale());
        let contents = json!({ "code": code, "assets": assets, "is_scorm": is_scorm, "language": language_tag });
        let before = &with_notice_in(language, before);
        // No text of the user's can then end the element.
        let page = [before, SLOT, &contents.to_string().replace('<', r"\u003c"), after].concat();
        Ok(match carrier {
            Carrier::Scorm => {
                let bytes = scorm::package(&self.homework, &page).expect("it is in memory");
                HomeworkFile { bytes, advice: message!("homework-scorm-advice") }
            }
            Carrier::Page => {
                let megabytes = page.len().div_ceil(1_000_000);
                let size = (page.len() > MOST_BYTES_BY_MAIL)
                    .then(|| message!("homework-large", megabytes));
                let advice = sentences([message!("homework-page-advice")].into_iter().chain(size));
                HomeworkFile { bytes: page.into(), advice }
            }
        })
    }
}

/// The `page` with a notice for a file in place of the one that it has for a link.
fn with_notice_in(language: &Language, page: &str) -> String {
    let Some((before, rest)) = page.split_once(NOTICE) else { return page.into() };
    let after = &rest[rest.find("</section>").unwrap_or_default()..];
    let [heading, why, on_a_computer, on_a_phone] = [
        message!("preview-cannot-open"),
        message!("preview-needs-a-browser"),
        message!("preview-on-a-computer"),
        message!("preview-on-a-phone"),
    ]
    .map(|message| sentence_as_html(&language.say(&message)));
    let notice = format!("<h2>{heading}</h2><p>{why}</p><p>{on_a_computer}</p><p>{on_a_phone}</p>");
    [before, NOTICE, &notice, after].concat()
}
