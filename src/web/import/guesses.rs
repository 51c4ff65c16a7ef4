//! The note that a record's rule was guessed.
//!
//! Most plain records get it. Programs add `/state` to the address that their import leads to, so that address must not
//! gain a query for this alone. The note waits in memory for the table's page instead.

use quick_cache::sync::Cache;

use crate::{rules::Fields, table::TableId, view::OtherRecords};

const MOST_WAITING: usize = 1000;

pub struct Guesses(Cache<TableId, Fields>);

impl Default for Guesses {
    fn default() -> Guesses {
        Guesses(Cache::new(MOST_WAITING))
    }
}

impl Guesses {
    /// Gives the notes that are for the address.
    pub(super) fn hold_back(&self, table: TableId, notes: Fields) -> Fields {
        if notes.iter().map(|(name, _)| name).ne([OtherRecords::GUESSED]) {
            return notes;
        }
        self.0.insert(table, notes);
        Fields::default()
    }

    /// It is told once.
    pub fn take(&self, table: TableId) -> Option<Fields> {
        self.0.remove(&table).map(|(_, notes)| notes)
    }
}
