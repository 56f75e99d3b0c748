use super::App;
use super::action::Action;
use crate::gui::outbox::Outbox;
use crate::gui::play::PlayAction;
use crate::gui::viewer::{Comparison, OpenReplay};
use crate::launch::Launch;
use crate::store::Watchable;

impl App {
    /// Opens on what the command line asked for.
    pub(super) fn launch(&mut self, launch: Launch, out: &mut Outbox<Action>) {
        match launch {
            Launch::Title => {}
            Launch::Play { tuning, players, seed } => {
                if let Some(chosen) = tuning {
                    out.nested(Action::Tuning, |out| self.tuning.take_up_arguments(chosen, out));
                }
                self.play.next_seed = seed.unwrap_or(self.play.next_seed);
                self.play.apply(PlayAction::Start, self.setup_for(players));
            }
            Launch::Watch { path, replay, verdict, ghost, tick } => {
                let watchable = Watchable { replay: *replay, verdict };
                let mut open = OpenReplay::of_file(&path, watchable, tick);
                if let Some((path, other)) = ghost {
                    open.compare(Comparison::new(&open.replay, &path, *other), tick);
                }
                out.nested(Action::Viewer, |out| self.viewer.show(open, out));
            }
        }
    }
}
