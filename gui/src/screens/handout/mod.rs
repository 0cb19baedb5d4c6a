//! The two dialogs that hand a deck out: as homework, and on paper.

mod link;
mod print;
mod share;

pub(crate) use self::print::{PrintDialog, PrintWish};
pub(crate) use self::share::{ShareDialog, ShareWish};
use super::HandoutRequest;
use crate::services::words::label;
use crate::widgets::Button;
use crate::widgets::art::Icon;

/// The buttons that open them.
pub(crate) fn buttons() -> [(HandoutRequest, Button<'static>); 2] {
    [
        (HandoutRequest::Share, Button::new(label!("deck-share")).icon(Icon::Send)),
        (HandoutRequest::Print, Button::new(label!("deck-print")).icon(Icon::Printer)),
    ]
}
