//! The commands, given a scenario.

use serde_json::json;

use crate::shell::Shell;

const EXAMPLE: &str = r#"(
    version: 2,
    description: "The very end of the paddle still returns the ball.",
    start: (ball: (x: 200, y: 354.8, vx: -450, vy: 0), left_y: 300),
    ticks: 48,
    expect: [HitLeft],
)"#;

/// With `end.ron`, which passes, and `miss.ron`, which fails.
fn with_scenarios() -> Shell {
    let shell = Shell::new();
    shell.write("end.ron", EXAMPLE);
    shell.write("miss.ron", EXAMPLE.replace("354.8", "356").replace("48", "60"));
    shell
}

#[test]
fn verify_takes_scenarios_and_a_failure_reads_plainly() {
    let shell = with_scenarios();
    assert_eq!(shell.ok("verify end.ron"), "1 scenario: 1 passed, 0 diverged, 0 unreadable\n");
    shell.ok("record -o a.ron --max-seconds 5");
    let ran = shell.run("verify a.ron end.ron miss.ron --junit report.xml");
    assert_eq!(
        (ran.code, &ran.out[..]),
        (
            1,
            "miss.ron: fails at tick 52 (0:00.43): expected HitLeft, but got PointRight\n  \
             it tests: The very end of the paddle still returns the ball.\n  \
             see it: ponglab watch miss.ron --tick 52\n\
             1 replay and 2 scenarios: 2 passed, 1 diverged, 0 unreadable\n"
        )
    );
    let xml = shell.read("report.xml");
    assert!(
        xml.contains(r#"failures="1" errors="0""#) && xml.contains("but got PointRight"),
        "{xml}"
    );
    let file = &shell.json("verify miss.ron --json")["files"][0];
    assert_eq!(
        json!([file["status"], file["tick"], file["event"], file["message"]]),
        json!(["diverged", 52, "point_right", "expected HitLeft, but got PointRight"])
    );
}

#[test]
fn a_scenario_with_a_slip_is_still_known_as_one() {
    let shell = Shell::new();
    for (text, cause) in [
        (
            EXAMPLE.replace("expect", "expects"),
            "a.ron:6:5: unknown field `expects`; did you mean `expect`?",
        ),
        (EXAMPLE.replace("354.8", "354,8"), "a.ron:4:35: a comma ends a value"),
        (EXAMPLE.replace("ticks: 48,", ""), "`ticks` is missing"),
        ("(start: (left_y: 100))".to_owned(), "`ticks` is missing"),
        ("(seed: 1, params: (), ticks: 9)".to_owned(), "`expect` is missing"),
    ] {
        shell.write("a.ron", text);
        shell.refuses("verify a.ron", cause);
    }
}

#[test]
fn the_other_commands_take_a_scenario_as_it_plays_today() {
    let shell = with_scenarios();
    assert!(shell.ok("info miss.ron").contains("scenario     fails at tick 52"));
    let info = shell.json("info end.ron --json");
    assert_eq!(
        json!([info["ticks"], info["returns"], info["scenario"]["passed"]]),
        json!([48, 1, true])
    );
    assert!(shell.ok("trace end.ron --from 42 --to 42").ends_with(",hit_left,0,0,0\n"));
    assert!(
        shell.ok("events end.ron").contains("\nend.ron,42,0.350,hit_left,left,100,472.5,50,1,1,")
    );
    assert!(shell.run("diff end.ron miss.ron").out.contains("ball_y  354.8 against 356"));
    shell.ok("clip end.ron -o replay.ron");
    shell.ok("diff end.ron replay.ron");
    shell.refuses("watch end.ron --tick 49", "end.ron ends at tick 48");
}

#[test]
fn a_scenario_is_never_blessed_and_one_that_passes_does_not_trouble_bless() {
    let shell = with_scenarios();
    let before = shell.read("miss.ron");
    let ran = shell.run("bless . --yes --force");
    assert!(ran.code == 1 && ran.out.contains("a scenario is never blessed"), "{ran:?}");
    assert_eq!((shell.read("miss.ron"), shell.read("end.ron")), (before, EXAMPLE.to_owned()));
    shell.ok("bless end.ron --yes");
}
