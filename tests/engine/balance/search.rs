//! The search for the value that meets a target.

use ponglab::balance::{MatchBatch, Metric, Progress, Search, SearchResult};
use ponglab::params::{Param, Params};

use super::support::{batch, on_threads, run, value};
use crate::support::{preset, tuned};

fn search(param: Param, target: &str, params: &Params) -> Search {
    Search::new(&[param], &[target.parse().unwrap()], params.clone(), batch(200)).unwrap()
}

fn aim(param: Param, target: &str, params: &Params) -> SearchResult {
    search(param, target, params).run(&Progress::default()).unwrap()
}

fn aim_within(param: Param, within: &str, target: &str, params: &Params) -> SearchResult {
    search(param, target, params).within(param, within).unwrap().run(&Progress::default()).unwrap()
}

fn aim_all(names: &str, targets: &str, params: &Params) -> SearchResult {
    let names: Vec<Param> = names.split(',').map(|name| name.parse().unwrap()).collect();
    let targets: Vec<_> = targets.split(' ').map(|target| target.parse().unwrap()).collect();
    let search = Search::new(&names, &targets, params.clone(), batch(200)).unwrap();
    search.run(&Progress::default()).unwrap()
}

/// What a search of one parameter found.
trait OneValue {
    fn value(&self) -> Option<f64>;
}

impl OneValue for SearchResult {
    fn value(&self) -> Option<f64> {
        Some(self.found()?[0])
    }
}

/// The values that were found, once they have met the targets on yet other seeds.
#[track_caller]
fn all_holding(result: &SearchResult, params: &Params) -> Vec<f64> {
    let found = result.found().unwrap_or_else(|| panic!("{result}"));
    let other_seeds = MatchBatch { first_seed: 900_000, ..batch(4000) };
    let stats = run(other_seeds, &params.with(&result.changes()).unwrap());
    for target in result.search.targets() {
        let measured = value(target.metric, &stats);
        assert!((measured - target.value).abs() <= target.tolerance(), "{result} Then {measured}.");
    }
    found.to_vec()
}

#[track_caller]
fn holding(result: &SearchResult, params: &Params) -> f64 {
    all_holding(result, params)[0]
}

#[test]
fn an_aim_finds_a_value_that_holds_on_other_seeds() {
    let params = tuned("right.skill=70");
    let skill = aim(Param::LeftSkill, "left_win_rate=50%", &params).value().unwrap();
    assert!((skill - 70.0).abs() <= 3.0, "{skill}");

    let speed = aim(Param::BallSpeed, "mean_rally=5", &params).value().unwrap();
    let aimed = params.with_value(Param::BallSpeed, speed).unwrap();
    let rally =
        value(Metric::MeanRally, &run(MatchBatch { first_seed: 9000, ..batch(1000) }, &aimed));
    assert!((rally - 5.0).abs() < 0.3, "{rally} at {speed}");
}

#[test]
fn an_aim_that_no_value_meets_says_so_and_names_the_closest() {
    let aimed = aim(Param::BallSize, "mean_rally=500", &Params::default());
    assert_eq!(
        (aimed.value(), aimed.closest().map(|(size, _)| size[0] > 95.0)),
        (None, Some(true))
    );
    assert!(
        aimed.to_string().starts_with("No ball.size from 2 to 100 gives mean rally 500.0 returns.")
    );
    // Each score to play to is about 20 seconds more, so most lengths fall between two of them.
    let [three, four] =
        ["score.to_win=3", "score.to_win=4"].map(|words| run(batch(200), &tuned(words)));
    let between = (value(Metric::MeanSeconds, &three) + value(Metric::MeanSeconds, &four)) / 2.0;
    let aimed = aim(Param::ScoreToWin, &format!("mean_seconds={between}"), &Params::default());
    assert_eq!(aimed.value(), None);
}

#[test]
fn a_few_finished_matches_meet_no_target() {
    let result = aim(Param::PaddleHeight, "left_win_rate=75%", &preset("arcade"));
    assert_eq!(result.value(), None, "{result}");
    assert!(result.to_string().contains("At some values, too few matches"), "{result}");
}

#[test]
fn asking_for_few_matches_does_not_lower_the_evidence() {
    let params = tuned("score.to_win=1");
    for first_seed in [0, 1000, 2000] {
        let found = |target: &str| {
            let batch = MatchBatch { first_seed, ..batch(1) };
            let search =
                Search::new(&[Param::BallSize], &[target.parse().unwrap()], params.clone(), batch);
            search.unwrap().run(&Progress::default()).unwrap().value()
        };
        assert_eq!(found("left_win_rate=60%"), None);
        assert!(found("left_win_rate=50%").is_some());
    }
}

#[test]
fn luck_does_not_meet_a_target_just_out_of_reach() {
    let batch = MatchBatch { first_seed: 19_000_000, ..batch(1000) };
    let target = "left_win_rate=54%".parse().unwrap();
    let search =
        Search::new(&[Param::BallSize], &[target], tuned("score.to_win=1"), batch).unwrap();
    assert_eq!(search.run(&Progress::default()).unwrap().value(), None);
}

#[test]
fn the_figure_that_is_reported_comes_from_seeds_that_the_search_did_not_steer_by() {
    let params = Params::default();
    let result = aim(Param::PaddleHeight, "mean_rally=12", &params);
    let (found, stats) = (result.value().unwrap(), result.closest().unwrap().1);
    let steered_by =
        run(batch(stats.matches), &params.with_value(Param::PaddleHeight, found).unwrap());
    assert!(stats.matches >= 200 && stats != steered_by);
}

#[test]
fn a_value_beside_one_with_no_figure_is_found() {
    let params = Params::default();
    assert_eq!(aim(Param::ScoreToWin, "mean_seconds=14", &params).value(), Some(1.0));
    assert_eq!(
        aim_within(Param::ScoreToWin, "0..99", "mean_seconds=14", &params).value(),
        Some(1.0)
    );
}

#[test]
fn a_value_beside_one_that_does_not_fit_is_found() {
    // The court must be at least as high as the paddle, and its first samples are 150 and 388.
    let params = tuned("paddle.height=200 score.to_win=1");
    let result = aim_within(Param::CourtHeight, "150..3000", "mean_rally=60", &params);
    assert!((200.0..388.0).contains(&holding(&result, &params)));
}

#[test]
fn the_whole_allowed_range_is_searched_before_the_answer_is_no() {
    let params = tuned("left.skill=10 right.skill=60");
    let found = holding(&aim(Param::LeftPaddleHeight, "left_win_rate=50%", &params), &params);
    assert!((found - 257.0).abs() < 8.0, "{found}");
}

#[test]
fn a_peak_between_two_samples_is_found() {
    // A lead of five takes longest between equals, at an error of 9. Even steps from 0 to 200 are
    // too wide to see that.
    let params = tuned("score.to_win=5 score.win_by=5 ball.speed=800 left.error=100");
    let result = aim_within(Param::LeftError, "0..200", "mean_seconds=100", &params);
    assert!((6.0..12.0).contains(&holding(&result, &params)));
}

#[test]
fn a_parameter_with_no_effect_is_never_the_answer() {
    let target = "mean_rally=8.8";
    let refused =
        Search::new(&[Param::LookNetWidth], &[target.parse().unwrap()], tuned(""), batch(9));
    assert!(refused.unwrap_err().to_string().starts_with("look.net_width has no effect"));

    let result = aim_within(Param::BallMaxSpeed, "10000..20000", target, &Params::default());
    assert_eq!(result.value(), None);
    assert!(result.to_string().starts_with("ball.max_speed has no effect here"), "{result}");
}

#[test]
fn a_range_that_does_not_fit_is_named_as_the_cause() {
    let result = aim_within(Param::PaddleHeight, "700..800", "mean_rally=8", &Params::default());
    assert_eq!(result.to_string(), "No paddle.height from 700 to 800 fits in the court.");
}

#[test]
fn few_matches_are_played_where_none_ends() {
    for target in ["left_win_rate=60%", "mean_rally=6"] {
        let progress = Progress::default();
        let result = search(Param::BallSize, target, &tuned("paddle.height=600")).run(&progress);
        assert!(
            result.unwrap().to_string().ends_with("Too few matches got far enough to be measured.")
        );
        assert!(progress.matches() < 2000, "{target}: {}", progress.matches());
    }
}

#[test]
fn a_search_is_the_same_on_any_number_of_threads_and_can_be_cancelled() {
    let search = search(Param::BallSpeed, "mean_seconds=60", &Params::default());
    let [one, five] = on_threads(|| search.run(&Progress::default()).unwrap());
    assert_eq!(one, five);

    let progress = Progress::default();
    progress.cancel();
    assert_eq!(search.run(&progress), None);
}

#[test]
fn a_value_that_meets_the_target_already_is_not_moved() {
    assert_eq!(aim(Param::BallSpeed, "left_win_rate=50%", &Params::default()).value(), Some(450.0));
}

#[test]
fn two_parameters_meet_two_targets() {
    for (names, targets, tuning) in [
        ("left.paddle_height,ball.speed", "left_win_rate=50% mean_rally=10", "right.skill=75"),
        ("left.skill,right.skill", "left_win_rate=70% mean_rally=12", ""),
        // Each parameter moves both figures the same way.
        ("paddle.height,ball.speed", "mean_rally=12 mean_seconds=120", ""),
        // Whole numbers, for which the other parameter must make up.
        ("left.head_start,left.paddle_height", "left_win_rate=50% mean_rally=10", "right.skill=80"),
        // The left never wins anywhere near the present values.
        (
            "left.skill,paddle.height",
            "left_win_rate=50% mean_rally=20",
            "left.skill=0 right.skill=90",
        ),
    ] {
        let params = tuned(tuning);
        assert_eq!(all_holding(&aim_all(names, targets, &params), &params).len(), 2);
    }
}

#[test]
fn the_change_is_about_the_smallest_that_meets_the_target() {
    let params = Params::default();
    let change =
        |height: f64, speed: f64| libm::hypot((height - 96.0) / 280.0, (speed - 450.0) / 1400.0);
    let found =
        all_holding(&aim_all("paddle.height,ball.speed", "mean_rally=15", &params), &params);
    let along_the_contour = [96.0, 104.0, 112.0, 120.0, 135.0, 150.0].map(|height| {
        let params = params.with_value(Param::PaddleHeight, height).unwrap();
        change(height, aim(Param::BallSpeed, "mean_rally=15", &params).value().unwrap())
    });
    let least = along_the_contour.into_iter().fold(f64::INFINITY, f64::min);
    assert!(change(found[0], found[1]) < 1.05 * least, "{found:?} against {along_the_contour:?}");
}

#[test]
fn a_parameter_that_the_targets_do_not_need_stays_as_it_is() {
    let params = Params::default();
    let targets = "left_win_rate=50% mean_rally=12";
    let found =
        all_holding(&aim_all("left.skill,ball.speed,serve.delay", targets, &params), &params);
    assert!(found[0] == 50.0 && found[1] < 450.0 && found[2] == 1.0, "{found:?}");
}

#[test]
fn the_nearest_meets_what_can_be_met_and_does_not_chase_luck() {
    // Neither parameter favours a side.
    let result = aim_all("paddle.height,ball.speed", "mean_rally=12 left_win_rate=80%", &tuned(""));
    let (values, stats) = result.closest().unwrap();
    assert_eq!(result.found(), None);
    assert!((value(Metric::MeanRally, &stats) - 12.0).abs() < 0.6, "{result}");
    assert!((96.0..130.0).contains(&values[0]) && (340.0..470.0).contains(&values[1]), "{result}");
}

#[test]
fn a_parameter_may_count_only_once_another_has_moved() {
    let params = tuned("ball.speedup=0");
    let target = ["mean_rally=12".parse().unwrap()];
    let new = |names: &[Param]| Search::new(names, &target, params.clone(), batch(9));
    assert!(new(&[Param::BallMaxSpeed, Param::BallSize]).is_err());
    assert!(new(&[Param::BallMaxSpeed, Param::BallSpeedup]).is_ok());
}

#[test]
fn a_head_start_and_the_score_to_win_bound_each_other() {
    let result = aim(Param::LeftHeadStart, "left_win_rate=10%", &Params::default());
    assert!(result.to_string().starts_with("No left.head_start from 0 to 6 gives"), "{result}");
    let to_win = search(Param::ScoreToWin, "mean_seconds=60", &tuned("right.head_start=3"));
    assert_eq!(to_win.variables()[0].bounds(), (4.0, 99.0));
}

#[test]
fn a_search_of_several_is_the_same_on_any_number_of_threads() {
    let [one, five] = on_threads(|| {
        aim_all("ball.size,paddle.speed", "mean_rally=6 mean_seconds=110", &Params::default())
    });
    assert_eq!(one, five);
}
