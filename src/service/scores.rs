//! High scores, and each visitor's one try at a daily board.

use std::sync::Arc;

use super::{Commons, Opening, ServiceError, Tables, Visitor};
use crate::{
    rules::{Daily, Day, Leaderboard, Time},
    store::{Score, VisitorId},
    table::{Event, Game, Person, Refusal, Setup, Table, TableId},
    view::{About, HighScores},
};

/// Finding a place means counting everyone above it, so only this many are told theirs.
const MOST_PLACES: usize = 10_000;

/// What the store knows about one table's score.
#[derive(Clone, Debug, Default)]
pub struct ScoreRank {
    /// Whether another table took the visitor's one try at this board.
    pub has_tried: bool,
    /// That table, unless it has been deleted.
    pub earlier_try: Option<TableId>,
    pub place: Option<usize>,
    /// The days in a row, up to this table's, on which the visitor finished the daily board.
    pub streak: u32,
    /// When the next daily board is dealt.
    pub next_board_at: Option<Time>,
}

pub struct ScoreList {
    pub about: &'static HighScores,
    pub top: Vec<Score>,
    pub own_best: Option<u64>,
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

/// A visitor's best score on each leaderboard that they are on, by its key.
struct OwnBests(Vec<(String, u64)>);

impl OwnBests {
    fn on(&self, key: &str) -> Option<u64> {
        self.0.iter().find(|(own, _)| own == key).map(|&(_, best)| best)
    }

    /// The days in a row, up to `day`, on which they finished this daily board.
    fn streak(&self, name: &str, mut day: Day) -> u32 {
        let mut streak = 0;
        // The calendar has a first day, before which the count would never end.
        while streak < self.0.len() && self.on(&Leaderboard::key_of(name, Some(day))).is_some() {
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
        let visitor = self.commons.keys.visitor_id(visitor);
        let own = self.own_bests(about, visitor).await?;
        let mut lists = Vec::new();
        for list in about.high_scores {
            let key = Leaderboard::key_of(list.name, list.is_daily.then_some(day));
            let top = self.commons.store.top_scores(about.slug, &key, visitor).await?;
            lists.push(ScoreList { about: list, top, own_best: own.on(&key) });
        }
        Ok(lists)
    }

    /// Takes a table off its leaderboard, and the name off the table.
    pub async fn remove(&self, id: TableId) -> Result<(), ServiceError> {
        let removing = self.tables.change(id, |table| {
            if table.summary().ranking.is_none() {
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
        visitor: Option<VisitorId>,
    ) -> Result<bool, ServiceError> {
        let Some(leaderboard) = game.solitaire().and_then(|solitaire| solitaire.leaderboard()) else {
            return Ok(false);
        };
        let is_first_try = match (leaderboard.daily, visitor) {
            (None, _) => true,
            (Some(_), None) => false,
            (Some(daily), Some(visitor)) => {
                self.commons.store.claim(visitor, &leaderboard.key(), id, daily.closes).await?
            }
        };
        Ok(is_first_try && opening == Opening::Form && setup.moves.is_empty())
    }

    /// `None` for a game that has no score.
    pub(super) async fn rank(
        &self,
        table: &Table,
        table_is: TableIs,
        visitor: Visitor,
        person: Option<Person>,
    ) -> Result<Option<ScoreRank>, ServiceError> {
        let Commons { store, keys, clock, .. } = &*self.commons;
        let Some(solitaire) = table.game().solitaire() else { return Ok(None) };
        let mut rank = ScoreRank::default();
        let Some(leaderboard) = solitaire.leaderboard() else { return Ok(Some(rank)) };
        if table.is_over() && table_is == TableIs::Stored && table.leaderboard(clock.now()).is_some() {
            rank.place = store.place_of(table.id, MOST_PLACES).await?;
        }
        let Some(Daily { day, .. }) = leaderboard.daily else { return Ok(Some(rank)) };
        let player = if table.has_seated(person) { keys.visitor_id(visitor) } else { None };
        let holds_the_try = table_is == TableIs::Stored && table.setup.ranked;
        if let Some(player) = player
            && !holds_the_try
            && let Some((claimed, is_there)) = store.claimed_table(player, &leaderboard.key()).await?
            && claimed != table.id
        {
            rank.has_tried = true;
            rank.earlier_try = is_there.then_some(claimed);
        }
        if table.is_over() {
            rank.streak = self.own_bests(table.game_type.about, player).await?.streak(leaderboard.name, day);
            rank.next_board_at = Some(day.end_in(&clock.zone));
        }
        Ok(Some(rank))
    }

    async fn own_bests(&self, about: &About, visitor: Option<VisitorId>) -> Result<OwnBests, ServiceError> {
        let Some(visitor) = visitor else { return Ok(OwnBests(Vec::new())) };
        Ok(OwnBests(self.commons.store.best_scores(about.slug, visitor).await?))
    }
}
