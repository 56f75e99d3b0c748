//! What each command does. A command is enabled just when it has something to do.

use super::App;
use super::action::Action;
use super::screen::{Screen, Tab};
use crate::gui::commands::{Command, CommandStates};
use crate::gui::library::LibraryAction;
use crate::gui::outbox::{Message, Request};
use crate::gui::play::PlayAction;
use crate::gui::settings::SettingsAction;
use crate::gui::timeline::Direction::{Back, Forward};
use crate::gui::timeline::{Landmark, TimelineAction};
use crate::gui::tuning::TuningAction;
use crate::gui::viewer::{OpenedFrom, ViewerAction};
use crate::params::{PlayerKind, Side};

const SCALE_STEP: u16 = 10;

impl App {
    pub(super) fn command_states(&self) -> CommandStates {
        let players = match self.screen() {
            Screen::Title(_) => Some(self.players()),
            Screen::Match(live) if !live.is_over() => Some(live.players()),
            _ => None,
        };
        let moves_a_paddle =
            |key| players.is_some_and(|it| self.settings.values.keys.takes(it, key));
        CommandStates::new(|command| self.message_for(command).is_some(), moves_a_paddle)
    }

    /// `None` if `command` would do nothing now.
    pub(super) fn message_for(&self, command: Command) -> Option<Message<Action>> {
        // From the scale that shows, which is less than the setting in a small window.
        let (screen, scale) = (self.screen(), (self.ctx.zoom_factor() * 100.0).round() as u16);
        let is_tuning = !matches!(screen, Screen::Replay(_) | Screen::Library);
        let has_values = !matches!(screen, Screen::Library);
        let has_file = is_tuning && self.tuning.preset_file().is_some();
        let tuning = |is_possible: bool, action| is_possible.then_some(Action::Tuning(action));
        let settings = |action| Some(Action::Settings(action));
        let jump =
            |direction, landmark| self.timeline_action(TimelineAction::Jump(direction, landmark));
        let action = match command {
            Command::PlayPause => self.play_or_pause(),
            Command::Restart if self.tab == Tab::Play => Some(Action::Play(PlayAction::Restart)),
            Command::Restart | Command::WatchFromStart => {
                self.timeline_action(TimelineAction::PlayFromStart)
            }
            Command::Retry | Command::Drill | Command::NextDifficulty | Command::EvenMatch => {
                self.practice_action(command)
            }
            Command::Menu => Some(self.step_out()),
            Command::Mute => settings(SettingsAction::ToggleMute),
            Command::HidePanels => {
                settings(SettingsAction::TogglePanels).filter(|_| screen.has_court())
            }
            Command::FullScreen => settings(SettingsAction::ToggleFullScreen),

            Command::Undo | Command::Redo | Command::ResetAll => self.history_action(command),
            Command::FlipAb => tuning(is_tuning, TuningAction::FlipAb),
            Command::ShowPath => {
                settings(SettingsAction::TogglePath).filter(|_| screen.has_court())
            }
            Command::Find => has_values.then_some(Action::FindParameter),
            Command::SavePreset => tuning(has_values, TuningAction::Save),
            Command::SavePresetAs => tuning(has_values, TuningAction::AskToSaveAs),
            Command::RenamePreset => tuning(has_file, TuningAction::AskToRename),
            Command::DuplicatePreset => tuning(is_tuning, TuningAction::Duplicate),
            Command::DeletePreset => tuning(has_file, TuningAction::Delete),
            Command::CopyPreset => tuning(has_values, TuningAction::CopyAsRon),

            Command::PlayBackward => self.timeline_action(TimelineAction::PlayBackwardOrPause),
            Command::StepBack => jump(Back, Landmark::Tick),
            Command::StepForward => jump(Forward, Landmark::Tick),
            Command::PreviousReturn => jump(Back, Landmark::Return),
            Command::NextReturn => jump(Forward, Landmark::Return),
            Command::PreviousPoint => jump(Back, Landmark::Point),
            Command::NextPoint => jump(Forward, Landmark::Point),
            Command::PreviousNote => jump(Back, Landmark::Note).filter(|_| self.has_note(Back)),
            Command::NextNote => jump(Forward, Landmark::Note).filter(|_| self.has_note(Forward)),
            Command::WriteNote => self.write_note(),
            Command::RemoveNote => self.remove_note(),
            Command::RestoreNote => self.restore_note(),
            Command::SaveRally => screen.playhead().map(|_| Action::SaveRally),
            Command::ToStart => jump(Back, Landmark::End),
            Command::ToEnd => jump(Forward, Landmark::End),
            Command::Slower => self.change_speed(-1),
            Command::Faster => self.change_speed(1),
            Command::Loop => self.timeline_action(TimelineAction::ToggleLoop),
            Command::LoopFrom => self.timeline_action(TimelineAction::LoopFromHere),
            Command::LoopTo => self.timeline_action(TimelineAction::LoopToHere),
            Command::ZoomIn => {
                self.timeline_action(TimelineAction::Zoom { factor: 2.0, about: None })
            }
            Command::ZoomOut => {
                self.timeline_action(TimelineAction::Zoom { factor: 0.5, about: None })
            }
            Command::LeaveReplay => {
                matches!(screen, Screen::Replay(_)).then_some(Action::LeaveReplay)
            }
            Command::Compare => matches!(screen, Screen::Replay(_))
                .then_some(ViewerAction::AskToCompare)
                .map(Action::Viewer),
            Command::TakeOver => return self.take_over_or_start(),
            Command::Export => screen.playhead().map(|_| Action::AskToExport),
            Command::SaveAsTest => matches!(screen, Screen::Match(_) | Screen::Replay(_))
                .then_some(Action::AskToSaveTest),

            Command::PlayTab => Some(Action::GoTo(Tab::Play)),
            // A second press leads from the open replay back to the list.
            Command::ReplaysTab if self.tab == Tab::Replays => {
                return Some(Request::ShowLibrary.into());
            }
            Command::ReplaysTab => Some(Action::GoTo(Tab::Replays)),
            Command::BalanceTab => Some(Action::GoTo(Tab::Balance)),
            Command::Open => Some(Action::Library(LibraryAction::AskToOpen)),
            Command::UndoDelete => {
                self.library.can_restore().then_some(Action::Library(LibraryAction::RestoreLatest))
            }
            Command::Settings => settings(SettingsAction::ShowSettings),
            Command::Larger => settings(SettingsAction::Scale(scale.saturating_add(SCALE_STEP))),
            Command::Smaller => settings(SettingsAction::Scale(scale.saturating_sub(SCALE_STEP))),
            Command::ActualSize => settings(SettingsAction::Scale(100)),
            Command::Help => settings(SettingsAction::ShowHelp),
            Command::Quit => Some(Action::Quit),
        };
        action.map(Message::Action)
    }

    /// In a replay these act on the what-if, and elsewhere on the tuning.
    fn history_action(&self, command: Command) -> Option<Action> {
        let viewer = |is_possible: bool, action| is_possible.then_some(Action::Viewer(action));
        let tuning = |is_possible: bool, action| is_possible.then_some(Action::Tuning(action));
        match (self.screen(), command) {
            (Screen::Library, _) => None,
            (Screen::Replay(open), Command::Undo) => viewer(open.can_undo(), ViewerAction::Undo),
            (Screen::Replay(open), Command::Redo) => viewer(open.can_redo(), ViewerAction::Redo),
            (Screen::Replay(open), _) => viewer(open.has_what_if(), ViewerAction::DropWhatIf),
            (_, Command::Undo) => tuning(self.tuning.can_undo(), TuningAction::Undo),
            (_, Command::Redo) => tuning(self.tuning.can_redo(), TuningAction::Redo),
            (_, _) => tuning(self.tuning.is_modified(), TuningAction::ResetAll),
        }
    }

    fn practice_action(&self, command: Command) -> Option<Action> {
        match (command, self.screen()) {
            (Command::Retry, Screen::Match(live)) => {
                live.can_retry().then_some(Action::Play(PlayAction::Retry))
            }
            (Command::NextDifficulty, Screen::Match(live)) => {
                live.next_difficulty().map(|(_, skill)| Action::MoveUp(skill))
            }
            (Command::Drill, Screen::Title(_)) => {
                let balls = self.cast().drill_balls(&self.setup().params);
                (!balls.is_empty()).then_some(Action::StartDrill)
            }
            (Command::EvenMatch, Screen::Title(_) | Screen::Match(_) | Screen::Balance) => {
                (self.cast().knows_everyone() || self.cast().is_evened).then_some(Action::EvenMatch)
            }
            _ => None,
        }
    }

    fn play_or_pause(&self) -> Option<Action> {
        let action = match self.screen() {
            Screen::Match(live) if live.is_running() => PlayAction::Pause,
            Screen::Match(live) if !live.is_over() => PlayAction::Resume,
            Screen::Match(live) if live.is_drill() => PlayAction::Restart,
            Screen::Title(_) | Screen::Match(_) => PlayAction::Start,
            Screen::Replay(open) if self.is_at_live_end() && !open.transport.is_moving() => {
                PlayAction::Resume
            }
            Screen::Replay(_) => return Some(Action::Timeline(TimelineAction::PlayOrPause)),
            Screen::Library | Screen::Balance => return None,
        };
        Some(Action::Play(action))
    }

    /// Whether the match in hand has been scrubbed back, and then all the way to where it goes on.
    pub(super) fn is_at_live_end(&self) -> bool {
        let Screen::Replay(open) = self.screen() else { return false };
        open.from == OpenedFrom::Match
            && !open.has_what_if()
            && open.transport.is_at_end(open.replay.ticks())
            && self.play.current().is_some_and(|live| !live.is_over())
    }

    /// Esc goes one step out: drop the what-if, leave the replay, pause, and at last the title screen.
    fn step_out(&self) -> Action {
        match self.screen() {
            Screen::Replay(open) if open.has_what_if() => Action::Viewer(ViewerAction::DropWhatIf),
            Screen::Replay(_) => Action::LeaveReplay,
            Screen::Match(live) if live.is_running() => Action::Play(PlayAction::Pause),
            Screen::Match(_) => Action::Play(PlayAction::ToTitle),
            Screen::Title(_) => Action::Settings(SettingsAction::ShowPanels),
            Screen::Library | Screen::Balance => Action::GoTo(Tab::Play),
        }
    }

    fn timeline_action(&self, action: TimelineAction) -> Option<Action> {
        let is_possible = match self.screen() {
            // A finger that slips off an arrow key must not stop the game.
            Screen::Match(live) => !(live.is_running() && live.has_a_person()),
            Screen::Replay(_) => true,
            Screen::Title(_) | Screen::Library | Screen::Balance => false,
        };
        is_possible.then_some(Action::Timeline(action))
    }

    fn change_speed(&self, steps: isize) -> Option<Action> {
        let transport = match self.screen() {
            Screen::Match(live) => &live.transport,
            Screen::Replay(open) => &open.transport,
            Screen::Title(_) | Screen::Library | Screen::Balance => return None,
        };
        Some(Action::Timeline(TimelineAction::Speed(transport.neighbouring_speed(steps))))
    }

    /// The people keep their seats. Where there were none, the user takes the left.
    fn take_over_or_start(&self) -> Option<Message<Action>> {
        let mut players = match self.screen() {
            Screen::Replay(open) => open.players(),
            Screen::Title(_) => return Some(Action::Play(PlayAction::Start).into()),
            Screen::Match(_) | Screen::Library | Screen::Balance => return None,
        };
        if players.people().next().is_none() {
            players = players.with(Side::Left, PlayerKind::Person(self.device()));
        }
        Some(Request::TakeOver(players).into())
    }
}
