use std::collections::VecDeque;

use ponglab::params::{Params, PlayerKind, Players, Side};
use ponglab::player::{Cue, Decision, Observation, Player};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::units::{to_px, to_px_per_second, to_px_per_second_squared};
use ponglab::sim::{TICKS_PER_SECOND, Tick};

use super::eye::{Eye, Memory, Sighting};
use super::hand::{Hand, Motion, Paddle};
use super::noise::{Noise, STEP};

/// Where the paddle waits while no ball is coming.
#[derive(Clone, Copy)]
pub enum Rest {
    Middle,
    WhereItIs,
    WithTheBall,
}

#[derive(Clone, Copy)]
pub struct Person {
    pub name: &'static str,
    /// How old what they see is, in seconds.
    pub delay: f64,
    /// The mean of the further seconds that it takes them to attend to a new ball.
    pub dawdle: f64,
    pub eye: Eye,
    pub hand: Hand,
    pub rest: Rest,
    /// They mean to meet the ball up to this share of half the paddle from its centre.
    pub boldness: f64,
}

impl Person {
    pub fn sit(self, session: &mut Session, side: Side) {
        let seated = Seated {
            person: self,
            noise: Noise::new(session.game().seed(), side),
            past: VecDeque::new(),
            approach: None,
            target: None,
            motion: Motion::default(),
            next_step: 0,
        };
        session.seat_bot(side, self.name, seated);
    }

    /// Whole matches on the left against the AI, until they add up to `minutes`.
    pub fn play(self, params: &Params, minutes: Tick, first_seed: u64) -> Vec<Replay> {
        let (mut replays, mut left) = (Vec::new(), minutes * 60 * TICKS_PER_SECOND);
        while left > 0 {
            let seed = first_seed + replays.len() as u64;
            let mut session = Session::recorded(params.clone(), seed, Players::AI);
            self.sit(&mut session, Side::Left);
            session.play_to(left);
            let mut replay = session.into_replay().unwrap();
            replay.about.players.left = PlayerKind::Person(self.hand.device()).into();
            left -= replay.ticks();
            replays.push(replay);
        }
        replays
    }
}

struct Approach {
    memory: Memory,
    unaware_for: f64,
    offset: f64,
}

struct Seated {
    person: Person,
    noise: Noise,
    /// The ball's height, and the ball if it was coming.
    past: VecDeque<(f64, Option<Sighting>)>,
    approach: Option<Approach>,
    target: Option<f64>,
    motion: Motion,
    next_step: Tick,
}

impl Player for Seated {
    fn decide(&mut self, seen: &Observation<'_>) -> Decision {
        if seen.cue == Cue::Event && seen.state.tick < self.next_step {
            return Decision::wait(self.next_step - seen.state.tick);
        }
        self.next_step = seen.state.tick + 2;
        let rules = &seen.rules.paddles[seen.side];
        let paddle = Paddle {
            y: to_px(seen.state.paddles[seen.side]),
            half_height: to_px(rules.half_height),
            speed: to_px_per_second(rules.speed),
        };
        self.past.push_back((to_px(seen.state.ball.y), sighting(seen)));
        if self.past.len() as f64 * STEP > self.person.delay {
            self.think(&paddle, to_px(seen.rules.height) / 2.0);
        }
        let target =
            self.target.unwrap_or(paddle.y).clamp(to_px(rules.span.top), to_px(rules.span.bottom));
        Decision::hold(self.person.hand.step(target, &paddle, &mut self.motion, &mut self.noise), 2)
    }
}

impl Seated {
    fn think(&mut self, paddle: &Paddle, middle: f64) {
        let (person, noise) = (self.person, &mut self.noise);
        let (ball_y, coming) = self.past.pop_front().unwrap();
        let Some(ball) = coming else {
            self.approach = None;
            match person.rest {
                Rest::Middle => self.target = Some(middle),
                Rest::WithTheBall => self.target = Some(ball_y),
                Rest::WhereItIs => {}
            }
            return;
        };
        let approach = self.approach.get_or_insert_with(|| Approach {
            memory: Memory::default(),
            unaware_for: -person.dawdle * libm::log(noise.even()),
            offset: person.boldness * paddle.half_height * (2.0 * noise.even() - 1.0),
        });
        let target = person.eye.target(&ball, &mut approach.memory, noise);
        approach.unaware_for -= STEP;
        if approach.unaware_for < 0.0 {
            self.target = Some(target + approach.offset);
        }
    }
}

fn sighting(seen: &Observation<'_>) -> Option<Sighting> {
    let (rules, ball) = (seen.rules, seen.incoming()?.ball());
    Some(Sighting {
        distance: to_px(rules.to_goal(&ball) - rules.paddle_face).max(0.0),
        y: to_px(ball.y),
        across: to_px_per_second(ball.vx.abs()),
        down: to_px_per_second(ball.vy),
        gravity: to_px_per_second_squared(rules.gravity),
        walls: (to_px(rules.ball_span.top), to_px(rules.ball_span.bottom)),
    })
}
