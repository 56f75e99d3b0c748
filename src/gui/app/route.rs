//! Hands each action to its feature, with what that needs of the others.

use std::collections::VecDeque;

use egui::ViewportCommand;

use super::App;
use super::action::Action;
use super::screen::{Screen, Tab};
use crate::gui::choices::Choice;
use crate::gui::export::ExportSource;
use crate::gui::library::LibraryAction;
use crate::gui::outbox::{Message, Outbox, Request};
use crate::gui::people::PeopleAction;
use crate::gui::play::{Drill, PlayAction};
use crate::gui::settings::SettingsAction;
use crate::gui::timeline::{Direction, Landmark, TimelineAction};
use crate::gui::tuning::{ShownValues, Tuning};
use crate::gui::unsaved::UnsavedWork;
use crate::gui::viewer::{OpenReplay, OpenedFrom, TestForm, ViewerAction};

impl App {
    /// Carries out `messages` in order, each together with all that it gives rise to.
    pub(super) fn dispatch(&mut self, messages: Outbox<Action>) {
        let commands = messages.commands;
        let mut queue: VecDeque<_> = messages.into_messages().collect();
        if !queue.is_empty() {
            self.ctx.request_repaint();
        }
        while let Some(message) = queue.pop_front() {
            let mut out = Outbox::new(commands);
            match message {
                Message::Action(action) => self.apply(action, &mut out),
                Message::Request(request) => self.grant(request, &mut out),
                Message::Notice(notice) => self.notices.add(notice),
            }
            queue = out.into_messages().chain(queue).collect();
        }
        // Whatever changed the tuning, the choices or the seats, this is how it reaches the match.
        self.play.retune(&self.setup().params, self.is_dragging());
    }

    pub(super) fn is_dragging(&self) -> bool {
        self.ctx.input(|input| input.pointer.any_down())
    }

    pub(super) fn apply(&mut self, action: Action, out: &mut Outbox<Action>) {
        let ctx = &self.ctx.clone();
        match action {
            Action::Balance(action) => {
                let inputs = self.balance_inputs();
                out.nested(Action::Balance, |out| self.balance.apply(action, ctx, &inputs, out));
            }
            Action::Export(action) => self.exporter.apply(action, ctx),
            Action::Library(action) => {
                out.nested(Action::Library, |out| self.library.apply(action, ctx, out));
            }
            Action::Notes(action) => self.apply_to_notes(action, out),
            Action::People(action) => {
                let roster = &mut self.settings.values.people;
                out.nested(Action::People, |out| self.people.apply(action, ctx, roster, out));
            }
            Action::Play(PlayAction::Start) if self.people.evener.is_at_work() => {
                self.people.evener.start_match_when_done();
            }
            Action::Play(action) => {
                if !matches!(action, PlayAction::Pause) {
                    self.stop_looking_back(out);
                }
                let players = match action {
                    PlayAction::Seat(side, kind) => self.players().with(side, kind),
                    _ => self.players(),
                };
                self.play.apply(action, self.setup_for(players));
            }
            Action::Settings(action) => {
                out.nested(Action::Settings, |out| self.settings.apply(action, ctx, out));
            }
            Action::Timeline(action) => self.move_on_timeline(action, out),
            Action::Tuning(action) => {
                let (shown, is_replay) =
                    (self.shown_tuning(), matches!(self.screen(), Screen::Replay(_)));
                let shown = ShownValues { params: shown.params, players: shown.players, is_replay };
                out.nested(Action::Tuning, |out| self.tuning.apply(action, ctx, &shown, out));
            }
            Action::Unsaved(action) => {
                let is_exporting = self.exporter.is_busy();
                let work =
                    UnsavedWork { play: &mut self.play, tuning: &mut self.tuning, is_exporting };
                out.nested(Action::Unsaved, |out| self.unsaved.apply(action, ctx, work, out));
                if self.play.current().is_none() {
                    self.stop_looking_back(out);
                }
            }
            Action::Viewer(action) => {
                let test_folder = &mut self.settings.values.test_folder;
                out.nested(Action::Viewer, |out| self.viewer.apply(action, ctx, test_folder, out));
            }
            Action::GoTo(tab) => self.go_to(tab, out),
            Action::LeaveReplay => {
                let is_from_sweep =
                    self.viewer.replay().is_some_and(|it| it.from == OpenedFrom::Sweep);
                self.apply(Action::Viewer(ViewerAction::Close), out);
                self.go_to(if is_from_sweep { Tab::Balance } else { self.tab }, out);
            }
            Action::MoveUp(skill) => {
                out.push(Request::Choose(Choice::Difficulty(skill)));
                out.push(Action::Play(PlayAction::Start));
            }
            Action::StartDrill => {
                let balls = self.cast().drill_balls(&self.setup().params);
                let drill = Drill::new(balls.into_iter().cloned().collect());
                out.push(Action::Play(PlayAction::StartDrill(drill)));
            }
            Action::EvenMatch if self.cast().is_evened => {
                out.push(Request::Choose(Choice::Even(None)));
            }
            Action::EvenMatch => {
                let even = PeopleAction::Even(Box::new(self.pairing()), self.cast().stand_ins());
                out.push(Action::People(even));
            }
            Action::FindParameter => {
                out.push(Action::Settings(SettingsAction::ShowPanels));
                Tuning::focus_filter(ctx);
            }
            Action::SaveRally => self.save_rally(out),
            Action::AskToSaveTest => self.ask_to_save_test(),
            Action::AskToExport => self.ask_to_export(out),
            Action::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    pub(super) fn go_to(&mut self, tab: Tab, out: &mut Outbox<Action>) {
        if tab != self.tab {
            self.pause(out);
            self.stop_looking_back(out);
        }
        self.tab = tab;
        self.refresh_library(out);
    }

    pub(super) fn refresh_library(&self, out: &mut Outbox<Action>) {
        if matches!(self.screen(), Screen::Library) {
            out.push(Action::Library(LibraryAction::Refresh));
        }
    }

    pub(super) fn pause(&mut self, out: &mut Outbox<Action>) {
        self.apply(Action::Play(PlayAction::Pause), out);
        self.apply(Action::Viewer(ViewerAction::Pause), out);
    }

    /// Closes the viewer if it has the match in hand, so that the Play tab shows that match again.
    pub(super) fn stop_looking_back(&mut self, out: &mut Outbox<Action>) {
        if self.viewer.replay().is_some_and(|open| open.from == OpenedFrom::Match) {
            self.apply(Action::Viewer(ViewerAction::Close), out);
        }
    }

    fn move_on_timeline(&mut self, action: TimelineAction, out: &mut Outbox<Action>) {
        use TimelineAction::{Jump, Pan, Speed, Zoom};
        match (self.screen(), action) {
            (Screen::Match(_), Speed(speed)) => out.push(Action::Play(PlayAction::Speed(speed))),
            (Screen::Match(_), Jump(Direction::Forward, Landmark::Tick)) => {
                out.push(Action::Play(PlayAction::Step));
            }
            (Screen::Match(_), Jump(Direction::Forward, Landmark::End)) => {}
            // A wheel that brushes the timeline must not stop the game.
            (Screen::Match(live), Zoom { .. } | Pan(_)) if live.is_running() => {}
            (Screen::Match(live), _) => {
                let (replay, transport) = (live.replay().clone(), live.transport.clone());
                let open = OpenReplay::new(replay, live.name(), OpenedFrom::Match, transport);
                out.nested(Action::Viewer, |out| self.viewer.show(open, out));
                self.pause(out);
                out.push(Action::Viewer(ViewerAction::Move(action)));
            }
            (Screen::Replay(open), Jump(Direction::Forward, Landmark::End))
                if open.from == OpenedFrom::Match && !open.has_what_if() =>
            {
                self.stop_looking_back(out);
            }
            (Screen::Replay(_), _) => out.push(Action::Viewer(ViewerAction::Move(action))),
            (Screen::Title(_) | Screen::Library | Screen::Balance, _) => {}
        }
    }

    fn ask_to_export(&mut self, out: &mut Outbox<Action>) {
        if self.exporter.is_busy() {
            return out.tell("An export is still running. Wait for it, or cancel it.");
        }
        // At once, so that the court behind the dialog is the moment that is exported.
        self.pause(out);
        let effects = self.settings.values.draw_options().effects;
        let source = match self.screen() {
            Screen::Match(live) => {
                ExportSource::new(live.replay(), live.name(), &live.transport, &[], effects)
            }
            Screen::Replay(open) => {
                let name = open.name.clone();
                ExportSource::new(&open.replay, name, &open.transport, &open.ghosts(), effects)
            }
            Screen::Title(_) | Screen::Library | Screen::Balance => return,
        };
        self.exporter.ask(source);
    }

    fn ask_to_save_test(&mut self) {
        let last_folder = self.settings.values.test_folder.as_deref();
        let form = match self.screen() {
            Screen::Match(live) => TestForm::for_match(live.replay(), last_folder),
            Screen::Replay(open) => TestForm::for_replay(open, last_folder),
            Screen::Title(_) | Screen::Library | Screen::Balance => return,
        };
        self.viewer.ask_to_save_test(form);
    }
}
