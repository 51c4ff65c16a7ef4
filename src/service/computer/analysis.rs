//! The computer's view of any one position.

use std::time::Duration;

use rand::SeedableRng;

use crate::{
    rules::{Line, Outlook, Random, Verdict},
    service::{Computer, ServiceError, Snapshot},
    table::PlayOut,
};

const THINKING: Duration = Duration::from_secs(1);
/// The rest is for playing out a win.
const ANALYSIS_SHARE: f64 = 0.75;

impl Computer {
    /// The best lines after `count` of the table's moves. A win is played out to its end.
    pub async fn analyse(&self, snapshot: &Snapshot, count: usize) -> Result<Vec<Line>, ServiceError> {
        snapshot.check_analysis()?;
        let game = snapshot.table.history.after(count);
        let analysing = self.pool.think(THINKING, move |budget| {
            let mut lines = budget.lend(ANALYSIS_SHARE, |part| game.analyse(part, &mut Random::seed_from_u64(0)));
            let is_won =
                |line: &&mut Line| matches!(line.outlook, Some(Outlook::Winning | Outlook::Proven(Verdict::Win(_))));
            if let (Some(line), Some(winner)) = (lines.first_mut().filter(is_won), game.turn()) {
                let mut after = game.clone();
                after.play(line.moves[0]);
                let mut play_out = PlayOut::new(after, winner);
                while play_out.step(budget) {}
                line.moves.splice(1.., play_out.win().unwrap_or_default());
            }
            lines
        });
        analysing.await
    }
}
