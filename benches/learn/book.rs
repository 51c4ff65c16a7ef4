//! The opening book of Four in a row: whatever the solver finds costly, while it solves the first moves.

use std::{collections::HashSet, fs, io};

use parlour::{
    games::{
        four_in_a_row::{board::Board, engine::LEAST_EMPTY_IN_BOOK},
        search::{Book, Position, Proof, Solver, Transpositions},
    },
    rules::Budget,
};

const FILE: &str = "src/games/four_in_a_row/book.bin";
/// A twentieth of a second. A move has time to find several such results for itself.
const COSTLY: u64 = 400_000;

pub fn extend(most_discs: u32) -> io::Result<()> {
    let earlier = fs::read(FILE)?;
    let book = Book::read(&earlier, LEAST_EMPTY_IN_BOOK).learning(COSTLY);
    let mut solver = Solver::new(Transpositions::of_bytes(2 << 30), book);
    let mut positions = vec![Board::default()];
    for discs in 0..=most_discs {
        let budget = &mut Budget::unlimited();
        for &position in &positions {
            Proof::new(position, position.moves(), &mut solver).find_result(0, budget);
        }
        save(&solver, &format!("all {} with {discs} discs, in {} nodes", positions.len(), budget.nodes_spent()))?;
        positions = following(positions.into_iter());
    }
    Ok(())
}

/// The positions one move on that are still open, each once.
fn following(positions: impl Iterator<Item = Board>) -> Vec<Board> {
    let mut seen = HashSet::new();
    let next = positions.flat_map(|position| position.moves().into_iter().map(move |cell| position.after(cell)));
    next.filter(|position| !position.is_over() && seen.insert(position.key())).collect()
}

fn save(solver: &Solver<Board>, done: &str) -> io::Result<()> {
    let bytes = solver.book.to_bytes();
    println!("{done}: {} bytes", bytes.len());
    fs::write(FILE, bytes)
}
