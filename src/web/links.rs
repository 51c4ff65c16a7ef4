use std::{fmt::Write, sync::Arc};

use super::SiteFacts;
use crate::{
    i18n::Language,
    rules::Fields,
    service::Token,
    table::{RoomId, TableId},
};

/// Builds the site's addresses, so that they start with its path and keep this request's `lang`,
/// `embed` and `key`, and around a board its `turned`.
#[derive(Clone)]
pub struct Links {
    pub site: Arc<SiteFacts>,
    pub language: Option<Language>,
    pub embed: bool,
    pub key: Option<Token>,
    /// Whether the board is to be seen from the other side.
    pub turned: bool,
}

impl Links {
    /// `path` may have a query. Outside an embed, a key belongs to its table and is left behind.
    pub fn page(&self, path: &str) -> String {
        self.build(&[path], self.key.filter(|_| self.embed))
    }

    pub fn game(&self, slug: &str, fields: &Fields) -> String {
        self.keeping_turn(self.page(&with_query(format!("/{slug}"), fields)))
    }

    pub fn new_game(&self, slug: &str, fields: &Fields) -> String {
        self.page(&with_query(format!("/{slug}/new"), fields))
    }

    /// The board on which lines are tried from this set-up.
    pub fn study(&self, slug: &str, fields: &Fields) -> String {
        self.keeping_turn(self.page(&with_query(format!("/{slug}/study"), fields)))
    }

    /// The board on which a position is set up.
    pub fn editor(&self, slug: &str, fields: &Fields) -> String {
        self.keeping_turn(self.page(&with_query(format!("/{slug}/position"), fields)))
    }

    /// `rest` is empty, or starts with `/` or `?`.
    pub fn table(&self, id: TableId, rest: &str) -> String {
        self.keeping_turn(self.build(&["/t/", id.as_str(), rest], self.key))
    }

    /// A table that this request's key is not for.
    pub fn other_table(&self, id: TableId) -> String {
        self.page(&format!("/t/{id}"))
    }

    pub fn room(&self, id: RoomId, rest: &str) -> String {
        self.page(&["/r/", id.as_str(), rest].concat())
    }

    /// The page of languages, which then leads back to `back`.
    pub fn languages(&self, back: &str) -> String {
        self.page(&with_query("/language".to_owned(), &Fields::default().with("back", back)))
    }

    /// An address that is the same for everyone.
    pub fn plain(&self, path: &str) -> String {
        [self.site.reach.path(), path].concat()
    }

    pub fn with_key(&self, key: Option<Token>) -> Links {
        Links { key, ..self.clone() }
    }

    /// The same links for leaving an embed.
    pub fn full_size(&self) -> Links {
        Links { embed: false, ..self.clone() }
    }

    /// The same links for coming back to once another language has been picked.
    pub fn in_any_language(&self) -> Links {
        Links { language: None, ..self.clone() }
    }

    /// The same links for seeing the board the other way round.
    pub fn turned_round(&self) -> Links {
        Links { turned: !self.turned, ..self.clone() }
    }

    fn keeping_turn(&self, mut address: String) -> String {
        if self.turned {
            address.push_str(if address.contains('?') { "&turned=1" } else { "?turned=1" });
        }
        address
    }

    fn build(&self, parts: &[&str], key: Option<Token>) -> String {
        let mut address = String::with_capacity(32);
        address.extend([self.site.reach.path()].iter().chain(parts).copied());
        let mut add = |name: &str, value: &dyn std::fmt::Display| {
            let joint = if address.contains('?') { '&' } else { '?' };
            let _ = write!(address, "{joint}{name}={value}");
        };
        if let Some(language) = self.language {
            add("lang", &language.tag());
        }
        if self.embed {
            add("embed", &1);
        }
        if let Some(key) = key {
            add("key", &key);
        }
        address
    }
}

pub fn with_query(path: String, fields: &Fields) -> String {
    let query = fields.encode();
    if query.is_empty() { path } else { format!("{path}?{query}") }
}

/// What a room's card leads to, from the site's root.
pub fn path_of_card(room: RoomId, key: Token) -> String {
    format!("/r/{room}?key={key}")
}
