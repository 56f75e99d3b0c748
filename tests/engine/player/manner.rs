//! The `ai` player plays as a person does.

use ponglab::params::{Param, PlayerKind, Players};
use ponglab::player::{SKILL_STOPS, Traits, skill_name};
use ponglab::session::Session;
use ponglab::sim::units::{from_px, to_px};
use ponglab::sim::{Event, Game, Side, State, Tick};

use crate::support::{autoplay, rally, tuned};

const LEFT_AI: Players = Players { left: PlayerKind::Ai, right: PlayerKind::KEYS };

/// A ball that will reach the left paddle's face at y 450 after 200 ticks, with no wall on the way.
fn approach(words: &str, seed: u64, opponent_y: f64) -> Game {
    let game = rally(tuned(words), [745.0, 350.0, -420.0, 60.0], [300.0, opponent_y]);
    Game::resume(game.params().clone(), seed, *game.state())
}

/// The left paddle's height after each of `ticks`.
pub fn left_path(game: Game, players: Players, ticks: Tick) -> Vec<f64> {
    let mut session = Session::new(game, players);
    let mut height_at = |tick| {
        session.play_to(tick);
        to_px(session.game().state().paddles[Side::Left])
    };
    (1..=ticks).map(&mut height_at).collect()
}

fn mean_over_seeds(measure: impl Fn(u64) -> f64) -> f64 {
    (0..200).map(measure).sum::<f64>() / 200.0
}

#[test]
fn it_starts_to_move_only_after_its_reaction_time() {
    let cases = [("left.skill=0", 340.0), ("", 230.0), ("left.skill=100", 150.0)];
    for (words, expected_ms) in cases.into_iter().chain([("left.reaction=800", 800.0)]) {
        let mean_ms = mean_over_seeds(|seed| {
            // Its guess can be the very place where it stands, but not both of two places.
            let waits = [300.0, 100.0].map(|start| {
                let game = approach(words, seed, 300.0);
                let state = State { paddles: [start, 300.0].map(from_px), ..*game.state() };
                let path =
                    left_path(Game::resume(game.params().clone(), seed, state), LEFT_AI, 150);
                path.iter().take_while(|y| **y == start).count()
            });
            let ms = waits[0].min(waits[1]) as f64 / 0.12;
            assert!((0.75..1.2).contains(&(ms / expected_ms)), "{words}: {ms} ms");
            ms
        });
        assert!((mean_ms - expected_ms).abs() < 12.0, "{words}: {mean_ms} ms");
    }
}

#[test]
fn with_no_error_and_no_aim_it_meets_the_ball_dead_centre() {
    for seed in 0..20 {
        let path = left_path(approach("left.error=0 left.aim=0", seed, 300.0), LEFT_AI, 200);
        assert_eq!(path[199], 450.0);
    }
}

#[test]
fn its_guess_is_closer_as_the_ball_nears_and_further_with_more_error() {
    let miss = |words: &str, tick: usize| {
        let words = format!("left.aim=0 paddle.speed=20000 {words}");
        mean_over_seeds(|seed| {
            (left_path(approach(&words, seed, 300.0), LEFT_AI, 199)[tick] - 450.0).abs()
        })
    };
    let (early, late) = (miss("left.error=5", 45), miss("left.error=5", 198));
    assert!(late > 2.0 && early > 1.5 * late, "{early} px, then {late} px");
    assert!(miss("left.error=10", 198) > 1.5 * late);
}

#[test]
fn its_error_grows_with_the_balls_speed_and_with_walls_on_the_way() {
    // Each ball starts at y 57 with 700 px to go across.
    let miss = |vx, vy, arrival: f64| {
        let params = tuned("left.aim=0 left.error=3 left.reaction=0 paddle.speed=20000");
        let state = *rally(params.clone(), [745.0, 57.0, vx, vy], [300.0; 2]).state();
        let game = |seed| Game::resume(params.clone(), seed, state);
        mean_over_seeds(|seed| (left_path(game(seed), LEFT_AI, 5)[4] - arrival).abs())
    };
    let (slow, fast) = (miss(-420.0, 150.0, 307.0), miss(-840.0, 300.0, 307.0));
    let (straight, off_a_wall) = (miss(-700.0, 343.0, 400.0), miss(-700.0, -343.0, 300.0));
    assert!(fast > 1.3 * slow, "{slow} px, {fast} px");
    assert!(off_a_wall > 1.2 * straight, "{straight} px, {off_a_wall} px");
}

#[test]
fn it_aims_away_from_its_opponent_only_when_skilled_or_told_to() {
    for model in ["Aim", "Segments", "Nudge"] {
        let offset = |words: &str, opponent_y| {
            let words = format!("left.error=0 bounce.model={model} {words}");
            match autoplay(&mut approach(&words, 1, opponent_y), LEFT_AI, 210)[..] {
                [Event::Hit { offset, .. }] => offset,
                ref events => panic!("{events:?}"),
            }
        };
        for words in ["left.skill=100", "left.skill=0 left.aim=100"] {
            assert!(offset(words, 60.0) > 10 && offset(words, 540.0) < -10, "{model} {words}");
        }
        for words in ["left.skill=25", "left.skill=100 left.aim=0"] {
            assert_eq!([offset(words, 60.0), offset(words, 540.0)], [0, 0], "{model} {words}");
        }
    }
}

#[test]
fn it_never_jitters() {
    for (_, skill) in SKILL_STOPS {
        let words = format!("score.to_win=0 left.skill={skill} right.skill={skill}");
        let path = left_path(Game::new(tuned(&words), 3), Players::AI, 100_000);
        let moves = path.windows(2).map(|pair| pair[1] - pair[0]).enumerate();
        let moves: Vec<_> = moves.filter(|(_, step)| *step != 0.0).collect();
        let turns = moves.windows(2).filter(|pair| pair[0].1 * pair[1].1 < 0.0);
        let turns: Vec<_> = turns.map(|pair| pair[1].0).collect();
        assert!(turns.len() > 300);
        // Jitter is to and fro and to again: three turns within a quarter of a second.
        let quickest = turns.windows(3).map(|three| three[2] - three[0]).min().unwrap();
        assert!(quickest > 30, "skill {skill}: three turns in {quickest} ticks");
    }
}

#[test]
fn it_knows_nothing_of_the_coming_serve() {
    let paths = ["[40]", "[-140]"].map(|angles| {
        let game = Game::new(tuned(&format!("serve.mirror=false serve.angles={angles}")), 1);
        left_path(game, LEFT_AI, 160)
    });
    assert_eq!(paths[0][..135], paths[1][..135]);
    assert_ne!(paths[0], paths[1]);
}

#[test]
fn a_new_skill_counts_in_mid_rally() {
    let mut session = Session::new(approach("left.error=60 left.aim=0", 1, 300.0), LEFT_AI);
    session.play_to(80);
    assert!((to_px(session.game().state().paddles[0]) - 450.0).abs() > 20.0);
    session.retune(tuned("left.error=0 left.aim=0"));
    session.play_to(200);
    assert_eq!(to_px(session.game().state().paddles[0]), 450.0);
}

#[test]
fn an_auto_trait_shows_what_the_skill_gives_and_a_set_one_itself() {
    let params = tuned("left.skill=100 right.error=3");
    let shown = |param| Traits::resolve(&params, param, |_| PlayerKind::Ai);
    assert_eq!(shown(Param::LeftAim), Some(100.0));
    assert_eq!(shown(Param::RightReaction), Some(230.0));
    assert_eq!((shown(Param::RightError), shown(Param::BallSpeed)), (Some(3.0), None));
    let names = [0.0, 20.0, 50.0, 80.0, 100.0].map(skill_name);
    assert_eq!(names, ["Beginner", "Easy", "Normal", "Hard", "Expert"]);
}
