//! The replay inside a picture.

use std::io::{Read, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::write::ZlibEncoder;
use ponglab::export::{Format, Options};
use ponglab::params::{PlayerKind, Players};
use ponglab::replay::{About, EarlierLineup, Lineup, Note, NoteChange, Origin, PlayerId, Replay};
use ponglab::store::{
    Cause, MAX_CLIP_BYTES, Overwrite, change_notes, read_clip, read_replay, write_replay,
};

use crate::support::{ai_match, exported, tuned};

const MARK: &str = "Pong Lab clip; open this file with ponglab: ";

fn sample() -> Replay {
    ai_match(tuned("default", ""), 1500)
}

fn picture_of(replay: &Replay, format: Format) -> Vec<u8> {
    exported(replay, Options { width: Some(64), ..Options::new(format, 700, 760) })
}

fn clip_in(picture: &[u8]) -> Replay {
    Replay::from_ron(&read_clip(picture).unwrap()).unwrap()
}

fn comment_with(text: &[u8]) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text).unwrap();
    MARK.to_owned() + &BASE64_STANDARD.encode(packer.finish().unwrap())
}

/// The comments follow the pixels.
fn gif_with(comments: &[&str]) -> Vec<u8> {
    let mut encoder = gif::Encoder::new(Vec::new(), 1, 1, &[0; 6]).unwrap();
    encoder.write_frame(&gif::Frame::from_indexed_pixels(1, 1, [0], None)).unwrap();
    for comment in comments {
        encoder.write_raw_extension(gif::Extension::Comment.into(), &[comment.as_bytes()]).unwrap();
    }
    encoder.into_inner().unwrap()
}

/// The text chunk follows the pixels.
fn png_with(chunk: &impl png::text_metadata::EncodableTextChunk) -> Vec<u8> {
    let mut png = Vec::new();
    let mut writer = png::Encoder::new(&mut png, 1, 1).write_header().unwrap();
    writer.write_image_data(&[0]).unwrap();
    writer.write_text_chunk(chunk).unwrap();
    writer.finish().unwrap();
    png
}

#[test]
fn a_picture_carries_the_play_that_it_shows_and_that_verifies() {
    let replay = sample();
    let rally = replay.whole_rallies(760, 760);
    for (format, (from, to)) in [(Format::Gif, (700, 760)), (Format::Png, rally)] {
        let clip = clip_in(&picture_of(&replay, format));
        assert!(clip.verify().is_ok() && clip.ticks() >= to - from);
        assert_eq!(clip.parting(&replay.cut("", from, to).unwrap()), None, "{format}");
    }
}

#[test]
fn the_gif_in_the_readme_still_verifies() {
    ponglab::store::verify_file("docs/rally.gif").unwrap();
}

#[test]
fn a_clip_has_no_name_path_date_or_note() {
    let mut replay = sample();
    let bot = PlayerId::Bot("Zelda".to_owned());
    let players = Lineup { left: bot, right: PlayerKind::MOUSE.into() };
    replay.about = About {
        name: "Zelda's match".to_owned(),
        description: "Against Zelda".to_owned(),
        recorded: Some("2026-03-04T05:06:07Z".parse().unwrap()),
        preset: "Zelda's rules".to_owned(),
        source: Some(Origin { replay: "/home/Zelda/a.ron".to_owned(), tick: 5 }),
        earlier_players: vec![EarlierLineup { until: 720, players: players.clone() }],
        players,
        ..About::default()
    };
    replay.about.notes.add(Note { tick: 730, text: "Zelda misses".to_owned() }).unwrap();
    for format in [Format::Gif, Format::Png] {
        let picture = picture_of(&replay, format);
        let text = read_clip(&picture[..]).unwrap() + &String::from_utf8_lossy(&picture);
        assert!(!text.contains("Zelda") && !text.contains("2026-"), "{text}");
        assert_eq!(clip_in(&picture).about.players.right, PlayerKind::MOUSE.into());
    }
    replay.about =
        About { preset: "Ice".to_owned(), players: Players::AI.into(), ..About::default() };
    assert_eq!(clip_in(&picture_of(&replay, Format::Gif)).about, replay.about);
}

#[test]
fn a_clip_is_found_wherever_and_however_an_editor_keeps_a_comment() {
    use png::text_metadata::{ITXtChunk, TEXtChunk, ZTXtChunk};
    let comment = comment_with(b"the clip");
    let added_to = format!("Edited\n{comment}\nCreated with an editor");
    let mut packed_utf8 = ITXtChunk::new("Comment", &comment);
    packed_utf8.compressed = true;
    for picture in [
        gif_with(&["Another comment", &comment]),
        gif_with(&[&added_to]),
        png_with(&TEXtChunk::new("Description", &comment)),
        png_with(&ZTXtChunk::new("comment", &comment)),
        png_with(&ITXtChunk::new("Comment", &added_to)),
        png_with(&packed_utf8),
    ] {
        assert_eq!(read_clip(&picture[..]).unwrap(), "the clip");
    }
}

#[test]
fn a_picture_with_no_clip_says_so() {
    let other = png::text_metadata::TEXtChunk::new("Comment", "Hello");
    for picture in [gif_with(&[]), gif_with(&["Hello"]), png_with(&other)] {
        assert!(matches!(read_clip(&picture[..]), Err(Cause::NoClip)));
    }
}

#[test]
fn a_picture_that_is_cut_short_or_changed_gives_its_own_clip_or_none() {
    for format in [Format::Gif, Format::Png] {
        let picture = picture_of(&sample(), format);
        let (text, mut refused) = (read_clip(&picture[..]).unwrap(), 0);
        for place in 0..picture.len() {
            match read_clip(&picture[..place]) {
                Ok(found) => assert_eq!(found, text),
                Err(cause) => assert!(matches!(cause, Cause::DamagedPicture(_)), "{place}"),
            }
            let mut changed = picture.clone();
            changed[place] ^= 1 << (place % 8);
            match read_clip(&changed[..]) {
                Ok(found) => assert_eq!(found, text),
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 1000, "{format}: {refused}");
    }
}

#[test]
fn a_bomb_or_an_endless_picture_is_refused() {
    let spaces = " ".repeat(MAX_CLIP_BYTES + 1);
    let bomb = gif_with(&[&comment_with(spaces.as_bytes())]);
    assert!(matches!(read_clip(&bomb[..]), Err(Cause::ClipTooLarge(MAX_CLIP_BYTES))));
    let bomb = png_with(&png::text_metadata::ZTXtChunk::new("Comment", spaces));
    assert!(matches!(read_clip(&bomb[..]), Err(Cause::DamagedPicture(_))));

    let mut opening = gif_with(&[]);
    opening.splice(opening.len() - 1.., [0x21, 0xfe]);
    let endless = opening.chain(std::io::repeat(0xff));
    assert!(matches!(read_clip(endless), Err(Cause::TooLarge(_))));
}

#[test]
fn no_replay_or_note_is_written_over_a_picture_whatever_it_is_called() {
    let (replay, folder) = (sample(), tempfile::tempdir().unwrap());
    for (name, format) in [("a.gif", Format::Gif), ("a.ron", Format::Png)] {
        let (path, picture) = (folder.path().join(name), picture_of(&replay, format));
        std::fs::write(&path, &picture).unwrap();
        let clip = read_replay(&path).unwrap();
        let written = write_replay(&path, &clip, Overwrite::Replace);
        assert!(matches!(written.unwrap_err().cause, Cause::Picture));
        let change = NoteChange { old: None, new: Some(Note { tick: 1, text: "a".into() }) };
        assert!(matches!(change_notes(&path, &clip, &change).unwrap_err().cause, Cause::Picture));
        assert_eq!(std::fs::read(&path).unwrap(), picture);
    }
}
