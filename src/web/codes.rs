//! The codes by which a program tells refusals apart. `docs/http.md` lists them, and none ever changes.
//!
//! They are fewer than the messages, so that a message can be renamed or split without a program noticing.

use actix_web::http::StatusCode;

pub const ILLEGAL_MOVE: &str = "illegal-move";

/// Each code, and the messages that have it.
pub const BY_MESSAGE: [(&str, &[&str]); 16] = [
    ("stale", &["refused-stale"]),
    ("game-over", &["refused-over"]),
    ("paused", &["refused-paused"]),
    ("table-full", &["refused-full"]),
    ("name-taken", &["room-name-taken", "room-name-is-a-members", "room-name-is-the-hosts"]),
    ("room-full", &["room-full"]),
    ("tournament-running", &["tournament-running"]),
    ("round-in-play", &["tournament-round-in-play"]),
    ("not-your-turn", &["refused-not-your-turn"]),
    ("not-your-seat", &["refused-watching", "refused-join"]),
    ("host-only", &["refused-host-only", "room-host-only"]),
    ("members-only", &["room-members-only"]),
    ("room-closed", &["room-closed"]),
    ("wrong-pin", &["pin-wrong"]),
    ("pin-off", &["pin-off"]),
    ("link-ended", &["me-link-ended", "card-unknown"]),
];

/// For every other message.
pub const BY_STATUS: [(&str, &[u16]); 9] = [
    ("conflict", &[409]),
    ("forbidden", &[403]),
    ("bad-field", &[422]),
    ("passphrase", &[401]),
    ("not-found", &[404]),
    ("bad-request", &[400, 405, 413, 415]),
    ("too-often", &[429]),
    ("unavailable", &[503]),
    (INTERNAL, &[500]),
];

const INTERNAL: &str = "internal";

pub fn code_of(status: StatusCode, message_id: &str) -> &'static str {
    let own = BY_MESSAGE.iter().find(|(_, ids)| ids.contains(&message_id)).map(|&(code, _)| code);
    let general = BY_STATUS.iter().find(|(_, statuses)| statuses.contains(&status.as_u16())).map(|&(code, _)| code);
    own.or(general).unwrap_or(INTERNAL)
}
