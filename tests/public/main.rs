//! The crate as another crate sees it, through its documented items alone.

mod release_655274c;
mod release_d5f3ded;
