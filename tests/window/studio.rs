//! The viewer: scrubbing, taking over, what-ifs, divergences and tests.

use std::fs;

use egui::{Key, Modifiers, vec2};
use ponglab::params::{Param, PlayerKind, Players};
use ponglab::replay::Replay;
use ponglab::sim::{Input, Tick};

use crate::driver::*;
use crate::typed::Typed;

fn ticks_where(replay: &Replay, wanted: fn(ponglab::sim::Event) -> bool) -> Vec<Tick> {
    let checkpoints =
        replay.checkpoints.iter().filter(|checkpoint| checkpoint.events.iter().any(|e| wanted(*e)));
    checkpoints.map(|checkpoint| checkpoint.state.tick).collect()
}

#[test]
fn keys_step_and_jump_by_tick_return_and_point() {
    let (home, replay) = (folder(), ai_match(1));
    let (returns, points) =
        (ticks_where(&replay, |e| e.is_hit()), ticks_where(&replay, |e| e.is_point()));
    let mut window = Window::watching(&home, &replay, 0);
    for (modifiers, pressed, tick) in [
        (Modifiers::SHIFT, Key::ArrowRight, returns[0]),
        (Modifiers::SHIFT, Key::ArrowRight, returns[1]),
        (Modifiers::NONE, Key::ArrowRight, returns[1] + 1),
        (Modifiers::SHIFT, Key::ArrowLeft, returns[1]),
        (Modifiers::NONE, Key::ArrowLeft, returns[1] - 1),
        (Modifiers::NONE, Key::End, replay.ticks()),
        (Modifiers::NONE, Key::PageUp, points[points.len() - 2]),
        (Modifiers::NONE, Key::Home, 0),
        (Modifiers::NONE, Key::PageDown, points[0]),
    ] {
        window.press_with(modifiers, pressed);
        assert_eq!(window.state(), *replay.seek(tick).state(), "after {pressed:?}");
    }
}

#[test]
fn it_plays_both_ways_from_a_tenth_to_sixteen_times_and_loops() {
    let (home, replay) = (folder(), ai_match(1));
    let mut window = Window::watching(&home, &replay, 2000);
    let ticks_in_ten_frames = |window: &mut Window| {
        let before = window.tick();
        window.frames(10);
        i64::from(window.tick()) - i64::from(before)
    };
    (0..5).for_each(|_| window.press(Key::CloseBracket));
    window.press(Key::J);
    assert!((ticks_in_ten_frames(&mut window) + 320).abs() <= 1);
    (0..9).for_each(|_| window.press(Key::OpenBracket));
    window.press(Key::Space);
    window.press(Key::Space);
    assert_eq!(ticks_in_ten_frames(&mut window), 2);

    let (from, to) = replay.whole_rallies(window.tick(), window.tick());
    window.press(Key::K);
    window.choose("Playback speed", "16×");
    for _ in 0..(to - from) / 16 {
        window.frames(1);
        assert!((from..=to).contains(&window.tick()));
    }
}

#[test]
fn the_timeline_scrubs_and_zooms_and_the_panels_follow_the_playhead() {
    let (home, replay) = (folder(), ai_match(1));
    let mut window = Window::watching(&home, &replay, 0);
    assert_eq!(window.value("paddle.height"), "96");
    window.drag_along("Timeline", 0.1, 0.5);
    assert_eq!(window.tick().abs_diff(replay.ticks() / 2).min(5) / 5, 0);
    assert_eq!(window.value("paddle.height"), "80");
    let Input::To(y) = replay.inputs_at(window.tick())[0] else { panic!("an AI goes to heights") };
    window.expect(&format!("goes to y {y}"));

    window.press(Key::Plus);
    window.press(Key::Plus);
    window.drag_along("Timeline", 0.5, 1.0);
    assert!(window.tick().abs_diff(replay.ticks() * 5 / 8) < 10);
}

#[test]
fn a_click_on_each_plot_seeks() {
    let (home, replay) = (folder(), ai_match(1));
    let mut window = Window::watching(&home, &replay, 0);
    window.click("Speed plot");
    assert!(window.tick().abs_diff(replay.ticks() / 2) < replay.ticks() / 20);
    window.click_at(
        window.rect("Rallies plot").lerp_inside(vec2(0.2, 0.5)),
        egui::PointerButton::Primary,
    );
    assert_eq!(window.tick(), ticks_where(&replay, |e| e == ponglab::sim::Event::Serve)[1]);
    window.click("Hits plot");
    assert!(ticks_where(&replay, |e| e.is_hit()).contains(&window.tick()));
}

#[test]
fn the_viewers_own_tuning_does_not_touch_a_replay() {
    let (home, replay) = (folder(), ai_match(1));
    save(&home.path().join("replays/old.ron"), &replay);
    let mut window = Window::open(&home, ponglab::launch::Launch::Title);
    window.choose("Preset in hand", "Arcade-style");
    window.click("Replays");
    window.settle();
    window.click_on("old, ");
    window.until(|window| window.app().court_frame().is_some());
    window.press(Key::End);
    assert_eq!((window.state(), &window.app().params()), (replay.end, replay.tuning.latest()));
}

#[test]
fn taking_over_makes_a_new_replay_that_names_its_source_and_leaves_it_untouched() {
    let (home, replay) = (folder(), ai_match(1));
    let mut window = Window::watching(&home, &replay, 700);
    window.choose("Take over…", "I play the right");
    assert_eq!(window.state(), *replay.seek(700).state());
    window.press(Key::Space);
    window.send([key(Key::ArrowUp, true)]);
    window.frames(60);

    let [branch] = &window.close()[..] else { panic!("one branch was played") };
    let source = branch.about.source.as_ref().unwrap();
    assert_eq!((&*source.replay, source.tick), ("source.ron", 700));
    assert_eq!(
        branch.about.players,
        Players { left: PlayerKind::Ai, right: PlayerKind::KEYS }.into()
    );
    assert_eq!(
        (branch.checkpoints_to(700), branch.tuning.edits()),
        (replay.checkpoints_to(700), replay.tuning.edits())
    );
    assert_eq!(branch.inputs_at(780)[1], Input::Up);
    assert_eq!(fs::read_to_string(home.path().join("source.ron")).unwrap(), replay.to_ron());
}

#[test]
fn a_match_in_play_is_scrubbed_back_and_then_resumed_or_taken_over() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::default(), &[]));
    window.until(|window| window.tick() > 400);
    window.drag_along("Timeline", 0.02, 0.03);
    assert!((150..250).contains(&window.tick()));
    window.press(Key::End);
    window.press(Key::Space);
    window.until(|window| window.tick() > 500);

    window.drag_along("Timeline", 0.02, 0.03);
    let tick = window.tick();
    window.press(Key::Enter);
    window.press(Key::Space);
    let mut replays = window.close();
    replays.sort_by_key(Replay::ticks);
    let [branch, original] = &replays[..] else { panic!("{} replays", replays.len()) };
    let source = branch.about.source.as_ref().unwrap();
    assert_eq!(source.tick, tick);
    assert_eq!(
        ponglab::store::read_replay(&home.path().join("replays").join(&source.replay)).unwrap(),
        *original
    );
}

#[test]
fn a_what_if_marks_the_first_difference_and_is_kept_or_dropped() {
    let (home, replay) = (folder(), ai_match(1));
    let mut window = Window::watching(&home, &replay, 130);
    window.enter("ball.size", "40");
    window.click("Drop");
    assert_eq!(window.value("ball.size"), "14");

    window.enter("ball.speed", "900");
    assert_eq!(window.state(), *replay.seek(130).state(), "the recorded match stays on the court");
    window.click_on("First differing");
    let marked = window.tick();
    window.click("Keep as a branch");
    let [branch] = &window.close()[..] else { panic!("one branch was kept") };
    assert_eq!(
        (&branch.inputs[0].at(140), branch.tuning.at(131).number(Param::BallSpeed)),
        (&replay.inputs[0].at(140), 900.0)
    );
    assert_eq!(branch.checkpoints[1].state.tick, marked);
    assert!(marked < replay.checkpoints[1].state.tick);
}

#[test]
fn a_diverging_replay_opens_whole_and_says_where_it_parts() {
    let (home, replay) = (folder(), ai_match(1));
    // As though the bounce had changed since this was recorded.
    let old = Replay::from_ron(&replay.to_ron().replace("max_angle: 50", "max_angle: 20")).unwrap();
    let divergence = old.verify().unwrap_err();
    let mut window = Window::watching(&home, &old, 0);
    window.expect("Today's rules differ");
    window.expect("ball_vy");
    window.click_on(&format!("({})", divergence.event));
    assert_eq!(window.tick(), divergence.tick);
    window.choose("Playback speed", "16×");
    window.press(Key::Space);
    window.until(|window| window.tick() == replay.ticks());
    assert_eq!(window.state(), replay.end);
}

#[test]
fn save_as_test_writes_the_match_or_its_selected_rallies_and_asks_before_replacing() {
    let (home, project, replay) = (folder(), folder(), ai_match(1));
    let points = ticks_where(&replay, |e| e.is_point());
    let mut window = Window::watching(&home, &replay, 0);
    let save_test = |window: &mut Window| {
        window.choose("Save…", "Save as test…");
        window.fill("Name field", "Second rally");
        window.fill("Description field", "It ends on the right.");
        window.enter("Folder field", project.path().to_str().unwrap());
    };
    save_test(&mut window);
    assert_eq!(replays_in(project.path())[0].checkpoints, replay.checkpoints);

    let timeline = window.rect("Timeline").shrink(6.0);
    let at = |tick: Tick| timeline.lerp_inside(vec2(tick as f32 / replay.ticks() as f32, 0.5));
    window.drag(at(points[0] + 40), at(points[1] - 40), Modifiers::SHIFT);
    save_test(&mut window);
    window.expect("already exists");
    window.click("Replace it");
    let clip = ponglab::store::read_replay(&project.path().join("second-rally.ron")).unwrap();
    clip.verify().unwrap();
    assert_eq!(
        (clip.ticks(), clip.end.score),
        (points[1] - points[0], replay.seek(points[1]).state().score)
    );
    assert_eq!(
        (&*clip.about.name, &*clip.about.description),
        ("Second rally", "It ends on the right.")
    );
}

#[test]
fn an_altered_replay_that_still_reads_can_be_watched_and_branched() {
    let text = ai_match(1).to_ron();
    let readable = crate::damage::damaged_copies(&text).flat_map(|text| Replay::from_ron(&text));
    for replay in readable.take(25) {
        let home = folder();
        let mut window = Window::watching(&home, &replay, 0);
        assert_eq!(window.shows("Today's rules differ"), replay.verify().is_err());
        for key in [Key::T, Key::PageDown, Key::K, Key::J, Key::End] {
            window.press(key);
        }
        assert_eq!(window.state().score, replay.end.score);
        window.drag_along("Timeline", 0.9, 0.3);
        window.drag_along("ball.speed slider", 0.3, 0.9);
        window.press(Key::Enter);
        window.press(Key::Space);
        window.close();
    }
}
