//! Makes the Gomoku engine's weights from games that it plays against itself.
//!
//! `play` adds games to a file, and `fit` makes weights from such files. Values are fitted to the search's
//! verdicts there and later in the game, and appeals to the move that the search chose.

mod adam;
mod fit;
mod learn;
mod record;
mod sample;
mod self_play;

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    thread,
};

use clap::{Parser, Subcommand};
use parlour::{
    games::lines::engine::{Network, weights::Weights},
    rules::Random,
};
use rand::SeedableRng;

#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    step: Option<Step>,
    /// The weights that `play` uses and `fit` replaces.
    #[arg(long, global = true, default_value = "src/games/lines/engine/weights.bin")]
    weights: PathBuf,
    /// Cargo passes this.
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Step {
    /// Plays games of each rule and length of line in turn, and adds them to a file.
    Play {
        file: PathBuf,
        #[arg(long, default_value_t = 30_000)]
        games: usize,
        /// Nodes for each move.
        #[arg(long, default_value_t = 4000)]
        nodes: u64,
        /// How many games are played at once.
        #[arg(long, default_value_t = 1)]
        jobs: usize,
    },
    /// Fits the weights to the games in these files.
    Fit {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// How often it goes through all positions.
        #[arg(long, default_value_t = 3)]
        passes: usize,
        /// Starts from random weights, as a network of another shape has to.
        #[arg(long)]
        afresh: bool,
    },
}

fn main() -> io::Result<()> {
    let options = Options::parse();
    match options.step {
        Some(Step::Play { file, games, nodes, jobs }) => {
            let network = Network::new(Weights::from_bytes(&fs::read(&options.weights)?));
            let file = File::options().create(true).append(true).open(file)?;
            let play_some = || {
                let random = &mut Random::seed_from_u64(rand::random());
                self_play::VARIANTS.into_iter().cycle().take(games / jobs).try_for_each(|variant| {
                    (&file).write_all(format!("{}\n", self_play::game(variant, &network, nodes, random)).as_bytes())
                })
            };
            thread::scope(|scope| {
                let jobs: Vec<_> = (0..jobs).map(|_| scope.spawn(play_some)).collect();
                jobs.into_iter().try_for_each(|job| job.join().unwrap())
            })
        }
        Some(Step::Fit { files, passes, afresh }) => {
            let earlier = if afresh { None } else { Some(Weights::from_bytes(&fs::read(&options.weights)?)) };
            let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
            let records = texts.iter().flat_map(|text| text.lines());
            let games =
                records.map(|line| sample::all_of(&record::Record::parse(line).expect("a line should be a game")));
            fs::write(&options.weights, fit::weights(earlier, games.collect(), passes).into_bytes())
        }
        // A bare `cargo bench` comes here, and should leave the weights alone.
        None => Ok(()),
    }
}
