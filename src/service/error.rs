use crate::{store::StoreError, table::Refusal};

/// Why a request could not be served.
#[derive(Debug, thiserror::Error)]
pub enum ServiceError {
    #[error("no such table")]
    NoSuchTable,
    #[error("no such room")]
    NoSuchRoom,
    #[error("it cannot be replayed")]
    Damaged,
    #[error("too much is waiting")]
    Busy,
    /// Holds the id of the message that says what was asked for too often.
    #[error("asked too often")]
    TooOften(&'static str),
    #[error("refused: {}", .0.message.id)]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A value from a form, or why it makes no sense. That is said only once the visitor is known to
/// have the right to act, which keeps the documented order of 409, 403 and 422.
pub type Given<T> = Result<T, Refusal>;

impl<R: Into<Refusal>> From<R> for ServiceError {
    fn from(refusal: R) -> ServiceError {
        ServiceError::Refused(refusal.into())
    }
}

/// For work that goes over many tables or rooms. One that is gone, damaged or full is passed over,
/// and only a failure of the store is a reason to stop.
pub(super) fn unless_store_failed<T>(outcome: Result<T, ServiceError>) -> Result<Option<T>, ServiceError> {
    match outcome {
        Ok(done) => Ok(Some(done)),
        Err(error @ ServiceError::Store(_)) => Err(error),
        Err(_) => Ok(None),
    }
}
