//! From a cookie to a person at a table. Each step is a keyed hash, so none can be retraced:
//!
//! ```text
//! cookie ──> visitor id                  lists a visitor's tables
//! cookie + series ──> key ──> person     an embed starts from a key; the store holds the person
//! person + table or room ──> seat key    what a private link holds
//! ```

use std::{fmt, str::FromStr};

use jiff::tz::TimeZone;

use super::Parlour;
use crate::{
    rules::{Day, Dealer, Fields, Time},
    store::VisitorId,
    table::{Person, RoomId, Table, TableId},
};

/// 128 secret bits: a cookie, a key or a ticket.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(u128);

impl Token {
    pub fn random() -> Token {
        Token(rand::random())
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Token {
    type Err = ();

    fn from_str(text: &str) -> Result<Token, ()> {
        u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32).map(Token).ok_or(())
    }
}

/// What a request shows about who sent it.
#[derive(Clone, Copy, Default)]
pub struct Visitor {
    pub cookie: Option<Token>,
    pub key: Option<Token>,
    pub page: Option<PageId>,
}

/// A random number by which one open page knows its own moves when they come down its stream.
pub type PageId = u32;

/// Who a visitor is at one table.
#[derive(Clone, Copy)]
pub struct Identity {
    pub person: Person,
    /// `None` if they came with a key, which is not theirs to list.
    pub visitor: Option<VisitorId>,
}

#[derive(Clone)]
pub struct Secret([u8; 32]);

impl Secret {
    pub fn new(stored: &str) -> Secret {
        Secret(blake3::hash(stored.as_bytes()).into())
    }

    /// Stored tables depend on every `purpose` and on this framing, so neither may change.
    fn hash(&self, purpose: &str, parts: &[&[u8]]) -> u128 {
        let mut input = Vec::with_capacity(64);
        for part in [purpose.as_bytes()].iter().chain(parts) {
            input.extend((part.len() as u32).to_le_bytes());
            input.extend(*part);
        }
        let hash = blake3::keyed_hash(&self.0, &input);
        u128::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]))
    }
}

impl Parlour {
    pub fn visitor_id(&self, visitor: Visitor) -> Option<VisitorId> {
        visitor.cookie.map(|cookie| VisitorId(self.secret.hash("visitor", &[&cookie.0.to_le_bytes()])))
    }

    /// The cookie for a visitor who has none. Both of two quick first clicks carry the same ticket.
    pub fn cookie_for(&self, ticket: Token) -> Token {
        Token(self.secret.hash("cookie", &[&ticket.0.to_le_bytes()]))
    }

    /// What a browser that has given this passphrase holds. Another passphrase makes it worthless.
    pub fn pass_for(&self, passphrase: &str) -> blake3::Hash {
        blake3::hash(&self.secret.hash("pass", &[passphrase.as_bytes()]).to_le_bytes())
    }

    /// Stands for `person` at the one table, or in the one room, with the id `place`.
    pub(super) fn seat_key(&self, person: Person, place: &str) -> Token {
        Token(self.secret.hash("seat", &[&person.0.to_le_bytes(), place.as_bytes()]))
    }

    /// All of a room's tables are one series, so that a member is the same person at each.
    pub(super) fn series_of(&self, room: RoomId) -> TableId {
        TableId::from_bits(self.secret.hash("room", &[room.as_str().as_bytes()]) as u64)
    }

    /// The person whose seat link the visitor came by.
    fn seat_holder(&self, visitor: Visitor, table: &Table) -> Option<Person> {
        let key = visitor.key?;
        table.people().find(|&person| self.seat_key(person, table.id.as_str()) == key)
    }

    /// The visitor going on from `table` to `next`, for which a seat link needs another key.
    pub(super) fn follow(&self, visitor: Visitor, table: &Table, next: TableId) -> Visitor {
        let renewed = self.seat_holder(visitor, table).map(|person| self.seat_key(person, next.as_str()));
        Visitor { key: renewed.or(visitor.key), ..visitor }
    }

    /// The key's person, unless only the cookie's belongs to the table.
    pub(super) fn identify(&self, visitor: Visitor, table: &Table) -> Option<Identity> {
        if let Some(person) = self.seat_holder(visitor, table) {
            return Some(Identity { person, visitor: None });
        }
        let in_series = |visitor| self.identity_in(table.setup.series, visitor);
        let first = in_series(visitor)?;
        if visitor.key.is_none() || table.includes(Some(first.person)) {
            return Some(first);
        }
        in_series(Visitor { key: None, ..visitor }).filter(|second| table.includes(Some(second.person))).or(Some(first))
    }

    pub(super) fn identity_in(&self, series: TableId, visitor: Visitor) -> Option<Identity> {
        let hash =
            |purpose, token: Token| self.secret.hash(purpose, &[&token.0.to_le_bytes(), series.as_str().as_bytes()]);
        let key = visitor.key.or_else(|| Some(Token(hash("key", visitor.cookie?))))?;
        let listed_for = if visitor.key.is_some() { None } else { self.visitor_id(visitor) };
        Some(Identity { person: Person(hash("person", key)), visitor: listed_for })
    }

    /// The seeds on offer to a table. Given moves and positions go into its own, or refusals of
    /// them would reveal the board that the same id gets without them.
    pub(super) fn dealer(&self, id: TableId, fields: &Fields) -> Seeds {
        let given = |name| fields.get(name).unwrap_or_default().as_bytes();
        self.seeds(self.secret.hash("seed", &[id.as_str().as_bytes(), given("moves"), given("position")]), self.now())
    }

    /// Deals the same to every table of one tournament.
    pub(super) fn tournament_dealer(&self, room: RoomId, number: u32, started_at: Time) -> Seeds {
        let parts = [room.as_str().as_bytes(), &number.to_le_bytes(), &started_at.0.to_le_bytes()];
        self.seeds(self.secret.hash("tournament", &parts), started_at)
    }

    fn seeds(&self, table_seed: u128, now: Time) -> Seeds {
        Seeds { secret: self.secret.clone(), zone: self.zone.clone(), table_seed: table_seed as u64, now }
    }

    /// The same for two requests that race to open the next table, so that they claim one daily try.
    pub(super) fn id_after(&self, table: &Table) -> TableId {
        TableId::from_bits(self.secret.hash("after", &[table.id.as_str().as_bytes(), &table.seq.to_le_bytes()]) as u64)
    }
}

pub(super) struct Seeds {
    secret: Secret,
    zone: TimeZone,
    table_seed: u64,
    now: Time,
}

impl Dealer for Seeds {
    fn table_seed(&self) -> u64 {
        self.table_seed
    }

    /// It goes by the date alone, so that a day keeps its board whatever the time zone is set to.
    fn daily_seed(&self, day: Day, variant: Option<&str>) -> u64 {
        let date = day.end_in(&TimeZone::UTC).0.to_le_bytes();
        self.secret.hash("day", &Vec::from_iter([&date[..]].into_iter().chain(variant.map(str::as_bytes)))) as u64
    }

    fn today(&self) -> Day {
        self.now.day_in(&self.zone)
    }

    fn end_of(&self, day: Day) -> Time {
        day.end_in(&self.zone)
    }
}
