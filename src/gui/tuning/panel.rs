//! The left panel: every parameter, with the ones that matter most in view.

use egui::collapsing_header::CollapsingState;
use egui::{Align, Context, Id, Label, Layout, RichText, ScrollArea, Sense, TextEdit, Ui};

use super::Tuning;
use super::revealed::Revealed;
use crate::gui::commands::Command;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::theme::Palette;
use crate::gui::widgets::{Icon, ShownTuning, group_title, icon_button, param_matches};
use crate::params::{Param, Params};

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

/// Also in view, in a preset that turns them on.
const MECHANICS: &[Param] = &[
    Param::BallGravity,
    Param::BallCurve,
    Param::PaddleAccelTime,
    Param::PaddleStopTime,
    Param::PaddleCatchUp,
    Param::LeftHeadStart,
    Param::LeftPaddleHeight,
    Param::RightHeadStart,
    Param::RightPaddleHeight,
];

/// How the panel is to be shown.
pub struct TuningPanel<'a> {
    pub shown: &'a ShownTuning,
    /// Says whose values these are, if they are not the tuning in hand.
    pub owner: Option<String>,
    /// For where no other panel has them.
    pub skills_in_view: bool,
}

fn filter_id() -> Id {
    Id::unique("parameter filter")
}

impl Tuning {
    pub fn focus_filter(ctx: &Context) {
        ctx.memory_mut(|memory| memory.request_focus(filter_id()));
    }

    /// Brings the row of `param` into view.
    pub(super) fn reveal(&mut self, param: Param, ctx: &Context) {
        self.filter.clear();
        self.revealed = Some(Revealed::now(param, ctx));
    }

    /// `more` follows the parameters, and scrolls with them.
    pub fn panel_ui<A>(
        &mut self,
        ui: &mut Ui,
        panel: &TuningPanel<'_>,
        out: &mut Outbox<A>,
        more: impl FnOnce(&mut Ui, &mut Outbox<A>),
    ) {
        let palette = Palette::of(ui);
        self.filter_ui(ui, out);
        let broken = self.catalog.get(&self.draft().source).and_then(|it| it.preset.as_ref().err());
        if let Some(owner) = &panel.owner {
            ui.label(RichText::new(owner).small().color(palette.accent));
        } else if let Some(error) = broken {
            let text = format!("{error}\nThe last good values are kept.");
            ui.label(RichText::new(text).small().color(palette.bad));
        }
        ui.spacing_mut().scroll = egui::style::ScrollStyle::thin();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            groups_ui(ui, panel, self.filter.trim(), self.revealed, out);
            more(ui, out);
        });
    }

    fn filter_ui<A>(&mut self, ui: &mut Ui, out: &mut Outbox<A>) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let can_reset = out.commands.is_enabled(Command::ResetAll);
                let reset = ui.add_enabled(can_reset, egui::Button::new("Reset all"));
                out.on_click(
                    &reset.on_hover_text(out.commands.tip(Command::ResetAll)),
                    Command::ResetAll,
                );
                if !self.filter.is_empty()
                    && icon_button(ui, Icon::Cross, "Clear the filter").clicked()
                {
                    self.filter.clear();
                }
                let name = Command::Find.label();
                let field = TextEdit::singleline(&mut self.filter).id(filter_id()).hint_text(name);
                ui.add(field.desired_width(ui.available_width())).accessible_name(name);
            });
        });
    }
}

fn groups_ui<A>(
    ui: &mut Ui,
    panel: &TuningPanel<'_>,
    filter: &str,
    revealed: Option<Revealed>,
    out: &mut Outbox<A>,
) {
    let defaults = Params::default();
    let is_first = |param: &Param| {
        let is_skill = panel.skills_in_view && param.field() == "skill";
        let is_on =
            MECHANICS.contains(param) && panel.shown.base.get(*param) != defaults.get(*param);
        !filter.is_empty()
            || is_skill
            || is_on
            || FIRST.contains(param) && panel.shown.params.uses(*param)
    };
    let mut groups: Vec<_> = Param::groups().collect();
    // The court is seldom what is wanted, though the table begins with it.
    groups.sort_by_key(|group| matches!(group[0].group(), "court" | "look"));
    let mut is_any_found = false;
    for group in groups {
        let matching = group.iter().copied().filter(|param| param_matches(*param, filter));
        let (first, folded): (Vec<_>, Vec<_>) = matching.partition(is_first);
        if !first.is_empty() || !folded.is_empty() {
            is_any_found = true;
            group_ui(ui, group, &first, &folded, panel.shown, revealed, out);
        }
    }
    if !is_any_found {
        ui.weak("No parameter matches.");
    }
}

fn group_ui<A>(
    ui: &mut Ui,
    group: &[Param],
    first: &[Param],
    folded: &[Param],
    shown: &ShownTuning,
    revealed: Option<Revealed>,
    out: &mut Outbox<A>,
) {
    let (title, palette) = (group_title(group[0].group()), Palette::of(ui));
    let mut fold =
        CollapsingState::load_with_default_open(ui.ctx(), Id::unique(("fold", &title)), false);
    if revealed.is_some_and(|it| it.is_arriving(ui) && folded.contains(&it.param)) {
        fold.set_open(true);
    }
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        let resets = shown.resets(group);
        let ink = if resets.is_empty() { palette.strong } else { palette.changed };
        let mut toggled = ui
            .add(Label::new(RichText::new(&title).size(14.0).color(ink)).sense(Sense::CLICK))
            .clicked();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if resets.is_empty() {
                ui.add_space(22.0);
            } else {
                let name = format!("Reset {title}");
                out.on_click(
                    &icon_button(ui, Icon::Reset, &name).on_hover_text(&name),
                    Request::Tune(resets),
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
    let mut rows = |ui: &mut Ui, params: &[Param]| {
        for &param in params {
            let top = ui.cursor().top();
            shown.row(ui, param, "tuning", out);
            if let Some(revealed) = revealed.filter(|it| it.param == param) {
                revealed.point_out(ui, ui.min_rect().with_min_y(top));
            }
        }
    };
    rows(ui, first);
    fold.show_body_unindented(ui, |ui| rows(ui, folded));
}
