//! A bot that plays 1,000 matches against Expert and saves its first:
//! `cargo run --release --no-default-features --example bot [FILE]`.

use ponglab::params::{Params, Players, Side};
use ponglab::player::{Decision, Observation, Player};
use ponglab::session::Session;
use ponglab::sim::{Input, Tick};
use ponglab::store::{Overwrite, write_replay};

/// Chases the ball while it is far away, and works out where it will arrive once it is near.
struct Chaser;

impl Player for Chaser {
    fn decide(&mut self, seen: &Observation<'_>) -> Decision {
        let Some(flight) = seen.incoming() else {
            return Decision::until_event(Input::To(seen.pixel(seen.rules.height / 2)));
        };
        let arrival = flight.arrival();
        let y = if arrival.ticks < 40 { arrival.y } else { flight.ball().y };
        Decision::hold(Input::To(seen.pixel(y)), 10)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "bot.ron".to_owned());
    let against_expert = Params::default().with_text(&["right.skill=100"])?;
    let mut wins = 0;
    for seed in 0..1000 {
        let mut session = Session::recorded(against_expert.clone(), seed, Players::AI);
        session.seat_bot(Side::Left, "Chaser", Chaser);
        session.play_to(Tick::MAX);
        if session.game().state().winner() == Some(Side::Left) {
            wins += 1;
        }
        if let (0, Some(replay)) = (seed, session.replay()) {
            write_replay(path.as_ref(), replay, Overwrite::Refuse).map_err(|it| it.to_string())?;
        }
    }
    println!("Chaser won {wins} of 1000 matches. See the first: ponglab watch {path}");
    Ok(())
}
