use std::{borrow::Cow, fmt::Display};

use crate::rules::Fields;

/// The clocks that a table and a room offer, as minutes and added seconds.
pub const CLOCKS: [&str; 4] = ["1+2", "3+2", "5+3", "10+5"];
/// The days for each move that they offer.
pub const DAYS: [u8; 4] = [1, 3, 7, 14];

/// Where a form posts, and what it carries unseen. `widgets/macros.html` writes it out.
pub struct FormTarget {
    pub address: String,
    pub hidden: Vec<(Cow<'static, str>, String)>,
}

impl FormTarget {
    pub fn to(address: String) -> FormTarget {
        FormTarget { address, hidden: Vec::new() }
    }

    /// For a form that is sent by GET, to which a browser gives no query but its fields.
    pub fn asking(address: &str) -> FormTarget {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        FormTarget::to(path.to_owned()).with_fields(&Fields::parse(query))
    }

    pub fn with(self, name: &'static str, value: impl Display) -> FormTarget {
        self.with_some(name, Some(value))
    }

    pub fn with_some(mut self, name: &'static str, value: Option<impl Display>) -> FormTarget {
        if let Some(value) = value {
            self.hidden.retain(|(known, _)| known != name);
            self.hidden.push((name.into(), value.to_string()));
        }
        self
    }

    pub fn with_fields(mut self, fields: &Fields) -> FormTarget {
        self.hidden.extend(fields.iter().map(|(name, value)| (name.to_owned().into(), value.to_owned())));
        self
    }
}

/// A form that is one button.
pub struct Button {
    /// Keeps the focus on it across swaps.
    pub id: &'static str,
    pub label: &'static str,
    /// The art of a piece to show above the label.
    pub piece: Option<&'static str>,
    pub form: FormTarget,
    pub is_primary: bool,
    /// It keeps its place and can be focused, and a press gets the reason.
    pub is_idle: bool,
}

impl Button {
    pub fn new(id: &'static str, label: &'static str, form: FormTarget) -> Button {
        Button { id, label, piece: None, form, is_primary: false, is_idle: false }
    }

    pub fn primary(self) -> Button {
        Button { is_primary: true, ..self }
    }

    pub fn idle_if(self, is_idle: bool) -> Button {
        Button { is_idle, ..self }
    }
}

/// One entry of a list.
pub struct Choice {
    pub label: String,
    /// The fields that it stands for, as a query.
    pub value: String,
    pub is_chosen: bool,
}

/// What a text field holds, and why that was refused if it was.
pub struct TextField {
    pub name: &'static str,
    pub value: String,
    pub reason: Option<String>,
}
