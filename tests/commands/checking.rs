//! `verify`.

use serde_json::json;

use crate::shell::Shell;

#[test]
fn a_divergence_names_the_tick_the_fields_the_outcome_and_the_command_that_shows_it() {
    let shell = Shell::with_replays();
    assert_eq!(shell.ok("verify good.ron"), "1 replay: 1 passed, 0 diverged, 0 unreadable\n");
    let ran = shell.run("verify .");
    assert_eq!(ran.code, 1);
    for part in [
        "changed.ron: diverges at tick 120 (0:01.00), at serve",
        "ball_vx      recorded ",
        "outcome",
        "ponglab watch ./changed.ron --tick 120",
        "2 replays: 1 passed, 1 diverged, 0 unreadable",
    ] {
        assert!(ran.out.contains(part), "no `{part}` in {ran:?}");
    }
}

#[test]
fn verify_sums_up_what_changed_over_all_the_files() {
    let shell = Shell::new();
    shell.ok("record -o good.ron --seed 3");
    shell.write("changed.ron", shell.read("good.ron").replace("max_angle: 50", "max_angle: 50.9"));
    let out = shell.run("verify .").out;
    let summary = out.lines().last().unwrap();
    assert!(
        summary.contains("differ. All are returns under Aim, by at most 0.9 degrees."),
        "{out}"
    );

    let returns = shell.json("info good.ron --json")["returns"].as_u64().unwrap();
    let report = shell.json("verify . --json");
    let column = |key: &str| {
        json!(report["changes"].as_array().unwrap().iter().map(|it| &it[key]).collect::<Vec<_>>())
    };
    assert_eq!(column("kind"), json!(["serve", "return", "wall", "flight", "paddle", "point"]));
    assert_eq!(column("differ"), json!([0, returns, 0, 0, 0, 0]));
    assert_eq!(column("checked")[1], 2 * returns);
    assert_eq!(
        (&report["files"][0]["cause"], &report["summary"]),
        (&json!("return"), &json!(summary))
    );
    assert_eq!(shell.json("verify good.ron --json")["changes"][1]["checked"], returns);
}

#[test]
fn verify_goes_on_past_a_bad_file_and_reports_as_json_and_junit() {
    let shell = Shell::with_replays();
    shell.write("a <&> \"short\".ron", &shell.read("good.ron")[..2000]);
    assert_eq!(shell.run("verify . --junit report.xml").code, 2);
    let report = shell.json("verify . --json");
    let statuses: Vec<_> =
        report["files"].as_array().unwrap().iter().map(|it| &it["status"]).collect();
    assert_eq!(json!(statuses), json!(["unreadable", "diverged", "passed"]));
    assert_eq!(report["files"][1]["differences"][0]["field"], "ball_vx");

    let xml = shell.read("report.xml");
    assert!(xml.contains(r#"tests="3" skipped="0" failures="1" errors="1""#), "{xml}");
    assert!(xml.contains("a &lt;&amp;&gt; &quot;short&quot;.ron"), "{xml}");
}

#[test]
fn nothing_to_check_is_never_a_pass() {
    let shell = Shell::with_replays();
    let text = shell.read("good.ron");
    shell.write("empty/notes.txt", "");
    shell.write(
        "bare.ron",
        format!("{}checkpoints: [])", text.split_once("checkpoints:").unwrap().0),
    );
    shell.write("huge.ron", text.replace("(120, [Serve]", "(1000000000000000000, [Serve]"));
    shell.write("preset.ron", "(ball: (speed: 900))");
    shell.refuses("verify empty", "nothing to verify");
    shell.refuses("verify missing.ron", "cannot read it");
    shell.refuses("verify bare.ron", "has lost its checkpoints");
    shell.refuses("verify huge.ron", "past the limit");
    shell.refuses("verify preset.ron", "this is a preset, not a replay");
    shell.refuses("verify --junit good.ron changed.ron", "would write over good.ron");
}
