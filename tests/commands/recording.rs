//! `record`, `info`, `trace` and `params`.

use serde_json::json;

use crate::shell::Shell;

#[test]
fn info_and_trace_agree_on_a_recorded_match() {
    let shell = Shell::with_replays();
    let (info, trace) = (shell.json("info good.ron --json"), shell.ok("trace good.ron"));
    let rows: Vec<Vec<_>> = trace.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(
        rows[0].join(","),
        "tick,ball_x,ball_y,ball_vx,ball_vy,left_y,right_y,left_score,right_score,event,\
         ball_spin,left_vy,right_vy"
    );
    assert_eq!(rows[1].join(","), "0,400,300,0,0,300,300,0,0,,0,0,0");
    assert_eq!(rows[121][9], "serve");
    let last = rows.last().unwrap();
    assert_eq!(
        (info["ticks"].to_string(), info["ticks"].clone()),
        (last[0].into(), json!(rows.len() - 2))
    );
    assert_eq!(info["score"].to_string(), format!("[{},{}]", last[7], last[8]));
    assert_eq!(format!("point_{}", info["winner"].as_str().unwrap()), last[9]);
    assert_eq!(
        (&info["returns"], &info["edits"]),
        (&json!(trace.matches("hit_").count()), &json!(1))
    );
}

#[test]
fn the_same_command_writes_the_same_bytes_and_never_overwrites_unasked() {
    let shell = Shell::new();
    shell.ok("record -o a.ron --preset arcade --seed 5");
    shell.ok("record -o 'with space/b.ron' --preset arcade --seed 5");
    shell.refuses("record -o a.ron --seed 6", "already exists; --force replaces it");
    assert_eq!(shell.read("a.ron"), shell.read("with space/b.ron"));
    shell.ok("record -o a.ron --seed 6 --force");
    assert_eq!(shell.json("info a.ron --json")["seed"], 6);
}

#[test]
fn a_match_that_no_one_can_win_stops_at_the_time_limit() {
    let shell = Shell::new();
    let ran = shell
        .run("record -o a.ron --set paddle.height=600 --max-seconds 20 --edit 9000:ball.size=9");
    assert!(
        ran.err.contains("unfinished at 0:20.00") && ran.err.contains("never reached"),
        "{ran:?}"
    );
    let info = shell.json("info a.ron --json");
    assert_eq!((&info["ticks"], &info["winner"]), (&json!(2400), &json!(null)));
}

#[test]
fn a_bad_setup_is_refused_with_its_cause_and_writes_nothing() {
    let shell = Shell::with_replays();
    shell.write("fast.ron", "(\n  padle: (height: 60),\n)");
    for (setup, cause) in [
        ("--set ball.speed=90000", "must be between 30 and 20000 px/s"),
        ("--set ball.speed=450,5", "did you mean `450.5`?"),
        ("--set Ball.Speed=500", "did you mean `ball.speed`?"),
        ("--set ball.size=5 --set ball.size=6", "gives ball.size twice"),
        ("--preset fast.ron", "fast.ron:2:3: unknown group `padle`; did you mean `paddle`?"),
        ("--preset good.ron", "this is a replay, not a preset"),
        ("--preset arcde", "did you mean `arcade`?"),
        ("--left robot", "expected one of keys, mouse, ai, follower"),
        ("--edit 60:court.height=150 --set paddle.height=200", "--edit at tick 60"),
        ("--max-seconds 1e18", "24 hours"),
    ] {
        shell.refuses(&format!("record -o out.ron {setup}"), cause);
    }
    assert!(!shell.path("out.ron").exists());
}

#[test]
fn params_gives_the_values_under_a_preset_of_the_users_own() {
    let shell = Shell::new();
    shell.write("home/presets/mine.ron", "(name: \"Fast and small\", ball: (speed: 900))");
    let params = shell.json("params --preset 'fast and small' --set serve.angles=[15,45] --json");
    let speed = &params["ball.speed"];
    let found =
        json!([speed["value"], speed["default"], speed["min"], speed["max"], speed["unit"]]);
    assert_eq!(found, json!([900, 450, 30, 20000, "px/s"]));
    assert_eq!(params["serve.angles"]["value"], json!([15, 45]));
    assert!(shell.ok("params --preset mine").contains("900 *"));
}
