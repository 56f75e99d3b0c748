use super::expected::Expected;
use super::verdict::Verdict;
use crate::params::{PlayerKind, Players};
use crate::replay::{About, Replay};

/// A start, inputs, and the serves, returns and points that they must give. It has no checkpoints,
/// so it passes under any rules that give those events.
///
/// ```
/// use ponglab::replay::Scenario;
///
/// let scenario = Scenario::from_ron(
///     "(start: (ball: (x: 200, vx: -450)), ticks: 48, expect: [HitLeft(angle: (-1, 1))])",
/// )?;
/// let (replay, verdict) = scenario.play();
/// assert!(verdict.passed, "{verdict}");
/// assert_eq!(replay.returns(), 1);
/// # Ok::<(), ponglab::format::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// Empty unless someone has given it one.
    pub name: String,
    /// What it tests, in a sentence. A failure quotes it.
    pub description: String,
    /// The seed, parameters, start, inputs, edits and length, without results.
    pub(super) setup: Replay,
    pub(super) expect: Vec<Expected>,
}

impl Scenario {
    /// The match that today's rules make of it, and whether that is what it expects.
    pub fn play(&self) -> (Replay, Verdict) {
        let about = About {
            name: self.name.clone(),
            description: self.description.clone(),
            players: Players { left: PlayerKind::KEYS, right: PlayerKind::KEYS }.into(),
            ..About::default()
        };
        let replay = Replay { about, ..self.setup.clone() }.rerun();
        let replay = replay.expect("a scenario's limits keep it within a replay's");
        let verdict = Verdict::of(&self.expect, &replay);
        (replay, verdict)
    }
}
