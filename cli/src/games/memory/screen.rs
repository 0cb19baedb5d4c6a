//! Memory's status lines and questions.

use parlour_core::deck::{Deck, Face};
use parlour_core::memory::{Command, Event, Half, Memory, Phase, Review, View};
use parlour_core::{GameKind, Position, Table, words};
use parlour_host::BEAT;
use parlour_host::words::english;

use super::{board, review};
use crate::play::{Answer, Placement, Presenter, Wait};
use crate::terminal::{Line, Picture, Question, Space, style};

/// The room to leave for a label when the deck is not at hand to measure.
const USUAL_LABEL: usize = 20;

pub(crate) struct Screen {
    /// Of the whole deck, since measuring the board itself would tell something about it.
    widest_label: usize,
    /// The row that has been answered, while its column is asked for.
    row: Option<u16>,
}

impl Presenter for Screen {
    type Game = Memory<Face>;

    const HELP: &'static str = "\
Turn up two tiles. A pair stays up, and anything else turns back.
Give a tile's row and then its column, or both at once: 2 3
With company, a pair scores a point and earns another turn.
Type quit to stop. Every move is saved.";

    fn new(view: &View<Face>) -> Self {
        let widest = |deck: Deck| {
            deck.pairs().iter().flatten().map(|face| Line::plain(face.label()).width()).max()
        };
        let widest_label = Deck::built_in(&view.deck).ok().and_then(widest).unwrap_or(USUAL_LABEL);
        Self { widest_label, row: None }
    }

    #[cfg(any(test, fuzzing))]
    fn sample(rng: &mut parlour_core::Rng) -> Option<parlour_core::memory::Setup<Face>> {
        parlour_core::memory::Setup::deal(&parlour_core::deck::BuiltIn::NUMBERS.deck(), None, rng)
            .ok()
    }

    fn draw(&self, view: &View<Face>, space: Space) -> Picture {
        let mut picture = board::draw(view, self.widest_label, self.row, space);
        let above = [
            vec![status(view).clipped(space.width)],
            scores(view, space.width),
            board::legend(view.layout)
                .map(|legend| legend.clipped(space.width))
                .into_iter()
                .collect(),
            vec![Line::default()],
        ];
        picture.head.splice(0..0, above.concat());
        picture
    }

    fn question(&self, view: &View<Face>, _: Option<&()>) -> Question {
        let which = match view.half_to_turn() {
            Some(Half::Questions) => "question",
            Some(Half::Answers) => "answer",
            None if view.phase == Phase::FirstFlip => "first tile",
            None => "second tile",
        };
        let prompt = match self.row {
            None => format!("Row of the {which} (1-{}): ", view.layout.size().rows),
            Some(row) => {
                format!("Column of the {which} (1-{}): ", view.layout.columns_in(row))
            }
        };
        Question::for_seat(&view.names, view.turn, &prompt)
    }

    fn read(&mut self, view: &View<Face>, answer: &str) -> Answer<Command> {
        let layout = view.layout;
        let row = |word| number(word, "row", layout.size().rows);
        let column = |row, word| {
            number(word, "column", layout.columns_in(row)).map(|column| Position { row, column })
        };
        let words: Vec<&str> = words::split(answer).collect();
        let words = match words.split_first() {
            Some((verb, rest)) if verb.eq_ignore_ascii_case("flip") => rest,
            _ => &words,
        };
        let position = match (self.row, words) {
            (_, &[first, second]) => row(first).and_then(|row| column(row, second)),
            (_, [_, _, ..]) => Err("give a row, a column, or both, such as 2 3".into()),
            (Some(row), _) => column(row, words.first().unwrap_or(&"")),
            (None, _) => match row(words.first().unwrap_or(&"")) {
                Ok(row) => {
                    self.row = Some(row);
                    return Answer::Partial;
                }
                Err(why) => Err(why),
            },
        };
        position.map_or_else(Answer::Retry, |position| {
            self.row = None;
            Answer::Move(Command::Flip(position))
        })
    }

    fn wait(view: &View<Face>) -> Wait {
        match view.phase {
            Phase::Missed(_) => Wait::Enter("Press Enter to turn them back. "),
            _ => Wait::For(BEAT),
        }
    }

    fn faces_heard(table: &Table<Self::Game>) -> Vec<&Face> {
        let turned = table.latest().iter().filter_map(|event| match event {
            Event::Flipped { face, .. } => Some(face),
            _ => None,
        });
        turned.collect()
    }

    fn review(review: &Review, placement: Placement<'_>) -> Vec<Line> {
        review::lines(review, placement)
    }

    /// Among several people the next tile is somebody else's to choose.
    fn is_next_answer(view: &View<Face>, line: &str) -> bool {
        view.names.people() == 1 && line.contains(|c: char| c.is_ascii_digit())
    }
}

/// Reads a row or a column. The reason never quotes the answer, which could pass for a tile.
fn number(word: &str, what: &str, last: u16) -> Result<u16, String> {
    let problem = match word.parse() {
        Ok(number) if (1..=last).contains(&number) => return Ok(number),
        _ if word.is_empty() => "nothing was typed".into(),
        _ if word.trim_start_matches('-').parse::<u128>().is_ok() => {
            format!("there is no such {what}")
        }
        _ => "that is not a whole number".into(),
    };
    Err(format!("{problem}: give a {what} from 1 to {last}"))
}

fn status(view: &View<Face>) -> Line {
    let (found, pairs) = (view.pairs_found(), view.layout.pairs());
    let counts = format!("   Pairs: {found} of {pairs}   Guesses: {}", view.guesses);
    Line::styled(&english(GameKind::Memory.title()), style::TITLE)
        .and(if view.is_gentle { "" } else { &counts }, style::PLAIN)
        .and(&format!("   Deck: {}", view.deck), style::QUIET)
        .and(if view.is_practice { ", for practice" } else { "" }, style::QUIET)
}

/// Each seat's pairs, with the seat to move marked, on as few lines as will hold them.
fn scores(view: &View<Face>, width: usize) -> Vec<Line> {
    const GAP: usize = 3;
    let mut lines: Vec<Line> = Vec::new();
    for (seat, name) in view.names.iter().filter(|_| view.names.has_company()) {
        let is_to_move = seat == view.turn && view.phase != Phase::Over;
        let (mark, style) = if is_to_move { ("> ", style::ACTIVE) } else { ("  ", style::PLAIN) };
        let entry = Line::styled(mark, style)
            .join(&Line::name(&english(name), style))
            .and(&format!(": {}", view.scores[seat.0]), style);
        match lines.pop_if(|line| line.width() + GAP + entry.width() <= width) {
            Some(line) => lines.push(line.gap(GAP).join(&entry)),
            None => lines.push(entry),
        }
    }
    lines
}
