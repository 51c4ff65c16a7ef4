//! From a cookie to a person at a table. Each step is a keyed hash, so none can be retraced:
//!
//! ```text
//! cookie ──> browser id                  what a PIN, a card or a seat link lets in
//! cookie ──> token                       the visitor's: the cookie itself, or one that a link has brought
//! token ──> visitor id                   lists a visitor's tables
//! token + series ──> key ──> person      an embed starts from a key; the store holds the person
//! person + table ──> seat key            what a seat link holds
//! person + room + number ──> card, PIN   renewing changes the number
//! ```

use std::{fmt, str::FromStr};

use jiff::tz::TimeZone;

use super::Clock;
use crate::{
    room::{Pin, Room, Tournament},
    rules::{Day, Dealer, Fields, Time},
    store::{BrowserId, LinkId, Sealed, VisitorId},
    table::{Person, RoomId, Table, TableId},
};

/// 128 secret bits: a cookie, a key or a ticket.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token(u128);

impl Token {
    /// In hexadecimal digits.
    pub const LENGTH: usize = 32;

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
        u128::from_str_radix(text, 16).ok().filter(|_| text.len() == Token::LENGTH).map(Token).ok_or(())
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

impl Visitor {
    pub fn without_key(self) -> Visitor {
        Visitor { key: None, ..self }
    }
}

/// Works out all that must not be guessed, from the secret in the store.
#[derive(Clone)]
pub struct Keys([u8; 32]);

impl Keys {
    pub(super) fn new(secret: &str) -> Keys {
        Keys(blake3::hash(secret.as_bytes()).into())
    }

    /// The cookie for a visitor who has none. Both of two quick first clicks carry the same ticket.
    pub fn cookie_for(&self, ticket: Token) -> Token {
        Token(self.hash("cookie", &[&ticket.0.to_le_bytes()]))
    }

    /// What a browser that has given this passphrase holds. Another passphrase makes it worthless.
    pub fn pass_for(&self, passphrase: &str) -> blake3::Hash {
        blake3::hash(&self.hash("pass", &[passphrase.as_bytes()]).to_le_bytes())
    }

    /// The same bits as the id of the visitor that the browser is at first.
    pub(super) fn browser_id(&self, cookie: Token) -> BrowserId {
        BrowserId(self.visitor_id(cookie).0)
    }

    pub(super) fn visitor_id(&self, token: Token) -> VisitorId {
        VisitorId(self.hash("visitor", &[&token.0.to_le_bytes()]))
    }

    /// The token of a browser's own visitor, after it has been signed out of so many earlier ones.
    pub(super) fn own_token(&self, cookie: Token, restarts: u32) -> Token {
        match restarts {
            0 => cookie,
            _ => Token(self.hash("restart", &[&cookie.0.to_le_bytes(), &restarts.to_le_bytes()])),
        }
    }

    pub(super) fn link_id(&self, link: Token) -> LinkId {
        LinkId(self.hash("link", &[&link.0.to_le_bytes()]))
    }

    pub(super) fn owner_link_id(&self, link: Token) -> blake3::Hash {
        blake3::hash(&self.hash("owner", &[&link.0.to_le_bytes()]).to_le_bytes())
    }

    /// Encrypts a visitor's token, so that the store can keep it for the holder of a cookie or a link.
    pub(super) fn seal(&self, token: Token, holder: Token) -> Sealed {
        Sealed(token.0 ^ self.pad(self.visitor_id(token), holder))
    }

    pub(super) fn unseal(&self, sealed: Sealed, visitor: VisitorId, holder: Token) -> Token {
        Token(sealed.0 ^ self.pad(visitor, holder))
    }

    /// No pad is used for two tokens, because each has its own visitor.
    fn pad(&self, visitor: VisitorId, holder: Token) -> u128 {
        self.hash("seal", &[&visitor.0.to_le_bytes(), &holder.0.to_le_bytes()])
    }

    /// Who the visitor with this token is in a series.
    pub(super) fn person_in(&self, series: TableId, token: Token) -> Person {
        let key = Token(self.hash("key", &[&token.0.to_le_bytes(), series.as_str().as_bytes()]));
        self.person_of_key(series, key)
    }

    pub(super) fn person_of_key(&self, series: TableId, key: Token) -> Person {
        Person(self.hash("person", &[&key.0.to_le_bytes(), series.as_str().as_bytes()]))
    }

    /// What the person's card holds. The first is what a room's private link has always held.
    pub(super) fn card_key(&self, room: &Room, person: Person) -> Token {
        let place = room.id.as_str();
        match room.card_number(person) {
            0 => self.seat_key(person, place),
            number => Token(self.hash("card", &[&person.0.to_le_bytes(), place.as_bytes(), &number.to_le_bytes()])),
        }
    }

    pub(super) fn pin(&self, person: Person, card_number: u32) -> Pin {
        Pin::from_bits(self.hash("pin", &[&person.0.to_le_bytes(), &card_number.to_le_bytes()]) as u64)
    }

    /// Stands for `person` at the one table, or in the one room, with the id `place`.
    pub(super) fn seat_key(&self, person: Person, place: &str) -> Token {
        Token(self.hash("seat", &[&person.0.to_le_bytes(), place.as_bytes()]))
    }

    /// All of a room's tables are one series, so that a member is the same person at each.
    pub(super) fn series_of(&self, room: RoomId) -> TableId {
        TableId::from_bits(self.hash("room", &[room.as_str().as_bytes()]) as u64)
    }

    /// The same for two requests that race to open the next table, so that they claim one daily try.
    pub(super) fn id_after(&self, table: &Table) -> TableId {
        TableId::from_bits(self.hash("after", &[table.id.as_str().as_bytes(), &table.seq.to_le_bytes()]) as u64)
    }

    /// The seeds on offer to a table. Given moves and positions go into its own, or refusals of
    /// them would reveal the board that the same id gets without them.
    pub(super) fn dealer(&self, clock: &Clock, id: TableId, fields: &Fields) -> Seeds {
        let given = |name| fields.get(name).unwrap_or_default().as_bytes();
        let table_seed = self.hash("seed", &[id.as_str().as_bytes(), given("moves"), given("position")]) as u64;
        Seeds { keys: self.clone(), zone: clock.zone.clone(), table_seed, now: clock.now(), shares_daily_boards: true }
    }

    /// Deals the same to every table of one tournament.
    pub(super) fn tournament_dealer(&self, clock: &Clock, room: RoomId, tournament: &Tournament) -> Seeds {
        let started_at = tournament.started_at;
        let parts = [room.as_str().as_bytes(), &tournament.number.to_le_bytes(), &started_at.0.to_le_bytes()];
        let table_seed = self.hash("tournament", &parts) as u64;
        Seeds {
            keys: self.clone(),
            zone: clock.zone.clone(),
            table_seed,
            now: started_at,
            shares_daily_boards: tournament.plan.is_of_format_2(),
        }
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

pub(super) struct Seeds {
    keys: Keys,
    zone: TimeZone,
    table_seed: u64,
    now: Time,
    /// A tournament must not deal the public daily board, which anyone could have rehearsed.
    shares_daily_boards: bool,
}

impl Dealer for Seeds {
    fn table_seed(&self) -> u64 {
        self.table_seed
    }

    /// It goes by the date alone, so that a day keeps its board whatever the time zone is set to.
    fn daily_seed(&self, day: Day, variant: Option<&str>) -> u64 {
        if !self.shares_daily_boards {
            return self.table_seed;
        }
        let date = day.end_in(&TimeZone::UTC).0.to_le_bytes();
        let mut parts = vec![&date[..]];
        parts.extend(variant.map(str::as_bytes));
        self.keys.hash("day", &parts) as u64
    }

    fn today(&self) -> Day {
        self.now.day_in(&self.zone)
    }

    fn end_of(&self, day: Day) -> Time {
        day.end_in(&self.zone)
    }
}
