//! Starting positions that differ from game to game and favour neither side much.

use parlour::{
    games::lines::{LineBoard, Rule},
    rules::{Budget, Layout, Move, Random},
    table::{Game, GameType, History},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{Options, engine::Engine};

/// A lead of this much is worth about 57%.
const BALANCED: i32 = 60;
/// Likewise in the units of an outside engine.
const EVEN_TO_ENGINE: i32 = 70;
/// Likewise as a chance, in per cent from even.
const EVEN_CHANCE: u8 = 7;

pub fn varied(start: Box<dyn Game>, game_type: &GameType, random: &mut Random) -> History {
    match game_type.about.slug {
        "tic-tac-toe" | "gomoku" if start.layout().width().min(start.layout().height()) >= 11 => {
            balanced(start.as_ref(), random)
        }
        "chinese-checkers" => random_moves(start.as_ref(), 3 * start.seat_count(), |_| true, random),
        "reversi" => even(start.as_ref(), 8, random),
        "chess" | "draughts" => even(start.as_ref(), 6, random),
        // Elsewhere a single random move can decide the game, and the players vary by themselves.
        _ => History::new(start),
    }
}

fn random_moves(start: &dyn Game, count: u8, allowed: impl Fn(Move) -> bool, random: &mut Random) -> History {
    let mut history = History::new(start.boxed_clone());
    for _ in 0..count {
        let choices: Vec<Move> = history.game().legal_moves().into_iter().filter(|&legal| allowed(legal)).collect();
        if let Some(&chosen) = choices.choose(random) {
            history.play(chosen, 0).unwrap();
        }
    }
    history
}

/// So many random moves, after which the game's own analysis finds neither side better.
fn even(start: &dyn Game, count: u8, random: &mut Random) -> History {
    loop {
        let history = random_moves(start, count, |_| true, random);
        let is_even = |nodes| {
            let lines = history.game().analyse(&mut Budget::nodes(nodes), random);
            lines.first().and_then(|best| best.outlook).is_some_and(|best| best.chance().abs_diff(50) <= EVEN_CHANCE)
        };
        if [5_000, 150_000].into_iter().all(is_even) {
            return history;
        }
    }
}

/// A few marks close together, somewhere on the board.
fn cluster(start: &dyn Game, random: &mut Random) -> History {
    let Layout::Grid(grid) = start.layout() else { panic!("marks lie on a grid") };
    let [column, row] = [grid.width, grid.height].map(|length| random.random_range(3..i32::from(length) - 3));
    let near = |legal: Move| {
        start
            .steps(legal)
            .cells
            .into_iter()
            .all(|cell| (grid.column(cell) - column).abs().max((grid.row(cell) - row).abs()) <= 3)
    };
    random_moves(start, random.random_range(3..=6), near, random)
}

/// The outside engine judges these, so that they cannot favour ours.
pub fn print_even(count: usize, options: &Options) {
    let (mut engine, random) = (Engine::start(options), &mut Random::seed_from_u64(options.seed));
    let is_even = |history: &History| {
        engine.is_new_game = true;
        engine.choose(history).report.value.is_some_and(|value| value.abs() <= EVEN_TO_ENGINE)
    };
    let clusters = std::iter::repeat_with(|| cluster(options.start().as_ref(), random));
    clusters.filter(is_even).take(count).for_each(|history| println!("{}", history.written().join(" ")));
}

/// A cluster that a search finds about even.
fn balanced(start: &dyn Game, random: &mut Random) -> History {
    let Layout::Grid(grid) = start.layout() else { unreachable!("Tic-tac-toe is played on a grid") };
    loop {
        let history = cluster(start, random);
        let fields = history.game().fields();
        let position = history.game().position().parse().unwrap();
        let rule = fields.word("rule", "").unwrap().unwrap_or(Rule::Freestyle);
        let here = LineBoard::new(grid, fields.parsed("line").unwrap().unwrap_or(5), rule, Some(&position)).unwrap();
        let is_even = |nodes| here.value(&mut Budget::nodes(nodes)).is_some_and(|value| value.abs() <= BALANCED);
        if [5_000, 150_000].into_iter().all(is_even) {
            return history;
        }
    }
}

/// Each line of the file is one opening's moves. A line that starts with `#` is a comment.
pub fn from_file(text: &str, number: usize, start: Box<dyn Game>) -> History {
    let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty()).collect();
    played(start, lines[number % lines.len()])
}

pub fn played(start: Box<dyn Game>, moves: &str) -> History {
    let mut history = History::new(start);
    for written in history.game().split_moves(moves) {
        history.play(history.game().find_move(&written).expect("an opening should be legal"), 0).unwrap();
    }
    history
}
