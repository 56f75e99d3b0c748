//! From keys and time to what the game and the commands get.

mod bindings;
mod clock;
mod command;
mod keyboard;

pub use bindings::{Bindings, Control, Direction, key_label};
pub use clock::Clock;
pub use command::{Command, Section};
pub use keyboard::{Keyboard, Listener, Pressed};
