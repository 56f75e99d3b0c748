//! The buttons under the timeline.

use egui::{Align, ComboBox, Layout, RichText, Ui};

use crate::gui::action::{Action, Actions, TimelineAction};
use crate::gui::input::Command;
use crate::gui::model::{Model, Motion, SPEEDS, Stage};
use crate::gui::widgets::{Icon, command_button, command_icon};
use crate::params::{PlayerKind, Players, Side};
use crate::sim::units::clock;

pub fn show(ui: &mut Ui, model: &Model, stage: Stage<'_>, actions: &mut Actions) {
    let transport = stage.transport();
    let unless = |motion, icon| if transport.motion == motion { Icon::Pause } else { icon };
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (icon, command) in [
            (Icon::Point(false), Command::PreviousPoint),
            (Icon::Return(false), Command::PreviousReturn),
            (Icon::Step(false), Command::StepBack),
            (unless(Motion::Backward, Icon::Backward), Command::PlayBackward),
            (unless(Motion::Forward, Icon::Play), Command::PlayPause),
            (Icon::Step(true), Command::StepForward),
            (Icon::Return(true), Command::NextReturn),
            (Icon::Point(true), Command::NextPoint),
            (Icon::Loop, Command::Loop),
        ] {
            command_icon(ui, icon, command, model, actions);
        }
        ui.spacing_mut().item_spacing.x = 8.0;
        ui.add_space(5.0);
        let has_a_person = matches!(stage, Stage::Live(live) if live.has_a_person());
        let speeds = ComboBox::from_id_salt("speed")
            .width(58.0)
            .selected_text(format!("{}×", transport.speed))
            .show_ui(ui, |ui| {
                for speed in SPEEDS.into_iter().filter(|speed| *speed <= 1.0 || !has_a_person) {
                    actions.on_click(
                        &ui.selectable_label(speed == transport.speed, format!("{speed}×")),
                        TimelineAction::Speed(speed),
                    );
                }
            });
        speeds.response.accessible_name("Playback speed").on_hover_text(format!(
            "{}\n{}",
            Command::Slower.tip(),
            Command::Faster.tip()
        ));

        let tick = transport.tick();
        ui.monospace(format!("{} / {}", clock(tick), clock(stage.replay().ticks())));
        ui.label(RichText::new(format!("tick {tick}")).monospace().weak());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            command_button(ui, Command::SaveAsTest, model, actions);
            let menu = ui.add_enabled_ui(model.can(Command::TakeOver), |ui| {
                ui.menu_button("Take over…", |ui| {
                    take_over_menu(ui, model, stage.replay().about.players.stand_ins(), actions);
                })
                .response
            });
            menu.inner
                .on_hover_text(Command::TakeOver.tip())
                .on_disabled_hover_text("Scrub back to play on from any tick");
        });
    });
}

fn take_over_menu(ui: &mut Ui, model: &Model, recorded: Players, actions: &mut Actions) {
    let (computers, control) = (recorded.headless(), model.usual_control());
    for (label, players) in [
        ("I play the left", computers.with(Side::Left, control)),
        ("I play the right", computers.with(Side::Right, control)),
        ("Two people play", Players { left: PlayerKind::KEYS, right: control }),
        ("The AI plays both", computers),
    ] {
        actions.on_click(&ui.button(label), Action::TakeOver(players));
    }
}
