//! From a cookie to a person at a table. Each step is a keyed hash, so none can be retraced:
//!
//! ```text
//! cookie ──> visitor id                  lists a visitor's tables
//! cookie + series ──> key ──> person     an embed starts from a key; the store holds the person
//! person + table ──> seat key            what a seat link holds
//! ```

use std::{fmt, str::FromStr};

use super::Parlour;
use crate::{
    rules::{Day, Fields, Source},
    store::VisitorId,
    table::{Person, Table, TableId},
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
}

/// Who a visitor is at one table.
#[derive(Clone, Copy)]
pub struct Identity {
    pub person: Person,
    /// `None` if they came with a key, which is not theirs to list.
    pub visitor: Option<VisitorId>,
}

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

    /// Stands for `person` at this table alone.
    pub fn seat_key(&self, person: Person, table: TableId) -> Token {
        Token(self.secret.hash("seat", &[&person.0.to_le_bytes(), table.as_str().as_bytes()]))
    }

    /// The member whose seat link the visitor came by.
    fn seat_holder(&self, visitor: Visitor, table: &Table) -> Option<Person> {
        let key = visitor.key?;
        table.members().find(|&member| self.seat_key(member, table.id) == key)
    }

    /// The visitor going on from `table` to `next`, for which a seat link needs another key.
    pub(super) fn follow(&self, visitor: Visitor, table: &Table, next: TableId) -> Visitor {
        let renewed = self.seat_holder(visitor, table).map(|person| self.seat_key(person, next));
        Visitor { key: renewed.or(visitor.key), ..visitor }
    }

    /// The key's person, unless only the cookie's belongs to the table.
    pub(super) fn identify(&self, visitor: Visitor, table: &Table) -> Option<Identity> {
        if let Some(person) = self.seat_holder(visitor, table) {
            return Some(Identity { person, visitor: None });
        }
        let in_series = |visitor| self.identity_in(table.setup.series, visitor);
        let first = in_series(visitor)?;
        if visitor.key.is_none() || table.has_member(Some(first.person)) {
            return Some(first);
        }
        in_series(Visitor { key: None, ..visitor })
            .filter(|second| table.has_member(Some(second.person)))
            .or(Some(first))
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
    pub(super) fn form_source(&self, id: TableId, fields: &Fields, day: Day) -> Source {
        let given = |name| fields.get(name).unwrap_or_default().as_bytes();
        Source::Form {
            table_seed: self.secret.hash("seed", &[id.as_str().as_bytes(), given("moves"), given("position")]) as u64,
            day,
            day_seed: self.secret.hash("day", &[&day.end().0.to_le_bytes()]) as u64,
        }
    }

    /// The same for everyone who presses "play again" on this ending, until that table is deleted.
    pub(super) fn id_after(&self, table: &Table) -> TableId {
        let last = table.next.unwrap_or(table.id);
        let parts = [table.id.as_str().as_bytes(), &table.position_seq.to_le_bytes(), last.as_str().as_bytes()];
        TableId::from_bits(self.secret.hash("next", &parts) as u64)
    }
}
