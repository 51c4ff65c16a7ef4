//! High scores, and each visitor's one try at a daily board.

use std::sync::Arc;

use foldhash::HashMap;

use super::{Commons, Opening, ServiceError, Tables, Visitor, people::Identity};
use crate::{
    rules::{Daily, Day, Leaderboard, Time},
    store::{Device, Score, TryState},
    table::{Event, Game, Person, Refusal, Setup, Table, TableId},
    view::{About, HighScores},
};

/// Finding a place means counting everyone above it, so only this many are told theirs.
const MOST_PLACES: usize = 10_000;

/// What the store knows about one table's score.
#[derive(Clone, Debug, Default)]
pub struct ScoreRank {
    /// The other table that took the visitor's one try at this board.
    pub earlier_try: Option<(TableId, TryState)>,
    pub place: Option<usize>,
    /// The days in a row, up to this table's, on which the visitor finished the daily board.
    pub streak: u32,
    /// When the next daily board is dealt.
    pub next_board_at: Option<Time>,
}

pub struct ScoreList {
    pub about: &'static HighScores,
    pub top: Vec<Score>,
    /// The visitor's best, if none of theirs is among those, with its place unless that is very far down.
    pub own_further_down: Option<(Score, Option<usize>)>,
}

/// One of today's boards, as far as one visitor has got with it.
pub struct Challenge {
    pub game: &'static About,
    pub list: &'static HighScores,
    pub day: Day,
    pub own_try: Option<(TableId, TryState)>,
    /// Up to today, or while today's is not finished, up to yesterday.
    pub streak: u32,
}

/// What comes of asking for a table's place on its leaderboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claim {
    Ranked,
    Unranked,
    /// The visitor has begun this daily board at that table, and gets no copy to rehearse on.
    UnderWay(TableId),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TableIs {
    Stored,
    Preview,
}

pub struct Scores {
    commons: Arc<Commons>,
    tables: Arc<Tables>,
}

/// A visitor's tries at daily boards, by their leaderboards' keys.
#[derive(Default)]
struct Tries(HashMap<String, (TableId, TryState)>);

impl Tries {
    fn on(&self, name: &str, day: Day) -> Option<(TableId, TryState)> {
        self.0.get(&Leaderboard::key_of(name, Some(day))).copied()
    }

    fn has_finished(&self, name: &str, day: Day) -> bool {
        matches!(self.on(name, day), Some((_, TryState::Finished { .. })))
    }

    /// The days in a row, up to `day`, on which they finished this daily board.
    fn streak(&self, name: &str, mut day: Day) -> u32 {
        let mut streak = 0;
        // The calendar has a first day, before which the count would never end.
        while streak < self.0.len() && self.has_finished(name, day) {
            streak += 1;
            day = day.plus(-1);
        }
        streak as u32
    }
}

impl Scores {
    pub(super) fn new(commons: &Arc<Commons>, tables: &Arc<Tables>) -> Scores {
        Scores { commons: commons.clone(), tables: tables.clone() }
    }

    pub async fn lists(
        &self,
        about: &'static About,
        day: Day,
        visitor: Visitor,
    ) -> Result<Vec<ScoreList>, ServiceError> {
        // A list is worth showing even while the store takes no writes.
        let _ = self.tables.end_overdue_games().await;
        let visitor = self.commons.device(visitor).await?.map(|device| device.visitor);
        let store = &self.commons.store;
        let mut lists = Vec::new();
        for list in about.high_scores {
            let key = Leaderboard::key_of(list.name, list.is_daily.then_some(day));
            let top = store.top_scores(about.slug, &key, visitor).await?;
            let mut own_further_down = None;
            if let Some(visitor) = visitor
                && !top.is_empty()
                && !top.iter().any(|score| score.own)
                && let Some(own) = store.best_score(about.slug, &key, visitor).await?
            {
                let place = store.place_of(own.table, MOST_PLACES).await?;
                own_further_down = Some((own, place));
            }
            lists.push(ScoreList { about: list, top, own_further_down });
        }
        Ok(lists)
    }

    pub async fn challenges(&self, visitor: Visitor) -> Result<Vec<Challenge>, ServiceError> {
        let tries = self.tries_of(self.commons.device(visitor).await?).await?;
        let day = self.commons.clock.today();
        let mut challenges = Vec::new();
        for game in self.commons.games.0.iter().map(|game_type| game_type.about) {
            for list in game.high_scores.iter().filter(|list| list.is_daily) {
                let last_day = if tries.has_finished(list.name, day) { day } else { day.plus(-1) };
                let streak = tries.streak(list.name, last_day);
                challenges.push(Challenge { game, list, day, own_try: tries.on(list.name, day), streak });
            }
        }
        Ok(challenges)
    }

    /// Takes a table off its leaderboard, and the name off the table.
    pub async fn remove(&self, id: TableId) -> Result<(), ServiceError> {
        let removing = self.tables.change(id, |table| {
            if table.summary().leaderboard.is_none() {
                return Err(Refusal::conflict("rank-none"));
            }
            let mut events: Vec<Event> = table.seats().map(|seat| Event::Name(seat, None)).collect();
            events.push(Event::Unrank);
            Ok(events)
        });
        removing.await
    }

    /// Whether a table that is about to open is ranked. A daily one takes the visitor's try.
    pub(super) async fn claim_rank(
        &self,
        id: TableId,
        setup: &Setup,
        game: &dyn Game,
        opening: Opening,
        visitor: Visitor,
        opener: Option<Identity>,
    ) -> Result<Claim, ServiceError> {
        let Some(Ok(leaderboard)) = game.solitaire().map(|solitaire| solitaire.leaderboard()) else {
            return Ok(Claim::Unranked);
        };
        let is_fair = opening == Opening::Form && setup.moves.is_empty();
        let first_try = if is_fair { Claim::Ranked } else { Claim::Unranked };
        let Some(daily) = leaderboard.daily else { return Ok(first_try) };
        let is_own = opener.is_some_and(|identity| identity.owner.is_some());
        let Some(device) = self.commons.device(visitor).await?.filter(|_| is_own) else { return Ok(Claim::Unranked) };
        let earlier_try = async || {
            let found = self.tries_of(Some(device)).await?.on(leaderboard.name, daily.day);
            Ok::<_, ServiceError>(found.filter(|&(begun, _)| begun != id))
        };
        // The claim alone would miss a try that a private link has lent to this browser.
        if earlier_try().await?.is_none()
            && self.commons.store.claim(device.visitor, &leaderboard.key(), id, daily.closes).await?
        {
            return Ok(first_try);
        }
        Ok(match earlier_try().await? {
            Some((begun, TryState::Unopened | TryState::InPlay)) => Claim::UnderWay(begun),
            _ => Claim::Unranked,
        })
    }

    /// `None` for a game that has no score.
    pub(super) async fn rank(
        &self,
        table: &Table,
        table_is: TableIs,
        visitor: Visitor,
        person: Option<Person>,
    ) -> Result<Option<ScoreRank>, ServiceError> {
        let Commons { store, clock, .. } = &*self.commons;
        let Some(solitaire) = table.game().solitaire() else { return Ok(None) };
        let mut rank = ScoreRank::default();
        let Ok(leaderboard) = solitaire.leaderboard() else { return Ok(Some(rank)) };
        if table.is_over() && table_is == TableIs::Stored && table.leaderboard(clock.now()).is_ok() {
            rank.place = store.place_of(table.id, MOST_PLACES).await?;
        }
        let Some(Daily { day, .. }) = leaderboard.daily else { return Ok(Some(rank)) };
        let player = if table.has_seated(person) { self.commons.device(visitor).await? } else { None };
        let holds_the_try = table_is == TableIs::Stored && table.setup.ranked;
        if holds_the_try && !table.is_over() {
            return Ok(Some(rank));
        }
        let tries = self.tries_of(player).await?;
        if !holds_the_try {
            let is_another = |&(id, state): &(TableId, TryState)| id != table.id && state != TryState::Unopened;
            rank.earlier_try = tries.on(leaderboard.name, day).filter(is_another);
        }
        if table.is_over() {
            rank.streak = tries.streak(leaderboard.name, day);
            rank.next_board_at = Some(day.end_in(&clock.zone));
        }
        Ok(Some(rank))
    }

    async fn tries_of(&self, device: Option<Device>) -> Result<Tries, ServiceError> {
        let Some(device) = device else { return Ok(Tries::default()) };
        let tries = self.commons.store.daily_tries(device).await?;
        Ok(Tries(tries.into_iter().map(|own| (own.key, (own.table, own.state))).collect()))
    }
}
