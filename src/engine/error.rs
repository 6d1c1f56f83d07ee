//! Why an intent came to nothing.

use crate::{
    chat::Refusal,
    db::StoreError,
    game::{SetupFoul, daily::puzzle::DailyFoul},
};

/// Why an intent came to nothing.
#[derive(Debug)]
pub enum EngineError {
    /// It was turned down before anything was written, so there is nothing to roll back.
    Refused(Refusal),
    /// The database failed, and its transaction must be rolled back.
    Store(StoreError),
}

/// What the engine's functions return.
pub type EngineResult<T> = Result<T, EngineError>;

impl From<Refusal> for EngineError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<SetupFoul> for EngineError {
    fn from(foul: SetupFoul) -> Self {
        Self::Refused(foul.into())
    }
}

impl From<DailyFoul> for EngineError {
    fn from(foul: DailyFoul) -> Self {
        Self::Refused(foul.into())
    }
}

impl From<StoreError> for EngineError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
