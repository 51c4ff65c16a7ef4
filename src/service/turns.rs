//! A lock for each table, room or visitor, which exists only while someone holds it or waits for it.

use std::{hash::Hash, sync::Arc};

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::sync::{Mutex as Lock, OwnedMutexGuard};

pub(super) struct Turns<Id>(Mutex<HashMap<Id, Queue>>);

#[derive(Default)]
struct Queue {
    lock: Arc<Lock<()>>,
    length: usize,
}

/// A place in the queue, and then the turn itself.
pub(super) struct Turn<'a, Id: Eq + Hash> {
    turns: &'a Turns<Id>,
    id: Id,
    held: Option<OwnedMutexGuard<()>>,
}

impl<Id> Default for Turns<Id> {
    fn default() -> Self {
        Turns(Mutex::default())
    }
}

impl<Id: Copy + Eq + Hash> Turns<Id> {
    pub async fn take(&self, id: Id) -> Turn<'_, Id> {
        let lock = {
            let mut queues = self.0.lock();
            let queue = queues.entry(id).or_default();
            queue.length += 1;
            queue.lock.clone()
        };
        // This exists before the wait, so that someone who gives up leaves the queue too.
        let mut turn = Turn { turns: self, id, held: None };
        turn.held = Some(lock.lock_owned().await);
        turn
    }
}

impl<Id: Eq + Hash> Drop for Turn<'_, Id> {
    fn drop(&mut self) {
        let mut queues = self.turns.0.lock();
        if let Some(queue) = queues.get_mut(&self.id) {
            queue.length -= 1;
            if queue.length == 0 {
                queues.remove(&self.id);
            }
        }
    }
}
