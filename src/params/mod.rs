//! Every tunable, declared once in one table, and the presets that name changes to them.

mod choices;
mod error;
pub(crate) mod grouped;
mod players;
mod preset;
mod set;
pub(crate) mod source;
mod spec;
mod syntax;
mod table;
pub mod text;
mod value;

pub use choices::{BallShape, BounceModel, Choice, ScorePlace, ServeToward, SpeedupWhen};
pub use error::ParamError;
pub use players::{Players, Side, Who};
pub use preset::{BUILT_IN, Preset};
pub use set::{Change, Params, describe};
pub use source::{MAX_NESTING, ParseError};
pub use spec::{Kind, ListOf, MAX_LIST_LENGTH, Range, STEEPEST_DEGREES, Spec};
pub use table::{Param, SideParams};
pub use value::{Colour, Value};
