//! What features ask of each other.

use super::App;
use super::action::Action;
use super::screen::{Screen, Tab};
use crate::gui::choices::Choice;
use crate::gui::library::LibraryAction;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::play::PlayAction;
use crate::gui::timeline::{Motion, Transport};
use crate::gui::tuning::TuningAction;
use crate::gui::viewer::{OpenReplay, OpenedFrom, ViewerAction};
use crate::params::{Change, PlayerKind, Players, Side};

impl App {
    pub(super) fn grant(&mut self, request: Request, out: &mut Outbox<Action>) {
        match request {
            Request::Command(command) => {
                if let Some(message) = self.message_for(command) {
                    out.push(message);
                }
            }
            Request::Tune(changes) => self.tune(changes, out),

            Request::ReplaceProfile(old, new) => {
                self.settings.values.choices.replace_player(PlayerKind::Profile(old), new);
            }
            Request::ShowParam(param) => out.push(Action::Tuning(TuningAction::Reveal(param))),
            Request::Choose(choice) => {
                let shown = self.players();
                self.settings.values.choices.choose(choice, shown);
                for side in choice.skill_sides() {
                    self.play.keep_skill(side, None);
                }
                for param in choice.params() {
                    out.push(Action::Tuning(TuningAction::Unpin(param)));
                }
                if let Choice::Seat(side, kind) = choice {
                    out.push(Action::Play(PlayAction::Seat(side, kind)));
                }
            }
            Request::Open(path) => out.push(Action::Library(LibraryAction::Open(path))),
            Request::OpenPreset(path) => {
                self.stop_looking_back(out);
                if self.tab == Tab::Replays {
                    self.go_to(Tab::Play, out);
                }
                out.push(Action::Tuning(TuningAction::OpenFile(path)));
            }
            Request::OpenReplay(path, tick) => {
                out.push(Action::Viewer(ViewerAction::OpenFile(path, tick)));
            }
            Request::WatchFromSweep(replay, name) => {
                let open = OpenReplay::new(
                    *replay,
                    name,
                    OpenedFrom::Sweep,
                    Transport::new(0, Motion::Forward),
                );
                out.nested(Action::Viewer, |out| self.viewer.show(open, out));
            }
            Request::ShowViewer => {
                self.tab = self.viewer.replay().map_or(self.tab, |open| Tab::showing(open.from));
                out.push(Action::Play(PlayAction::Pause));
            }
            Request::ShowLibrary => {
                self.apply(Action::Viewer(ViewerAction::Close), out);
                self.go_to(Tab::Replays, out);
            }
            Request::TakeOver(players) => self.take_over(players, out),
            Request::Delete(path) => out.push(Action::Library(LibraryAction::Delete(path))),
            Request::FilesChanged => {
                out.push(Action::Tuning(TuningAction::FilesChanged));
                self.people.knowledge.files_changed();
                self.refresh_library(out);
            }
        }
    }

    fn tune(&mut self, changes: Vec<Change>, out: &mut Outbox<Action>) {
        // At the live end of the timeline, an edit tunes the match and starts no what-if.
        if self.is_at_live_end() {
            self.stop_looking_back(out);
        }
        if matches!(self.screen(), Screen::Replay(_)) {
            return out.push(Action::Viewer(ViewerAction::AskWhatIf(changes)));
        }
        out.push(Action::Tuning(TuningAction::Tune(changes)));
    }

    fn take_over(&mut self, players: Players, out: &mut Outbox<Action>) {
        let Screen::Replay(open) = self.screen() else { return };
        let Some((mut session, params)) = out.or_warn(open.take_over(players)) else { return };
        let preset_name = open.replay.about.preset.clone();
        if open.has_what_if() && open.begun_what_if().is_none() {
            out.tell("The what-if begins later, so this match goes on without it.");
        }
        if open.from == OpenedFrom::Match {
            out.nested(Action::Viewer, |out| self.viewer.close_taken_over(out));
            // A match that was still being played gets its name only now.
            let origin = session.about_mut().and_then(|about| about.source.as_mut());
            if let (Some(name), Some(origin)) = (self.play.end_match(), origin) {
                origin.replay = name;
            }
        }
        self.go_to(Tab::Play, out);
        if let Some(about) = session.about_mut() {
            about.persons = self.settings.values.people.seated(players);
        }
        self.play.take_over(session);

        if self.setup().params != params {
            out.nested(Action::Tuning, |out| {
                self.tuning.take_up_recorded(&preset_name, &params, out);
            });
            for side in Side::BOTH {
                self.play.keep_skill(side, Some(params.number(side.params().skill)));
            }
        }
    }
}
