//! A series of games: what one table hands on to the next.

use super::{Event, GameType, History, InRoom, Occupant, Person, Player, SeatChoice, Setup, Table};
use crate::rules::{Fields, Level, Message, Origin, Purpose, Seat};

/// After this many wins or losses in a row, the page offers another level.
const STREAK_WORTH_A_CHANGE: u32 = 3;

impl Table {
    /// The fields of another game like this one.
    pub fn fields_for_next_game(&self) -> Fields {
        self.fields_for(if self.is_over() { Purpose::AfterResult } else { Purpose::NextGame })
    }

    /// The next table's set-up, its game, and the events that name its players.
    ///
    /// The same people play, with their tallies. If `rotate` holds, they move one seat along, unless
    /// the host has chosen another seat for themselves.
    pub fn next_game(
        &self,
        game_type: &GameType,
        fields: &Fields,
        source: Origin,
        rotate: bool,
    ) -> Result<(Setup, History, Vec<Event>), Message> {
        let (mut setup, history) = Setup::read(game_type, fields, source, self.setup.series, self.host)?;
        let mut reseated = self.clone();
        for event in self.taking_next_seats() {
            reseated.apply(&event, self.changed_at)?;
        }
        let seats = usize::from(history.game().seat_count());
        let mut seating = reseated.seating.clone();
        seating.resize(seats, self.coming_level().unwrap_or(Level::Easy))?;
        let keeps_seat = |seat| self.belongs_to(seat, Some(self.host)) <= reseated.belongs_to(seat, Some(self.host));
        if rotate && self.seats().all(keeps_seat) {
            seating.players.rotate_right(1);
        }
        let named = Seat::all(seats as u8).zip(&seating.players).filter(|(_, player)| player.name.is_some());
        let names = named.map(|(seat, player)| Event::Name(seat, player.name.clone())).collect();
        setup.players = seating.players.iter().map(Player::for_next_game).collect();
        setup.bench = seating.bench.iter().map(Player::for_next_game).filter(|player| player.wins > 0).collect();
        setup.draws = self.draws();
        setup.streak = if self.coming_level() == self.level() { self.streak() } else { 0 };
        setup.room = self.setup.room.map(|room| InRoom { tournament: None, ..room });
        Ok((setup, history, names))
    }

    /// Adds a `seatN` field for each seat, as `person` would ask for it.
    pub fn with_seats(&self, fields: Fields, person: Option<Person>) -> Fields {
        let choice = |seat| SeatChoice::for_occupant(self.coming_occupant(seat), person).as_str();
        self.seats()
            .filter(|_| self.seat_count() > 1)
            .fold(fields, |fields, seat| fields.with(seat.field(), choice(seat)))
    }

    /// Over the series, this game included.
    pub fn draws(&self) -> u32 {
        self.setup.draws + u32::from(self.is_drawn())
    }

    /// The level to offer someone who keeps winning or losing, and whether they keep winning.
    pub fn suggested_level(&self) -> Option<(Level, bool)> {
        let (streak, level) = (self.streak(), self.level().filter(|&level| Some(level) == self.coming_level())?);
        let is_due = self.is_decided() && streak.unsigned_abs() >= STREAK_WORTH_A_CHANGE;
        Some(((if streak > 0 { level.harder() } else { level.easier() }).filter(|_| is_due)?, streak > 0))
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
        let is_person = |seat: &Seat| !matches!(self.played_by(*seat), Occupant::Computer(_));
        let same_level = self.level() == first_level(self.setup.players.iter().map(|player| player.occupant));
        let before = if same_level { self.setup.streak } else { 0 };
        match self.winner() {
            _ if self.level().is_none() || self.seats().filter(is_person).count() != 1 || self.is_drawn() => 0,
            Some(winner) if is_person(&winner) => before.max(0) + 1,
            Some(_) => before.min(0) - 1,
            None => before,
        }
    }
}

fn first_level(mut occupants: impl Iterator<Item = Occupant>) -> Option<Level> {
    occupants.find_map(|occupant| if let Occupant::Computer(level) = occupant { Some(level) } else { None })
}
