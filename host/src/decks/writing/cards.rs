//! One web page of cards to cut out. It needs no other file, and runs nothing.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_core::cards::Colour;
use parlour_core::deck::{Face, FaceKind, Media};
use parlour_core::message;
use parlour_core::words::{Message, is_control};

use super::Written;
use crate::decks::media::Prepared;
use crate::decks::{Pack, Watcher, cell_text};

/// Four cards across and five down, at 47 mm, are within the margins of both A4 and Letter.
const PAIRS_TO_A_SHEET: usize = 10;

const HEAD: &str = r#"<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=760">
<style>
@page { margin: 10mm }
body { margin: 0; color: #000; background: #fff; font-family: system-ui, sans-serif }
section { width: 188mm; margin: 0 auto; break-inside: avoid }
section + section { break-before: page }
header { display: flex; gap: 8mm; height: 8mm; font-size: 9pt; color: #555; white-space: nowrap }
header b { flex: 1; overflow: hidden; text-overflow: ellipsis }
main { display: grid; grid-template-columns: repeat(4, 47mm); grid-auto-rows: 47mm }
.card { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 2mm;
  margin: 0 -1px -1px 0; padding: 2.5mm; border: 1px dashed #888; overflow: hidden;
  text-align: center; font-weight: 600; line-height: 1.2; overflow-wrap: anywhere }
.card > svg { flex: none; width: 20mm; height: 20mm }
.card img, .card > .part { flex: 1; min-height: 0; width: 100%; object-fit: contain }
.card small { display: block; font-size: max(7pt, 45%); font-weight: 400 }
.red { color: #c00 }
@media screen { section { margin: 10mm auto } }
</style>
"#;

const SPEAKER: &str = r##"<svg viewBox="0 0 24 24"><path d="M3 9.5h3.5l5-4.5v14l-5-4.5H3zM15.2 9q2 3 0 6M18.4 6q4.4 6 0 12" fill="none" stroke="#000" stroke-width="1.6" stroke-linejoin="round" stroke-linecap="round"/></svg>"##;

pub(super) fn write(
    pack: &Pack,
    mut to: impl Write,
    say: &dyn Fn(Message) -> String,
    watch: Watcher<'_>,
) -> io::Result<Written> {
    let name = escaped(pack.deck().name());
    writeln!(to, "{HEAD}<title>{name}</title>\n</head>\n<body>")?;
    let mut pairs = 0_usize;
    // The cards show what the tiles would, such as the names under family photos.
    let shown = pack.with_pairs(pack.deck().showing([None; 2]).deck.pairs().into());
    let skipped = shown.prepare_all::<io::Error>(watch, |ready| {
        if pairs.is_multiple_of(PAIRS_TO_A_SHEET) {
            let (close, sheet) = (if pairs > 0 { "</main></section>\n" } else { "" }, pairs / PAIRS_TO_A_SHEET + 1);
            let note = escaped(&say(message!("cards-sheet", sheet)));
            writeln!(to, r#"{close}<section><header><b dir="auto">{name}</b><span>{note}</span></header><main>"#)?;
        }
        pairs += 1;
        ready.pair.iter().try_for_each(|face| {
            let picture = face.picture().and_then(|picture| ready.file_of(picture));
            writeln!(to, r#"<div class="card">{}</div>"#, card(face, picture))
        })
    })?;
    writeln!(to, "</main></section>\n</body>\n</html>")?;
    let sheets = pairs.div_ceil(PAIRS_TO_A_SHEET);
    Ok(Written { pairs, skipped, remarks: vec![message!("cards-print", sheets)] })
}

/// A `face`, whose picture may be in a `file`.
fn card(face: &Face, file: Option<&Prepared>) -> String {
    const LARGEST: usize = 40;
    /// Under a picture there is half the room.
    const CAPTION: usize = 14;
    let words = |largest| {
        let points = points_for(face.label(), largest == CAPTION || face.reading().is_some());
        let reading = face.reading().map(|reading| format!("<small>{}</small>", escaped(reading)));
        let language = face.language().map(|tag| format!(r#" lang="{tag}""#));
        format!(
            r#"<span dir="auto"{} style="font-size:{}pt">{}{}</span>"#,
            language.unwrap_or_default(),
            points.min(largest),
            reading.unwrap_or_default(),
            escaped(face.label())
        )
    };
    match (face.kind(), face.picture(), file) {
        (FaceKind::Picture, _, Some(file)) => photo(face, file),
        (FaceKind::Text | FaceKind::CaptionedPicture, _, Some(file)) => {
            photo(face, file) + &words(CAPTION)
        }
        // A browser prints no backgrounds unless it is asked to.
        (FaceKind::Colour(rgb), ..) => format!(
            r##"<svg viewBox="0 0 20 20"><circle cx="10" cy="10" r="9.8" fill="{}" stroke="#888" stroke-width=".2"/></svg>{}"##,
            cell_text::colour(rgb),
            words(CAPTION)
        ),
        (FaceKind::Sound, ..) => SPEAKER.to_owned() + &words(CAPTION),
        // The selector asks for the picture, where a font also has the character in plain ink.
        (_, Some(Media::Emoji(emoji)), _) => format!(
            r#"<span style="font-size:64pt;line-height:1">{}&#xfe0f;</span>{}"#,
            escaped(emoji),
            words(CAPTION)
        ),
        (_, Some(Media::Card(card)), _) if card.suit.colour() == Colour::Red => {
            format!(r#"<span class="red">{}</span>"#, words(LARGEST))
        }
        _ => words(LARGEST),
    }
}

/// The picture of a `face`, or the part of it that has been chosen.
#[expect(clippy::cast_precision_loss, reason = "a kept picture is small")]
fn photo(face: &Face, file: &Prepared) -> String {
    let kind = if file.extension() == "jpg" { "jpeg" } else { "png" };
    let address = format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(&file.bytes));
    let label = escaped(face.label());
    let Some((crop, size)) = face.crop().zip(imagesize::blob_size(&file.bytes).ok()) else {
        return format!(r#"<img alt="{label}" src="{address}">"#);
    };
    let [all_across, all_down] = [size.width, size.height].map(|side| side as f32);
    let [left, top, width, height] = crop.as_fractions();
    let [left, width] = [left, width].map(|across| across * all_across);
    let [top, height] = [top, height].map(|down| down * all_down);
    // The inner drawing cuts the picture off at the edges of the part.
    format!(
        r#"<svg class="part" role="img" aria-label="{label}" viewBox="0 0 {width} {height}"><svg width="{width}" height="{height}" viewBox="{left} {top} {width} {height}"><image width="{all_across}" height="{all_down}" href="{address}"/></svg></svg>"#
    )
}

/// The largest type in which the text is sure to fit, with its words unbroken if they can be read.
fn points_for(text: &str, is_half_height: bool) -> usize {
    /// The inside of a card, in points.
    const SIDE: usize = 119;
    const SMALLEST_FOR_A_WORD: usize = 11;
    // In tenths of an em: bold letters are about this wide, and East Asian ones are square.
    let tenths = |c: char| match c {
        '\u{1100}'..='\u{11ff}' | '\u{2e80}'.. | 'm' | 'w' | 'M' | 'W' => 10,
        _ if c.is_uppercase() => 8,
        _ if "iljtfr .,;:'!()".contains(c) => 4,
        _ => 7,
    };
    let width = |text: &str| text.chars().map(tenths).sum::<usize>().max(1);
    let longest_word = text.split(' ').map(width).max().unwrap_or(1);
    let by_word = (10 * SIDE / longest_word).max(SMALLEST_FOR_A_WORD);
    // A line is 1.2 em tall, and about a quarter of it is lost to wrapping.
    let area = SIDE * SIDE / if is_half_height { 2 } else { 1 };
    by_word.min((10 * area * 10 / 16 / width(text)).isqrt())
}

fn escaped(text: &str) -> String {
    quick_xml::escape::escape(text.replace(is_control, "\u{fffd}")).into()
}
