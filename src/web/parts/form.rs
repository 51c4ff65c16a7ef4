use std::{borrow::Cow, fmt::Display};

use crate::rules::Fields;

/// Where a form posts, and what it carries unseen. `parts/macros.html` writes it out.
pub struct Form {
    pub address: String,
    pub hidden: Vec<(Cow<'static, str>, String)>,
}

impl Form {
    pub fn to(address: String) -> Form {
        Form { address, hidden: Vec::new() }
    }

    pub fn with(self, name: &'static str, value: impl Display) -> Form {
        self.with_some(name, Some(value))
    }

    pub fn with_some(mut self, name: &'static str, value: Option<impl Display>) -> Form {
        self.hidden.extend(value.map(|value| (name.into(), value.to_string())));
        self
    }

    pub fn with_fields(mut self, fields: &Fields) -> Form {
        self.hidden.extend(fields.iter().map(|(name, value)| (name.to_owned().into(), value.to_owned())));
        self
    }
}
