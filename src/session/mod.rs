//! A game with its two players, recorded or not. This is the one place that seats, plays and
//! retunes; the window, `record`, sweeps and branches all go through it.

mod leaps;
mod playing;
mod profiles;
mod seat;

pub use playing::Session;
