//! Alerts that are yet to be sent, and those that have been.
//!
//! A move writes nothing here. It marks its table with `relist`, and the commit that takes the mark away adds the
//! alerts. So an alert is as safe from a crash as its move, and costs the move nothing.

use super::{Device, PushSubscription, Row, Statement, Store, StoreError, Writes, sql};
use crate::{
    rules::Time,
    table::{Person, TableId},
};

/// A move that has one day gets no reminder, even if an outage has added to it.
const LEAST_TO_REMIND_MILLIS: i64 = 36 * Time::HOUR_MILLIS;

/// Each subscription of a browser that is someone at a table in play for which `$condition` holds.
macro_rules! subscribers {
    ($condition:literal) => {
        concat!(
            "(SELECT id, turn_seq, endpoint, person, seen_seq, seen_at
              FROM tables CROSS JOIN attendance CROSS JOIN push_subscriptions
              WHERE table_number = number AND push_subscriptions.visitor = attendance.visitor AND finished = 0 AND ",
            $condition,
            " UNION SELECT id, turn_seq, endpoint, attendance.person, seen_seq, seen_at
              FROM tables CROSS JOIN attendance CROSS JOIN second_devices CROSS JOIN push_subscriptions
              WHERE table_number = number AND place IN (id, room) AND second_devices.person = attendance.person
                  AND push_subscriptions.browser = second_devices.browser AND finished = 0 AND ",
            $condition,
            ") AS subscribers"
        )
    };
}

/// Those whose deadline is before `$1`, who had more than `$2` milliseconds, and have not been reminded.
macro_rules! to_remind {
    () => {
        concat!(
            " FROM ",
            subscribers!("deadline <= $1 AND deadline - turn_began_at > $2 AND waiting_for = attendance.person"),
            " WHERE NOT EXISTS (SELECT 1 FROM alerts WHERE table_id = id AND alerts.turn_seq = subscribers.turn_seq
                                    AND is_reminder = 1 AND alerts.endpoint = subscribers.endpoint)"
        )
    };
}

#[derive(Clone)]
pub struct Alert {
    pub table: TableId,
    pub turn_seq: u32,
    /// Whether it says that a day is left, and not that the turn has come.
    pub is_reminder: bool,
    pub person: Person,
    /// How often it has been tried before.
    pub tries: u32,
    pub device: Device,
    pub subscription: PushSubscription,
}

/// What an alert's person has seen of its table.
#[derive(Clone, Copy)]
pub struct Seeing {
    /// `None` if they have not come yet.
    pub seq: Option<u32>,
    pub time: Time,
}

/// For the tables that are being sorted into their lists: an alert for each turn among several people that its
/// person has not seen, and for each person who has been put at a new table.
pub(super) fn adding_for_marked_tables() -> Statement {
    sql!(concat!(
        "INSERT INTO alerts (table_id, turn_seq, is_reminder, endpoint, person, due_at)
         SELECT id, turn_seq, 0, endpoint, person, 0 FROM ",
        subscribers!(
            "relist > 0 AND relist = 2 AND (seen_seq IS NULL AND turn_seq = 0
                 OR waiting_for = attendance.person AND shelf = 0 AND coalesce(seen_seq, -1) < turn_seq)"
        ),
        " WHERE TRUE ON CONFLICT DO NOTHING"
    ))
}

impl Store {
    pub async fn add_reminders(&self, now: Time) -> Result<(), StoreError> {
        const ANY: &str = concat!("SELECT 1", to_remind!(), " LIMIT 1");
        const ADD: &str = concat!(
            "INSERT INTO alerts (table_id, turn_seq, is_reminder, endpoint, person, due_at)
             SELECT id, turn_seq, 1, endpoint, person, 0",
            to_remind!(),
            " ON CONFLICT DO NOTHING"
        );
        let tomorrow = now.plus(Time::DAY_MILLIS);
        // An idle server writes nothing.
        if self.query(sql!(ANY, tomorrow, LEAST_TO_REMIND_MILLIS)).await?.is_empty() {
            return Ok(());
        }
        self.execute(sql!(ADD, tomorrow, LEAST_TO_REMIND_MILLIS)).await
    }

    /// The oldest first.
    pub async fn due_alerts(&self, now: Time, most: usize) -> Result<Vec<Alert>, StoreError> {
        const DUE: &str = "SELECT table_id, turn_seq, is_reminder, person, tries, visitor, browser,
                               alerts.endpoint, p256dh, auth, language
                           FROM alerts CROSS JOIN push_subscriptions
                           WHERE due_at <= $1 AND push_subscriptions.endpoint = alerts.endpoint ORDER BY due_at LIMIT $2";
        let read = |row: &Row| {
            Ok(Alert {
                table: row.get(0)?,
                turn_seq: row.get(1)?,
                is_reminder: row.get(2)?,
                person: row.get(3)?,
                tries: row.get(4)?,
                device: Device { visitor: row.get(5)?, browser: row.get(6)? },
                subscription: PushSubscription {
                    endpoint: row.get(7)?,
                    p256dh: row.get(8)?,
                    auth: row.get(9)?,
                    language: row.get(10)?,
                },
            })
        };
        self.rows(sql!(DUE, now, most), read).await
    }

    /// True for only one of the servers that have found it due. If that one dies, it is due again at `until`.
    pub async fn claim_alert(&self, alert: &Alert, until: Time) -> Result<bool, StoreError> {
        const CLAIM: &str = "UPDATE alerts SET due_at = $1, tries = tries + 1
                             WHERE table_id = $2 AND turn_seq = $3 AND is_reminder = $4 AND endpoint = $5
                                 AND tries = $6 AND due_at IS NOT NULL";
        let endpoint = alert.subscription.endpoint.as_str();
        let claim = sql!(CLAIM, until, alert.table, alert.turn_seq, alert.is_reminder, endpoint, alert.tries);
        self.commit(Writes::guarded_by(claim)).await
    }

    /// `None` if its turn is over, or its browser is no longer that person.
    pub async fn seeing(&self, alert: &Alert) -> Result<Option<Seeing>, StoreError> {
        const SEEING: &str = concat!(
            "SELECT seen_seq, seen_at FROM ",
            subscribers!("id = $1 AND turn_seq = $2 AND endpoint = $3 AND attendance.person = $4")
        );
        let find = sql!(SEEING, alert.table, alert.turn_seq, alert.subscription.endpoint.as_str(), alert.person);
        Ok(self.rows(find, |row| Ok(Seeing { seq: row.get(0)?, time: row.get(1)? })).await?.pop())
    }

    /// With `None`, it is never due again.
    pub async fn reschedule_alert(&self, alert: &Alert, time: Option<Time>) -> Result<(), StoreError> {
        const SET: &str = "UPDATE alerts SET due_at = $1
                           WHERE table_id = $2 AND turn_seq = $3 AND is_reminder = $4 AND endpoint = $5";
        self.execute(sql!(
            SET,
            time,
            alert.table,
            alert.turn_seq,
            alert.is_reminder,
            alert.subscription.endpoint.as_str()
        ))
        .await
    }

    /// Those whose turn is over, or whose subscription has ended.
    pub async fn delete_spent_alerts(&self) -> Result<(), StoreError> {
        const SPENT: &str = "DELETE FROM alerts
                             WHERE NOT EXISTS (SELECT 1 FROM push_subscriptions WHERE push_subscriptions.endpoint = alerts.endpoint)
                                 OR NOT EXISTS (SELECT 1 FROM tables
                                                WHERE id = table_id AND tables.turn_seq = alerts.turn_seq AND finished = 0)";
        self.execute(sql!(SPENT)).await
    }
}
