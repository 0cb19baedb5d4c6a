//! Homework as one file: the page that plays it, with the pairs and their media inside.

use parlour_core::message;
use parlour_core::words::{Message, sentences};
use serde_json::json;

use super::{PreparedHomework, scorm};

/// The element of the built page that the homework goes into.
pub(super) const SLOT: &str = r#"<script type="application/json" id="homework">"#;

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
    /// The homework inside the built `page`.
    #[expect(clippy::missing_panics_doc, reason = "writing to memory cannot fail")]
    pub fn file(&self, carrier: Carrier, page: &str) -> Result<HomeworkFile, Message> {
        /// Mail is limited to 20 or 25 MB, and an attachment grows by a third in it.
        const MOST_BYTES_BY_MAIL: usize = 15_000_000;
        let (before, after) =
            page.split_once(SLOT).ok_or_else(|| message!("homework-page-damaged"))?;
        let (code, is_scorm) = (self.homework.to_code(), carrier == Carrier::Scorm);
        let contents = json!({ "code": code, "assets": self.assets()?, "is_scorm": is_scorm });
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
