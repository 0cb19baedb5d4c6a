//! The one button.

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Color32, Key, Painter, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::art::Icon;
use super::layout::Cut;
use super::theme::{CONTROL, Palette, ROUNDING, Type};
use super::{Text, focus, is_pressed};

const ICON: f32 = 22.0;
const PADDING: f32 = 14.0;
const SPACING: f32 = 8.0;

#[derive(Clone, Copy)]
pub(crate) struct Button<'a> {
    label: &'a str,
    name: &'a str,
    identity: Option<&'a str>,
    caption: &'a str,
    caption_kind: CaptionKind,
    icon: Option<Icon>,
    trailing: Option<Icon>,
    key: Option<Key>,
    is_primary: bool,
    is_default: bool,
    is_enabled: bool,
    /// If it is a switch, whether it is on.
    is_on: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum CaptionKind {
    Needed,
    Aside,
}

impl<'a> Button<'a> {
    pub(crate) fn new(label: &'a str) -> Self {
        Self {
            label,
            name: label,
            caption: "",
            caption_kind: CaptionKind::Needed,
            identity: None,
            icon: None,
            trailing: None,
            key: None,
            is_primary: false,
            is_default: false,
            is_enabled: true,
            is_on: None,
        }
    }

    /// A button that shows only an icon.
    pub(crate) fn of_icon(icon: Icon, name: &'a str) -> Self {
        Self::new("").icon(icon).named(name)
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// What screen readers call it, where the label alone is not enough.
    pub(crate) fn named(self, name: &'a str) -> Self {
        Self { name, ..self }
    }

    /// What it goes by if its name changes, so that it keeps the focus.
    pub(crate) fn known_as(self, identity: &'a str) -> Self {
        Self { identity: Some(identity), ..self }
    }

    /// An icon at its far end.
    pub(crate) fn trailing(self, icon: Icon) -> Self {
        Self { trailing: Some(icon), ..self }
    }

    /// Small print under the label: what it does, or why it cannot be pressed.
    pub(crate) fn caption(self, caption: &'a str) -> Self {
        Self { caption, ..self }
    }

    /// A caption that is left to screen readers where there is no room for all of it.
    pub(crate) fn aside(self, caption: &'a str) -> Self {
        Self { caption, caption_kind: CaptionKind::Aside, ..self }
    }

    /// A key that presses it, which is shown beside the label.
    pub(crate) fn key(self, key: Option<Key>) -> Self {
        Self { key, ..self }
    }

    /// In the accent colour.
    pub(crate) fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// It has the focus when nothing else does.
    pub(crate) fn default(self) -> Self {
        Self { is_default: true, ..self }
    }

    /// With only its icon, unless it has none or is too important for that.
    pub(crate) fn compact(self) -> Self {
        let is_minor = self.icon.is_some() && self.key.is_none() && !self.is_primary;
        if is_minor { Self { label: "", ..self } } else { self }
    }

    /// With only its icon, if it has one.
    pub(crate) fn terse(self) -> Self {
        if self.icon.is_some() { Self { label: "", ..self } } else { self }
    }

    /// A switch. While it is on, it has the accent colour and a tick.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn switched(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), is_primary: is_on, icon: is_on.then_some(Icon::Tick), ..self }
    }

    pub(crate) fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// The width that it needs.
    pub(crate) fn width(self, painter: &Painter) -> f32 {
        if self.label.is_empty() { CONTROL } else { self.content_width(painter) + 2.0 * PADDING }
    }

    /// The width that a row of them needs.
    pub(crate) fn width_of_all<T>(painter: &Painter, buttons: &[(T, Self)], gap: f32) -> f32 {
        (buttons.iter().map(|(_, button)| button.width(painter) + gap).sum::<f32>() - gap).max(0.0)
    }

    /// Puts them side by side, sharing out any spare width, and returns which was pressed.
    pub(crate) fn place_all<T: Copy>(
        ui: &mut Ui,
        mut row: Rect,
        buttons: &[(T, Self)],
        gap: f32,
    ) -> Option<T> {
        let spare =
            (row.width() - Self::width_of_all(ui.painter(), buttons, gap)) / buttons.len() as f32;
        let mut pressed = None;
        for &(which, button) in buttons {
            let rect = row.cut_start(button.width(ui.painter()) + spare, gap);
            pressed = pressed.or(button.place(ui, rect).then_some(which));
        }
        pressed
    }

    /// Adds it to `ui`, and returns whether it was pressed.
    pub(crate) fn show(self, ui: &mut Ui) -> bool {
        let width = self.width(ui.painter()).min(ui.available_width());
        let (_, rect) = ui.allocate_space(vec2(width, CONTROL));
        self.place(ui, rect)
    }

    /// Puts it in `rect`, and returns whether it was pressed.
    pub(crate) fn place(self, ui: &mut Ui, rect: Rect) -> bool {
        // By name and not by place, so that the focus stays with it when the layout changes.
        let id = ui.scope_id().with(("button", self.identity.unwrap_or(self.name)));
        let response =
            ui.interact(rect, id, if self.is_enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| match self.is_on {
            Some(is_on) => WidgetInfo::selected(Role::Switch, self.is_enabled, is_on, self.name),
            None => WidgetInfo::labeled(Role::Button, self.is_enabled, self.name),
        });
        if !self.caption.is_empty() {
            ui.ctx().accesskit_node_builder(id, |node| node.set_description(self.caption));
        }
        self.paint(ui.painter(), &response);
        if !self.is_enabled {
            return false;
        }
        if self.is_default {
            focus::offer(ui, &response);
        }
        focus::adorn(ui, &response, ROUNDING.into());
        is_pressed(&response) || self.key.is_some_and(|key| focus::was_pressed(ui, key))
    }

    fn paint(self, painter: &Painter, response: &Response) {
        let palette = Palette::of(painter.ctx());
        let (fill, ink, small_ink) = match (self.is_enabled, self.is_primary) {
            (false, _) => (Color32::TRANSPARENT, palette.quiet.gamma_multiply(0.7), palette.quiet),
            (true, true) => (palette.accent, palette.on_accent, palette.on_accent),
            (true, false) => (palette.control, palette.ink, palette.quiet),
        };
        let fill = match () {
            () if !self.is_enabled => fill,
            () if response.is_pointer_button_down_on() => fill.lerp_to_gamma(ink, 0.2),
            () if response.hovered() => fill.lerp_to_gamma(ink, 0.1),
            () => fill,
        };
        let outline = if self.is_enabled && self.is_primary { fill } else { palette.line };
        painter.rect(response.rect, ROUNDING, fill, Stroke::new(1.0, outline), StrokeKind::Inside);

        let mut area = response.rect.shrink2(vec2(6.0, 4.0));
        if let Some(icon) = self.trailing {
            icon.paint(painter, area.cut_end(ICON, 2.0), small_ink);
        }
        let mut below = area.at_most(vec2(f32::INFINITY, 52.0_f32.max(area.height() - 8.0)));
        let above = below.cut_top(26.0, 0.0);
        let caption = Text::new(self.caption, Type::Small, small_ink).centred();
        if self.caption.is_empty()
            || self.caption_kind == CaptionKind::Aside && !caption.fits(painter, below)
        {
            return self.paint_label(painter, area, ink);
        }
        self.paint_label(painter, above, ink);
        caption.paint(painter, below);
    }

    fn paint_label(self, painter: &Painter, area: Rect, ink: Color32) {
        let width = self.content_width(painter);
        // A label that is too long for one line has room for two small ones.
        let mut line =
            area.at_most(vec2(width, if width > 1.3 * area.width() { 36.0 } else { 26.0 }));
        // The icon gives way before the words have to shrink much.
        let has_room = self.label.is_empty() || width <= 1.1 * area.width();
        if let Some(icon) = self.icon.filter(|_| has_room) {
            icon.paint(painter, line.cut_start(ICON, SPACING), ink);
        }
        if let Some(key) = self.key_to_show(painter) {
            let cap = line.cut_end(ICON, SPACING).at_most(Vec2::splat(ICON));
            painter.rect_stroke(
                cap,
                5,
                Stroke::new(1.0, ink.gamma_multiply(0.6)),
                StrokeKind::Inside,
            );
            Text::new(key.name(), Type::Small, ink).centred().paint(painter, cap);
        }
        Text::new(self.label, Type::Strong, ink).centred().paint(painter, line);
    }

    fn key_to_show(self, painter: &Painter) -> Option<Key> {
        self.key.filter(|_| !focus::is_keyless(painter.ctx()))
    }

    fn content_width(self, painter: &Painter) -> f32 {
        if self.label.is_empty() {
            return ICON;
        }
        let extras = u8::from(self.icon.is_some()) + u8::from(self.key_to_show(painter).is_some());
        Text::new(self.label, Type::Strong, Color32::PLACEHOLDER).width(painter)
            + f32::from(extras) * (ICON + SPACING)
    }
}
