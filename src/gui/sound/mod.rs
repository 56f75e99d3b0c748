//! Sound, or silence for as long as there is no device.

mod machine;
mod output;
mod routes;
mod speaker;
mod synth;

pub use speaker::Speaker;
pub use synth::{Beep, Tone};
