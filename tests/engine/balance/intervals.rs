//! A 95% interval holds the long-run value as often as it says.

use std::ops::Add;

use ponglab::balance::{BatchStats, Comparison, Estimate, MatchBatch, Metric, PairedStats};
use ponglab::params::{Params, PlayerKind, Players};
use ponglab::sim::TICKS_PER_SECOND;
use ponglab::sim::random::Stream;
use rayon::prelude::*;

use super::support::{batch, run, value};
use crate::support::{changed, preset, tuned};

/// Enough that an interval which holds 95% of the time is all but sure to pass.
const BLOCKS: usize = 600;
const POOL: usize = 100 * BLOCKS;

/// Short matches, so that there can be many.
fn cases() -> Vec<(&'static str, Params, MatchBatch)> {
    let usual = batch(1);
    let mut cases = Vec::from(
        [
            "score.to_win=2",
            // Whole matches are served to one side.
            "serve.toward=Loser ball.speed=2000",
            "serve.toward=Winner ball.speed=1500",
            // Rates near 0 and 1.
            "score.to_win=2 left.skill=100 right.skill=0 serve.toward=Loser",
            "score.to_win=3 left.skill=70 right.skill=30 ball.speed=900",
            // Lengths with a long tail.
            "score.to_win=1 ball.speedup=0 ball.speed=700",
            "score.to_win=2 score.win_by=2 ball.speed=1200",
            // Most matches are exactly alike, and a return is rare.
            "score.to_win=1 ball.speed=3000 serve.mirror=false",
            "score.to_win=3 ball.speed=20000 paddle.height=4 serve.toward=Loser",
        ]
        .map(|words| (words, tuned(words), usual)),
    );
    let players = Players { left: PlayerKind::Follower, right: PlayerKind::Ai };
    let pocket = changed(&preset("pocket"), "score.to_win=2");
    cases.push(("pocket", pocket, MatchBatch { players, ..usual }));
    let cut_short = MatchBatch { max_ticks: 15 * TICKS_PER_SECOND, ..usual };
    cases.push(("mostly unfinished", tuned("score.to_win=2"), cut_short));
    cases
}

trait Totals: Copy + Default + Add<Output = Self> {}
impl Totals for BatchStats {}
impl Totals for PairedStats {}

fn total<'a, T: Totals + 'a>(matches: impl IntoIterator<Item = &'a T>) -> T {
    matches.into_iter().fold(T::default(), |sum, one| sum + *one)
}

/// Small blocks are runs of seeds. Large ones are drawn from the pool, which is then the long run
/// itself, because so many more matches would take minutes.
fn blocks<T: Totals>(pool: &[T], size: usize) -> Vec<T> {
    if size * BLOCKS <= pool.len() {
        return pool.chunks_exact(size).map(total).collect();
    }
    let mut random = Stream::for_serve(1972, size as u64);
    (0..BLOCKS).map(|_| total((0..size).map(|_| &pool[random.below(pool.len())]))).collect()
}

/// Each size of block and each figure whose interval holds the pool's value too seldom.
fn shortfalls<T: Totals>(
    name: &str,
    pool: &[T],
    estimate: impl Fn(Metric, &T) -> Option<Estimate>,
) -> Vec<String> {
    let (long_run, mut shortfalls) = (total(pool), Vec::new());
    for size in [1, 2, 3, 5, 10, 20, 100, 1000] {
        let blocks = blocks(pool, size);
        for metric in Metric::ALL {
            let truth = estimate(metric, &long_run).unwrap().value;
            let estimates: Vec<_> = blocks.iter().filter_map(|it| estimate(metric, it)).collect();
            let held = estimates.iter().filter(|estimate| estimate.allows(truth)).count();
            let of = estimates.len();
            if of == 0 || held * 100 < of * 92 {
                shortfalls.push(format!("{name}: {metric:?} of {size} held {held} in {of}"));
            }
        }
    }
    shortfalls
}

#[test]
fn the_interval_of_a_difference_holds_the_long_run_value_in_92_blocks_of_100() {
    let cases = [
        // Most seeds give the same match under both.
        ("score.to_win=2", "paddle.height=96.2"),
        ("score.to_win=1", "ball.max_speed=900"),
        ("score.to_win=2 ball.speed=900", "left.paddle_height=105"),
        // The same points, and a length that differs by a fixed time.
        ("score.to_win=1", "serve.delay=2"),
        // Little in common, and rates near 0 and 1.
        ("score.to_win=2 ball.speed=900", "left.skill=100 right.skill=0"),
        ("serve.toward=Loser ball.speed=2000", "ball.speed=1800"),
        // Lengths with a long tail.
        ("score.to_win=1 ball.speedup=0 ball.speed=700", "paddle.height=100"),
    ];
    let shortfalls = |(a, change): (&str, &str)| {
        let (a, b) = (tuned(a), changed(&tuned(a), change));
        let one = |first_seed| {
            Comparison::new(a.clone(), b.clone(), MatchBatch { first_seed, ..batch(1) }).forecast()
        };
        let pool: Vec<_> = (0..POOL as u64).map(one).collect();
        shortfalls(change, &pool, |metric, stats| stats.difference(metric))
    };
    let shortfalls: Vec<_> = cases.into_par_iter().flat_map_iter(shortfalls).collect();
    assert!(shortfalls.is_empty(), "{shortfalls:#?}");
}

#[test]
fn every_interval_holds_the_long_run_value_in_92_blocks_of_100() {
    let shortfalls = |(name, params, batch): (&str, Params, MatchBatch)| {
        let one = |first_seed| run(MatchBatch { first_seed, ..batch }, &params);
        let pool: Vec<_> = (0..POOL as u64).map(one).collect();
        shortfalls(name, &pool, Metric::of)
    };
    let shortfalls: Vec<_> = cases().into_par_iter().flat_map_iter(shortfalls).collect();
    assert!(shortfalls.is_empty(), "{shortfalls:#?}");
}

#[test]
fn an_interval_holds_the_true_figure_about_19_times_in_20() {
    let params = tuned("score.to_win=3 left.skill=55");
    let part = |index: u64| run(MatchBatch { first_seed: index * 50, ..batch(50) }, &params);
    let parts: Vec<_> = (0..300).map(part).collect();
    let whole = parts.iter().fold(BatchStats::default(), |sum, part| sum + *part);
    for metric in Metric::ALL {
        let holds = |part: &&BatchStats| metric.of(part).unwrap().allows(value(metric, &whole));
        let held = parts.iter().filter(holds).count();
        assert!((270..=296).contains(&held), "{metric:?} held {held} times in 300");
    }
}

#[test]
fn one_match_gives_no_interval_for_a_mean() {
    let shown = Metric::MeanSeconds.with_interval(&run(batch(1), &Params::default()));
    assert!(shown.ends_with(" s (one match gives no interval)"), "{shown}");
}

#[test]
fn matches_that_are_all_alike_still_leave_room_for_one_that_is_not() {
    let params = tuned("paddle.speed=0 serve.mirror=false serve.angles=[30] score.to_win=1");
    let [few, many] = [3, 300].map(|matches| run(batch(matches), &params));
    assert_eq!((many.returns, many.ticks), (0, 100 * few.ticks));
    for metric in Metric::ALL {
        let [few, many] = [few, many].map(|stats| metric.of(&stats).unwrap());
        let [few, many] = [few, many].map(|estimate| estimate.high - estimate.low);
        assert!(many > 0.0 && few > 10.0 * many, "{metric:?}: {few}, then {many}");
    }
}

#[test]
fn an_interval_allows_for_the_matches_that_the_time_limit_cut_off() {
    let params = tuned("left.skill=60");
    let whole = run(batch(1000), &params);
    let cut = run(MatchBatch { max_ticks: 120 * 120, ..batch(1000) }, &params);
    for metric in [Metric::LeftWinRate, Metric::MeanSeconds] {
        let (truth, estimate) = (value(metric, &whole), metric.of(&cut).unwrap());
        assert!((estimate.low..=estimate.high).contains(&truth), "{truth} against {estimate:?}");
    }
}
