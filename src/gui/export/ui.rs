use egui::{Align2, Area, Context, Id, Order, ProgressBar, Rect, vec2};

use super::{ExportAction, Exporter};
use crate::gui::outbox::Outbox;
use crate::gui::theme::Palette;
use crate::gui::widgets::one_line;

impl Exporter {
    pub fn dialog_ui(&mut self, ctx: &Context, out: &mut Outbox<ExportAction>) {
        if let Some(form) = &mut self.form {
            form.ui(ctx, out);
        }
    }

    /// A card in the corner of `area`, for as long as an export runs.
    pub fn progress_ui(&self, ctx: &Context, area: Rect, out: &mut Outbox<ExportAction>) {
        let Some(running) = &self.running else { return };
        let name = running.path.file_name().unwrap_or_default().to_string_lossy();
        let card = Area::new(Id::unique("export progress")).order(Order::Foreground);
        let corner = area.right_bottom() - vec2(8.0, 8.0);
        card.pivot(Align2::RIGHT_BOTTOM).fixed_pos(corner).show(ctx, |ui| {
            Palette::of(ui).card(8).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.label(format!("Exporting {}", one_line(&name, 24)));
                    let bar = ProgressBar::new(running.share_done);
                    ui.add(bar.desired_width(110.0).desired_height(6.0));
                    let cancel = ui.button("Cancel").accessible_name("Cancel the export");
                    out.on_click(&cancel, ExportAction::Stop);
                });
            });
        });
    }
}
