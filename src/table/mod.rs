//! One playing of a game: a set-up and its events, replayed. Nothing here does I/O.
//!
//! A request becomes events in two steps. A method such as [`Table::resign`] decides, and changes
//! nothing; [`Table::apply`] then carries the events out, in live play and in replay alike.

mod card;
mod clocks;
mod countdown;
mod event;
mod game;
mod hindsight;
mod history;
mod id;
mod name;
mod next_game;
mod occupant;
mod person;
mod play_out;
mod proposal;
pub mod record;
mod refusal;
mod replay;
mod reseating;
mod result;
mod review;
mod reviewer;
mod seat_changes;
mod seating;
mod setup;
mod summary;
mod time_control;
mod turn;

use std::sync::Arc;

pub use card::{Card, Lineup};
pub use clocks::Clocks;
pub use countdown::Countdown;
pub use event::{Event, EventKind, StoredEvent};
pub use game::{Game, GameType};
pub use history::{History, Played};
pub use id::{Code, RoomId, TableId};
pub use name::{Look, Name};
pub use next_game::{NextGame, Order, Suggestion};
pub use occupant::{Occupant, SeatChoice, SeatChoices};
pub use person::Person;
pub use play_out::PlayOut;
pub use proposal::{OpenProposal, Proposal};
pub use refusal::{Refusal, RefusalKind};
pub use replay::Notice;
pub use result::{Cause, GameResult, SeatResult};
pub use review::{Comparison, Review};
pub use reviewer::Reviewer;
pub use seat_changes::Absences;
pub use seating::{Player, Seating, Starter};
pub use setup::{InRoom, Setup};
pub use summary::{Summary, Unranked};
pub use time_control::TimeControl;
pub use turn::{Decision, Taps};

use crate::rules::{Advice, Fields, Level, Move, Purpose, Seat, Time};

#[derive(Clone, Debug)]
pub struct Table {
    pub id: TableId,
    pub game_type: &'static GameType,
    pub setup: Arc<Setup>,
    pub history: History,
    pub seating: Seating,
    pub host: Person,
    /// The number of events so far.
    pub seq: u32,
    /// The event that last changed the position, and its time.
    pub position_seq: u32,
    pub position_time: Time,
    /// The event that last changed who sits where, or under what name.
    pub seating_seq: u32,
    pub opened_at: Time,
    pub changed_at: Time,
    /// The seats' clocks, if the set-up asked for them.
    pub clocks: Option<Clocks>,
    /// The time that a game for one is played against.
    pub countdown: Option<Countdown>,
    /// The seats that the host has taken from someone.
    pub reopened_seats: Vec<Seat>,
    /// Those whose seats they were.
    pub unseated: Vec<Person>,
    /// The seats for which the computer has made a move, which the others should know.
    pub computer_moved_for: Vec<Seat>,
    pub proposal: Option<OpenProposal>,
    pub hint: Option<Advice>,
    pub notice: Option<Notice>,
    pub next: Option<TableId>,
    /// The event with which everyone agreed to go on to `next`.
    pub moved_on_seq: Option<u32>,
    /// As `position_time`, but moved on by every outage since.
    turn_began_at: Time,
    ending: Option<result::Ending>,
    first_place: result::FirstPlace,
    unranked: Option<summary::Unranked>,
}

impl Table {
    pub fn game(&self) -> &dyn Game {
        self.history.game()
    }

    pub fn seat_count(&self) -> usize {
        self.seating.players.len()
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seat_count() as u8)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.seating.players[seat.index()]
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        self.player(seat).occupant
    }

    /// The seat to move, or `None` once the game is over, by its rules or otherwise.
    pub fn turn(&self) -> Option<Seat> {
        self.game().turn().filter(|_| !self.is_over())
    }

    pub fn is_paused(&self) -> bool {
        !self.is_over() && self.countdown.is_some_and(Countdown::is_stopped)
    }

    pub fn is_in_tournament(&self) -> bool {
        self.setup.room.is_some_and(|room| room.tournament.is_some())
    }

    pub fn score(&self) -> Option<u64> {
        self.game().solitaire().map(|solitaire| solitaire.score())
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        if self.is_over() || self.is_paused() { Vec::new() } else { self.game().legal_moves() }
    }

    pub fn check_in_play(&self) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::conflict("refused-over")) } else { Ok(()) }
    }

    /// Whether anyone has moved here. Moves that the set-up gave do not count.
    pub fn has_begun(&self) -> bool {
        self.history.last().is_some_and(|played| played.seq > 0)
    }

    /// The seats that `person` is playing.
    pub fn seats_of(&self, person: Option<Person>) -> impl Iterator<Item = Seat> {
        self.seats().filter(move |&seat| Some(self.occupant(seat)) == person.map(Occupant::Person))
    }

    pub fn has_seated(&self, person: Option<Person>) -> bool {
        self.seats_of(person).next().is_some()
    }

    /// Whether the seat is `person`'s, even if the computer is standing in for them.
    pub fn belongs_to(&self, seat: Seat, person: Option<Person>) -> bool {
        person.is_some() && self.occupant(seat).owner() == person
    }

    pub fn is_turn_of(&self, person: Option<Person>) -> bool {
        self.seats_of(person).any(|seat| Some(seat) == self.turn())
    }

    /// The host and everyone who has a seat, some perhaps twice.
    pub fn people(&self) -> impl Iterator<Item = Person> {
        self.seating.players.iter().filter_map(|player| player.occupant.owner()).chain([self.host])
    }

    pub fn includes(&self, person: Option<Person>) -> bool {
        self.people().any(|known| Some(known) == person)
    }

    /// Whether anyone but `person` is playing, which means from another device.
    pub fn has_seated_others(&self, person: Option<Person>) -> bool {
        self.seats().any(|seat| matches!(self.occupant(seat), Occupant::Person(other) if Some(other) != person))
    }

    /// Whether two people or more are playing each other, from different devices.
    pub fn is_contested(&self) -> bool {
        let mut people = self.seats().filter_map(|seat| self.occupant(seat).owner());
        !self.is_over() && people.next().is_some_and(|first| people.any(|other| other != first))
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

    /// Whether the full set-up would give away what is dealt next.
    pub fn keeps_secret(&self, now: Time) -> bool {
        self.is_paused() || self.game().solitaire().is_some_and(|solitaire| solitaire.keeps_secret(self.is_over(), now))
    }

    /// The part of the set-up that serves `purpose`. A pause hides a given position with the board.
    pub fn fields_for(&self, purpose: Purpose) -> Fields {
        let fields = self.game().fields_for(purpose);
        let clock = self.setup.clock.filter(|_| !matches!(purpose, Purpose::Record { .. }));
        if self.is_paused() { fields.without("position") } else { fields.with_some("clock", clock) }
    }
}
