use crate::sim::units::PIXEL;
use crate::sim::{Ball, Game, Input, Length, Rules, Side, Tick};

/// All that a computer player gets to see: the court as it is drawn. The seed, the coming serve and
/// the opponent's input are not in it.
pub(super) struct View<'a> {
    pub side: Side,
    pub now: Tick,
    pub rules: &'a Rules,
    pub ball: &'a Ball,
    pub paddles: &'a [Length; 2],
    pub in_rally: bool,
}

/// A player's decision.
#[derive(Clone, Copy)]
pub(super) struct Move {
    /// `None` keeps the input that is held.
    pub input: Option<Input>,
    /// Ticks until the player looks again, unless a serve, a return or a point comes first.
    pub hold: Tick,
}

impl Move {
    /// Changes `held` if it is to change, and gives the hold.
    #[inline(always)]
    pub fn make(self, held: &mut Input) -> Tick {
        if let Some(input) = self.input {
            *held = input;
        }
        self.hold
    }
}

pub(super) const UNTIL_SOMETHING_HAPPENS: Tick = Tick::MAX;

impl<'a> View<'a> {
    #[inline]
    pub fn new(game: &'a Game, side: Side) -> Self {
        Self {
            side,
            now: game.state().tick,
            rules: game.rules(),
            ball: &game.state().ball,
            paddles: &game.state().paddles,
            in_rally: game.state().in_rally(),
        }
    }

    #[inline]
    pub fn ball_is_coming(&self) -> bool {
        self.in_rally && self.ball.heading() == self.side
    }

    /// `y` as the whole pixel that an input can name.
    #[inline]
    pub fn pixel(&self, y: Length) -> u16 {
        ((y.max(0).min(self.rules.height) + PIXEL / 2) as u32 / PIXEL as u32) as u16
    }
}
