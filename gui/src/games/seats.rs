//! Choosing who plays.

use eframe::egui::{Ui, vec2};
use parlour_core::Player;

use crate::services::words::{label, say};
use crate::widgets::art::Icon;
use crate::widgets::layout::Cut;
use crate::widgets::theme::{CONTROL, GAP, Palette, Type};
use crate::widgets::{Button, LONGEST_NAME, Text, field, menu, panel};

/// A level, its name, and what it means.
type LevelOption<Level> = (Level, String, String);

/// A panel of up to `most` players. A new computer plays at the first of `levels`.
pub(crate) fn seats<Level: Copy + PartialEq>(
    ui: &mut Ui,
    players: &mut Vec<Player<Level>>,
    most: usize,
    levels: &[LevelOption<Level>],
) {
    panel(ui, label!("seats-players"), |ui| {
        let can_leave = players.len() > 1;
        let mut number = 0;
        players.retain_mut(|player| {
            number += 1;
            !seat(ui, number, player, levels, can_leave)
        });
        if players.len() >= most {
            return;
        }
        let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
        let left = row.cut_start((row.width() - GAP) / 2.0, GAP);
        if Button::new(label!("seats-person"))
            .icon(Icon::Plus)
            .named(label!("seats-add-a-person"))
            .place(ui, left)
        {
            // People sit first, as they do in the terminal.
            let after = players.iter().take_while(|player| player.level().is_none()).count();
            players.insert(after, Player::Person { name: None });
        }
        if Button::new(label!("seats-computer"))
            .icon(Icon::Plus)
            .named(label!("seats-add-a-computer"))
            .place(ui, row)
        {
            players.push(Player::computer(levels[0].0));
        }
    });
}

/// Returns whether to take the seat away.
fn seat<Level: Copy + PartialEq>(
    ui: &mut Ui,
    number: usize,
    player: &mut Player<Level>,
    levels: &[LevelOption<Level>],
    can_leave: bool,
) -> bool {
    let palette = Palette::of(ui.ctx());
    let (_, mut row) = ui.allocate_space(vec2(ui.available_width(), CONTROL));
    let icon = if player.level().is_some() { Icon::Computer } else { Icon::Person };
    icon.paint(ui.painter(), row.cut_start(26.0, 8.0), palette.quiet);
    let remove = can_leave.then(|| row.cut_end(CONTROL, 8.0));
    match player {
        Player::Person { name } => {
            let mut typed = name.take().unwrap_or_default();
            field(
                ui,
                row,
                &say!("seats-name-of", number),
                &mut typed,
                label!("seats-name-if-you-like"),
                LONGEST_NAME,
            );
            *name = (!typed.is_empty()).then_some(typed);
        }
        Player::Computer { .. } if levels.len() == 1 => {
            Text::new(&levels[0].1, Type::Body, palette.ink).place(ui, row);
        }
        Player::Computer { level } => {
            let current =
                levels.iter().find(|option| option.0 == *level).map_or("", |option| &option.1);
            let options =
                levels.iter().map(|(level, name, about)| (*level, name.clone(), &**about));
            *level = menu(ui, row, &say!("seats-computer-in", number), current, options)
                .unwrap_or(*level);
        }
    }
    let name = say!("seats-remove", number);
    remove.is_some_and(|rect| Button::of_icon(Icon::Cross, &name).place(ui, rect))
}
