//! What the score counts for, and how it is shown.

use super::{Jewels, cascade::Step, levels, settings::Mode};
use crate::rules::{Fields, Gauge, Leaderboard, Message, Origin, Period, Purpose, Rules, Solitaire, Time};

/// Luck counts for much, so par is the middle one of several games. Each breaks ties by its own seed.
const PAR_GAMES: [u64; 5] = [1, 2, 3, 4, 5];
/// A shared result has one emblem for this many moves.
const MOVES_IN_AN_EMBLEM: usize = 3;
/// Each emblem, with the least points that earn it.
const EMBLEMS: [(u64, char); 4] = [(8000, '🌟'), (4000, '🔥'), (1800, '💎'), (0, '▫')];

impl Solitaire for Jewels {
    fn score(&self) -> u64 {
        self.score
    }

    fn target(&self) -> Option<u64> {
        self.settings.beat
    }

    fn period(&self) -> Option<Period> {
        let level = (self.settings.mode == Mode::Timed).then(|| levels::level_at(self.score))?;
        Some(Period { number: level, millis: levels::millis(level) })
    }

    fn leaderboard(&self) -> Result<Leaderboard, Message> {
        let Some(deal) = self.settings.deal.filter(|_| self.settings.position.is_none()) else {
            return Err(Message::new("rank-given"));
        };
        if deal.is_late {
            return Err(Message::new("rank-past-day"));
        }
        let daily = self.settings.daily_deal().map(|deal| deal.daily());
        Ok(Leaderboard { name: self.settings.leaderboard_name(), daily })
    }

    fn par(&self) -> Option<u64> {
        self.moves_left()?;
        let start = Jewels::set_up(&self.fields(), Origin::Store).ok()?;
        let mut scores = PAR_GAMES.map(|seed| start.clone().played_by_computer(seed).score);
        scores.sort_unstable();
        Some(scores[scores.len() / 2])
    }

    fn keeps_secret(&self, over: bool, now: Time) -> bool {
        match self.settings.daily_deal() {
            Some(deal) => now < deal.daily().closes,
            None => self.settings.deal.is_some() && !over,
        }
    }

    fn challenge(&self, secret: bool) -> Fields {
        let day = self.settings.daily_deal().map(|deal| deal.day);
        let fields = self.settings.fields_for(Purpose::Record { secret: secret || day.is_some() });
        // A daily game that was imported has a seed and no day, and only another mode takes a seed.
        let needs_seed = self.settings.mode == Mode::Daily && day.is_none();
        let fields = fields.with_some("mode", needs_seed.then_some(Mode::Relaxed.as_str()));
        fields.with_some("day", day).with("beat", self.score)
    }

    fn gauges(&self) -> Vec<Gauge> {
        let figure = |label, value| Gauge { label, value, bar: None, rising: Vec::new() };
        let mut rising = Vec::new();
        if let Some(cascade) = self.last_cascade() {
            let mut score = self.score - cascade.points();
            for points in cascade.steps.iter().map(Step::points) {
                rising.push(score);
                score += points;
            }
        }
        let mut gauges = vec![Gauge { rising, ..figure("jewels-score", self.score) }];
        gauges.extend(self.moves_left().map(|left| figure("jewels-moves-left", left)));
        if let Some(level) = self.period().map(|period| period.number) {
            let from = if level > 1 { levels::goal(level - 1) } else { 0 };
            let to = levels::goal(level);
            gauges.push(figure("jewels-level", level.into()));
            gauges.push(Gauge { bar: Some((self.score - from, to - from)), ..figure("jewels-next-level", to) });
        }
        gauges
    }

    fn emblems(&self) -> String {
        let emblem = |points: u64| EMBLEMS.iter().find(|(least, _)| points >= *least).map(|&(_, emblem)| emblem);
        self.early_points.chunks(MOVES_IN_AN_EMBLEM).filter_map(|moves| emblem(moves.iter().sum())).collect()
    }
}
