//! Plays the computer's levels against each other, or against an outside engine.
//!
//! With no options it plays the matches that `docs/performance.md` reports.

mod as_engine;
mod effort;
mod engine;
mod gomocup;
mod gtp;
mod openings;
mod player;
mod reviews;
mod solving;
mod tally;
mod uci;

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::Duration,
};

use clap::Parser;
use parlour::{
    games::{self, chinese_checkers},
    rules::{Budget, Fields, Origin, Random, Seat},
    table::{Game, GameType, History},
};
use player::Player;
use rand::SeedableRng;
use tally::Tally;

const STANDARD: [(&str, &str, &str, &str); 35] = [
    ("three-in-a-row", "", "hard", "medium"),
    ("three-in-a-row", "", "medium", "easy"),
    ("three-in-a-row", "", "easy", "beginner"),
    ("three-in-a-row", "", "child", "beginner"),
    ("tic-tac-toe", "", "easy", "beginner"),
    ("tic-tac-toe", "", "child", "beginner"),
    ("four-in-a-row", "", "hard", "medium"),
    ("four-in-a-row", "", "medium", "easy"),
    ("four-in-a-row", "", "easy", "beginner"),
    ("four-in-a-row", "", "child", "beginner"),
    ("reversi", "", "hard", "medium"),
    ("reversi", "", "medium", "easy"),
    ("reversi", "", "easy", "beginner"),
    ("reversi", "", "child", "beginner"),
    ("draughts", "", "hard", "medium"),
    ("draughts", "", "medium", "easy"),
    ("draughts", "", "easy", "beginner"),
    ("draughts", "", "taker", "beginner"),
    ("chess", "", "hard", "medium"),
    ("chess", "", "medium", "easy"),
    ("chess", "", "easy", "beginner"),
    ("chess", "", "taker", "beginner"),
    ("gomoku", "", "hard", "medium"),
    ("gomoku", "", "medium", "easy"),
    ("gomoku", "", "easy", "beginner"),
    ("chinese-checkers", "", "easy", "beginner"),
    ("chinese-checkers", "", "forward", "beginner"),
    ("chinese-checkers", "hops=long", "hard", "medium"),
    ("chinese-checkers", "hops=long", "medium", "easy"),
    ("chinese-checkers", "hops=long", "easy", "beginner"),
    ("jewels", "", "hard", "easy"),
    ("jewels", "", "medium", "easy"),
    ("chinese-checkers", "", "hard", "medium"),
    ("chinese-checkers", "", "medium", "easy"),
    ("chinese-checkers", "", "hard", "longest-move"),
];

#[derive(Parser)]
struct Options {
    /// Plays one match of this game.
    #[arg(long)]
    game: Option<String>,
    /// The set-up as a query, such as `width=15&height=15&line=5`.
    #[arg(long, default_value = "")]
    setup: String,
    /// A level, `child`, `taker`, or in Chinese checkers `longest-move` or `forward`.
    #[arg(long, default_value = "hard")]
    player: String,
    /// Likewise, or `engine`. It takes all the other seats.
    #[arg(long, default_value = "medium")]
    against: String,
    /// The command that starts an engine.
    #[arg(long)]
    engine: Option<String>,
    /// What the engine speaks.
    #[arg(long, default_value = "gomocup")]
    protocol: engine::Protocol,
    /// A UCI option, as `name=value`.
    #[arg(long)]
    engine_option: Vec<String>,
    /// Gives `--player` the first seat in every game.
    #[arg(long)]
    first: bool,
    /// Counts how often `--player` keeps the best result in this table of solved positions of Four in a row.
    #[arg(long)]
    positions: Option<std::path::PathBuf>,
    /// Counts how often `hard` solves a position with so many empty cells.
    #[arg(long)]
    empty_cells: Option<usize>,
    /// The engine's nodes a move. Without it, the engine gets the same time.
    #[arg(long)]
    engine_nodes: Option<u64>,
    #[arg(long, default_value_t = 100)]
    games: usize,
    #[arg(long, default_value_t = 100)]
    think_ms: u64,
    /// How many games are played at once.
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    /// A file of openings, one a line. Each is played from both sides.
    #[arg(long)]
    openings: Option<std::path::PathBuf>,
    /// Reviews so many games that `--player` loses, which may be several with commas between, and tests the advice.
    #[arg(long)]
    review: bool,
    /// Prints so many random openings that `--engine` finds even, as a file for `--openings`.
    #[arg(long)]
    find_openings: Option<usize>,
    /// Plays `hard` over the Gomocup protocol, as the `--engine` of a later build. Give it the same game and set-up.
    #[arg(long)]
    as_engine: bool,
    /// Chooses the openings.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    fn game_type(&self) -> &'static GameType {
        games::find(self.game.as_deref().unwrap_or("gomoku")).expect("--game should name a game")
    }

    fn start(&self) -> Box<dyn Game> {
        self.game_type().set_up(&Fields::parse(&self.setup), Origin::Record).expect("--setup should be valid")
    }
}

fn main() {
    let options = Options::parse();
    if options.review {
        return reviews::count(&options);
    } else if options.as_engine {
        return as_engine::serve(&options);
    } else if let Some(count) = options.find_openings {
        return openings::print_even(count, &options);
    } else if let Some(file) = &options.positions {
        return solving::keep_results(&std::fs::read_to_string(file).unwrap(), &options);
    } else if let Some(count) = options.empty_cells {
        return solving::solve_endings(count, &options);
    } else if let Some(game) = &options.game {
        return play_match(&options, (game, &options.setup, &options.player, &options.against));
    }
    STANDARD.into_iter().for_each(|pairing| play_match(&options, pairing));
    let budget = || Budget::time(Duration::from_millis(options.think_ms));
    let moves = chinese_checkers::bot::moves_to_cross_alone(budget, &mut Random::seed_from_u64(options.seed));
    println!("chinese-checkers: hard crosses an empty board in {moves} moves; the least possible is 27");
}

fn play_match(options: &Options, (slug, setup, first, second): (&str, &str, &str, &str)) {
    let kind = games::find(slug).expect("--game should name a game");
    let next_game = AtomicUsize::new(0);
    let play_some = || {
        let mut players = [first, second].map(|name| Player::named(name, options));
        let mut tally = Tally::default();
        while let number = next_game.fetch_add(1, Ordering::Relaxed)
            && number < options.games
        {
            // Each opening is played from both sides.
            let seed = options.seed * 1_000_000 + number as u64;
            // A child wants to go first.
            let is_always_first = options.first || matches!(first, "child" | "forward");
            let mut random = Random::seed_from_u64(if is_always_first { seed } else { seed / 2 });
            let fields = Fields::parse(setup).with("seed", seed);
            let start = kind.set_up(&fields, Origin::Record).expect("--setup should be valid");
            let history = match &options.openings {
                Some(file) => openings::from_file(&std::fs::read_to_string(file).unwrap(), number / 2, start),
                None => openings::varied(start, kind, &mut random),
            };
            let turn = if is_always_first { 0 } else { number };
            let seat = Seat::new(1 + (turn % usize::from(history.game().seat_count())) as u8).unwrap();
            let points = play_game(history, seat, &mut players, &mut tally, &mut random);
            tally.add(points);
        }
        tally
    };
    let tally: Tally = thread::scope(|scope| {
        let jobs: Vec<_> = (0..options.jobs).map(|_| scope.spawn(play_some)).collect();
        jobs.into_iter().map(|job| job.join().unwrap()).sum()
    });
    println!("{slug} {setup}: {first} against {second}: {tally}");
}

/// The first player's points: 1 for first place, 0 for last, and a half for a draw.
fn play_game(history: History, seat: Seat, players: &mut [Player; 2], tally: &mut Tally, random: &mut Random) -> f64 {
    let mut finish = |mut history: History, player_for: &dyn Fn(Seat) -> usize| {
        players.iter_mut().for_each(Player::start_game);
        while let Some(turn) = history.game().turn() {
            let player = player_for(turn);
            let (chosen, effort) = players[player].choose(&history, random);
            tally.efforts[player] += effort;
            history.play(history.game().verify(chosen).expect("a player should make legal moves"), 0).unwrap();
        }
        history.game().boxed_clone()
    };
    if history.game().seat_count() == 1 {
        let [ours, theirs] =
            [0, 1].map(|player| finish(history.clone(), &|_| player).solitaire().map(|solitaire| solitaire.score()));
        return f64::from(ours.cmp(&theirs) as i8 + 1) / 2.0;
    }
    let places = finish(history, &|turn| usize::from(turn != seat)).places();
    places.iter().position(|&placed| placed == seat).map_or(0.5, |place| 1.0 - place as f64 / (places.len() - 1) as f64)
}
