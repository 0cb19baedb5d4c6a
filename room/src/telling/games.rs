//! A game as the JSON protocol tells it, with what a page needs besides.

use parlour_core::deck::{Face, FaceKind};
use parlour_core::exercise::{self, Challenge, Exercise, Marked, Prompt};
use parlour_core::learning::Activity;
use parlour_core::memory::{self, Half, Memory, Shown};
use parlour_core::{Playable, Turn};
use parlour_host::protocol::Response;
use parlour_host::words::Language;
use serde_json::{Value, json};

use super::faces::{Faces, Role, is_wordless};
use crate::class::{Move, Play, Played};

/// How a game stands, after the move that has just been `played` in it if one has.
pub(crate) fn tell(
    play: &Play,
    played: Option<&Played>,
    faces: &Faces,
    language: &Language,
) -> Value {
    match (play, played) {
        (Play::Memory(game), Some(Played::Memory(made))) => {
            response(&**game, Some(made), faces, language)
        }
        (Play::Memory(game), _) => response(&**game, None, faces, language),
        (Play::Exercise(game), Some(Played::Exercise(made))) => {
            response(&**game, Some(made), faces, language)
        }
        (Play::Exercise(game), _) => response(&**game, None, faces, language),
    }
}

/// A game that a page can draw.
trait Drawn: Playable {
    /// Adds to the JSON of a `view`, and takes out of it any label that would give an answer away.
    fn complete_view(told: &mut Value, view: &Self::View, faces: &Faces);

    /// Makes the JSON of an `event` agree with that of the `view`.
    fn complete_event(_told: &mut Value, _event: &Self::Event, _view: &Value) {}

    /// Whether an `event` needs a sentence, which it does not if the tiles themselves show it.
    fn is_news(event: &Self::Event) -> bool;
}

fn response<G: Drawn>(
    game: &G,
    made: Option<&Move<G>>,
    faces: &Faces,
    language: &Language,
) -> Value {
    let (view, events) = (game.view(), made.map_or(&[][..], |made| &made.events));
    let mut told = json!(Response::<G>::new(events, view, game.turn() == Turn::Over));
    let mut told_view = told["view"].take();
    G::complete_view(&mut told_view, view, faces);
    for (index, event) in events.iter().enumerate() {
        G::complete_event(&mut told["events"][index], event, &told_view);
    }
    told["view"] = told_view;
    if let Some(paused) = made.and_then(|made| made.paused.as_ref()) {
        told["paused"] = json!(paused);
        G::complete_view(&mut told["paused"], paused, faces);
    }
    let news = events.iter().filter(|event| G::is_news(event));
    let news = news.filter_map(|event| G::describe(event, view));
    told["news"] = news.map(|sentence| language.say(&sentence)).collect();
    told
}

/// Adds the `fields` of one object to `another`.
pub(crate) fn add_fields(another: &mut Value, fields: Value) {
    if let (Value::Object(another), Value::Object(fields)) = (another, fields) {
        another.extend(fields);
    }
}

impl Drawn for Memory<Face> {
    fn complete_view(told: &mut Value, view: &memory::View<Face>, faces: &Faces) {
        told["activity"] = json!("memory");
        for (index, (position, tile)) in view.layout.positions().zip(&view.tiles).enumerate() {
            let told = &mut told["tiles"][index];
            add_fields(told, json!(position));
            if view.layout.half_of(position) == Some(Half::Answers) {
                told["is_answer"] = json!(true);
            }
            if let Shown::Up(face) | Shown::Matched(face) = tile {
                add_fields(told, faces.tell(face, Role::Prompt, false));
            }
        }
    }

    fn is_news(event: &memory::Event<Face>) -> bool {
        !matches!(event, memory::Event::Flipped { .. })
    }
}

impl Drawn for Exercise {
    fn complete_view(told: &mut Value, view: &exercise::View, faces: &Faces) {
        let tell_prompt = |Prompt { face, is_label_secret }: &Prompt| {
            faces.tell(face, Role::Prompt, *is_label_secret || faces.would_tell(face))
        };
        match &view.challenge {
            Challenge::Match { tiles } => {
                // If one label is kept back they all are, or that one would stand out.
                let would_tell = tiles.iter().any(|tile| faces.would_tell(&tile.face));
                for (index, exercise::Tile { face, .. }) in tiles.iter().enumerate() {
                    let role = if index < tiles.len() / 2 { Role::Prompt } else { Role::Answer };
                    let face = faces.tell(face, role, would_tell && is_wordless(face));
                    add_fields(&mut told["tiles"][index], face);
                }
            }
            Challenge::Quiz { prompt, choices } => {
                told["prompt"] = tell_prompt(prompt);
                let would_tell = choices.iter().any(|choice| faces.would_tell(choice));
                let tell_choice = |choice: &Face| {
                    let is_heard = choice.kind() == FaceKind::Sound;
                    let mut told =
                        faces.tell(choice, Role::Answer, would_tell && is_wordless(choice));
                    if let Some(fields) = told.as_object_mut().filter(|_| !is_heard) {
                        fields.retain(|name, _| name != "sound" && name != "speech");
                    }
                    told
                };
                told["choices"] = choices.iter().map(tell_choice).collect();
            }
            Challenge::Spell { prompt, .. } => told["prompt"] = tell_prompt(prompt),
            Challenge::Meet { .. } | Challenge::Nothing {} => {}
        }
        let is_on_show = view.activity == Activity::Match || view.phase == exercise::Phase::Showing;
        if let Some(marked) = view.marked.as_ref().filter(|_| is_on_show) {
            told["marked"] = tell_marked(marked, view.activity, faces);
        }
    }

    fn complete_event(told: &mut Value, event: &exercise::Event, view: &Value) {
        if let exercise::Event::Picked { tile, .. } = event {
            told["label"] = view["tiles"][tile - 1]["label"].clone();
        }
    }

    fn is_news(event: &exercise::Event) -> bool {
        !matches!(event, exercise::Event::Finished { .. })
    }
}

fn tell_marked(marked: &Marked, activity: Activity, faces: &Faces) -> Value {
    let mut told = json!({ "mark": marked.mark, "chosen": marked.chosen });
    // A pair that was missed in a match is still on the board, to be found.
    if activity != Activity::Match {
        let columns = if marked.is_near() { marked.difference() } else { Vec::new() };
        let letters = columns.into_iter().map(|at| json!([at.typed, at.right, at.differs]));
        told["difference"] = letters.collect();
        told["right_choice"] = json!(marked.right_choice);
        told["answer"] = faces.tell(&marked.pair[1], Role::Answer, false);
    }
    told
}
