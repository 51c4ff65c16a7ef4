//! The set-up fields of Jewels.

use jiff::tz::TimeZone;

use super::{
    board::{Board, GRID},
    jewel::{Gems, Jewel},
};
use crate::rules::{Daily, Day, Dealer, Diagram, Fields, Layout, Message, Origin, Purpose, Time, notation};

/// A daily game that was begun in time can be finished for this long past midnight.
const GRACE_MILLIS: i64 = 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Relaxed,
    Daily,
    Timed,
}

impl Mode {
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub mode: Mode,
    pub gems: Gems,
    pub seed: u64,
    /// `None` if the player gave the seed.
    pub deal: Option<Deal>,
    pub position: Option<Diagram>,
    /// The score of whoever passed this board on.
    pub beat: Option<u64>,
}

/// How the server came to choose the seed.
#[derive(Clone, Copy, Debug)]
pub struct Deal {
    pub day: Day,
    /// When that day ends where the host is.
    pub day_ends: Time,
    /// Whether it is the daily board of a day that had passed.
    pub is_late: bool,
}

impl Deal {
    pub fn daily(self) -> Daily {
        Daily { day: self.day, closes: self.day_ends.plus(GRACE_MILLIS) }
    }

    fn stored(fields: &Fields) -> Result<Option<Deal>, Message> {
        let Some(day) = fields.parsed::<Day>("dealt")? else { return Ok(None) };
        // Format 1 stored no end, because its days were those of UTC.
        let day_ends = fields.parsed("day-ends")?.map_or_else(|| day.end_in(&TimeZone::UTC), Time);
        Ok(Some(Deal { day, day_ends, is_late: fields.get("late").is_some() }))
    }
}

impl Settings {
    pub fn parse(fields: &Fields, source: Origin) -> Result<Settings, Message> {
        let parse_seed =
            |text| notation::plain(text).parse().map_err(|_| Message::new("jewels-bad-seed").quoting(text));
        let mut settings = Settings {
            mode: fields.word("mode", "jewels-bad-mode")?.unwrap_or(Mode::Relaxed),
            gems: fields.word("gems", "jewels-bad-gems")?.unwrap_or(Gems::Plain),
            seed: 0,
            deal: None,
            position: Diagram::given_in(fields)?,
            beat: fields.parsed("beat").ok().flatten(),
        };
        match (source, fields.get("seed")) {
            (Origin::Form(dealer), _) if settings.mode == Mode::Daily => settings.deal_daily(fields, dealer)?,
            (Origin::Form(dealer), None) => settings.deal_on(dealer.today(), dealer.table_seed(), dealer),
            (Origin::Store, Some(seed)) => (settings.seed, settings.deal) = (parse_seed(seed)?, Deal::stored(fields)?),
            (_, Some(seed)) => settings.seed = parse_seed(seed)?,
            (_, None) => return Err(Message::new("jewels-no-seed")),
        }
        Ok(settings)
    }

    fn deal_daily(&mut self, fields: &Fields, dealer: &dyn Dealer) -> Result<(), Message> {
        if ["seed", "position", "moves"].iter().any(|name| fields.get(name).is_some()) {
            return Err(Message::new("jewels-daily-fixed"));
        }
        let day = fields.parsed("day")?.unwrap_or(dealer.today());
        if day > dealer.today() {
            return Err(Message::new("jewels-future-day").digits("day", day));
        }
        self.deal_on(day, dealer.daily_seed(day, (self.gems == Gems::Power).then_some("power")), dealer);
        Ok(())
    }

    fn deal_on(&mut self, day: Day, seed: u64, dealer: &dyn Dealer) {
        self.seed = seed;
        self.deal = Some(Deal { day, day_ends: dealer.end_of(day), is_late: day < dealer.today() });
    }

    pub fn leaderboard_name(&self) -> &'static str {
        match (self.gems, self.mode) {
            (Gems::Plain, mode) => mode.as_str(),
            (Gems::Power, Mode::Relaxed) => "power-relaxed",
            (Gems::Power, Mode::Daily) => "power-daily",
            (Gems::Power, Mode::Timed) => "power-timed",
        }
    }

    /// The deal, if this is a day's board.
    pub fn daily_deal(&self) -> Option<Deal> {
        self.deal.filter(|_| self.mode == Mode::Daily)
    }

    pub fn fields(&self) -> Fields {
        self.fields_for(Purpose::Record { secret: false })
            .with_some("dealt", self.deal.map(|deal| deal.day))
            .with_some("day-ends", self.daily_deal().map(|deal| deal.day_ends.0))
            .with_some("late", self.deal.filter(|deal| deal.is_late).map(|_| 1))
            .with_some("beat", self.beat)
    }

    pub fn fields_for(&self, purpose: Purpose) -> Fields {
        let shows_seed = match purpose {
            Purpose::Record { secret } => !secret,
            Purpose::Form => self.deal.is_none(),
            Purpose::NextGame | Purpose::AfterResult => false,
        };
        // A day has one board, so playing it again would only be an unranked repeat.
        let is_spent = purpose == Purpose::AfterResult && self.mode == Mode::Daily;
        let shows_gems = self.gems == Gems::Power || purpose == Purpose::Form;
        Fields::default()
            .with("mode", if is_spent { Mode::Relaxed } else { self.mode }.as_str())
            .with_some("gems", shows_gems.then_some(self.gems.as_str()))
            .with_some("seed", shows_seed.then_some(self.seed))
            .with_some("position", self.position.as_ref())
    }

    pub fn given_board(&self) -> Result<Option<Board>, Message> {
        let Some(position) = &self.position else { return Ok(None) };
        position.check_fits(Layout::Grid(GRID), Jewel::ALL_SYMBOLS, 1)?;
        let power = position.symbols.iter().find(|&&symbol| !Jewel::PLAIN_SYMBOLS.contains(symbol));
        if let Some(symbol) = power.filter(|_| self.gems == Gems::Plain) {
            return Err(Message::new("jewels-needs-power").quoting(&symbol.to_string()));
        }
        let board = Board(std::array::from_fn(|at| Jewel::from_symbol(position.symbols[at]).unwrap_or(Jewel::Prism)));
        if board.runs().is_empty() { Ok(Some(board)) } else { Err(Message::new("jewels-ready-line")) }
    }
}
