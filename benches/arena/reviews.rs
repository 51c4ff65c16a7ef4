//! How many lost games get a turning point.

use std::time::Instant;

use parlour::{
    games,
    rules::{Defence, Fields, Random, Seat, Source},
};
use rand::SeedableRng;

use crate::{Options, player::Player};

pub fn count(options: &Options) {
    let game_type = games::find(options.game.as_deref().unwrap_or("gomoku")).expect("--game should name a game");
    let (random, mut found) = (&mut Random::seed_from_u64(options.seed), Vec::new());
    let mut players = [&options.player, &options.against].map(|name| Player::named(name, options));
    let (start, mut reviewing) = (Instant::now(), 0.0);
    for loser in Seat::all(2).cycle().take(options.games) {
        let (mut game, mut moves) =
            (game_type.set_up(&Fields::parse(&options.setup), Source::Record).unwrap(), Vec::new());
        while let Some(seat) = game.turn() {
            let chosen = players[usize::from(seat != loser)].choose(game.as_ref(), random);
            moves.extend((seat == loser).then(|| (game.clone(), chosen)));
            game.play_unchecked(chosen);
        }
        if game.places().last() == Some(&loser) {
            // The same walk back from the end as a review's.
            reviewing -= start.elapsed().as_secs_f64();
            found.push(
                moves
                    .iter()
                    .rev()
                    .filter_map(|(game, played)| game.defence(*played))
                    .find(|&seen| seen != Defence::Hopeless),
            );
            reviewing += start.elapsed().as_secs_f64();
        }
    }
    let faults: Vec<_> = found
        .iter()
        .filter_map(|seen| if let Some(Defence::Missed(fault)) = seen { Some(fault) } else { None })
        .collect();
    let (lost, proven) = (found.len(), faults.iter().filter(|fault| fault.mistake.is_proven()).count());
    println!(
        "of {lost} lost games, {} have a turning point and {proven} a proven one; {:.1} s each",
        faults.len(),
        reviewing / lost as f64
    );
}
