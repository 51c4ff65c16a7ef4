//! One game of the search against itself, and what it teaches.

use parlour::{
    games::search::{Question, Ranking, Rated, Weights, expectation},
    rules::{Budget, Random},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use crate::pupils::Pupil;

/// A game is broken off once the worth has stayed this far from even, or when it has gone on for too long.
const SETTLED: f32 = 0.495;
const MOST_PLIES: usize = 240;

struct Ply<P> {
    sample: Sample<P>,
    was_best_played: bool,
    /// Whether its worth is one that an evaluation should see, with no capture about to change it.
    is_telling: bool,
}

pub struct Sample<P> {
    pub position: P,
    /// The share of the points that its side to move should expect.
    pub worth: f32,
}

pub fn game<P: Pupil>(weights: &[u8], nodes: u64, random: &mut Random) -> Vec<Sample<P>> {
    let random_plies = random.random_range(2..=P::RANDOM_PLIES);
    let mut position = P::start(random);
    let mut earlier = Vec::new();
    let mut plies: Vec<Ply<P>> = Vec::new();
    let mut worth_of_next = loop {
        let mut moves = position.moves();
        if moves.is_empty() {
            break expectation::<P>(position.final_value() as f32);
        }
        if position.is_drawn() || earlier.iter().filter(|&&key| key == position.key()).count() > 1 {
            break 0.5;
        }
        moves.shuffle(random);
        let best = best_of(&moves, &position, &earlier, weights, nodes);
        let worth = expectation::<P>(best.value as f32);
        let is_settled = |worth: f32| (worth - 0.5).abs() > SETTLED;
        if plies.len() >= MOST_PLIES
            || is_settled(worth) && plies.iter().rev().take(4).all(|ply| is_settled(ply.sample.worth))
        {
            break worth;
        }
        let is_whim = plies.len() < random_plies || random.random_bool(P::WHIMS);
        let played = if is_whim { *moves.choose(random).unwrap() } else { best.first };
        let is_telling = position.is_calm() && !wins_material(&position, best.first);
        earlier.push(position.key());
        let next = position.after(played);
        plies.push(Ply { sample: Sample { position, worth }, was_best_played: played == best.first, is_telling });
        position = next;
    };
    for Ply { sample, was_best_played, .. } in plies.iter_mut().rev() {
        // What follows a random move says nothing about the position before it.
        if *was_best_played {
            sample.worth += P::HINDSIGHT * (1.0 - worth_of_next - sample.worth);
        }
        worth_of_next = sample.worth;
    }
    plies.into_iter().filter(|ply| ply.is_telling).map(|ply| ply.sample).collect()
}

fn best_of<P: Pupil>(moves: &[P::Move], position: &P, earlier: &[u64], weights: &[u8], nodes: u64) -> Rated<P::Move> {
    let moves = moves.iter().copied().map(Rated::new).collect();
    let earlier = earlier[earlier.len().saturating_sub(position.quiet_plies())..].to_vec();
    let question = Question { root: position.clone(), earlier, moves, lines: 1, wants_sequels: false };
    let budget = &mut Budget::nodes(nodes);
    let mut ranking = Ranking::new(question, Weights(weights), budget);
    ranking.deepen(budget);
    ranking.moves[0]
}

fn wins_material<P: Pupil>(position: &P, played: P::Move) -> bool {
    let mut captures = Vec::new();
    position.list_captures(0, &mut captures);
    captures.iter().any(|capture| capture.legal == played)
}
