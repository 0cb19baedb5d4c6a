//! Pictures made of half blocks, two squares to a character: a QR code, and large digits.

use parlour_host::Qr;

use super::{Line, style};

/// Each two `rows` of squares as a line, with a block for each square that is true.
fn in_blocks(rows: &[Vec<bool>]) -> Vec<String> {
    let line = |two: &[Vec<bool>]| {
        let block =
            |(at, &upper): (usize, &bool)| match (upper, two.get(1).is_some_and(|row| row[at])) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            };
        two[0].iter().enumerate().map(block).collect()
    };
    rows.chunks(2).map(line).collect()
}

/// The blocks are the light squares, so it reads without colour too, on the usual dark background. The
/// margin is half of the standard one, which lets it fit in 24 lines.
pub(crate) fn qr_code(qr: &Qr) -> Vec<Line> {
    const MARGIN: usize = 2;
    let mut light = vec![vec![true; qr.width() + 2 * MARGIN]; qr.width() + 2 * MARGIN + 1];
    for (x, y) in qr.dark_squares() {
        light[MARGIN + y][MARGIN + x] = false;
    }
    in_blocks(&light).iter().map(|line| Line::styled(line, style::WHITE_ON_BLACK)).collect()
}

/// Three lines, unless the `text` has more than digits, dots and colons.
pub(crate) fn large(text: &str) -> Option<Vec<String>> {
    let mut rows = vec![Vec::new(); 5];
    for character in text.chars() {
        for (row, squares) in rows.iter_mut().zip(shape_of(character)?.split(' ')) {
            row.extend(squares.chars().map(|square| square == '#').chain([false]));
        }
    }
    Some(in_blocks(&rows))
}

/// Its five rows, from the top.
fn shape_of(character: char) -> Option<&'static str> {
    Some(match character {
        '0' => "### #.# #.# #.# ###",
        '1' => ".#. ##. .#. .#. ###",
        '2' => "### ..# ### #.. ###",
        '3' => "### ..# ### ..# ###",
        '4' => "#.# #.# ### ..# ..#",
        '5' => "### #.. ### ..# ###",
        '6' => "### #.. ### #.# ###",
        '7' => "### ..# ..# ..# ..#",
        '8' => "### #.# ### #.# ###",
        '9' => "### #.# ### ..# ###",
        '.' => ". . . . #",
        ':' => ". # . # .",
        _ => return None,
    })
}
