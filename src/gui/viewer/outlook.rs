//! The slow parts of a what-if: fitting a profile to each person, and the chances of winning.

use egui::Context;

use crate::analysis::Fit;
use crate::gui::job::Task;
use crate::gui::outbox::Outbox;
use crate::params::Side;
use crate::replay::Replay;
use crate::what_if::{Chances, StandIn, WhatIf};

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

    /// Takes in the work that is done. True if there are new stand-ins, who must play the what-if anew.
    pub fn poll<A>(&mut self, out: &mut Outbox<A>) -> bool {
        if let Some(chances) = self.playing.poll() {
            self.chances = out.or_warn(chances).flatten();
        }
        let Some(fitted) = self.fitting.poll() else { return false };
        self.stand_ins = out.or_warn(fitted).unwrap_or(self.stand_ins);
        self.is_fitted = true;
        true
    }

    /// Starts the work that is due. A person for whom the window has `kept` a profile is played by
    /// that, since it rests on more than one match.
    pub fn follow(
        &mut self,
        ctx: &Context,
        recorded: &Replay,
        what_if: &WhatIf,
        kept: [Option<Fit>; 2],
    ) {
        if self.is_busy() {
            return;
        }
        if !self.is_fitted {
            let recorded = recorded.clone();
            self.fitting.start(ctx, move |_| {
                Side::BOTH.map(|side| {
                    kept[side].map(StandIn::Fitted).or_else(|| StandIn::fitted(&recorded, side))
                })
            });
        } else if std::mem::take(&mut self.are_chances_due) {
            let fork = what_if.fork(recorded);
            self.playing.start(ctx, move |progress| fork.chances(progress));
        }
    }
}
