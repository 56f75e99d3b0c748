use crate::params::ParamError;

/// Why a sweep or an aim was refused before any work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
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
