use egui::{Grid, RichText, Ui};

use crate::gui::input::{Command, Section};
use crate::gui::model::Model;
use crate::gui::theme::Palette;
use crate::params::Side;

const TIPS: [&str; 4] = [
    "Drag any slider while you play: it acts at once, and goes into the recording.",
    "Click a number to type one beyond its slider. Hover over a name to learn what it does.",
    "Pause with the ball's path on, and see the rally change as you drag.",
    "In a replay, a slider asks \"what if\", and draws the answer as a ghost.",
];

pub fn show(ui: &mut Ui, model: &Model) {
    let layout: [&[Section]; 3] =
        [&[Section::Playing, Section::Window], &[Section::Tuning], &[Section::Timeline]];
    ui.columns(layout.len(), |columns| {
        for (ui, sections) in columns.iter_mut().zip(layout) {
            for &section in sections {
                ui.colored_label(Palette::of(ui).accent, format!("{section:?}"));
                let grid = Grid::new(section as usize).spacing([12.0, 0.0]);
                grid.show(ui, |ui| keys(ui, section, model));
                ui.add_space(8.0);
            }
        }
    });
    for tip in TIPS {
        ui.weak(tip);
    }
    ui.add_space(4.0);
    let place = format!(
        "Pong Lab {}. Your files are in {}",
        env!("CARGO_PKG_VERSION"),
        model.home.folder().display()
    );
    ui.label(RichText::new(place).small().weak());
}

fn keys(ui: &mut Ui, section: Section, model: &Model) {
    let paddles = Side::BOTH
        .map(|side| (["Left paddle", "Right paddle"][side], model.settings.keys.describe(side)));
    let commands = Command::ALL.iter().filter(|command| command.section() == section);
    let commands = commands
        .map(|command| (command.label(), command.shortcuts().collect::<Vec<_>>().join(" or ")));
    let paddles = paddles.into_iter().filter(|_| section == Section::Playing);
    for (label, keys) in paddles.chain(commands).filter(|(_, keys)| !keys.is_empty()) {
        ui.label(label);
        ui.strong(keys);
        ui.end_row();
    }
}
