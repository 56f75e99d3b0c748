use super::Param;

/// Why a name or a value was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParamError {
    /// The name is not in the table; holds the whole message.
    #[error("{0}")]
    UnknownName(String),
    /// The value is of the wrong kind, or out of range.
    #[error("{param} is {found}, but must be {allowed}")]
    BadValue {
        /// The parameter that it was meant for.
        param: Param,
        /// The value, as text.
        found: String,
        /// What the parameter takes.
        allowed: String,
    },
    /// Each value is in range, but together they do not fit in the court.
    #[error("{message}")]
    DoesNotFit {
        /// The parameters that have a part in it.
        involved: &'static [Param],
        /// The whole message.
        message: String,
    },
}
