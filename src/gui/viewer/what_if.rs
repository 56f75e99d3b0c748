//! The slow parts of a what-if: fitting a profile to each person, and the chances of winning.

use egui::Context;

use super::OpenReplay;
use crate::analysis::Fit;
use crate::gui::job::Task;
use crate::gui::outbox::Outbox;
use crate::params::Side;
use crate::replay::Replay;
use crate::what_if::{Chances, StandIn};

#[derive(Debug)]
pub struct Outlook {
    /// For a person on each side. They are modelled until the first what-if has them fitted.
    pub stand_ins: [Option<StandIn>; 2],
    is_fitted: bool,
    fitting: Task<[Option<StandIn>; 2]>,
    /// Those of the what-if that is showing, once they are in.
    pub chances: Option<Chances>,
    are_chances_due: bool,
    playing: Task<Option<Chances>>,
}

impl Outlook {
    pub fn new(replay: &Replay) -> Self {
        let stand_ins = Side::BOTH.map(|side| StandIn::modelled(replay, side));
        Self {
            is_fitted: stand_ins == [None; 2],
            stand_ins,
            fitting: Task::default(),
            chances: None,
            are_chances_due: false,
            playing: Task::default(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.fitting.is_running() || self.playing.is_running()
    }

    /// The what-if has changed.
    pub fn reset(&mut self) {
        (self.chances, self.are_chances_due) = (None, true);
        self.playing.cancel();
    }
}

impl OpenReplay {
    /// Takes in the work that is done, and starts what is due. A person for whom the window has `kept`
    /// a profile is played by that, since it rests on more than one match.
    pub(super) fn follow_what_if<A>(
        &mut self,
        ctx: &Context,
        kept: [Option<Fit>; 2],
        out: &mut Outbox<A>,
    ) {
        if let Some(fitted) = self.outlook.fitting.poll() {
            self.outlook.stand_ins = out.or_warn(fitted).unwrap_or(self.outlook.stand_ins);
            self.outlook.is_fitted = true;
            out.or_warn(self.revise(|_| {}));
        }
        let outlook = &mut self.outlook;
        if let Some(chances) = outlook.playing.poll() {
            outlook.chances = out.or_warn(chances).flatten();
        }
        let Some(what_if) = self.what_if.as_ref().filter(|_| !outlook.is_busy()) else { return };
        if !outlook.is_fitted {
            let replay = self.replay.clone();
            outlook.fitting.start(ctx, move |_| {
                Side::BOTH.map(|side| {
                    kept[side].map(StandIn::Fitted).or_else(|| StandIn::fitted(&replay, side))
                })
            });
        } else if std::mem::take(&mut outlook.are_chances_due) {
            let fork = what_if.fork(&self.replay);
            outlook.playing.start(ctx, move |progress| fork.chances(progress));
        }
    }
}
