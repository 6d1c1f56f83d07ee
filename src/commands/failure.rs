//! Why a handler has no response of its own.

use std::io;

use crate::{
    chat::{Refusal, Response},
    db::StoreError,
    engine::EngineError,
    game::SetupFoul,
};

/// What a handler returns.
pub type HandlerResult<T = Response> = Result<T, Failure>;

/// Why a handler has no response of its own.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The request is turned down, and the member is told why.
    #[error("the request was refused")]
    Refused(Refusal),
    /// The request would change something, and may be impossible to answer.
    #[error("the request is overdue")]
    Overdue,
    /// The database failed. The member gets an apology, and the log gets the cause.
    #[error(transparent)]
    Store(StoreError),
    /// A file could not be made. The same follows.
    #[error(transparent)]
    Io(io::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<SetupFoul> for Failure {
    fn from(foul: SetupFoul) -> Self {
        Self::Refused(foul.into())
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<EngineError> for Failure {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::Refused(refusal) => Self::Refused(refusal),
            EngineError::Store(error) => Self::Store(error),
        }
    }
}
