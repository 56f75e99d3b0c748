use egui::{Context, Frame, Id, Modal, RichText, ScrollArea, Ui};

use super::{Icon, icon_button};

/// The room that a dialog's frame and heading take, with a little to spare round them.
const SURROUND: egui::Vec2 = egui::vec2(56.0, 96.0);

/// A box that opens over the window. It scrolls if the window is too low for it.
pub struct Dialog<'a> {
    pub title: &'a str,
    pub width: f32,
    /// False where a stray click would throw away what was typed.
    pub closes_on_click_outside: bool,
}

impl Dialog<'_> {
    /// True if it is to close.
    pub fn show(self, ctx: &Context, contents: impl FnOnce(&mut Ui)) -> bool {
        let room = ctx.content_rect().size() - SURROUND;
        let frame = Frame::popup(&ctx.global_style()).inner_margin(16).corner_radius(10);
        let modal = Modal::new(Id::unique(self.title)).frame(frame).show(ctx, |ui| {
            ui.set_width(self.width.min(room.x));
            let (_, close) = egui::Sides::new().show(
                ui,
                |ui| ui.label(RichText::new(self.title).size(17.0).strong()),
                |ui| icon_button(ui, Icon::Cross, "Close"),
            );
            ui.add_space(8.0);
            ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
            ScrollArea::vertical()
                .max_height(room.y)
                .min_scrolled_height(room.y)
                .show(ui, contents);
            close.clicked()
        });
        let is_stray = !self.closes_on_click_outside && modal.backdrop_response.clicked();
        modal.inner || (modal.should_close() && !is_stray)
    }
}
