//! Whether a review's "Try again" starts from a game that can still be saved.

use std::time::{Duration, Instant};

use parlour::{
    rules::{Random, Seat},
    table::{History, Review, Reviewer},
};
use rand::SeedableRng;

use crate::{Options, player::Player};

/// In per cent.
const FAIR_CHANCE: u64 = 20;

#[derive(Default)]
struct Counts {
    losses: usize,
    lost_from_start: usize,
    /// The losses that have a turning point.
    blamed: usize,
    /// The losses in which the player had a fair chance before the turning point, or else their best of the game.
    well_placed: usize,
    /// What the losers score from the better moves, in the games that were not lost from their start.
    points: f64,
    /// The sum of the chances that the reviews gave them there, in per cent.
    expected: u64,
    time: Duration,
}

pub fn count(options: &Options) {
    let random = &mut Random::seed_from_u64(options.seed);
    let names: Vec<&str> = options.player.split(',').collect();
    let mut counts = Counts::default();
    while counts.losses < options.games {
        let loser = if counts.losses % 2 == 0 { Seat::FIRST } else { Seat::SECOND };
        let name = names[counts.losses / 2 % names.len()];
        let mut players = [name, &options.against].map(|name| Player::named(name, options));
        let history = play_on(History::new(options.start()), loser, &mut players, random);
        if history.game().places().last() == Some(&loser) {
            counts.add(&history, loser, options, random);
        }
    }
    let Counts { losses, lost_from_start, blamed, well_placed, points, expected, time } = counts;
    let others = losses - lost_from_start;
    println!(
        "{}: of {losses} losses, {blamed} have a turning point, {well_placed} of them at a fair or the best chance. \
         {lost_from_start} were lost from their start, and in the others the better move scores {:.0}% \
         where {}% was expected. {:.1} s for each review",
        options.game_type().about.slug,
        100.0 * points / others as f64,
        expected / others.max(1) as u64,
        time.as_secs_f64() / losses as f64
    );
}

impl Counts {
    /// A loss without a turning point scores nothing.
    fn add(&mut self, history: &History, loser: Seat, options: &Options, random: &mut Random) {
        let start = Instant::now();
        let review = review(history, loser);
        self.time += start.elapsed();
        self.losses += 1;
        self.lost_from_start += usize::from(review.was_lost_from_start);
        let Some(number) = review.turning_point else { return };
        let before = review.measures[number - 1][loser.index()];
        self.blamed += 1;
        self.well_placed += usize::from(before >= FAIR_CHANCE || before == review.best_chance_of(loser));
        if review.was_lost_from_start {
            return;
        }

        self.expected += before;
        let mut better = History::new(options.start());
        let earlier = history.moves().take(number - 1).map(|played| played.made);
        for legal in earlier.chain([review.faults[&number].better]) {
            better.play(legal, 0).unwrap();
        }
        let mut players = ["hard"; 2].map(|name| Player::named(name, options));
        let places = play_on(better, loser, &mut players, random).game().places();
        self.points += places.first().map_or(0.5, |&winner| f64::from(winner == loser));
    }
}

fn review(history: &History, loser: Seat) -> Review {
    let mut reviewer = Reviewer::new(history.clone(), Some(loser.opponent()));
    while !reviewer.is_done() {
        reviewer.step();
    }
    reviewer.review
}

/// The first of the players has `seat`.
fn play_on(mut history: History, seat: Seat, players: &mut [Player; 2], random: &mut Random) -> History {
    while let Some(turn) = history.game().turn() {
        let (chosen, _) = players[usize::from(turn != seat)].choose(&history, random);
        history.play(history.game().verify(chosen).expect("a player should make legal moves"), 0).unwrap();
    }
    history
}
