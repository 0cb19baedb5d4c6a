//! Sets text on a canvas, where the browser shapes it in its own fonts.

use eframe::egui::{ColorImage, Rangef, Vec2, vec2};
use wasm_bindgen::prelude::*;

use crate::services::lettering::{Lettering, Typesetting, Wrap};

#[wasm_bindgen(raw_module = "./type.js")]
extern "C" {
    #[wasm_bindgen(js_name = installFont)]
    async fn install_font(file: Vec<u8>, is_bold: bool);

    type Paragraph;
    #[wasm_bindgen(constructor)]
    fn new(text: &str, is_bold: bool, is_japanese: bool, line_height: f32) -> Paragraph;
    #[wasm_bindgen(method, js_name = layOut)]
    fn lay_out(this: &Paragraph, wrap: &str, size: f32, width: f32) -> Vec<f32>;
    #[wasm_bindgen(method)]
    fn edges(this: &Paragraph) -> Vec<f32>;
    #[wasm_bindgen(method, js_name = cutShort)]
    fn cut_short(this: &Paragraph, height: f32);
    #[wasm_bindgen(method)]
    fn draw(this: &Paragraph, width: usize, height: usize, align: f32, colour: &str) -> Vec<u8>;
}

/// Text that is being fitted to a box.
pub(crate) struct Typeset<'a> {
    lettering: Lettering<'a>,
    paragraph: Paragraph,
}

impl<'a> Typeset<'a> {
    /// Lends the browser the fonts that the program has anyway.
    pub(crate) async fn install_fonts() {
        install_font(notosans::REGULAR_TTF.into(), false).await;
        install_font(notosans::BOLD_TTF.into(), true).await;
    }
    pub(crate) fn new(lettering: Lettering<'a>) -> Self {
        let (text, is_bold) = (lettering.printable(), lettering.is_bold);
        Self {
            lettering,
            paragraph: Paragraph::new(
                &text,
                is_bold,
                lettering.is_japanese(),
                Lettering::LINE_HEIGHT,
            ),
        }
    }
}

impl Typesetting for Typeset<'_> {
    fn lay_out(&mut self, wrap: Wrap, size: f32, width: f32) -> Vec2 {
        let wrap = match wrap {
            Wrap::Never => "never",
            Wrap::BetweenWords => "between-words",
            Wrap::Anywhere => "anywhere",
        };
        let extent = self.paragraph.lay_out(wrap, size, width);
        vec2(extent[0], extent[1])
    }

    fn spans(&self) -> Vec<Rangef> {
        self.paragraph
            .edges()
            .as_chunks()
            .0
            .iter()
            .map(|&[left, right]| Rangef::new(left, right))
            .collect()
    }

    fn cut_short(&mut self, height: f32) {
        self.paragraph.cut_short(height);
    }

    fn draw(self, [width, height]: [usize; 2]) -> ColorImage {
        let Lettering { align, colour, .. } = self.lettering;
        let rgba = self.paragraph.draw(width, height, align.to_factor(), &colour.to_hex());
        ColorImage::from_rgba_unmultiplied([width, height], &rgba)
    }
}
