//! The real window.

use rand::TryRng;

use super::{App, Platform, Speaker, startup, theme, widgets};
use crate::launch::Launch;
use crate::store::Home;

/// Opens the window and returns when it has been closed.
pub fn run(launch: Launch, home: Home) -> Result<(), String> {
    // Short enough to read out and type again.
    let seed = rand::rngs::SysRng.try_next_u32().map_err(|error| error.to_string())?.into();
    let ctx = egui::Context::default();
    let rescue_folder = std::env::temp_dir();
    let export_folder = dirs::picture_dir().or_else(dirs::home_dir).unwrap_or_default();
    let platform = Platform { home, rescue_folder, export_folder, seed, speaker: None };
    let app = App::new(&ctx, platform, launch);
    let viewport = egui::ViewportBuilder::default()
        .with_title("Pong Lab")
        .with_app_id("ponglab")
        .with_icon(widgets::window_icon())
        .with_inner_size(app.opening_size())
        .with_min_inner_size(theme::SMALLEST_WINDOW);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = Box::new(|_: &eframe::CreationContext<'_>| {
        Ok(Box::new(app.with_speaker(Speaker::open())) as _)
    });
    startup::run_window(options, ctx, create)
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        // A window that is showing gets a whole frame next.
        if ctx.input(|input| input.viewport().visible() == Some(false)) {
            self.frame_while_hidden(ctx);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}
