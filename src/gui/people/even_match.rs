//! Finding the difficulty, or else the handicap, at which each side wins half of the matches.

use egui::Context;

use crate::balance::{MatchBatch, Metric, Progress, Search, Target};
use crate::gui::choices::{Choice, Handicap};
use crate::gui::commands::Command;
use crate::gui::job::Task;
use crate::gui::outbox::{Outbox, Request};
use crate::params::{Params, Players, Side};
use crate::player::difficulty_name;
use crate::replay::PersonNumber;

const EVEN: Target = Target { metric: Metric::LeftWinRate, value: 0.5 };

/// The match that is to be evened.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    pub params: Params,
    pub players: Players,
    pub persons: [PersonNumber; 2],
}

#[derive(Debug, Default)]
pub struct Evener {
    task: Task<Option<EvenMatch>>,
    pairing: Option<Pairing>,
    /// Whether Start was pressed meanwhile. The match waits, so that it is not retuned as it runs.
    is_start_due: bool,
}

impl Evener {
    pub fn is_at_work(&self) -> bool {
        self.task.is_running()
    }

    pub(super) fn start(&mut self, ctx: &Context, pairing: Pairing, stand_ins: Players) {
        (self.pairing, self.is_start_due) = (Some(pairing.clone()), false);
        self.task.start(ctx, move |progress| EvenMatch::find(&pairing, stand_ins, progress));
    }

    pub fn start_match_when_done(&mut self) {
        self.is_start_due = true;
    }

    /// Gives up, if it is no longer `pairing` that is being evened.
    pub fn follow(&mut self, pairing: &Pairing) {
        if self.pairing.as_ref() != Some(pairing) {
            self.task.cancel();
        }
    }

    pub(super) fn poll<A>(&mut self, out: &mut Outbox<A>) {
        match self.task.poll().and_then(|found| out.or_warn(found)) {
            Some(Some(even)) => {
                even.choose(out);
                if self.is_start_due {
                    out.push(Command::PlayPause);
                }
            }
            Some(None) => {
                out.warn("No even match was found: these players' matches do not finish.");
            }
            None => {}
        }
    }
}

#[derive(Debug, Default)]
struct EvenMatch {
    /// For the computer, if a person plays one.
    skill: Option<f64>,
    /// Where no skill is enough.
    handicap: Handicap,
    /// False if this is only the nearest.
    is_even: bool,
}

impl EvenMatch {
    /// `None` if it was cancelled, or their matches do not finish.
    fn find(pairing: &Pairing, stand_ins: Players, progress: &Progress) -> Option<Self> {
        let (batch, mut params) =
            (MatchBatch::between(stand_ins), MatchBatch::finite(&pairing.params));
        let computer = Side::BOTH.into_iter().find(|side| pairing.players.of(*side).has_skill());
        // Moves one parameter as near to even as it goes. Gives its value, and whether that is enough.
        let nearest = |params: &mut Params, param| {
            let result =
                Search::new(&[param], &[EVEN], params.clone(), batch).ok()?.run(progress)?;
            let value = *result.closest()?.0.first()?;
            *params = params.with_value(param, value).ok()?;
            Some((value, result.found().is_some()))
        };
        let mut even = Self::default();
        if let Some(side) = computer {
            // Where one side wins every match at every skill, the search has nothing to go by.
            let found = nearest(&mut params, side.params().skill);
            (even.skill, even.is_even) = (found.map(|it| it.0), found.is_some_and(|it| it.1));
        }
        if even.is_even {
            return Some(even);
        }
        let left_share = EVEN.metric.of(&batch.run(&params, progress)?)?.value;
        let weaker = if left_share < 0.5 { Side::Left } else { Side::Right };
        for side in [weaker, weaker.other()] {
            if let Some((height, is_even)) = nearest(&mut params, side.params().paddle_height) {
                (even.handicap.paddle_heights[side], even.is_even) = (Some(height), is_even);
            }
            if even.is_even {
                break;
            }
        }
        Some(even).filter(|it| it.skill.is_some() || it.handicap != Handicap::default())
    }

    fn choose<A>(self, out: &mut Outbox<A>) {
        let mut parts = Vec::new();
        if let Some(skill) = self.skill {
            out.push(Request::Choose(Choice::Difficulty(skill)));
            parts.push(format!("the computer plays at {}", difficulty_name(skill)));
        }
        out.push(Request::Choose(Choice::Even(Some(self.handicap))));
        for side in Side::BOTH {
            if let Some(percent) = self.handicap.paddle_heights[side] {
                parts.push(format!("the {} paddle has {percent}% of its height", side.name()));
            }
        }
        let lead = if self.is_even { "Even match" } else { "The nearest to even" };
        out.tell(format!("{lead}: {}.", parts.join(", and ")));
    }
}
