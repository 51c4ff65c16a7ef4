//! How often a player is exact.

use std::time::{Duration, Instant};

use parlour::{
    rules::{Budget, Level, Random},
    table::History,
};
use rand::SeedableRng;

use crate::{Options, effort::Effort, openings, player::Player};

/// Each line of `table` is the columns played in Four in a row, and then what each column is worth.
pub fn keep_results(table: &str, options: &Options) {
    let random = &mut Random::seed_from_u64(options.seed);
    let mut player = Player::named(&options.player, options);
    let mut effort = Effort::default();
    let mut tried = 0;
    let mut missed = Vec::new();
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let (moves, worths) = line.split_once('\t').expect("a line should have tabs");
        let results: Vec<Option<i32>> = worths.split('\t').map(|worth| worth.parse().ok().map(i32::signum)).collect();
        let history = openings::played(options.start(), moves);
        let (chosen, spent) = player.choose(&history, random);
        let column = usize::from(history.game().write_move(chosen).as_bytes()[0] - b'a');
        if Some(&results[column]) != results.iter().max() {
            missed.push(moves);
        }
        effort += spent;
        tried += 1;
    }
    println!("{} kept the best result in {} of {tried}, and not in {missed:?}", options.player, tried - missed.len());
    println!("    {effort}");
}

/// Plays to where so many moves are left, and asks for a hint there.
pub fn solve_endings(empty_cells: usize, options: &Options) {
    let random = &mut Random::seed_from_u64(options.seed);
    let mut times = Vec::new();
    let mut solved = 0;
    while times.len() < options.games {
        let mut history = openings::varied(options.start(), options.game_type(), random);
        let is_reached = |history: &History| history.game().position().matches('.').count() <= empty_cells;
        while let Some(chosen) = history.game().choose(Level::Hard, &mut Budget::nodes(3000), random)
            && !is_reached(&history)
        {
            history.play(chosen, 0).unwrap();
        }
        let start = Instant::now();
        let budget = &mut Budget::time(Duration::from_millis(options.think_ms));
        let Some(advice) = history.game().advise(budget, random) else { continue };
        times.push(start.elapsed());
        solved += usize::from(advice.verdict.is_some());
    }
    times.sort();
    let [median, longest] = [times[times.len() / 2], times[times.len() - 1]].map(|time| time.as_millis());
    println!(
        "with {empty_cells} empty cells, {solved} of {} were solved: median {median} ms, at most {longest}",
        times.len()
    );
}
