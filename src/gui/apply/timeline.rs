//! Moving about in a match.

use crate::gui::action::TimelineAction;
use crate::gui::input::Command;
use crate::gui::model::{Model, Motion, Stage, Tab, Viewer};
use crate::params::{PlayerKind, Players, Side};
use crate::sim::Tick;

impl Model {
    /// The viewer to move in. A match that is being played is paused and looked back on.
    fn scrubber(&mut self) -> Option<&mut Viewer> {
        match self.tab {
            Tab::Play => Some(self.live.as_mut()?.look_back()),
            _ => self.shown_viewer_mut(),
        }
    }

    pub(super) fn watch_again(&mut self) {
        if let Some(Viewer { transport, replay, .. }) = self.scrubber() {
            (transport.zoom, transport.motion) = (None, Motion::Forward);
            transport.go_to(0.0, replay.ticks());
        }
    }

    pub(super) fn move_on_timeline(&mut self, action: TimelineAction) {
        let live = self.live.as_mut().filter(|live| self.tab == Tab::Play && live.review.is_none());
        match (action, live) {
            (TimelineAction::Speed(speed), Some(live)) => return live.set_speed(speed),
            // A wheel that brushes the timeline must not stop the game.
            (TimelineAction::Zoom { .. } | TimelineAction::Pan(_), Some(live))
                if live.is_running() =>
            {
                return;
            }
            _ => {}
        }
        let Some(Viewer { transport, replay, .. }) = self.scrubber() else { return };
        let length = replay.ticks();
        match action {
            TimelineAction::Seek(tick) => {
                transport.motion = Motion::Paused;
                transport.go_to(tick.into(), length);
            }
            TimelineAction::Select(from, to) => transport.select(from.min(length), to.min(length)),
            TimelineAction::Zoom { factor, about } => transport.zoom_by(factor, about, length),
            TimelineAction::Pan(ticks) => transport.pan(ticks, length),
            TimelineAction::Speed(speed) => transport.speed = speed,
        }
    }

    pub(super) fn run_timeline(&mut self, command: Command) {
        use TimelineAction::{Seek, Select, Speed, Zoom};
        let Some(stage) = self.stage() else { return };
        let (transport, figures) = (stage.transport(), stage.figures());
        let (now, end, is_live) =
            (transport.tick(), stage.replay().ticks(), matches!(stage, Stage::Live(_)));
        let returns = || figures.returns.iter().copied();
        let points = || figures.rallies.iter().map(|rally| rally.ended);
        let (from, to) = transport.range.unwrap_or((0, end));

        let action = match command {
            Command::StepForward if is_live => return self.step_live(),
            Command::ToEnd if self.tab == Tab::Play => {
                return self.live.iter_mut().for_each(|live| live.review = None);
            }
            Command::PlayBackward => return self.play_backward(),
            Command::TakeOver => {
                return self
                    .take_over(self.usual_take_over(stage.replay().about.players.stand_ins()));
            }
            Command::SaveAsTest => return self.ask_to_save_test(),
            Command::StepBack => Seek(now.saturating_sub(1)),
            Command::StepForward => Seek(now + 1),
            Command::PreviousReturn => Seek(last_before(returns(), now)),
            Command::NextReturn => Seek(returns().find(|tick| *tick > now).unwrap_or(end)),
            Command::PreviousPoint => Seek(last_before(points(), now)),
            Command::NextPoint => Seek(points().find(|tick| *tick > now).unwrap_or(end)),
            Command::ToStart => Seek(0),
            Command::ToEnd => Seek(end),
            Command::Slower => Speed(transport.neighbouring_speed(-1)),
            Command::Faster => Speed(transport.neighbouring_speed(1)),
            Command::Loop if transport.range.is_some() => Select(0, 0),
            Command::Loop => {
                let (from, to) = stage.replay().whole_rallies(now, now);
                Select(from, to)
            }
            Command::LoopFrom => Select(now, if to > now { to } else { end }),
            Command::LoopTo => Select(if from < now { from } else { 0 }, now),
            Command::ZoomIn => Zoom { factor: 2.0, about: transport.at },
            Command::ZoomOut => Zoom { factor: 0.5, about: transport.at },
            _ => return,
        };
        self.move_on_timeline(action);
    }

    fn step_live(&mut self) {
        if let Some(live) = &mut self.live {
            live.pause();
            live.play_to(f64::from(live.replay().ticks() + 1), &mut |_| {});
        }
    }

    fn play_backward(&mut self) {
        if let Some(Viewer { transport, .. }) = self.scrubber() {
            transport.motion = if transport.motion == Motion::Backward {
                Motion::Paused
            } else {
                Motion::Backward
            };
        }
    }

    /// The people keep their seats. Where there were none, the user takes the left.
    fn usual_take_over(&self, recorded: Players) -> Players {
        match Side::BOTH.iter().any(|side| recorded.of(*side).is_person()) {
            true => recorded,
            false => recorded.with(Side::Left, self.usual_control()),
        }
    }

    /// How the user likes to move a paddle.
    pub fn usual_control(&self) -> PlayerKind {
        let uses_mouse = Side::BOTH.iter().any(|side| self.players.of(*side) == PlayerKind::MOUSE);
        if uses_mouse { PlayerKind::MOUSE } else { PlayerKind::KEYS }
    }
}

fn last_before(mut ticks: impl DoubleEndedIterator<Item = Tick>, now: Tick) -> Tick {
    ticks.rfind(|tick| *tick < now).unwrap_or(0)
}
