//! A slip in a file gets a message with its line, its column, its cause and what to write.

use ponglab::format::ParseError;
use ponglab::params::Preset;
use ponglab::replay::Replay;

use super::{PRESET, REPLAY};

/// Reads `marked` without its `^`, and checks that the error is where that was and holds `words`.
#[track_caller]
fn assert_refused<T>(read: fn(&str) -> Result<T, ParseError>, marked: &str, words: &str) {
    let (before, after) = marked.split_once('^').unwrap();
    let line = before.split('\n').count();
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let error = read(&format!("{before}{after}")).err().expect(words);
    assert!(error.message.contains(words), "{error}");
    assert_eq!((error.line, error.column), (line, column), "{error}");
}

#[test]
fn a_wrong_name_in_a_preset_gets_a_suggestion() {
    for (text, words) in [
        ("(\n    ^padle: (height: 9),\n)", "unknown group `padle`; did you mean `paddle`?"),
        ("(^Ball: (speed: 900))", "did you mean `ball`?"),
        ("(name: \"速い\", ball: (^Speed: 900))", "parameter `Speed`; did you mean `speed`?"),
        (
            "(paddle: (^x: 9))",
            "expected one of height, speed, accel_time, stop_time, catch_up, width, margin",
        ),
        ("(^ball.speed: 900)", "write it like `ball: (speed: 900)`"),
        ("(bounce: (model: ^Mirorr))", "Aim, Segments; did you mean `Mirror`?"),
        ("(players: (left: ^keys))", "did you mean `Keys`?"),
        ("(players: (^lft: Ai))", "did you mean `left`?"),
        ("(ball: (speed: 900, ^speed: 30))", "`ball.speed` is given twice; keep one"),
        ("(ball: (speed: 900),\r\n^ball: (size: 3))", "`ball` is given twice"),
        ("(players: (left: Ai, ^left: Keys))", "`left` is given twice"),
    ] {
        assert_refused(Preset::from_ron, text, words);
    }
}

#[test]
fn a_wrong_value_in_a_preset_is_told_what_is_allowed() {
    for (text, words) in [
        ("(ball: (speed: ^90000))", "ball.speed is 90000, but must be between 30 and 20000 px/s"),
        ("(ball: (speed: ^NaN))", "ball.speed is NaN, but must be between"),
        ("(ball: (speed: ^inf))", "ball.speed is inf, but must be between"),
        ("(score: (to_win: ^5.5))", "a whole number between 0 and 99"),
        ("(serve: (angles: ^[]))", "a list of 1 to 64 angles"),
        ("(serve: (angles: ^[15, 86]))", "at least 5 from vertical"),
        ("(serve: (angles: ^45))", "did you mean `[45]`?"),
        ("(serve: (angles: ^(15, 45)))", "did you mean `[15, 45]`?"),
        ("(serve: (angles: ^[22,5, 45]))", "did you mean `[22.5, 45]`?"),
        ("(serve: (mirror: ^yes))", "true or false"),
        ("(look: (ball: ^\"red\"))", "a colour like \"#ff8800\""),
        ("(paddle: (height: ^700), ball: (size: 9))", "at most court.height, which is 600 px"),
        ("(court: (width: 200), paddle: (margin: ^100))", "must be at least 252 px"),
    ] {
        assert_refused(Preset::from_ron, text, words);
    }
}

#[test]
fn wrong_punctuation_in_a_preset_is_explained() {
    for (text, words) in [
        ("^", "the file is empty"),
        ("^{\"ball\": {\"speed\": 900}}", "is not RON"),
        ("^// Mine\r(ball: (speed: 900))\r", "save it with LF or CRLF"),
        ("(serve: (delay: 0,^5))", "write numbers like 1.5"),
        ("(ball: (speedup: 5^%))", "without its unit"),
        ("(ball: (speed ^= 900))", "followed by a colon"),
        ("(\n ball: (speed: 900)\n ^paddle: (height: 9)\n)", "expected a comma"),
        ("(ball: ^900)", "named fields in round brackets"),
        ("(name: ^Fast)", "straight double quotes"),
        ("(name: ^“Fast”)", "straight double quotes"),
        ("(look: (ball: ^#ff8800))", "straight double quotes"),
        ("(name: \"C:\\U^sers\")", "a backslash in text is written twice"),
        ("(serve: (angles: [^−15]))", "U+2212 must be typed as plain ASCII"),
        ("# ^mine\n(ball: (speed: 900))", "comments start with //"),
        ("(ball: (speed: 900))^)", "nothing more after the closing `)`"),
        ("(ball: (speed: 900^)", "a bracket, quote or comment is not closed"),
    ] {
        assert_refused(Preset::from_ron, text, words);
    }
}

#[test]
fn a_slip_in_a_replay_is_shown_at_its_row() {
    for (from, to, words) in [
        ("seed:", "^sead:", "did you mean `seed`?"),
        ("seed: ", "seed: ^-", "is out of range"),
        ("preset:", "^name:", "`name` is given twice"),
        ("speed: 900", "speed: ^9", "between 30 and 20000 px/s"),
        ("1000.5", "1000,^5", "write numbers like 1.5"),
        ("\"ball.speed\"", "\"^ball.sped\"", "did you mean `ball.speed`?"),
        ("\"paddle.height\", 130", "\"paddle.height\", ^700", "at most court.height"),
        ("(200,", "^(20,", "the edit at tick 20 is out of order"),
        ("Down(10)", "Down^(5)", "the input at tick 5 is out of order"),
        ("Down(10)", "Down(10^.5)", "expected a whole number"),
        ("To(45,320)", "To(45^)", "a value is missing"),
        ("To(45,320)", "To(45,^70000)", "70000 is out of range"),
        ("(159,", "^(75,", "the checkpoint at tick 75 is out of order"),
        ("(159, [HitRight(66)]", "^(159, []", "has no event"),
        ("(159, [HitRight(66)", "^(159, [HitRight(101)", "between -100 and 100"),
        ("(30, [Serve], (400", "^(30, [Serve], (NaN", "a position at tick 30 is NaN"),
        ("(30, [Serve], (400,300,-886.33", "^(30, [Serve], (400,300,-88633", "a velocity"),
        ("(0, [], (7,", "^(1, [], (7,", "must be at tick 0"),
        ("(798, [End]", "(^1000000000000000000, [End]", "past the limit of 10368000 ticks"),
        ("        (259,", "^<<<<<<< HEAD\n        (259,", "found `<<<<<<< HEAD`"),
    ] {
        assert_refused(Replay::from_ron, &REPLAY.replacen(from, to, 1), words);
    }
}

#[test]
fn a_replay_that_has_lost_its_results_or_holds_nothing_is_refused() {
    let results = Replay::results_in(REPLAY).unwrap();
    let with = |rows: &str| format!("{}[{rows}]\n)^", &REPLAY[..results.start]);
    let end = |tick| format!("({tick}, [End], (400,300,0,0), (300,300), (0,0), Opening({tick}))");
    assert_refused(Replay::from_ron, &with(""), "has lost its checkpoints");
    assert_refused(Replay::from_ron, &with(&end(20)), "inputs or edits go on to 750");
    let bare = "(version: 1, players: (), seed: 0, params: (), edits: [], left: [], right: []";
    let empty = format!("{bare}, checkpoints: [{}])^", end(0));
    assert_refused(Replay::from_ron, &empty, "holds nothing to check");
}

#[test]
fn a_preset_given_as_a_replay_or_the_reverse_is_told_so() {
    for preset in [PRESET, "(ball: (speed: 9))"] {
        assert_refused(Replay::from_ron, &format!("^{preset}"), "this is a preset, not a replay");
    }
    let marked = REPLAY.replace("checkpoints:", "^checkpoints:");
    assert_refused(Preset::from_ron, &marked, "this is a replay, not a preset");
}

#[test]
fn endless_nesting_is_refused_at_the_limit() {
    for bracket in ["[", "(", "(a:", "Some("] {
        let deep = bracket.repeat(50_000);
        let errors = [
            Preset::from_ron(&format!("(ball: (speed: {deep}1 1")).unwrap_err(),
            Replay::from_ron(&REPLAY.replace("1000.5", &deep)).unwrap_err(),
        ];
        assert!(errors.iter().all(|error| error.message.contains("32 levels")), "{errors:?}");
    }
}

#[test]
fn a_message_cannot_drive_the_terminal_or_run_on() {
    let text = format!("(look: (ball: \"\u{1b}[2J{}\"))", "x".repeat(10_000));
    let message = Preset::from_ron(&text).unwrap_err().message;
    assert!(message.len() < 200 && !message.contains('\u{1b}'), "{message}");
}
