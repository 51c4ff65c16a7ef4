use crate::{
    i18n::Language,
    rules::{Argument, Level, Message, Seat},
    table::{Lineup, Occupant, SeatChoice},
};

/// What a table's players are called in one language.
#[derive(Clone, Copy)]
pub struct Players<'a> {
    pub lineup: &'a dyn Lineup,
    pub language: Language,
}

impl Players<'_> {
    pub fn name(self, seat: Seat) -> String {
        match self.lineup.name_of(seat) {
            Some(name) => name.as_str().to_owned(),
            None => self.language.say(&self.default_name(seat)),
        }
    }

    /// Gives the message the player in `seat` as its `$name`.
    pub fn naming(self, message: Message, seat: Seat) -> Message {
        match self.lineup.name_of(seat) {
            Some(name) => message.with("name", Argument::Written(name.as_str().to_owned())),
            None => message.message("name", self.default_name(seat)),
        }
    }

    pub fn about(self, seat: Seat, id: &'static str) -> Message {
        self.naming(Message::new(id), seat)
    }

    /// The names of several seats, as one argument of a message.
    pub fn listed(self, seats: impl Iterator<Item = Seat>) -> Argument {
        let names: Vec<String> = seats.map(|seat| format!("\u{2068}{}\u{2069}", self.name(seat))).collect();
        Argument::Written(names.join(self.language.text("list-separator")))
    }

    fn default_name(self, seat: Seat) -> Message {
        let is_computer = |seat: &Seat| matches!(self.lineup.played_by(*seat), Occupant::Computer(_));
        let numbered = |id| Message::new(id).number("number", self.lineup.number_of(seat));
        if !is_computer(&seat) {
            return numbered("player-default");
        }
        match Seat::all(self.lineup.seat_count() as u8).filter(is_computer).count() {
            1 => Message::new("player-computer"),
            _ => numbered("player-computer-numbered"),
        }
    }
}

pub fn choice_label(choice: SeatChoice) -> &'static str {
    match choice {
        SeatChoice::Me => "wish-me",
        SeatChoice::Friend => "wish-friend",
        SeatChoice::Computer(Level::Beginner) => "wish-beginner",
        SeatChoice::Computer(Level::Easy) => "wish-easy",
        SeatChoice::Computer(Level::Medium) => "wish-medium",
        SeatChoice::Computer(Level::Hard) => "wish-hard",
    }
}

/// The message that says whether someone's page is open.
pub fn presence(is_here: bool) -> &'static str {
    if is_here { "presence-here" } else { "presence-away" }
}
