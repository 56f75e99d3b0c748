//! `clip`, `diff`, `events`, a range of `trace`, and `info` on many files.

use serde_json::{Value, json};

use crate::shell::Shell;

fn rows(csv: &str) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

#[test]
fn a_range_of_trace_is_those_rows_of_the_whole() {
    let shell = Shell::with_replays();
    let whole = rows(&shell.ok("trace good.ron"));
    let last = whole.len() - 1;
    for (from, to) in [(0, 0), (1, 3), (120, 120), (499, 502), (last, last), (last - 2, last + 99)]
    {
        let part = rows(&shell.ok(&format!("trace good.ron --from {from} --to {to}")));
        assert_eq!(part, whole[from..=to.min(last)]);
    }
    shell.refuses("trace good.ron --from 9 --to 8", "must not be after --to");
    shell.refuses("trace good.ron --from 999999", "good.ron ends at tick");
}

#[test]
fn events_has_the_serves_returns_and_points_of_the_trace_with_their_place_in_the_rally() {
    let shell = Shell::with_replays();
    let (events, trace) = (rows(&shell.ok("events good.ron")), rows(&shell.ok("trace good.ron")));
    let happenings: Vec<_> = trace.iter().filter(|row| row[9].contains(['_', 's'])).collect();
    assert_eq!(events.len(), happenings.len());
    let (mut rally, mut returns) = (0, 0);
    for (event, tick) in events.iter().zip(happenings) {
        assert!(event[1] == tick[0] && tick[9].contains(&event[3]), "{event:?}");
        match &event[3][..] {
            "serve" => (rally, returns) = (rally + 1, 0),
            name => returns += i32::from(name.starts_with("hit")),
        }
        assert_eq!(event[8..10], [rally.to_string(), returns.to_string()]);
        if event[3].starts_with("hit") {
            // Under Aim, 50 degrees at an offset of 100.
            let [offset, angle] = [5, 7].map(|column| event[column].parse::<f64>().unwrap());
            assert!((angle - offset / 2.0).abs() < 0.3, "{event:?}");
        }
    }
}

#[test]
fn a_file_name_stays_text_in_a_spreadsheet() {
    let shell = Shell::with_replays();
    for (name, cell) in [
        ("=1+1.ron", "./=1+1.ron"),
        ("@a.ron", "./@a.ron"),
        ("-1.ron", "./-1.ron"),
        (" +1.ron", "./ +1.ron"),
        ("1e5", "./1e5"),
        ("a,\"b\".ron", "\"a,\"\"b\"\".ron\""),
        ("a;=1.ron", "\"a;=1.ron\""),
        ("a\n=1.ron", "a\\n=1.ron"),
        ("матч.ron", "матч.ron"),
    ] {
        shell.write(name, shell.read("good.ron"));
        let out = shell.ok(&format!("events -- '{name}'"));
        assert!(out.lines().nth(1).unwrap().starts_with(&format!("{cell},120,")), "{out}");
    }
}

#[test]
fn info_and_events_take_folders_and_go_on_past_a_bad_file() {
    let shell = Shell::with_replays();
    shell.write("bad.ron", "(");
    for line in ["info .", "info . --json", "events ."] {
        let ran = shell.run(line);
        assert!(ran.code == 2 && ran.err.contains("bad.ron:1:"), "{ran:?}");
        assert!(ran.out.contains("changed.ron") && ran.out.contains("good.ron"), "{ran:?}");
    }
    let mut one = shell.json("info good.ron --json");
    assert_eq!(one.get("path"), None);
    one["path"] = json!("good.ron");
    for (line, count) in [("info good.ron --jsonl", 1), ("info good.ron changed.ron --json", 2)] {
        let objects: Vec<Value> = shell.ok(line).lines().map(|it| it.parse().unwrap()).collect();
        assert_eq!((objects.len(), &objects[0]), (count, &one));
    }
    shell.write("empty/notes.txt", "");
    shell.refuses("events empty", "nothing to read");
}

#[test]
fn a_clip_runs_between_checkpoints_verifies_and_never_overwrites_unasked() {
    let shell = Shell::with_replays();
    let events = rows(&shell.ok("events good.ron"));
    let [from, to] = [1, 3].map(|index| events[index][1].parse::<u32>().unwrap());
    let line = format!("clip good.ron -o clip.ron --from {} --to {}", from + 1, to - 1);
    assert!(shell.ok(&line).starts_with(&format!("clip.ron: ticks {from} to {to},")));
    shell.ok("verify clip.ron");
    let info = shell.json("info clip.ron --json");
    assert_eq!(
        json!([info["ticks"], info["source"]]),
        json!([to - from, { "replay": "good", "tick": from }])
    );

    let first = shell.read("clip.ron");
    shell.refuses("clip good.ron -o clip.ron --to 200", "--force replaces it");
    shell.refuses("clip good.ron -o clip.ron --force --from 120 --to 120", "no play to clip");
    assert_eq!(shell.read("clip.ron"), first);
    assert!(shell.run("clip changed.ron -o clip.ron --force --to 200").err.contains("diverges"));
    assert_eq!(shell.run("verify clip.ron").code, 1);
}

#[test]
fn diff_says_where_two_recordings_part_and_exits_1_if_they_do() {
    let shell = Shell::with_replays();
    assert_eq!(shell.ok("diff good.ron good.ron"), "good.ron and good.ron hold the same match\n");
    assert_eq!(shell.json("diff good.ron good.ron --json")["tick"], json!(null));
    let ran = shell.run("diff good.ron changed.ron");
    assert_eq!(
        (ran.code, &ran.out[..]),
        (
            1,
            "good.ron and changed.ron part at tick 0 (0:00.00)\n  \
             the parameters first differ at tick 0 (0:00.00)\n    \
             ball.speed  450 against 470\n  \
             the inputs are the same\n  \
             the results are the same\n"
        )
    );
    shell.ok("record -o other.ron --seed 3 --set score.to_win=2 --edit 500:ball.size=30");
    let report = shell.json("diff good.ron other.ron --json");
    let parameters =
        json!({ "tick": 500, "differences": [{ "name": "ball.size", "a": "20", "b": "30" }] });
    assert_eq!((&report["tick"], &report["parameters"]), (&json!(500), &parameters));
    assert!(report["results"]["tick"].as_u64().unwrap() > 500);
    shell.refuses("diff good.ron missing.ron", "cannot read it");
}

#[test]
fn notes_are_listed_as_text_follow_a_clip_a_branch_and_a_bless_and_change_no_verdict() {
    let shell = Shell::with_replays();
    let notes =
        r#"notes: [(tick: 300, text: "\u{1b}[2J late\n"), (tick: 120, text: "serve")], seed:"#;
    shell.write("noted.ron", shell.read("good.ron").replace("seed:", notes));
    shell.ok("verify noted.ron");
    shell.ok("diff good.ron noted.ron");
    let text = shell.ok("info noted.ron");
    assert!(text.contains("0:02.50 (tick 300) \\u{1b}[2J late\\n\n"), "{text}");
    let notes = |file: &str| shell.json(&format!("info {file} --json"))["notes"].clone();
    let late = "\u{1b}[2J late\n";
    assert_eq!(
        notes("noted.ron"),
        json!([{ "tick": 120, "text": "serve" }, { "tick": 300, "text": late }])
    );

    shell.ok("clip noted.ron -o clip.ron --from 120 --to 121");
    assert_eq!(notes("clip.ron"), json!([{ "tick": 0, "text": "serve" }]));
    shell.ok("branch noted.ron -o branch.ron --tick 200 --set ball.speed=600");
    assert_eq!(notes("branch.ron"), json!([{ "tick": 120, "text": "serve" }]));
    shell.write("noted.ron", shell.read("noted.ron").replace("delay: 1", "delay: 2"));
    shell.ok("bless noted.ron --yes");
    // The second is 68 ticks into the countdown after the point at tick 232, and that doubles too.
    assert_eq!(
        notes("noted.ron"),
        json!([{ "tick": 240, "text": "serve" }, { "tick": 488, "text": late }])
    );
}

#[test]
fn info_lists_the_highlights() {
    let shell = Shell::with_replays();
    let (text, info) = (shell.ok("info good.ron"), shell.json("info good.ron --json"));
    let highlights = info["highlights"].as_array().unwrap();
    let kinds: Vec<_> = highlights.iter().map(|it| it["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["longest_rally", "fastest_ball", "narrowest_save", "turning_point"]);
    assert_eq!(highlights[0]["returns"], info["longest_rally"]);
    assert_eq!(highlights[3]["side"], info["winner"]);
    for (highlight, kind) in highlights.iter().zip(kinds) {
        let line = format!("(tick {}) {}: ", highlight["tick"], kind.replace('_', " "));
        assert!(text.contains(&line), "{text}");
    }
}
