//! The ways in which a table comes to be.

use std::sync::Arc;

use super::{Replayed, Snapshot};
use crate::{
    rules::{Fields, Origin, Seat},
    service::{Parlour, ServiceError, Visitor, identity::Identity},
    store::{Attendance, NewTable, VisitorId},
    table::{Event, GameType, History, Name, Occupant, Person, Refusal, Setup, Table, TableId, record::Record},
};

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

impl Parlour {
    /// Whether these fields give so many moves that even looking at them counts as opening a table.
    pub fn is_long_replay(fields: &Fields) -> bool {
        given_moves(fields) > super::MOST_MOVES_ON_A_REQUEST_THREAD
    }

    /// The table that these fields would open, without storing anything.
    pub async fn preview(
        self: &Arc<Self>,
        game_type: &'static GameType,
        fields: &Fields,
        opening: Opening,
        visitor: Visitor,
    ) -> Result<Snapshot, ServiceError> {
        let id = TableId::random();
        let now = self.now();
        let nobody = Identity { person: Person(0), visitor: None };
        let (mut setup, history) = self.read_setup_fields(id, game_type, fields, opening, nobody.person).await?;
        setup.ranked = opening == Opening::Form && setup.moves.is_empty();
        let mut table = Table::with_history(id, game_type, setup, history, now)?;
        // The first click's `seq` must be the one that the table will have once it is open.
        for event in naming(&table, Name::in_field(fields, "name")?) {
            table.apply(&event, now)?;
        }
        self.complete(Snapshot::new(Arc::new(table), now, visitor, Some(nobody))).await
    }

    /// Opens the table unless it exists.
    pub async fn open(
        self: &Arc<Self>,
        id: TableId,
        game_type: &'static GameType,
        fields: &Fields,
        opening: Opening,
        visitor: Visitor,
    ) -> Result<(), ServiceError> {
        let name = Name::in_field(fields, "name")?;
        self.open_with(id, game_type, fields, opening, visitor, |table| naming(table, name)).await
    }

    pub async fn import(self: &Arc<Self>, id: TableId, record: Record, visitor: Visitor) -> Result<(), ServiceError> {
        let Record { game_type, fields, names, ending } = record;
        self.open_with(id, game_type, &fields, Opening::Import, visitor, |table| {
            let names = names.into_iter().filter(|(seat, _)| seat.index() < table.seat_count());
            // A record holds no times, so there is no telling how much of a countdown was left.
            let ending = ending.filter(|_| table.seat_count() == 2).and_then(|cause| cause.event());
            let ending = ending.or(table.countdown.map(|_| Event::Expire(Seat::FIRST))).filter(|_| !table.is_over());
            names.map(|(seat, name)| Event::Name(seat, Some(name))).chain(ending).collect()
        })
        .await
    }

    /// "Play from here": a new table with the first `count` moves of another.
    ///
    /// The same computers play, and the visitor keeps their names. With `as_mover`, the visitor has
    /// the move and the computer has every other seat.
    pub async fn branch(
        self: &Arc<Self>,
        id: TableId,
        from: &Snapshot,
        count: usize,
        as_mover: bool,
        name: Option<Name>,
    ) -> Result<(), ServiceError> {
        let table = &from.table;
        if from.keeps_secret() {
            return Err(Refusal::conflict("refused-hidden-seed").into());
        }
        if table.is_in_tournament() && !table.is_over() {
            return Err(Refusal::forbidden("refused-tournament").into());
        }
        let purpose = crate::rules::Purpose::Record { secret: false };
        let mut fields = table.fields_for(purpose).with("moves", table.history.written()[..count].join(" "));
        let mover = table.history.after(count).turn().filter(|_| as_mover);
        for seat in table.seats().filter(|&seat| Some(seat) != mover) {
            match table.played_by(seat) {
                Occupant::Computer(level) => fields.set(seat.field(), level.as_str()),
                _ if as_mover => fields.set(seat.field(), crate::rules::Level::Hard.as_str()),
                _ => {}
            }
        }
        let visitor = Visitor { key: None, ..from.visitor };
        self.open_with(id, table.game_type, &fields, Opening::Branch, visitor, |new| {
            let kept = new.seats_of(Some(new.host)).filter(|&seat| table.belongs_to(seat, from.person()));
            let names: Vec<_> =
                kept.filter_map(|seat| Some(Event::Name(seat, Some(table.name_of(seat)?.clone())))).collect();
            if names.is_empty() { naming(new, name) } else { names }
        })
        .await
    }

    async fn open_with(
        self: &Arc<Self>,
        id: TableId,
        game_type: &'static GameType,
        fields: &Fields,
        opening: Opening,
        visitor: Visitor,
        first_events: impl FnOnce(&Table) -> Vec<Event>,
    ) -> Result<(), ServiceError> {
        let host = self.identity_in(id, visitor).ok_or(Refusal::forbidden("refused-watching"))?;
        let (mut setup, history) = self.read_setup_fields(id, game_type, fields, opening, host.person).await?;
        setup.ranked = self.claim_rank(id, (&setup, &history), opening, host.visitor).await?;
        let table = Table::with_history(id, game_type, setup, history, self.now())?;
        let events = first_events(&table);
        self.store_new(table, &events, vec![(host.person, host.visitor)]).await
    }

    /// Stores the table, and remembers it so that it need not be replayed for its first page.
    pub(in crate::service) async fn store_new(
        &self,
        table: Table,
        events: &[Event],
        people: Vec<(Person, Option<VisitorId>)>,
    ) -> Result<(), ServiceError> {
        let seen_at = table.changed_at;
        let noted =
            |&(person, _): &_| Attendance { person, visitor: None, seen_at, selected: None, unseen_after: None };
        let attendance = people.iter().map(noted).collect();
        let (table, new) = new_table(table, events, people)?;
        if self.store.open_table(new).await?
            && let Some(stored) = self.store.find_table(table.id).await?
        {
            self.metrics.tables.inc();
            self.remember(Replayed { key: stored.key, table: Arc::new(table), attendance });
        }
        Ok(())
    }

    pub(in crate::service) async fn read_setup_fields(
        &self,
        id: TableId,
        game_type: &'static GameType,
        fields: &Fields,
        opening: Opening,
        host: Person,
    ) -> Result<(Setup, History), ServiceError> {
        let dealer = self.dealer(id, fields);
        let given = fields.clone();
        let moves = given_moves(fields);
        let read = move || {
            let is_record = matches!(opening, Opening::Branch | Opening::Import);
            Ok(Setup::read(
                game_type,
                &given,
                if is_record { Origin::Record } else { Origin::Form(&dealer) },
                id,
                host,
            )?)
        };
        self.tables.replaying(moves, read).await
    }
}

/// At least as many as there are: no move is shorter than two letters.
fn given_moves(fields: &Fields) -> usize {
    fields.get("moves").map_or(0, |moves| moves.len() / 2)
}

/// Gives the name to the host's first seat.
fn naming(table: &Table, name: Option<Name>) -> Vec<Event> {
    let seat = table.seats_of(Some(table.host)).next();
    seat.zip(name).map(|(seat, name)| Event::Name(seat, Some(name))).into_iter().collect()
}

/// The table after its first events, and the same as the store takes it.
pub(in crate::service) fn new_table(
    mut table: Table,
    events: &[Event],
    people: Vec<(Person, Option<VisitorId>)>,
) -> Result<(Table, NewTable), ServiceError> {
    let time = table.changed_at;
    let stored = table.record(events, time)?;
    let new = NewTable {
        id: table.id,
        game: table.game_type.about.slug,
        setup: serde_json::to_string(&*table.setup).map_err(|_| ServiceError::Damaged)?,
        events: stored,
        summary: table.summary(),
        time,
        room: table.setup.room.map(|room| room.id),
        people,
    };
    Ok((table, new))
}
