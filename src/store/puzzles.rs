//! Which puzzles someone has solved, and on which days.

use super::{Row, Statement, Store, StoreError, VisitorId, Writes, sql, statement::Value};
use crate::{
    rules::{Day, Time},
    table::{Person, RoomId},
};

#[derive(Clone, Copy, Debug)]
pub enum Solver {
    Visitor(VisitorId),
    /// Someone from a class list, who has only ever signed in.
    Member(Person),
}

pub struct SolvedPuzzle {
    pub game: String,
    pub number: u16,
    /// The latest time.
    pub solved_at: Time,
}

impl From<Solver> for Value {
    fn from(solver: Solver) -> Value {
        match solver {
            Solver::Visitor(visitor) => visitor.into(),
            Solver::Member(person) => person.into(),
        }
    }
}

pub(super) fn forgetting(solver: Solver) -> [Statement; 2] {
    [
        sql!("DELETE FROM solved_puzzles WHERE solver = $1", solver),
        sql!("DELETE FROM puzzle_days WHERE solver = $1", solver),
    ]
}

/// It has to come while the room still has its people.
pub(super) fn forgetting_members(room: RoomId) -> [Statement; 2] {
    [
        sql!("DELETE FROM solved_puzzles WHERE solver IN (SELECT person FROM room_people WHERE room = $1)", room),
        sql!("DELETE FROM puzzle_days WHERE solver IN (SELECT person FROM room_people WHERE room = $1)", room),
    ]
}

impl Store {
    /// A member who joined in their own browser is that visitor, wherever they sign in.
    pub async fn solver_in(&self, room: RoomId, person: Person) -> Result<Solver, StoreError> {
        let own = sql!("SELECT visitor FROM room_people WHERE room = $1 AND person = $2", room, person);
        Ok(self.value::<Option<VisitorId>>(own).await?.flatten().map_or(Solver::Member(person), Solver::Visitor))
    }

    pub async fn solved_puzzles(&self, solver: Solver) -> Result<Vec<SolvedPuzzle>, StoreError> {
        let read = |row: &Row| Ok(SolvedPuzzle { game: row.get(0)?, number: row.get(1)?, solved_at: row.get(2)? });
        self.rows(sql!("SELECT game, number, solved_at FROM solved_puzzles WHERE solver = $1", solver), read).await
    }

    /// The latest first.
    pub async fn puzzle_days(&self, solver: Solver) -> Result<Vec<Day>, StoreError> {
        self.values(sql!("SELECT day FROM puzzle_days WHERE solver = $1 ORDER BY day DESC", solver)).await
    }

    /// `day` is that whose puzzle it is, if it counts for a streak.
    pub async fn note_solved(&self, solver: Solver, solved: SolvedPuzzle, day: Option<Day>) -> Result<(), StoreError> {
        const SOLVED: &str = "INSERT INTO solved_puzzles (solver, game, number, solved_at) VALUES ($1, $2, $3, $4)
                              ON CONFLICT (solver, game, number) DO UPDATE SET solved_at = excluded.solved_at";
        const DAY: &str = "INSERT INTO puzzle_days (solver, day) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        let mut writes = Writes::unguarded(vec![sql!(SOLVED, solver, solved.game, solved.number, solved.solved_at)]);
        writes.extend(day.map(|day| sql!(DAY, solver, day)));
        self.commit(writes).await.map(drop)
    }

    /// Forgets those who have solved nothing since `time`.
    pub async fn delete_solvers_before(&self, time: Time) -> Result<(), StoreError> {
        const SOLVED: &str = "DELETE FROM solved_puzzles WHERE solver IN
                              (SELECT solver FROM solved_puzzles GROUP BY solver HAVING max(solved_at) < $1)";
        const DAYS: &str = "DELETE FROM puzzle_days
                            WHERE NOT EXISTS (SELECT 1 FROM solved_puzzles WHERE solver = puzzle_days.solver)";
        self.commit(Writes::unguarded(vec![sql!(SOLVED, time), sql!(DAYS)])).await.map(drop)
    }
}
