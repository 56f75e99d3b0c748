//! "Save this rally": the selected rallies, or the one at the playhead, as a replay of their own.

use super::{OpenReplay, Viewer, ViewerAction};
use crate::format::text::count;
use crate::gui::date::recording_date;
use crate::gui::outbox::{Outbox, Request};
use crate::gui::timeline::Transport;
use crate::replay::Replay;
use crate::store;

impl Viewer {
    /// Saves it among the user's replays. `source` is what `replay` is called.
    pub fn save_rally(
        &self,
        replay: &Replay,
        source: &str,
        transport: &Transport,
        out: &mut Outbox<ViewerAction>,
    ) {
        self.save_rally_telling("Saved", replay, source, transport, out);
    }

    /// `news` begins the notice.
    fn save_rally_telling(
        &self,
        news: &str,
        replay: &Replay,
        source: &str,
        transport: &Transport,
        out: &mut Outbox<ViewerAction>,
    ) {
        let (from, to) = match transport.range {
            Some((from, to)) => replay.whole_rallies(from, to),
            None => replay.rally_at(transport.tick()),
        };
        let Some(mut rally) = replay.cut(source, from, to).filter(Replay::is_worth_keeping) else {
            return out.tell("No ball has been served there, so there is no rally to save.");
        };
        let points = rally.events().filter(|event| event.is_point()).count();
        let what = if points > 1 { "Rallies" } else { "Rally" };
        rally.about.name = format!("{what} of {}", count(rally.returns(), "return"));
        rally.about.recorded = recording_date();
        if let Some(path) = out.or_warn(store::save_recording(&self.replays_folder, &rally)) {
            let text = format!("{news} in Replays as {}", store::stem_of(&path));
            out.offer(text, "Watch", Request::OpenReplay(path, None));
        }
    }

    /// [`Self::save_rally`], of the what-if if one is showing.
    pub fn save_rally_of(&self, open: &OpenReplay, out: &mut Outbox<ViewerAction>) {
        let news =
            if open.begun_what_if().is_some() { "Saved the what-if's rally" } else { "Saved" };
        self.save_rally_telling(news, open.shown_replay(), &open.name, &open.transport, out);
    }
}
