//! Fitting a profile, and seating one.

use crate::shell::Shell;

/// Records three minutes of a ready-made profile against the AI, as if `people` had played them.
fn record(shell: &Shell, file: &str, seats: &str, people: &str) {
    shell.ok(&format!("record -o made.ron --force {seats} --set score.to_win=0 --max-seconds 180"));
    let text = shell.read("made.ron");
    let line = text.lines().find(|line| line.trim_start().starts_with("players:")).unwrap();
    shell.write(file, text.replace(line, people));
}

#[test]
fn it_fits_the_one_person_on_whichever_side_they_played() {
    let shell = Shell::new();
    record(&shell, "play/a.ron", "--left child", "players: (left: Keys, right: Ai),");
    record(&shell, "play/b.ron", "--right child --seed 1", "players: (left: Ai, right: Keys),");
    let fit = shell.json("profile play -o home/profiles/kid.ron --json");
    assert_eq!((&fit["name"], &fit["device"]), (&"kid".into(), &"keys".into()));
    assert!((350..=360).contains(&fit["seconds"].as_i64().unwrap()), "{fit}");
    assert!((360..=480).contains(&fit["traits"]["reaction_ms"].as_i64().unwrap()), "{fit}");
    let rests_on = format!("Play(seconds: {}, balls: {})", fit["seconds"], fit["balls"]);
    assert!(shell.read("home/profiles/kid.ron").contains(&rests_on));
    shell.refuses("profile play -o home/profiles/kid.ron", "--force replaces it");

    let sweep = |who| shell.ok(&format!("sweep --left {who} --matches 20 --csv"));
    assert_eq!(sweep("kid"), sweep("home/profiles/kid.ron"));
    assert_ne!(sweep("kid"), sweep("ai"));
}

#[test]
fn unclear_or_scant_play_is_refused_and_writes_nothing() {
    let shell = Shell::new();
    record(&shell, "two.ron", "--left child", "players: (left: Keys, right: Mouse),");
    record(&shell, "ann.ron", "--left child", "players: (left: Keys, right: Ai),");
    record(&shell, "bob.ron", "--left sharp", "players: (left: Keys, right: Ai), persons: (1, 0),");
    shell.ok("clip ann.ron -o short.ron --to 1200");
    shell.refuses("profile two.ron -o p.ron", "two.ron: people play on both sides; choose one");
    shell.refuses("profile made.ron -o p.ron", "no person plays in this replay");
    shell
        .refuses("profile ann.ron bob.ron -o p.ron", "different people played ann.ron and bob.ron");
    shell.refuses("profile short.ron -o p.ron", "too little play for a profile: only");
    shell.refuses("profile gone.ron -o p.ron", "gone.ron: cannot read it");
    shell.refuses("profile two.ron -o p.ron --side lft", "did you mean `left`?");
    assert!(!shell.path("p.ron").exists());

    assert!(shell.ok("profile two.ron -o p.ron --side right").contains("with the mouse"));
    assert!(shell.ok("profile made.ron -o - --side left").contains("device: Keys"));
}

#[test]
fn a_replay_holds_a_seated_profiles_traits_and_not_its_name() {
    let shell = Shell::new();
    shell.write("zebra.ron", "(name: \"Zebra\", device: Mouse, reaction_ms: 333)");
    shell.ok("record -o a.ron --left zebra.ron --right sharp");
    let text = shell.read("a.ron").to_lowercase();
    assert!(text.contains("reaction_ms: 333") && !text.contains("zebra"));
    assert!(shell.ok("info a.ron").contains("profile:mouse v profile:keys"));
    shell.ok("verify a.ron");
}

#[test]
fn a_wrong_who_names_the_cause() {
    let shell = Shell::new();
    shell.write("bad.ron", "(device: Keys, reaction_ms: -1)");
    shell.refuses("sweep --left bad.ron", "bad.ron:1:29: reaction_ms is -1");
    shell.refuses("sweep --left causal", "did you mean `casual`?");
    shell.refuses("aim left.skill mean_rally=5 --left child", "while a profile plays on the left");
}
