//! Sound, or silence for as long as there is no device.

mod machine;
mod output;
mod routes;
mod speaker;

pub use crate::sound::{Beep, Tone};
pub use speaker::Speaker;
