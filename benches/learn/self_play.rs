//! One game of the search against itself, and what it teaches.

use parlour::{
    games::search::{Ranking, Rated, Weights, expectation},
    rules::{Budget, Random},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::pupils::Pupil;

/// How often a later move is random, so that the weights also learn what follows a mistake.
const WHIMS: f64 = 0.04;
/// How much of a position's worth comes from how the game went on. The rest is what the search said at the time.
const HINDSIGHT: f32 = 0.75;

pub struct Sample<P> {
    pub position: P,
    /// The share of the points that its side to move should expect.
    pub worth: f32,
}

pub fn game<P: Pupil>(weights: &[u8], nodes: u64, random: &mut Random) -> Vec<Sample<P>> {
    let random_plies = random.random_range(2..=P::RANDOM_PLIES);
    let mut position = P::start(random);
    let mut plies = Vec::new();
    while let mut moves = position.moves()
        && !moves.is_empty()
    {
        moves.shuffle(random);
        let budget = &mut Budget::nodes(nodes);
        let rated = moves.iter().copied().map(Rated::new).collect();
        let mut ranking = Ranking::new(position.clone(), rated, 1, Weights(weights), budget);
        ranking.deepen(budget);
        let best = ranking.moves[0];
        let is_whim = plies.len() < random_plies || random.random_bool(WHIMS);
        let played = if is_whim { *moves.choose(random).unwrap() } else { best.first };
        let next = position.after(played);
        plies.push((Sample { position, worth: expectation::<P>(best.value as f32) }, played == best.first));
        position = next;
    }
    let mut worth_of_next = expectation::<P>(position.final_value() as f32);
    for (sample, was_best_played) in plies.iter_mut().rev() {
        // What follows a random move says nothing about the position before it.
        if *was_best_played {
            sample.worth += HINDSIGHT * (1.0 - worth_of_next - sample.worth);
        }
        worth_of_next = sample.worth;
    }
    plies.into_iter().map(|(sample, _)| sample).filter(|sample| sample.position.is_calm()).collect()
}
