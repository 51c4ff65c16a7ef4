//! A series of games: what one table hands on to the next.

use super::{
    Cause, Event, Game, GameType, History, InRoom, Occupant, Person, Player, SeatChoice, Seating, Setup, Table, TableId,
};
use crate::rules::{Fields, Level, Message, Origin, Purpose, Seat};

/// After this many wins or losses in a row, the page offers another level.
const STREAK_WORTH_A_CHANGE: u32 = 3;

/// Where the players sit in the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// One seat along, unless the host has chosen another seat for themselves.
    MovedAlong,
    Same,
    /// As the set-up's own `seatN` fields say. Nobody has a name yet.
    Chosen,
}

/// All that it takes to open the next table.
pub struct NextGame {
    pub setup: Setup,
    pub history: History,
    /// The events that name its players.
    pub names: Vec<Event>,
}

/// Another level to try, for someone who keeps winning or losing.
#[derive(Clone, Copy, Debug)]
pub enum Suggestion {
    Harder(Level),
    Easier(Level),
}

impl Table {
    /// A saved link leads on through at most this many tables.
    pub const MOST_FOLLOWED: usize = 100;

    /// The fields of another game like this one.
    pub fn fields_for_next_game(&self) -> Fields {
        self.fields_for(if self.is_over() { Purpose::AfterResult } else { Purpose::NextGame })
    }

    /// A game for the same people, who keep their tallies.
    pub fn next_game(
        &self,
        game_type: &GameType,
        fields: &Fields,
        origin: Origin,
        order: Order,
    ) -> Result<NextGame, Message> {
        let (mut setup, history) = Setup::read(game_type, fields, origin, self.setup.series, self.host)?;
        let seating = if order == Order::Chosen {
            let mut seating = self.seating.clone();
            seating.replace_players(&setup.players);
            seating
        } else {
            self.next_seating(history.game().seat_count(), order)?
        };
        setup.players = seating.players.iter().map(Player::for_next_game).collect();
        setup.bench = seating.bench.iter().map(Player::for_next_game).filter(|player| player.wins > 0).collect();
        setup.draws = self.draws();
        let next_level = first_level(setup.players.iter().map(|player| player.occupant));
        setup.streak = if next_level == self.level() { self.streak() } else { 0 };
        setup.room = self.setup.room.map(|room| InRoom { tournament: None, ..room });
        let mut names = Vec::new();
        for (seat, player) in Seat::all(Seat::MOST).zip(seating.players) {
            if player.name.is_some() {
                names.push(Event::Name(seat, player.name));
            }
        }
        Ok(NextGame { setup, history, names })
    }

    fn next_seating(&self, seat_count: u8, order: Order) -> Result<Seating, Message> {
        let mut reseated = self.clone();
        for event in self.taking_next_seats() {
            reseated.apply(&event, self.changed_at)?;
        }
        let host = Some(self.host);
        let host_has_moved = self.seats().any(|seat| self.belongs_to(seat, host) && !reseated.belongs_to(seat, host));
        let mut seating = reseated.seating;
        // Running out of time costs a seat for one game only.
        for seat in self.seats().filter(|&seat| self.has_timed_out(seat)) {
            let player = &mut seating.players[seat.index()];
            if let Some(owner) = player.occupant.owner() {
                player.occupant = Occupant::Person(owner);
            }
        }
        seating.resize(seat_count, self.coming_level().unwrap_or(Level::Easy))?;
        if order == Order::MovedAlong && !host_has_moved {
            seating.players.rotate_right(1);
        }
        Ok(seating)
    }

    /// Whether another game of `person`'s follows on from this table, with its players and their tally.
    pub fn leads_on_for(&self, person: Option<Person>) -> bool {
        self.has_seated(person) && self.seat_count() > 1 && !self.is_in_tournament() && !self.is_only_a_record()
    }

    /// Whether it was imported and nobody has joined it since, so that the players it names are not here.
    pub fn is_only_a_record(&self) -> bool {
        self.setup.is_imported && self.lets_choose_players(Some(self.host))
    }

    /// Whether it is an imported game that was over already, and so is there to be looked at.
    pub fn is_finished_record(&self) -> bool {
        let was_played_on = self.history.last().is_some_and(|last| last.seq > 0);
        self.setup.is_imported && self.is_over() && !was_played_on
    }

    /// Whether `person` may say who plays the next game, because nobody else belongs to the table.
    pub fn lets_choose_players(&self, person: Option<Person>) -> bool {
        self.setup.room.is_none() && self.people().all(|other| Some(other) == person)
    }

    /// Whether nothing has happened here yet, and `next` would only be the same table over again.
    pub fn is_as_good_as(&self, next: &NextGame, game_type: &GameType) -> bool {
        let chosen = |game: &dyn Game| game.fields_for(Purpose::Form);
        let occupants = next.setup.players.iter().map(|player| player.occupant);
        !self.has_begun()
            && !self.is_over()
            && self.game_type.about.slug == game_type.about.slug
            && chosen(self.game()) == chosen(next.history.game())
            && self.setup.clock == next.setup.clock
            && self.setup.moves == next.setup.moves
            && occupants.eq(self.seats().map(|seat| self.occupant(seat)))
    }

    /// Where an invitation to this table leads, if the host has gone on to another before anyone came.
    pub fn invitation_moved_to(&self) -> Option<TableId> {
        let was_played = self.is_decided() && self.cause() != Some(Cause::Stopped);
        self.next.filter(|_| self.open_seat().is_some() && !was_played)
    }

    /// Adds a `seatN` field for each seat, as `person` would ask for it.
    pub fn with_seats(&self, mut fields: Fields, person: Option<Person>) -> Fields {
        if self.seat_count() > 1 {
            for seat in self.seats() {
                fields.set(seat.field(), SeatChoice::for_occupant(self.coming_occupant(seat), person).as_str());
            }
        }
        fields
    }

    /// Over the series, this game included.
    pub fn draws(&self) -> u32 {
        self.setup.draws + u32::from(self.is_drawn())
    }

    pub fn suggested_level(&self) -> Option<Suggestion> {
        let level = self.level()?;
        let streak = self.streak();
        let has_chosen_another = self.coming_level() != Some(level);
        if has_chosen_another || !self.is_decided() || streak.unsigned_abs() < STREAK_WORTH_A_CHANGE {
            return None;
        }
        if streak > 0 { level.harder().map(Suggestion::Harder) } else { level.easier().map(Suggestion::Easier) }
    }

    /// The level of the first computer, in the next game if one has been chosen.
    pub fn coming_level(&self) -> Option<Level> {
        first_level(self.seats().map(|seat| self.coming_occupant(seat)))
    }

    fn level(&self) -> Option<Level> {
        first_level(self.seats().map(|seat| self.played_by(seat)))
    }

    /// 0 unless one person plays the computer.
    fn streak(&self) -> i32 {
        let is_person = |seat: Seat| !matches!(self.played_by(seat), Occupant::Computer(_));
        let people = self.seats().filter(|&seat| is_person(seat)).count();
        if self.level().is_none() || people != 1 || self.is_drawn() {
            return 0;
        }
        let starting_level = first_level(self.setup.players.iter().map(|player| player.occupant));
        let before = if self.level() == starting_level { self.setup.streak } else { 0 };
        match self.winner() {
            Some(winner) if is_person(winner) => before.max(0) + 1,
            Some(_) => before.min(0) - 1,
            None => before,
        }
    }
}

fn first_level(mut occupants: impl Iterator<Item = Occupant>) -> Option<Level> {
    occupants.find_map(|occupant| if let Occupant::Computer(level) = occupant { Some(level) } else { None })
}
