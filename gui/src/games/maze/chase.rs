//! A maze in play: the steps that are taken, and how they are seen and heard.

use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Ui, WidgetInfo, vec2};
use parlour_core::maze::{Board, Command, Event, Ghost, Hint, Level, Maze, POWER_STEPS, View};
use parlour_core::pacman::Direction;
use parlour_core::words::{Message, all_of, semicolons, sentences};
use parlour_core::{GameKind, Playable, Table, message};
use parlour_host::sound::Effect;

use super::floor::{Floor, Motion};
use super::panel;
use super::review::Walkthrough;
use super::swipe::Swipe;
use crate::games::pacman::{arrow_keys, tap_on};
use crate::games::{Help, Input, Scene, Sequel, Stage};
use crate::services::clock::Moment;
use crate::services::sounds::Cue;
use crate::services::words::said;
use crate::widgets::theme::Palette;
use crate::widgets::{art, describe};

const STEP: Duration = Duration::from_millis(150);

#[derive(Default)]
pub(crate) struct Chase {
    /// When the latest step was taken, unless it has been taken back.
    stepped_at: Moment,
    swipe: Swipe,
}

impl Scene for Chase {
    type Game = Maze;
    type Reviewer = Walkthrough;

    const HAS_LEVELS: bool = true;

    fn new(_: &Table<Maze>) -> Self {
        Self::default()
    }

    fn help(_: GameKind) -> Help {
        let rules = vec![
            message!("maze-help-aim"),
            message!("maze-help-ghosts"),
            sentences(Ghost::ALL.map(Ghost::rule)),
            message!("maze-help-escapes", steps = POWER_STEPS),
            message!("maze-help-par"),
        ];
        Help { rules, keys: message!("maze-help-keys") }
    }

    fn cost_of_a_hint() -> Message {
        message!("maze-hint-detail")
    }

    fn react(&mut self, events: &[Event], stage: &Stage<'_, Maze>) -> Vec<Cue> {
        let is_a_step = matches!(events, [Event::Moved(_), ..]);
        self.stepped_at = if is_a_step { stage.clock.now() } else { Moment::LONG_AGO };
        let effect = |event: &Event| match event {
            Event::Ate(_) => Some(Effect::Munch),
            Event::AtePellet(_) | Event::AteGhost { .. } => Some(Effect::Success),
            Event::Caught { .. } => Some(Effect::Caught),
            Event::Finished { .. } => Some(Effect::Finale),
            Event::Moved(_) | Event::Undone | Event::Retried => None,
        };
        events.iter().filter_map(effect).map(Cue::Effect).collect()
    }

    fn narrate(&self, events: &[Event], stage: &Stage<'_, Maze>) -> Vec<Message> {
        let sentence = |event: &Event| match event {
            Event::Ate(_) => Some(message!("pacman-ate")),
            _ => Maze::describe(event, stage.view),
        };
        let board = &stage.view.board;
        let mut heard: Vec<Message> = events.iter().filter_map(sentence).collect();
        if !board.is_won() && board.caught_by().is_none() {
            heard.extend(surroundings(board));
        }
        heard
    }

    fn narrate_hint(hint: &Hint) -> Vec<Message> {
        vec![hint.sentence()]
    }

    fn at_rest(&self) -> Moment {
        self.stepped_at + STEP
    }

    fn show(&mut self, ui: &mut Ui, mut area: Rect, stage: &Stage<'_, Maze>) -> Input<Command> {
        let &Stage { view, hint, clock, .. } = stage;
        let (board, pressed) = (&view.board, panel::show(ui, &mut area, view, hint));
        let (floor, progress) =
            (Floor::lay(ui.painter(), area, board), clock.progress(self.stepped_at, STEP));
        floor.paint(ui.painter(), board, view.earlier.last().map(|from| Motion { from, progress }));
        if let Some(Hint { best: Command::Go(way), .. }) = hint {
            floor.paint_hint(ui.painter(), board, *way);
        }
        let response = ui.interact(area, ui.scope_id().with("maze"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, in_words(board)));

        // A key that is held down would run him into a ghost.
        let mut ways: Vec<Direction> = arrow_keys(ui)
            .into_iter()
            .filter(|(_, is_repeat)| !is_repeat)
            .map(|(way, _)| way)
            .collect();
        ways.extend(self.swipe.follow(ui, area));
        ways.extend(
            tap_on(&response)
                .filter(|_| !self.swipe.was_made)
                .and_then(|at| floor.way_to(at, board)),
        );
        let commands: Vec<Command> =
            pressed.into_iter().chain(ways.into_iter().map(Command::Go)).collect();
        let is_refused = commands.first().is_some_and(|&command| view.check(command).is_err());
        Input {
            commands,
            cue: (is_refused && !board.is_won()).then_some(Cue::Effect(Effect::Bump)),
        }
    }

    fn show_in_result(ui: &mut Ui, view: &View) {
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 64.0));
        art::stars(ui.painter(), room, view.stars(), Palette::of(ui.ctx()).quiet);
        describe(ui, room, "stars", || view.stars().map(said).unwrap_or_default());
    }

    fn sequels(table: &Table<Maze>) -> Vec<Sequel> {
        let next = table.view().level.and_then(Level::next).map(Sequel::NextMaze);
        next.into_iter().chain([Sequel::Again, Sequel::Review, Sequel::Levels]).collect()
    }
}

/// Where he is, the ways that he can go, and what each ghost is about to do.
fn surroundings(board: &Board) -> Vec<Message> {
    let here = board.pacman();
    let ways = all_of(Direction::ALL.into_iter().filter(|&way| board.exit(here, way).is_some()));
    let ghosts = board.ghosts().into_iter().map(|seen| match seen.step {
        Some(way) => {
            message!("maze-heard-ghost", way, ghost = seen.ghost, position = seen.position)
        }
        None => message!("maze-heard-still", ghost = seen.ghost, position = seen.position),
    });
    [message!("maze-heard-here", here, ways)].into_iter().chain(ghosts).collect()
}

/// The maze for somebody who cannot see it.
fn in_words(board: &Board) -> String {
    let listed = |cells: Vec<_>| {
        if cells.is_empty() { message!("pacman-no-cookies") } else { semicolons(cells) }
    };
    let (cookies, pellets) = (listed(board.cookies()), listed(board.pellets()));
    let whole = message!("maze-in-words", cookies, pellets, size = board.size());
    said(sentences([whole].into_iter().chain(surroundings(board))))
}
