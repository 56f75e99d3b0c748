//! From keys and time to what the game and the commands get.

mod bindings;
mod clock;
mod keyboard;

pub use bindings::{Bindings, Control, Direction};
pub use clock::Clock;
pub use keyboard::{Keyboard, Listener, Pressed};
