//! How many lost games get a turning point.

use std::time::{Duration, Instant};

use parlour::{
    rules::{Random, Seat},
    table::{History, Reviewer},
};
use rand::SeedableRng;

use crate::{Options, player::Player};

pub fn count(options: &Options) {
    let random = &mut Random::seed_from_u64(options.seed);
    let mut players = [&options.player, &options.against].map(|name| Player::named(name, options));
    let (mut reviews, mut time) = (Vec::new(), Duration::ZERO);
    for loser in Seat::all(2).cycle().take(options.games) {
        let mut history = History::new(options.start());
        while let Some(seat) = history.game().turn() {
            let (chosen, _) = players[usize::from(seat != loser)].choose(&history, random);
            history.play(history.game().verify(chosen).expect("a player should make legal moves"), 0).unwrap();
        }
        if history.game().places().last() == Some(&loser) {
            let (start, mut reviewer) = (Instant::now(), Reviewer::new(history, Some(loser.opponent())));
            while !reviewer.is_done() {
                reviewer.step();
            }
            time += start.elapsed();
            reviews.push(reviewer.review);
        }
    }
    let faults: Vec<_> = reviews.iter().filter_map(|review| review.faults.get(&review.turning_point?)).collect();
    let proven = faults.iter().filter(|fault| fault.mistake.is_proven()).count();
    let (lost, shown) = (reviews.len(), reviews.iter().filter(|review| !review.forced_win.is_empty()).count());
    println!(
        "of {lost} lost games, {} have a turning point, {proven} a proven one, and {shown} the win played out; {:.1} s each",
        faults.len(),
        time.as_secs_f64() / lost as f64
    );
}
