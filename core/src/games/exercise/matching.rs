//! The rules of one board of a match.

use super::{Refusal, Tile, TileState};

/// What a pick came to. Each number is the index of a tile.
pub(super) enum Pick {
    /// The tile is waiting for its partner.
    Picked,
    /// It was waiting, and is not any more.
    Unpicked,
    /// It is the partner of this one.
    Matched(usize),
    /// It is not the partner of this one.
    Missed(usize),
}

/// Picks the tile at an `index`. `questions` has the question of each tile.
///
/// A second tile from the same half is a change of mind, since it could never be the partner.
pub(super) fn pick(tiles: &mut [Tile], questions: &[usize], index: usize) -> Result<Pick, Refusal> {
    match tiles.get(index).map(|tile| tile.state) {
        None => return Err(Refusal::OutOfRange(tiles.len())),
        Some(TileState::Matched) => return Err(Refusal::AlreadyMatched),
        Some(TileState::Open | TileState::Picked) => {}
    }
    let half = tiles.len() / 2;
    let waiting = tiles.iter().position(|tile| tile.state == TileState::Picked);
    if let Some(waiting) = waiting {
        tiles[waiting].state = TileState::Open;
    }
    Ok(match waiting {
        Some(waiting) if waiting == index => Pick::Unpicked,
        Some(waiting) if questions[waiting] == questions[index] => {
            tiles[waiting].state = TileState::Matched;
            tiles[index].state = TileState::Matched;
            Pick::Matched(waiting)
        }
        Some(waiting) if (waiting < half) != (index < half) => Pick::Missed(waiting),
        _ => {
            tiles[index].state = TileState::Picked;
            Pick::Picked
        }
    })
}
