//! Why a question to the solver got no answer.

use crate::magic::NoRoute;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize))]
pub enum SolverFailure {
    NoRoute(#[from] NoRoute),
    TimedOut,
    /// For a cube.
    NoSolution,
    WrongSolution,
    WrongRoute,
    NotLoaded(String),
    NewRelease,
    /// A worker that the system ends for want of memory sends no error. It just falls silent.
    Silent,
    Crashed(String),
}

impl SolverFailure {
    /// Whether asking the same again could help.
    pub fn can_retry(&self) -> bool {
        matches!(self, Self::NotLoaded(_) | Self::Silent | Self::Crashed(_))
    }
}
