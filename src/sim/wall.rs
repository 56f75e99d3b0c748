//! What a wall does to the ball, beyond reflecting it.
//!
//! The ball is reflected at the instant that it touches. Its speeds change at the end of that tick,
//! or just before a return if one comes first, so a tick comes out the same whether it is swept or
//! leapt over.

use super::{Ball, Rules, Speed};

/// The ball's speeds, without their signs.
#[derive(Clone, Copy, PartialEq)]
struct Speeds {
    across: Speed,
    vertical: Speed,
}

/// The speeds with which the ball leaves a wall.
#[inline(always)]
fn rebound(_rules: &Rules, speeds: Speeds) -> Speeds {
    speeds
}

impl Ball {
    #[inline(always)]
    fn speeds(&self) -> Speeds {
        Speeds { across: self.vx.abs(), vertical: self.vy.abs() }
    }

    /// If the next wall leaves the speeds as they are, so does every one after it.
    #[inline(always)]
    pub(super) fn is_only_reflected(&self, rules: &Rules) -> bool {
        rebound(rules, self.speeds()) == self.speeds()
    }

    /// Changes the speeds of a ball that `walls` walls have reflected.
    #[inline(always)]
    pub(super) fn leave_walls(&mut self, rules: &Rules, walls: i64) {
        if self.is_only_reflected(rules) {
            return;
        }
        let speeds = (0..walls).fold(self.speeds(), |speeds, _| rebound(rules, speeds));
        self.vx = speeds.across.max(1) * self.vx.signum();
        self.vy = speeds.vertical * self.vy.signum();
    }
}
