//! The pieces that pages are made of. Each works out what to show, so that its template only loops
//! and branches.

mod banner;
mod board;
mod chart;
mod controls;
mod embed;
mod form;
mod frame;
mod invitation;
pub mod offers;
mod panel;
mod score;
mod seats;
mod setup;
mod sharing;
mod stage;
mod status;
mod stepper;
mod viewer;
mod watch;

pub use frame::{Frame, Refresh};
pub use panel::Panel;
pub use setup::setup_fields;
pub use sharing::Sharing;
pub use stage::Stage;
pub use stepper::Stepper;
pub use viewer::Viewer;
