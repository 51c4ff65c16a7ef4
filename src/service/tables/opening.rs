//! The ways in which a table comes to be.

use std::sync::Arc;

use super::{LoggedTable, Snapshot, Tables, Watching, attendees::Attendees, new_table};
use crate::{
    rules::{Fields, Level, Origin, Purpose, Seat},
    service::{Announcement, Given, Scores, ServiceError, Topic, Visitor, replays::Replays, scores::Claim},
    store::{Attendance, Made},
    table::{
        Event, GameType, History, Name, Occupant, Person, Refusal, Setup, Table, TableId,
        record::{self, Record},
    },
};

/// In letters.
const SHORTEST_MOVE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// From the site's own form: the only kind that can be ranked.
    Form,
    Embedded,
    InRoom,
    /// From a position in another table.
    Branch,
    Import,
}

/// A table that someone asks for.
#[derive(Clone, Copy)]
pub struct SetupWish<'a> {
    pub game_type: &'static GameType,
    /// Only the game can read these.
    pub fields: &'a Fields,
    pub opening: Opening,
}

/// Who has the move at a table that starts from another's position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    /// The same computers play as there, and the visitor has the other seats.
    AsBefore,
    /// The computer has every other seat.
    Visitor,
}

impl SetupWish<'_> {
    /// Whether it gives so many moves that even looking at them counts as opening a table.
    pub fn is_long_replay(self) -> bool {
        self.most_given_moves() > Replays::LONGEST_SHORT
    }

    fn most_given_moves(self) -> usize {
        self.fields.get("moves").map_or(0, |moves| moves.len() / SHORTEST_MOVE)
    }
}

pub struct Opener {
    tables: Arc<Tables>,
    pub(in crate::service) scores: Arc<Scores>,
    watching: Arc<Watching>,
}

impl Opener {
    pub(in crate::service) fn new(tables: &Arc<Tables>, scores: &Arc<Scores>, watching: &Arc<Watching>) -> Opener {
        Opener { tables: tables.clone(), scores: scores.clone(), watching: watching.clone() }
    }

    /// The table that this would open, without storing anything.
    pub async fn preview(
        &self,
        wish: SetupWish<'_>,
        name: Given<Option<Name>>,
        visitor: Visitor,
    ) -> Result<Snapshot, ServiceError> {
        let id = TableId::random();
        let now = self.tables.commons.clock.now();
        let nobody = Person(0);
        let (mut setup, history) = self.read_setup(id, wish, nobody).await?;
        setup.ranked = wish.opening == Opening::Form && setup.moves.is_empty();
        let mut table = Table::with_history(id, wish.game_type, setup, history, now)?;
        // The first click's `seq` must be the one that the table will have once it is open.
        for event in naming_host(&table, name?) {
            table.apply(&event, now)?;
        }
        self.watching.snapshot_of_preview(table, visitor).await
    }

    /// Opens the table unless it exists. It gives another id if the visitor has begun this daily board there.
    pub async fn open(
        &self,
        id: TableId,
        wish: SetupWish<'_>,
        name: Given<Option<Name>>,
        visitor: Visitor,
    ) -> Result<TableId, ServiceError> {
        let name = name?;
        let first_events = |table: &Table| naming_host(table, name.clone());
        let opened = self.open_with(id, wish, visitor, first_events).await?;
        if opened != id {
            // The request that claimed the try may still be about to open it, or may have been cut short.
            self.open_with(opened, wish, visitor, first_events).await?;
        }
        Ok(opened)
    }

    /// Reads the field `record`. The form's other fields fill in what that does not say.
    pub async fn read_record(&self, form: Arc<Fields>) -> Result<Record, ServiceError> {
        let commons = &self.tables.commons;
        let games = commons.games.0;
        let most_moves = form.untrimmed("record").len() / SHORTEST_MOVE;
        commons.replays.run(most_moves, move || Ok(record::read(form.untrimmed("record"), &form, games)?)).await
    }

    pub async fn import(&self, id: TableId, record: &Record, visitor: Visitor) -> Result<(), ServiceError> {
        let wish = SetupWish { game_type: record.game_type, fields: &record.fields, opening: Opening::Import };
        self.open_with(id, wish, visitor, |table| events_of_record(table, record)).await.map(drop)
    }

    /// "Play from here": a new table with a `history` that begins as another table's does. The visitor keeps
    /// their names, or without any of their own is given `name`.
    pub async fn branch(
        &self,
        id: TableId,
        from: &Snapshot,
        history: &History,
        mover: Mover,
        name: Option<Name>,
    ) -> Result<(), ServiceError> {
        let table = &from.table;
        if from.keeps_secret() {
            return Err(Refusal::conflict("refused-hidden-seed").into());
        }
        if table.is_in_tournament() && !table.is_over() {
            return Err(Refusal::forbidden("refused-tournament").into());
        }
        // The copy could be analysed, or played out against the computer.
        if table.is_contested() {
            return Err(Refusal::forbidden("refused-branch-in-play").into());
        }
        let fields = fields_of_branch(table, history, mover);
        let wish = SetupWish { game_type: table.game_type, fields: &fields, opening: Opening::Branch };
        let first_events = |new: &Table| {
            let mut kept = Vec::new();
            for seat in new.seats_of(Some(new.host)).filter(|&seat| table.belongs_to(seat, from.person)) {
                if let Some(name) = table.name_of(seat) {
                    kept.push(Event::Name(seat, Some(name.clone())));
                }
            }
            if kept.is_empty() || table.setup.is_imported { naming_host(new, name) } else { kept }
        };
        self.open_with(id, wish, from.visitor.without_key(), first_events).await.map(drop)
    }

    pub(in crate::service) async fn read_setup(
        &self,
        id: TableId,
        wish: SetupWish<'_>,
        host: Person,
    ) -> Result<(Setup, History), ServiceError> {
        let commons = &self.tables.commons;
        let dealer = commons.keys.dealer(&commons.clock, id, wish.fields);
        let SetupWish { game_type, opening, .. } = wish;
        let fields = wish.fields.clone();
        let read = move || {
            let origin = match opening {
                Opening::Branch | Opening::Import => Origin::Record,
                Opening::Form | Opening::Embedded | Opening::InRoom => Origin::Form(&dealer),
            };
            Ok(Setup::read(game_type, &fields, origin, id, host)?)
        };
        commons.replays.run(wish.most_given_moves(), read).await
    }

    async fn open_with(
        &self,
        id: TableId,
        wish: SetupWish<'_>,
        visitor: Visitor,
        first_events: impl FnOnce(&Table) -> Vec<Event>,
    ) -> Result<TableId, ServiceError> {
        let host = self.tables.people.at_new_table(visitor, id).await?.ok_or(Refusal::forbidden("refused-watching"))?;
        let (mut setup, history) = self.read_setup(id, wish, host.person).await?;
        match self.scores.claim_rank(id, &setup, history.game(), wish.opening, visitor, Some(host)).await? {
            Claim::UnderWay(begun) => return Ok(begun),
            claim => setup.ranked = claim == Claim::Ranked,
        }
        setup.is_imported = wish.opening == Opening::Import;
        let table = Table::with_history(id, wish.game_type, setup, history, self.tables.commons.clock.now())?;
        let events = first_events(&table);
        let (table, new) = new_table(table, &events, vec![(host.person, host.owner)])?;
        let authored = host.authored(Made::Table(id));
        let commons = &self.tables.commons;
        let attendees = Attendees(vec![Attendance::on_arrival(host.person, new.time)]);
        // A new table has no earlier note to drop.
        let writes = commons.store.opening(new, None, authored.guest.map(|_| authored));
        if commons.store.commit(writes).await?
            && let Some(stored) = commons.store.find_table(id).await?
        {
            commons.metrics.tables.inc();
            // So it need not be replayed for its first page.
            self.tables.log.remember(LoggedTable { key: stored.key, table: Arc::new(table), attendees });
            commons.hub.announce(Topic::Table(id), Announcement::LookAgain);
        }
        Ok(id)
    }
}

/// Gives the name to the host's first seat.
fn naming_host(table: &Table, name: Option<Name>) -> Vec<Event> {
    match table.seats_of(Some(table.host)).next() {
        Some(seat) if name.is_some() => vec![Event::Name(seat, name)],
        _ => Vec::new(),
    }
}

/// The names, and an end that the moves do not show.
fn events_of_record(table: &Table, record: &Record) -> Vec<Event> {
    let mut events = Vec::new();
    for (seat, name) in record.names.iter().filter(|(seat, _)| seat.index() < table.seat_count()) {
        events.push(Event::Name(*seat, Some(name.clone())));
    }
    if table.is_over() {
        return events;
    }
    if table.countdown.is_some() {
        // A record holds no times, so there is no telling how much of a countdown was left.
        events.push(Event::Expire(Seat::FIRST));
    } else if table.seat_count() == 2 {
        events.extend(record.ending.and_then(|cause| cause.event()));
    }
    events
}

fn fields_of_branch(table: &Table, history: &History, mover: Mover) -> Fields {
    let moves = history.written().join(" ");
    let mut fields = table.fields_for(Purpose::Record { secret: false }).with("moves", moves);
    let to_move = history.game().turn();
    for seat in table.seats() {
        let level = match (mover, table.played_by(seat)) {
            (Mover::Visitor, _) if Some(seat) == to_move => continue,
            (_, Occupant::Computer(level)) => level,
            (Mover::Visitor, _) => Level::Hard,
            (Mover::AsBefore, _) => continue,
        };
        fields.set(seat.field(), level.as_str());
    }
    fields
}
