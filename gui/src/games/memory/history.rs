//! The board as it stood at one guess of a finished game, with what could have been known.

use eframe::egui::Ui;
use parlour_core::Position;
use parlour_core::memory::{Review, Slip};

use super::tiles::Spacing;
use crate::games::tile::{self, Badge, Front, Pose};
use crate::services::words::{label, say};
use crate::widgets::describe;

/// When each tile was turned, by its index.
pub(super) struct History(Vec<Life>);

/// The guesses at which a tile was first and last turned. The last found its pair.
#[derive(Clone, Copy, Default)]
struct Life {
    first: usize,
    last: usize,
}

impl History {
    pub(super) fn of(review: &Review) -> Self {
        let layout = review.board.layout;
        let mut lives = vec![Life::default(); layout.tiles()];
        for (guess, turn) in (1..).zip(&review.turns) {
            for index in turn.tiles.into_iter().filter_map(|tile| layout.index(tile)) {
                let first = if lives[index].first == 0 { guess } else { lives[index].first };
                lives[index] = Life { first, last: guess };
            }
        }
        Self(lives)
    }

    pub(super) fn show(
        &self,
        ui: &Ui,
        spacing: Spacing<'_>,
        review: &Review,
        guess: usize,
        slip: Option<&Slip>,
    ) {
        let (painter, layout, turn) = (ui.painter(), review.board.layout, review.turns[guess - 1]);
        let (mut fronts, mut dim) = (Vec::new(), Vec::new());
        for (position, life) in layout.positions().zip(&self.0) {
            let (pose, Some(face)) = (Pose::at(spacing.of(position)), review.face_at(position))
            else {
                continue;
            };
            let is_turned = turn.tiles.contains(&position);
            let (badge, state) = if is_turned && turn.is_match {
                (Badge::Matched, label!("memory-tile-matched"))
            } else if is_turned {
                (Badge::Missed, label!("memory-tile-missed"))
            } else if slip.is_some_and(|slip| slip.partner.position == position) {
                tile::paint_highlight(painter, pose);
                (Badge::Overlooked, label!("memory-tile-partner"))
            } else if life.last < guess {
                tile::paint_gap(painter, pose);
                continue;
            } else if life.first < guess {
                dim.push(pose);
                (Badge::None, label!("memory-tile-shown-before"))
            } else {
                tile::paint_back(painter, pose, layout.half_of(position));
                continue;
            };
            fronts.push(Front { pose, face: face.clone(), badge, is_heard: false });
            let Position { row, column } = position;
            describe(ui, pose.rect, (row, column), || {
                spacing.name_of(position, &say!("memory-tile-state", state, face = face.label()))
            });
        }
        tile::paint_fronts(painter, &fronts);
        for pose in dim {
            tile::paint_veil(painter, pose);
        }
    }
}
