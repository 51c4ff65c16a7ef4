//! Files of several games, kept in memory for a while so that their other games can be opened too.

use std::sync::Arc;

use askama::Template;
use parking_lot::Mutex;
use quick_cache::{Weighter, unsync::Cache};

use super::{form_target, notes};
use crate::{
    i18n::Language,
    rules::Fields,
    service::Token,
    web::{reader::Reader, widgets::FormTarget},
};

/// The field that names a file which is kept.
pub const FILE: &str = "file";
const MOST_BYTES: u64 = 16 << 20;

pub struct Files(Mutex<Cache<Token, Arc<File>, Size>>);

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
        Files(Mutex::new(Cache::with_weighter(MOST_BYTES, Size)))
    }
}

impl Files {
    pub(super) fn keep(&self, file: File) -> Token {
        let token = Token::random();
        self.0.lock().insert(token, Arc::new(file));
        token
    }

    /// The one that a form or an address names, unless it has made room for others.
    pub(super) fn named_in(&self, form: &Fields) -> Option<Arc<File>> {
        let token: Token = form.get(FILE)?.parse().ok()?;
        self.0.lock().get(&token).cloned()
    }

    pub fn other_games(&self, reader: &Reader, form: &Fields) -> Option<OtherGames> {
        let file = self.named_in(form)?;
        let (number, _) = notes::one_of(form)?;
        Some(OtherGames {
            language: reader.language,
            form: form_target(reader).with_some(FILE, form.get(FILE)),
            next: number % file.titles.len() + 1,
            file,
        })
    }
}
