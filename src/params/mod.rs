//! Every tunable, declared once in one table, and the presets that name changes to them.

mod choices;
mod device;
mod effect;
mod error;
pub(crate) mod grouped;
mod kind;
mod parse;
mod players;
mod preset;
mod profile;
mod set;
mod side;
mod table;
mod value;

pub use choices::BounceModel;
pub(crate) use choices::{BallShape, Choice, ScorePlace, ServeToward, SpeedupWhen};
pub use device::Device;
pub use effect::NoEffect;
pub use error::ParamError;
pub use kind::{Kind, ListOf, MAX_LIST_LENGTH, Range, STEEPEST_DEGREES};
pub use players::{PlayerKind, Players};
pub use preset::{BUILT_IN, Preset};
pub use profile::{Basis, NamedProfile, Profile, READY_MADE, Trait, TraitError};
pub use set::{Change, Params, describe};
pub use side::Side;
pub use table::{Param, SideParams, Spec};
pub use value::{Colour, Value};
