//! The ways in which a table comes to be.

use std::sync::Arc;

use super::{Parlour, ServiceError, Snapshot, Visitor, identity::Identity};
use crate::{
    rules::{Fields, Message, Source, Time},
    store::{NewTable, RowKey},
    table::{Event, GameType, Name, Person, Refusal, Setup, Table, TableId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// From the site's own form: the only kind that can be ranked.
    Form,
    Embedded,
    /// From a position in another table.
    Branch,
    Import,
}

/// Where "play again" leads.
pub struct Sequel {
    pub id: TableId,
    pub visitor: Visitor,
}

impl Parlour {
    /// The table that these fields would open, without storing anything.
    pub async fn preview(
        &self,
        kind: &'static GameType,
        fields: &Fields,
        opening: Opening,
        visitor: Visitor,
    ) -> Result<Snapshot, ServiceError> {
        let (id, now, nobody) = (TableId::random(), self.now(), Person(0));
        let mut setup = Setup::read(kind, fields, self.form_source(id, fields, now.day()), id, nobody)?;
        setup.ranked = opening == Opening::Form && setup.moves.is_empty();
        let mut table = Table::open(id, kind, setup, now)?;
        if self.earlier_try(&table, visitor).await?.is_some() {
            table = Table::open(id, kind, Setup { ranked: false, ..Setup::clone(&table.setup) }, now)?;
        }
        let identity = Identity { person: nobody, visitor: None };
        Ok(Snapshot { table: Arc::new(table), now, number: None, identity: Some(identity), attendance: None })
    }

    /// The visitor's other table that took their one try on this table's leaderboard.
    pub async fn earlier_try(&self, table: &Table, visitor: Visitor) -> Result<Option<TableId>, ServiceError> {
        let leaderboard = table.game().leaderboard().filter(|leaderboard| leaderboard.closes.is_some());
        let Some((leaderboard, visitor)) = leaderboard.and_then(|found| Some((found, self.visitor_id(visitor)?)))
        else {
            return Ok(None);
        };
        Ok(self.store.claimed_table(visitor, &leaderboard.key).await?.filter(|&claimed| claimed != table.id))
    }

    /// Opens the table unless it exists.
    pub async fn open(
        &self,
        id: TableId,
        kind: &'static GameType,
        fields: &Fields,
        opening: Opening,
        visitor: Visitor,
    ) -> Result<(), ServiceError> {
        let now = self.now();
        let host = self.identity_in(id, visitor).ok_or(Refusal::forbidden("refused-watching"))?;
        let source = match opening {
            Opening::Form | Opening::Embedded => self.form_source(id, fields, now.day()),
            Opening::Branch | Opening::Import => Source::Record,
        };
        let name = Name::parse(fields.get("name").unwrap_or_default())?;
        let setup = Setup::read(kind, fields, source, id, host.person)?;
        let table = self.lay(id, kind, setup, opening, host, now).await?;
        let mut events = Vec::new();
        if name.is_some() && table.has_seated(Some(host.person)) {
            events = table.rename(Some(host.person), None, name)?;
        }
        // A record holds no times, so there is no telling how much was left.
        events.extend((opening == Opening::Import && table.clock.is_some()).then_some(Event::Expire));
        self.store_new(table, &events, host, None).await
    }

    /// The table that follows this one, if it has been opened, and who the visitor is there.
    pub async fn sequel(self: &Arc<Self>, id: TableId, visitor: Visitor) -> Result<Option<Sequel>, ServiceError> {
        self.sequel_of(&self.visit(id, visitor).await?.table, visitor).await
    }

    async fn sequel_of(&self, table: &Table, visitor: Visitor) -> Result<Option<Sequel>, ServiceError> {
        let Some(id) = table.next else { return Ok(None) };
        Ok(self.has_table(id).await?.then(|| Sequel { id, visitor: self.follow(visitor, table, id) }))
    }

    pub async fn has_table(&self, id: TableId) -> Result<bool, ServiceError> {
        Ok(self.store.find_table(id).await?.is_some())
    }

    /// The table after this one, opened by the first who asks. `early` does not wait for a result.
    pub async fn again(
        self: &Arc<Self>,
        id: TableId,
        opening: Opening,
        visitor: Visitor,
        early: bool,
    ) -> Result<Sequel, ServiceError> {
        loop {
            let visit = self.visit(id, visitor).await?;
            let table = &visit.table;
            if let Some(sequel) = self.sequel_of(table, visitor).await? {
                return Ok(sequel);
            }
            if !early && !table.is_decided() {
                return Err(Refusal::conflict("refused-not-over").into());
            }
            table.check_member(visit.person())?;
            let (next, asker) = (self.id_after(table), visit.identity.ok_or(ServiceError::NoSuchTable)?);
            let setup = table.setup_for_next_game(self.form_source(next, &Fields::default(), visit.now.day()))?;
            let names = table.seats().zip(&setup.players).filter(|(_, player)| player.name.is_some());
            let names: Vec<Event> = names.map(|(seat, player)| Event::Name(seat, player.name.clone())).collect();
            let opened = self.lay(next, table.kind, setup, opening, asker, visit.now).await?;
            self.store_new(opened, &names, asker, visit.number).await?;
            if self.commit(&visit, &[Event::Next(next)], None).await?.is_some() {
                return Ok(Sequel { id: next, visitor: self.follow(visitor, table, next) });
            }
        }
    }

    /// Builds the table, ranked if it deserves to be.
    async fn lay(
        &self,
        id: TableId,
        kind: &'static GameType,
        mut setup: Setup,
        opening: Opening,
        opener: Identity,
        now: Time,
    ) -> Result<Table, ServiceError> {
        let leaderboard = kind.set_up(&setup.fields, Source::Store)?.leaderboard();
        let first_try = match (&leaderboard, opener.visitor) {
            (Some(board), Some(visitor)) if let Some(closes) = board.closes => {
                self.store.claim(visitor, &board.key, id, closes).await?
            }
            (board, _) => board.as_ref().is_some_and(|board| board.closes.is_none()),
        };
        setup.ranked = first_try && opening == Opening::Form && setup.moves.is_empty();
        Ok(Table::open(id, kind, setup, now)?)
    }

    async fn store_new(
        &self,
        mut table: Table,
        events: &[Event],
        host: Identity,
        after: Option<RowKey>,
    ) -> Result<(), ServiceError> {
        let time = table.changed_at;
        for event in events {
            table.apply(event, time)?;
        }
        let new = NewTable {
            id: table.id,
            game: table.kind.about.slug,
            setup: serde_json::to_string(&*table.setup).map_err(|_| Message::new("error-damaged"))?,
            entries: events.iter().map(|event| event.to_entry(table.game().layout(), time)).collect(),
            summary: table.summary(),
            time,
            host: host.person,
            visitor: host.visitor,
            after,
        };
        if self.store.open_table(new).await? {
            self.metrics.tables.inc();
        }
        Ok(())
    }
}
