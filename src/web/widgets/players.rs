use std::cell::RefCell;

use foldhash::HashMap;

use crate::{
    i18n::Language,
    rules::{Argument, Level, Message, Seat},
    table::{Lineup, Look, Name, Occupant, Person, SeatChoice},
};

/// What a table's players are called in one language.
#[derive(Clone, Copy)]
pub struct Players<'a> {
    pub lineup: &'a dyn Lineup,
    pub language: Language,
}

impl Players<'_> {
    pub fn name(self, seat: Seat) -> String {
        self.given_name(seat).unwrap_or_else(|| self.language.say(&self.default_name(seat)))
    }

    /// Gives the message the player in `seat` as its `$name`.
    pub fn naming(self, message: Message, seat: Seat) -> Message {
        match self.given_name(seat) {
            Some(name) => message.with("name", Argument::Written(name)),
            None => message.message("name", self.default_name(seat)),
        }
    }

    pub fn about(self, seat: Seat, id: &'static str) -> Message {
        self.naming(Message::new(id), seat)
    }

    /// The names of several seats, as one argument of a message.
    pub fn listed(self, seats: impl Iterator<Item = Seat>) -> Argument {
        let names: Vec<String> = seats.map(|seat| self.name(seat).to_string()).collect();
        Argument::Written(self.language.names(&names))
    }

    /// Whom `person` plays, as a list says it. `None` in a game for one.
    pub fn opponents_of(self, person: Person) -> Option<Message> {
        let lineup = self.lineup;
        let mut others = self.seats().filter(|&seat| lineup.played_by(seat).owner() != Some(person));
        let mut friends = others.clone().filter(|&seat| lineup.played_by(seat).owner().is_some()).peekable();
        if friends.peek().is_some() {
            return Some(Message::new("home-against").with("names", self.listed(friends)));
        }
        let has_names = self.seats().any(|seat| lineup.name_of(seat).is_some());
        match others.next().map(|seat| lineup.played_by(seat)) {
            Some(Occupant::Computer(level)) => {
                let level = Message::new(choice_label(SeatChoice::Computer(level)));
                Some(Message::new("home-against-computer").message("level", level))
            }
            Some(_) => Some(Message::new("role-open")),
            None if lineup.seat_count() == 1 => None,
            None if has_names => Some(Message::new("home-among").with("names", self.listed(self.seats()))),
            None => Some(Message::new("who-here")),
        }
    }

    fn seats(self) -> impl Iterator<Item = Seat> + Clone {
        Seat::all(self.lineup.seat_count() as u8)
    }

    /// The name that the player gave. If it could be taken for someone else's, their number goes with it.
    fn given_name(self, seat: Seat) -> Option<String> {
        let name = self.lineup.name_of(seat)?;
        if self.lineup.seat_count() == 1 || !self.is_mistakable(seat, name) {
            return Some(name.as_str().to_owned());
        }
        let told_apart = Message::new("player-told-apart").with("name", Argument::Written(name.as_str().to_owned()));
        Some(self.language.say(&told_apart.number("number", self.lineup.number_of(seat))))
    }

    fn is_mistakable(self, seat: Seat, name: &Name) -> bool {
        let look = name.look();
        let looks_like = |default| has_look(self.language.say(&default), look);
        let is_like_player = |other| match self.lineup.name_of(other) {
            Some(others) => others.look().is_like(look),
            None => looks_like(self.default_name(other)),
        };
        looks_like(Message::new("player-computer")) || self.seats().filter(|&other| other != seat).any(is_like_player)
    }

    fn default_name(self, seat: Seat) -> Message {
        let is_computer = |seat: &Seat| matches!(self.lineup.played_by(*seat), Occupant::Computer(_));
        let numbered = |id| Message::new(id).number("number", self.lineup.number_of(seat));
        if !is_computer(&seat) {
            return numbered("player-default");
        }
        match self.seats().filter(is_computer).count() {
            1 => Message::new("player-computer"),
            _ => numbered("player-computer-numbered"),
        }
    }
}

/// Whether one of the site's own names for a player has this [`look`](Name::look).
fn has_look(default_name: String, look: &Look) -> bool {
    thread_local! {
        /// Each language has only a few of these names.
        static LOOKS: RefCell<HashMap<String, Look>> = RefCell::default();
    }
    LOOKS.with_borrow_mut(|looks| looks.entry(default_name).or_insert_with_key(|name| Look::of(name)).is_like(look))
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
