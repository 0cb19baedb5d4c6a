//! Homework in the fragment of a link, which a browser sends to no server.

use std::str::FromStr;

use parlour_core::deck::{Face, Media, Showing};
use parlour_core::message;
use parlour_core::words::Message;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::{HomeworkPlan, PreparedHomework};
use crate::Qr;
use crate::decks::{Pack, unwatched};

/// Where Parlour's page is hosted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageAddress(String);

/// A link to homework.
pub struct Link {
    /// What is sent.
    pub address: String,
    /// The same for a camera.
    pub qr: Qr,
    /// Why it may not work for a pupil, as sentences.
    pub warnings: Vec<Message>,
    /// The homework in it.
    pub prepared: PreparedHomework,
}

impl Link {
    /// The characters of the longest. Some mail programs cut a link at a little over this, and its QR
    /// code would be too fine for a phone.
    pub const LONGEST: usize = 2000;
}

impl FromStr for PageAddress {
    type Err = Message;

    /// Any query or fragment is dropped, since it may name another deck.
    fn from_str(text: &str) -> Result<Self, Message> {
        const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');
        let page = text.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = page.split_once("://").unwrap_or_default();
        let host = rest.split('/').next().unwrap_or_default();
        let is_web = ["http", "https"].iter().any(|known| known.eq_ignore_ascii_case(scheme));
        if !is_web || host.is_empty() || host.contains(char::is_whitespace) {
            return Err(message!("link-not-a-page"));
        }
        Ok(Self(utf8_percent_encode(page, ESCAPED).to_string()))
    }
}

impl PageAddress {
    /// A sentence, if only this computer can reach it.
    fn warning(&self) -> Option<Message> {
        let host = self.0.split_once("://").unwrap_or_default().1.to_ascii_lowercase();
        let is_local = ["127.", "[::1]"].iter().any(|start| host.starts_with(start))
            || host.split([':', '/']).next() == Some("localhost");
        is_local.then(|| message!("link-local"))
    }
}

impl HomeworkPlan {
    /// The link that has the hosted `page` play it. That site has the pictures of the emoji.
    pub fn link(&self, pack: &Pack, page: &PageAddress) -> Result<Link, Message> {
        let carried = self.carried_of(pack)?;
        let faces = carried.deck().pairs().iter().flatten();
        if faces
            .flat_map(Face::media)
            .any(|media| !matches!(media, Media::Emoji(_) | Media::Card(_)))
        {
            return Err(message!("link-has-files"));
        }
        let prepared = self.prepare_carried(pack, &carried, &unwatched)?;
        let address = format!("{}#homework={}", page.0, prepared.homework.to_code());
        let (length, most) = (address.len(), Link::LONGEST);
        let qr = (length <= most).then(|| Qr::of(&address)).flatten();
        let qr = qr.ok_or_else(|| message!("link-too-long", length, most))?;
        let needs_a_voice = self.terms.show.contains(&Some(Showing::Sound));
        let warnings = [page.warning(), needs_a_voice.then(|| message!("link-needs-a-voice"))];
        Ok(Link { address, qr, warnings: warnings.into_iter().flatten().collect(), prepared })
    }
}
