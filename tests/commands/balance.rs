//! `sweep`, `compare`, `rank` and `aim`.

use crate::shell::Shell;

#[test]
fn csv_has_a_row_for_each_cell_and_is_the_same_for_any_jobs() {
    let shell = Shell::new();
    let line =
        "sweep --vary ball.speed=300..900:3 --vary serve.angles=[10,20],[45] --matches 40 --csv";
    let csv = shell.ok(&format!("{line} --jobs 1"));
    assert_eq!(csv, shell.ok(&format!("{line} --jobs 3")));
    let lines: Vec<_> = csv.lines().collect();
    assert_eq!(
        lines[0],
        "ball.speed,serve.angles,matches,unfinished,left_win_rate,win_rate_low,win_rate_high,\
         mean_rally,mean_seconds,ticks"
    );
    assert_eq!(lines.len(), 7);
    assert!(lines[3].starts_with("600,\"[10, 20]\",40,0,0."), "{csv}");
}

#[test]
fn a_sweep_of_one_match_is_the_match_that_record_gives() {
    let (shell, setup) = (Shell::new(), "--preset arcade --left follower --seed 12");
    shell.ok(&format!("record -o a.ron {setup}"));
    let ticks = &shell.json("info a.ron --json")["ticks"];
    assert!(
        shell.ok(&format!("sweep --matches 1 --csv {setup}")).ends_with(&format!(",{ticks}\n"))
    );
}

#[test]
fn a_sweep_says_what_would_otherwise_puzzle() {
    let shell = Shell::new();
    let ran = shell
        .run("sweep --set score.to_win=0 --vary bounce.nudge=1,2 --matches 2 --max-seconds 60");
    assert!(
        ran.err.contains("no match can finish") && ran.err.contains("bounce.nudge has no effect")
    );
    assert!(
        ran.out.contains("unfinished") && ran.out.contains("ai v ai, 2 matches a row"),
        "{ran:?}"
    );
}

#[test]
fn a_bad_sweep_is_refused_before_any_work() {
    let shell = Shell::new();
    shell.refuses("sweep --matches 100000000 --vary paddle.height=50,700", "at most court.height");
    shell.refuses(
        "sweep --matches 100000000 --vary ball.size=2..50:99",
        "the total must be between",
    );
    shell.refuses("sweep --matches 0", "--matches");
    shell.refuses("sweep --jobs 0", "--jobs");
}

#[test]
fn aim_exits_with_1_when_no_value_meets_the_target() {
    let shell = Shell::new();
    let found = shell.json("aim ball.speed mean_rally=4 --matches 100 --json");
    assert!((found["closest"]["measured"].as_f64().unwrap() - 4.0).abs() < 0.2, "{found}");
    assert!(found["value"].as_f64().unwrap() > 450.0);
    let ran = shell.run("aim ball.speed mean_rally=4 --matches 100 --within 200..400");
    assert!(ran.code == 1 && ran.out.starts_with("No ball.speed from 200 to 400"), "{ran:?}");
    shell.refuses("aim ball.speed left_win_rate=50", "between 0% and 100%");
    shell.refuses("aim bounce.model mean_rally=4", "is not a number");
}

#[test]
fn an_endless_preset_is_played_to_11_unless_the_score_is_chosen() {
    let shell = Shell::new();
    let sweep = |more: &str| shell.run(&format!("sweep --preset blocks --matches 9 --csv {more}"));
    let (usual, to_11) = (sweep(""), sweep("--set score.to_win=11"));
    assert!(usual.out == to_11.out && usual.out.contains("\n9,0,"), "{usual:?}");
    assert!(usual.err.contains("played to 11") && to_11.err.is_empty(), "{usual:?}");
    assert!(sweep("--set score.to_win=0").out.contains("\n9,9,,"));
    let varied = sweep("--vary score.to_win=0,3");
    assert!(varied.out.contains("\n0,9,9,,") && varied.out.contains("\n3,9,0,"), "{varied:?}");
    assert!(!varied.err.contains("played to 11"));

    let aimed = shell.run("aim paddle.height mean_seconds=200 --preset blocks --matches 50");
    assert!(aimed.code == 0 && aimed.err.contains("played to 11"), "{aimed:?}");
}

#[test]
fn a_parameter_with_no_effect_is_named_once_with_the_reason() {
    let shell = Shell::new();
    for (arguments, warning) in [
        ("--vary look.net_width=1,9", "look.net_width has no effect on play"),
        ("--vary left.aim=0,100 --left follower", "left.aim has no effect while a follower"),
        ("--set left.error=3 --left follower", "left.error has no effect while a follower"),
        ("--vary ball.max_speed=19000,20000", "ball.max_speed had no effect here"),
    ] {
        let ran = shell.run(&format!("sweep --matches 3 {arguments}"));
        assert!(ran.code == 0 && ran.err.matches(warning).count() == 1, "{ran:?}");
    }
    shell.refuses("aim look.net_width mean_rally=8.8", "only changes the look");
    shell.refuses("aim bounce.nudge mean_rally=8.8", "unless bounce.model is Nudge");
    shell.refuses("aim left.aim mean_rally=5 --left follower", "a follower plays on the left");
    let recorded = shell.run("record -o a.ron --left follower --set left.aim=9");
    assert!(recorded.err.contains("left.aim has no effect"), "{recorded:?}");
}

#[test]
fn a_setting_that_can_count_gets_no_warning() {
    let shell = Shell::new();
    for line in [
        "record -o a.ron --set look.net_width=9 --set left.skill=9",
        "record -o b.ron --set bounce.nudge=9 --edit 60:bounce.model=Nudge",
        "params --set left.skill=9",
        "sweep --matches 3 --set ball.max_speed=600 --vary ball.speedup=0,5",
        "aim ball.speedup mean_rally=12 --matches 50 --set ball.speedup=0 --set ball.max_speed=999",
    ] {
        let ran = shell.run(line);
        assert!(ran.code == 0 && !ran.err.contains("warning"), "{line}: {ran:?}");
    }
}

#[test]
fn aim_takes_several_parameters_targets_and_ranges() {
    let shell = Shell::new();
    let line =
        "aim left.paddle_height,ball.speed left_win_rate=50% mean_rally=10 --set right.skill=75";
    let found = shell.json(&format!("{line} --within ball.speed=300..900 --json"));
    let [height, speed] = ["left.paddle_height", "ball.speed"].map(|name| &found["values"][name]);
    assert!(height.as_f64() > Some(100.0) && speed.as_f64() > Some(450.0), "{found}");
    assert!(found["value"].is_null() && found["targets"]["mean_rally"]["met"] == true);

    let ran = shell.run(&format!("{line} --within left.paddle_height=50..100 --json"));
    let missed: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    assert!(ran.code == 1 && missed["values"].is_null(), "{ran:?}");
    assert_eq!(missed["closest"]["values"]["left.paddle_height"], 100.0);

    shell.refuses(&format!("{line} --within 300..900"), "must name one");
    shell.refuses(&format!("{line} --within ball.size=3..9"), "is not searched");
    shell.refuses("aim ball.speed,ball.speed mean_rally=4", "`ball.speed` is given twice");
    shell.refuses("aim ball.speed mean_rally=4 mean_rally=5", "`mean_rally` is given twice");
}

#[test]
fn compare_gives_each_figure_as_a_sweep_does_and_their_difference() {
    let shell = Shell::new();
    let setup = "--set score.to_win=3 --right follower --matches 200 --seed 5";
    let compared = shell.json(&format!("compare default pocket {setup} --json"));
    assert_eq!(compared.as_object().unwrap().len(), 5);
    let number = |key: &str| compared["mean_rally"][key].as_f64().unwrap();
    for (key, preset) in [("a", "default"), ("b", "pocket")] {
        let csv = shell.ok(&format!("sweep --preset {preset} {setup} --csv"));
        assert!(csv.contains(&format!(",{:.6},", number(key))), "{csv} {compared}");
    }
    assert!((number("difference") - (number("b") - number("a"))).abs() < 1e-9);
    assert!(number("low") < number("difference") && number("difference") < number("high"));
}

#[test]
fn compare_says_what_cannot_be_told_apart_and_shows_the_spreads() {
    let shell = Shell::new();
    let text = shell.ok("compare default arcade --matches 200");
    let line = |start: &str| text.lines().find(|line| line.starts_with(start)).unwrap();
    assert!(line("left wins").ends_with("cannot be told apart"), "{text}");
    assert!(line("mean rally").ends_with(')') && line("  ace").ends_with('%'), "{text}");
    assert!(shell.ok("compare default default --matches 9").contains("the same results"));
    shell.refuses("compare default arcad", "arcade");
    shell.refuses("compare default arcade --preset blocks", "cannot be used with");
}

#[test]
fn rank_lists_the_largest_effect_first_and_is_the_same_for_any_jobs() {
    let shell = Shell::new();
    let csv = shell.ok("rank mean_rally --matches 100 --csv --jobs 1");
    assert_eq!(csv, shell.ok("rank mean_rally --matches 100 --csv --jobs 3"));
    assert!(
        csv.starts_with("name,effect,") && csv.lines().nth(1).unwrap().starts_with("ball.speed,")
    );
    let text = shell.ok("rank left_win_rate --matches 100");
    let unclear = text.lines().find(|line| line.starts_with("Cannot be told from luck")).unwrap();
    assert!(unclear.contains("ball.speed") && !unclear.contains("left.error"), "{text}");
    shell.refuses("rank mean_raly", "did you mean `mean_rally`");
    shell.refuses("rank mean_seconds --max-seconds 1", "no match got far enough");
}

#[test]
fn rank_says_why_nothing_stands_out() {
    let shell = Shell::new();
    let ran = shell.run("rank mean_seconds --max-seconds 100 --matches 100");
    assert!(ran.err.contains("raise --max-seconds") && !ran.out.contains("luck"), "{ran:?}");
    let text = shell.ok("rank left_serve_rate --matches 20");
    assert!(text.contains("No parameter moves") && !text.contains("ball.speed"), "{text}");
}

#[test]
fn a_sweep_gives_no_figure_of_points_where_hardly_any_rally_ended() {
    let line = "sweep --preset arcade --set ball.speed=100 --set paddle.height=160";
    let ran = Shell::new().run(line);
    assert!(ran.out.contains("over ") && ran.out.contains("too few points"), "{ran:?}");
}

#[test]
fn aim_says_what_moves_and_from_where() {
    let shell = Shell::new();
    let text = shell.ok("aim paddle.height,serve.delay mean_rally=12 --matches 100");
    assert!(text.starts_with("paddle.height 96 → 1") && !text.contains("serve.delay"), "{text}");
    let text = shell.ok("aim ball.speed left_win_rate=50%");
    assert!(text.starts_with("Every target is met already"), "{text}");
}

#[test]
fn the_nearest_is_no_large_change_that_luck_favoured() {
    let line = "aim paddle.height,ball.speed left_win_rate=80% mean_rally=10 --json";
    let missed: serde_json::Value = serde_json::from_str(&Shell::new().run(line).out).unwrap();
    assert!(missed["closest"]["values"]["paddle.height"].as_f64().unwrap() < 130.0, "{missed}");
    assert_eq!(missed["targets"]["mean_rally"]["met"], true, "{missed}");
}
