use crate::sim::{
    Approach, Flight, Game, Input, Inputs, Length, Mechanics, Rules, Side, State, Tick,
};

/// Anything that can move a paddle by looking at the court. Seat one with
/// [`Session::seat_bot`](crate::session::Session::seat_bot).
pub trait Player {
    /// Called when the player sits down, after each serve, return and point, and when its last
    /// decision has run out.
    fn decide(&mut self, seen: &Observation<'_>) -> Decision;

    /// A live edit has turned `before` into `now`. Gives the ticks within which the player wants to
    /// decide again, or `None` if the edit makes no difference to it.
    ///
    /// By default it decides again at once if the ball or its own paddle has changed.
    fn notice_edit(&mut self, before: &Observation<'_>, now: &Observation<'_>) -> Option<Tick> {
        let view = |seen: &Observation<'_>| {
            (seen.state.ball, seen.flight().map(Flight::arrival), seen.rules.paddles[seen.side])
        };
        (view(before) != view(now)).then_some(0)
    }
}

/// Why a player is asked to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// It has just sat down, or there has just been a serve, a return or a point.
    Event,
    /// Its last decision has run out.
    Timer,
}

/// All that a player gets to see: the court as it is drawn. The seed, the coming serve and the
/// opponent's input are not in it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Observation<'a> {
    /// The side that it plays.
    pub side: Side,
    /// Why it is asked.
    pub cue: Cue,
    /// The sizes and speeds of things.
    pub rules: &'a Rules,
    /// The ball, the paddles, the score and the time.
    pub state: &'a State,
    pub(crate) mechanics: Mechanics,
}

impl<'a> Observation<'a> {
    /// What the player of `side` sees of `game`.
    #[inline(always)]
    pub fn new(game: &'a Game, side: Side, cue: Cue) -> Self {
        Self { side, cue, rules: game.rules(), state: game.state(), mechanics: Mechanics::All }
    }

    /// The ball's coming flight, during a rally.
    #[inline(always)]
    pub fn flight(&self) -> Option<Flight<'a>> {
        self.state.in_rally().then(|| Flight::new(self.rules, self.state.ball, self.mechanics))
    }

    /// The ball's coming flight, while it heads for this player.
    #[inline(always)]
    pub fn incoming(&self) -> Option<Flight<'a>> {
        self.flight().filter(|_| self.state.ball.heading() == self.side)
    }

    /// The approach of a ball that is [`Self::incoming`], as it stands.
    #[inline(always)]
    pub(super) fn approach(&self) -> Approach<'a> {
        Approach::new(self.rules, self.state, self.mechanics, &Inputs::default())
    }

    /// Where this player's paddle would be after holding `input` for `ticks`.
    #[inline(always)]
    pub fn paddle_after(&self, input: Input, ticks: Tick) -> Length {
        let (y, speed) = (self.state.paddles[self.side], self.state.paddle_speeds[self.side]);
        self.rules.paddles[self.side].height_after(y, speed, input, ticks)
    }

    /// The height `y` as the whole pixel that an [`Input`] can name.
    #[inline(always)]
    pub fn pixel(&self, y: Length) -> u16 {
        self.rules.pixel(y)
    }
}

/// An input, and how long it holds. A serve, a return or a point always ends it early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// `None` keeps the input that is held.
    pub input: Option<Input>,
    /// The ticks until the player decides again. 0 counts as 1.
    pub ticks: Tick,
}

impl Decision {
    /// Holds `input` for `ticks`.
    #[inline(always)]
    pub fn hold(input: Input, ticks: Tick) -> Self {
        Self { input: Some(input), ticks }
    }

    /// Holds `input` until the next serve, return or point.
    #[inline(always)]
    pub fn until_event(input: Input) -> Self {
        Self::hold(input, Tick::MAX)
    }

    /// Keeps the input that is held for `ticks` more.
    #[inline(always)]
    pub fn wait(ticks: Tick) -> Self {
        Self { input: None, ticks }
    }
}
