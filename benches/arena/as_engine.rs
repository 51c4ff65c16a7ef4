//! `hard` as a Gomocup engine, so that another build of the arena can play against this one.

use std::{io, time::Duration};

use parlour::{
    games::simple_moves::placed,
    rules::{Budget, Diagram, Layout, Level, Origin, Random, Seat},
    table::Game,
};
use rand::SeedableRng;

use crate::Options;

/// It knows only what the arena sends. The board and the rule come from its own options.
pub fn serve(options: &Options) {
    let (start, random) = (options.start(), &mut Random::seed_from_u64(rand::random()));
    let mut lines = io::stdin().lines().map_while(Result::ok);
    let mut think = Duration::from_millis(options.think_ms);
    while let Some(line) = lines.next() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["START", _] => println!("OK"),
            ["INFO", "timeout_turn", ms] => {
                think = Duration::from_millis(ms.parse().expect("a time should be a number"))
            }
            ["BOARD"] => {
                let marks: Vec<String> = lines.by_ref().take_while(|line| line != "DONE").collect();
                let fields = start.fields().with("position", position(start.as_ref(), &marks));
                let game = options.game_type().set_up(&fields, Origin::Record).expect("the board should be in play");
                let mut budget = Budget::time(think);
                let cell = game.choose(Level::Hard, &mut budget, random).map(placed).unwrap();
                let Layout::Grid(grid) = game.layout() else { unreachable!("the marks lay on a grid") };
                println!("MESSAGE Depth {} | Node {}", budget.depth_reached(), budget.nodes_spent());
                println!("{},{}", grid.column(cell), grid.row(cell));
            }
            _ => {}
        }
    }
}

/// Each mark is `column,row,owner`, where the side to move is owner 1.
fn position(start: &dyn Game, marks: &[String]) -> Diagram {
    let Layout::Grid(grid) = start.layout() else { panic!("an engine plays on a grid") };
    let to_move = if marks.len().is_multiple_of(2) { Seat::FIRST } else { Seat::SECOND };
    let owner = |cell| {
        let has = |owner| marks.contains(&format!("{},{},{owner}", grid.column(cell), grid.row(cell)));
        has(1).then_some(to_move).or(has(2).then_some(to_move.opponent()))
    };
    Diagram::of_seats(start.layout(), grid.cells().map(owner), to_move)
}
