//! `branch`.

use crate::shell::Shell;

/// With `mine.ron`, whose header says that a person played the left at the keys.
fn with_a_person() -> Shell {
    let shell = Shell::with_replays();
    shell.ok("record -o ai.ron --seed 4");
    shell.write("mine.ron", shell.read("ai.ron").replace("left: Ai", "left: Keys"));
    shell
}

#[test]
fn a_branch_verifies_and_gives_both_parts_of_the_verdict() {
    let shell = with_a_person();
    let said = shell.ok("branch mine.ron -o b.ron --tick 130 --set ball.speed=900");
    for part in [
        "with the same moves",
        "s sooner",
        "% with the change",
        "% without",
        "left is played by a profile fitted to",
    ] {
        assert!(said.to_lowercase().contains(part), "no `{part}` in {said}");
    }
    shell.ok("verify b.ron");
    assert!(shell.json("info b.ron --json")["winner"].is_string());
    assert_eq!(shell.ok("branch mine.ron -o b.ron --tick 130 --set ball.speed=900 --force"), said);
}

#[test]
fn a_ready_made_profile_can_play_on_for_the_person() {
    let shell = with_a_person();
    let chance = |who: &str| {
        let said = shell.ok(&format!("branch mine.ron -o {who}.ron --tick 130 --left {who}"));
        let (before, _) = said.split_once("% either way").unwrap();
        before.rsplit(' ').next().unwrap().parse::<u32>().unwrap()
    };
    assert!(chance("child") + 50 < chance("sharp"));
}

#[test]
fn bad_arguments_are_refused_and_nothing_is_written() {
    let shell = with_a_person();
    for (arguments, cause) in [
        ("-o b.ron --tick 9999999", "the last that can be changed"),
        ("-o b.ron --tick 5 --set paddle.height=900", "paddle.height"),
        ("-o b.ron --tick 5 --set ball.size=5 --set ball.size=6", "twice"),
        ("-o b.ron --tick 5 --right casual", "no person played the right"),
        ("-o b.ron --tick 5 --left keys", "nobody is here to play"),
        ("-o good.ron --tick 5", "--force"),
    ] {
        let ran = shell.run(&format!("branch mine.ron {arguments}"));
        assert!(ran.code == 2 && ran.err.contains(cause), "{arguments}: {ran:?}");
    }
    assert!(!shell.path("b.ron").exists());
}
