//! A worksheet or a test for each set, and after them all their keys.

use std::io::{self, Write};

use parlour_core::deck::{Deck, Face, FaceKind, LanguageTag};
use parlour_core::paper::{self, Item, Matching};
use parlour_core::words::{Message, semicolons};
use parlour_core::{Rng, message};

use super::drawing::{Drawing, words_of};
use super::marks::mark;
use super::{Printing, Printout};
use crate::decks::language_name;
use crate::decks::writing::outcome::unsuited;
use crate::words::escaped;

/// What one set asks.
enum Questions {
    Worksheet(Vec<Matching>),
    Test(Vec<Item>),
}

/// One set, for a pupil or with its answers filled in.
struct Version<'a> {
    drawing: &'a Drawing<'a>,
    is_key: bool,
}

/// Returns how many pairs are asked, and what the user has to know.
pub(super) fn write(
    deck: &Deck,
    printing: Printing,
    drawing: &Drawing<'_>,
    to: &mut impl Write,
) -> io::Result<(usize, Vec<Message>)> {
    /// So many lines with pictures fill a page, and more are hard to search.
    const MOST_TO_CHOOSE_AMONG: usize = 10;
    let deal = |set| {
        let rng = &mut Rng::numbered(printing.seed, set);
        match printing.printout {
            Printout::Test => paper::test(deck, printing.ask, rng).map(Questions::Test),
            _ => paper::worksheet(deck, printing.ask, MOST_TO_CHOOSE_AMONG, rng)
                .map(Questions::Worksheet),
        }
    };
    let sets: Vec<Questions> =
        (0..printing.sets).map(deal).collect::<Result<_, _>>().map_err(unsuited)?;

    writeln!(to, "{}", drawing.advice(message!("paper-advice")))?;
    for is_key in [false, true] {
        for (set, questions) in (1..).zip(&sets) {
            let page =
                Version { drawing, is_key }.page(deck.name(), questions, &mark(set, sets.len()));
            writeln!(to, r#"<section class="questions">{page}</section>"#)?;
        }
    }
    let asked = sets.first().map_or(0, Questions::len);
    let unasked = deck.pairs().len() - asked;
    let mut remarks = vec![message!("questions-print", sets = sets.len())];
    remarks.extend((unasked > 0).then(|| message!("questions-unasked", pairs = unasked)));
    Ok((asked, remarks))
}

impl Questions {
    fn len(&self) -> usize {
        match self {
            Self::Worksheet(parts) => parts.iter().map(|part| part.items.len()).sum(),
            Self::Test(items) => items.len(),
        }
    }
}

/// It names the language of the answers, if they have one that no prompt has.
fn task_of_test(items: &[Item]) -> Message {
    let language = items.first().and_then(|item| item.answer.language());
    let is_that_of_all = |language: &LanguageTag| {
        items.iter().all(|item| {
            item.answer.language() == Some(*language) && item.prompt.language() != Some(*language)
        })
    };
    match language.filter(is_that_of_all) {
        Some(language) => message!("questions-write-in", language = language_name(language)),
        None => message!("questions-write"),
    }
}

impl Version<'_> {
    /// It is one table, so that its head is on every page.
    fn page(&self, deck: &str, questions: &Questions, mark: &str) -> String {
        let text = |message| self.drawing.text(message);
        let (columns, task, rows) = match questions {
            Questions::Worksheet(parts) => (
                &["number", "", "box", "letter", ""][..],
                message!("questions-match"),
                self.worksheet(parts),
            ),
            Questions::Test(items) => {
                (&["number", "", "answer"][..], task_of_test(items), self.test(items))
            }
        };
        let (title, for_the_pupil) = if self.is_key {
            (text(message!("questions-key", deck)), String::new())
        } else {
            let score = message!("questions-score", pairs = questions.len());
            let blanks = [message!("questions-name"), message!("questions-date"), score];
            let blanks = blanks.map(|blank| format!("<span>{}</span>", text(blank))).concat();
            (escaped(deck), format!(r#"<div class="blanks">{blanks}</div><p>{}</p>"#, text(task)))
        };
        let (credit, count) = (self.drawing.credit(), columns.len());
        let columns = columns
            .iter()
            .map(|class| format!(r#"<col class="{class}">"#))
            .collect::<Vec<_>>()
            .concat();
        let head =
            format!(r#"<header><h1 dir="auto">{title}</h1>{credit}{mark}</header>{for_the_pupil}"#);
        format!(
            r#"<table>{columns}<thead><tr class="head"><td colspan="{count}">{head}</td></tr></thead>{rows}</table>"#
        )
    }

    fn worksheet(&self, parts: &[Matching]) -> String {
        let letter = |line: usize| ('A'..='Z').nth(line).map(String::from).unwrap_or_default();
        let (mut html, mut numbers) = (Vec::new(), 1_usize..);
        for Matching { items, answer_order } in parts {
            html.push(r#"<tbody class="matching">"#.into());
            for ((line, item), number) in items.iter().enumerate().zip(&mut numbers) {
                let right = answer_order.iter().position(|&of| of == line).filter(|_| self.is_key);
                let other = &items[answer_order[line]];
                html.push(format!(
                    r#"<tr><th>{number}</th><td>{}</td><td class="box"><span>{}</span></td><th>{}</th><td>{}</td></tr>"#,
                    self.prompt_of(item),
                    right.map(letter).unwrap_or_default(),
                    letter(line),
                    self.side_of(other, &other.answer),
                ));
            }
            html.push("</tbody>".into());
        }
        html.join("\n")
    }

    fn test(&self, items: &[Item]) -> String {
        /// So many letters can be written by hand on one line.
        const LETTERS_TO_A_LINE: usize = 32;
        let row = |(number, item): (usize, &Item)| {
            let lines = if self.is_key {
                format!(r#"<div class="line">{}</div>"#, self.answers(item))
            } else {
                r#"<div class="line"></div>"#
                    .repeat(item.answer.label().chars().count().div_ceil(LETTERS_TO_A_LINE))
            };
            format!("<tr><th>{number}</th><td>{}</td><td>{lines}</td></tr>", self.prompt_of(item))
        };
        (1..).zip(items).map(row).collect::<Vec<_>>().join("\n")
    }

    fn answers(&self, Item { answer, also_right, .. }: &Item) -> String {
        /// A prompt such as `der` may have hundreds.
        const A_FEW: usize = 5;
        if also_right.is_empty() {
            return words_of(answer);
        }
        let others = semicolons(also_right.iter().take(A_FEW).cloned());
        let others = self.drawing.text(message!("questions-also-right", others));
        format!("{} <small>{others}</small>", words_of(answer))
    }

    /// A sound is read out from the key.
    fn prompt_of(&self, item: &Item) -> String {
        match item.prompt.kind() {
            FaceKind::Sound if self.is_key => self.drawing.with_words(&item.prompt),
            FaceKind::Sound => self.drawing.wordless(&item.prompt),
            _ => self.side_of(item, &item.prompt),
        }
    }

    /// One `face` of an `item`, with no caption that would give its partner away.
    fn side_of(&self, item: &Item, face: &Face) -> String {
        let is_drawn = !face.is_text() || face.picture().is_some();
        if item.has_one_label() && is_drawn {
            self.drawing.wordless(face)
        } else {
            self.drawing.face(face)
        }
    }
}
