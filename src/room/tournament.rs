//! A tournament: its plan, and what its entrants have done so far.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{MemberId, Outcome, Pairing, Room, RoomEvent};
use crate::{
    rules::{Fields, Message, Time, notation},
    table::{Person, Refusal, TableId},
};

const MINUTES: RangeInclusive<f64> = 0.1..=240.0;
const USUAL_MINUTES: f64 = 15.0;
const ROUND_ROBIN_ENTRANTS: RangeInclusive<usize> = 2..=16;
const WIN_POINTS: u64 = 2;
const DRAW_POINTS: u64 = 1;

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
}

impl Format {
    pub const ALL: &[Format] = <Format as strum::VariantArray>::VARIANTS;

    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

/// What the host chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub format: Format,
    /// A round robin takes as long as it takes.
    pub millis: Option<i64>,
    pub game: String,
    /// The set-up of every table.
    pub fields: Fields,
}

impl Plan {
    /// Reads `format` and `minutes` for a game with so many seats.
    pub fn read(asked: &Fields, game: &str, fields: Fields, seats: u8) -> Result<Plan, Message> {
        let usual = if seats == 1 { Format::SameBoard } else { Format::Arena };
        let format = asked.word("format", "tournament-bad-format")?.unwrap_or(usual);
        match (format, seats) {
            (Format::SameBoard, 1) | (Format::Arena | Format::RoundRobin, 2) => {}
            (Format::SameBoard, _) => return Err(Message::new("tournament-needs-solo")),
            _ => return Err(Message::new("tournament-needs-two-seats")),
        }
        let minutes = asked.get("minutes").map_or(Some(USUAL_MINUTES), |text| {
            notation::plain(text).replace(',', ".").parse().ok().filter(|minutes| MINUTES.contains(minutes))
        });
        let millis = (minutes.ok_or_else(|| Message::new("tournament-bad-minutes"))? * 60_000.0).round() as i64;
        Ok(Plan { format, millis: (format != Format::RoundRobin).then_some(millis), game: game.to_owned(), fields })
    }
}

#[derive(Clone, Debug)]
pub struct Tournament {
    /// Counts the room's tournaments, from 1.
    pub number: u32,
    pub plan: Plan,
    pub started_at: Time,
    pub is_over: bool,
    /// Those that have begun, in order.
    pub games: Vec<TournamentGame>,
    pub(super) entrants: BTreeMap<MemberId, Entrant>,
    /// The winner and the loser of each game that was lost without being played.
    pub(super) walkovers: Vec<(MemberId, MemberId)>,
    pub(super) last_result_at: Time,
}

#[derive(Clone, Copy, Debug)]
pub struct TournamentGame {
    pub pairing: Pairing,
    pub is_over: bool,
    pub winner: Option<MemberId>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entrant {
    pub points: u64,
    pub played: u32,
    pub begun: u32,
    pub first_moves: u32,
    pub last_opponent: Option<MemberId>,
    pub playing_at: Option<TableId>,
    pub waiting_since: Time,
    /// Whether the wait began with a result, which they need a moment to take in.
    pub has_fresh_result: bool,
}

impl Tournament {
    pub(super) fn new(number: u32, plan: Plan, members: impl Iterator<Item = MemberId>, time: Time) -> Tournament {
        Tournament {
            number,
            plan,
            started_at: time,
            is_over: false,
            games: Vec::new(),
            entrants: members.map(|id| (id, Entrant { waiting_since: time, ..Entrant::default() })).collect(),
            walkovers: Vec::new(),
            last_result_at: time,
        }
    }

    pub fn ends_at(&self) -> Option<Time> {
        self.plan.millis.map(|millis| self.started_at.plus(millis))
    }

    pub fn is_past_its_time(&self, now: Time) -> bool {
        self.ends_at().is_some_and(|end| now >= end)
    }

    pub fn games_in_play(&self) -> impl Iterator<Item = Pairing> {
        self.games.iter().filter(|game| !game.is_over).map(|game| game.pairing)
    }

    /// Where the member should be playing.
    pub fn table_of(&self, member: MemberId) -> Option<TableId> {
        self.entrants.get(&member)?.playing_at.filter(|_| !self.is_over)
    }

    /// Whether the member has a game to come, as far as can be told.
    pub fn has_games_for(&self, member: MemberId, now: Time) -> bool {
        let Some(entrant) = self.entrants.get(&member) else { return false };
        !self.is_past_its_time(now)
            && match self.plan.format {
                Format::Arena => true,
                Format::RoundRobin => self.yet_to_meet(member).next().is_some(),
                Format::SameBoard => entrant.begun == 0,
            }
    }

    /// Whether the member has had their one try, and may watch those of the others.
    pub fn has_finished_a_game(&self, member: MemberId) -> bool {
        self.entrants.get(&member).is_some_and(|entrant| entrant.begun > 0 && entrant.playing_at.is_none())
    }

    pub(super) fn yet_to_meet(&self, member: MemberId) -> impl Iterator<Item = MemberId> {
        let played = self.games.iter().filter_map(|game| Some((game.pairing.first, game.pairing.second?)));
        let met: Vec<_> = played.chain(self.walkovers.iter().copied()).collect();
        let is_new = move |&other: &MemberId| !met.contains(&(member, other)) && !met.contains(&(other, member));
        self.entrants.keys().copied().filter(move |&other| other != member).filter(is_new)
    }

    pub(super) fn admit_latecomer(&mut self, member: MemberId, time: Time) {
        if self.plan.format != Format::RoundRobin {
            self.entrants.insert(member, Entrant { waiting_since: time, ..Entrant::default() });
        }
    }

    pub(super) fn start_waiting(&mut self, member: MemberId, time: Time) {
        if let Some(entrant) = self.entrants.get_mut(&member) {
            (entrant.waiting_since, entrant.has_fresh_result) = (time, false);
        }
    }

    pub(super) fn forfeit(&mut self, loser: MemberId) {
        if self.plan.format == Format::RoundRobin && self.entrants.contains_key(&loser) {
            for winner in self.yet_to_meet(loser).collect::<Vec<_>>() {
                self.walkovers.push((winner, loser));
                self.entrants.entry(winner).or_default().points += WIN_POINTS;
            }
        }
    }

    /// `None` if either of them is at another board.
    pub(super) fn begin_game(&mut self, pairing: Pairing) -> Option<()> {
        for member in pairing.members() {
            let entrant = self.entrants.get_mut(&member).filter(|entrant| entrant.playing_at.is_none())?;
            entrant.playing_at = Some(pairing.table);
            entrant.begun += 1;
            entrant.first_moves += u32::from(member == pairing.first);
            entrant.last_opponent = pairing.members().find(|&other| other != member);
        }
        self.games.push(TournamentGame { pairing, is_over: false, winner: None });
        Some(())
    }

    /// False if it is none of this tournament's games in play.
    pub(super) fn end_game(&mut self, outcome: &Outcome, time: Time) -> bool {
        let Some(game) = self.games.iter_mut().rfind(|game| game.pairing.table == outcome.table && !game.is_over)
        else {
            return false;
        };
        let counts = outcome.counts && !self.is_over;
        (game.is_over, game.winner, self.last_result_at) = (true, outcome.winner.filter(|_| counts), time);
        for member in game.pairing.members() {
            let entrant = self.entrants.entry(member).or_default();
            (entrant.playing_at, entrant.waiting_since, entrant.has_fresh_result) = (None, time, true);
            let points = match outcome.score {
                Some(score) => score,
                None if outcome.is_draw => DRAW_POINTS,
                None => WIN_POINTS * u64::from(outcome.winner == Some(member)),
            };
            entrant.points += points * u64::from(counts);
            entrant.played += u32::from(counts);
        }
        true
    }
}

impl Room {
    pub fn start(&self, person: Option<Person>, plan: Plan) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        if let Some(running) = self.running_tournament() {
            // The second press of a double click finds its own tournament running.
            return Err(Refusal { is_silent: running.plan == plan, ..Refusal::conflict("tournament-running") });
        }
        if plan.format == Format::RoundRobin && !ROUND_ROBIN_ENTRANTS.contains(&self.members().count()) {
            let (least, most) = ROUND_ROBIN_ENTRANTS.into_inner();
            return Err(Message::new("tournament-entrants").number("least", least).number("most", most).into());
        }
        if self.is_busy() { Err(Refusal::conflict("tournament-running")) } else { Ok(vec![RoomEvent::Start(plan)]) }
    }

    /// Ends the tournament at once. Games in play then do not count.
    pub fn finish(&self, person: Option<Person>) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        let latest = self.tournament.as_ref().ok_or(Refusal::conflict("tournament-none"))?;
        Ok(if latest.is_over { Vec::new() } else { vec![RoomEvent::Finish] })
    }
}
