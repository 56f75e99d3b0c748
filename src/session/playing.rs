use super::seat::{Occupant, Seat};
use crate::params::{Params, PlayerKind, Players, Side};
use crate::player::Player;
use crate::replay::limits::TooLarge;
use crate::replay::{About, Lineup, Recorder, Replay};
use crate::sim::{Event, Game, Input, Inputs, Mechanics, Tick};

/// A match that is being played: a game, its two players and, if it is recorded, its replay.
///
/// It comes out the same whether it is played in one call or tick by tick.
///
/// ```
/// use ponglab::params::{Params, Players};
/// use ponglab::session::Session;
///
/// let mut session = Session::recorded(Params::default(), 7, Players::AI);
/// session.play_to(600);
/// session.retune(session.game().params().with_text(&["ball.speed=900"])?);
/// session.play_to(1200);
///
/// let replay = session.into_replay().expect("it was recorded");
/// assert_eq!(replay.tuning.edits()[0].tick, 600);
/// replay.verify()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Session {
    pub(super) game: Game,
    pub(super) seats: [Seat; 2],
    pub(super) inputs: Inputs,
    /// The game as the last tick left it, while an edit waits for the next. However often values
    /// change between two ticks, only the sum of it acts and is recorded.
    before_edit: Option<Box<Game>>,
    recorder: Option<Box<Recorder>>,
}

impl Session {
    /// Seats `players` at `game`, which may be at any tick. Nothing is recorded.
    pub fn new(game: Game, players: Players) -> Self {
        let seat = |side| Seat::new(Occupant::built_in(players.of(side), &game, side));
        let seats = Side::BOTH.map(seat);
        Self { game, seats, inputs: Inputs::default(), before_edit: None, recorder: None }
    }

    /// A new match that is recorded.
    pub fn recorded(params: Params, seed: u64, players: Players) -> Self {
        Self::continuing(Replay::unplayed(params, seed), players)
    }

    /// A recorded match that is `replay` up to `tick`, for `players` to play on from there.
    /// `source` is the name by which it will refer to `replay`.
    pub fn take_over(
        replay: &Replay,
        source: &str,
        tick: Tick,
        players: Players,
    ) -> Result<Self, TooLarge> {
        Ok(Self::continuing(replay.up_to(source, tick)?, players))
    }

    fn continuing(replay: Replay, players: Players) -> Self {
        let game = replay.seek(replay.ticks());
        Self { recorder: Some(Box::new(Recorder::resume(replay))), ..Self::new(game, players) }
    }

    /// The game as it stands, with any edit that has been made since the last tick.
    #[inline(always)]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who is playing now.
    pub fn lineup(&self) -> Lineup {
        let [left, right] = self.seats.each_ref().map(|seat| seat.occupant.id());
        Lineup { left, right }
    }

    /// What each side is holding.
    pub fn inputs(&self) -> Inputs {
        self.inputs
    }

    /// The match so far, if it is recorded. It is whole after every call.
    pub fn replay(&self) -> Option<&Replay> {
        self.recorder.as_ref().map(|recorder| &recorder.replay)
    }

    /// Ends the session, and gives its replay if it is recorded.
    pub fn into_replay(self) -> Option<Replay> {
        self.recorder.map(|recorder| recorder.replay)
    }

    /// What the replay says about itself, if there is one.
    pub fn about_mut(&mut self) -> Option<&mut About> {
        self.recorder.as_mut().map(|recorder| &mut recorder.replay.about)
    }

    /// Whether the match is won, or its replay has reached one of the
    /// [`limits`](crate::replay::limits).
    pub fn is_over(&self) -> bool {
        self.game.state().is_over() || self.recorder.as_ref().is_some_and(|it| it.is_full())
    }

    /// Gives `side` to a built-in player, unless one of that kind has it already.
    pub fn seat(&mut self, side: Side, kind: PlayerKind) {
        if self.seats[side].occupant.id() != kind.into() {
            self.replace_occupant(side, Occupant::built_in(kind, &self.game, side));
        }
    }

    /// Gives `side` to a player of your own. The replay calls it `name`.
    pub fn seat_bot(&mut self, side: Side, name: &str, player: impl Player + Send + 'static) {
        let bot = Occupant::Bot { name: name.to_owned(), player: Box::new(player) };
        self.replace_occupant(side, bot);
    }

    /// Seats `players` afresh, with the slips that they would make under `seed`. The serves stay.
    pub fn reseat(&mut self, players: Players, seed: u64) {
        let game = Game::resume(self.game.params().clone(), seed, *self.game.state());
        for side in Side::BOTH {
            self.replace_occupant(side, Occupant::built_in(players.of(side), &game, side));
        }
    }

    fn replace_occupant(&mut self, side: Side, occupant: Occupant) {
        (self.seats[side], self.inputs[side]) = (Seat::new(occupant), Input::Stay);
    }

    /// Gives a person's input, which holds until the next. Any other player's seat ignores it.
    pub fn hold(&mut self, side: Side, input: Input) {
        if matches!(self.seats[side].occupant, Occupant::Person(_)) {
            self.inputs[side] = input;
        }
    }

    /// Makes a live edit, which acts from the next tick. One that does not bear on play leaves the
    /// match exactly as it would have been.
    pub fn retune(&mut self, params: Params) {
        if self.is_over() {
            return;
        }
        if let Some(game) = self.before_edit.take() {
            self.game = *game;
        }
        if params != *self.game.params() {
            self.before_edit = Some(Box::new(self.game.clone()));
            self.game.retune(params);
        }
    }

    /// Plays until tick `end`, or until the match is over.
    pub fn play_to(&mut self, end: Tick) {
        self.play_to_with(end, &mut |_| {});
    }

    /// [`Self::play_to`], telling `on_event` of each serve, wall, return and point.
    #[inline]
    pub fn play_to_with(&mut self, end: Tick, on_event: &mut impl FnMut(Event)) {
        if self.game.state().tick >= end || self.is_over() {
            return;
        }
        let edit = self.before_edit.take();
        if let Some(before) = &edit {
            for side in Side::BOTH {
                self.seats[side].notice_edit(side, before, &self.game);
            }
        }
        // Apart, so that a sweep's loop holds none of the recorder's code.
        match self.recorder.take() {
            None if self.has_two_profiles() => match self.game.mechanics() {
                Mechanics::Plain => self.play_profiles(|| Mechanics::Plain, end, on_event),
                _ => self.play_profiles(|| Mechanics::All, end, on_event),
            },
            None => match self.game.mechanics() {
                Mechanics::Plain => self.play_unrecorded(|| Mechanics::Plain, end, on_event),
                Mechanics::WallGain => self.play_unrecorded(|| Mechanics::WallGain, end, on_event),
                Mechanics::All => self.play_unrecorded(|| Mechanics::All, end, on_event),
            },
            Some(mut recorder) => {
                recorder.record_players(self.lineup());
                if let Some(before) = &edit {
                    recorder.record_edit(self.game.params().changes_from(before.params()));
                }
                self.play_recorded(&mut recorder, end, on_event);
                self.recorder = Some(recorder);
            }
        }
    }
}
