//! Playing games, and picking out the positions in them that are won by force.

use parlour::{
    puzzle::{Puzzle, Task},
    rules::{Budget, Fields, Level, Origin, Random},
    table::{GameType, History},
};
use rand::seq::IndexedRandom;

/// Mistakes make puzzles, and sound play makes positions that look like real games.
const PLAYERS: [Level; 4] = [Level::Easy, Level::Medium, Level::Medium, Level::Hard];
const NODES_A_MOVE: u64 = 1500;
const LONGEST_GAME: usize = 160;
/// A win that takes more than this to find would be slow to judge.
const MOST_NODES: u64 = 1_500_000;

pub struct Candidate {
    /// Two puzzles from one game would give each other away.
    pub from_game: usize,
    pub task: Task,
    /// The nodes that its proof took, which orders the puzzles of one length.
    pub effort: u64,
}

pub fn candidates(game_type: &GameType, rule: &str, games: usize, random: &mut Random) -> Vec<Candidate> {
    let mut found = Vec::new();
    for from_game in 0..games {
        let history = play(game_type, rule, random);
        let Some(&winner) = history.game().places().first() else { continue };
        let earlier = (0..history.count()).rev().map(|count| history.after(count));
        for game in earlier.filter(|game| game.turn() == Some(winner)).take(2 * usize::from(Puzzle::LONGEST)) {
            // A puzzle has no past, so it is set up afresh.
            let game = game_type.set_up(&game.fields_from_here(), Origin::Record).expect("a position should open");
            let task = Task::new(game, Puzzle::LONGEST).expect("the game should go on");
            let budget = &mut Budget::nodes(MOST_NODES);
            let Some(moves_left) = task.moves_needed(budget).filter(|&moves| moves <= Puzzle::LONGEST) else { break };
            found.push(Candidate { from_game, task: Task { moves_left, ..task }, effort: budget.nodes_spent() });
        }
    }
    found
}

fn play(game_type: &GameType, rule: &str, random: &mut Random) -> History {
    let start = game_type.set_up(&Fields::default().with("rule", rule), Origin::Record);
    let mut history = History::new(start.expect("--rules should be the game's"));
    let levels = [(); 2].map(|()| *PLAYERS.choose(random).unwrap());
    while let Some(seat) = history.game().turn()
        && history.count() < LONGEST_GAME
    {
        let chosen = history.game().choose(levels[seat.index()], &mut Budget::nodes(NODES_A_MOVE), random).unwrap();
        history.play(chosen, 0).unwrap();
    }
    history
}
