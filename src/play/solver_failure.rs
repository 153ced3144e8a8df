//! Why a question to the solver got no answer.

use crate::magic::NoRoute;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum SolverFailure {
    #[error(transparent)]
    NoRoute(#[from] NoRoute),
    #[error("the search gave up at its limit of one minute. A route may still exist")]
    TimedOut,
    /// The words of a cube's `Unsolvable`.
    #[error("{0}")]
    Unsolvable(String),
    #[error("the route that the solver found does not lead there. That is a fault in Ringfold")]
    WrongRoute,
    #[error("the solver could not be loaded. Check the connection, and try again ({0})")]
    NotLoaded(String),
    #[error(
        "a new version of Ringfold has replaced this one, and the solver needs a reload. This browser is not storing \
         your work, so copy its link first"
    )]
    NewRelease,
    /// A worker that the system ends for want of memory sends no error. It just falls silent.
    #[error("the solver stopped answering. Memory may be short, or its download very slow")]
    Silent,
    #[error("the solver stopped with an error ({0})")]
    Crashed(String),
}

impl SolverFailure {
    /// Whether asking the same again could help.
    pub fn can_retry(&self) -> bool {
        matches!(self, Self::NotLoaded(_) | Self::Silent | Self::Crashed(_))
    }
}
