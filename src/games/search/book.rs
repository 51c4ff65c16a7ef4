//! An opening book: the solver's results that were too costly to find while someone waits.
//!
//! It holds no moves. The solver finds a move by trying each, and the book cuts the costly parts of that short.

use std::collections::BTreeMap;

use super::Bounds;

/// Six bytes of a position's key, and then its least and its most score.
const ENTRY_BYTES: usize = 8;
const KEY_BYTES: usize = 6;

type Key = [u8; KEY_BYTES];

#[derive(Default)]
pub struct Book<'a> {
    /// In the order of their keys.
    entries: &'a [[u8; ENTRY_BYTES]],
    /// A position with fewer empty cells is never in it.
    least_empty: u32,
    lessons: Option<Lessons>,
}

/// What the book has learnt since it was read.
struct Lessons {
    /// A result that took fewer nodes is not worth its bytes.
    least_nodes: u64,
    learnt: BTreeMap<Key, Bounds>,
}

impl<'a> Book<'a> {
    pub fn read(bytes: &'a [u8], least_empty: u32) -> Book<'a> {
        Book { entries: bytes.as_chunks().0, least_empty, lessons: None }
    }

    /// Makes it take in every result that costs `least_nodes` or more.
    pub fn learning(self, least_nodes: u64) -> Book<'a> {
        Book { lessons: Some(Lessons { least_nodes, learnt: BTreeMap::new() }), ..self }
    }

    #[inline]
    pub fn find(&self, key: u64, empty_cells: u32) -> Bounds {
        if empty_cells < self.least_empty { Bounds::UNKNOWN } else { self.look_up(shortened(key)) }
    }

    fn look_up(&self, key: Key) -> Bounds {
        if let Some(&learnt) = self.lessons.as_ref().and_then(|lessons| lessons.learnt.get(&key)) {
            return learnt;
        }
        let place = self.entries.binary_search_by_key(&key, |&entry| unpack(entry).0);
        place.map_or(Bounds::UNKNOWN, |place| unpack(self.entries[place]).1)
    }

    #[inline]
    pub fn learn(&mut self, key: u64, empty_cells: u32, found: Bounds, nodes: u64) {
        let is_worth_it = self.lessons.as_ref().is_some_and(|lessons| nodes >= lessons.least_nodes);
        if !is_worth_it || empty_cells < self.least_empty {
            return;
        }
        let bounds = self.find(key, empty_cells).and(found);
        if let Some(lessons) = &mut self.lessons {
            lessons.learnt.insert(shortened(key), bounds);
        }
    }

    /// The reverse of [`read`](Book::read), with all that it has learnt.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut all: BTreeMap<Key, Bounds> = self.entries.iter().copied().map(unpack).collect();
        all.extend(self.lessons.iter().flat_map(|lessons| &lessons.learnt));
        let mut bytes = Vec::new();
        for (key, bounds) in all {
            bytes.extend(key);
            bytes.extend([bounds.least as u8, bounds.most as u8]);
        }
        bytes
    }
}

fn shortened(key: u64) -> Key {
    let [start @ .., _, _] = key.to_be_bytes();
    start
}

fn unpack(entry: [u8; ENTRY_BYTES]) -> (Key, Bounds) {
    let [key @ .., least, most] = entry;
    (key, Bounds { least: least.cast_signed().into(), most: most.cast_signed().into() })
}
