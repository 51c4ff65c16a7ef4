//! Goes through the positions in batches, and after each moves the weights a little.

use fearless_simd::{Level, dispatch};
use parlour::{
    games::lines::engine::{
        rows::{self, ROWS},
        weights::Weights,
    },
    rules::Random,
};
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use crate::{
    adam::{self, Adam},
    learn::{self, Errors},
    sample::Sample,
};

const BATCH: usize = 512;
/// One game in so many is kept out, to show how well the weights do on positions that they have not seen.
const HELD_OUT: usize = 41;
/// One position in so many is shown by its patterns alone, so that what is learnt carries over to other lengths of line.
const BY_PATTERN: usize = 12;

/// It goes on from the `earlier` weights, or else starts from random ones.
pub fn weights(earlier: Option<Weights>, games: Vec<Vec<Sample>>, passes: usize) -> Weights {
    let (random, level) = (&mut Random::seed_from_u64(0), Level::new());
    let numbered = |held: bool| games.iter().enumerate().filter(move |(number, _)| (number % HELD_OUT == 0) == held);
    let [mut samples, held_out] =
        [false, true].map(|held| numbered(held).flat_map(|(_, game)| game).collect::<Vec<_>>());
    println!("{} games, {} positions to learn from", games.len(), samples.len());
    let [exact, general]: [Vec<usize>; 2] = [(0..ROWS).collect(), (0..ROWS).map(rows::general).collect()];
    let pace = if earlier.is_some() { adam::LATER_PACE } else { adam::FIRST_PACE };
    let mut weights = earlier.unwrap_or_else(|| random_weights(random));
    let (mut adam, mut slopes) =
        (Adam::new(&weights, pace, passes * samples.len().div_ceil(BATCH)), Weights::default());
    for pass in 1..=passes {
        samples.shuffle(random);
        let mut seen = Errors::default();
        for batch in samples.chunks(BATCH) {
            for (index, sample) in batch.iter().enumerate() {
                let row_of = if index % BY_PATTERN == 0 { &general } else { &exact };
                let errors = dispatch!(level, simd => learn::from(simd, sample, row_of, &weights, &mut slopes));
                seen += if index % BY_PATTERN == 0 { Errors::default() } else { errors };
            }
            dispatch!(level, simd => adam.step(simd, &mut slopes, &mut weights));
        }
        let (mut unseen, mut unused) = (Errors::default(), Weights::default());
        for sample in &held_out {
            unseen += dispatch!(level, simd => learn::from(simd, sample, &exact, &weights, &mut unused));
        }
        let mean = |errors: Errors| (errors.value / errors.values as f32, errors.choice / errors.choices as f32);
        println!("pass {pass}: errors in value and choice {:.4?}, held out {:.4?}", mean(seen), mean(unseen));
    }
    weights
}

fn random_weights(random: &mut Random) -> Weights {
    let mut weights = Weights::default();
    for (row, vectors) in weights.rows.iter_mut().enumerate().filter(|&(row, _)| rows::general(row) == row) {
        // The stronger a pattern is, the more it says.
        let size = 0.05 + 0.03 * row as f32;
        vectors.as_flattened_mut().fill_with(|| random.random_range(-size..size));
    }
    weights.heads[0].vectors().flatten().for_each(|weight| *weight = random.random_range(-0.15..0.15));
    dispatch!(Level::new(), simd => adam::add_common(simd, &mut weights, 1.0));
    weights
}
