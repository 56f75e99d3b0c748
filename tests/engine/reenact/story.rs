//! Compares the stories of two replays that both verify. It shares nothing with the re-enactor, and
//! has what that lacks: the rules under which the first was recorded.

use ponglab::params::{BounceModel, Param, Side};
use ponglab::replay::Replay;
use ponglab::sim::{Event, Length, Tick};

use crate::support::degrees_down;

/// In hundredths of half a paddle.
pub const TOLERANCE: i32 = 5;

#[derive(Debug)]
struct Return {
    tick: Tick,
    offset: i32,
    /// As a share of the paddle's full speed.
    motion: f64,
    /// How much of the paddle's offset there is room for, toward the top wall and the bottom one.
    room: [f64; 2],
    /// The ball's steepness, where the segment alone sets it.
    segment: Option<f64>,
}

fn returns(replay: &Replay) -> Vec<Return> {
    let describe = |tick: Tick, side: Side, offset: i8| {
        let (mut before, after) = (replay.seek(tick - 1), replay.seek(tick));
        if before.params() != after.params() {
            before.retune(after.params().clone());
        }
        let (from, to) = (before.state().paddles[side], after.state().paddles[side]);
        let paddle = after.rules().paddles[side];
        let percent = |length: Length| 100.0 * length as f64 / paddle.half_height as f64;
        Return {
            tick,
            offset: offset.into(),
            motion: (to - from) as f64 / paddle.speed as f64,
            room: [from.min(to) - paddle.span.top, paddle.span.bottom - from.max(to)].map(percent),
            segment: (after.rules().model == BounceModel::Segments
                && *after.params().get(Param::BounceSpin) == 0.0.into())
            .then(|| degrees_down(&after).abs()),
        }
    };
    let mut found = Vec::new();
    for checkpoint in &replay.checkpoints {
        for event in &checkpoint.events {
            if let Event::Hit { side, offset } = *event {
                found.push(describe(checkpoint.state.tick, side, offset));
            }
        }
    }
    found
}

/// Every contact, edit and change of seat, in order.
fn outline(replay: &Replay) -> Vec<String> {
    let mut rows = Vec::new();
    for checkpoint in &replay.checkpoints {
        rows.extend(
            checkpoint.events.iter().map(|it| (checkpoint.state.tick, 0, it.name().to_owned())),
        );
    }
    for edit in replay.tuning.edits() {
        rows.push((edit.tick, 1, format!("{:?}", edit.changes)));
    }
    rows.sort_by_key(|(tick, rank, _)| (*tick, *rank));
    let contacts_before = |tick| replay.checkpoints_to(tick).len();
    let seats = replay.about.earlier_players.iter();
    let seats =
        seats.map(|it| format!("{} for {} contacts", it.players, contacts_before(it.until)));
    let ending = format!("{:?}, won by {:?}", replay.end.score, replay.end.winner());
    rows.into_iter().map(|(.., row)| row).chain(seats).chain([ending]).collect()
}

/// Gives how many returns a wall has moved along the paddle, or the first thing that is lost. An
/// offset may be off by `tolerance`.
pub fn compare(old: &Replay, new: &Replay, tolerance: i32) -> Result<usize, String> {
    assert_eq!((old.verify(), new.verify()), (Ok(()), Ok(())));
    let (before, after) = (outline(old), outline(new));
    if before != after {
        let index = before.iter().zip(&after).take_while(|(a, b)| a == b).count();
        return Err(format!("row {index}: {:?} became {:?}", before.get(index), after.get(index)));
    }
    let mut at_walls = 0;
    for (was, is) in returns(old).iter().zip(returns(new)) {
        // To meet the ball lower down on itself, the paddle would have to be higher.
        let room = if is.offset < was.offset { is.room[0] } else { is.room[1] };
        let is_at_wall = room <= f64::from(tolerance) + 1.0;
        let is_placed = (was.offset - is.offset).abs() <= tolerance;
        let turn = was.segment.zip(is.segment).map_or(0.0, |(was, is)| (was - is).abs());
        let is_moving_alike = was.motion.partial_cmp(&0.0) == is.motion.partial_cmp(&0.0)
            && ((was.motion - is.motion).abs() <= 0.03 * f64::from(tolerance) || is_at_wall);
        if !is_moving_alike || !(is_placed && turn < 3.0 || is_at_wall) {
            return Err(format!("at tick {}, {was:?} became {is:?}", was.tick));
        }
        at_walls += usize::from(!is_placed);
    }
    Ok(at_walls)
}
