//! What the pictures show.

use std::ops::ControlFlow;

use ponglab::export::{
    Effects, Export, ExportError, Format, Ghost, GhostKind, Options, divergence_png, rally_ticks,
};
use ponglab::params::{BUILT_IN, Param, Players};
use ponglab::replay::Replay;
use ponglab::session::Session;
use ponglab::sim::Event;
use ponglab::sim::units::to_px;
use ponglab::store::Overwrite;

use crate::support::{ai_match, bytes_of, exported, tuned};

const COURT: [u8; 3] = [0x0e, 0x14, 0x20];
const BALL: [u8; 3] = [0xf5, 0xf7, 0xfa];
const WHAT_IF: [u8; 3] = [0xf2, 0xc9, 0x4c];
const TODAY: [u8; 3] = [0xff, 0x7a, 0x7a];
const LOUD: &str = "look.trail=600 look.sparks=40 look.shake=15 look.flash=200 look.squash=60 \
    ball.curve=80 ball.speed=1100 serve.delay=0.3";

fn distance(a: &[u8; 3], b: &[u8; 3]) -> u8 {
    a.iter().zip(b).map(|(a, b)| a.abs_diff(*b)).max().unwrap()
}

/// Plays the GIF as a viewer does, and holds each frame against one that is drawn afresh: every pixel
/// has the palette's nearest colour, which is within `tolerance`.
#[track_caller]
fn assert_plays_as_drawn(export: &Export<'_>, tolerance: u8) {
    let gif = bytes_of(export);
    let mut decoder = gif::Decoder::new(&gif[..]).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
    let [width, height] = export.size().map(|side| side as usize);
    assert_eq!([decoder.width(), decoder.height()].map(usize::from), [width, height]);
    let (mut screen, mut index) = (vec![[1, 2, 3]; width * height], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!((frame.delay, frame.dispose), (2, gif::DisposalMethod::Keep));
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(usize::from(frame.top)..) {
            for (&entry, x) in row.iter().zip(usize::from(frame.left)..) {
                if Some(entry) != frame.transparent {
                    screen[y * width + x] = palette[usize::from(entry)];
                }
            }
        }
        let fresh = export.frame(index);
        for (shown, drawn) in screen.iter().zip(fresh.as_chunks().0).filter(|(a, b)| a != b) {
            let error = distance(shown, drawn);
            let is_nearest = palette.iter().all(|other| distance(other, drawn) >= error);
            assert!(is_nearest && error <= tolerance, "frame {index}: {shown:?} for {drawn:?}");
        }
        index += 1;
    }
    assert_eq!(index, export.frame_count());
}

fn small_gif(from: u32, to: u32) -> Options<'static> {
    Options { width: Some(240), ..Options::new(Format::Gif, from, to) }
}

fn pixels_of(png: &[u8]) -> Vec<[u8; 3]> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

/// At 800 px, on a court of that width.
fn under_ball(pixels: &[[u8; 3]], replay: &Replay, tick: u32) -> [u8; 3] {
    let ball = replay.seek(tick).state().ball;
    pixels[to_px(ball.y) as usize * 800 + to_px(ball.x) as usize]
}

#[test]
fn a_gif_of_any_preset_plays_as_it_is_drawn() {
    for (preset, _) in BUILT_IN {
        let replay = ai_match(tuned(preset, ""), 600);
        assert_plays_as_drawn(&Export::new(&replay, small_gif(200, 500)).unwrap(), 8);
    }
}

#[test]
fn nothing_is_left_over_from_strong_effects_or_a_ghost_on_a_dark_or_a_light_court() {
    for look in ["", "look.court=#f4f1ea look.ball=#20242c look.net=#c8c4ba"] {
        let replay = ai_match(tuned("default", &format!("{LOUD} {look}")), 600);
        assert!(replay.returns() > 1 && replay.events().any(|event| event.is_point()));
        let other = replay.what_if("", 60, &[(Param::BallSize, 30.0.into())]).unwrap();
        let ghosts = vec![Ghost { replay: &other, kind: GhostKind::WhatIf, from: 60 }];
        let export = Export::new(&replay, Options { ghosts, ..small_gif(0, 600) }).unwrap();
        assert_plays_as_drawn(&export, 16);
    }
}

#[test]
fn a_trail_keeps_its_fine_steps_among_the_many_colours_of_strong_effects() {
    // Sparks of several colours crowd the palette.
    let loud = LOUD.replace("look.flash=200", "look.flash=0");
    let mut session = Session::recorded(tuned("default", &loud), 3, Players::AI);
    for (tick, colour) in [(300, "#20ff40"), (600, "#ff20e0"), (900, "#ffff00"), (1200, "#ff0000")]
    {
        session.retune(tuned("default", &format!("{loud} look.left={colour}")));
        session.play_to(tick);
    }
    let replay = session.into_replay().unwrap();
    let gif = exported(&replay, Options::new(Format::Gif, 0, 1200));
    let decoder = gif::Decoder::new(&gif[..]).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks::<3>().0;
    for percent in 0..30 {
        let shade =
            [0, 1, 2].map(|it| COURT[it] + (u32::from(BALL[it] - COURT[it]) * percent / 100) as u8);
        assert!(palette.iter().any(|it| distance(it, &shade) <= 6), "{percent}%");
    }
}

#[test]
fn a_court_that_changes_its_size_and_its_colours_in_play_is_followed() {
    let mut session = Session::recorded(tuned("default", ""), 3, Players::AI);
    for changes in ["court.width=400", "look.court=#ffffff", "court.height=200", ""] {
        session.play_to(session.game().state().tick + 90);
        session.retune(tuned("default", &format!("look.flash=0 {changes}")));
    }
    session.play_to(450);
    let replay = session.into_replay().unwrap();
    let export = Export::new(&replay, small_gif(0, 450)).unwrap();
    assert_plays_as_drawn(&export, 8);
    let corner = |index| export.frame(index).as_chunks::<3>().0[0];
    assert_eq!([corner(0), corner(90), corner(180)], [COURT, [255; 3], COURT]);
    assert_ne!(corner(50), COURT, "a narrower court has a margin");
}

#[test]
fn ten_seconds_of_any_preset_are_500_frames_within_600_kb_and_the_same_each_time() {
    for (preset, _) in BUILT_IN {
        let replay = ai_match(tuned(preset, ""), 1800);
        let export = Export::new(&replay, Options::new(Format::Gif, 600, 1800)).unwrap();
        let gif = bytes_of(&export);
        assert_eq!((export.frame_count(), export.size()[0]), (500, 800), "{preset}");
        assert!(gif.len() <= 600_000, "{preset} takes {}", gif.len());
        assert!(*preset != "default" || gif == bytes_of(&export));
    }
}

#[test]
fn each_frame_has_the_ball_where_it_is_at_that_time_and_the_last_has_the_last_tick() {
    let replay = ai_match(tuned("default", "look.shake=0 look.sparks=0"), 1000);
    let export = Export::new(&replay, Options::new(Format::Gif, 130, 1000)).unwrap();
    for (index, tick) in [(0, 130), (50, 250), (125, 430), (export.frame_count() - 1, 1000)] {
        assert_eq!(under_ball(export.frame(index).as_chunks().0, &replay, tick), BALL, "{tick}");
    }
}

#[test]
fn the_court_fills_the_picture_at_any_width() {
    let replay =
        ai_match(tuned("default", "court.width=1003 court.height=317 look.net_width=0"), 9);
    for (format, width) in [(Format::Gif, 64), (Format::Png, 333), (Format::Mp4, 1921)] {
        let options = Options { width: Some(width), ..Options::new(format, 0, 9) };
        let export = Export::new(&replay, options).unwrap();
        let frame = export.frame(0);
        let pixels = frame.as_chunks::<3>().0;
        assert_eq!([pixels[0], pixels[pixels.len() - 1]], [COURT; 2], "{width}");
        assert_eq!(export.size()[0], if format.is_video() { 1922 } else { width });
    }
}

#[test]
fn a_png_has_the_ball_on_the_path_of_its_own_rally_alone() {
    let replay = ai_match(tuned("default", "left.skill=0 right.skill=0 look.net_width=0"), 5000);
    let serves = replay.checkpoints.iter().filter(|it| it.events.contains(&Event::Serve));
    let serves: Vec<_> = serves.map(|it| it.state.tick).collect();
    let moment = serves[1] + 80;
    let options = Options { effects: Effects::default(), ..Options::new(Format::Png, 0, moment) };
    let pixels = pixels_of(&exported(&replay, options));
    assert_eq!(under_ball(&pixels, &replay, moment), BALL);
    for tick in serves[1] + 1..moment {
        assert_ne!(under_ball(&pixels, &replay, tick), COURT, "{tick}");
    }
    assert_eq!(under_ball(&pixels, &replay, serves[0] + 60), COURT);
    let (from, to) = rally_ticks(&replay, moment);
    assert!(from == serves[1] - 60 && to < serves[2] && replay.seek(to - 61).state().in_rally());
}

#[test]
fn a_ghost_is_drawn_from_its_first_tick() {
    let replay = ai_match(tuned("default", ""), 600);
    let other = replay.what_if("", 300, &[(Param::BallSize, 30.0.into())]).unwrap();
    let ghosts = vec![Ghost { replay: &other, kind: GhostKind::WhatIf, from: 300 }];
    let options = Options { ghosts, ..Options::new(Format::Gif, 0, 600) };
    let export = Export::new(&replay, options).unwrap();
    let has_ghost = |index| export.frame(index).as_chunks().0.contains(&WHAT_IF);
    assert_eq!([124, 125].map(has_ghost), [false, true]);
}

#[test]
fn the_picture_of_a_divergence_has_both_balls_and_a_clip_that_diverges_too() {
    let text = ai_match(tuned("default", ""), 900).to_ron().replace("speed: 450", "speed: 520");
    let replay = Replay::from_ron(&text).unwrap();
    let png = divergence_png(&replay, &replay.verify().unwrap_err()).unwrap();
    let pixels = pixels_of(&png);
    assert!(pixels.contains(&BALL) && pixels.contains(&TODAY));
    let clip = Replay::from_ron(&ponglab::store::read_clip(&png[..]).unwrap()).unwrap();
    assert!(clip.verify().is_err());
}

#[test]
fn cancelling_at_any_point_leaves_the_folder_as_it_was() {
    let (replay, folder) = (ai_match(tuned("default", ""), 240), tempfile::tempdir().unwrap());
    let export = Export::new(&replay, small_gif(0, 240)).unwrap();
    std::fs::write(folder.path().join("a.gif"), "earlier").unwrap();
    for (name, stop_at) in [("a.gif", 0.0), ("a.gif", 0.7), ("a.gif", 1.0), ("new/b.gif", 0.7)] {
        let mut shares = Vec::new();
        let saved = export.save(&folder.path().join(name), Overwrite::Replace, &mut |share| {
            shares.push(share);
            if share >= stop_at { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert!(matches!(saved, Err(ExportError::Cancelled)) && shares.is_sorted());
        assert_eq!(std::fs::read(folder.path().join("a.gif")).unwrap(), b"earlier");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
