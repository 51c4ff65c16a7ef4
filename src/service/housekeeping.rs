//! What happens without anyone asking.

use std::{sync::Arc, time::Duration};

use tokio::{task::JoinSet, time::sleep};

use super::{
    Alerts, Announcement, Backups, Greeting, Lists, Said, ServiceError, Tables, Topic, chores::Chores,
    pulse::BEAT_EVERY, rooms::Tournaments, tables::Greetings,
};
use crate::{
    rules::{Seat, Time},
    store::Heard,
};

/// Deadlines and tournaments are looked at this often. Both are in the store, so a restart or
/// another server misses none.
const TICK: Duration = Duration::from_millis(250);
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_secs(2);
/// A table is put back in its place in its people's lists once for all the moves of this long. Alerts wait for that.
const RELIST_EVERY: Duration = Duration::from_secs(3);
const TIDY_EVERY: Duration = Duration::from_secs(60 * 60);

pub struct Housekeeping {
    pub(super) tables: Arc<Tables>,
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) chores: Arc<Chores>,
    pub(super) greetings: Arc<Greetings>,
    pub(super) lists: Arc<Lists>,
    pub(super) alerts: Arc<Alerts>,
    pub(super) backups: Arc<Backups>,
}

impl Housekeeping {
    /// It goes on until the set is dropped. Tables and rooms are kept for ever unless `keep` is given.
    pub fn start(self: &Arc<Self>, keep: Option<Duration>) -> JoinSet<()> {
        let mut tasks = JoinSet::new();
        tasks.spawn(self.clone().relay_news());
        tasks.spawn(self.clone().repeat(BEAT_EVERY, "keep the pulse", |this| async move {
            let commons = &this.tables.commons;
            commons.pulse.beat_if_time_runs(commons).await
        }));
        tasks.spawn(self.clone().repeat(TICK, "end the games whose time has run out", |this| async move {
            this.tables.end_overdue_games().await
        }));
        tasks.spawn(
            self.clone().repeat(
                TICK,
                "move the tournaments on",
                |this| async move { this.tournaments.advance_all().await },
            ),
        );
        tasks.spawn(self.clone().repeat(TICK, "look for chores", |this| async move { this.chores.start_all().await }));
        tasks.spawn(self.clone().repeat(RELIST_EVERY, "sort the lists and find the alerts", |this| async move {
            let commons = &this.tables.commons;
            commons.store.relist().await?;
            Ok(commons.store.add_reminders(commons.clock.now()).await?)
        }));
        tasks.spawn(self.clone().repeat(TICK, "send alerts", |this| async move { this.alerts.send_due().await }));
        tasks.spawn(self.lists.clone().relay_changes());
        tasks.spawn(self.clone().repeat(TIDY_EVERY, "tidy up", move |this| async move { this.tidy(keep).await }));
        if self.backups.folder.is_some() {
            tasks.spawn(self.clone().repeat(TICK, "back up", |this| async move {
                this.backups.take_if_due().await;
                Ok(())
            }));
        }
        tasks
    }

    async fn repeat<F>(self: Arc<Self>, every: Duration, job: &'static str, work: impl Fn(Arc<Self>) -> F)
    where
        F: Future<Output = Result<(), ServiceError>>,
    {
        loop {
            if let Err(error) = work(self.clone()).await {
                tracing::warn!(%error, "could not {job}");
                sleep(PAUSE_AFTER_A_FAILURE).await;
            }
            sleep(every).await;
        }
    }

    /// Passes what other servers tell on to the streams of this one.
    async fn relay_news(self: Arc<Self>) {
        let commons = &self.tables.commons;
        let hear = |heard| match heard {
            Heard::TableChanged(id) => commons.hub.announce(Topic::Table(id), Announcement::LookAgain),
            Heard::RoomChanged(id) => self.tables.room_log.announce(id),
            Heard::RoomDeleted(id) => commons.hub.announce_deletion(id),
            Heard::Said { table, seat, phrase, millis } => {
                if let (Some(seat), Some(&greeting)) = (Seat::new(seat), Greeting::ALL.get(phrase)) {
                    self.greetings.hear(table, Said { seat, greeting, time: Time(millis) });
                }
            }
            Heard::BrowsersChanged => commons.note_browsers_changed(),
            Heard::Gap => {
                commons.note_browsers_changed();
                commons.hub.announce_gap();
            }
        };
        commons.store.listen(hear).await;
    }

    async fn tidy(&self, keep: Option<Duration>) -> Result<(), ServiceError> {
        let store = &self.tables.commons.store;
        let now = self.tables.commons.clock.now();
        store.delete_spent_claims(now).await?;
        store.delete_spent_outages().await?;
        store.delete_spent_alerts().await?;
        let Some(keep) = keep else { return Ok(()) };
        let oldest = now.plus(-(keep.as_millis() as i64));
        let mut rooms = 0;
        while let old @ [_, ..] = &store.rooms_before(oldest).await?[..] {
            for &id in old {
                self.tables.room_log.delete(id).await?;
            }
            rooms += old.len();
        }
        let tables = store.delete_tables_before(oldest).await?;
        store.delete_solvers_before(oldest).await?;
        store.delete_devices_before(oldest).await?;
        self.tables.commons.note_browsers_changed();
        tracing::info!(tables, rooms, "deleted what was past its age");
        Ok(())
    }
}
