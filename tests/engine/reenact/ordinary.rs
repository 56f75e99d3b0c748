//! Ordinary play keeps its story after a change of 2% in any one parameter.

use ponglab::params::{BUILT_IN, Param, Params, PlayerKind, Players, Side};
use ponglab::reenact::reenact;
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::Tick;

use super::matches::{MINUTE, blessed, play, play_with, scaled, under};
use super::story::{TOLERANCE, compare};
use crate::support::exercise::assert_sound;
use crate::support::{changed, preset, tuned};

/// The parameters that are measured in something, and that the simulation reads.
const PHYSICAL: [Param; 25] = [
    Param::CourtWidth,
    Param::CourtHeight,
    Param::BallSpeed,
    Param::BallSize,
    Param::BallSpeedup,
    Param::BallMaxSpeed,
    Param::BallWallGain,
    Param::BallGravity,
    Param::BallCurve,
    Param::PaddleAccelTime,
    Param::PaddleStopTime,
    Param::PaddleCatchUp,
    Param::PaddleHeight,
    Param::PaddleSpeed,
    Param::PaddleWidth,
    Param::PaddleMargin,
    Param::ServeAngles,
    Param::ServeDelay,
    Param::BounceAngles,
    Param::BounceMaxAngle,
    Param::BounceNudge,
    Param::BounceMaxVertical,
    Param::BounceSpin,
    Param::LeftPaddleHeight,
    Param::RightPaddleSpeed,
];

const LINEUPS: [Players; 5] = [
    Players { left: PlayerKind::KEYS, right: PlayerKind::KEYS },
    Players { left: PlayerKind::KEYS, right: PlayerKind::Ai },
    Players { left: PlayerKind::Ai, right: PlayerKind::MOUSE },
    Players { left: PlayerKind::Follower, right: PlayerKind::Ai },
    Players::AI,
];

/// What became of the replays that a change made diverge.
#[derive(Default)]
struct Tally {
    diverged: usize,
    failures: Vec<String>,
    returns: usize,
    at_walls: usize,
    /// Those that keep their story with every return in its place.
    unmoved: usize,
}

impl Tally {
    /// Blesses `replay` with each of `params` 2% lower and 2% higher.
    fn bless_each(&mut self, name: &str, replay: &Replay, params: &[Param]) {
        for (&param, factor) in params.iter().flat_map(|param| [(param, 0.98), (param, 1.02)]) {
            let Some(params) = scaled(replay.tuning.initial(), param, factor) else { continue };
            let changed = under(replay, &params);
            if changed.verify().is_ok() {
                continue;
            }
            self.diverged += 1;
            let again = reenact(&changed).unwrap();
            let verdict = match again.losses.first() {
                Some(loss) => Err(loss.to_string()),
                None => compare(replay, &again.replay, TOLERANCE),
            };
            match verdict {
                Ok(at_walls) => {
                    assert!(at_walls <= again.moved_by_walls.len(), "a move is not reported");
                    self.returns += replay.returns();
                    self.at_walls += at_walls;
                    self.unmoved += usize::from(at_walls == 0);
                }
                Err(why) => self.failures.push(format!("{name}, {param} x {factor}: {why}")),
            }
        }
    }

    fn add(&mut self, other: &Self) {
        self.diverged += other.diverged;
        self.failures.extend_from_slice(&other.failures);
        self.returns += other.returns;
        self.at_walls += other.at_walls;
        self.unmoved += other.unmoved;
    }

    #[track_caller]
    fn assert_kept(&self, name: &str, least_diverged: usize, percent: usize) {
        let Self { diverged, failures, returns, at_walls, unmoved } = self;
        let kept = diverged - failures.len();
        println!(
            "{name}: {kept} of {diverged} kept, {unmoved} with no return moved; a wall moved {at_walls} of {returns} returns"
        );
        assert!(*diverged >= least_diverged, "only {diverged} diverged");
        assert!(kept * 100 >= diverged * percent, "{}", failures.join("\n"));
    }
}

#[test]
fn on_every_preset_each_kind_of_player_keeps_the_story_in_95_replays_of_100() {
    let mut by_lineup = LINEUPS.map(|_| Tally::default());
    for (seed, (id, _)) in (0..).zip(BUILT_IN) {
        let mut of_preset = Tally::default();
        for (players, of_lineup) in LINEUPS.into_iter().zip(&mut by_lineup) {
            let mut tally = Tally::default();
            tally.bless_each(id, &play(preset(id), seed, players, 3 * MINUTE), &PHYSICAL);
            of_preset.add(&tally);
            of_lineup.add(&tally);
        }
        of_preset.assert_kept(id, 100, 95);
    }
    for (players, tally) in LINEUPS.iter().zip(by_lineup) {
        tally.assert_kept(&format!("{} v {}", players.left.name(), players.right.name()), 150, 95);
    }
}

#[test]
fn returns_keep_their_spin_and_their_steer() {
    let mut tally = Tally::default();
    for words in ["bounce.spin=60", "bounce.steer=true", "bounce.model=Mirror bounce.spin=30"] {
        for (seed, players) in (0..).zip(LINEUPS) {
            tally.bless_each(words, &play(tuned(words), seed, players, MINUTE), &PHYSICAL);
        }
    }
    tally.assert_kept("spin and steer", 300, 95);
}

#[test]
fn a_change_to_gravity_curve_weight_or_catch_up_keeps_the_story_in_95_replays_of_100() {
    let all = tuned(
        "ball.gravity=400 ball.curve=60 paddle.accel_time=150 paddle.stop_time=150 \
         paddle.catch_up=10 right.head_start=1",
    );
    let tunings = [all, preset("lob"), preset("ice"), preset("family")];
    let mut replays = Vec::new();
    for (seed, players) in (0..).zip(LINEUPS.repeat(3)) {
        replays.extend(tunings.iter().map(|it| play(it.clone(), seed, players, 2 * MINUTE)));
    }
    for param in [
        Param::BallGravity,
        Param::BallCurve,
        Param::PaddleAccelTime,
        Param::PaddleStopTime,
        Param::PaddleCatchUp,
    ] {
        let mut tally = Tally::default();
        for (number, replay) in replays.iter().enumerate() {
            if *replay.tuning.initial().get(param) != 0.0.into() {
                tally.bless_each(&format!("replay {number}"), replay, &[param]);
            }
        }
        tally.assert_kept(param.name(), 50, 95);
    }
}

/// Drags a slider, makes edits on the ticks around contacts, and changes who plays the left.
fn tune_and_reseat(session: &mut Session, tick: Tick) {
    let game = session.game();
    let is_at_paddle = game.flight().is_some_and(|flight| flight.arrival().ticks <= 1);
    let is_about_to_serve = game.coming_serve().is_some_and(|(_, ticks)| ticks <= 2);
    let edit = match tick {
        900..1100 => format!("ball.speed={}", tick / 2),
        2000 => "paddle.height=120 bounce.model=Segments".to_owned(),
        3500 => "court.height=500 paddle.speed=700".to_owned(),
        5000 => "bounce.model=Aim serve.delay=0.2".to_owned(),
        _ if is_at_paddle || is_about_to_serve => format!("look.net_width={}", tick % 50),
        _ => String::new(),
    };
    session.retune(changed(game.params(), &edit));
    let kinds = [PlayerKind::KEYS, PlayerKind::Ai, PlayerKind::MOUSE, PlayerKind::Follower];
    session.seat(Side::Left, kinds[tick as usize / 700 % kinds.len()]);
}

fn tuned_live(seed: u64) -> Replay {
    play_with(tuned("score.to_win=0"), seed, Players::AI, MINUTE, tune_and_reseat)
}

#[test]
fn edits_and_changes_of_seat_stay_between_the_same_two_contacts() {
    let mut tally = Tally::default();
    for seed in 0..6 {
        let replay = tuned_live(seed);
        assert!(replay.tuning.edits().len() > 120 && replay.about.earlier_players.len() == 10);
        tally.bless_each(&format!("seed {seed}"), &replay, &PHYSICAL);
    }
    tally.assert_kept("edits", 150, 95);
}

#[test]
fn a_clip_keeps_its_start_and_its_story() {
    let mut tally = Tally::default();
    for (seed, players) in (0..).zip(LINEUPS) {
        let whole = play(tuned("score.to_win=0"), seed, players, 3 * MINUTE);
        let (_, from) = whole.whole_rallies(0, 1);
        let clip = whole.clip("whole", from, from + MINUTE / 2).unwrap();
        tally.bless_each("clip", &clip, &PHYSICAL);
        let again = blessed(&clip, "ball.speed=459");
        assert!(clip.start.is_some() && again.start == clip.start && again.about == clip.about);
    }
    tally.assert_kept("clips", 100, 95);
}

#[test]
fn blessing_under_a_change_and_again_without_it_gives_back_the_story_and_the_ending() {
    for (seed, players) in (0..).zip(LINEUPS) {
        let finished = play(tuned("score.to_win=3"), seed, players, 10 * MINUTE);
        let unfinished = play(Params::default(), seed, players, MINUTE / 2 + 37 * seed as Tick);
        assert!(finished.end.is_over() && !unfinished.end.is_over());
        for replay in [finished, unfinished] {
            for words in ["ball.speed=441", "ball.speed=459", "bounce.max_angle=51"] {
                let there = blessed(&replay, words);
                let back = reenact(&under(&there, replay.tuning.initial())).unwrap();
                assert_eq!(back.losses, []);
                assert_sound(&back.replay);
                compare(&replay, &back.replay, 2 * TOLERANCE).unwrap();
                assert_eq!(back.replay.end.phase, replay.end.phase, "seed {seed}, {words}");
            }
        }
    }
}

#[test]
fn a_replay_that_ends_a_tick_before_a_contact_does_not_gain_it() {
    let whole = play(Params::default(), 2, Players::AI, MINUTE);
    for checkpoint in &whole.checkpoints[1..] {
        let cut = whole.up_to("whole", checkpoint.state.tick - 1).unwrap();
        compare(&cut, &blessed(&cut, "ball.speed=459 serve.delay=0.98"), TOLERANCE).unwrap();
    }
}
