//! The faces of playing cards. Ranks are strokes and suits are shapes, so no font is needed.

use eframe::egui::{Context, Vec2, vec2};
use parlour_core::cards::{Card, Colour, Rank, Suit};

use super::Sprite;
use super::sprite::svg;

/// A card's width over its height.
pub(crate) const CARD_SHAPE: f32 = SIZE.x / SIZE.y;

const SIZE: Vec2 = vec2(100.0, 140.0);
/// Narrower than this, pips cannot be counted, and a large index serves better.
const NARROWEST_WITH_PIPS: f32 = 48.0;
const UPSIDE_DOWN: &str = r#"transform="rotate(180 50 70)""#;
const COURT: &str = include_str!("../../../assets/court.svg");

/// How much of a card of this `size` has to show, across or down, for its index to be read.
pub(crate) fn card_index(size: Vec2) -> Vec2 {
    size * if size.x >= NARROWEST_WITH_PIPS { vec2(0.27, 0.38) } else { vec2(0.4, 0.6) }
}

pub(crate) fn card(ctx: &Context, card: Card, size: Vec2) -> Sprite {
    let has_pips = size.x >= NARROWEST_WITH_PIPS;
    Sprite::of_svg(ctx, (card, has_pips), size, || drawing(card, has_pips))
}

fn drawing(card: Card, has_pips: bool) -> String {
    let ink = match card.colour() {
        Colour::Red => "#c62338",
        Colour::Black => "#1f2430",
    };
    let (rank, suit) = (rank_strokes(card.rank), suit_outline(card.suit));
    let index = format!(
        r#"<path transform="translate(8.5 9)" d="{rank}" fill="none" stroke="{ink}"
             stroke-width="3.3" stroke-linecap="round" stroke-linejoin="round"/>{}"#,
        pip(14.5, 42.0, 16.0),
    );
    let face = if has_pips {
        format!("{index}<g {UPSIDE_DOWN}>{index}</g>{}", middle(card.rank))
    } else {
        let large = pip(66.0, 105.0, 52.0);
        format!(r#"<g transform="translate(-4 -3) scale(1.65)">{index}</g>{large}"#)
    };
    let body = format!(
        r##"<defs><path id="pip" d="{suit}"/></defs>
            <rect x=".6" y=".6" width="98.8" height="138.8" rx="9" fill="#fffdf7"
              stroke="#9d9482" stroke-width="1.2"/>
            <g fill="{ink}" color="{ink}">{face}</g>"##
    );
    svg(SIZE, &body)
}

fn middle(rank: Rank) -> String {
    match rank {
        Rank::Ace => pip(50.0, 70.0, 46.0),
        Rank::Jack | Rank::Queen | Rank::King => {
            // Each figure in `court.svg` has the name of its variant.
            let half = format!(r##"<use href="#{rank:?}"/>"##);
            format!(
                r##"{COURT}<rect x="27" y="16" width="46" height="108" rx="3" fill="#fbf0d2"
                      stroke="#d7ae52"/>{half}<g {UPSIDE_DOWN}>{half}</g>
                    <circle cx="50" cy="70" r="7.5" fill="#fffdf7"/>{}"##,
                pip(50.0, 70.0, 10.0),
            )
        }
        Rank::Nine | Rank::Ten => pip_places(rank).map(|(x, y)| pip(x, y, 18.0)).collect(),
        _ => pip_places(rank).map(|(x, y)| pip(x, y, 21.0)).collect(),
    }
}

/// Where the pips of a number lie, as on an ordinary pack.
fn pip_places(rank: Rank) -> impl Iterator<Item = (f32, f32)> {
    let (sides, centre): (&[f32], &[f32]) = match rank {
        Rank::Two => (&[], &[30.0, 110.0]),
        Rank::Three => (&[], &[30.0, 70.0, 110.0]),
        Rank::Four => (&[30.0, 110.0], &[]),
        Rank::Five => (&[30.0, 110.0], &[70.0]),
        Rank::Six => (&[30.0, 70.0, 110.0], &[]),
        Rank::Seven => (&[30.0, 70.0, 110.0], &[50.0]),
        Rank::Eight => (&[30.0, 70.0, 110.0], &[50.0, 90.0]),
        Rank::Nine => (&[22.0, 54.0, 86.0, 118.0], &[70.0]),
        Rank::Ten => (&[22.0, 54.0, 86.0, 118.0], &[38.0, 102.0]),
        Rank::Ace | Rank::Jack | Rank::Queen | Rank::King => (&[], &[]),
    };
    let sides = sides.iter().flat_map(|&y| [(36.0, y), (64.0, y)]);
    sides.chain(centre.iter().map(|&y| (50.0, y)))
}

/// The small pips below the middle point down, so that a card reads the same from either end.
fn pip(x: f32, y: f32, height: f32) -> String {
    let turn = if y > SIZE.y / 2.0 && height < 40.0 { 180 } else { 0 };
    let scale = height / 100.0;
    format!(r##"<use href="#pip" transform="translate({x} {y}) rotate({turn}) scale({scale})"/>"##)
}

/// 100 tall, around the origin.
fn suit_outline(suit: Suit) -> &'static str {
    match suit {
        Suit::Clubs => {
            "M-10-6A23 23 0 1 1 10-6A23 23 0 1 1 4 21Q6 40 18 50H-18Q-6 40-4 21A23 23 0 1 1-10-6z"
        }
        Suit::Diamonds => "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50z",
        Suit::Hearts => {
            "M0 48C-14 26-46 6-46-20C-46-52-8-54 0-22C8-54 46-52 46-20C46 6 14 26 0 48z"
        }
        Suit::Spades => {
            "M0-50C14-28 44-12 44 12C44 36 14 40 5 20Q6 40 18 50H-18Q-6 40-5 20\
             C-14 40-44 36-44 12C-44-12-14-28 0-50z"
        }
    }
}

/// 12 wide and 20 tall, from the top left.
fn rank_strokes(rank: Rank) -> &'static str {
    match rank {
        Rank::Ace => "M0 20L6 0L12 20M2 14H10",
        Rank::Two => "M1 5C1-1.5 11.5-1.5 11 5.5C10.7 10 3 14 1 20H11.5",
        Rank::Three => "M1.5 0H11L5.5 7.5C13.5 7 13.5 20 5.5 20C3 20 1.3 18.7.7 17",
        Rank::Four => "M9 20V0L0 14H12.5",
        Rank::Five => "M10.5 0H2.5L1.5 9C6 5.5 11.5 8 11.5 13.5C11.5 21 3 22 .8 17",
        Rank::Six => "M9 0C4 2 .7 7.5.7 14a5.4 6 0 1 0 10.8 0a5.4 6 0 1 0-10.8 0",
        Rank::Seven => "M.5 0H11.5L4 20",
        Rank::Eight => "M6 9a4.6 4.5 0 1 1 .01 0a5.5 5.5 0 1 1-.02 0",
        Rank::Nine => "M3 20C8 18 11.3 12.5 11.3 6a5.4 6 0 1 0-10.8 0a5.4 6 0 1 0 10.8 0",
        Rank::Ten => "M-3 2L-.5 0V20M5 4.5a4.2 4.5 0 0 1 8.4 0v11a4.2 4.5 0 0 1-8.4 0z",
        Rank::Jack => "M10 0V14.5C10 22 1 22 1 15",
        Rank::Queen => "M0 7a6 7 0 0 1 12 0v6a6 7 0 0 1-12 0zM7 14l6.5 7",
        Rank::King => "M1 0V20M11 0L1 12.5M4.8 8L12 20",
    }
}

#[cfg(test)]
mod tests {
    use super::super::sprite::rasterise;
    use super::*;

    #[test]
    fn a_number_has_that_many_pips() {
        for rank in Rank::ALL.into_iter().filter(|rank| (Rank::Two..=Rank::Ten).contains(rank)) {
            assert_eq!(pip_places(rank).count(), usize::from(rank.number()), "{rank}");
        }
    }

    #[test]
    fn no_two_cards_look_alike() {
        for has_pips in [false, true] {
            let picture = |card| rasterise(&drawing(card, has_pips), [30, 42]).as_raw().to_vec();
            let pictures: std::collections::BTreeSet<_> = Card::deck().map(picture).collect();
            assert_eq!(pictures.len(), 52);
        }
    }
}
