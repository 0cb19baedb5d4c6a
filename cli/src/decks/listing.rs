//! `parlour deck list`.

use parlour_core::deck::{BuiltIn, Deck};
use parlour_core::memory::Layout;
use parlour_core::words::Choice;
use parlour_host::decks::{Library, Topic, Vocabulary};
use parlour_host::words::english;

use crate::terminal::{Console, Failure, Line, columns, count, style};

pub(super) fn print(console: &mut Console, library: &Library) -> Result<(), Failure> {
    let headings = ["Deck", "Pairs", "Largest board", "Tiles show"];
    let mut rows = vec![headings.map(|heading| Line::styled(heading, style::QUIET))];
    rows.extend(
        BuiltIn::ALL.iter().map(|built_in| row(&built_in.deck(), &english(built_in.about()))),
    );
    for own in library.list()? {
        match own.pack {
            Ok(pack) => {
                let about = format!("your own {}", english(pack.deck().contents()));
                rows.push(match pack.deck().lessons().len() {
                    lessons @ 2.. => row(pack.deck(), &format!("{about}, in {lessons} lessons")),
                    _ => row(pack.deck(), &about),
                });
            }
            Err(error) => console.warn(&format!(
                "warning: {}; to discard it: parlour deck remove {}",
                english(error),
                own.name
            )),
        }
    }
    console.print(&columns(rows, &[1, 2]))?;
    let topics: Vec<&str> = Topic::ALL.iter().map(|topic| topic.name()).collect();
    let languages: Vec<String> = Vocabulary::languages().iter().map(ToString::to_string).collect();
    let width = console.space().width;
    console.print(&[Line::default()])?;
    console.print(&Line::wrapped(
        &format!("Topics: {}", topics.join(", ")),
        style::PLAIN,
        width,
    ))?;
    console.print(&Line::wrapped(
        &format!("Their languages: {}", languages.join(", ")),
        style::PLAIN,
        width,
    ))?;
    console.print(&[
        Line::default(),
        Line::plain("To play one: parlour memory --deck animals"),
        Line::plain("To learn a topic's words: parlour memory --deck food --language es"),
        Line::plain("To play a word list or a folder of photos: parlour memory --deck PATH"),
    ])
}

fn row(deck: &Deck, about: &str) -> [Line; 4] {
    [
        Line::styled(deck.name(), style::STRONG),
        Line::plain(&deck.pairs().len().to_string()),
        Line::plain(&count(deck.capacity().min((*Layout::PAIRS.end()).into()), "pair", "pairs")),
        Line::plain(about),
    ]
}
