//! Fits the Gomoku engine's weights to games that it plays against itself.
//!
//! Each round plays with the weights of the round before. Values are fitted to the search's verdict
//! and the game's result, and appeals to the move that the search chose.

mod fit;
mod self_play;

use std::{fs, path::PathBuf, thread};

use clap::Parser;
use parlour::games::lines::engine::{Tables, Weights};

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1)]
    rounds: u64,
    /// Games in each round.
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Nodes for each move.
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    jobs: u64,
    /// Where to write the weights after each round. To use them, replace the engine's `weights.txt`.
    #[arg(long, default_value = "target/weights.txt")]
    out: PathBuf,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    let (mut weights, mut samples) = (Weights::tuned(), Vec::new());
    for round in 0..options.rounds {
        let tables = Tables::new(&weights);
        // The newer half of what is known stays, to steady the fit.
        samples.drain(..samples.len() / 2);
        thread::scope(|scope| {
            let play = || (0..options.games / options.jobs).flat_map(|_| self_play::game(&tables, options.nodes));
            let jobs: Vec<_> = (0..options.jobs).map(|_| scope.spawn(move || play().collect::<Vec<_>>())).collect();
            samples.extend(jobs.into_iter().flat_map(|job| job.join().unwrap()));
        });
        let (value_loss, move_loss) = fit::improve(&mut weights, &mut samples.iter().collect::<Vec<_>>());
        println!("round {round}: {} positions; loss {value_loss:.4} on values, {move_loss:.4} on moves", samples.len());
        fs::write(&options.out, weights.to_string())?;
    }
    Ok(())
}
