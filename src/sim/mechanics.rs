//! Lets a loop that plays plain Pong leave out the tests for curves, weight and bouncy walls.

/// What a stretch of play may need. Passed down as a constant, it has the compiler make another
/// copy of the one simulation, without the parts that are not needed. Each level that is left out
/// would slow a sweep by a tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mechanics {
    /// Flights are straight, paddles have no weight, and walls only reflect.
    Plain,
    /// As `Plain`, but walls may change the ball's speed.
    WallGain,
    /// Right for any game.
    All,
}
