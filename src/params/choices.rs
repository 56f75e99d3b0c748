//! The parameters that pick one of a few named options.

/// An enum whose variants are written by name in files and arguments.
pub trait Choice: Copy + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];
}

macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$option_doc:meta])* $option:ident),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$option_doc])* $option),+ }

        impl Choice for $name {
            const ALL: &'static [Self] = &[$(Self::$option),+];
            const NAMES: &'static [&'static str] = &[$(stringify!($option)),+];
        }
    };
}

choice! {
    /// How a paddle turns the ball.
    BounceModel {
        /// Reverses x only.
        Mirror,
        /// Adds vertical speed by the offset from the paddle's centre.
        Nudge,
        /// Sets the angle by the offset from the paddle's centre.
        Aim,
        /// Picks the angle from `bounce.angles`.
        Segments,
    }
}

choice! {
    /// When the ball gains `ball.speedup`.
    SpeedupWhen { EveryReturn, ListedReturns, Points }
}

choice! {
    /// Who receives a serve.
    ServeToward { Either, Loser, Winner }
}

choice! {
    /// How the ball is drawn. It always collides as a square.
    BallShape { Round, Square }
}

choice! {
    /// Where along the net the score is drawn.
    ScorePlace { Top, Middle }
}
