//! The computer's view of any one position.

use std::{sync::Arc, time::Duration};

use quick_cache::sync::Cache;
use rand::SeedableRng;

use super::{Asker, fair_queue::FairQueue, pool::Urgency};
use crate::{
    rules::{Budget, Line, Outlook, Random, Verdict},
    service::{Computer, ServiceError, Snapshot},
    table::{Game, History, PlayOut, Table},
};

/// Those who are waiting share this time, down to the least.
const THINKING: Duration = Duration::from_secs(1);
const LEAST_THINKING: Duration = Duration::from_millis(100);
/// The rest is for playing out a win.
const ANALYSIS_SHARE: f64 = 0.75;
const MOST_REMEMBERED: usize = 500;

pub(super) struct Analyses {
    /// Someone who steps back and forth is told the same each time, and at once.
    known: Cache<blake3::Hash, Vec<Line>>,
    pub queue: Arc<FairQueue>,
}

impl Default for Analyses {
    fn default() -> Analyses {
        Analyses { known: Cache::new(MOST_REMEMBERED), queue: Arc::default() }
    }
}

impl Computer {
    /// The best lines after `history`, which begins as the table's does. A win is played out to its end.
    pub async fn analyse(
        &self,
        snapshot: &Snapshot,
        history: &History,
        asker: Asker,
    ) -> Result<Vec<Line>, ServiceError> {
        snapshot.check_analysis()?;
        let key = key_of(&snapshot.table, history);
        if let Some(known) = self.analyses.known.get(&key) {
            return Ok(known);
        }
        let queue = &self.analyses.queue;
        let analysing = async {
            let game = history.game().boxed_clone();
            let time = LEAST_THINKING.max(THINKING / queue.visitor_count().max(1) as u32);
            self.study_pool.run(Urgency::CanWait, move || best_lines(game, &mut Budget::time(time))).await
        };
        let lines = queue.enter(asker)?.in_turn(analysing).await?;
        self.analyses.known.insert(key, lines.clone());
        Ok(lines)
    }

    /// Whether [`analyse`](Computer::analyse) would answer at once.
    pub fn has_analysed(&self, table: &Table, history: &History) -> bool {
        history.game().turn().is_none() || self.analyses.known.contains_key(&key_of(table, history))
    }
}

fn key_of(table: &Table, history: &History) -> blake3::Hash {
    let fields = history.game().fields().with("game", table.game_type.about.slug);
    blake3::hash(fields.with("moves", history.written().join(" ")).encode().as_bytes())
}

fn best_lines(mut game: Box<dyn Game>, budget: &mut Budget) -> Vec<Line> {
    let mut lines = budget.lend(ANALYSIS_SHARE, |part| game.analyse(part, &mut Random::seed_from_u64(0)));
    if let Some(best) = lines.first_mut()
        && let Some(winner) = game.turn()
        && matches!(best.outlook, Some(Outlook::Winning | Outlook::Proven(Verdict::Win(_))))
        && !PlayOut::is_whole(game.clone(), &best.moves, winner)
    {
        game.play(best.moves[0]);
        let mut play_out = PlayOut::new(game, winner);
        while play_out.step(budget) {}
        best.moves.splice(1.., play_out.win().unwrap_or_default());
    }
    lines
}
