//! Statements and rows in a form that both databases take.

use crate::{
    rules::Time,
    table::{Person, TableId},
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

macro_rules! sql {
    ($sql:expr $(, $value:expr)* $(,)?) => {
        $crate::store::Statement { sql: $sql, values: vec![$($crate::store::statement::Value::from($value)),*] }
    };
}
pub(super) use sql;

#[derive(Debug)]
pub struct Row(pub Vec<Value>);

impl Row {
    pub fn integer(&self, column: usize) -> i64 {
        self.optional(column).unwrap_or_default()
    }

    pub fn optional<T: TryFrom<i64>>(&self, column: usize) -> Option<T> {
        match self.0[column] {
            Value::Integer(number) => number.try_into().ok(),
            _ => None,
        }
    }

    pub fn text(&self, column: usize) -> &str {
        match &self.0[column] {
            Value::Text(text) => text,
            _ => "",
        }
    }
}

macro_rules! values {
    ($($type:ty => $variant:ident($convert:expr),)*) => {
        $(impl From<$type> for Value {
            fn from(value: $type) -> Value {
                Value::$variant($convert(value))
            }
        })*
    };
}

values! {
    i64 => Integer(i64::from),
    u32 => Integer(i64::from),
    u8 => Integer(i64::from),
    bool => Integer(i64::from),
    u64 => Integer(|number: u64| number.try_into().unwrap_or(i64::MAX)),
    usize => Integer(|number: usize| number.try_into().unwrap_or(i64::MAX)),
    Time => Integer(|time: Time| time.0),
    super::RowKey => Integer(|number: super::RowKey| number.0),
    String => Text(String::from),
    &str => Text(String::from),
    TableId => Text(String::from),
    Person => Text(String::from),
    super::VisitorId => Text(|visitor: super::VisitorId| format!("{:032x}", visitor.0)),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Null, T::into)
    }
}
