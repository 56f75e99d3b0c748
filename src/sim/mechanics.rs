//! Lets a loop that plays plain Pong leave out the tests for curves and weight.

/// What a stretch of play may need. Passed down as a constant, it has the compiler make a second
/// copy of the one simulation, without the parts that are not needed. Those would slow a sweep by
/// a tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mechanics {
    /// Flights are straight, and paddles have no weight.
    Plain,
    /// Right for any game.
    All,
}
