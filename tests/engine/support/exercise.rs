//! All that the product does with a file that it has read. The fuzz targets use this too.

use ponglab::params::{NamedProfile, Param, Params, PlayerKind, Players, Preset, Side};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::{Game, Input};

pub const PEOPLE: Players = Players { left: PlayerKind::KEYS, right: PlayerKind::KEYS };

/// Checks that `replay` verifies, and comes back the same from its own file.
#[track_caller]
pub fn assert_sound(replay: &Replay) {
    assert_eq!(replay.verify(), Ok(()));
    if replay.ticks() > 0 {
        assert!(Replay::from_ron(&replay.to_ron()).unwrap() == *replay, "it reads back changed");
    }
}

/// Verifies, seeks and branches a replay that may hold anything that the reader lets through.
pub fn exercise_replay(replay: &Replay) {
    assert!(Replay::from_ron(&replay.to_ron()).unwrap() == *replay, "it reads back changed");
    let passes = replay.verify().map_err(|divergence| divergence.to_string()).is_ok();
    let ticks = replay.checkpoints.iter().map(|checkpoint| checkpoint.state.tick + 1).take(50);
    for tick in ticks.chain([0, replay.ticks() - 1, replay.ticks()]) {
        assert_eq!(replay.seek(tick).state().tick, tick.min(replay.ticks()));
    }

    let Ok(rerun) = replay.clone().rerun() else { return };
    assert_eq!(passes, rerun == *replay, "a replay passes just when its results are today's");
    assert_sound(&rerun);

    let tick = replay.ticks() / 2;
    let faster = [(Param::BallSpeed, 1000.0.into())];
    let played_on = Session::take_over(replay, "source", tick, PEOPLE).map(|mut session| {
        session.hold(Side::Left, Input::Up);
        session.hold(Side::Right, Input::Down);
        session.play_to(tick + 500);
        session.seat(Side::Left, PlayerKind::Ai);
        session.play_to(tick + 1000);
        session.into_replay().unwrap()
    });
    let branches =
        [played_on, replay.what_if("source", tick, &faster), replay.clip("source", tick, tick)];
    branches.iter().flatten().for_each(assert_sound);
}

/// Saves and plays a preset that may hold anything that the reader lets through.
pub fn exercise_preset(preset: &Preset) {
    assert_eq!(Preset::from_ron(&preset.to_ron()).as_ref(), Ok(preset));
    let mut game = Game::new(preset.params.clone(), 1);
    game.advance([Input::Up, Input::Stay], 2000);
    assert!(game.state().tick == 2000 || game.state().is_over());
}

/// Saves, plays and records a profile that may hold anything that the reader lets through.
pub fn exercise_profile(named: &NamedProfile) {
    assert_eq!(NamedProfile::from_ron(&named.to_ron()).as_ref(), Ok(named));
    let players = Players::AI.with(Side::Left, PlayerKind::Profile(named.profile));
    let mut session = Session::recorded(Params::default(), 1, players);
    session.play_to(2000);
    let replay = session.into_replay().unwrap();
    assert_eq!(replay.about.players.stand_ins(), players);
    assert_sound(&replay);
}
