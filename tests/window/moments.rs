//! Highlights, "Save this rally", and the words on the timeline.

use egui::{Key, Modifiers, Rect, Shape, vec2};
use ponglab::analysis::{MatchStats, highlights};
use ponglab::launch::Launch;
use ponglab::params::Players;
use ponglab::replay::{Note, Replay};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::driver::*;

#[test]
fn a_click_on_a_highlight_plays_it_from_a_little_before_even_out_of_a_loop() {
    let (home, replay) = (folder(), ai_match(1));
    let mut window = Window::watching(&home, &replay, 0);
    let highlights = highlights(&replay, &MatchStats::of(&replay));
    assert_eq!(highlights.len(), 4);
    for highlight in highlights {
        window.press(Key::K);
        window.click("Moments");
        window.click_on(&format!("{}: {highlight}", highlight.title()));
        assert!((highlight.tick.saturating_sub(480)..highlight.tick).contains(&window.tick()));
        window.until(|window| window.tick() >= highlight.tick);
    }
}

#[test]
fn the_match_in_hand_lists_its_highlights_so_far() {
    let home = folder();
    let mut window = Window::open(&home, play(Players::AI, &[]));
    window.until(|window| window.tick() > 700);
    window.click("Moments");
    assert!(!window.shows("Turning point"));
    window.click_on("Longest rally");
    window.expect("Back to the match");
    assert!(window.tick() < 600);
}

#[test]
fn one_key_saves_the_rally_in_hand_under_its_match() {
    let (home, mut replay) = (folder(), ai_match(1));
    let second = MatchStats::of(&replay).rallies[1];
    replay.about.notes.add(Note { tick: second.served, text: "this one".into() }).unwrap();
    for tick in [second.served, second.served + 5, second.ended, second.ended + 30] {
        let home = folder();
        let mut window = Window::watching(&home, &replay, tick);
        window.press_with(Modifiers::COMMAND, Key::R);
        window.expect("Saved in Replays as rally-of-");
        assert!(!window.shows("test"));
        let [rally] = &window.close()[..] else { panic!("one rally was saved") };
        assert_eq!(rally.returns() as u32, second.rally.returns);
        assert_eq!(rally.about.source.as_ref().unwrap().tick + rally.ticks(), second.ended);
        assert_eq!(rally.about.notes[0].tick, rally.checkpoints[0].state.tick);
    }

    let mut window = Window::open(&home, play(TWO_PEOPLE, &[]));
    window.choose("Save…", "Save this rally");
    window.expect("no rally to save");
    window.until(|window| window.state().total_score() == 1);
    window.choose("Save…", "Save this rally");
    let saved = replays_in(&home.path().join("replays"));
    assert_eq!(saved[0].end.total_score(), 1, "it is the rally that has just ended");
}

/// Each text that is painted on the timeline, and where.
fn labels(window: &Window) -> Vec<(String, Rect)> {
    let timeline = window.rect("Timeline");
    let mut labels = Vec::new();
    for clipped in &window.harness.output().shapes {
        if let Shape::Text(text) = &clipped.shape
            && timeline.expand(1.0).contains_rect(clipped.clip_rect)
        {
            labels.push((text.galley.text().to_owned(), text.visual_bounding_rect()));
        }
    }
    labels
}

#[test]
fn no_label_of_the_timeline_is_over_another_or_cut_off() {
    let text = ai_match(1).to_ron().replace("speed: 450", "speed: 460");
    let mut notes_labelled = 0;
    for seed in 0..6 {
        let (home, mut rng) = (folder(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut replay = Replay::from_ron(&text).unwrap();
        for _ in 0..seed * seed * 3 {
            let (tick, words) = (rng.random_range(0..=replay.ticks()), rng.random_range(1..12));
            replay.about.notes.add(Note { tick, text: "note ".repeat(words) }).unwrap();
        }
        let (path, tick) = (home.path().join("a.ron"), Some(rng.random_range(0..200)));
        let launch =
            Launch::Watch { path, replay: Box::new(replay), verdict: None, ghost: None, tick };
        let mut window = Window::open_with(home.path(), launch, vec2(900.0, 500.0), FRAME);
        window.enter("ball.speed", "900");
        window.settle();
        let words: Vec<_> = labels(&window).into_iter().map(|(text, _)| text).collect();
        assert!(["diverges", "what if"].iter().all(|it| words.contains(&it.to_string())));
        for _ in 0..6 {
            let labels = labels(&window);
            for (index, (text, place)) in labels.iter().enumerate() {
                assert!(window.rect("Timeline").contains_rect(*place), "{text} is cut off");
                for (other, other_place) in &labels[..index] {
                    assert!(!place.shrink(0.5).intersects(*other_place), "{text} is over {other}");
                }
                notes_labelled += usize::from(text.starts_with("note"));
            }
            window.press(Key::Plus);
        }
    }
    assert!(notes_labelled > 30);
}
