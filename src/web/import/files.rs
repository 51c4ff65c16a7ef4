//! Files of several games, kept in memory for a while so that their other games can be opened too.

use std::sync::Arc;

use askama::Template;
use parking_lot::Mutex;
use quick_cache::{Weighter, sync, unsync::Cache};

use super::form_target;
use crate::{
    i18n::Language,
    rules::Fields,
    service::{Snapshot, Token},
    table::TableId,
    web::{reader::Reader, widgets::FormTarget},
};

/// The field that names a file which is kept.
pub const FILE: &str = "file";
const MOST_BYTES: u64 = 16 << 20;
const MOST_TABLES: usize = 1000;

pub struct Files {
    kept: Mutex<Cache<Token, Arc<File>, Size>>,
    /// Where the games that have been opened came from.
    sources: sync::Cache<TableId, Source>,
}

#[derive(Clone, Copy)]
pub struct Source {
    pub file: Token,
    /// Of the game in that file, from 1.
    pub number: usize,
}

pub struct File {
    /// The form that brought it, with its text and whatever was chosen for it.
    pub form: Arc<Fields>,
    pub titles: Vec<String>,
}

#[derive(Clone)]
struct Size;

/// Below an imported game, the choice of another from the same file.
#[derive(Template)]
#[template(path = "import/others.html")]
pub struct OtherGames {
    language: Language,
    form: FormTarget,
    file: Arc<File>,
    /// The game after the one that is open, which is most often the one wanted.
    next: usize,
}

impl Weighter<Token, Arc<File>> for Size {
    fn weight(&self, _: &Token, file: &Arc<File>) -> u64 {
        let fields = file.form.iter().map(|(name, value)| name.len() + value.len());
        let each_with_its_upkeep = fields.chain(file.titles.iter().map(String::len)).map(|bytes| bytes as u64 + 64);
        each_with_its_upkeep.sum()
    }
}

impl Default for Files {
    fn default() -> Files {
        Files { kept: Mutex::new(Cache::with_weighter(MOST_BYTES, Size)), sources: sync::Cache::new(MOST_TABLES) }
    }
}

impl Files {
    pub(super) fn keep(&self, file: File) -> Token {
        let token = Token::random();
        self.kept.lock().insert(token, Arc::new(file));
        token
    }

    /// `None` once it has made room for others.
    pub(super) fn find(&self, token: Token) -> Option<Arc<File>> {
        self.kept.lock().get(&token).cloned()
    }

    pub(super) fn note_source(&self, table: TableId, source: Source) {
        self.sources.insert(table, source);
    }

    /// Only for whoever imported the game. The link to one game gives no others away.
    pub fn other_games(&self, reader: &Reader, snapshot: &Snapshot) -> Option<OtherGames> {
        let table = &snapshot.table;
        if snapshot.person != Some(table.host) || reader.links.embed {
            return None;
        }
        let source = self.sources.get(&table.id)?;
        let file = self.find(source.file)?;
        Some(OtherGames {
            language: reader.language,
            form: form_target(reader).with(FILE, source.file),
            next: if source.number < file.titles.len() { source.number + 1 } else { 1 },
            file,
        })
    }
}
