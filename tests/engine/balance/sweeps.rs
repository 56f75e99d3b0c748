//! Batches, grids and sweeps.

use ponglab::balance::{Axis, Grid, MatchBatch, Metric, Pick, Progress, Sweep};
use ponglab::params::{Params, PlayerKind, Players};
use ponglab::replay::{Playback, Replay};
use ponglab::session::Session;
use ponglab::sim::{Event, Side};
use rayon::iter::ParallelIterator;

use super::support::{batch, run, value};
use crate::support::{HOUR, preset, tuned};

fn grid(axes: &[&str]) -> Result<Grid, String> {
    let axes = axes.iter().map(|axis| axis.parse()).collect::<Result<_, _>>();
    axes.and_then(|axes| Grid::new(&Params::default(), axes)).map_err(|error| error.to_string())
}

#[test]
fn a_sweeps_match_is_the_same_match_recorded_and_replayed_tick_by_tick() {
    let follower = Players { left: PlayerKind::Follower, right: PlayerKind::Ai };
    for (params, players) in [(tuned("bounce.spin=30"), Players::AI), (preset("pocket"), follower)]
    {
        let (mut ticks, mut left_wins, mut rallies) = (0, 0, Vec::new());
        for seed in 40..45 {
            let mut session = Session::recorded(params.clone(), seed, players);
            session.play_to(HOUR);
            let replay = Replay::from_ron(&session.replay().unwrap().to_ron()).unwrap();
            let (mut playback, mut rally) = (Playback::new(&replay), (Side::Left, 0));
            for tick in 1..=replay.ticks() {
                let mut events = Vec::new();
                playback.leap(tick, &mut |event| events.push(event));
                for event in events {
                    match event {
                        Event::Serve => rally = (playback.game().state().ball.heading(), 0),
                        Event::Hit { .. } => rally.1 += 1,
                        Event::Point(winner) => rallies.push((rally.0, rally.1, winner)),
                        Event::Wall => {}
                    }
                }
            }
            ticks += u64::from(replay.ticks());
            left_wins += u64::from(playback.game().state().winner() == Some(Side::Left));
        }
        let stats = run(MatchBatch { players, ..batch(5) }, &params);
        assert_eq!((stats.ticks, stats.left_wins, stats.unfinished()), (ticks, left_wins, 0));
        let mean = |of: fn(&(Side, u32, Side)) -> u32| {
            f64::from(rallies.iter().map(of).sum::<u32>()) / rallies.len() as f64
        };
        assert_eq!(value(Metric::MeanRally, &stats), mean(|rally| rally.1));
        assert_eq!(value(Metric::ReceiverWinRate, &stats), mean(|it| (it.0 == it.2).into()));
        assert_eq!(value(Metric::LeftServeRate, &stats), mean(|it| (it.0 == Side::Left).into()));
        assert_eq!(value(Metric::MeanSeconds, &stats), ticks as f64 / 5.0 / 120.0);
    }
}

#[test]
fn every_cell_plays_the_same_seeds_on_any_number_of_threads() {
    let grid = grid(&["ball.speed=400,700", "look.net_width=1,2"]).unwrap();
    let sweep = Sweep::new(grid, batch(70)).unwrap();
    let [one, five] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| sweep.results(&Progress::default()).collect::<Vec<_>>())
    });
    assert_eq!(one, five);
    assert!(one[0].1 == one[1].1 && one[1].1 != one[2].1);
    assert_eq!(one[2].1, run(batch(70), &tuned("ball.speed=700")));
}

#[test]
fn unfinished_matches_count_apart_from_wins_and_lengths() {
    let stats = run(MatchBatch { max_ticks: 150 * 120, ..batch(200) }, &Params::default());
    assert!((20..180).contains(&stats.unfinished()), "{stats:?}");
    assert!(value(Metric::MeanSeconds, &stats) < 150.0);
    assert_eq!(
        value(Metric::LeftWinRate, &stats),
        stats.left_wins as f64 / stats.finished() as f64
    );

    assert_eq!(value(Metric::MeanRally, &stats), stats.returns as f64 / stats.points() as f64);

    let never = run(MatchBatch { max_ticks: 9000, ..batch(3) }, &tuned("paddle.height=600"));
    assert_eq!((never.unfinished(), never.ticks), (3, 27_000));
    assert!(Metric::ALL.iter().all(|metric| metric.of(&never).is_none()));
}

#[test]
fn the_longest_and_the_shortest_match_are_found_and_verify() {
    let (params, progress) = (Params::default(), Progress::default());
    let lengths =
        (40..60).map(|first_seed| run(MatchBatch { first_seed, ..batch(1) }, &params).ticks);
    let (lengths, stats) = (lengths.collect::<Vec<_>>(), run(batch(20), &params));
    let nearest = |to: u64| lengths.iter().copied().min_by_key(|ticks| ticks.abs_diff(to)).unwrap();
    for (pick, to) in
        [(Pick::Shortest, 0), (Pick::Typical, stats.ticks / 20), (Pick::Longest, 1 << 40)]
    {
        let replay = batch(20).record(&params, pick, &stats, &progress).unwrap();
        assert_eq!((u64::from(replay.ticks()), replay.verify()), (nearest(to), Ok(())));
    }
}

#[test]
fn a_cancelled_batch_gives_no_result() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(batch(1_000_000_000).run(&Params::default(), &progress), None);
}

#[test]
fn values_are_read_as_lists_or_as_even_steps() {
    for (text, values) in [
        ("ball.speed=300..900:4", "300 500 700 900"),
        ("serve.delay = 0.3..0:4", "0.3 0.2 0.1 0"),
        ("ball.speed=300, 450.5,", "300 450.5"),
        ("serve.angles=[15,45],[-30]", "[15, 45] [-30]"),
        ("bounce.model=mirror,Aim", "Mirror Aim"),
        ("left.error=Auto,5", "Auto 5"),
    ] {
        let axis: Axis = text.parse().unwrap();
        assert_eq!(axis.values().iter().map(|it| it.bare()).collect::<Vec<_>>().join(" "), values);
    }
}

#[test]
fn a_bad_grid_is_refused_with_the_cause() {
    for (axes, cause) in [
        (&["ball.sped=1"][..], "did you mean `ball.speed`"),
        (&["ball.speed"], "ball.speed is empty"),
        (&["ball.speed=300,NaN"], "ball.speed is NaN"),
        (&["ball.speed=300..900"], "is missing, but must be between 2 and 100000, like 300..900:7"),
        (&["ball.speed=300..900:99999999999"], "must be between 2 and 100000"),
        (&["score.to_win=1..10:3"], "score.to_win is 5.5, but must be a whole number"),
        (&["bounce.model=1..2:2"], "a range needs numbers"),
        (&["ball.size=5", "ball.size=6"], "varied twice"),
        (&["ball.size=2..9:400", "ball.speed=30..90:400"], "400 by 400, past the limit"),
        (
            &["paddle.height=100,500", "court.height=600,400"],
            "with paddle.height = 500, court.height = 400:",
        ),
    ] {
        let error = grid(axes).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert!(Sweep::new(grid(&["ball.size=2,3"]).unwrap(), batch(600_000_000)).is_err());
}

#[test]
fn a_batch_of_no_matches_is_empty_and_not_cancelled() {
    let stats = run(batch(0), &Params::default());
    assert!(Metric::ALL.iter().all(|metric| metric.of(&stats).is_none()));
}

#[test]
fn a_sweep_names_each_axis_that_changes_nothing() {
    let idle = |axes: &[&str], cells_played| {
        let sweep = Sweep::new(grid(axes).unwrap(), batch(5)).unwrap();
        let results: Vec<_> = sweep.results(&Progress::default()).collect();
        sweep.idle_axes(results.into_iter().take(cells_played))
    };
    let axes = ["ball.size=9,20", "ball.max_speed=19000,20000", "bounce.nudge=1,2"];
    let nudge = "bounce.nudge has no effect unless bounce.model is Nudge";
    let top_speed = "ball.max_speed had no effect here: its values all gave the same results";
    assert_eq!(idle(&axes, 8), [top_speed, nudge]);
    assert_eq!(idle(&axes, 7), [nudge]);
    assert!(idle(&["bounce.model=Aim,Nudge", "bounce.nudge=1,200", "ball.size=9"], 4).is_empty());
}

#[test]
fn a_forecast_is_bounded_when_nobody_returns_and_there_is_no_time_limit() {
    let endless = "score.to_win=0 paddle.speed=0 serve.mirror=false serve.angles=[30]";
    let stats =
        MatchBatch { max_ticks: ponglab::sim::Tick::MAX, ..batch(1) }.forecast(&tuned(endless));
    assert!(stats.returns == 0 && (1..200_000).contains(&stats.points()), "{stats:?}");
}
