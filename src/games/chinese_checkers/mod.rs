//! Chinese checkers for two to six.

#[doc(hidden)]
pub mod bot;
mod coach;
mod finish;
mod race;
mod rules;
mod search;
#[doc(hidden)]
pub mod star;
mod view;

pub use rules::ChineseCheckers;
pub use view::ABOUT;
