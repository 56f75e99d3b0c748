//! One ball on its way to the player, ready to be played again.

use std::ops::Range;

use super::evidence::Leg;
use crate::player::{Cue, Decision, Observation, Player, ProfilePlayer, TraitValues};
use crate::sim::random::Stream;
use crate::sim::{Arrival, Event, Game, Input, Inputs, Length, Side, Tick};

/// The moments at which the paddle's height is noted: so many ticks after the start, then so many
/// before the arrival.
pub(super) const AFTER_START: [Tick; 4] = [24, 36, 54, 78];
pub(super) const BEFORE_ARRIVAL: [Tick; 4] = [66, 36, 15, 0];
/// A flight that takes longer than this says nothing of a person's limits.
const LONGEST_FLIGHT: Tick = 3600;

pub(super) struct Approach<'a> {
    pub leg: Leg<'a>,
    /// As the ball sets out.
    pub game: Game,
    pub arrival: Arrival,
}

/// What a paddle did during an approach. Ticks count from its start.
#[derive(Default)]
pub(super) struct Track {
    pub after_start: [Length; AFTER_START.len()],
    pub before_arrival: [Length; BEFORE_ARRIVAL.len()],
    /// The whole way that it went.
    pub travel: Length,
    /// Each change of input, with the paddle's height at that time.
    pub changes: Vec<(Tick, Input, Length)>,
}

impl<'a> Approach<'a> {
    /// At most `most` of `legs`, evenly spread.
    pub fn sample(legs: &[Leg<'a>], most: usize) -> Vec<Self> {
        let count = legs.len().min(most);
        (0..count).filter_map(|index| Self::new(legs[index * legs.len() / count])).collect()
    }

    fn new(leg: Leg<'a>) -> Option<Self> {
        let game = leg.replay.seek(leg.start.tick);
        let arrival = game.flight()?.arrival();
        (arrival.ticks <= LONGEST_FLIGHT).then_some(Self { leg, game, arrival })
    }

    /// The recorded inputs, as a player.
    pub fn recorded(&self) -> impl Player {
        Recorded(self.leg)
    }

    /// A profile's player for each of `numbers`, which decide their slips.
    pub fn modelled(
        &self,
        traits: &TraitValues,
        numbers: Range<u64>,
    ) -> impl Iterator<Item = ProfilePlayer> {
        let slips = |number| Stream::for_player(number, Side::Left);
        let player = ProfilePlayer::with_values(*traits, self.game.rules(), self.side(), slips(0));
        numbers.map(move |number| player.with_slips(slips(number)))
    }

    /// Whether `player` returns this ball.
    pub fn is_returned_by(&self, mut player: impl Player) -> bool {
        let (mut game, side) = (self.game.clone(), self.leg.side);
        let (mut inputs, mut cue, mut last) = (Inputs::default(), Cue::Event, None);
        while last.is_none() {
            let decision = player.decide(&Observation::new(&game, side, cue));
            (inputs[side], cue) = (decision.input.unwrap_or(inputs[side]), Cue::Timer);
            let mut note = |event| last = last.or((event != Event::Wall).then_some(event));
            if game.leap(&inputs, decision.ticks.max(1), &mut note) == 0 {
                break;
            }
        }
        last.is_some_and(Event::is_hit)
    }

    /// Has `player` play up to the ball's arrival.
    pub fn follow(&self, mut player: impl Player, track: &mut Track) {
        let (mut game, side, length) = (self.game.clone(), self.leg.side, self.arrival.ticks);
        let (mut inputs, mut cue, mut now) = (Inputs::default(), Cue::Event, 0);
        let start_y = game.state().paddles[side];
        (track.after_start, track.before_arrival) = ([start_y; _], [start_y; _]);
        track.travel = 0;
        track.changes.clear();
        while now < length {
            let seen = Observation::new(&game, side, cue);
            let (decision, y) = (player.decide(&seen), seen.state.paddles[side]);
            if let Some(input) = decision.input.filter(|input| *input != inputs[side]) {
                inputs[side] = input;
                track.changes.push((now, input, y));
            }
            let ticks = decision.ticks.clamp(1, length - now);
            let note = |height: &mut Length, tick: Tick| {
                if now < tick && tick <= now + ticks {
                    *height = seen.paddle_after(inputs[side], tick - now);
                }
            };
            for (height, tick) in track.after_start.iter_mut().zip(AFTER_START) {
                note(height, tick.min(length));
            }
            for (height, ticks) in track.before_arrival.iter_mut().zip(BEFORE_ARRIVAL) {
                note(height, length.saturating_sub(ticks));
            }
            game.coast(inputs, ticks);
            track.travel += (game.state().paddles[side] - y).abs();
            (now, cue) = (now + ticks, Cue::Timer);
        }
    }

    pub fn side(&self) -> Side {
        self.leg.side
    }
}

struct Recorded<'a>(Leg<'a>);

impl Player for Recorded<'_> {
    fn decide(&mut self, seen: &Observation<'_>) -> Decision {
        let (stream, now) = (&self.0.replay.inputs[self.0.side], seen.state.tick);
        let next = stream.changes_after(now).first();
        Decision::hold(stream.at(now), next.map_or(Tick::MAX, |(tick, _)| tick - now))
    }
}
