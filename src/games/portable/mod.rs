//! PGN and PDN, the portable notations of chess and draughts. They share all but their moves and a few tags.

mod reading;
mod syntax;
mod writing;

pub use reading::{Chosen, split_moves};
pub use syntax::Recorded;
pub use writing::{Style, write};
