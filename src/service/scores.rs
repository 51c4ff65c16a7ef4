//! High scores, and each visitor's one try at a daily board.

use std::sync::Arc;

use super::{Opening, Parlour, ServiceError, Snapshot, Visitor};
use crate::{
    rules::{Daily, Day, Leaderboard, Time},
    store::{Score, VisitorId},
    table::{Event, History, Refusal, Setup, TableId},
    view::{About, HighScores},
};

/// Finding a place means counting everyone above it, so only this many are told theirs.
const MOST_PLACES: usize = 10_000;

/// What the store knows about one table's score.
#[derive(Clone, Debug, Default)]
pub struct ScoreStanding {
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

impl Parlour {
    pub async fn high_scores(
        self: &Arc<Self>,
        about: &'static About,
        day: Day,
        visitor: Visitor,
    ) -> Result<Vec<ScoreList>, ServiceError> {
        // A list is worth showing even while the store takes no writes.
        let _ = self.end_overdue_games().await;
        let visitor = self.visitor_id(visitor);
        let own = self.own_best_scores(about, visitor).await?;
        let mut lists = Vec::new();
        for list in about.high_scores {
            let key = Leaderboard::key_of(list.name, list.is_daily.then_some(day));
            let own_best = own.iter().find(|(own, _)| *own == key).map(|&(_, best)| best);
            lists.push(ScoreList {
                about: list,
                top: self.store.top_scores(about.slug, &key, visitor).await?,
                own_best,
            });
        }
        Ok(lists)
    }

    /// Takes a table off its leaderboard, and the name off the table.
    pub async fn remove_score(self: &Arc<Self>, id: TableId) -> Result<(), ServiceError> {
        self.change(id, |table| {
            table.summary().ranking.ok_or(Refusal::conflict("rank-none"))?;
            Ok(table.seats().map(|seat| Event::Name(seat, None)).chain([Event::Unrank]).collect())
        })
        .await
    }

    /// Whether a table that is about to open is ranked. A daily one takes the visitor's try.
    pub(super) async fn claim_rank(
        &self,
        id: TableId,
        (setup, history): (&Setup, &History),
        opening: Opening,
        visitor: Option<VisitorId>,
    ) -> Result<bool, ServiceError> {
        let Some(leaderboard) = history.game().solitaire().and_then(|solitaire| solitaire.leaderboard()) else {
            return Ok(false);
        };
        let is_first_try = match (leaderboard.daily, visitor) {
            (Some(daily), Some(visitor)) => self.store.claim(visitor, &leaderboard.key(), id, daily.closes).await?,
            (daily, _) => daily.is_none(),
        };
        Ok(is_first_try && opening == Opening::Form && setup.moves.is_empty())
    }

    /// `None` for a game that has no score.
    pub(super) async fn standing(&self, snapshot: &Snapshot) -> Result<Option<ScoreStanding>, ServiceError> {
        let table = &snapshot.table;
        let mut standing = ScoreStanding::default();
        let Some(solitaire) = table.game().solitaire() else { return Ok(None) };
        let Some(leaderboard) = solitaire.leaderboard() else { return Ok(Some(standing)) };
        let visitor = self.visitor_id(snapshot.visitor).filter(|_| table.has_seated(snapshot.person()));
        if let (Some(_), Some(visitor), true) =
            (leaderboard.daily, visitor, snapshot.is_preview() || !table.setup.ranked)
        {
            let claimed =
                self.store.claimed_table(visitor, &leaderboard.key()).await?.filter(|&(id, _)| id != table.id);
            standing.has_tried = claimed.is_some();
            standing.earlier_try = claimed.and_then(|(id, is_there)| is_there.then_some(id));
        }
        if table.is_over() && !snapshot.is_preview() && table.leaderboard(snapshot.now).is_some() {
            standing.place = self.store.place_of(table.id, MOST_PLACES).await?;
        }
        if let Some(Daily { day, .. }) = leaderboard.daily.filter(|_| table.is_over()) {
            let own = self.own_best_scores(table.game_type.about, visitor).await?;
            let was_finished = |day: &Day| {
                let key = Leaderboard::key_of(leaderboard.name, Some(*day));
                own.iter().any(|(own, _)| *own == key)
            };
            let days = std::iter::successors(Some(day), |day| Some(day.plus(-1)));
            standing.streak = days.take(own.len()).take_while(was_finished).count() as u32;
            standing.next_board_at = Some(day.end_in(&self.zone));
        }
        Ok(Some(standing))
    }

    async fn own_best_scores(
        &self,
        about: &About,
        visitor: Option<VisitorId>,
    ) -> Result<Vec<(String, u64)>, ServiceError> {
        let Some(visitor) = visitor else { return Ok(Vec::new()) };
        Ok(self.store.best_scores(about.slug, visitor).await?)
    }
}
