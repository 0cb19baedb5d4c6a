//! A maze as it is before the first step, and the picture that it is written as.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::Ghost;
use super::ghost::Haunt;
use super::walls::{Distances, Side, Spot, Walls};
use crate::pacman::Direction;
use crate::words::{Message, Worded};
use crate::{Position, Size, message};

const WALL: char = '#';
const NOTHING: char = ' ';
const PACMAN: char = 'C';
const COOKIE: char = 'O';
const PELLET: char = '*';
/// Pacer, when it walks up and down.
const UPRIGHT_PACER: char = 'p';

/// What is in a maze, other than its walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pieces {
    pub(super) pacman: Spot,
    pub(super) cookies: Vec<Spot>,
    pub(super) pellets: Vec<Spot>,
    /// In the order of [`Ghost::ALL`].
    pub(super) ghosts: [Option<Haunt>; 4],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Blueprint {
    pub(super) walls: Walls,
    pub(super) pieces: Pieces,
    /// As a ghost walks them.
    pub(super) distances: Distances,
}

/// Why a picture is not a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureError {
    /// Its lines differ in length, or there are too many or too few of them or of their characters.
    Shape,
    /// This character has no meaning at this line and column, or is one too many of its kind.
    Symbol(char, Position),
    /// There is no Pac-Man, or no cookie.
    Empty,
}

impl Worded for PictureError {
    fn message(&self) -> Message {
        match *self {
            Self::Shape => message!("maze-picture-shape", most = 2 * Walls::LONGEST_SIDE + 1),
            Self::Symbol(symbol, position) => message!(
                "maze-picture-symbol",
                position,
                symbol = String::from(symbol),
                cookies = Blueprint::MOST_COOKIES,
                pellets = Blueprint::MOST_PELLETS,
            ),
            Self::Empty => message!("maze-picture-empty"),
        }
    }
}

impl Blueprint {
    /// The solver's work doubles with each cookie.
    pub(super) const MOST_COOKIES: usize = 12;
    pub(super) const MOST_PELLETS: usize = 4;

    pub(super) fn new(walls: Walls, pieces: Pieces) -> Self {
        Self { distances: walls.distances(Side::for_ghosts), walls, pieces }
    }

    pub(super) fn read(picture: &[String]) -> Result<Self, PictureError> {
        let mut walls = Walls::closed(size_of_picture(picture)?);
        let (mut pacman, mut cookies, mut pellets, mut ghosts) = (None, vec![], vec![], [None; 4]);
        let drawn: Vec<Vec<char>> = picture.iter().map(|line| line.chars().collect()).collect();
        let at = |Position { row, column }| drawn[usize::from(row - 1)][usize::from(column - 1)];
        for spot in walls.spots() {
            let place = place_in_picture(walls.position(spot));
            match (at(place), ghost_drawn_as(at(place))) {
                (NOTHING, _) => {}
                (PACMAN, _) if pacman.is_none() => pacman = Some(spot),
                (COOKIE, _) if cookies.len() < Self::MOST_COOKIES => cookies.push(spot),
                (PELLET, _) if pellets.len() < Self::MOST_PELLETS => pellets.push(spot),
                (_, Some((ghost, heading))) if ghosts[ghost as usize].is_none() => {
                    ghosts[ghost as usize] = Some(Haunt { spot, heading });
                }
                (symbol, _) => return Err(PictureError::Symbol(symbol, place)),
            }
            for direction in Direction::ALL {
                match at(direction.ahead_of(place)) {
                    WALL => {}
                    NOTHING => walls.open(spot, direction),
                    symbol => return Err(PictureError::Symbol(symbol, direction.ahead_of(place))),
                }
            }
        }
        let pacman = pacman.filter(|_| !cookies.is_empty()).ok_or(PictureError::Empty)?;
        Ok(Self::new(walls, Pieces { pacman, cookies, pellets, ghosts }))
    }
}

impl Pieces {
    /// The picture of these pieces among some `walls`. A ghost hides whatever shares its cell.
    pub(super) fn picture(&self, walls: &Walls) -> Vec<String> {
        let [rows, columns] = [walls.size.rows, walls.size.columns].map(usize::from);
        let mut picture = vec![vec![WALL; 2 * columns + 1]; 2 * rows + 1];
        let mut draw = |Position { row, column }, symbol| {
            picture[usize::from(row - 1)][usize::from(column - 1)] = symbol;
        };
        for spot in walls.spots() {
            let place = place_in_picture(walls.position(spot));
            draw(place, self.symbol_at(spot));
            for way in Direction::ALL.into_iter().filter(|&way| walls.side(spot, way) != Side::Wall)
            {
                draw(way.ahead_of(place), NOTHING);
            }
        }
        picture.into_iter().map(String::from_iter).collect()
    }

    fn symbol_at(&self, spot: Spot) -> char {
        for (ghost, haunt) in Ghost::ALL.into_iter().zip(self.ghosts) {
            let Some(haunt) = haunt.filter(|haunt| haunt.spot == spot) else { continue };
            let is_upright = matches!(haunt.heading, Some(Direction::Up | Direction::Down));
            return if ghost == Ghost::Pacer && is_upright {
                UPRIGHT_PACER
            } else {
                ghost.letter()
            };
        }
        if spot == self.pacman {
            PACMAN
        } else if self.cookies.contains(&spot) {
            COOKIE
        } else if self.pellets.contains(&spot) {
            PELLET
        } else {
            NOTHING
        }
    }
}

/// The ghost that a `symbol` stands for, and the way that it starts off.
fn ghost_drawn_as(symbol: char) -> Option<(Ghost, Option<Direction>)> {
    if symbol == UPRIGHT_PACER {
        return Some((Ghost::Pacer, Some(Direction::Down)));
    }
    let ghost = Ghost::ALL.into_iter().find(|ghost| ghost.letter() == symbol)?;
    Some((ghost, matches!(ghost, Ghost::Pacer | Ghost::Rover).then_some(Direction::Right)))
}

fn place_in_picture(Position { row, column }: Position) -> Position {
    Position { row: 2 * row, column: 2 * column }
}

fn size_of_picture(picture: &[String]) -> Result<Size, PictureError> {
    let cells_in = |characters: usize| {
        let cells = u16::try_from(characters / 2).ok().filter(|_| characters % 2 == 1);
        cells.filter(|cells| (1..=Walls::LONGEST_SIDE).contains(cells)).ok_or(PictureError::Shape)
    };
    let rows = cells_in(picture.len())?;
    let width = picture[0].chars().count();
    if picture.iter().any(|line| line.chars().count() != width) {
        return Err(PictureError::Shape);
    }
    Ok(Size { rows, columns: cells_in(width)? })
}
