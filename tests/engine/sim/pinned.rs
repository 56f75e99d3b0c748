//! Values that files depend on. If a change or a new release of a library fails one of these, it
//! would also break users' replays.

use ponglab::sim::random::Stream;
use ponglab::sim::units::{clock, from_seconds, to_seconds, whole_clock};
use ponglab::sim::{Event, Game, Side};

use crate::support::tuned;

#[test]
fn random_streams_give_the_known_values() {
    // From a separate implementation of xoshiro256++ seeded by SplitMix64.
    let first = |mut stream: Stream| stream.bits();
    assert_eq!(first(Stream::for_player(0, Side::Left)), 0x5317_5d61_490b_23df);
    assert_eq!(first(Stream::for_player(1972, Side::Right)), 0x4326_288e_8a04_1d32);
    assert_eq!(first(Stream::for_serve(1972, 0)), 0xaedd_5c23_29ea_2071);
    assert_eq!(first(Stream::for_serve(u64::MAX, 40)), 0xe703_7b42_b505_1c81);
    let mut stream = Stream::for_serve(1972, 3);
    assert_eq!([2, 7, 64, 1000].map(|count| stream.below(count)), [1, 2, 19, 427]);
}

#[test]
fn trigonometry_gives_the_known_speeds() {
    for (degrees, expected) in [
        (10.0, [1641347, 289414]),
        (36.87, [1333332, 1000003]),
        (-85.0, [145260, -1660325]),
        (200.5, [-1561121, -583679]),
    ] {
        let words = format!("ball.speed=20000 serve.mirror=false serve.angles=[{degrees}]");
        let (ball, _) = Game::new(tuned(&words), 1).coming_serve().unwrap();
        assert_eq!([ball.vx, ball.vy], expected);
    }
}

#[test]
fn events_have_the_names_that_scripts_read() {
    let hit = |side| Event::Hit { side, offset: 0 };
    let ([left, right], [lost, won]) = (Side::BOTH.map(hit), Side::BOTH.map(Event::Point));
    assert_eq!(
        [Event::Serve, Event::Wall, left, right, lost, won].map(Event::name),
        ["serve", "wall", "hit_left", "hit_right", "point_left", "point_right"]
    );
}

#[test]
fn game_time_reads_as_a_clock() {
    assert_eq!((from_seconds(67.25), to_seconds(8070)), (8070, 67.25));
    assert_eq!([0, 1, 8070, 439_319].map(clock), ["0:00.00", "0:00.00", "1:07.25", "1:01:00.99"]);
    assert_eq!(whole_clock(10_368_000), "24:00:00");
}
