//! One web page to print: cards, a worksheet or a test. It needs no other file, and runs nothing.

mod card_size;
mod cards;
mod drawing;
mod hyphens;
mod marks;
mod printing;
mod questions;
mod type_size;

use std::io::{self, Write};

use parlour_core::deck::{Deck, Pair};
use parlour_core::message;

pub use self::card_size::CardSize;
use self::drawing::Drawing;
pub(super) use self::drawing::Say;
pub use self::printing::{Printing, Printout};
use super::Written;
use super::outcome::unsuited;
use crate::decks::{Pack, RowNote, Watcher, limits};
use crate::words::escaped;

const STYLE: &str = include_str!("../../../../templates/paper.css");
/// The speaker, and the patterns of backs.
const ART: &str = include_str!("../../../../templates/paper-art.svg");

pub(super) fn write(
    pack: &Pack,
    printing: Printing,
    mut to: impl Write,
    say: Say<'_>,
    watch: Watcher<'_>,
) -> io::Result<Written> {
    // Paper shows what the tiles would, such as the names under family photos.
    let shown = pack.deck().showing(printing.show);
    let pack = pack.keeping(&shown.places).with_pairs(shown.deck.pairs().into());
    let (name, all) = (pack.deck().name(), pack.deck().pairs().len());
    let is_cards = printing.printout == Printout::Cards;
    if !is_cards {
        limits::ASKED_ON_PAPER.check(all).map_err(unsuited)?;
    }
    limits::ROWS.check(all * printing.sets).map_err(|limit| {
        unsuited(message!("paper-too-many-sets", most = limit.most() / all as u64))
    })?;

    writeln!(
        to,
        include_str!("../../../../templates/paper-head.html"),
        title = escaped(name),
        style = STYLE
    )?;
    let mut drawing = Drawing::new(say);
    let (pairs, skipped) = define_pictures(&pack, &mut drawing, &mut to, watch)?;
    if pairs.is_empty() {
        return Ok(Written { skipped, ..Written::default() });
    }
    let deck = Deck::new(name, pairs);
    let (pairs, remarks) = if is_cards {
        (deck.pairs().len(), cards::write(&deck, printing, &drawing, &mut to)?)
    } else {
        questions::write(&deck, printing, &drawing, &mut to)?
    };
    writeln!(to, "</body>\n</html>")?;
    Ok(Written { pairs, skipped, remarks })
}

/// Writes each picture once, however many sets show it. Returns the pairs that could be read.
fn define_pictures(
    pack: &Pack,
    drawing: &mut Drawing<'_>,
    to: &mut impl Write,
    watch: Watcher<'_>,
) -> io::Result<(Vec<Pair>, Vec<RowNote>)> {
    let mut pairs = Vec::new();
    writeln!(to, r#"<svg class="definitions" aria-hidden="true"><defs>{ART}"#)?;
    let skipped = pack.prepare_all::<io::Error>(watch, |ready| {
        let ready = ready.cropped()?;
        drawing.define_pictures_of(&ready, to)?;
        pairs.push(ready.pair);
        Ok(())
    })?;
    writeln!(to, "</defs></svg>")?;
    Ok((pairs, skipped))
}
