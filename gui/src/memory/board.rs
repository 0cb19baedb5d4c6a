//! Memory in play: what a click or a key means, and the pace of a turn.

use std::time::Duration;

use eframe::egui::{Key, Rect, Sense, Ui};
use parlour_core::deck::Face;
use parlour_core::memory::{Command, Event, Layout, Memory, Phase, Shown, View};
use parlour_core::{Next, Playable, Position, Table};
use parlour_host::BEAT;

use super::arrangement::Arrangement;
use super::review::Stepper;
use super::tiles::{self, FLIP, Found, Motion, Spacing, Tiles};
use super::{deal_own, face, panel};
use crate::art;
use crate::clock::{DOUBLE_CLICK, Moment};
use crate::decks::Shelf;
use crate::layout::cut_panel;
use crate::play::{Scene, Stage, figures_by_seat, rematch};
use crate::screens::Route;
use crate::settings::{FoundPairs, Misses, Settings};
use crate::shared::Shared;
use crate::sound::Effect;
use crate::theme::Palette;
use crate::widgets::{focus, is_pressed};

pub(crate) struct Board {
    /// With the width of window that it was made for. `None` before the first frame.
    arrangement: Option<(Arrangement, f32)>,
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

    const HOW_TO_PLAY: &'static [&'static str] = &[
        "Every tile has a partner: its twin, or its answer. Click two tiles to turn them over.",
        "If they are a pair, they are yours and you go again. If not, remember where they are: \
         they turn back when you go on.",
        "On your own, find every pair in as few guesses as you can. With company, whoever finds \
         the most pairs wins.",
        "On a board in halves, turn one question and one answer.",
        "Click a sound tile again to hear it again. That costs nothing.",
    ];
    const KEYS: &'static str =
        "The arrow keys choose a tile, and Enter or Space turns it. Escape saves and goes home.";
    const LAST_LOOK: Duration = Duration::from_millis(1300);

    fn new(view: &View<Face>) -> Self {
        let sample = Shelf::built_in(&view.deck).and_then(|deck| deck.pairs().first());
        Self {
            arrangement: None,
            motions: vec![Motion::default(); view.layout.tiles()],
            cursor: Position { row: 1, column: 1 },
            at_rest: Moment::LONG_AGO,
            missed_at: Moment::LONG_AGO,
            has_sounds: matches!(sample, Some([Face::Sound { .. }, _])),
            is_computers_turn: false,
        }
    }

    fn react(&mut self, events: &[Event<Face>], view: &View<Face>, shared: &mut Shared) {
        let now = shared.clock.now();
        let turned = now + if shared.settings.reduced_motion { Duration::ZERO } else { FLIP };
        let is_sounding = events.iter().any(|event| {
            matches!(event, Event::Flipped { face, .. } if face::is_heard(face, &shared.sounds))
        });
        self.at_rest = self.at_rest.later(turned);
        let mut effect = None;
        for event in events {
            match event {
                Event::Flipped { position, face, .. } => {
                    *self.motion(view.layout, *position) =
                        Motion { turned_at: now, ..Motion::default() };
                    self.sound(face, shared);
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
        if let Some(effect) = effect.filter(|_| !is_sounding) {
            shared.sounds.effect(effect);
        }
    }

    fn narrate(&self, events: &[Event<Face>], view: &View<Face>, shared: &Shared) -> Vec<String> {
        let sentence = |event: &Event<Face>| match event {
            Event::TurnedBack { turn, .. } if view.names.has_company() => {
                Some(format!("The tiles turned back. Next to play: {}.", &view.names[*turn]))
            }
            Event::TurnedBack { .. } => Some("The tiles turned back.".into()),
            _ => {
                let mut spoken = event.map(|face| face::spoken(face, &shared.sounds));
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

    fn pause(view: &View<Face>, settings: &Settings) -> Option<Duration> {
        const PER_LETTER: Duration = Duration::from_millis(100);
        const LONGEST_READ: Duration = Duration::from_secs(6);
        let letters = |tile: &Shown<Face>| match tile {
            Shown::Up(Face::Text { label }) => label.chars().take(100).count() as u32,
            _ => 0,
        };
        let reading = (PER_LETTER * view.tiles.iter().map(letters).sum()).min(LONGEST_READ);
        match view.phase {
            Phase::Missed(_) if waits_for_a_click(view, settings) => None,
            Phase::Missed(_) => Some(2 * BEAT + reading),
            _ => Some(BEAT),
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        Stage { view, next, .. }: Stage<'_, Self::Game>,
        shared: &mut Shared,
    ) -> Vec<Command> {
        if !matches!(next, Next::Automatic(_)) {
            self.is_computers_turn = matches!(next, Next::Computer(_));
        }
        let side = cut_panel(ui.ctx(), &mut area, panel::height_below(view));
        let felt = art::felt(ui.painter(), area, Palette::of(ui.ctx()).felt);
        let table = ui.interact(felt, ui.scope_id().with("table"), Sense::CLICK);
        let is_table_pressed = is_pressed(&table);
        // Tiles are found again by their places, so those change only if the phone is turned.
        let (width, is_untouched) = (
            ui.ctx().content_rect().width(),
            view.guesses == 0 && self.at_rest == Moment::LONG_AGO,
        );
        self.arrangement.take_if(|(_, made_for)| is_untouched || (*made_for - width).abs() > 1.0);
        let (arrangement, _) = self
            .arrangement
            .get_or_insert_with(|| (Arrangement::for_window(ui.ctx(), view), width));
        move_cursor(ui, &mut self.cursor, arrangement);
        let tiles = Tiles {
            ui,
            view,
            shared,
            spacing: Spacing::on_felt(felt, view, arrangement),
            motions: &self.motions,
            cursor: self.cursor,
            is_inviting: matches!(next, Next::Person(_) | Next::Automatic(_)),
            found: Found::default(),
        };
        let pressed = tiles.show();
        let go_on = panel::show(ui, side, view, next, &shared.settings) || is_table_pressed;

        let commands = match (pressed, next) {
            (Some(position), _) => self.press(position, view, next, shared),
            (None, Next::Automatic(turn_back)) if go_on => vec![turn_back],
            (None, _) => Vec::new(),
        };
        // A stray click must not sweep a miss away unseen. Going straight on to a new tile after
        // one's own miss is no accident.
        let grace = match commands[..] {
            [Command::TurnBack, ..] if self.is_computers_turn => BEAT,
            [Command::TurnBack] => DOUBLE_CLICK,
            _ => Duration::ZERO,
        };
        if shared.clock.now() < self.missed_at + grace { Vec::new() } else { commands }
    }

    fn depends_on_sound(&self) -> bool {
        self.has_sounds
    }

    fn again(table: &Table<Self::Game>, shared: &mut Shared) -> Option<Route> {
        let View { deck, layout, .. } = table.view();
        let own = shared
            .shelf
            .own_named(deck)
            .filter(|pack| pack.deck().capacity() >= layout.pairs().into());
        let Some(pack) = own.cloned() else { return rematch::<Self>(table, shared) };
        deal_own(pack, table.plan(), None, shared);
        None
    }

    fn figures(view: &View<Face>) -> Vec<(String, String)> {
        figures_by_seat(&view.names, &view.scores)
    }
}

/// With nobody at the table to click, a miss always goes by the timer.
pub(super) fn waits_for_a_click(view: &View<Face>, settings: &Settings) -> bool {
    settings.misses == Misses::Click && view.names.people() > 0
}

impl Board {
    fn motion(&mut self, layout: Layout, position: Position) -> &mut Motion {
        &mut self.motions[layout.index(position).unwrap_or_default()]
    }

    fn sound(&mut self, face: &Face, shared: &mut Shared) {
        if let Face::Sound { media, .. } = face {
            self.has_sounds = true;
            shared.sounds.play(media, &shared.clock, &mut shared.notices);
        }
    }

    fn press(
        &mut self,
        position: Position,
        view: &View<Face>,
        next: Next<Command>,
        shared: &mut Shared,
    ) -> Vec<Command> {
        self.cursor = position;
        let tile = view.layout.index(position).map(|index| &view.tiles[index]);
        let is_taken_away = shared.settings.found_pairs == FoundPairs::Remove;
        match (tile.filter(|tile| !(is_taken_away && matches!(tile, Shown::Matched(_)))), next) {
            (_, Next::Computer(_)) => Vec::new(),
            (Some(Shown::Up(face) | Shown::Matched(face)), _)
                if face::is_heard(face, &shared.sounds) =>
            {
                self.sound(face, shared);
                Vec::new()
            }
            // If the turn passes to a computer, the table refuses the flip.
            (Some(Shown::Down), Next::Automatic(turn_back)) => {
                vec![turn_back, Command::Flip(position)]
            }
            (_, Next::Automatic(turn_back)) => vec![turn_back],
            (Some(Shown::Down), Next::Person(_)) => vec![Command::Flip(position)],
            _ => Vec::new(),
        }
    }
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
