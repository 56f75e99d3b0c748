//! Finding the difficulty, or else the handicap, at which each side wins half of the matches.

use crate::balance::{MatchBatch, Metric, Progress, Search, Target};
use crate::gui::choices::Choice;
use crate::gui::outbox::{Outbox, Request};
use crate::params::{Change, Param, Params, Players, Side, Value};
use crate::player::difficulty_name;

const EVEN: Target = Target { metric: Metric::LeftWinRate, value: 0.5 };

#[derive(Clone, Debug)]
pub struct EvenMatch {
    /// For the computer, if a person plays one.
    skill: Option<f64>,
    /// Where no skill is enough.
    handicaps: Vec<(Side, f64)>,
    /// The side that is spoken of, and the share of matches that it then wins.
    side: Side,
    share: f64,
}

impl EvenMatch {
    /// `stand_ins` play for `players`. `None` if it was cancelled, or their matches do not finish.
    pub fn find(
        params: &Params,
        players: Players,
        stand_ins: Players,
        progress: &Progress,
    ) -> Option<Self> {
        let (batch, side) = (MatchBatch::between(stand_ins), players.people().next()?);
        let mut params = MatchBatch::finite(params);
        let left_share =
            |params: &Params| Some(EVEN.metric.of(&batch.run(params, progress)?)?.value);
        let weaker = if left_share(&params)? < 0.5 { Side::Left } else { Side::Right };

        let mut even = Self { skill: None, handicaps: Vec::new(), side, share: 0.0 };
        let computer = Some(side.other()).filter(|other| players.of(*other).has_skill());
        let skill = computer.map(|side| (side, side.params().skill));
        let heights = [weaker, weaker.other()].map(|side| (side, side.params().paddle_height));
        for (side, param) in skill.into_iter().chain(heights) {
            let (value, left_share, is_even) = nearest(param, &params, batch, progress)?;
            params = params.with_value(param, value).ok()?;
            even.share = [left_share, 1.0 - left_share][even.side];
            if param == side.params().skill {
                even.skill = Some(value);
            } else {
                even.handicaps.push((side, value));
            }
            if is_even {
                break;
            }
        }
        Some(even)
    }

    /// Makes the choice and the edits, and says what they were.
    pub fn apply<A>(found: Option<Self>, out: &mut Outbox<A>) {
        let Some(Self { skill, handicaps, side, share }) = found else {
            return out
                .warn("No even match was found, because these players' matches do not finish.");
        };
        let mut parts = Vec::new();
        if let Some(skill) = skill {
            out.push(Request::Choose(Choice::Difficulty(skill)));
            parts.push(format!("the computer plays at {}", difficulty_name(skill)));
        }
        let change =
            |(side, percent): &(Side, f64)| (side.params().paddle_height, Value::Number(*percent));
        if !handicaps.is_empty() {
            out.push(Request::TuneInHand(handicaps.iter().map(change).collect::<Vec<Change>>()));
        }
        for (side, percent) in handicaps {
            parts.push(format!("the {} paddle's height is {percent}%", side.name()));
        }
        let (parts, percent) = (parts.join(" and "), share * 100.0);
        out.tell(format!("Even match: {parts}. The {} should win {percent:.0}%.", side.name()));
    }
}

/// The value of `param` that comes nearest to even, the left's share of wins there, and whether that
/// is near enough.
fn nearest(
    param: Param,
    params: &Params,
    batch: MatchBatch,
    progress: &Progress,
) -> Option<(f64, f64, bool)> {
    let result = Search::new(&[param], &[EVEN], params.clone(), batch).ok()?.run(progress)?;
    let (values, stats) = result.closest()?;
    Some((values[0], EVEN.metric.of(&stats)?.value, result.found().is_some()))
}
