//! The window's size and the interface's scale.

use egui::{Context, Vec2, ViewportCommand, vec2};

use super::Settings;
use crate::gui::theme::SMALLEST_WINDOW;

pub const SCALES: std::ops::RangeInclusive<u16> = 50..=200;
/// What a title bar, borders and a task bar may take of a screen.
const DESKTOP_FURNITURE: Vec2 = vec2(16.0, 96.0);

impl Settings {
    pub fn opening_size(&self) -> Vec2 {
        const LARGEST: f32 = 8192.0;
        let (width, height) = self.window_size;
        vec2(width.into(), height.into()).clamp(SMALLEST_WINDOW, Vec2::splat(LARGEST))
    }

    /// Notes the window's size, and scales the interface as far as the window has room for.
    pub(super) fn follow_window(&mut self, ctx: &Context) {
        let size = ctx.viewport_rect().size() * ctx.zoom_factor();
        let viewport = ctx.input(|input| input.viewport().clone());
        if viewport.fullscreen != Some(true) && viewport.maximized != Some(true) {
            self.window_size = (size.x.round() as u16, size.y.round() as u16);
        }
        let wanted = f32::from(self.scale.clamp(*SCALES.start(), *SCALES.end())) / 100.0;
        // In whole steps, so that rounding in the size cannot make it creep.
        let most = (((size + Vec2::ONE) / SMALLEST_WINDOW).min_elem() * 10.0).floor() / 10.0;
        ctx.set_zoom_factor(wanted.min(most.max(1.0)));
    }
}

/// Has a window that is too large for its screen fill it instead. False until the screen is known.
pub fn fit_to_screen(ctx: &Context) -> bool {
    let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else { return false };
    let room = screen - DESKTOP_FURNITURE / ctx.zoom_factor();
    let size = ctx.viewport_rect().size();
    if size.x > room.x || size.y > room.y {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.min(room)));
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    true
}
