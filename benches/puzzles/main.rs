//! Makes puzzles from the computer's games against itself, and proves them all again.

mod finding;
mod vetting;

use std::{fs, io, io::Write as _};

use clap::{Parser, Subcommand};
use parlour::{
    games,
    puzzle::Puzzle,
    rules::{Budget, Random},
};
use rand::SeedableRng;

#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    step: Option<Step>,
    /// Cargo passes this.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Step {
    /// Adds to the end of a game's puzzles. Those that are there keep their numbers.
    Make(Order),
    /// Proves that every puzzle is won in its number of moves, and in no fewer.
    Prove,
}

#[derive(clap::Args)]
struct Order {
    game: String,
    /// For a game that has puzzles for each of its rules.
    #[arg(long, value_delimiter = ',', default_value = "")]
    rules: Vec<String>,
    /// How many to add of each length, for each rule.
    #[arg(long, default_value_t = 30)]
    each: usize,
    /// How many games to choose from, for each rule.
    #[arg(long, default_value_t = 1000)]
    games: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> io::Result<()> {
    match Options::parse().step {
        Some(Step::Make(order)) => make(&order),
        // A bare `cargo bench` comes here too.
        Some(Step::Prove) | None => prove(),
    }
}

fn make(order: &Order) -> io::Result<()> {
    let game_type = games::find(&order.game).ok_or_else(|| io::Error::other("there is no such game"))?;
    let file = format!("src/games/{}/puzzles.tsv", order.game.replace('-', "_"));
    let mut known = fs::read_to_string(&file)?;
    let random = &mut Random::seed_from_u64(order.seed);
    let mut lines = Vec::new();
    for (place, rule) in order.rules.iter().enumerate() {
        let mut candidates = finding::candidates(game_type, rule, order.games, random);
        // The long ones are the rarest, so they have the first pick of the games.
        for win_in in (1..=Puzzle::LONGEST).rev() {
            let mut chosen = vetting::choose(&mut candidates, win_in, order.each, &mut known);
            println!("{} {rule}: {} that are won in {win_in}", order.game, chosen.len());
            if chosen.len() < order.each {
                return Err(io::Error::other("too few were found, so none is added: ask for more --games"));
            }
            chosen.sort_by_key(|candidate| candidate.effort);
            for candidate in chosen {
                lines.push(((win_in, place), format!("{win_in}\t{rule}\t{}\n", candidate.task.game.position())));
            }
        }
    }
    lines.sort_by_key(|&(length_and_rule, _)| length_and_rule);
    let text: String = lines.into_iter().map(|(_, line)| line).collect();
    fs::OpenOptions::new().append(true).open(file)?.write_all(text.as_bytes())
}

fn prove() -> io::Result<()> {
    for game_type in games::ALL.iter().filter(|game_type| !game_type.about.puzzles.is_empty()) {
        let slug = game_type.about.slug;
        let mut most_nodes = 0;
        for puzzle in Puzzle::all(game_type) {
            let budget = &mut Budget::unlimited();
            if puzzle.task().ok().and_then(|task| task.moves_needed(budget)) != Some(puzzle.win_in) {
                return Err(io::Error::other(format!("{slug} {} is not won in {}", puzzle.number, puzzle.win_in)));
            }
            most_nodes = most_nodes.max(budget.nodes_spent());
        }
        println!("{slug}: {} proven, with at most {most_nodes} nodes each", Puzzle::all(game_type).count());
    }
    Ok(())
}
