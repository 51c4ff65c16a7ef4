use crate::rules::{Message, Steps};

/// Why a visitor may not do what they asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub kind: RefusalKind,
    pub message: Message,
    /// The illegal move that was tried.
    pub attempt: Option<Steps>,
    /// The field that is at fault, if the page can show the reason beside it.
    pub field: Option<&'static str>,
    /// A second press of the same control has the status of a refusal, but the page says nothing.
    pub is_silent: bool,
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
        Refusal { kind: RefusalKind::Conflict, ..Message::new(id).into() }
    }

    pub fn forbidden(id: &'static str) -> Refusal {
        Refusal { kind: RefusalKind::Forbidden, ..Message::new(id).into() }
    }

    pub fn silently(self) -> Refusal {
        Refusal { is_silent: true, ..self }
    }

    pub fn of_field(field: &'static str, message: Message) -> Refusal {
        Refusal { field: Some(field), ..message.into() }
    }
}

/// What the rules refuse is invalid.
impl From<Message> for Refusal {
    fn from(message: Message) -> Refusal {
        Refusal { kind: RefusalKind::Invalid, message, attempt: None, field: None, is_silent: false }
    }
}
