//! What became of a finished game's result, and the top five.

use parlour_core::Playable;
use parlour_host::words::english;
use parlour_host::{Sitting, Standing, TopFive};

use crate::terminal::{Console, Failure, Line, Question, columns, style};

/// Leaves room on an 80-column line for the rest of a score.
const WIDEST_NAME: usize = 40;

const NAME_HELP: &str = "Type the name to put beside your score, or press Enter to keep this one.";

/// Says what became of a finished game's result, asks for a name if it placed, and shows the top five.
pub(super) fn announce<G: Playable>(
    console: &mut Console,
    sitting: &Sitting<G>,
    standing: &Standing,
) -> Result<(), Failure> {
    let mut signed = Ok(());
    match (standing, standing.remark().map(english)) {
        (Standing::Placed { is_signed: true, .. }, _) | (_, None) => {}
        (Standing::Placed { name, .. }, Some(remark)) => {
            if let Some(name) = ask_name(console, &remark, name)? {
                signed = sitting.sign(&name);
            }
        }
        (_, Some(remark)) => console.say(&remark, style::PLAIN)?,
    }
    match signed.and_then(|()| sitting.top_five()) {
        Ok(Some(top)) => {
            console.print(&[Line::default()])?;
            console.print(&top_five_table(&top))?;
        }
        Ok(None) => {}
        Err(error) => console.warn(&format!("warning: {}", english(error))),
    }
    Ok(())
}

/// `None` if the player left without answering.
fn ask_name(console: &mut Console, remark: &str, offered: &str) -> Result<Option<String>, Failure> {
    console.print(&[Line::default()])?;
    console.say(remark, style::GOOD)?;
    let shown = Line::plain(offered).clipped(WIDEST_NAME);
    let question = Question::new(&format!("Your name [{shown}]: "));
    let typed = console.insist(&question, NAME_HELP, |name| Ok(name.to_owned()))?;
    Ok(typed.map(|name| if name.trim().is_empty() { offered.into() } else { name }))
}

pub(crate) fn top_five_table(top: &TopFive) -> Vec<Line> {
    const SCORE_COLUMN: usize = 2;
    let title = Line::styled(&english(TopFive::heading(&top.category)), style::TITLE);
    if top.entries.is_empty() {
        return vec![title, Line::plain("  No scores yet.")];
    }
    let score_heading = english(top.category.game.score_heading());
    let headings = ["", "Name", &score_heading, "Date", ""];
    let mut rows = vec![headings.map(|heading| Line::styled(heading, style::QUIET))];
    for (rank, entry) in top.ranked() {
        let (mark, style) = match top.this_game {
            Some(id) if id == entry.id => ("< this game", style::GOOD),
            _ => ("", style::PLAIN),
        };
        let (score, date) =
            (english(top.category.game.score_as_figure(entry.score)), entry.date.to_string());
        let cells = [&format!("{rank}."), &entry.name, &score, &date, mark];
        rows.push(cells.map(|cell| Line::styled(cell, style).clipped(WIDEST_NAME)));
    }
    [vec![title], columns(rows, &[SCORE_COLUMN])].concat()
}
