use super::Param;

/// Why a name or a value was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParamError {
    /// The name is not in the table; holds the whole message.
    #[error("{0}")]
    UnknownName(String),
    #[error("{param} is {found}, but must be {allowed}")]
    BadValue { param: Param, found: String, allowed: String },
    /// Each value is in range, but together they do not fit in the court.
    #[error("{message}")]
    DoesNotFit { involved: &'static [Param], message: String },
}
