//! The title screen.

use egui::{Align2, Grid, Rect, RichText, Ui};

use super::messages::describe;
use crate::gui::action::{Action, Actions};
use crate::gui::input::Command;
use crate::gui::model::Model;
use crate::gui::theme::Palette;
use crate::gui::widgets::{floating, main_button, preset_picker};
use crate::params::{PlayerKind, Players, Side, Value};
use crate::player::SKILL_STOPS;

const WIDTH: f32 = 392.0;

pub fn show(ui: &Ui, area: Rect, model: &Model, actions: &mut Actions) {
    floating(ui, "title", Align2::CENTER_CENTER, area.center(), 18, |ui| {
        ui.set_width(WIDTH);
        ui.spacing_mut().item_spacing.y = 7.0;
        ui.vertical_centered(|ui| {
            ui.label(RichText::new("PONG LAB").size(38.0).extra_letter_spacing(5.0).strong());
            ui.weak("Play it. Tune it as you play. Replay every match.");
        });
        ui.add_space(6.0);
        Grid::new("choices")
            .num_columns(2)
            .spacing([10.0, 7.0])
            .show(ui, |ui| choices(ui, model, actions));
        ui.add_space(6.0);
        ui.vertical_centered(|ui| {
            actions.on_click(&main_button(ui, "Start", "Space"), Command::PlayPause);
            for side in Side::BOTH {
                let who = describe(model, model.bench.params(), model.players, side);
                ui.colored_label(Palette::of(ui).sides[side], format!("{}: {who}", side.label()));
            }
            ui.label(
                RichText::new(
                    "Space pauses  ·  R restarts  ·  Esc menu  ·  H hides panels  ·  F1 help",
                )
                .small()
                .weak(),
            );
        });
    });
}

fn choices(ui: &mut Ui, model: &Model, actions: &mut Actions) {
    let players = model.players;
    let (people, computers): (Vec<_>, Vec<_>) =
        Side::BOTH.into_iter().partition(|side| players.of(*side).is_person());

    ui.weak("Mode");
    ui.horizontal(|ui| {
        let alone = model
            .bench
            .draft()
            .preset
            .players
            .filter(|p| p.left.is_person() != p.right.is_person())
            .unwrap_or_default();
        let seat = if alone.left.is_person() { Side::Left } else { Side::Right };
        let modes = [
            ("One player", 1, alone.with(seat, model.usual_control())),
            ("Two players", 2, Players { left: PlayerKind::KEYS, right: model.usual_control() }),
            ("Watch the AI", 0, Players::AI),
        ];
        for (label, count, seats) in modes {
            actions
                .on_click(&ui.selectable_label(people.len() == count, label), Action::Seat(seats));
        }
    });
    ui.end_row();

    ui.weak("Control");
    ui.horizontal(|ui| {
        let seat = people.last().copied();
        for (label, who) in [("Keys", PlayerKind::KEYS), ("Mouse", PlayerKind::MOUSE)] {
            let is_chosen = seat.is_some_and(|side| players.of(side) == who);
            let button = ui.add_enabled(seat.is_some(), egui::Button::selectable(is_chosen, label));
            actions.on_click(
                &button,
                Action::Seat(seat.map_or(players, |side| players.with(side, who))),
            );
        }
    });
    ui.end_row();

    ui.weak("Difficulty");
    ui.horizontal(|ui| {
        for (label, skill) in SKILL_STOPS {
            let skills = || computers.iter().map(|side| side.params().skill);
            let is_chosen = skills().next_back().is_some_and(|param| {
                crate::player::skill_name(model.bench.params().number(param)) == label
            });
            let button =
                ui.add_enabled(!computers.is_empty(), egui::Button::selectable(is_chosen, label));
            actions.on_click(
                &button,
                Action::Tune(skills().map(|param| (param, Value::Number(skill))).collect()),
            );
        }
    });
    ui.end_row();

    ui.weak("Preset");
    preset_picker(ui, "Preset to play", 300.0, model, actions);
    ui.end_row();

    ui.label("");
    let description =
        RichText::new(crate::gui::widgets::one_line(&model.bench.draft().preset.description, 140));
    ui.allocate_ui([300.0, 30.0].into(), |ui| {
        ui.set_min_height(30.0);
        ui.add(egui::Label::new(description.small().weak()).wrap());
    });
    ui.end_row();
}
