//! `bless`.

use crate::shell::Shell;

/// The name of the first event in each row of the checkpoints.
fn contacts(shell: &Shell, name: &str) -> Vec<String> {
    let text = shell.read(name);
    let rows =
        text.split_once("checkpoints:").unwrap().1.lines().filter_map(|row| row.split_once(", ["));
    rows.map(|(_, rest)| rest.split(['(', ']']).next().unwrap().to_owned()).collect()
}

#[test]
fn bless_asks_first_and_rewrites_only_the_lists_of_what_changed() {
    let shell = Shell::with_replays();
    let before = shell.read("changed.ron").replace("    seed:", "    // Keep me.\n    seed:");
    shell.write("changed.ron", &before);
    let touched = || shell.path("good.ron").metadata().unwrap().modified().unwrap();
    let untouched = touched();

    shell.refuses("bless .", "--yes");
    shell.refuses("bless . --force", "--yes");
    assert_eq!(shell.read("changed.ron"), before);
    assert!(shell.ok("bless . --yes").contains("1 blessed, 1 unchanged"));
    shell.ok("verify .");
    let head = |text: &str| text.split_once("edits:").unwrap().0.to_owned();
    assert_eq!(head(&shell.read("changed.ron")), head(&before));
    assert_eq!(touched(), untouched);
}

#[test]
fn bless_keeps_the_contacts_and_shows_returns_and_points_before_and_after() {
    let shell = Shell::with_replays();
    let story = contacts(&shell, "good.ron");
    let count = |name: &str| story.iter().filter(|it| it.starts_with(name)).count();
    let (returns, points) = (count("Hit"), count("Point"));
    assert!(returns > 5 && points >= 2);
    shell.write("other.ron", shell.read("good.ron").replace("max_angle: 50", "max_angle: 49"));

    let out = shell.ok("bless . --yes");
    let totals = |r, p| format!("returns: {r} before, {r} after; points: {p} before, {p} after");
    assert_eq!(out.matches(&totals(returns, points)).count(), 2, "{out}");
    assert!(out.contains(&totals(2 * returns, 2 * points)), "{out}");
    assert_eq!(contacts(&shell, "changed.ron"), story);
    assert_eq!(contacts(&shell, "other.ron"), story);
}

#[test]
fn a_replay_that_would_lose_its_story_is_left_alone_unless_forced() {
    let shell = Shell::with_replays();
    let stuck = shell.read("good.ron").replace("speed: 600", "speed: 1");
    shell.write("stuck.ron", &stuck);

    let ran = shell.run("bless . --yes");
    assert_eq!((ran.code, shell.read("stuck.ron")), (1, stuck), "{ran:?}");
    for part in [
        "loses hit_",
        "paddle cannot reach the ball",
        "left as it is; with --force, returns: ",
        "see it: ponglab watch ./stuck.ron --tick ",
        "3 replays: 1 blessed, 1 unchanged, 1 left diverging, 0 failed",
    ] {
        assert!(ran.out.contains(part), "no `{part}` in {ran:?}");
    }
    assert_eq!(shell.run("bless stuck.ron").code, 1, "there is nothing to ask");

    let out = shell.ok("bless . --yes --force");
    assert!(out.contains("loses hit_") && out.contains("returns lost)"), "{out}");
    shell.ok("verify .");
}

#[test]
fn no_altered_replay_crashes_a_command_and_each_one_that_reads_can_be_blessed_by_force() {
    let shell = Shell::with_replays();
    let (text, mut seen) = (shell.read("good.ron"), [0; 3]);
    for (number, damaged) in crate::damage::damaged_copies(&text).take(120).enumerate() {
        shell.write("a.ron", damaged);
        let verdict = shell.run("verify a.ron").code;
        seen[verdict as usize] += 1;
        for line in ["info a.ron", "bless a.ron --yes --force", "verify a.ron"] {
            assert_eq!(
                shell.run(line).code,
                if verdict == 2 { 2 } else { 0 },
                "{line}, copy {number}"
            );
        }
    }
    assert!(seen[1] > 10 && seen[2] > 10, "{seen:?}");
}
