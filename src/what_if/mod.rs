//! What if a value had been different? The recorded inputs are kept until the first serve, return or
//! point that differs. From there the players react to the ball that is really there.

mod answer;
mod chance;
mod question;
mod stand_in;
mod turn;

pub use answer::{WhatIf, WhatIfError};
pub use chance::{Chances, Fork};
pub use question::Question;
pub use stand_in::StandIn;
pub use turn::{Reason, Turn};
