//! The map of the mazes: each level with its stars, and the maze of the day.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};
use parlour_core::GameKind;
use parlour_core::maze::{Level, Progress};
use parlour_core::words::capitalised;

use super::help::how_to_play;
use super::{Bookmark, Request};
use crate::games::maze::Chase;
use crate::services::words::{label, said, say};
use crate::widgets::art::{self, Icon};
use crate::widgets::layout::Cut;
use crate::widgets::theme::{Palette, ROUNDING, Type};
use crate::widgets::zoom::{is_low, is_narrow};
use crate::widgets::{Button, Text, cut_footer, focus, footer, is_pressed, page, title_bar};

pub(crate) struct MazeMap {
    progress: Progress,
    is_help_open: bool,
}

impl MazeMap {
    pub(crate) fn new(progress: Progress) -> Self {
        Self { progress, is_help_open: false }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, mut area: Rect, of_the_day: Level) -> Vec<Request> {
        let tools = [((), Button::new(label!("how-to-play")).icon(Icon::Help))];
        let (go_home, help) = title_bar(ui, &mut area, &said(GameKind::Maze.title()), &tools);
        let (foot, next) = (cut_footer(ui, &mut area), self.progress.next_level());
        let mut chosen = None;
        page(ui, area, 960.0, |ui| {
            chosen = self.show_daily(ui, of_the_day).then_some(of_the_day);
            for (heading, levels) in Level::chapters() {
                Text::new(&said(heading), Type::Heading, Palette::of(ui.ctx()).ink).show(ui);
                chosen = self.show_levels(ui, &levels, next).or(chosen);
            }
        });
        let words = say!("maze-play-level", level = next);
        let play = [(next, Button::new(&words).icon(Icon::Play).primary().default())];
        chosen = footer(ui, foot, Ok(self.progress.summary()), &play).or(chosen);

        if self.is_help_open || help.is_some() {
            self.is_help_open = !how_to_play::<Chase>(ui.ctx(), GameKind::Maze, false);
        }
        chosen
            .map(Request::StartMaze)
            .or(go_home.then_some(Request::GoTo(Bookmark::Home)))
            .into_iter()
            .collect()
    }

    /// Returns whether it was pressed.
    fn show_daily(&self, ui: &mut Ui, level: Level) -> bool {
        let caption = match self.progress.steps(level) {
            Some(steps) => {
                say!("maze-daily-cleared", steps = GameKind::Maze.score_in_words(steps as u32))
            }
            None => say!("maze-daily-about"),
        };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 64.0));
        Button::new(label!("maze-of-the-day")).caption(&caption).icon(Icon::Trophy).place(ui, rect)
    }

    fn show_levels(&self, ui: &mut Ui, levels: &[Level], next: Level) -> Option<Level> {
        const TILE: f32 = 58.0;
        const SPACING: f32 = 6.0;
        let columns = match ui.ctx() {
            ctx if is_narrow(ctx) => 6,
            ctx if is_low(ctx) => 8,
            _ => 13,
        };
        let height = (TILE + SPACING) * levels.len().div_ceil(columns) as f32 - SPACING;
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let mut chosen = None;
        for (&level, rect) in levels.iter().zip(room.cells(levels.len(), columns, SPACING)) {
            if self.show_level(ui, rect, level, level == next) {
                chosen = Some(level);
            }
        }
        chosen
    }

    /// Returns whether it was pressed.
    fn show_level(&self, ui: &Ui, rect: Rect, level: Level, is_next: bool) -> bool {
        let (palette, stars) = (Palette::of(ui.ctx()), self.progress.stars(level));
        let response = ui.interact(rect, ui.scope_id().with(level.number()), Sense::click());
        response.widget_info(|| {
            let result = stars.map_or_else(|| say!("maze-not-cleared"), said);
            WidgetInfo::labeled(
                Role::Button,
                true,
                say!("named-value", what = capitalised(&said(level)), value = result),
            )
        });
        let fill = if response.hovered() { palette.line } else { palette.control };
        let outline =
            if is_next { Stroke::new(3.0, palette.accent) } else { Stroke::new(1.0, palette.line) };
        ui.painter().rect(rect, ROUNDING, fill, outline, StrokeKind::Inside);
        let mut inside = rect.shrink(5.0);
        art::stars(
            ui.painter(),
            inside.cut_bottom(18.0, 0.0),
            stars,
            palette.quiet.gamma_multiply(0.6),
        );
        Text::new(&level.to_string(), Type::Heading, palette.ink)
            .centred()
            .paint(ui.painter(), inside);
        focus::adorn(ui, &response, ROUNDING.into());
        is_pressed(&response)
    }
}
