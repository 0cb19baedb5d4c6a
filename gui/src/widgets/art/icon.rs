//! Small line drawings for buttons and badges.

use eframe::egui::{Color32, Context, Painter, Rect, Vec2};
use parlour_core::pacman::Direction;

use super::Sprite;
use super::sprite::svg;

use crate::services::words::is_mirrored;

#[derive(Clone, Copy, Hash)]
pub(crate) enum Icon {
    Again,
    ArrowDown,
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    Bin,
    Bulb,
    Chart,
    Computer,
    Copy,
    Cross,
    Export,
    File,
    Folder,
    Help,
    Info,
    Language,
    Microphone,
    Minus,
    More,
    Mute,
    Pencil,
    Person,
    Picture,
    Play,
    Plus,
    Printer,
    Send,
    Settings,
    Sound,
    Stop,
    Tick,
    Trophy,
    TurnLeft,
    TurnRight,
    Undo,
    Unfold,
    Warning,
}

impl Icon {
    /// The arrow that points towards the start of a line.
    pub(crate) fn back() -> Self {
        if is_mirrored() { Self::ArrowRight } else { Self::ArrowLeft }
    }

    pub(crate) fn onward() -> Self {
        if is_mirrored() { Self::ArrowLeft } else { Self::ArrowRight }
    }

    pub(crate) fn arrow(way: Direction) -> Self {
        match way {
            Direction::Up => Self::ArrowUp,
            Direction::Right => Self::ArrowRight,
            Direction::Down => Self::ArrowDown,
            Direction::Left => Self::ArrowLeft,
        }
    }
    /// Paints it in the largest square in the middle of `rect`.
    pub(crate) fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let size = Vec2::splat(rect.size().min_elem());
        let sprite = self.sprite(painter, size.x);
        sprite.paint_tinted(painter, Rect::from_center_size(rect.center(), size), colour);
    }

    /// In white, to be tinted.
    pub(crate) fn sprite(self, painter: &Painter, side: f32) -> Sprite {
        Sprite::of_svg(painter.ctx(), ("icon", self), Vec2::splat(side), || {
            let fill = if matches!(self, Self::Play | Self::Stop) { "#fff" } else { "none" };
            let path = format!(
                r##"<path d="{}" fill="{fill}" stroke="#fff" stroke-width="2.2"
                      stroke-linecap="round" stroke-linejoin="round"/>"##,
                self.strokes(),
            );
            svg(Vec2::splat(24.0), &path)
        })
    }

    /// In white on a disc of `colour`.
    pub(crate) fn badge(self, ctx: &Context, side: f32, colour: Color32) -> Sprite {
        Sprite::of_svg(ctx, ("badge", self, colour), Vec2::splat(side), || {
            let body = format!(
                r##"<g stroke="#fff" stroke-linecap="round" stroke-linejoin="round">
                      <circle cx="16" cy="16" r="15" fill="{}" stroke-width="2"/>
                      <path transform="translate(4 4)" d="{}" fill="none" stroke-width="2.6"/>
                    </g>"##,
                colour.to_hex(),
                self.strokes(),
            );
            svg(Vec2::splat(32.0), &body)
        })
    }

    fn strokes(self) -> &'static str {
        match self {
            Self::Again => "M19.5 14a8 8 0 1 1-1.5-7.5l2 2M20.5 3.5v5.5h-5.5",
            Self::ArrowDown => "M12 4v15M5.5 13l6.5 6.5l6.5-6.5",
            Self::ArrowLeft => "M20 12H5M11 5.5L4.5 12l6.5 6.5",
            Self::ArrowRight => "M4 12h15M13 5.5l6.5 6.5l-6.5 6.5",
            Self::ArrowUp => "M12 20V5M5.5 11L12 4.5l6.5 6.5",
            Self::Bin => "M4 7h16M9 6.5V3.5h6v3M6.2 7.5l1 13h9.6l1-13M10.2 11v6M13.8 11v6",
            Self::Bulb => "M9 17q0-2-1.5-3.5a6.3 6.3 0 1 1 9 0Q15 15 15 17zM10 21h4",
            Self::Chart => "M3.5 4h17v16h-17zM3.5 9.3h17M3.5 14.7h17M9.2 4v16M14.8 4v16",
            Self::Computer => "M4 8h16v12H4zM12 8V4M11.5 3.5h1M9 12.5v1M15 12.5v1M10 16.8h4",
            Self::Copy => "M9 8.5h11.5V21H9zM5 16H3.5V3H15v1.5",
            Self::Cross => "M6.5 6.5l11 11M17.5 6.5l-11 11",
            Self::Export => "M12 15V3.5M7.5 8L12 3.5L16.5 8M4 14v6.5h16V14",
            Self::File => "M5.5 3h8l5 5v13h-13zM13 3.5v5h5M9 13h6M9 17h6",
            Self::Folder => "M2.5 5H9l2.5 3h10v11.5h-19z",
            Self::Help => {
                "M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.6 2.5Q12 12.8 12 14M12 17.4v.1"
            }
            Self::Info => "M12 2a10 10 0 1 0 .01 0M12 11v6M12 7.2v.1",
            Self::Language => "M3 4.5h18v12H11l-5 4.5v-4.5H3zM7.5 8.7h9M7.5 12.3h5.5",
            Self::Microphone => {
                "M9 5.5a3 3 0 0 1 6 0V11a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5v4"
            }
            Self::More => "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
            Self::Minus => "M5.5 12h13",
            Self::Mute => "M3 9.5h3.5l5-4.5v14l-5-4.5H3zM15.5 9l6 6M21.5 9l-6 6",
            Self::Pencil => "M3.5 20.5l1-5L17 3l4 4L8.5 19.5zM14.5 6l3.5 3.5",
            Self::Person => "M12 3.5a4.2 4.2 0 1 0 .01 0M4.5 21q.5-6 7.5-6t7.5 6",
            Self::Picture => "M3 4.5h18v15H3zM3.5 17l5.5-5.5l7 7.5M14 16l2.5-2.5l4 4M16 8.5v.1",
            Self::Play => "M7 4.5v15L19.5 12z",
            Self::Plus => "M5.5 12h13M12 5.5v13",
            Self::Printer => "M7 8V3h10v5M7 17H3V8.5h18V17h-4M7 13.5h10V21H7z",
            Self::Send => "M21 3L3 10.5l7.5 3l3 7.5zM21 3L10.5 13.5",
            Self::Settings => {
                "M3 7h3M12 7h9M9 4a3 3 0 1 0 .01 0M3 17h9M18 17h3M15 14a3 3 0 1 0 .01 0"
            }
            Self::Sound => "M3 9.5h3.5l5-4.5v14l-5-4.5H3zM15.2 9q2 3 0 6M18.4 6q4.4 6 0 12",
            Self::Stop => "M6.5 6.5h11v11h-11z",
            Self::Tick => "M5.5 12.5l4.5 4.5l8.5-9.5",
            Self::Trophy => {
                "M7 3.5h10V10a5 5 0 0 1-10 0zM7 6H3q0 5 4 5.5M17 6h4q0 5-4 5.5M12 15v5M8 20.5h8"
            }
            Self::TurnLeft => "M18.5 21v-7a5 5 0 0 0-5-5H4.5M9.5 3.5L4 9l5.5 5.5",
            Self::TurnRight => "M5.5 21v-7a5 5 0 0 1 5-5h9M14.5 3.5L20 9l-5.5 5.5",
            Self::Undo => "M4.5 9H14a5.5 5.5 0 0 1 0 11H9M9 4L4 9l5 5",
            Self::Unfold => "M7 10l5 5l5-5",
            Self::Warning => "M12 3L22 20.5H2zM12 10v4M12 17.2v.1",
        }
    }
}
