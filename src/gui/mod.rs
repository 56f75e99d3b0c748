//! The window. Panels read the [`model`] and emit actions, and one function applies them.

mod action;
mod app;
mod apply;
mod court;
mod dialogs;
mod input;
mod model;
mod panels;
mod sound;
mod startup;
mod theme;
mod widgets;

pub use app::{App, Surroundings};
pub use model::Scene;
pub use sound::{Beep, Speaker, Tone};

use rand::TryRng;

use crate::launch::Launch;
use crate::store::Home;

/// Opens the window and returns when it has been closed.
pub fn run(launch: Launch, home: Home) -> Result<(), String> {
    // Short enough to read out and type again.
    let seed = rand::rngs::SysRng.try_next_u32().map_err(|error| error.to_string())?.into();
    let ctx = egui::Context::default();
    let surroundings = Surroundings { home, seed, speaker: None };
    let app = App::new(&ctx, surroundings, launch);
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
    eframe::run_native_ext("Pong Lab", options, Some(ctx), create).map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) | eframe::Error::Winit(_) => "there is no display",
            _ => "OpenGL could not be started",
        };
        format!(
            "cannot open a window: {cause}; record, verify, bless, info, trace, sweep, aim and params \
             work without one"
        )
    })
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}
