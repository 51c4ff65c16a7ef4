//! The formats of a tournament. Each has a file, and this is the only list of them.

mod arena;
mod pairing_off;
mod round_robin;
mod same_board;
mod swiss;
pub mod swiss_pairing;

use std::{fmt::Debug, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{MemberId, Pairing, Room, Tiebreak, Tournament, tournament::Entrant};
use crate::rules::Time;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    Arena,
    RoundRobin,
    SameBoard,
    Swiss,
}

/// What holds for every tournament of a format.
pub struct Terms {
    /// The message id of its name.
    pub label: &'static str,
    /// The message id of a sentence that explains it.
    pub help: &'static str,
    pub seats: u8,
    /// How many have to be present at its start.
    pub field: RangeInclusive<usize>,
    pub takes_latecomers: bool,
    pub has_rounds: bool,
    pub(super) tiebreaks: &'static [Tiebreak],
    pub(super) end: End,
    pub(super) begin: fn(&[MemberId]) -> Box<dyn Schedule>,
}

impl Terms {
    /// Whether the host says how many minutes it lasts.
    pub fn is_timed(&self) -> bool {
        self.end != End::AfterAllGames
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    /// It takes as long as its games do.
    AfterAllGames,
    /// No game begins after its minutes, and those in play are finished.
    LastCall,
    /// After its minutes, the games in play are stopped.
    Bell,
}

/// Who plays whom in one tournament, with whatever the format has to remember for that.
pub(super) trait Schedule: Debug + Send + Sync {
    /// Whether the entrant has a game to come, time allowing.
    fn has_games_for(&self, tournament: &Tournament, member: MemberId) -> bool;

    /// Whether the tournament goes on, time allowing, although nobody here has a game to come.
    fn waits_for_newcomers(&self, room: &Room, tournament: &Tournament) -> bool;

    fn due(&self, floor: Floor) -> Due;

    fn note_pairing(&mut self, pairing: Pairing);

    /// The entrant gives up the games that they have not begun. Gives those who win by that.
    fn forfeit(&mut self, _loser: MemberId) -> Vec<MemberId> {
        Vec::new()
    }

    fn boxed_clone(&self) -> Box<dyn Schedule>;
}

/// The tournament at one moment, as a format needs to see it. Only those with a game to come are in it.
pub(super) struct Floor<'a> {
    pub room: &'a Room,
    pub tournament: &'a Tournament,
    pub now: Time,
    /// Those who could begin a game at once, the longest wait first.
    pub free: Vec<&'a Entrant>,
    /// All who are present, and not sitting out.
    pub taking_part: Vec<&'a Entrant>,
    /// The others, each with when their break or their wait began.
    pub sitting_out: Vec<(MemberId, Time)>,
}

pub(super) enum Due {
    /// The first seat and the second of each game that is to begin.
    Games(Vec<(MemberId, Option<MemberId>)>),
    Round(swiss_pairing::Round),
    Forfeits(Vec<MemberId>),
    /// The entrants cannot be paired again.
    EarlyEnd,
}

impl Format {
    pub const ALL: &[Format] = <Format as strum::VariantArray>::VARIANTS;

    pub fn as_str(self) -> &'static str {
        self.into()
    }

    pub fn terms(self) -> &'static Terms {
        match self {
            Format::Arena => &arena::TERMS,
            Format::RoundRobin => &round_robin::TERMS,
            Format::SameBoard => &same_board::TERMS,
            Format::Swiss => &swiss::TERMS,
        }
    }

    /// For a host who has chosen none.
    pub(super) fn usual_for(seats: u8) -> Format {
        if seats == 1 { Format::SameBoard } else { Format::Arena }
    }
}

impl Clone for Box<dyn Schedule> {
    fn clone(&self) -> Self {
        self.as_ref().boxed_clone()
    }
}
