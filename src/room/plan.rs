//! What a host chooses for a tournament, and starting and ending one.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Format, Room, RoomEvent, formats::End};
use crate::{
    rules::{Fields, Message, notation},
    table::{Person, Refusal, TimeControl},
};

const MINUTES: RangeInclusive<f64> = 0.1..=240.0;
const USUAL_MINUTES: f64 = 15.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub format: Format,
    /// `None` if the format takes as long as it takes.
    pub millis: Option<i64>,
    pub game: String,
    /// The set-up of every table.
    pub fields: Fields,
}

/// The format and the length that a form asks for, or what is wrong with each.
#[derive(Clone, Debug)]
pub struct PlanWish {
    format: Result<Option<Format>, Message>,
    millis: Result<i64, Message>,
}

impl Plan {
    /// Whether each move may take days.
    pub fn is_in_days(&self) -> bool {
        self.fields.parsed("clock").ok().flatten().is_some_and(TimeControl::is_in_days)
    }
}

impl PlanWish {
    pub fn read(fields: &Fields) -> PlanWish {
        let minutes = match fields.get("minutes") {
            Some(text) => notation::plain(text).replace(',', ".").parse().ok(),
            None => Some(USUAL_MINUTES),
        };
        let millis = match minutes {
            Some(minutes) if MINUTES.contains(&minutes) => Ok((minutes * 60_000.0).round() as i64),
            _ => Err(Message::new("tournament-bad-minutes")),
        };
        PlanWish { format: fields.word("format", "tournament-bad-format"), millis }
    }

    /// The plan for a game with so many seats.
    pub fn for_game(&self, game: &str, fields: Fields, seats: u8) -> Result<Plan, Message> {
        let format = self.format.clone()?.unwrap_or(Format::usual_for(seats));
        let terms = format.terms();
        if seats != terms.seats {
            let id = if terms.seats == 1 { "tournament-needs-solo" } else { "tournament-needs-two-seats" };
            return Err(Message::new(id));
        }
        let millis = self.millis.clone()?;
        let millis = if terms.end == End::AfterAllGames { None } else { Some(millis) };
        Ok(Plan { format, millis, game: game.to_owned(), fields })
    }
}

impl Room {
    pub fn start(&self, person: Option<Person>, plan: Plan) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        if let Some(running) = self.running_tournament() {
            // The second press of a double click finds its own tournament running.
            return Err(Refusal { is_silent: running.plan == plan, ..Refusal::conflict("tournament-running") });
        }
        if let Some(field) = &plan.format.terms().fixed_field
            && !field.contains(&self.members().len())
        {
            let message = Message::new("tournament-entrants");
            return Err(message.number("least", *field.start()).number("most", *field.end()).into());
        }
        if self.is_busy() {
            return Err(Refusal::conflict("tournament-running"));
        }
        Ok(vec![RoomEvent::Start(plan)])
    }

    /// Ends the tournament at once. Games in play then do not count.
    pub fn finish(&self, person: Option<Person>) -> Result<Vec<RoomEvent>, Refusal> {
        self.check_host(person)?;
        let latest = self.tournament.as_ref().ok_or(Refusal::conflict("tournament-none"))?;
        Ok(if latest.is_over { Vec::new() } else { vec![RoomEvent::Finish] })
    }
}
