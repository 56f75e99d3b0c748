//! The left panel: every parameter, with the ones that matter most in view.

use egui::collapsing_header::CollapsingState;
use egui::{Align, Frame, Label, Layout, Panel, RichText, ScrollArea, Sense, TextEdit, Ui};

use super::forecast;
use crate::gui::action::{Action, Actions};
use crate::gui::input::Command;
use crate::gui::model::{Model, Tab};
use crate::gui::theme::Palette;
use crate::gui::widgets::{Icon, Tuned, filter_id, group_title, icon_button};
use crate::params::Param;

/// In view from the start, where they have an effect. The rest of each group folds away.
const FIRST: &[Param] = &[
    Param::BallSpeed,
    Param::BallSize,
    Param::PaddleHeight,
    Param::PaddleSpeed,
    Param::ServeAngles,
    Param::BounceModel,
    Param::BounceAngles,
];

pub fn show(ui: &mut Ui, model: &Model, tuned: &Tuned, actions: &mut Actions) {
    Panel::bottom("forecast")
        .resizable(false)
        .frame(Frame::new())
        .show(ui, |ui| forecast::show(ui, model));
    let filter = filter_row(ui, model, actions);
    if let Some(Err(error)) =
        model.shelf.get(&model.bench.draft().place).map(|shelved| &shelved.preset)
    {
        ui.label(
            RichText::new(format!("{error}\nThe last good values are kept."))
                .small()
                .color(Palette::of(ui).bad),
        );
    }
    ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let mut groups: Vec<_> = Param::groups().collect();
        // The court is seldom what is wanted, though the table begins with it.
        groups.sort_by_key(|group| matches!(group[0].group(), "court" | "look"));
        let mut found = 0;
        for group in groups {
            let matching: Vec<_> =
                group.iter().copied().filter(|param| matches(*param, &filter)).collect();
            found += matching.len();
            let is_first = |param: Param| {
                let is_skill = model.tab == Tab::Balance && param.field() == "skill";
                !filter.is_empty() || is_skill || FIRST.contains(&param) && tuned.params.uses(param)
            };
            if !matching.is_empty() {
                show_group(
                    ui,
                    group,
                    matching.into_iter().partition(|param| is_first(*param)),
                    tuned,
                    actions,
                );
            }
        }
        if found == 0 {
            ui.weak("No parameter matches.");
        }
    });
}

fn filter_row(ui: &mut Ui, model: &Model, actions: &mut Actions) -> String {
    let mut filter: String = ui.data(|data| data.get_temp(filter_id())).unwrap_or_default();
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let reset =
                ui.add_enabled(model.can(Command::ResetAll), egui::Button::new("Reset all"));
            actions.on_click(&reset.on_hover_text(Command::ResetAll.tip()), Command::ResetAll);
            if !filter.is_empty() && icon_button(ui, Icon::Cross, "Clear the filter").clicked() {
                filter.clear();
            }
            let field =
                TextEdit::singleline(&mut filter).id(filter_id()).hint_text(Command::Find.label());
            ui.add(field.desired_width(ui.available_width()))
                .accessible_name(Command::Find.label());
        });
    });
    ui.data_mut(|data| data.insert_temp(filter_id(), filter.clone()));
    filter.trim().to_lowercase()
}

fn matches(param: Param, filter: &str) -> bool {
    let words = || {
        format!(
            "{param} {} {} {}",
            group_title(param.group()),
            param.spec().label,
            param.spec().help
        )
        .to_lowercase()
    };
    filter.split_whitespace().all(|word| words().contains(word))
}

fn show_group(
    ui: &mut Ui,
    group: &[Param],
    (first, folded): (Vec<Param>, Vec<Param>),
    tuned: &Tuned,
    actions: &mut Actions,
) {
    let (title, palette) = (group_title(group[0].group()), Palette::of(ui));
    let mut fold = CollapsingState::load_with_default_open(
        ui.ctx(),
        egui::Id::unique(("fold", &title)),
        false,
    );
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        let resets = tuned.resets(group);
        let ink = if resets.is_empty() { palette.strong } else { palette.changed };
        let mut toggled = ui
            .add(Label::new(RichText::new(&title).size(14.0).color(ink)).sense(Sense::CLICK))
            .clicked();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if resets.is_empty() {
                ui.add_space(22.0);
            } else {
                let name = format!("Reset {title}");
                actions.on_click(
                    &icon_button(ui, Icon::Reset, &name).on_hover_text(&name),
                    Action::Tune(resets),
                );
            }
            if !folded.is_empty() {
                let more = if fold.is_open() {
                    "less".to_owned()
                } else {
                    format!("{} more", folded.len())
                };
                toggled |= ui
                    .link(RichText::new(more).small())
                    .accessible_name(format!("More of {title}"))
                    .clicked();
            }
            let (rule, _) =
                ui.allocate_exact_size([ui.available_width(), 1.0].into(), Sense::hover());
            ui.painter().hline(rule.x_range(), rule.center().y.round() + 0.5, (1.0, palette.line));
        });
        if toggled {
            fold.toggle(ui);
        }
    });
    first.into_iter().for_each(|param| tuned.row(ui, param, "tuning", actions));
    fold.show_body_unindented(ui, |ui| {
        folded.into_iter().for_each(|param| tuned.row(ui, param, "tuning", actions));
    });
}
