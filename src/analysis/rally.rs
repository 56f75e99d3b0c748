use crate::sim::{Event, Phase, Side, State};

/// A rally that has ended in a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rally {
    /// The returns between its serve and its point.
    pub returns: u32,
    /// Who took the point.
    pub winner: Side,
}

impl Rally {
    /// Who was served to. The sides take turns, and the receiver goes first.
    #[inline]
    pub fn receiver(self) -> Side {
        if self.returns % 2 == 1 { self.winner } else { self.winner.other() }
    }
}

/// Turns a match's events into rallies. Every figure about rallies comes from one of these.
#[derive(Clone, Copy, Debug, Default)]
pub struct RallyCounter {
    returns: u32,
}

impl RallyCounter {
    /// For the events that follow `state`, which may be in the middle of a rally.
    pub fn starting_at(state: &State) -> Self {
        match state.phase {
            Phase::Rally { returns } => Self { returns },
            Phase::Countdown { .. } | Phase::Over => Self::default(),
        }
    }

    /// Takes the next event, and gives the rally that it ends, if it is a point.
    #[inline]
    pub fn note(&mut self, event: Event) -> Option<Rally> {
        self.returns = self.returns.saturating_add(event.is_hit().into());
        let Event::Point(winner) = event else { return None };
        Some(Rally { returns: std::mem::take(&mut self.returns), winner })
    }

    /// The returns of the rally that is under way.
    #[inline]
    pub fn open_returns(&self) -> u32 {
        self.returns
    }
}
