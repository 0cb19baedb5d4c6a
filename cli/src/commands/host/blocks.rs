//! Pictures made of half blocks, two squares to a character: a QR code, and large digits.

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
pub(super) fn qr_code(rows: &[String]) -> Vec<String> {
    const MARGIN: usize = 2;
    let mut light = vec![vec![true; rows.len() + 2 * MARGIN]; rows.len() + 2 * MARGIN + 1];
    for (y, row) in rows.iter().enumerate() {
        for (x, square) in row.chars().enumerate() {
            light[MARGIN + y][MARGIN + x] = square != '#';
        }
    }
    in_blocks(&light)
}

/// Three lines, unless the `text` has more than digits, dots and colons.
pub(super) fn large(text: &str) -> Option<Vec<String>> {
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
