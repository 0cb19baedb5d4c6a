//! `parlour deck`.

use parlour_core::deck::{BuiltIn, Deck, Face};
use parlour_core::words::{Choice, count};
use serde::Serialize;

use crate::failure::Failure;
use crate::terminal::{Console, Line, columns, print_json, style};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// List the decks
    List,
    /// Show the pairs of a deck
    Show {
        /// The deck's name
        #[arg(value_name = "NAME", value_parser = Deck::built_in)]
        deck: Deck,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

pub(crate) fn run(console: &mut Console, command: Command) -> Result<(), Failure> {
    match command {
        Command::List => console.print(&list()),
        Command::Show { deck, json: false } => console.print(&show(&deck)),
        Command::Show { deck, json: true } => print_json(&Listing::of(&deck)),
    }
}

fn list() -> Vec<Line> {
    let headings = ["Deck", "Pairs", "Largest board", "Tiles show"];
    let mut rows = vec![headings.map(|heading| Line::styled(heading, style::QUIET))];
    rows.extend(BuiltIn::ALL.iter().map(|built_in| {
        let deck = built_in.deck();
        [
            Line::styled(deck.name(), style::STRONG),
            Line::plain(&deck.pairs().len().to_string()),
            Line::plain(&count(deck.capacity(), "pair", "pairs")),
            Line::plain(built_in.about()),
        ]
    }));
    let mut lines = columns(rows, &[1, 2]);
    lines.extend([Line::default(), Line::plain("To play one: parlour memory --deck animals")]);
    lines
}

fn show(deck: &Deck) -> Vec<Line> {
    let title = format!("{}: {}", deck.name(), count(deck.pairs().len(), "pair", "pairs"));
    let rows =
        deck.pairs().iter().map(|pair| pair.each_ref().map(|face| Line::plain(face.label())));
    [vec![Line::styled(&title, style::TITLE)], columns(rows.collect(), &[])].concat()
}

#[derive(Serialize)]
struct Listing<'a> {
    pairs: Vec<Sides<'a>>,
    /// A built-in deck has no rows to skip.
    skipped: [(); 0],
}

#[derive(Serialize)]
struct Sides<'a> {
    a: &'a Face,
    b: &'a Face,
}

impl<'a> Listing<'a> {
    fn of(deck: &'a Deck) -> Self {
        Self { pairs: deck.pairs().iter().map(|[a, b]| Sides { a, b }).collect(), skipped: [] }
    }
}
