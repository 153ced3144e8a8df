//! The solvers, in a worker of their own so that no search freezes the page. `ui::worker` is the page's end.

mod answers;
pub(crate) mod messages;
mod wire;

pub use answers::answer;
