use super::{
    addresses::{Addresses, Page},
    place::Place,
};
use crate::{
    rules::{Fault, Line, Message, Seat},
    table::{Game, Review},
    web::table::TableScreen,
};

/// One reader at one place in a game. Every part of `#replay` is drawn from this, and from nothing else.
pub struct Study<'a> {
    pub screen: TableScreen<'a>,
    pub addresses: Addresses<'a>,
    pub place: Place,
    /// Only on the review's own page.
    pub review: Option<&'a Review>,
    pub analysis: Analysis,
}

pub enum Analysis {
    NotWanted,
    /// The page asks for it again, as soon as it has shown the board.
    Coming,
    /// The best line first. There is none once the game is over.
    Ready(Vec<Line>),
}

impl Study<'_> {
    pub fn game(&self) -> &dyn Game {
        self.place.history.game()
    }

    pub fn lines(&self) -> &[Line] {
        if let Analysis::Ready(lines) = &self.analysis { lines } else { &[] }
    }

    pub fn has_table(&self) -> bool {
        !matches!(self.addresses.page, Page::Study(_))
    }

    pub fn is_open(&self) -> bool {
        Place::takes_presses(self.screen.table)
    }

    pub fn fault_of(&self, number: usize) -> Option<Fault> {
        self.review?.faults.get(&number).copied()
    }

    /// Gives the message its `$name`: that of the player, or where nobody plays, of the side.
    pub fn naming(&self, message: Message, seat: Seat) -> Message {
        if self.has_table() {
            self.screen.players().naming(message, seat)
        } else {
            self.game().piece(seat).naming(message)
        }
    }

    pub fn about(&self, seat: Seat, id: &'static str) -> Message {
        self.naming(Message::new(id), seat)
    }
}
