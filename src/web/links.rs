use std::fmt::Write;

use crate::{i18n::Language, rules::Fields, service::Token, table::TableId};

/// Builds the site's addresses, so that they keep the `lang`, `embed` and `key` of this request.
#[derive(Clone, Copy, Default)]
pub struct Links {
    pub language: Option<Language>,
    pub embed: bool,
    pub key: Option<Token>,
}

impl Links {
    /// `path` may have a query. Outside an embed, a key belongs to its table and is left behind.
    pub fn page(&self, path: &str) -> String {
        self.extend(path.to_owned(), self.key.filter(|_| self.embed))
    }

    pub fn game(&self, slug: &str, fields: &Fields) -> String {
        self.page(&with_query(format!("/{slug}"), fields))
    }

    /// `rest` is empty, or starts with `/` or `?`.
    pub fn table(&self, id: TableId, rest: &str) -> String {
        self.extend(["/t/", id.as_str(), rest].concat(), self.key)
    }

    /// The same links for leaving an embed.
    pub fn full_size(self) -> Links {
        Links { embed: false, ..self }
    }

    fn extend(&self, mut address: String, key: Option<Token>) -> String {
        let mut add = |name: &str, value: &dyn std::fmt::Display| {
            let joint = if address.contains('?') { '&' } else { '?' };
            let _ = write!(address, "{joint}{name}={value}");
        };
        self.language.inspect(|language| add("lang", &language.tag()));
        self.embed.then(|| add("embed", &1));
        key.inspect(|key| add("key", key));
        address
    }
}

pub fn with_query(path: String, fields: &Fields) -> String {
    let query = fields.encode();
    if query.is_empty() { path } else { format!("{path}?{query}") }
}
