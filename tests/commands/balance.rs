//! `sweep` and `aim`.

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
    let ran =
        shell.run("sweep --preset blocks --vary bounce.nudge=1,2 --matches 2 --max-seconds 60");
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
