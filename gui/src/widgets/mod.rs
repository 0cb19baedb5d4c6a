//! The controls and the furniture that every screen is made of.

pub(crate) mod art;
pub(crate) mod click;
pub(crate) mod focus;
pub(crate) mod layout;
pub(crate) mod theme;
pub(crate) mod zoom;

mod answer_field;
mod bar;
mod button;
mod dialog;
mod field;
mod form;
mod list;
mod menu;
mod number;
mod page;
mod progress;
mod qr;
mod scrolling;
mod text;
mod type_ahead;

pub(crate) use answer_field::AnswerField;
pub(crate) use bar::paint_bar;
pub(crate) use button::Button;
pub(crate) use click::is_pressed;
pub(crate) use dialog::{Answer, confirm, dialog};
pub(crate) use field::{LONGEST_NAME, chained_field, field, field_id};
pub(crate) use form::{button_row, choice_row, choose, row};
pub(crate) use list::list;
pub(crate) use menu::{alphabetical, menu, menu_row, menu_with_icon, several_row};
pub(crate) use number::number_row;
pub(crate) use page::{
    cut_footer, figure, footer, page, panel, plate, side_by_side, title_bar, title_bar_of_board,
    title_bar_under,
};
pub(crate) use progress::progress_dialog;
pub(crate) use qr::qr_code;
pub use text::Overflows;
pub(crate) use text::{Text, describe};
pub(crate) use type_ahead::TypeAhead;
