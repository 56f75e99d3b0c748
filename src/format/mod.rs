//! Reading RON with places and causes, and text for people.

mod error;
mod fields;
mod file_kind;
mod identifier;
mod number;
mod place;
pub(crate) mod prose;
mod source;
mod struct_names;
mod syntax;
pub(crate) mod text;
mod version;

pub use error::ParseError;
pub(crate) use fields::Fields;
pub(crate) use file_kind::FileKind;
pub(crate) use identifier::Identifier;
pub(crate) use number::Number;
pub(crate) use place::Source;
pub(crate) use source::quoted;
pub use version::FORMAT_VERSION;
pub(crate) use version::Version;
