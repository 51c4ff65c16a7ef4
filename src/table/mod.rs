//! One playing of a game: a set-up and its events, replayed. Nothing here does I/O.
//!
//! A request becomes events in two steps. A method such as [`Table::undo`] decides, and changes
//! nothing; [`Table::apply`] then carries the events out, in live play and in replay alike.

mod clock;
mod event;
mod game;
mod history;
mod id;
mod name;
mod person;
pub mod record;
mod refusal;
mod replay;
mod seat_changes;
mod seating;
mod setup;
mod summary;
mod turn;
mod undo;

use std::sync::Arc;

pub use clock::Clock;
pub use event::{Event, StoredEvent};
pub use game::{Game, GameType};
pub use history::{History, Played};
pub use id::TableId;
pub use name::Name;
pub use person::Person;
pub use refusal::{Refusal, RefusalKind};
pub use replay::{Ending, Notice};
pub use seat_changes::AWAY_MILLIS;
pub use seating::{Occupant, Player, SeatChoice};
pub use setup::Setup;
pub use summary::{Ranking, Summary};
pub use turn::{Input, Response};
pub use undo::UndoRequest;

use crate::rules::{Advice, Fields, Level, Move, Seat, Time};

#[derive(Clone, Debug)]
pub struct Table {
    pub id: TableId,
    pub kind: &'static GameType,
    pub setup: Arc<Setup>,
    pub history: History,
    /// In seat order.
    pub players: Vec<Player>,
    pub host: Person,
    /// The number of events so far.
    pub seq: u32,
    /// The event that last changed the position, and its time.
    pub position_seq: u32,
    pub position_time: Time,
    /// The event that last changed who sits where, or under what name.
    pub seating_seq: u32,
    pub changed_at: Time,
    pub clock: Option<Clock>,
    pub ending: Option<Ending>,
    pub undo_request: Option<UndoRequest>,
    pub hint: Option<Advice>,
    pub notice: Option<Notice>,
    pub next: Option<TableId>,
    ranked: bool,
}

impl Table {
    pub fn game(&self) -> &dyn Game {
        self.history.game()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.players.len() as u8)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        self.player(seat).occupant
    }

    /// The seat to move, or `None` once the game is over, by its rules or otherwise.
    pub fn turn(&self) -> Option<Seat> {
        self.game().turn().filter(|_| self.ending.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Whether there is a result, even if some seats play on for the places.
    pub fn is_decided(&self) -> bool {
        self.is_over() || self.winner().is_some()
    }

    pub fn is_paused(&self) -> bool {
        !self.is_over() && self.clock.is_some_and(Clock::is_stopped)
    }

    pub fn deadline(&self) -> Option<Time> {
        self.turn().and(self.clock?.deadline())
    }

    pub fn places(&self) -> Vec<Seat> {
        match self.ending {
            Some(Ending::Resigned(seat)) => seat.opponent().round(2).collect(),
            Some(Ending::OutOfTime) => self.seats().collect(),
            None => self.game().places(),
        }
    }

    /// `None` in a game for one, where there is nobody to beat.
    pub fn winner(&self) -> Option<Seat> {
        self.places().first().copied().filter(|_| self.players.len() > 1)
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.is_over() || self.is_paused() { Vec::new() } else { self.game().legal_moves() }
    }

    /// The seats that `person` is playing.
    pub fn seats_of(&self, person: Option<Person>) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |&seat| Some(self.occupant(seat)) == person.map(Occupant::Person))
    }

    pub fn has_seated(&self, person: Option<Person>) -> bool {
        self.seats_of(person).next().is_some()
    }

    pub fn is_turn_of(&self, person: Option<Person>) -> bool {
        self.seats_of(person).any(|seat| Some(seat) == self.turn())
    }

    /// The host and everyone who has a seat, some perhaps twice.
    pub fn members(&self) -> impl Iterator<Item = Person> {
        self.players.iter().filter_map(|player| player.occupant.owner()).chain([self.host])
    }

    pub fn has_member(&self, person: Option<Person>) -> bool {
        self.members().any(|member| Some(member) == person)
    }

    /// The seats played from other devices than `person`'s.
    pub fn seats_of_others(&self, person: Option<Person>) -> impl Iterator<Item = Seat> {
        self.seats()
            .filter(move |&seat| matches!(self.occupant(seat), Occupant::Person(other) if Some(other) != person))
    }

    /// Whether anyone plays from another device than `person`'s.
    pub fn has_seated_others(&self, person: Option<Person>) -> bool {
        self.seats_of_others(person).next().is_some()
    }

    /// Whether the game ended because someone left it for good.
    pub fn was_deserted(&self) -> bool {
        matches!(self.ending, Some(Ending::Resigned(seat)) if self.occupant(seat) == Occupant::Open)
    }

    pub fn open_seat(&self) -> Option<Seat> {
        self.seats().find(|&seat| self.occupant(seat) == Occupant::Open)
    }

    /// The level that is to move, if the computer is.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.occupant(self.turn()?).level()
    }

    /// Whether every seat that is still playing is the computer's.
    pub fn only_computers_left(&self) -> bool {
        let placed = self.places();
        self.seats().all(|seat| placed.contains(&seat) || self.occupant(seat).level().is_some())
    }

    pub fn hides_seed(&self, now: Time) -> bool {
        self.game().hides_seed(self.is_over(), now)
    }

    /// The set-up as far as anyone may know it.
    pub fn public_fields(&self, now: Time) -> Fields {
        self.fields_among(|name| match name {
            "seed" => !self.hides_seed(now) && !self.is_paused(),
            "position" => !self.is_paused(),
            _ => true,
        })
    }

    /// The part of the set-up that a person chose, which leaves out a seed that the server did.
    pub fn chosen_fields(&self, now: Time) -> Fields {
        let was_ever_hidden = self.game().hides_seed(false, Time::default());
        if was_ever_hidden { self.public_fields(now).without("seed") } else { self.public_fields(now) }
    }

    /// Adds a `seatN` field for each seat, as `person` would ask for it.
    pub fn with_seats(&self, fields: Fields, person: Option<Person>) -> Fields {
        let wish = |seat| SeatChoice::for_occupant(self.occupant(seat), person).as_str();
        self.seats().fold(fields, |fields, seat| fields.with(seat.field(), wish(seat)))
    }

    fn fields_among(&self, wanted: impl Fn(&str) -> bool) -> Fields {
        let names = self.kind.about.fields.iter().filter(|name| wanted(name));
        names.fold(Fields::default(), |fields, name| fields.with_some(name, self.setup.fields.get(name)))
    }
}
