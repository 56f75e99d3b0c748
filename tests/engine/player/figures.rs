//! How strong the computer players are, over 2,000 seeded matches for each figure.

use ponglab::params::{BUILT_IN, Params, PlayerKind, Players, Preset, Side};
use ponglab::sim::Game;

use crate::support::{HOUR, autoplay, changed, tuned};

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
        points += game.state().points_played();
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
    for skill in [0, 25, 50, 75] {
        let figures = skills(skill + 25, skill);
        println!("{} against {skill}: {figures:?}", skill + 25);
        assert!(figures.win_rates[Side::Left] >= 0.8);
    }
}

#[test]
fn equal_skills_finish_every_match_and_split_them_evenly() {
    for skill in [0, 25, 50, 75, 100] {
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
    assert_eq!(opponents, ["default", "smooth", "pocket"]);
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
