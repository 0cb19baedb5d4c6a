//! Memory in play: what a click or a key means, and the pace of a turn.

use std::time::Duration;

use eframe::egui::{Key, Rect, Sense, Ui};
use parlour_core::deck::{BuiltIn, Face, FaceKind};
use parlour_core::memory::{Command, Event, Layout, Memory, Phase, Shown, View};
use parlour_core::words::{Choice, Message};
use parlour_core::{GameKind, Next, Playable, Position, Table, message};
use parlour_host::decks::{Catalogue, Pack};
use parlour_host::sound::Effect;
use parlour_host::{BEAT, Chance};

use super::arrangement::Arrangement;
use super::artwork::Artwork;
use super::panel;
use super::panel::waits_for_a_click;
use super::review::Stepper;
use super::tiles::{self, FLIP, Found, Motion, Spacing, Tiles};
use crate::games::tile::face;
use crate::games::{Deal, DealOf, Help, Input, Scene, Stage, figures_by_seat};
use crate::services::clock::{DOUBLE_CLICK, Moment};
use crate::services::preferences::{FoundPairs, Preferences};
use crate::services::sounds::Cue;
use crate::widgets::layout::cut_panel;
use crate::widgets::theme::Palette;
use crate::widgets::{art, focus, is_pressed};

pub(crate) struct Board {
    /// With the width that the window last had. `None` before the first frame.
    arrangement: Option<(Arrangement, f32)>,
    artwork: Artwork,
    motions: Vec<Motion>,
    cursor: Position,
    at_rest: Moment,
    missed_at: Moment,
    has_sounds: bool,
    is_computers_turn: bool,
}

impl Scene for Board {
    type Game = Memory<Face>;
    type Reviewer = Stepper;

    const LAST_LOOK: Duration = Duration::from_millis(1300);

    fn help(_: GameKind) -> Help {
        let rules = vec![
            message!("memory-help-tiles"),
            message!("memory-help-turns"),
            message!("memory-help-winning"),
            message!("memory-help-halves"),
            message!("memory-help-sounds"),
        ];
        Help { rules, keys: message!("memory-help-keys") }
    }

    fn new(table: &Table<Self::Game>) -> Self {
        let view = table.view();
        Self {
            artwork: Artwork::at(table),
            arrangement: None,
            motions: vec![Motion::default(); view.layout.tiles()],
            cursor: Position { row: 1, column: 1 },
            at_rest: Moment::LONG_AGO,
            missed_at: Moment::LONG_AGO,
            has_sounds: table.has_face(|face| face.kind() == FaceKind::Sound),
            is_computers_turn: false,
        }
    }

    fn react(&mut self, events: &[Event<Face>], stage: &Stage<'_, Self::Game>) -> Vec<Cue> {
        let (view, now, mut cues) = (stage.view, stage.clock.now(), Vec::new());
        let turned = now + if stage.preferences.reduced_motion { Duration::ZERO } else { FLIP };
        let is_sounding = events.iter().any(|event| {
            matches!(event, Event::Flipped { face, .. } if stage.sounds.heard_of(face).is_some())
        });
        self.at_rest = self.at_rest.later(turned);
        let mut effect = None;
        for event in events {
            match event {
                Event::Flipped { position, face, .. } => {
                    *self.motion(view.layout, *position) =
                        Motion { turned_at: now, ..Motion::default() };
                    cues.push(Cue::Tile(face.clone()));
                    effect = Some(Effect::Tap);
                }
                Event::Matched { tiles, .. } => {
                    for &tile in tiles {
                        self.motion(view.layout, tile).judged_at = turned;
                    }
                    effect = Some(Effect::Success);
                }
                Event::Missed { tiles, faces, .. } => {
                    for (&tile, face) in tiles.iter().zip(faces) {
                        let motion = self.motion(view.layout, tile);
                        (motion.judged_at, motion.leaving) = (turned, Some(face.clone()));
                    }
                    self.missed_at = now;
                }
                Event::TurnedBack { tiles, .. } => {
                    for &tile in tiles {
                        self.motion(view.layout, tile).turned_at = now;
                    }
                }
                Event::Finished { .. } => effect = Some(Effect::Finale),
            }
        }
        if !is_sounding {
            cues.extend(effect.map(Cue::Effect));
        }
        cues
    }

    fn narrate(&self, events: &[Event<Face>], stage: &Stage<'_, Self::Game>) -> Vec<Message> {
        let view = stage.view;
        let sentence = |event: &Event<Face>| match event {
            Event::TurnedBack { turn, .. } if view.names.has_company() => {
                Some(message!("memory-heard-turn-passes", name = view.names[*turn]))
            }
            Event::TurnedBack { .. } => Some(message!("memory-heard-turned-back")),
            _ => {
                let mut spoken = event.map(|face| face::spoken(face, stage.sounds));
                if let (Event::Flipped { position, .. }, Some((arrangement, _))) =
                    (&mut spoken, &self.arrangement)
                {
                    *position = arrangement.place_of(*position);
                }
                Memory::describe(&spoken, view)
            }
        };
        events.iter().filter_map(sentence).collect()
    }

    fn at_rest(&self) -> Moment {
        self.at_rest
    }

    fn pause(view: &View<Face>, preferences: Preferences) -> Option<Duration> {
        const PER_LETTER: Duration = Duration::from_millis(100);
        const LONGEST_READ: Duration = Duration::from_secs(6);
        let letters = |tile: &Shown<Face>| match tile {
            Shown::Up(face) if face.is_text() => face.label().chars().take(100).count() as u32,
            _ => 0,
        };
        let reading = (PER_LETTER * view.tiles.iter().map(letters).sum()).min(LONGEST_READ);
        match view.phase {
            Phase::Missed(_) if waits_for_a_click(view, preferences) => None,
            Phase::Missed(_) => Some(2 * BEAT + reading),
            _ => Some(BEAT),
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        stage: &Stage<'_, Self::Game>,
    ) -> Input<Command> {
        let &Stage { view, next, clock, preferences, sounds, .. } = stage;
        if !matches!(next, Next::Automatic(_)) {
            self.is_computers_turn = matches!(next, Next::Computer(_));
        }
        let side =
            (!view.is_gentle).then(|| cut_panel(ui.ctx(), &mut area, panel::height_below(view)));
        let felt = art::felt(ui.painter(), area, Palette::of(ui.ctx()).felt);
        let table = ui.interact(felt, ui.scope_id().with("table"), Sense::CLICK);
        let is_table_pressed = is_pressed(&table);
        // Tiles are found again by their places, so those change only if turning the phone has left
        // the tiles too small to press.
        let width = ui.ctx().content_rect().width();
        let is_untouched = view.guesses == 0 && self.at_rest == Moment::LONG_AGO;
        self.arrangement.take_if(|(arrangement, last_width)| {
            let has_turned = (*last_width - width).abs() > 1.0;
            is_untouched || (has_turned && !arrangement.is_roomy_in(felt.size()))
        });
        let (arrangement, last_width) = self
            .arrangement
            .get_or_insert_with(|| (Arrangement::for_window(ui.ctx(), view, self.artwork), width));
        *last_width = width;
        move_cursor(ui, &mut self.cursor, arrangement);
        let tiles = Tiles {
            ui,
            view,
            clock,
            sounds,
            found_pairs: found_pairs(stage),
            spacing: Spacing::on_felt(felt, self.artwork, arrangement),
            motions: &self.motions,
            cursor: self.cursor,
            is_inviting: matches!(next, Next::Person(_) | Next::Automatic(_)),
            found: Found::default(),
        };
        let pressed = tiles.show();
        let go_on = side.is_some_and(|side| panel::show(ui, side, view, next, preferences))
            || is_table_pressed;

        let mut input = match (pressed, next) {
            (Some(position), _) => self.press(position, stage),
            (None, Next::Automatic(turn_back)) if go_on => vec![turn_back].into(),
            (None, _) => Vec::new().into(),
        };
        // A stray click must not sweep a miss away unseen. Going straight on to a new tile after
        // one's own miss is no accident.
        let grace = match input.commands[..] {
            [Command::TurnBack, ..] if self.is_computers_turn => BEAT,
            [Command::TurnBack] => DOUBLE_CLICK,
            _ => Duration::ZERO,
        };
        if clock.now() < self.missed_at + grace {
            input.commands.clear();
        }
        input
    }

    fn depends_on_sound(&self) -> bool {
        self.has_sounds
    }

    fn again(table: &Table<Self::Game>, decks: &Catalogue, chance: Chance) -> DealOf<Self::Game> {
        let View { deck, layout, is_gentle, .. } = table.view();
        let can_fill = |pack: &Pack| pack.deck().capacity() >= layout.pairs().into();
        match decks.played_as(deck) {
            // A gentle game may grow, which takes the whole deck even if that is built in.
            Some(own) if *is_gentle || BuiltIn::find(deck).is_none() && can_fill(&own) => {
                Ok(Deal::slow(move |_| own.clone(), table.plan(), chance))
            }
            _ => Deal::rematch(table, chance),
        }
    }

    fn figures(view: &View<Face>) -> Vec<(Message, Message)> {
        figures_by_seat(&view.names, &view.scores)
    }

    fn faces_found(view: &View<Face>) -> Vec<Face> {
        let face_of = |tile: &Shown<Face>| match tile {
            Shown::Matched(face) => Some(face.clone()),
            Shown::Down | Shown::Up(_) => None,
        };
        view.tiles.iter().filter_map(face_of).collect()
    }
}

impl Board {
    fn motion(&mut self, layout: Layout, position: Position) -> &mut Motion {
        &mut self.motions[layout.index(position).unwrap_or_default()]
    }

    fn press(&mut self, position: Position, stage: &Stage<'_, Memory<Face>>) -> Input<Command> {
        let &Stage { view, next, .. } = stage;
        self.cursor = position;
        let tile = view.layout.index(position).map(|index| &view.tiles[index]);
        let is_taken_away = found_pairs(stage) == FoundPairs::Remove;
        let commands =
            match (tile.filter(|tile| !(is_taken_away && matches!(tile, Shown::Matched(_)))), next)
            {
                (_, Next::Computer(_)) => Vec::new(),
                (Some(Shown::Up(face) | Shown::Matched(face)), _)
                    if stage.sounds.heard_of(face).is_some() =>
                {
                    return Input { commands: Vec::new(), cue: Some(Cue::Tile(face.clone())) };
                }
                // If the turn passes to a computer, the table refuses the flip.
                (Some(Shown::Down), Next::Automatic(turn_back)) => {
                    vec![turn_back, Command::Flip(position)]
                }
                (_, Next::Automatic(turn_back)) => vec![turn_back],
                (Some(Shown::Down), Next::Person(_)) => vec![Command::Flip(position)],
                _ => Vec::new(),
            };
        commands.into()
    }
}

/// Nothing is taken away from somebody who is playing gently.
fn found_pairs(stage: &Stage<'_, Memory<Face>>) -> FoundPairs {
    if stage.view.is_gentle { FoundPairs::Keep } else { stage.preferences.found_pairs }
}

/// The `cursor` is one of the game's tiles, and the keys go by the places on the screen.
fn move_cursor(ui: &Ui, cursor: &mut Position, arrangement: &Arrangement) {
    if !ui.memory(|memory| memory.has_focus(tiles::id_of(ui, *cursor))) {
        return;
    }
    let layout = arrangement.shown;
    for (key, _) in focus::presses(ui) {
        let Position { row, column } = arrangement.place_of(*cursor);
        let (row, column) = match key {
            Key::ArrowUp => (row - 1, column.min(layout.columns_in(row - 1))),
            Key::ArrowDown => (row + 1, column.min(layout.columns_in(row + 1))),
            Key::ArrowLeft => (row, column - 1),
            Key::ArrowRight => (row, column + 1),
            Key::Home => (row, 1),
            Key::End => (row, layout.columns_in(row)),
            _ => continue,
        };
        *cursor = arrangement.tile_at(Position { row, column }).unwrap_or(*cursor);
        focus::keep(ui);
        let id = tiles::id_of(ui, *cursor);
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}
