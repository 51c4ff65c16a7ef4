use crate::rules::Message;

/// Why a visitor may not do what they asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub kind: RefusalKind,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalKind {
    /// The table is not, or is no longer, in a state for it.
    Conflict,
    /// It is not theirs to do.
    Forbidden,
    /// It makes no sense, or breaks the rules of the game.
    Invalid,
}

impl Refusal {
    pub fn conflict(id: &'static str) -> Refusal {
        Refusal { kind: RefusalKind::Conflict, message: Message::new(id) }
    }

    pub fn forbidden(id: &'static str) -> Refusal {
        Refusal { kind: RefusalKind::Forbidden, message: Message::new(id) }
    }
}

/// What the rules refuse is invalid.
impl From<Message> for Refusal {
    fn from(message: Message) -> Refusal {
        Refusal { kind: RefusalKind::Invalid, message }
    }
}
