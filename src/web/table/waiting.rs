//! How a page hears that its table has changed, with JavaScript and without.

use super::TableScreen;
use crate::{
    rules::Time,
    web::widgets::{Live, Onward, Refresh},
};

/// The server's clock decides, so the page asks just after the deadline.
const GRACE_MILLIS: i64 = 150;
/// How long a tournament's result is shown before its players are taken back to the room.
const RESULT_SECONDS: i64 = 4;
/// While a player thinks, the other may resign, and the next round then waits only 45 seconds for a first move.
const SECONDS_UNAWARE: i64 = 30;

/// Every table that exists listens: even a game for one may be played on from a second device.
pub fn live(screen: &TableScreen) -> Live {
    if screen.preview.is_some() {
        return Live { seq: screen.table.seq, ..Live::default() };
    }
    let mut unseen = screen.table.history.moves().rev().take(screen.unseen_moves());
    Live {
        seq: screen.table.seq,
        stamp: stamp(screen),
        poll: Some(screen.link("")),
        stream: Some(screen.link("/events")),
        is_known: screen.person.is_some(),
        is_own_doing: unseen.all(|played| screen.owns(played.seat)),
        due_in_millis: millis_to_deadline(screen),
        sound: None,
    }
}

/// Stands for what the page shows that changes without an event: who is here, away or slow, and what was said.
pub fn stamp(screen: &TableScreen) -> u32 {
    let snapshot = screen.snapshot;
    let absences = snapshot.absences();
    // No stamp is 0, so a page that sends that is always drawn afresh.
    let mut presence = 2 + u32::from(absences.slow_seat.is_some());
    for person in screen.table.seats().filter_map(|seat| screen.table.occupant(seat).owner()) {
        presence = presence * 4 + u32::from(!snapshot.is_here(person)) + u32::from(absences.away.contains(&person));
    }
    // By its time, the same phrase is news again.
    let said = snapshot.said.map_or(0, |said| said.time.0 as u32 % 8191 * 8 + u32::from(said.seat.number()));
    // A clock in days is drawn in whole hours, and no script keeps it ticking.
    let hours =
        millis_to_deadline(screen).filter(|_| screen.table.has_days_for_a_move()).unwrap_or(0) / Time::HOUR_MILLIS;
    (said ^ hours as u32 ^ u32::from(screen.member_mark().unwrap_or(0))) << 16 | presence
}

/// Where the page goes by itself: to a next game that everyone has just agreed to, to where an invitation has
/// moved, or back to a tournament.
pub fn onward(screen: &TableScreen) -> Option<Onward> {
    let table = screen.table;
    let links = &screen.reader.links;
    if let Some(next) = table.next.filter(|_| table.moved_on_seq.is_some_and(|seq| screen.is_unseen(seq))) {
        return Some(Onward { address: links.with_key(screen.snapshot.next_key).table(next, ""), seconds: 0 });
    }
    if let Some(next) = table.invitation_moved_to().filter(|_| !screen.belongs() && screen.reader.wants_fragment) {
        return Some(Onward { address: links.other_table(next), seconds: 0 });
    }
    let room = table.setup.room.filter(|_| table.is_in_tournament() && table.is_over() && screen.belongs())?;
    let is_fresh = screen.is_unseen(table.position_seq) || screen.snapshot.now.since(table.position_time) < 10_000;
    (is_fresh && !screen.reader.wants_stillness)
        .then(|| Onward { address: links.room(room.id, ""), seconds: RESULT_SECONDS })
}

/// Without JavaScript. A reload drops the focus, so it happens only while waiting for someone, or when something
/// would be lost without it.
pub fn refresh(screen: &TableScreen) -> Option<Refresh> {
    if let Some(Onward { address, seconds }) = onward(screen) {
        return Some(Refresh { seconds, address, interrupts: true });
    }
    let table = screen.table;
    if screen.reader.wants_stillness {
        return None;
    }
    let seconds = match is_waiting(screen) {
        true if table.computer_to_move().is_some() || table.is_quick() => 2,
        // Long enough to copy the link.
        true if table.open_seat().is_some() && screen.belongs() && (screen.is_to_move() || table.is_over()) => 20,
        true if table.has_days_for_a_move() => 30,
        true => 5,
        false => {
            let seconds_left =
                millis_to_deadline(screen).or_else(|| millis_to_bell(screen)).map(|left| left / 1000 + 1);
            let may_be_called = table.is_in_tournament() && table.seat_count() > 1 && !table.is_over();
            if may_be_called && !table.has_days_for_a_move() {
                seconds_left.unwrap_or(i64::MAX).min(SECONDS_UNAWARE)
            } else {
                seconds_left?
            }
        }
    };
    Some(Refresh { seconds, address: screen.link(&format!("?seq={}", table.seq)), interrupts: is_waiting(screen) })
}

/// The label and address of the link that stops the refreshing, or refreshes by hand.
pub fn refresh_link(screen: &TableScreen) -> Option<(&'static str, String)> {
    if is_waiting(screen) && !screen.reader.wants_stillness {
        Some(("status-stop-refresh", screen.link("?still=1")))
    } else {
        (screen.preview.is_none() && (screen.has_company() || is_waiting(screen)))
            .then(|| ("status-refresh", screen.link("")))
    }
}

/// The way back to a page that refreshes, from one that stands still while others may move.
pub fn following_link(screen: &TableScreen) -> Option<String> {
    (is_waiting(screen) && screen.reader.wants_stillness).then(|| screen.link(""))
}

pub fn is_waiting(screen: &TableScreen) -> bool {
    let table = screen.table;
    let person = screen.person;
    let must_answer = table.awaits_answer_of(person) || table.seat_to_join(person).is_some();
    let awaits_others =
        table.proposal.is_some() || table.open_seat().is_some() || !(table.is_over() || screen.is_to_move());
    // A refused field is there to be corrected.
    let is_typing = screen.refusal().is_some_and(|refusal| refusal.field.is_some());
    screen.preview.is_none() && awaits_others && !must_answer && !is_typing
}

fn millis_to_deadline(screen: &TableScreen) -> Option<i64> {
    screen.table.deadline().map(|(deadline, _)| deadline.since(screen.snapshot.now).max(0) + GRACE_MILLIS)
}

/// Until a tournament ends this try at its board.
fn millis_to_bell(screen: &TableScreen) -> Option<i64> {
    let bell = screen.snapshot.sealed_until.filter(|_| !screen.table.is_over())?;
    Some(bell.since(screen.snapshot.now).max(0) + GRACE_MILLIS)
}
