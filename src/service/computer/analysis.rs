//! The computer's view of any one position.

use std::time::Duration;

use rand::SeedableRng;

use super::{Asker, pool::Urgency};
use crate::{
    rules::{Budget, Line, Outlook, Random, Verdict},
    service::{Computer, ServiceError, Snapshot},
    table::{Game, PlayOut},
};

/// Those who are waiting share this time, down to the least.
const THINKING: Duration = Duration::from_secs(1);
const LEAST_THINKING: Duration = Duration::from_millis(100);
/// The rest is for playing out a win.
const ANALYSIS_SHARE: f64 = 0.75;

impl Computer {
    /// The best lines after `count` of the table's moves. A win is played out to its end.
    pub async fn analyse(&self, snapshot: &Snapshot, count: usize, asker: Asker) -> Result<Vec<Line>, ServiceError> {
        snapshot.check_analysis()?;
        let place = self.analyses.enter(asker)?;
        let analysing = async {
            let game = snapshot.table.history.after(count);
            let time = LEAST_THINKING.max(THINKING / self.analyses.visitor_count().max(1) as u32);
            self.study_pool.run(Urgency::CanWait, move || best_lines(game, &mut Budget::time(time))).await
        };
        place.in_turn(analysing).await
    }
}

fn best_lines(mut game: Box<dyn Game>, budget: &mut Budget) -> Vec<Line> {
    let mut lines = budget.lend(ANALYSIS_SHARE, |part| game.analyse(part, &mut Random::seed_from_u64(0)));
    if let Some(best) = lines.first_mut()
        && let Some(winner) = game.turn()
        && matches!(best.outlook, Some(Outlook::Winning | Outlook::Proven(Verdict::Win(_))))
        && !PlayOut::is_whole(game.clone(), &best.moves)
    {
        game.play(best.moves[0]);
        let mut play_out = PlayOut::new(game, winner);
        while play_out.step(budget) {}
        best.moves.splice(1.., play_out.win().unwrap_or_default());
    }
    lines
}
