//! The pieces that more than one screen is made of. Each works out what to show, so that its
//! template only loops and branches.

mod alerts_switch;
mod arrows;
mod board;
mod board_row;
mod form;
mod frame;
mod hand;
mod host_tools;
mod moves;
mod not_you;
mod players;
mod qr;
mod reach_note;
mod room_list;
mod rules;
mod switches;
mod waiting;

pub use alerts_switch::{AlertsSwitch, Prominence};
pub use board::{Board, Marks, shape};
pub use form::{Button, CLOCKS, Choice, DAYS, FormTarget, TextField};
pub use frame::{Frame, Refresh, WhenCalled};
pub use hand::{Hand, OfferedChoice, Press};
pub use host_tools::HostTools;
pub use moves::move_name;
pub use not_you::NotYou;
pub use players::{Players, choice_label, presence};
pub use qr::Qr;
pub use reach_note::ReachNote;
pub use room_list::RoomList;
pub use rules::RulesCard;
pub use switches::Switches;
pub use waiting::WaitingGame;

/// One sentence of a status line.
pub struct Sentence {
    /// The art of the piece that stands before it.
    pub piece: Option<&'static str>,
    pub text: String,
    pub class: &'static str,
    /// With a new id, the same words are a new element, which a screen reader reads again.
    pub id: Option<String>,
}

impl Sentence {
    pub fn new(piece: Option<&'static str>, text: String, class: &'static str) -> Sentence {
        Sentence { piece, text, class, id: None }
    }
}

/// For the script: how a page hears of changes.
#[derive(askama::Template, Default)]
#[template(path = "widgets/live.html")]
pub struct Live {
    pub seq: u32,
    pub stamp: u32,
    /// Where to ask. A board that has no table has nothing to ask for.
    pub poll: Option<String>,
    /// Without one, the page asks every few seconds.
    pub stream: Option<String>,
    /// Whether all that is new is the reader's own moves, so that a click made just after them still stands.
    pub is_own_doing: bool,
    /// A stream draws for whoever opened it, so a page opens another once its reader has a cookie.
    pub is_known: bool,
    /// When to ask, because time will have run out by then.
    pub due_in_millis: Option<i64>,
    /// The sound to make, for those who have switched sound on.
    pub sound: Option<&'static str>,
}

/// A link that the page follows by itself after so many seconds.
pub struct Onward {
    pub address: String,
    pub seconds: i64,
}

/// A clock as the page shows it. The script keeps a running one ticking.
pub struct Timer {
    pub millis: i64,
    pub is_running: bool,
    /// Whether a screen reader is told when it is nearly up.
    pub warns: bool,
}

impl Timer {
    const LOW_MILLIS: i64 = 10_000;

    pub fn is_low(&self) -> bool {
        self.millis <= Self::LOW_MILLIS
    }

    pub fn digits(&self) -> String {
        let seconds = (self.millis.max(0) + 999) / 1000;
        match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }
}

/// The class by which a list of so many rows still fits on one sheet of paper, or on a projector.
pub fn crowding(rows: usize) -> &'static str {
    match rows {
        ..=16 => "few",
        17..=32 => "some",
        33..=90 => "many",
        _ => "crowd",
    }
}
