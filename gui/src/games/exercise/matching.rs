//! One board of a match: its two halves, dragging, and the stopwatch.

use std::time::Duration;

use eframe::egui::{Rect, Response, Sense, Ui, Vec2};
use parlour_core::exercise::{Command, Exercise, Milliseconds, Phase, Tile, TileState};
use parlour_core::marking::Mark;
use parlour_core::message;

use super::table_top::{self, TableTop};
use crate::games::tile::{self, Badge, Pose, face};
use crate::games::{Input, Stage};
use crate::services::clock::Moment;
use crate::services::sounds::Cue;
use crate::services::words::{label, said, say};
use crate::widgets::layout::{Cut, tile_grid};
use crate::widgets::theme::{GAP, Palette, Type};
use crate::widgets::{Text, focus, is_pressed};

/// How long two tiles that are no pair are shown to be so.
const REBUKE: Duration = Duration::from_millis(900);
const CHEER: Duration = Duration::from_millis(600);

#[derive(Default)]
pub(super) struct Matching {
    /// When the board came up, or a tile was last picked.
    lap_began: Option<Moment>,
}

/// What the player has done with the tiles, by their indices.
#[derive(Clone, Copy)]
enum Gesture {
    Press(usize),
    Drag { from: usize, to: usize },
}

impl Matching {
    /// The time so far, if there is a stopwatch. There will be a frame at its next second.
    pub(super) fn tenths_on_stopwatch(&self, stage: &Stage<'_, Exercise>) -> Option<u32> {
        const SECOND: u32 = 1000;
        let (Milliseconds(mut time), now) = (stage.view.elapsed?, stage.clock.now());
        if stage.view.phase == Phase::Asking {
            time =
                time.saturating_add(Milliseconds::from(now.since(self.lap_began.unwrap_or(now))).0);
            stage.clock.has_reached(now + Duration::from_millis((SECOND - time % SECOND).into()));
        }
        Some(Milliseconds(time).tenths())
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        top: &TableTop<'_>,
        tiles: &[Tile],
    ) -> Input<Command> {
        let (view, now) = (top.stage.view, top.stage.clock.now());
        let lap_began = *self.lap_began.get_or_insert(now);
        if !view.terms.gentle {
            let is_missed = view
                .marked
                .as_ref()
                .is_some_and(|marked| marked.mark == Mark::Wrong && marked.chosen.len() == 2);
            let advice =
                if is_missed { message!("exercise-not-a-pair") } else { message!("match-now") };
            Text::new(&said(advice), Type::Body, Palette::of(ui.ctx()).quiet)
                .centred()
                .place(ui, area.cut_bottom(28.0, 8.0));
        }
        let rects = places(table_top::felt(ui, area), tiles);
        let picks = match show_tiles(ui, top, tiles, &rects) {
            Some(Gesture::Press(index)) if tiles[index].state == TileState::Matched => {
                return Input {
                    commands: Vec::new(),
                    cue: Some(Cue::Tile(tiles[index].face.clone())),
                };
            }
            Some(Gesture::Press(index)) => vec![index],
            Some(Gesture::Drag { from, to }) => {
                match tiles.iter().position(|tile| tile.state == TileState::Picked) {
                    Some(picked) if picked == from => vec![to],
                    // A tile that was waiting is put down first, or it would be taken for a partner.
                    Some(picked) => vec![picked, from, to],
                    None => vec![from, to],
                }
            }
            None => return Vec::new().into(),
        };
        self.lap_began = Some(now);
        let mut lap = Milliseconds::from(now.since(lap_began));
        let pick = |index: usize| {
            Command::Pick(index + 1, view.terms.stopwatch.then(|| std::mem::take(&mut lap)))
        };
        picks.into_iter().map(pick).collect::<Vec<_>>().into()
    }
}

/// The two halves lie side by side or one above the other, whichever makes the tiles larger.
fn places(room: Rect, tiles: &[Tile]) -> Vec<Rect> {
    const AISLE: f32 = 2.0 * GAP;
    let (prompts, answers) = tiles.split_at(tiles.len() / 2);
    let gap = if tiles.len() > 24 { 4.0 } else { 10.0 };
    let lay_out = |columns| -> Vec<Rect> {
        let halves = room.cells(2, columns, AISLE).zip([prompts, answers]);
        let grid = |(half, tiles): (Rect, &[Tile])| {
            tile_grid(
                half,
                tiles.len(),
                table_top::shape_for(tiles.iter().map(|tile| &tile.face)),
                gap,
            )
        };
        halves.flat_map(grid).collect()
    };
    let covered = |rects: &[Rect]| rects.iter().map(Rect::area).sum::<f32>();
    let (beside, above) = (lay_out(2), lay_out(1));
    // Columns are the familiar way, so rows have to be clearly better.
    if covered(&above) > 1.15 * covered(&beside) { above } else { beside }
}

fn show_tiles(ui: &Ui, top: &TableTop<'_>, tiles: &[Tile], rects: &[Rect]) -> Option<Gesture> {
    let (mut gesture, mut fronts, mut responses) = (None, Vec::new(), Vec::new());
    for (index, (tile, &rect)) in tiles.iter().zip(rects).enumerate() {
        let sense =
            if tile.state == TileState::Matched { Sense::click() } else { Sense::click_and_drag() };
        let response = TableTop::interact(ui, rect, index, sense, &name_of(tile, top));
        gesture = gesture_on(&response, index, tiles, rects).or(gesture);
        let pose = Pose::at(rect.translate(carried(&response)));
        // The two halves differ in colour, since a partner is always in the other.
        let plain = if index < tiles.len() / 2 { Badge::Prompt } else { Badge::None };
        fronts.push(top.front(pose, &tile.face, badge_of(index, tile, top).unwrap_or(plain)));
        responses.push(response);
    }
    // A tile that is being carried goes over the others.
    let held = responses.iter().position(Response::dragged).map(|index| fronts.remove(index));
    tile::paint_fronts(ui.painter(), &fronts);
    for (index, (tile, response)) in tiles.iter().zip(&responses).enumerate() {
        let pose = Pose::at(response.rect);
        if response.dragged() {
            tile::paint_gap(ui.painter(), pose);
        } else if tile.state == TileState::Picked || held.is_some() && response.contains_pointer() {
            tile::paint_highlight(ui.painter(), pose);
        }
        // A picture fills its tile, and so hides the colour of a pair that has been found.
        if tile.state == TileState::Matched && tile.face.picture().is_some() {
            tile::paint_veil(ui.painter(), pose);
        }
        let cheer = top.stage.clock.progress(top.moved_at, CHEER);
        if cheer < 1.0 && was_judged(index, top) == Some(Mark::Right) {
            tile::paint_sparks(ui.painter(), response.rect, cheer);
        }
        if top.is_asking() && tile.state != TileState::Matched {
            focus::offer(ui, response);
        }
        focus::adorn(ui, response, pose.rounding());
    }
    if let Some(held) = held {
        tile::paint_highlight(ui.painter(), held.pose);
        tile::paint_fronts(ui.painter(), &[held]);
    }
    gesture.filter(|_| top.is_asking())
}

/// How far a tile has been dragged.
fn carried(response: &Response) -> Vec2 {
    response.total_drag_delta().filter(|_| response.dragged()).unwrap_or_default()
}

fn gesture_on(response: &Response, from: usize, tiles: &[Tile], rects: &[Rect]) -> Option<Gesture> {
    let is_pressed = is_pressed(response);
    if !response.drag_stopped() {
        return is_pressed.then_some(Gesture::Press(from));
    }
    let end = response.interact_pointer_pos()?;
    let to = rects.iter().position(|rect| rect.contains(end))?;
    let is_across = (from < tiles.len() / 2) != (to < tiles.len() / 2);
    if to == from {
        // A small child's finger rolls about on a tile that it means to press.
        Some(Gesture::Press(from))
    } else {
        (is_across && tiles[to].state != TileState::Matched).then_some(Gesture::Drag { from, to })
    }
}

/// The mark of the last two picks, if this tile was one of them.
fn was_judged(index: usize, top: &TableTop<'_>) -> Option<Mark> {
    let marked = top.stage.view.marked.as_ref()?;
    (marked.chosen.len() == 2 && marked.chosen.contains(&index)).then_some(marked.mark)
}

fn badge_of(index: usize, tile: &Tile, top: &TableTop<'_>) -> Option<Badge> {
    let is_rebuked = || {
        was_judged(index, top) == Some(Mark::Wrong)
            && !top.stage.view.terms.gentle
            && !top.stage.clock.has_reached(top.moved_at + REBUKE)
    };
    match tile.state {
        TileState::Matched => Some(Badge::Matched),
        TileState::Open if is_rebuked() => Some(Badge::Missed),
        TileState::Open | TileState::Picked => None,
    }
}

fn name_of(tile: &Tile, top: &TableTop<'_>) -> String {
    let spoken = face::spoken(&tile.face, top.stage.sounds);
    let state = match tile.state {
        TileState::Open => return spoken.label().into(),
        TileState::Picked => label!("match-tile-picked"),
        TileState::Matched => label!("memory-tile-matched"),
    };
    say!("memory-tile-state", face = spoken.label(), state)
}
