//! Starting positions that differ from game to game and favour neither side much.

use parlour::{
    games::lines::{LineBoard, Rule},
    rules::{Budget, Layout, Move, Random},
    table::Game,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{Options, gomocup::Engine};

/// A lead of this much is worth about 57%.
const BALANCED: i32 = 60;
/// Likewise in the units of an outside engine.
const EVEN_TO_ENGINE: i32 = 70;

pub fn varied(slug: &str, start: Box<dyn Game>, random: &mut Random) -> Box<dyn Game> {
    match slug {
        "tic-tac-toe" | "gomoku" if start.layout().width().min(start.layout().height()) >= 11 => {
            balanced(start.as_ref(), random)
        }
        "chinese-checkers" => random_moves(start.as_ref(), 3 * start.seat_count(), |_| true, random).0,
        // Elsewhere a single random move can decide the game, and the players vary by themselves.
        _ => start,
    }
}

/// The game after the moves, and the moves as they are written.
fn random_moves(
    start: &dyn Game,
    count: u8,
    allowed: impl Fn(Move) -> bool,
    random: &mut Random,
) -> (Box<dyn Game>, String) {
    let (mut game, mut written) = (start.boxed_clone(), Vec::new());
    for _ in 0..count {
        let choices: Vec<Move> = game.legal_moves().into_iter().filter(|&legal| allowed(legal)).collect();
        let chosen = *choices.choose(random).unwrap();
        written.push(game.write_move(chosen));
        game.play(chosen);
    }
    (game, written.join(" "))
}

/// A few marks close together, somewhere on the board.
fn cluster(start: &dyn Game, random: &mut Random) -> (Box<dyn Game>, String) {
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
    let is_even = |(game, _): &(Box<dyn Game>, String)| {
        engine.forget();
        engine.choose(game.as_ref()).report.value.is_some_and(|value| value.abs() <= EVEN_TO_ENGINE)
    };
    let clusters = std::iter::repeat_with(|| cluster(options.start().as_ref(), random));
    clusters.filter(is_even).take(count).for_each(|(_, moves)| println!("{moves}"));
}

/// A cluster that a search finds about even.
fn balanced(start: &dyn Game, random: &mut Random) -> Box<dyn Game> {
    let Layout::Grid(grid) = start.layout() else { unreachable!("Tic-tac-toe is played on a grid") };
    loop {
        let (game, _) = cluster(start, random);
        let (fields, position) = (game.fields(), game.position().parse().unwrap());
        let rule = fields.word("rule", "").unwrap().unwrap_or(Rule::Freestyle);
        let here = LineBoard::new(grid, fields.parsed("line").unwrap().unwrap_or(5), rule, Some(&position)).unwrap();
        let is_even = |nodes| here.value(&mut Budget::nodes(nodes)).is_some_and(|value| value.abs() <= BALANCED);
        if [5_000, 150_000].into_iter().all(is_even) {
            return game;
        }
    }
}

/// Each line of the file is one opening's moves. A line that starts with `#` is a comment.
pub fn from_file(text: &str, number: usize, mut game: Box<dyn Game>) -> Box<dyn Game> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty()).collect();
    for written in lines[number % lines.len()].split_whitespace() {
        game.play(game.find_move(written).expect("an opening should be legal"));
    }
    game
}
