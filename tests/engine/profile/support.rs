use ponglab::analysis::{Fit, TooLittlePlay, fit_profile};
use ponglab::params::{Params, PlayerKind, Players, Profile, Side, Trait};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::Game;

use crate::support::HOUR;

/// `profile` with these traits changed.
#[track_caller]
pub fn with(profile: Profile, traits: &[(Trait, f64)]) -> Profile {
    traits.iter().fold(profile, |profile, (which, value)| profile.with(*which, *value).unwrap())
}

pub fn left_sides(replays: &[Replay]) -> Vec<(&Replay, Side)> {
    replays.iter().map(|replay| (replay, Side::Left)).collect()
}

pub fn fit_left(replays: &[Replay]) -> Result<Fit, TooLittlePlay> {
    fit_profile(&left_sides(replays))
}

/// Over so many matches, with both sides seated by `seat`.
pub fn mean_rally(params: &Params, matches: u64, seat: impl Fn(&mut Session, Side)) -> f64 {
    let (mut returns, mut points) = (0, 0);
    for seed in 0..matches {
        let mut session = Session::new(Game::new(params.clone(), seed), Players::AI);
        for side in Side::BOTH {
            seat(&mut session, side);
        }
        session.play_to_with(HOUR, &mut |event| returns += u32::from(event.is_hit()));
        points += session.game().points_played();
    }
    f64::from(returns) / points as f64
}

/// Of `profile` against itself.
pub fn profile_rally(profile: Profile, params: &Params, matches: u64) -> f64 {
    mean_rally(params, matches, |session, side| session.seat(side, PlayerKind::Profile(profile)))
}
