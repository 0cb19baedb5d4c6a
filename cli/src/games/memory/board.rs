//! Draws the tiles in numbered rows and columns.

use std::cmp::Reverse;

use anstyle::{Ansi256Color, Style};
use parlour_core::Position;
use parlour_core::deck::{Face, FaceKind, Rgb};
use parlour_core::memory::{Half, Halves, Layout, Phase, View, Visualisation};
use parlour_host::words::english;

use crate::terminal::{Line, Picture, Space, style};

/// The space that a column would like around its label, which includes a face-up tile's brackets.
const PADDING: usize = 2;
/// The lines of a page that are not rows of tiles.
const OTHER_LINES: usize = 10;
/// Between halves that lie side by side.
const DIVIDER: &str = " |";

/// What the backs mean, on a board with two kinds.
pub(super) fn legend(layout: Layout) -> Option<Line> {
    let entry =
        |half: Half| back(Some(half)).and(&format!(" is {}", english(half.tile())), style::QUIET);
    let both = entry(Half::Questions).and(", and ", style::QUIET).join(&entry(Half::Answers));
    layout.halves().map(|_| both.and(". Turn one of each.", style::QUIET))
}

fn back(half: Option<Half>) -> Line {
    Line::plain(match half {
        None => "*",
        Some(Half::Questions) => "?",
        Some(Half::Answers) => "!",
    })
}

/// The board. If its columns cannot stand side by side, it continues in further bands below.
pub(super) fn draw(
    view: &View<Face>,
    widest_label: usize,
    chosen_row: Option<u16>,
    space: Space,
) -> Picture {
    let size = view.layout.size();
    let mut grid = Grid { layout: view.layout, rows: vec![Vec::new(); size.rows.into()] };
    view.draw(&mut grid);

    let margin = size.rows.to_string().len() + 1;
    let narrowest = size.columns.to_string().len().max(2);
    let (is_split_across, is_split_down) = (
        view.layout.halves() == Some(Halves::TopBottom),
        view.layout.halves() == Some(Halves::LeftRight),
    );
    let width = space.width.saturating_sub(margin + if is_split_down { DIVIDER.len() } else { 0 });
    let columns: Vec<usize> = (0..size.columns.into()).collect();
    let bands = columns.len().div_ceil((width / (narrowest + 1)).max(1));
    let is_airy =
        space.height.is_some_and(|height| 2 * bands * grid.rows.len() + OTHER_LINES <= height);
    let in_sight = match (chosen_row, view.phase) {
        (Some(row), _) => Position { row, column: 1 },
        (None, Phase::SecondFlip(tile) | Phase::Missed([_, tile])) => tile,
        (None, _) => view.face_down().next().unwrap_or(Position { row: 1, column: 1 }),
    };

    let mut picture = Picture::default();
    for band in columns.chunks(columns.len().div_ceil(bands)) {
        let needs: Vec<Need> = band.iter().map(|&column| grid.need(column)).collect();
        let widths = fit(&needs, narrowest..=widest_label + PADDING, width);
        let line = |number: &str, cells: &mut dyn Iterator<Item = &Line>| {
            let start = Line::styled(&format!("{number:>0$} ", margin - 1), style::QUIET);
            cells.zip(&widths).zip(band).fold(start, |line, ((cell, &width), &column)| {
                let is_divided = is_split_down && 2 * column == columns.len() && column != band[0];
                line.and(if is_divided { DIVIDER } else { "" }, style::QUIET)
                    .gap(1)
                    .join_centred(cell, width)
            })
        };

        let heading = |column: &usize| Line::styled(&(column + 1).to_string(), style::QUIET);
        let numbers = line("", &mut band.iter().map(heading).collect::<Vec<_>>().iter());
        if bands == 1 {
            picture.head.push(numbers);
        } else {
            picture.body.extend([Line::default(), numbers]);
        }
        for (number, row) in (1..).zip(&grid.rows) {
            if is_airy {
                picture.body.push(Line::default());
            }
            if is_split_across && number == size.rows / 2 + 1 {
                let rule =
                    "-".repeat((widths.iter().sum::<usize>() + widths.len()).saturating_sub(1));
                picture.body.push(Line::default().gap(margin + 1).and(&rule, style::QUIET));
                picture.body.extend(is_airy.then(Line::default));
            }
            if number == in_sight.row && band.contains(&usize::from(in_sight.column - 1)) {
                picture.focus = picture.body.len();
            }
            let mut cells = row.iter().skip(band[0]).map(|cell| &cell.text);
            picture.body.push(line(&number.to_string(), &mut cells));
        }
    }
    picture
}

/// The text of every tile.
struct Grid {
    layout: Layout,
    rows: Vec<Vec<Cell>>,
}

#[derive(Clone)]
struct Cell {
    text: Line,
    is_up: bool,
}

impl Visualisation<Face> for Grid {
    fn face_down(&mut self, position: Position) {
        self.put(position, back(self.layout.half_of(position)), false);
    }

    fn face_up(&mut self, position: Position, face: &Face) {
        let text = Line::styled("[", style::ACTIVE).join(&label(face, style::ACTIVE));
        self.put(position, text.and("]", style::ACTIVE), true);
    }

    fn matched(&mut self, position: Position, face: &Face) {
        self.put(position, label(face, style::GOOD), false);
    }
}

impl Grid {
    fn put(&mut self, position: Position, text: Line, is_up: bool) {
        self.rows[usize::from(position.row - 1)].push(Cell { text, is_up });
    }

    fn need(&self, column: usize) -> Need {
        let cells = || self.rows.iter().filter_map(|row| row.get(column));
        Need {
            all: cells().map(|cell| cell.text.width()).max().unwrap_or(0),
            face_up: cells()
                .filter(|cell| cell.is_up)
                .map(|cell| cell.text.width())
                .max()
                .unwrap_or(0),
        }
    }
}

fn label(face: &Face, style: Style) -> Line {
    match face.kind() {
        FaceKind::Colour(rgb) => Line::styled(face.label(), swatch(rgb)),
        _ => Line::styled(face.label(), style),
    }
}

/// The nearest background in the 6x6x6 colour cube, which more terminals have than true colour.
fn swatch(rgb: Rgb) -> Style {
    const CUBE_LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let step = |channel: u8| {
        let nearest = (0..).zip(CUBE_LEVELS).min_by_key(|(_, level)| level.abs_diff(channel));
        nearest.map_or(0, |(step, _): (u8, _)| step)
    };
    let cube = |Rgb(r, g, b)| Ansi256Color(16 + 36 * step(r) + 6 * step(g) + step(b));
    let ink = if rgb.is_light() { Rgb(0, 0, 0) } else { Rgb(255, 255, 255) };
    cube(ink).on(cube(rgb))
}

/// The width of what is on show in one column.
struct Need {
    all: usize,
    face_up: usize,
}

/// The width of each column, so that with a space before each they come to at most `room`.
///
/// Columns are equal and stay put where there is room. Where there is not, they give up padding
/// first, then the ends of matched labels, and the tiles of this turn last.
fn fit(needs: &[Need], usual: std::ops::RangeInclusive<usize>, room: usize) -> Vec<usize> {
    let (narrowest, roomy) = usual.into_inner();
    let room = room.saturating_sub(needs.len());
    let equal = roomy.min(room / needs.len());
    let mut widths: Vec<usize> =
        needs.iter().map(|need| equal.max(need.all.min(room)).max(narrowest)).collect();
    for _ in room..widths.iter().sum() {
        let columns = widths.iter_mut().zip(needs).filter(|(width, _)| **width > narrowest);
        let least_hurt = columns.min_by_key(|(width, need)| {
            (**width <= need.face_up, **width <= need.all, Reverse(**width))
        });
        let Some((width, _)) = least_hurt else { break };
        *width -= 1;
    }
    widths
}

#[cfg(test)]
mod tests {
    use super::*;

    fn widths(needs: &[(usize, usize)], room: usize) -> Vec<usize> {
        let needs: Vec<Need> = needs.iter().map(|&(all, face_up)| Need { all, face_up }).collect();
        fit(&needs, 2..=10, room)
    }

    #[test]
    fn columns_with_room_are_equal_whatever_is_up() {
        assert_eq!(widths(&[(1, 0), (9, 9), (4, 0)], 80), [10, 10, 10]);
    }

    #[test]
    fn padding_goes_first_and_face_up_labels_last() {
        assert_eq!(widths(&[(1, 0), (9, 9), (6, 0)], 21), [3, 9, 6]);
        assert_eq!(widths(&[(1, 0), (9, 9), (6, 0)], 18), [2, 9, 4]);
        assert_eq!(widths(&[(1, 0), (9, 9), (6, 0)], 12), [2, 5, 2]);
    }
}
