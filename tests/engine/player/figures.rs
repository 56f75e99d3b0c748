//! How strong the computer players are, over 2,000 seeded matches for each figure.

use ponglab::params::{BUILT_IN, Params, PlayerKind, Players, Preset, Side};
use ponglab::sim::Game;
use ponglab::sim::units::from_px_per_second_squared;

use crate::support::recording::ai_match;
use crate::support::{HOUR, autoplay, changed, preset, rally, tuned};

const MATCHES: u32 = 2000;

#[derive(Debug)]
struct MatchStats {
    win_rates: [f64; 2],
    mean_rally: f64,
}

/// Fails if any match is left unfinished.
#[track_caller]
fn measure(params: &Params, players: Players) -> MatchStats {
    let (mut wins, mut returns, mut points) = ([0_u32; 2], 0, 0);
    for seed in 0..MATCHES {
        let mut game = Game::new(params.clone(), seed.into());
        returns += autoplay(&mut game, players, HOUR).iter().filter(|e| e.is_hit()).count();
        points += game.points_played();
        wins[game.state().winner().expect("the match is finished")] += 1;
    }
    let win_rates = wins.map(|wins| f64::from(wins) / f64::from(MATCHES));
    MatchStats { win_rates, mean_rally: returns as f64 / points as f64 }
}

#[track_caller]
fn skills(left: u32, right: u32) -> MatchStats {
    measure(&tuned(&format!("left.skill={left} right.skill={right}")), Players::AI)
}

#[test]
fn each_named_difficulty_beats_the_one_below_in_four_matches_of_five() {
    for skill in [0, 25, 50, 75, 100] {
        let figures = skills(skill + 25, skill);
        println!("{} against {skill}: {figures:?}", skill + 25);
        assert!(figures.win_rates[Side::Left] >= 0.8);
    }
}

#[test]
fn the_ladder_holds_under_gravity_and_under_curve_and_weight() {
    for id in ["lob", "ice"] {
        for skill in [0, 25, 50, 75, 100] {
            let words = format!("left.skill={} right.skill={skill}", skill + 25);
            let figures = measure(&changed(&preset(id), &words), Players::AI);
            assert!(figures.win_rates[Side::Left] >= 0.8, "{id}, {words}: {figures:?}");
        }
    }
}

#[test]
fn family_makes_a_beginner_the_equal_of_a_normal_player_and_still_rewards_skill() {
    let child_wins = |child: u32, adult: u32| {
        let words = format!("left.skill={child} right.skill={adult}");
        measure(&changed(&preset("family"), &words), Players::AI).win_rates[Side::Left]
    };
    let by_adult = [0, 25, 50, 75, 100].map(|adult| child_wins(0, adult));
    assert!(
        by_adult.is_sorted_by(|a, b| a > b) && (by_adult[2] - 0.5).abs() < 0.05,
        "{by_adult:?}"
    );
    let by_child = [0, 25, 50, 75, 100].map(|child| child_wins(child, 100));
    assert!(by_child.is_sorted_by(|a, b| a < b), "{by_child:?}");
}

/// The share of 1,000 balls that a normal AI returns. Each is on its way to the middle of the goal,
/// along a line or a curve.
fn share_returned(words: &str, spin: f64) -> f64 {
    let returned = (0..1000).filter(|seed| {
        // It takes 1.5 s to the paddle, and so curves by 1.125 times its spin.
        let game = rally(tuned(words), [720.0, 300.0, -450.0, -0.75 * spin], [150.0; 2]);
        let mut state = *game.state();
        state.ball.spin = from_px_per_second_squared(spin);
        let mut game = Game::resume(game.params().clone(), *seed, state);
        autoplay(&mut game, Players::AI, 200).iter().any(|event| event.is_hit())
    });
    returned.count() as f64 / 1000.0
}

#[test]
fn the_ai_reads_a_curve_less_well_than_a_line_unless_it_makes_no_errors() {
    let [line, curve] = [0.0, 400.0].map(|spin| share_returned("", spin));
    assert!((0.4..line - 0.1).contains(&curve), "{curve} against {line}");
    assert_eq!(share_returned("left.error=0", 400.0), 1.0);
}

#[test]
fn the_ai_curves_the_ball_as_often_as_it_aims() {
    let share_curved = |aim: u32| {
        let words = format!("ball.curve=50 left.aim={aim} right.aim={aim}");
        let replays = (0..20).map(|seed| ai_match(tuned(&words), seed, HOUR));
        let rows = replays.flat_map(|replay| replay.checkpoints);
        let returns: Vec<_> = rows.filter(|it| it.events[0].is_hit()).collect();
        returns.iter().filter(|it| it.state.ball.spin != 0).count() as f64 / returns.len() as f64
    };
    let shares = [0, 30, 100].map(share_curved);
    assert!(shares.is_sorted() && shares[0] < 0.1 && shares[2] > 0.5, "{shares:?}");
}

#[test]
fn a_follower_keeps_up_a_rally_under_gravity_and_with_weight() {
    let followers = Players { left: PlayerKind::Follower, right: PlayerKind::Follower };
    for id in ["lob", "ice"] {
        let figures = measure(&changed(&preset(id), "left.skill=75 right.skill=25"), followers);
        assert!(figures.win_rates[Side::Left] > 0.7 && figures.mean_rally > 1.5, "{figures:?}");
    }
}

#[test]
fn no_gravity_sinks_a_match_into_a_dribble_that_nobody_can_miss() {
    for gravity in [-5000, -700, 300, 1500, 5000] {
        for (model, gain) in
            ["Aim", "Mirror", "Nudge", "Segments"].into_iter().flat_map(|it| [(it, -50), (it, -10)])
        {
            let words = format!(
                "ball.gravity={gravity} bounce.model={model} ball.wall_gain={gain} ball.speedup=3"
            );
            for seed in 0..20 {
                let mut game = Game::new(tuned(&words), seed);
                autoplay(&mut game, Players::AI, HOUR);
                assert!(game.state().is_over(), "{words}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_ball_that_rolls_does_not_stall_a_match_that_has_no_speed_up() {
    for speedup in ["ball.speedup=0", "ball.speedup_when=Points", "ball.speedup_when=ListedReturns"]
    {
        let words = format!("ball.gravity=1500 ball.wall_gain=-30 {speedup}");
        for seed in 0..20 {
            let params = changed(&preset("lob"), &words);
            let mut game = Game::new(params, seed);
            autoplay(&mut game, Players::AI, HOUR / 4);
            assert!(game.state().is_over(), "{words}, seed {seed}");
        }
    }
}

#[test]
fn equal_skills_finish_every_match_and_split_them_evenly() {
    for skill in [0, 25, 50, 75, 100, 125] {
        let figures = skills(skill, skill);
        println!("both at {skill}: {figures:?}");
        assert!((figures.win_rates[Side::Left] - 0.5).abs() <= 0.04);
    }
}

#[test]
fn a_rally_between_normal_players_has_4_to_12_returns() {
    let figures = skills(50, 50);
    assert!((4.0..=12.0).contains(&figures.mean_rally), "{figures:?}");
}

#[test]
fn skill_90_beats_each_presets_own_opponent_in_nine_matches_of_ten() {
    let mut opponents = Vec::new();
    for (id, _) in BUILT_IN {
        let Preset { params, players, .. } = Preset::built_in(id).unwrap();
        let players = players.unwrap();
        let against_computer = |side: &Side| !players.of(side.other()).is_person();
        let Some(side) = Side::BOTH.into_iter().find(against_computer) else { continue };
        let params = changed(&params, &format!("score.to_win=5 {}.skill=90", side.name()));
        let figures = measure(&params, players.with(side, PlayerKind::Ai));
        println!("{id}: {figures:?}");
        assert!(figures.win_rates[side] >= 0.9);
        opponents.push(*id);
    }
    assert_eq!(opponents, ["default", "smooth", "pocket", "lob", "ice"]);
}

#[test]
fn a_follower_of_more_skill_lags_less_and_wins_more() {
    let followers = Players { left: PlayerKind::Follower, right: PlayerKind::Follower };
    let figures = measure(&tuned("left.skill=75 right.skill=25"), followers);
    assert!(figures.win_rates[Side::Left] > 0.7, "{figures:?}");
}

#[test]
fn each_override_weakens_a_player_apart_from_its_skill() {
    for words in ["left.reaction=600", "left.error=25"] {
        let figures = measure(&tuned(words), Players::AI);
        assert!(figures.win_rates[Side::Left] < 0.2, "{words}: {figures:?}");
    }
}
