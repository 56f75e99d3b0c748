//! One parameter's row: its name, a control that fits its kind, and the way back.

use egui::{Align, Align2, Id, Label, Layout, RichText, Slider, SliderClamping, Ui, vec2};

use super::field::Field;
use super::{Icon, angles, choose, icon_button};
use crate::gui::choices::Choice;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::theme::{Palette, ROW_HEIGHT};
use crate::params::{
    Change, Colour, Kind, ListOf, Param, ParamError, Params, Players, Range, Side, Value,
};
use crate::player::Traits;

const RESET_WIDTH: f32 = 22.0;

/// A tuning as the panels show it.
pub struct ShownTuning {
    pub params: Params,
    /// What a reset goes back to. Values that differ from it are marked.
    pub base: Params,
    /// The values without the person's own choices, which is what a saved preset gets.
    pub without_choices: Params,
    pub players: Players,
}

/// What a control came to in this frame, if it was used.
type Wanted = Option<Result<Value, ParamError>>;

pub fn group_title(group: &str) -> String {
    match group {
        "paddle" => "Paddles".to_owned(),
        "score" => "Match".to_owned(),
        "left" => "Left player".to_owned(),
        "right" => "Right player".to_owned(),
        _ => group[..1].to_uppercase() + &group[1..],
    }
}

impl ShownTuning {
    pub fn is_changed(&self, param: Param) -> bool {
        self.params.get(param) != self.base.get(param)
    }

    pub fn resets(&self, params: &[Param]) -> Vec<Change> {
        params
            .iter()
            .filter(|p| self.is_changed(**p))
            .map(|&p| (p, self.base.get(p).clone()))
            .collect()
    }

    /// `place` tells apart two rows for one parameter.
    pub fn row<A>(&self, ui: &mut Ui, param: Param, place: &str, out: &mut Outbox<A>) {
        let (id, is_narrow) = (Id::unique((place, param)), ui.available_width() < 240.0);
        let mut wanted = ui
            .horizontal(|ui| {
                self.label(ui, param, if is_narrow { 34.0 } else { 80.0 });
                let width = ui.available_width() - RESET_WIDTH;
                let layout = Layout::left_to_right(Align::Center);
                let control = ui.allocate_ui_with_layout(vec2(width, ROW_HEIGHT), layout, |ui| {
                    ui.set_min_width(width);
                    self.control(ui, param, id, width)
                });
                control.inner.or(self.reset_button(ui, param))
            })
            .inner;
        if let Kind::List(list @ (ListOf::ServeAngles | ListOf::BounceAngles)) = param.spec().kind {
            wanted = wanted.or(angles::editor(ui, id.with("editor"), list, param, &self.params)
                .map(|list| Ok(list.into())));
        }
        if let Some((other, option)) = param.spec().only_with.filter(|_| !self.params.uses(param)) {
            let link =
                ui.link(RichText::new(format!("Takes effect with {option}: switch to it")).small());
            out.on_click(&link, Request::Tune(vec![(other, Value::Choice(option))]));
        }
        self.choice_note(ui, param, out);
        self.request_if_allowed(ui, param, id.with("refusal"), wanted, out);
    }

    /// Says so where the value is a choice of the person's, and not the preset's.
    fn choice_note<A>(&self, ui: &mut Ui, param: Param, out: &mut Outbox<A>) {
        let own = self.without_choices.get(param);
        if own == self.params.get(param) {
            return;
        }
        let is_its_skill =
            |side: &Side| side.params().skill == param && !self.players.of(*side).is_person();
        let (why, request) = match Side::BOTH.into_iter().find(is_its_skill) {
            Some(side) => (
                "This is your difficulty, which is not saved in the preset.",
                Request::Choose(Choice::TunedSkill(side)),
            ),
            None => (
                "The preset's value is meant for a computer in this seat.",
                Request::Tune(vec![(param, own.clone())]),
            ),
        };
        let link = ui.link(RichText::new(format!("Use the preset's {own}")).small());
        out.on_click(&link.on_hover_text(why), request);
    }

    /// Asks for a value that is allowed. One that is not changes nothing, and the reason stays under
    /// the row until the tuning next changes.
    fn request_if_allowed<A>(
        &self,
        ui: &mut Ui,
        param: Param,
        id: Id,
        wanted: Wanted,
        out: &mut Outbox<A>,
    ) {
        match wanted.map(|value| {
            value.and_then(|value| self.params.with_value(param, value.clone()).map(|_| value))
        }) {
            Some(Ok(value)) => {
                ui.data_mut(|data| data.remove::<(Params, String)>(id));
                out.push_typed(Request::Tune(vec![(param, value)]));
            }
            Some(Err(error)) => {
                _ = ui.data_mut(|data| {
                    data.insert_temp(id, (self.params.clone(), error.to_string()))
                });
            }
            None => {}
        }
        match ui.data(|data| data.get_temp::<(Params, String)>(id)) {
            Some((params, reason)) if params == self.params => {
                ui.add(Label::new(RichText::new(reason).small().color(Palette::of(ui).bad)).wrap());
            }
            Some(_) => ui.data_mut(|data| data.remove::<(Params, String)>(id)),
            None => {}
        }
    }

    fn label(&self, ui: &mut Ui, param: Param, width: f32) {
        let (spec, palette) = (param.spec(), Palette::of(ui));
        let ink = match (self.is_changed(param), self.params.uses(param)) {
            (true, _) => palette.changed,
            (false, true) => palette.text,
            (false, false) => palette.weak,
        };
        ui.allocate_ui_with_layout(
            vec2(width, ROW_HEIGHT),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_min_width(width);
                ui.colored_label(ink, spec.label).on_hover_ui(|ui| {
                    ui.monospace(spec.name);
                    ui.label(spec.help);
                    ui.weak(format!("Takes {}.", spec.allowed()));
                });
            },
        );
    }

    fn reset_button(&self, ui: &mut Ui, param: Param) -> Wanted {
        let base = self.base.get(param);
        let button = self
            .is_changed(param)
            .then(|| icon_button(ui, Icon::Reset, &format!("Reset {param}")))?;
        button.on_hover_text(format!("Reset to {base}")).clicked().then(|| Ok(base.clone()))
    }

    fn control(&self, ui: &mut Ui, param: Param, id: Id, width: f32) -> Wanted {
        let (spec, value) = (param.spec(), self.params.get(param));
        let field =
            |shown, unit, width, align| Field { id, name: spec.name, shown, unit, width, align };
        match (spec.kind, value) {
            (Kind::Number(range) | Kind::NumberOrAuto(range), _) => {
                let field_width = if spec.unit.is_empty() { 44.0 } else { 82.0 };
                let dragged = self.slider(
                    ui,
                    param,
                    range,
                    width - field_width - ui.spacing().item_spacing.x,
                );
                let unit = if *value == Value::Auto { "" } else { spec.unit };
                let typed =
                    field(value.to_string(), unit, field_width, Align2::RIGHT_CENTER).show(ui);
                typed.map(|text| param.parse(&text)).or(dragged)
            }
            (Kind::Flag, &Value::Flag(mut flag)) => {
                let changed = ui
                    .checkbox(&mut flag, "")
                    .accessible_name(spec.name)
                    .on_hover_text(spec.help)
                    .changed();
                changed.then_some(Ok(Value::Flag(flag)))
            }
            (Kind::Choice(names), &Value::Choice(mut name)) => {
                let changed =
                    choose(ui, spec.name, width, &mut name, names.to_vec(), str::to_owned);
                changed.then_some(Ok(Value::Choice(name)))
            }
            (Kind::Colour, &Value::Colour(colour)) => {
                let mut rgb = colour.0;
                let picked = ui
                    .color_edit_button_srgb(&mut rgb)
                    .accessible_name(format!("{param} picker"))
                    .changed();
                let typed = field(colour.to_string(), "", 74.0, Align2::LEFT_CENTER).show(ui);
                typed
                    .map(|text| param.parse(&text))
                    .or(picked.then_some(Ok(Value::Colour(Colour(rgb)))))
            }
            _ => {
                let bare = |text: &str| text.trim().trim_matches(['[', ']']).to_owned();
                let unit = if spec.unit == "degrees" { "°" } else { "" };
                let typed =
                    field(bare(&value.to_string()), unit, width, Align2::LEFT_CENTER).show(ui);
                typed.map(|text| param.parse(&format!("[{}]", bare(&text))))
            }
        }
    }

    /// The slider works on a copy, and only a drag or a key counts: drawing changes nothing.
    fn slider(&self, ui: &mut Ui, param: Param, range: Range, width: f32) -> Wanted {
        let auto = || Traits::resolve(&self.params, param, |side| self.players.of(side));
        let current = self.params.get(param).as_number().or_else(auto)?;
        let ((low, mut high), mut number) = (range.playable, current);
        if param.field() == "head_start" && !self.params.is_endless() {
            high = high.min(self.params.number(Param::ScoreToWin) - 1.0);
        }
        let per_unit = range.steps_a_unit();
        ui.spacing_mut().slider_width = width;
        let slider = Slider::new(&mut number, low..=high)
            .show_value(false)
            .clamping(SliderClamping::Edits)
            .step_by(1.0 / per_unit);
        let response = ui.add(slider).accessible_name(format!("{param} slider"));
        let rounded = (number * per_unit).round() / per_unit;
        (response.changed() && rounded != current).then_some(Ok(Value::Number(rounded)))
    }
}
