use std::path::Path;

use egui::{Grid, RichText, Ui};

use crate::gui::commands::{Command, CommandStates, Section};
use crate::gui::input::Bindings;
use crate::gui::theme::Palette;
use crate::params::{PlayerKind, Players, Side};

const TIPS: [&str; 4] = [
    "Drag any slider while you play: it acts at once, and goes into the recording.",
    "Click a number to type one beyond its slider. Hover over a name to learn what it does.",
    "Pause with the ball's path on, and see the rally change as you drag.",
    "In a replay, a slider asks \"what if\", and draws the answer as a ghost.",
];

pub fn ui(ui: &mut Ui, keys: &Bindings, commands: &CommandStates, home: &Path) {
    let layout: [&[Section]; 3] = [
        &[Section::Playing, Section::Tuning],
        &[Section::Timeline],
        &[Section::Notes, Section::Window],
    ];
    ui.columns(layout.len(), |columns| {
        for (ui, sections) in columns.iter_mut().zip(layout) {
            for &section in sections {
                ui.colored_label(Palette::of(ui).accent, format!("{section:?}"));
                let grid = Grid::new(section as usize).spacing([12.0, 0.0]);
                grid.show(ui, |ui| section_ui(ui, section, keys, commands));
                ui.add_space(8.0);
            }
        }
    });
    for tip in TIPS {
        ui.weak(tip);
    }
    ui.add_space(4.0);
    let place =
        format!("Pong Lab {}. Your files are in {}", env!("CARGO_PKG_VERSION"), home.display());
    ui.label(RichText::new(place).small().weak());
}

fn section_ui(ui: &mut Ui, section: Section, keys: &Bindings, commands: &CommandStates) {
    let mut row = |label: &str, keys: String| {
        if !keys.is_empty() {
            ui.label(label);
            ui.strong(keys);
            ui.end_row();
        }
    };
    if section == Section::Playing {
        let two_people = Players { left: PlayerKind::KEYS, right: PlayerKind::KEYS };
        for side in Side::BOTH {
            row(&format!("{} paddle", side.label()), keys.describe(two_people, side));
        }
    }
    for &command in Command::ALL.iter().filter(|command| command.section() == section) {
        row(command.label(), commands.shortcuts(command).collect::<Vec<_>>().join(" or "));
    }
}
