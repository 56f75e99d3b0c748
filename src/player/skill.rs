//! What a skill from 0 to 125 stands for.

use crate::params::{Param, Params, PlayerKind, Side};

/// The named difficulties.
pub const SKILL_STOPS: [(&str, f64); 6] = [
    ("Beginner", 0.0),
    ("Easy", 25.0),
    ("Normal", 50.0),
    ("Hard", 75.0),
    ("Expert", 100.0),
    ("Master", 125.0),
];

/// The name of the stop nearest to `skill`.
pub fn skill_name(skill: f64) -> &'static str {
    SKILL_STOPS[((skill / 25.0).round() as usize).min(SKILL_STOPS.len() - 1)].0
}

/// The name of the stop that `skill` is at, or else like `skill 62`.
pub fn difficulty_name(skill: f64) -> String {
    let stop = SKILL_STOPS.iter().find(|(_, stop)| *stop == skill);
    stop.map_or_else(|| format!("skill {skill}"), |(name, _)| (*name).to_owned())
}

/// A computer player's make-up, in the units of the parameters that can override each part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Traits {
    /// How long it takes to react, or a follower's lag.
    pub reaction_ms: f64,
    /// How far it misjudges the ball, as a share of the way that the ball has to go.
    pub error_percent: f64,
    /// How hard it aims away from its opponent.
    pub aim_percent: f64,
}

impl Traits {
    /// The traits of a player of this kind on `side`.
    pub fn of(params: &Params, side: Side, kind: PlayerKind) -> Self {
        let own = side.params();
        let skill = params.number(own.skill) / 100.0;
        let (skill, mastery) = (skill.min(1.0), (skill - 1.0).max(0.0) * 4.0);
        // A curve through the values at skills 0, 50 and 100, and then a line to that at 125.
        let through = |low: f64, middle: f64, high: f64, highest: f64| {
            let bend = 2.0 * (low + high) - 4.0 * middle;
            low + (high - low - bend) * skill + bend * skill * skill + (highest - high) * mastery
        };
        let reaction_ms = match kind {
            PlayerKind::Follower => through(260.0, 140.0, 60.0, 30.0),
            // People take about 230 ms.
            _ => through(340.0, 230.0, 150.0, 115.0),
        };
        let or_auto = |param, auto: f64| params.get(param).as_number().unwrap_or(auto);
        Self {
            reaction_ms: or_auto(own.reaction, reaction_ms),
            error_percent: or_auto(own.error, through(17.0, 9.0, 4.5, 2.8)),
            aim_percent: or_auto(own.aim, ((skill - 0.4) / 0.6).max(0.0) * 100.0),
        }
    }

    /// The number that `param` stands for while it is `Auto`, if it is a parameter that can be.
    pub fn resolve(
        params: &Params,
        param: Param,
        kind: impl Fn(Side) -> PlayerKind,
    ) -> Option<f64> {
        Side::BOTH.into_iter().find_map(|side| {
            let (own, traits) = (side.params(), Self::of(params, side, kind(side)));
            let parts = [
                (own.reaction, traits.reaction_ms),
                (own.error, traits.error_percent),
                (own.aim, traits.aim_percent),
            ];
            let (_, value) = parts.into_iter().find(|(part, _)| *part == param)?;
            Some((value * 10.0).round() / 10.0)
        })
    }

    pub(super) fn reaction_ticks(&self) -> f64 {
        self.reaction_ms * (f64::from(crate::sim::TICKS_PER_SECOND) / 1000.0)
    }
}
