use super::Side;

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The ball leaves the centre.
    Serve,
    /// The ball bounces off the top or the bottom.
    Wall,
    /// A return.
    Hit {
        /// Whose paddle it was.
        side: Side,
        /// From -100 at the paddle's top to 100 at its bottom.
        offset: i8,
    },
    /// A point for this side.
    Point(Side),
}

impl Event {
    /// As `trace` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Serve => "serve",
            Self::Wall => "wall",
            Self::Hit { side, .. } => ["hit_left", "hit_right"][side],
            Self::Point(side) => ["point_left", "point_right"][side],
        }
    }

    /// Whether it is a return.
    pub fn is_hit(self) -> bool {
        matches!(self, Self::Hit { .. })
    }

    /// Whether it is a point.
    pub fn is_point(self) -> bool {
        matches!(self, Self::Point(_))
    }
}
