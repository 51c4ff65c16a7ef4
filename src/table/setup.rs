use serde::{Deserialize, Serialize};

use super::{GameType, History, Person, Player, SeatChoice, Table, TableId};
use crate::rules::{Fields, Message, Seat, Source, notation};

/// Everything that is settled when a table opens. It is stored as JSON and never changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    /// What the rules read, with defaults and seed resolved.
    pub fields: Fields,
    /// Moves that were given rather than played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<String>,
    /// In seat order.
    pub players: Vec<Player>,
    pub host: Person,
    /// The first of the tables that "play again" has linked.
    pub series: TableId,
    /// At the earlier tables of the series.
    pub draws: u32,
    pub ranked: bool,
    /// The score of whoever passed this board on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beat: Option<u64>,
}

impl Setup {
    /// Reads a form or a record. The table is unranked until the caller says otherwise.
    pub fn read(kind: &GameType, fields: &Fields, source: Source, id: TableId, host: Person) -> Result<Setup, Message> {
        let mut history = History::new(kind.set_up(fields, source)?);
        history.play_given(&notation::move_list(fields.get("moves").unwrap_or_default()))?;
        let game = history.game();
        let against_computer = kind.about.computer_by_default && matches!(source, Source::Form { .. });
        let default = |seat| SeatChoice::usual(seat, against_computer).granted_to(host);
        let mut players: Vec<Player> = Seat::all(game.seat_count())
            .map(|seat| Player { occupant: default(seat), number: seat.number(), wins: 0, name: None, reopened: false })
            .collect();
        for (seat, wish) in SeatChoice::all_in(fields, game.seat_count())? {
            players[seat.index()].occupant = wish.granted_to(host);
        }
        Ok(Setup {
            fields: game.fields(),
            moves: history.written(),
            players,
            host,
            series: id,
            draws: 0,
            ranked: false,
            beat: fields.get("beat").and_then(|score| score.parse().ok()).filter(|_| game.score().is_some()),
        })
    }
}

impl Table {
    /// The fields that the next game starts from: the same, but for a new seed.
    pub fn fields_for_next_game(&self) -> Fields {
        self.fields_among(|name| name != "seed")
    }

    /// The set-up of "play again": everyone moves one seat along, and takes their tally with them.
    pub fn setup_for_next_game(&self, source: Source) -> Result<Setup, Message> {
        let mut players = self.players.clone();
        for (seat, player) in self.seats().zip(&mut players) {
            player.wins = self.wins(seat);
        }
        players.rotate_right(1);
        Ok(Setup {
            fields: self.kind.set_up(&self.fields_for_next_game(), source)?.fields(),
            moves: Vec::new(),
            players,
            host: self.host,
            series: self.setup.series,
            draws: self.draws(),
            ranked: false,
            beat: None,
        })
    }

    /// The seat's wins over the series, this game included.
    pub fn wins(&self, seat: Seat) -> u32 {
        self.player(seat).wins + u32::from(self.winner() == Some(seat))
    }

    pub fn draws(&self) -> u32 {
        self.setup.draws + u32::from(self.is_over() && self.places().is_empty())
    }
}
