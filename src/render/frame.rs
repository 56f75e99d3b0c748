use crate::replay::Replay;
use crate::sim::units::to_px;
use crate::sim::{Game, Inputs, Length, Side, State, Tick};

/// The court at one moment, which may lie between two ticks.
#[derive(Clone, Debug)]
pub struct CourtFrame {
    /// As the last whole tick left it.
    pub game: Game,
    /// What the players hold during the next tick.
    pub inputs: Inputs,
    /// The ball's centre as drawn, in the court's pixels.
    pub ball: [f64; 2],
    /// The height of each paddle's centre as drawn.
    pub paddles: [f64; 2],
    /// The part of the next tick that has passed.
    pub fraction: f64,
}

impl CourtFrame {
    /// A game in play. It is drawn toward the next tick rather than from the last, so that a key
    /// shows in the very next frame, however short that is.
    pub(crate) fn live(game: &Game, inputs: Inputs, fraction: f64) -> Self {
        let mut next = game.clone();
        next.advance(inputs, 1);
        Self::between(game.clone(), next.state(), inputs, fraction)
    }

    pub(crate) fn recorded(replay: &Replay, tick: Tick, fraction: f64) -> Self {
        let next = *replay.seek(tick + 1).state();
        Self::between(replay.seek(tick), &next, replay.inputs_at(tick), fraction)
    }

    fn between(game: Game, next: &State, inputs: Inputs, fraction: f64) -> Self {
        let now = game.state();
        let blend = |from: Length, to: Length, share: f64| to_px(from) + to_px(to - from) * share;
        // Between rallies the ball is put in the centre; it does not fly there.
        let flown = if now.in_rally() { fraction } else { 0.0 };
        Self {
            ball: [blend(now.ball.x, next.ball.x, flown), blend(now.ball.y, next.ball.y, flown)],
            paddles: Side::BOTH.map(|side| blend(now.paddles[side], next.paddles[side], fraction)),
            inputs,
            fraction,
            game,
        }
    }
}
