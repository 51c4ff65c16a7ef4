//! The computer's view of any one position.

use std::time::Duration;

use rand::SeedableRng;

use crate::{
    rules::{Budget, Line, Move, Outlook, Random, Seat, Verdict},
    service::{Parlour, ServiceError, Snapshot},
    table::{Game, Refusal},
};

const THINKING: Duration = Duration::from_secs(1);
/// For each move of a win that is played out. A search stops as soon as it has a proof.
const ATTACK_NODES: u64 = 2_000_000;
const DEFENCE_NODES: u64 = 20_000;
const LONGEST_WIN: usize = 61;

impl Snapshot {
    /// Analysis would be cheating while people on other devices play, and would give a dealt board away.
    pub fn check_analysis(&self) -> Result<(), Refusal> {
        let table = &self.table;
        let is_contest = table.is_in_tournament() || table.has_seated_others(self.person());
        match table.game().scored() {
            Some(_) => Err(Refusal::conflict("analysis-not-here")),
            None if is_contest && !table.is_over() => Err(Refusal::forbidden("analysis-in-play")),
            None => Ok(()),
        }
    }
}

impl Parlour {
    /// The best lines after `count` of the table's moves. A win is played out to its end.
    pub async fn analyse(&self, snapshot: &Snapshot, count: usize) -> Result<Vec<Line>, ServiceError> {
        snapshot.check_analysis()?;
        let game = snapshot.table.history.after(count);
        let analysing = self.computer.pool.think(THINKING, move |budget| {
            let mut lines = game.analyse(budget, &mut Random::seed_from_u64(0));
            let is_won =
                |line: &&mut Line| matches!(line.outlook, Some(Outlook::Winning | Outlook::Proven(Verdict::Win(_))));
            if let (Some(line), Some(winner)) = (lines.first_mut().filter(is_won), game.turn()) {
                let mut after = game.clone();
                after.play_unchecked(line.moves[0]);
                line.moves.splice(1.., play_out(after, winner));
            }
            lines
        });
        analysing.await
    }
}

/// The moves by which `winner` wins against the best defence that is found. Empty if they do not.
pub(super) fn play_out(mut game: Box<dyn Game>, winner: Seat) -> Vec<Move> {
    let (mut moves, random) = (Vec::new(), &mut Random::seed_from_u64(0));
    let mut attack = Budget::nodes(ATTACK_NODES);
    while let Some(seat) = game.turn().filter(|_| moves.len() < LONGEST_WIN) {
        let advice = match seat == winner {
            true => attack.lend(0.5, |part| game.advise(part, random)),
            false => game.advise(&mut Budget::nodes(DEFENCE_NODES), random),
        };
        let Some(advice) = advice else { break };
        game.play_unchecked(advice.best);
        moves.push(advice.best);
    }
    if game.places().first() == Some(&winner) { moves } else { Vec::new() }
}
