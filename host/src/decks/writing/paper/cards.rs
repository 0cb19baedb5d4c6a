//! Sheets of cards to cut out, and of their backs.

use std::io::{self, Write};

use parlour_core::deck::{Deck, Face, FaceKind, Pair, Side};
use parlour_core::message;
use parlour_core::words::{Message, sentences};

use super::Printing;
use super::card_size::Measures;
use super::drawing::Drawing;
use super::marks::mark;
use super::type_size::Typesetter;
use crate::words::escaped;

/// What is the same on every sheet.
struct Sheets<'a> {
    drawing: &'a Drawing<'a>,
    typesetter: Typesetter<'a>,
    /// Twins are printed alike, since either can be the first to be turned.
    has_two_sides: bool,
}

/// Returns what the user has to know.
pub(super) fn write(
    deck: &Deck,
    Printing { sets, size, has_backs, .. }: Printing,
    drawing: &Drawing<'_>,
    to: &mut impl Write,
) -> io::Result<Vec<Message>> {
    let measures @ Measures { width, height, margin, columns, .. } = size.measures();
    let has_two_sides = deck.is_two_sided();
    let worded = deck.pairs().iter().flatten().filter(|face| has_words(face, has_two_sides));
    let typesetter = Typesetter::of(worded, &measures);
    let style = format!(
        "--width:{width}mm;--height:{height}mm;--margin:{margin}mm;--columns:{columns};--type:{}pt",
        typesetter.usual
    );
    let sheets = Sheets { drawing, typesetter, has_two_sides };
    let on_each = deck.pairs().chunks(size.pairs_to_a_sheet());
    let (name, credit, in_a_set) = (escaped(deck.name()), drawing.credit(), on_each.len());

    let both_sides = has_backs.then(|| message!("cards-both-sides"));
    let advice =
        [message!("paper-advice")].into_iter().chain(both_sides.iter().map(Message::as_sentence));
    writeln!(to, r#"{}<div style="{style}">"#, drawing.advice(sentences(advice)))?;
    for set in 1..=sets {
        let mark = mark(set, sets);
        for (sheet, pairs) in (1_usize..).zip(on_each.clone()) {
            let note = drawing.text(match sets {
                1 => message!("cards-sheet", sheet, sheets = in_a_set),
                _ => message!("cards-sheet-of-set", set, sheet, sheets = in_a_set),
            });
            let header = format!(r#"<b dir="auto">{name}</b>{credit}<span>{note}</span>"#);
            let fronts = sheets.each_card(pairs, |face, side| sheets.front(face, side, &mark));
            writeln!(
                to,
                r#"<section class="sheet"><header>{header}</header><main>{fronts}</main></section>"#
            )?;
            if has_backs {
                let backs = sheets.each_card(pairs, |_, side| back(side, &mark));
                writeln!(
                    to,
                    r#"<section class="sheet backs"><header></header><main>{backs}</main></section>"#
                )?;
            }
        }
    }
    writeln!(to, "</div>")?;
    Ok([message!("cards-print", sheets = sets * in_a_set)].into_iter().chain(both_sides).collect())
}

impl Sheets<'_> {
    fn each_card(&self, pairs: &[Pair], draw: impl Fn(&Face, Side) -> String) -> String {
        let sides = if self.has_two_sides { Side::BOTH } else { [Side::First; 2] };
        let faces = pairs.iter().flat_map(|pair| pair.iter().zip(sides));
        faces.map(|(face, side)| draw(face, side) + "\n").collect()
    }

    fn front(&self, face: &Face, side: Side, mark: &str) -> String {
        let class = if side == Side::Second { " second" } else { "" };
        let points = self.typesetter.points_for(face);
        let smaller =
            (points < self.typesetter.usual).then(|| format!(r#" style="--type:{points}pt""#));
        let face = if has_words(face, self.has_two_sides) {
            self.drawing.with_words(face)
        } else {
            self.drawing.face(face)
        };
        let style = smaller.unwrap_or_default();
        format!(r#"<div class="card{class}"{style}>{face}{mark}</div>"#)
    }
}

/// Only on twins does the name of a picture give nothing away.
fn has_words(face: &Face, has_two_sides: bool) -> bool {
    face.kind() != FaceKind::Picture || !has_two_sides && face.has_words()
}

/// It has no lines to cut along, and a margin, so a printer that is a little out does no harm.
fn back(side: Side, mark: &str) -> String {
    let pattern = if side == Side::Second { "dots" } else { "stripes" };
    format!(
        r##"<div class="back"><svg class="pattern"><rect width="100%" height="100%" rx="8" fill="url(#{pattern})" stroke="#777"/></svg>{mark}</div>"##
    )
}
