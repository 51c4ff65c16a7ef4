//! What a host chooses for a tournament, and starting and ending one.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Format, MemberId, Presence, Room, RoomEvent, formats::End};
use crate::{
    rules::{Fields, Message, notation},
    table::{Person, Refusal, TimeControl},
};

const MINUTES: RangeInclusive<f64> = 0.1..=240.0;
const REST_SECONDS: RangeInclusive<u8> = 0..=60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub format: Format,
    /// `None` if the format takes as long as it takes.
    pub millis: Option<i64>,
    pub game: String,
    /// The set-up of every table.
    pub fields: Fields,
    /// Those who were present at its start. Format 2 entered every member, and has `None`.
    #[serde(default)]
    pub entrants: Option<Vec<MemberId>>,
    /// `None` unless the format has rounds.
    #[serde(default)]
    pub rounds: Option<Rounds>,
    #[serde(default = "usual_rest")]
    pub rest_seconds: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rounds {
    pub count: u8,
    pub pace: RoundPace,
}

/// What begins each round after the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum RoundPace {
    Auto,
    Host,
}

/// What a form asks for besides the game, or what is wrong with each.
#[derive(Clone, Debug)]
pub struct PlanWish {
    format: Result<Option<Format>, Message>,
    millis: Result<i64, Message>,
    rounds: Result<Option<u8>, Message>,
    pace: Result<Option<RoundPace>, Message>,
    rest_seconds: Result<Option<u8>, Message>,
}

fn usual_rest() -> u8 {
    Plan::USUAL_REST_SECONDS
}

impl Rounds {
    pub const ALLOWED: RangeInclusive<u8> = 1..=15;

    /// One more than it takes to find a single winner, but no more than the field can play.
    pub fn usual_for(entrants: usize) -> u8 {
        let most = entrants.max(2).next_multiple_of(2) - 1;
        (entrants.next_power_of_two().ilog2() as usize + 1).min(most) as u8
    }
}

impl Plan {
    pub const USUAL_MINUTES: u8 = 15;
    /// Time to see one result before being taken to the next board.
    pub const USUAL_REST_SECONDS: u8 = 5;
    /// The value of the field `clock` that asks for none. A blank one asks for the game's usual clock.
    pub const NO_CLOCK: &str = "none";

    pub fn clock(&self) -> Option<TimeControl> {
        self.fields.parsed("clock").ok().flatten()
    }

    /// Whether each move may take days.
    pub fn is_in_days(&self) -> bool {
        self.clock().is_some_and(TimeControl::is_in_days)
    }

    /// Such a tournament keeps the rules under which it began, and so its standings.
    pub fn is_of_format_2(&self) -> bool {
        self.entrants.is_none()
    }

    /// Whether it counts this member as present.
    pub(super) fn finds_present(&self, person: Person, presence: &Presence) -> bool {
        presence.contains(&person) || self.is_of_format_2() || self.is_in_days()
    }

    pub(super) fn rest_millis(&self) -> i64 {
        1000 * i64::from(self.rest_seconds)
    }
}

impl PlanWish {
    pub fn read(fields: &Fields) -> PlanWish {
        let minutes = match fields.get("minutes") {
            Some(text) => notation::plain(text).replace(',', ".").parse().ok(),
            None => Some(Plan::USUAL_MINUTES.into()),
        };
        let millis = match minutes {
            Some(minutes) if MINUTES.contains(&minutes) => Ok((minutes * 60_000.0).round() as i64),
            _ => Err(Message::new("tournament-bad-minutes")),
        };
        PlanWish {
            format: fields.word("format", "tournament-unknown-format"),
            millis,
            rounds: fields.number("rounds", Rounds::ALLOWED, "tournament-bad-rounds"),
            pace: fields.word("pace", "tournament-bad-pace"),
            rest_seconds: fields.number("rest", REST_SECONDS, "tournament-bad-rest"),
        }
    }

    /// The plan for a game with so many seats, and for those who are in the room now.
    pub fn for_game(
        &self,
        room: &Room,
        presence: &Presence,
        game: &str,
        fields: Fields,
        seats: u8,
    ) -> Result<Plan, Message> {
        let format = self.format.clone()?.unwrap_or(Format::usual_for(seats));
        let terms = format.terms();
        if seats != terms.seats {
            let id = if terms.seats == 1 { "tournament-needs-solo" } else { "tournament-needs-two-seats" };
            return Err(Message::new(id));
        }
        let millis = self.millis.clone()?;
        let mut plan = Plan {
            format,
            millis: if terms.end == End::AfterAllGames { None } else { Some(millis) },
            game: game.to_owned(),
            fields,
            entrants: Some(Vec::new()),
            rounds: None,
            rest_seconds: self.rest_seconds.clone()?.unwrap_or(Plan::USUAL_REST_SECONDS),
        };
        let present = room.members().filter(|member| plan.finds_present(member.person, presence));
        let entrants: Vec<MemberId> = present.map(|member| member.id).collect();
        if terms.has_rounds {
            let count = self.rounds.clone()?.unwrap_or(Rounds::usual_for(entrants.len()));
            plan.rounds = Some(Rounds { count, pace: self.pace.clone()?.unwrap_or(RoundPace::Auto) });
        }
        plan.entrants = Some(entrants);
        Ok(plan)
    }
}

impl Room {
    pub fn start(&self, person: Option<Person>, plan: Plan) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        if let Some(running) = self.running_tournament() {
            // The second press of a double click finds its own tournament running.
            let is_silent = running.plan.format == plan.format && running.plan.game == plan.game;
            return Err(Refusal { is_silent, ..Refusal::conflict("tournament-running") });
        }
        let field = &plan.format.terms().field;
        let present = plan.entrants.as_ref().map_or(self.members().len(), Vec::len);
        if !field.contains(&present) {
            let message = Message::new("tournament-present").number("count", present);
            return Err(message.number("least", *field.start()).number("most", *field.end()).into());
        }
        if self.is_busy() {
            return Err(Refusal::conflict("tournament-running"));
        }
        Ok(vec![RoomEvent::Start(plan)])
    }

    /// The next round then begins as soon as it can be paired.
    pub fn call_round(&self, person: Option<Person>) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        let running = self.running_tournament().filter(|running| running.has_rounds_to_come());
        let running = running.ok_or(Refusal::conflict("tournament-no-round"))?;
        if running.has_games_in_play() {
            return Err(Refusal::conflict("tournament-round-in-play"));
        }
        Ok(if running.is_round_called { Vec::new() } else { vec![RoomEvent::CallRound] })
    }

    /// Ends the tournament at once. Games for two that are in play then do not count.
    pub fn finish(&self, person: Option<Person>) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        let latest = self.tournament.as_ref().ok_or(Refusal::conflict("tournament-none"))?;
        Ok(if latest.is_over() { Vec::new() } else { vec![RoomEvent::Finish] })
    }
}
