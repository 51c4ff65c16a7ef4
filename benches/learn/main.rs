//! Makes the weights and the opening book of the games on the shared search, from nothing but their own play.

mod book;
mod chess_lore;
mod fit;
mod pupils;
mod self_play;

use std::{fs, io, path::PathBuf};

use clap::{Parser, Subcommand};
use fit::Fitter;
use parlour::{
    games::{chess, draughts, four_in_a_row, reversi},
    rules::Random,
};
use pupils::Pupil;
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
    /// Plays and fits by turns, and replaces a game's weights after each round.
    Weights(Course),
    /// Adds to the book of Four in a row.
    Book {
        /// Solves every position with up to so many discs.
        #[arg(long, default_value_t = 6)]
        discs: u32,
    },
}

#[derive(clap::Args)]
struct Course {
    game: String,
    #[arg(long, default_value_t = 10)]
    rounds: usize,
    /// In each round.
    #[arg(long, default_value_t = 5000)]
    games: usize,
    /// For each move.
    #[arg(long, default_value_t = 1000)]
    nodes: u64,
    /// Starts without the present weights, as an evaluation with other features has to.
    #[arg(long)]
    afresh: bool,
}

/// Each round's fit also sees the games of so many rounds in all. Older ones were played too badly.
const ROUNDS_KEPT: usize = 10;

fn main() -> io::Result<()> {
    match Options::parse().step {
        Some(Step::Weights(course)) => match course.game.as_str() {
            "four-in-a-row" => teach::<four_in_a_row::board::Board>(&course),
            "reversi" => teach::<reversi::board::Board>(&course),
            "draughts" => teach::<draughts::board::Board>(&course),
            "chess" => teach::<chess::engine::Setting>(&course),
            other => Err(io::Error::other(format!("{other} has no weights here"))),
        },
        Some(Step::Book { discs }) => book::extend(discs),
        // A bare `cargo bench` comes here, and should leave the files alone.
        None => Ok(()),
    }
}

fn teach<P: Pupil>(course: &Course) -> io::Result<()> {
    let file = PathBuf::from(P::WEIGHTS_FILE);
    let mut weights = if course.afresh { P::first_guess() } else { fs::read(&file)? };
    fs::write(&file, &weights)?;
    let mut fitter = Fitter::<P>::new(&weights);
    let random = &mut Random::seed_from_u64(rand::random());
    let mut rounds = Vec::new();
    for round in 1..=course.rounds {
        let samples: Vec<_> = (0..course.games).flat_map(|_| self_play::game(&weights, course.nodes, random)).collect();
        println!("round {round}: {} positions, error {:.4} before fitting them", samples.len(), fitter.error(&samples));
        rounds.push(samples);
        fitter.fit(&rounds[rounds.len().saturating_sub(ROUNDS_KEPT)..], random);
        weights = fitter.weights();
        fs::write(&file, &weights)?;
    }
    Ok(())
}
