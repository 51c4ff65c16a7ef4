//! Statements and rows in a form that both databases take.

use super::{BrowserId, ChoreId, LinkId, Sealed, StoreError, VisitorId};
use crate::{
    rules::{Day, Selection, Time},
    table::{Card, Person, RoomId, TableId},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Integer(i64),
    Text(String),
}

/// Its parameters must first appear in order, `$1` then `$2`: SQLite numbers them as it meets them.
#[derive(Clone, Debug)]
pub struct Statement {
    pub sql: &'static str,
    pub values: Vec<Value>,
}

/// Statements that are committed all together or not at all.
///
/// They begin with their guards. If one of those changes no row, the rest are skipped. Only the last
/// guard may really change anything, because SQLite's writer cannot take back a part of its batch.
pub struct Writes {
    pub(super) statements: Vec<Statement>,
    pub(super) guards: usize,
    /// Whether the answer waits until they are on the disk.
    pub(super) is_flushed: bool,
}

impl Writes {
    pub(super) fn guarded_by(guard: Statement) -> Writes {
        Writes { statements: vec![guard], guards: 1, is_flushed: true }
    }

    /// The first statement is the guard.
    pub(super) fn guarded(statements: Vec<Statement>) -> Writes {
        Writes { statements, guards: 1, is_flushed: true }
    }

    pub(super) fn unguarded(statements: Vec<Statement>) -> Writes {
        Writes { statements, guards: 0, is_flushed: true }
    }

    /// For what nobody would miss after a power cut. Every server sees it at once all the same.
    pub(super) fn unflushed(self) -> Writes {
        Writes { is_flushed: false, ..self }
    }

    /// Puts a guard that changes nothing before the others.
    pub(super) fn guard_first(&mut self, guard: Statement) {
        self.statements.insert(0, guard);
        self.guards += 1;
    }

    /// Adds a guard after the others, which must then change nothing.
    pub(super) fn guard_last(&mut self, guard: Statement) {
        self.statements.insert(self.guards, guard);
        self.guards += 1;
    }

    pub(super) fn push(&mut self, statement: Statement) {
        self.statements.push(statement);
    }

    pub(super) fn extend(&mut self, statements: impl IntoIterator<Item = Statement>) {
        self.statements.extend(statements);
    }
}

macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::Statement { sql: $sql, values: vec![$($crate::store::statement::Value::from($value)),*] }
    };
}
pub(super) use sql;

#[derive(Debug)]
pub struct Row(pub Vec<Value>);

impl Row {
    /// A value of another type than was written is an error, so that damage never passes for a 0.
    pub fn get<T: Column>(&self, column: usize) -> Result<T, StoreError> {
        self.0.get(column).and_then(T::read).ok_or(StoreError::BadRow(column))
    }
}

/// What can be read from a column.
pub trait Column: Sized {
    fn read(value: &Value) -> Option<Self>;
}

/// For each type: the kind of column, how it is written, and how it is read back.
macro_rules! columns {
    ($($type:ty => $variant:ident($write:expr, $read:expr),)*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Value {
                Value::$variant($write(value))
            }
        }

        impl Column for $type {
            fn read(value: &Value) -> Option<$type> {
                if let Value::$variant(stored) = value { $read(stored) } else { None }
            }
        }
    )*};
}

fn saturated(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

fn in_range<T: TryFrom<i64>>(number: &i64) -> Option<T> {
    T::try_from(*number).ok()
}

fn parsed<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

fn in_hex(bits: u128) -> String {
    format!("{bits:032x}")
}

fn from_hex(text: &str) -> Option<u128> {
    u128::from_str_radix(text, 16).ok()
}

columns! {
    i64 => Integer(saturated, in_range),
    u16 => Integer(saturated, in_range),
    u32 => Integer(saturated, in_range),
    u64 => Integer(saturated, in_range),
    usize => Integer(saturated, in_range),
    bool => Integer(i64::from, |number: &i64| Some(*number != 0)),
    Time => Integer(|time: Time| time.0, |millis: &i64| Some(Time(*millis))),
    Day => Text(|day: Day| day.to_string(), parsed),
    Selection => Text(|selection: Selection| selection.to_string(), parsed),
    String => Text(String::from, parsed),
    Card => Text(|card: Card| serde_json::to_string(&card).unwrap_or_default(), |text| serde_json::from_str(text).ok()),
    TableId => Text(String::from, parsed),
    ChoreId => Text(String::from, parsed),
    RoomId => Text(String::from, parsed),
    Person => Text(String::from, parsed),
    BrowserId => Text(|id: BrowserId| in_hex(id.0), |text: &String| from_hex(text).map(BrowserId)),
    VisitorId => Text(|id: VisitorId| in_hex(id.0), |text: &String| from_hex(text).map(VisitorId)),
    LinkId => Text(|id: LinkId| in_hex(id.0), |text: &String| from_hex(text).map(LinkId)),
    Sealed => Text(|token: Sealed| in_hex(token.0), |text: &String| from_hex(text).map(Sealed)),
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Null, T::into)
    }
}

impl<T: Column> Column for Option<T> {
    fn read(value: &Value) -> Option<Option<T>> {
        if *value == Value::Null { Some(None) } else { T::read(value).map(Some) }
    }
}
