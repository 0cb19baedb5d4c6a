//! `parlour deck remove`, `restore` and `tidy`.

use std::io::{self, IsTerminal};

use parlour_core::deck::BuiltIn;
use parlour_core::words::{Choice, first_few};
use parlour_host::StoreError;
use parlour_host::decks::{Clutter, Library, LibraryError};
use parlour_host::words::english;

use super::suggestion::{advice, own_names};
use crate::terminal::{Console, Failure, Line, Question, quoted, style};

pub(super) fn remove(console: &mut Console, library: &Library, name: &str) -> Result<(), Failure> {
    if library.remove(name)? {
        return console.print(&[
            Line::plain(&format!("Removed {name}.")),
            Line::plain(&format!("To bring it back: parlour deck restore {}", quoted(name))),
            Line::plain("To delete it for good: parlour deck tidy"),
        ]);
    }
    Err(Failure::Failed(if let Some(deck) = BuiltIn::find(name) {
        format!("{} is a built-in deck, and cannot be removed", deck.name())
    } else {
        let advice = advice(name, own_names(library), "see parlour deck list");
        format!("there is no deck called \"{name}\" in your library; {advice}")
    }))
}

pub(super) fn restore(console: &mut Console, library: &Library, name: &str) -> Result<(), Failure> {
    let is_restored = library.restore(name).map_err(|error| match &error {
        LibraryError::InTheWay { removed, .. } => Failure::Failed(format!(
            "{}; to have both: parlour deck import {} --name NAME",
            english(&error),
            quoted(&removed.to_string_lossy())
        )),
        _ => Failure::failed(error),
    })?;
    if is_restored {
        return console.say(&format!("Restored {name}."), style::PLAIN);
    }
    let removed = library.removed();
    let otherwise = match &removed[..] {
        [] => "there are none to restore".into(),
        names => format!("you can restore {}", english(first_few(names.iter().cloned()))),
    };
    let advice = advice(name, removed, &otherwise);
    Err(Failure::Failed(format!("no removed deck is called \"{name}\"; {advice}")))
}

pub(super) fn tidy(console: &mut Console, library: &Library, is_sure: bool) -> Result<(), Failure> {
    let clutter = Clutter::in_folder(library.data_folder().ok_or(StoreError::NoDataFolder)?)?;
    for sentence in clutter.account() {
        console.say(&english(sentence), style::PLAIN)?;
    }
    if clutter.is_empty() {
        return Ok(());
    }
    if !is_sure && !agrees(console)? {
        return console
            .say("Nothing has been deleted. To go ahead: parlour deck tidy --yes", style::PLAIN);
    }
    console.say(&english(clutter.delete()?), style::PLAIN)
}

/// A script is never asked, since what it sends next was not meant as an answer.
fn agrees(console: &mut Console) -> Result<bool, Failure> {
    const HELP: &str = "Type yes to delete them, or no to leave everything as it is.";
    if !io::stdin().is_terminal() {
        return Ok(false);
    }
    let answer = |text: &str| match text.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "" | "n" | "no" => Ok(false),
        _ => Err("type yes or no".to_owned()),
    };
    Ok(console.insist(&Question::new("Delete them? [y/N]: "), HELP, answer)? == Some(true))
}
