use crate::sim::Event;

/// A part of the rules that a difference can be blamed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    /// When the ball leaves the centre, and how.
    Serve,
    /// How the ball leaves a paddle.
    Return,
    /// A flight that meets the top or the bottom.
    Wall,
    /// A flight that meets neither.
    Flight,
    /// How a paddle moves, and where it touches the ball.
    Paddle,
    /// When a point is scored, for whom, and whether it ends the match.
    Point,
}

impl ChangeKind {
    /// In the order of reports.
    pub const ALL: [Self; 6] =
        [Self::Serve, Self::Return, Self::Wall, Self::Flight, Self::Paddle, Self::Point];

    /// A change in one of these can show in those after it.
    pub(super) const CAUSES_FIRST: [Self; 6] =
        [Self::Serve, Self::Flight, Self::Wall, Self::Paddle, Self::Return, Self::Point];

    /// As `verify --json` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Serve => "serve",
            Self::Return => "return",
            Self::Wall => "wall",
            Self::Flight => "flight",
            Self::Paddle => "paddle",
            Self::Point => "point",
        }
    }
}

/// A set of kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kinds([bool; ChangeKind::ALL.len()]);

impl Kinds {
    /// What a step puts to the test, if it ends in `events`.
    pub fn in_step(is_in_rally: bool, meets_wall: bool, events: &[Event]) -> Self {
        Self::default()
            .with(ChangeKind::Paddle)
            .with_if(ChangeKind::Wall, meets_wall)
            .with_if(ChangeKind::Flight, is_in_rally && !meets_wall)
            .with_if(ChangeKind::Serve, events.contains(&Event::Serve))
            .with_if(ChangeKind::Return, events.iter().any(|event| event.is_hit()))
            .with_if(ChangeKind::Point, events.iter().any(|event| event.is_point()))
    }

    pub fn has(self, kind: ChangeKind) -> bool {
        self.0[kind as usize]
    }

    pub fn with(self, kind: ChangeKind) -> Self {
        self.with_if(kind, true)
    }

    pub fn with_if(mut self, kind: ChangeKind, condition: bool) -> Self {
        self.0[kind as usize] |= condition;
        self
    }
}
