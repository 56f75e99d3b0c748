use egui::style::ScrollAnimation;
use egui::{Align, Context, Rect, StrokeKind, Ui};

use crate::gui::theme::Palette;
use crate::params::Param;

/// A row is followed for as long as its group takes to open, and then outlined for a while longer.
const ARRIVING_SECONDS: f64 = 0.3;
const OUTLINED_SECONDS: f64 = 2.0;

/// A parameter whose row has been asked for from elsewhere.
#[derive(Clone, Copy)]
pub struct Revealed {
    pub param: Param,
    /// In the window's time.
    asked: f64,
}

impl Revealed {
    pub fn now(param: Param, ctx: &Context) -> Self {
        ctx.request_repaint();
        Self { param, asked: ctx.input(|input| input.time) }
    }

    pub fn is_arriving(self, ui: &Ui) -> bool {
        self.age(ui) < ARRIVING_SECONDS
    }

    pub fn point_out(self, ui: &Ui, row: Rect) {
        if self.is_arriving(ui) {
            ui.scroll_to_rect_animation(row, Some(Align::Center), ScrollAnimation::none());
        }
        let strength = (OUTLINED_SECONDS - self.age(ui)).min(1.0) as f32;
        if strength > 0.0 {
            let ink = Palette::of(ui).accent.gamma_multiply(strength);
            ui.painter().rect_stroke(row.expand(1.0), 4.0, (1.5, ink), StrokeKind::Middle);
            ui.ctx().request_repaint();
        }
    }

    fn age(self, ui: &Ui) -> f64 {
        ui.input(|input| input.time) - self.asked
    }
}
