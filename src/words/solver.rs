//! Why a question to the solver got no answer.

use std::fmt::{self, Display, Formatter};

use super::phrase::say;
use crate::play::SolverFailure;

impl Display for SolverFailure {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoRoute(reason) => reason.to_string(),
            Self::TimedOut => say!(solver.timed_out),
            Self::NoSolution => say!(solver.no_solution),
            Self::WrongSolution => say!(solver.wrong_solution),
            Self::WrongRoute => say!(solver.wrong_route),
            Self::NotLoaded(cause) => say!(solver.not_loaded, cause),
            Self::NewRelease => say!(solver.new_release),
            Self::Silent => say!(solver.silent),
            Self::Crashed(cause) => say!(solver.crashed, cause),
        })
    }
}
