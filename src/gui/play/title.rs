//! The title screen.

use egui::{Align2, Button, Grid, Label, RichText, Ui};

use super::LiveMatch;
use super::ui::controls;
use crate::analysis::{Records, RuleSet};
use crate::format::text::count;
use crate::gui::choices::{Choice, Mode};
use crate::gui::commands::Command;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::people::{Cast, PeopleAction};
use crate::gui::settings::Settings;
use crate::gui::theme::Palette;
use crate::gui::widgets::{Court, CourtPanel, floating, main_button, one_line, player_title};
use crate::params::{Device, Params, PlayerKind, Side};
use crate::player::{SKILL_STOPS, difficulty_name};
use crate::render::DrawOptions;

const WIDTH: f32 = 392.0;
const PICKER_WIDTH: f32 = 300.0;

pub struct Title<'a> {
    /// The match that plays behind it.
    pub demo: &'a LiveMatch,
    pub settings: &'a Settings,
    /// Who would play, and under which values.
    pub cast: Cast<'a>,
    pub params: &'a Params,
    /// Those values without any tuning. Records are kept for these.
    pub preset_params: &'a Params,
    /// The preset's.
    pub description: &'a str,
}

impl Title<'_> {
    /// `picker` shows the list of presets at the width that it is given.
    pub fn ui(
        &self,
        ui: &mut Ui,
        picker: impl FnOnce(&mut Ui, f32),
        out: &mut Outbox<PeopleAction>,
    ) -> CourtPanel {
        let options = DrawOptions { prompts: false, ..self.settings.draw_options() };
        let court = Court {
            replay: self.demo.replay(),
            frame: self.demo.frame(),
            options,
            hints: Vec::new(),
            news: None,
        };
        let (panel, _) = court.ui(ui);
        floating(ui, "title", Align2::CENTER_CENTER, panel.area.center(), 18, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 7.0;
            ui.vertical_centered(|ui| {
                ui.label(RichText::new("PONG LAB").size(38.0).extra_letter_spacing(5.0).strong());
                self.records_ui(ui);
            });
            ui.add_space(6.0);
            Grid::new("choices").num_columns(2).spacing([10.0, 7.0]).show(ui, |ui| {
                self.choices_ui(ui, out);
                self.people_ui(ui, out);
                self.preset_ui(ui, picker);
            });
            ui.add_space(6.0);
            ui.vertical_centered(|ui| self.start_ui(ui, out));
        });
        panel
    }

    /// Those of the first person, or a motto until they have any.
    fn records_ui(&self, ui: &mut Ui) {
        let side = self.cast.players.people().next();
        let Some((side, records)) =
            side.and_then(|it| Some((it, self.cast.records(it, self.preset_params)?)))
        else {
            ui.weak("Play it. Tune it as you play. Replay every match.");
            return;
        };
        if RuleSet::of(self.params) != RuleSet::of(self.preset_params) {
            ui.weak("The preset is tuned, so this match sets no record.");
            return;
        }
        let person = self.cast.person(side).unwrap_or_default();
        let is_one_of_two = self.cast.players.people().count() == 2;
        let whose = if is_one_of_two {
            format!("{}  ·  ", self.cast.roster.name(person))
        } else {
            String::new()
        };
        ui.add(Label::new(whose + &describe(records)).truncate()).on_hover_text(
            "Records for this preset. A match that was retried, retuned or slowed does not count.",
        );
    }

    fn choices_ui(&self, ui: &mut Ui, out: &mut Outbox<PeopleAction>) {
        let players = self.cast.players;
        let mut option = |ui: &mut Ui, label: &str, is_chosen: Option<bool>, choice| {
            let button = Button::selectable(is_chosen == Some(true), label);
            out.on_click(&ui.add_enabled(is_chosen.is_some(), button), Request::Choose(choice));
        };
        ui.weak("Mode");
        ui.horizontal(|ui| {
            for mode in Mode::ALL {
                option(ui, mode.label(), Some(mode == Mode::of(players)), Choice::Mode(mode));
            }
        });
        ui.end_row();

        ui.weak("Control");
        ui.horizontal(|ui| {
            let person = players.people().next_back().map(|side| players.of(side));
            for device in [Device::Keys, Device::Mouse] {
                let kind = PlayerKind::Person(device);
                option(ui, player_title(kind), person.map(|it| it == kind), Choice::Device(device));
            }
        });
        ui.end_row();

        ui.weak("Difficulty");
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let computer = Side::BOTH.into_iter().rfind(|side| players.of(*side).has_skill());
            let shown = computer.map(|side| self.difficulty(side));
            for (label, skill) in SKILL_STOPS {
                option(
                    ui,
                    label,
                    shown.as_ref().map(|name| name == label),
                    Choice::Difficulty(skill),
                );
            }
        });
        ui.end_row();
    }

    fn people_ui(&self, ui: &mut Ui, out: &mut Outbox<PeopleAction>) {
        ui.weak("Player");
        ui.horizontal(|ui| {
            for side in Side::BOTH {
                self.cast.person_ui(ui, side, out);
            }
            self.cast.offers_ui(ui, out);
        });
        ui.end_row();
    }

    fn preset_ui(&self, ui: &mut Ui, picker: impl FnOnce(&mut Ui, f32)) {
        ui.weak("Preset");
        picker(ui, PICKER_WIDTH);
        ui.end_row();

        ui.label("");
        ui.allocate_ui([PICKER_WIDTH, 30.0].into(), |ui| {
            ui.set_min_height(30.0);
            ui.add(
                Label::new(RichText::new(one_line(self.description, 140)).small().weak()).wrap(),
            );
        });
        ui.end_row();
    }

    fn start_ui(&self, ui: &mut Ui, out: &mut Outbox<PeopleAction>) {
        out.on_click(&main_button(ui, "Start", "Space"), Command::PlayPause);
        for side in Side::BOTH {
            let who = match self.cast.players.of(side) {
                PlayerKind::Person(_) => controls(self.settings, self.cast.players, side),
                kind @ PlayerKind::Profile(_) => self.cast.title(kind),
                kind => format!("{}, {}", player_title(kind), self.difficulty(side)),
            };
            ui.colored_label(Palette::of(ui).sides[side], format!("{}: {who}", side.label()));
        }
        let keys = [
            (Command::PlayPause, "pauses"),
            (Command::Restart, "restarts"),
            (Command::Menu, "menu"),
            (Command::HidePanels, "hides panels"),
            (Command::Help, "help"),
        ];
        let keys = keys.map(|(command, does)| format!("{} {does}", out.commands.shortcut(command)));
        ui.label(RichText::new(keys.join("  ·  ")).small().weak());
    }

    fn difficulty(&self, side: Side) -> String {
        difficulty_name(self.params.number(side.params().skill))
    }
}

/// Like `Best win: Hard  ·  Longest rally: 23 returns`.
fn describe(records: Records) -> String {
    let follower = || Some(format!("follower, {}", difficulty_name(records.follower_beaten?)));
    let beaten = records.ai_beaten.map(difficulty_name).or_else(follower);
    let win = beaten.map(|name| format!("Best win: {name}  ·  ")).unwrap_or_default();
    format!("{win}Longest rally: {}", count(records.longest_rally as usize, "return"))
}
