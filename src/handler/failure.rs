//! Why a handler has no response of its own.

use std::io;

use crate::{
    chat::{Refusal, Response},
    db::DbError,
    game::SetupFoul,
};

/// What a handler returns, and each function of an engine that may refuse.
pub type HandlerResult<T = Response> = Result<T, Failure>;

/// Why a handler has no response of its own.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The request is turned down before anything is written, and the member is told why.
    #[error("the request was refused")]
    Refused(Refusal),
    /// The request would change something, and may be impossible to answer.
    #[error("the request is overdue")]
    Overdue,
    /// The database failed. The member gets an apology, and the log gets the cause.
    #[error(transparent)]
    Db(#[from] DbError),
    /// A file could not be made. The member gets an apology, and the log gets the cause.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::Db(error.into())
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<SetupFoul> for Failure {
    fn from(foul: SetupFoul) -> Self {
        Self::Refused(Refusal::Setup(foul))
    }
}
