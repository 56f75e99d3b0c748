use crate::params::ParamError;

/// Why a sweep or a search was refused before any work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    /// A name or a value is not one that the parameters allow.
    #[error(transparent)]
    Param(#[from] ParamError),
    /// Holds the whole message.
    #[error("{0}")]
    Other(String),
}

impl From<String> for PlanError {
    fn from(message: String) -> Self {
        Self::Other(message)
    }
}
