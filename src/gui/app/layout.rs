//! Where each feature goes in the window.

use egui::{Align2, CentralPanel, Frame, Panel, Ui};

use super::App;
use super::action::Action;
use super::screen::Screen;
use crate::gui::outbox::Outbox;
use crate::gui::people::Cast;
use crate::gui::play::{Title, players_ui};
use crate::gui::theme::{NARROWEST_WITH_BOTH_PANELS, PLAYERS_WIDTH, Palette, tuning_width};
use crate::gui::timeline::{ShownMatch, TimelineAction, buttons_ui, plots_ui, track_ui};
use crate::gui::tuning::TuningPanel;
use crate::gui::unsaved::Unsaved;
use crate::gui::widgets::{CourtPanel, ShownTuning};

fn bar(panel: Panel, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    panel.resizable(false).frame(Palette::of(ui).bar()).show(ui, contents);
}

impl App {
    /// Draws the window, and tells where the court is if it shows.
    pub(super) fn layout(&mut self, ui: &mut Ui, out: &mut Outbox<Action>) -> Option<CourtPanel> {
        let has_court = self.screen().has_court();
        let has_panels = !(has_court && self.settings.values.panels_hidden);
        let shown = self.shown_tuning();
        if has_panels {
            bar(Panel::top("top bar"), ui, |ui| self.top_bar_ui(ui, out));
        }
        if self.play.failure().is_some() {
            bar(Panel::top("unsaved"), ui, |ui| {
                out.nested(Action::Unsaved, |out| Unsaved::bar_ui(ui, &self.play, out));
            });
        }
        if has_panels && !matches!(self.screen(), Screen::Library) {
            self.side_panels(ui, &shown, out);
        }
        if let Screen::Replay(open) = self.screen()
            && open.has_strips()
        {
            bar(Panel::top("strips"), ui, |ui| {
                out.nested(Action::Viewer, |out| open.strips_ui(ui, self.cast(), out));
            });
        }

        let (centre, palette) = (ui.available_rect_before_wrap(), Palette::of(ui));
        let frame = if has_court {
            Frame::new().fill(palette.surround)
        } else {
            palette.bar().inner_margin(14)
        };
        let court =
            CentralPanel::no_frame().frame(frame).show(ui, |ui| self.centre_ui(ui, &shown, out));
        // They keep clear of the pause bar, a list's headings and the Balance tab's controls.
        let (area, edge) = match self.screen() {
            Screen::Library => (centre, Align2::CENTER_BOTTOM),
            Screen::Balance => (centre.with_min_y(centre.center().y), Align2::CENTER_TOP),
            Screen::Title(_) | Screen::Match(_) | Screen::Replay(_) => (centre, Align2::CENTER_TOP),
        };
        self.notices.ui(ui.ctx(), area, edge, out);
        out.nested(Action::Export, |out| self.exporter.progress_ui(ui.ctx(), centre, out));
        self.dialogs_ui(out);
        court.inner
    }

    fn side_panels(&mut self, ui: &mut Ui, shown: &ShownTuning, out: &mut Outbox<Action>) {
        let (width, device) = (ui.ctx().content_rect().width(), self.device());
        // Borrowed field by field, so that the tuning panel can be changed meanwhile.
        let screen = Screen::of(self.tab, &self.play, &self.viewer);
        let Cast { players, persons, is_in_play, is_evened, .. } = self.cast();
        let (people, roster) = (&self.people, &self.settings.values.people);
        let cast = Cast { people, roster, players, persons, is_in_play, is_evened };
        let (timeline, owner): (Option<ShownMatch<'_>>, _) = match screen {
            Screen::Title(live) | Screen::Match(live) => (Some(live.shown()), None),
            Screen::Replay(open) => {
                (Some(open.shown(Palette::of(ui))), Some(open.owner_of_values()))
            }
            Screen::Library | Screen::Balance => (None, None),
        };
        let is_title = matches!(screen, Screen::Title(_));
        if let Some(timeline) = timeline.as_ref().filter(|_| !is_title) {
            bar(Panel::bottom("timeline"), ui, |ui| {
                out.nested(Action::Timeline, |out| {
                    track_ui(ui, timeline, out);
                    buttons_ui(ui, timeline, device, out);
                });
            });
        }

        let players = |ui: &mut Ui, out: &mut Outbox<Action>| match screen {
            Screen::Replay(open) => open.players_ui(ui),
            _ => out.nested(Action::People, |out| players_ui(ui, shown, cast, out)),
        };
        let has_right_panel = width >= NARROWEST_WITH_BOTH_PANELS;
        bar(Panel::left("tuning").exact_size(tuning_width(width)), ui, |ui| {
            let forecast = Panel::bottom("forecast").resizable(false).frame(Frame::new());
            forecast.show(ui, |ui| self.forecaster.ui(ui, cast, out));
            let panel = TuningPanel { shown, owner, skills_in_view: !screen.has_court() };
            self.tuning.panel_ui(ui, &panel, out, |ui, out| {
                if screen.has_court() && !has_right_panel {
                    ui.separator();
                    players(ui, out);
                }
            });
        });
        if let Some(timeline) = timeline.as_ref().filter(|_| has_right_panel) {
            bar(Panel::right("players").exact_size(PLAYERS_WIDTH), ui, |ui| {
                players(ui, out);
                ui.separator();
                if let Some(tick) = plots_ui(ui, timeline) {
                    out.push(Action::Timeline(TimelineAction::Seek(tick)));
                }
            });
        }
    }

    fn centre_ui(
        &self,
        ui: &mut Ui,
        shown: &ShownTuning,
        out: &mut Outbox<Action>,
    ) -> Option<CourtPanel> {
        let settings = &self.settings.values;
        match self.screen() {
            Screen::Title(demo) => {
                let description = &self.tuning.preset().description;
                let title = Title {
                    demo,
                    settings,
                    cast: self.cast(),
                    preset_params: &shown.base,
                    params: &shown.params,
                    description,
                };
                let mut picked = Outbox::new(out.commands);
                let picker = |ui: &mut Ui, width| {
                    self.tuning.picker_ui(ui, "Preset to play", width, &mut picked);
                };
                let court = out.nested(Action::People, |out| title.ui(ui, picker, out));
                out.append(Action::Tuning, picked);
                Some(court)
            }
            Screen::Match(live) => Some(out.nested(Action::Play, |out| {
                live.court_ui(ui, settings, self.cast(), self.has_dialog(), out)
            })),
            Screen::Replay(open) => Some(open.court_ui(ui, settings)),
            Screen::Library => {
                out.nested(Action::Library, |out| self.library.ui(ui, out));
                None
            }
            Screen::Balance => {
                out.nested(Action::Balance, |out| {
                    self.balance.ui(ui, &self.balance_inputs(), self.cast(), out);
                });
                None
            }
        }
    }

    fn dialogs_ui(&mut self, out: &mut Outbox<Action>) {
        let ctx = &self.ctx;
        // The question before closing covers any other dialog, which waits with what was typed in it.
        if self.unsaved.has_dialog() {
            let is_exporting = self.exporter.is_busy();
            return out.nested(Action::Unsaved, |out| {
                self.unsaved.dialog_ui(ctx, &self.play, is_exporting, out);
            });
        }
        out.nested(Action::Settings, |out| self.settings.dialog_ui(ctx, out));
        let roster = &self.settings.values.people;
        out.nested(Action::People, |out| self.people.dialog_ui(ctx, roster, out));
        out.nested(Action::Tuning, |out| self.tuning.dialog_ui(ctx, out));
        out.nested(Action::Viewer, |out| self.viewer.dialog_ui(ctx, out));
        out.nested(Action::Library, |out| self.library.dialog_ui(ctx, out));
        out.nested(Action::Notes, |out| self.notes.dialog_ui(ctx, out));
        out.nested(Action::Export, |out| self.exporter.dialog_ui(ctx, out));
        out.nested(Action::Balance, |out| self.balance.dialog_ui(ctx, out));
    }
}
