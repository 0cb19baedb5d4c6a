//! The colours, the type scale and the fonts, in light and dark.

use std::sync::Arc;

use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle,
    Theme, vec2,
};

/// The space between neighbouring things.
pub(crate) const GAP: f32 = 12.0;
/// The space between things and the edge of the window.
pub(crate) const MARGIN: f32 = 16.0;
/// The height of a control: large enough for a finger, or an unsteady mouse.
pub(crate) const CONTROL: f32 = 44.0;
/// The corner radius of a control.
pub(crate) const ROUNDING: u8 = 12;

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

// What lies on a table looks the same in either theme.
pub(crate) const IVORY: Color32 = rgb(0xff_fd_f7);
pub(crate) const CARD_INK: Color32 = rgb(0x1f_24_30);
pub(crate) const GOLD: Color32 = rgb(0xf4_c9_5d);
pub(crate) const WON: Color32 = rgb(0x14_6c_3a);
pub(crate) const WON_TINT: Color32 = rgb(0xdd_f3_d6);
pub(crate) const ASKED: Color32 = rgb(0xfc_e9_b0);
pub(crate) const FOUND: Color32 = rgb(0xbf_e3_c2);
pub(crate) const LOST: Color32 = rgb(0xb3_26_1e);
pub(crate) const LOST_TINT: Color32 = rgb(0xff_e1_da);
pub(crate) const NIGHT: Color32 = rgb(0x1b_23_52);
pub(crate) const SLAB: Color32 = Color32::from_rgba_premultiplied(14, 14, 14, 14);
pub(crate) const TRAIL: Color32 = rgb(0x3d_52_a8);

/// The colours that change with the theme.
pub(crate) struct Palette {
    pub(crate) page: Color32,
    pub(crate) panel: Color32,
    /// The face of an ordinary button.
    pub(crate) control: Color32,
    pub(crate) line: Color32,
    pub(crate) ink: Color32,
    pub(crate) quiet: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    pub(crate) problem: Color32,
    pub(crate) focus: Color32,
    /// Pairs that are known, and those that are being learned.
    pub(crate) known: Color32,
    pub(crate) learning: Color32,
    pub(crate) felt: Color32,
    pub(crate) wood: Color32,
}

impl Palette {
    const LIGHT: Self = Self {
        page: rgb(0xf5_ee_e0),
        panel: rgb(0xff_fc_f5),
        control: rgb(0xeb_e0_ca),
        line: rgb(0xd5_c6_aa),
        ink: rgb(0x2a_22_1d),
        quiet: rgb(0x62_55_49),
        accent: rgb(0x9c_2a_3c),
        on_accent: IVORY,
        problem: LOST,
        focus: rgb(0x0b_57_d0),
        known: WON,
        learning: rgb(0xe0_9f_1f),
        felt: rgb(0x1f_78_5e),
        wood: rgb(0x8a_5a_35),
    };

    const DARK: Self = Self {
        page: rgb(0x16_18_1c),
        panel: rgb(0x23_26_2c),
        control: rgb(0x35_39_42),
        line: rgb(0x44_49_54),
        ink: rgb(0xf4_ee_e3),
        quiet: rgb(0xb9_b3_a8),
        accent: GOLD,
        on_accent: CARD_INK,
        problem: rgb(0xff_a3_96),
        focus: rgb(0x4d_a3_ff),
        known: rgb(0x3f_a5_6b),
        learning: GOLD,
        felt: rgb(0x17_56_45),
        wood: rgb(0x4e_34_22),
    };

    pub(crate) fn of(ctx: &Context) -> &'static Self {
        Self::for_theme(ctx.theme())
    }

    fn for_theme(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &Self::LIGHT,
            Theme::Dark => &Self::DARK,
        }
    }
}

/// The type scale.
#[derive(Clone, Copy)]
pub(crate) enum Type {
    Display,
    Title,
    Heading,
    Strong,
    Body,
    SmallStrong,
    Small,
}

impl Type {
    pub(crate) fn points(self) -> f32 {
        match self {
            Self::Display => 40.0,
            Self::Title => 28.0,
            Self::Heading => 22.0,
            Self::Strong | Self::Body => 18.0,
            Self::SmallStrong | Self::Small => 15.0,
        }
    }

    pub(crate) fn is_bold(self) -> bool {
        !matches!(self, Self::Body | Self::Small)
    }

    pub(crate) fn font(self) -> FontId {
        FontId::new(self.points(), if self.is_bold() { bold() } else { FontFamily::Proportional })
    }
}

fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(crate) fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, font) in [("regular", notosans::REGULAR_TTF), ("bold", notosans::BOLD_TTF)] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(font)));
    }
    let families = [(FontFamily::Proportional, "regular"), (FontFamily::Monospace, "regular")];
    for (family, name) in families.into_iter().chain([(bold(), "bold")]) {
        fonts.families.insert(family, vec![name.into()]);
    }
    ctx.set_fonts(fonts);
    for theme in [Theme::Light, Theme::Dark] {
        ctx.style_mut_of(theme, |style| restyle(style, Palette::for_theme(theme)));
    }
}

/// Dresses the few widgets that are egui's own: text fields, numbers and scroll bars.
fn restyle(style: &mut Style, palette: &Palette) {
    style.text_styles.insert(TextStyle::Body, Type::Body.font());
    style.text_styles.insert(TextStyle::Button, Type::Strong.font());
    style.spacing.item_spacing = vec2(GAP, GAP);
    style.spacing.scroll = ScrollStyle { bar_width: 10.0, ..ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    visuals.panel_fill = palette.page;
    visuals.extreme_bg_color = palette.page;
    visuals.weak_text_color = Some(palette.quiet);
    visuals.selection.bg_fill = palette.focus.gamma_multiply(0.3);
    visuals.selection.stroke = Stroke::new(2.0, palette.ink);
    visuals.text_cursor.stroke = Stroke::new(2.0, palette.ink);
    // Blinking would repaint an idle window for ever.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        widget.bg_fill = palette.quiet.lerp_to_gamma(palette.page, 0.3);
        widget.weak_bg_fill = palette.page;
        widget.bg_stroke = Stroke::new(1.5, palette.line);
        widget.fg_stroke = Stroke::new(1.5, palette.ink);
        widget.corner_radius = ROUNDING.into();
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::Rgba;

    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let luminance = |c: Rgba| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05;
        let [a, b] = [a, b].map(|colour| luminance(colour.into()));
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_has_the_contrast_that_wcag_asks_for() {
        for p in [Palette::LIGHT, Palette::DARK] {
            let mut pairs = vec![(p.on_accent, p.accent), (IVORY, p.felt), (CARD_INK, GOLD)];
            pairs.extend([(WON, WON_TINT), (LOST, LOST_TINT)]);
            for ink in [p.ink, p.quiet, p.accent, p.problem] {
                pairs.extend([p.page, p.panel, p.control].map(|ground| (ink, ground)));
            }
            for (ink, ground) in pairs {
                assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
            }
        }
    }
}
