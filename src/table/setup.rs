use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Game, GameType, History, Person, RoomId, SeatChoice, SeatChoices, Starter, TableId, TimeControl};
use crate::rules::{Fields, Message, Origin, Seat};

/// Everything that is settled when a table opens. It is stored as JSON and never changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// What the rules read, with their defaults and anything left to chance resolved.
    pub fields: Fields,
    /// Moves that were given rather than played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// In seat order.
    pub players: Vec<Starter>,
    /// Those who won earlier games of the series, and have no seat now.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bench: Vec<Starter>,
    pub host: Person,
    /// The same for all tables that "play again" has linked, and for all tables of a room.
    pub series: TableId,
    /// At the earlier tables of the series.
    pub draws: u32,
    /// The earlier games in a row that a person won against this level, or if negative lost.
    #[serde(default)]
    pub streak: i32,
    pub ranked: bool,
    /// Whether it came from a record, whose names and result are not its host's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_imported: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<InRoom>,
    /// Format 1 kept some numbers that are a game's own beside `fields`, not among them.
    #[serde(flatten)]
    loose_fields: BTreeMap<String, u64>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct InRoom {
    pub id: RoomId,
    /// The number of the room's tournament that this game is part of.
    pub tournament: Option<u32>,
}

impl Setup {
    /// Reads a form or a record, and gives the game after its given moves with it. The table is
    /// unranked until the caller says otherwise.
    pub fn read(
        game_type: &GameType,
        fields: &Fields,
        source: Origin,
        series: TableId,
        host: Person,
    ) -> Result<(Setup, History), Message> {
        let game = game_type.set_up(fields, source)?;
        let seats = game.seat_count();
        let given = game.split_moves(fields.get("moves").unwrap_or_default());
        let against_computer = game_type.about.computer_by_default && matches!(source, Origin::Form(_));
        let usual = |seat| Starter::new(seat, SeatChoice::usual(seat, against_computer).granted_to(host));
        let mut players: Vec<Starter> = Seat::all(seats).map(usual).collect();
        for (seat, choice) in SeatChoices::read(fields).for_table_of(seats)? {
            players[seat.index()].occupant = choice.granted_to(host);
        }
        let clock: Option<TimeControl> = fields.get("clock").map(str::parse).transpose()?;
        if clock.is_some() && seats == 1 {
            return Err(Message::new("refused-solo-clock"));
        }
        let mut history = History::new(game);
        history.play_given(&given)?;
        let setup = Setup {
            fields: history.game().fields(),
            moves: history.written(),
            clock,
            players,
            bench: Vec::new(),
            host,
            series,
            draws: 0,
            streak: 0,
            ranked: false,
            is_imported: false,
            room: None,
            loose_fields: BTreeMap::new(),
        };
        Ok((setup, history))
    }

    /// Those of a request's fields that set a game of this type up.
    pub fn fields_in(game_type: &GameType, given: &Fields) -> Fields {
        let seats = Seat::all(game_type.about.most_seats).map(Seat::field);
        given.only(game_type.about.fields.iter().copied().chain(seats).chain(["moves", "clock", "name"]))
    }

    /// The game as it was before any move, the given ones included.
    pub fn start(&self, game_type: &GameType) -> Result<Box<dyn Game>, Message> {
        let mut fields = self.fields.clone();
        for (name, value) in &self.loose_fields {
            fields.set(name, value);
        }
        game_type.set_up(&fields, Origin::Store)
    }
}
