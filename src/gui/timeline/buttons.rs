//! The buttons under the timeline.

use egui::{Align, Layout, RichText, Ui};

use super::moments::moments_menu;
use super::transport::SPEEDS;
use super::{Motion, ShownMatch, TimelineAction};
use crate::gui::commands::Command;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::widgets::{Icon, choose, command_icon, command_item};
use crate::params::{Device, PlayerKind, Players, Side};
use crate::sim::units::clock;

/// `device` is what the person would take over with.
pub fn buttons_ui(
    ui: &mut Ui,
    shown: &ShownMatch<'_>,
    device: Device,
    out: &mut Outbox<TimelineAction>,
) {
    let transport = shown.transport;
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
            command_icon(ui, icon, command, out);
        }
        ui.spacing_mut().item_spacing.x = 8.0;
        ui.add_space(5.0);
        let mut speed = transport.speed;
        let speeds = SPEEDS.into_iter().filter(|speed| *speed <= shown.fastest_speed);
        if choose(ui, "Playback speed", 58.0, &mut speed, speeds, |speed| format!("{speed}×")) {
            out.push(TimelineAction::Speed(speed));
        }

        let tick = transport.tick();
        ui.monospace(format!("{} / {}", clock(tick), clock(shown.replay.ticks())));
        ui.label(RichText::new(format!("tick {tick}")).monospace().weak());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.menu_button("Save…", |ui| {
                command_item(ui, Command::SaveRally, out);
                command_item(ui, Command::SaveAsTest, out);
                command_item(ui, Command::Export, out);
            });
            let recorded = shown.replay.about.players_at(tick).stand_ins();
            let menu = ui.add_enabled_ui(out.commands.is_enabled(Command::TakeOver), |ui| {
                ui.menu_button("Take over…", |ui| take_over_menu(ui, recorded, device, out))
                    .response
            });
            menu.inner
                .on_hover_text(out.commands.tip(Command::TakeOver))
                .on_disabled_hover_text("Scrub back to play on from any tick");
            let menu = ui.menu_button("Moments", |ui| moments_menu(ui, shown, out));
            menu.response.on_hover_text("Highlights and notes");
        });
    });
}

fn take_over_menu(
    ui: &mut Ui,
    recorded: Players,
    device: Device,
    out: &mut Outbox<TimelineAction>,
) {
    let (computers, me) = (recorded.headless(), PlayerKind::Person(device));
    for (label, players) in [
        ("I play the left", computers.with(Side::Left, me)),
        ("I play the right", computers.with(Side::Right, me)),
        ("Two people play", Players { left: PlayerKind::KEYS, right: me }),
        ("The AI plays both", computers),
    ] {
        out.on_click(&ui.button(label), Request::TakeOver(players));
    }
}
