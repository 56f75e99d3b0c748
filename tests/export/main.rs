//! Pictures of a replay, and the clips inside them.

mod clips;
mod frames;
mod support;
