//! The puzzles of the day, and how far each person has got.

use std::sync::Arc;

use super::{Commons, ServiceError, Visitor};
use crate::{
    puzzle::{Puzzle, Shelf},
    rules::{Day, Time},
    store::{SolvedPuzzle, Solver},
    table::GameType,
};

/// Someone who began before midnight keeps their streak if they finish within this time after it.
const GRACE_MILLIS: i64 = Time::HOUR_MILLIS;

pub struct Puzzles {
    commons: Arc<Commons>,
}

#[derive(Default)]
pub struct Progress {
    solved: Vec<SolvedPuzzle>,
    day_began_at: Time,
}

#[derive(Clone, Copy, Default)]
pub struct Streak {
    /// Up to today, or while no puzzle of today's is solved, up to yesterday.
    pub days: usize,
    pub has_today: bool,
}

impl Progress {
    pub fn has_solved(&self, puzzle: Puzzle) -> bool {
        self.solved_at(puzzle).is_some()
    }

    pub fn has_solved_today(&self, puzzle: Puzzle) -> bool {
        self.solved_at(puzzle).is_some_and(|time| time >= self.day_began_at)
    }

    fn solved_at(&self, puzzle: Puzzle) -> Option<Time> {
        let solved = self.solved.iter().find(|solved| solved.number == puzzle.number && solved.game == puzzle.slug());
        solved.map(|solved| solved.solved_at)
    }
}

impl Puzzles {
    pub(super) fn new(commons: &Arc<Commons>) -> Puzzles {
        Puzzles { commons: commons.clone() }
    }

    /// Those that have puzzles.
    pub fn games(&self) -> impl Iterator<Item = &'static GameType> + use<> {
        self.commons.games.0.iter().filter(|game_type| !game_type.about.puzzles.is_empty())
    }

    pub fn todays(&self, shelf: Shelf) -> Option<Puzzle> {
        self.of_day(shelf, self.commons.clock.today())
    }

    pub async fn progress(&self, visitor: Visitor) -> Result<Progress, ServiceError> {
        let Commons { store, clock, .. } = &*self.commons;
        let Some(solver) = self.solver(visitor).await? else { return Ok(Progress::default()) };
        let day_began_at = clock.today().plus(-1).end_in(&clock.zone);
        Ok(Progress { solved: store.solved_puzzles(solver).await?, day_began_at })
    }

    pub async fn streak(&self, visitor: Visitor) -> Result<Streak, ServiceError> {
        let Some(solver) = self.solver(visitor).await? else { return Ok(Streak::default()) };
        let today = self.commons.clock.today();
        let mut days = self.commons.store.puzzle_days(solver).await?;
        // A change of the site's time zone can leave one in the future.
        days.retain(|&day| day <= today);
        let has_today = days.first() == Some(&today);
        let last = if has_today { today } else { today.plus(-1) };
        let running = std::iter::successors(Some(last), |day| Some(day.plus(-1)));
        Ok(Streak { days: running.zip(days).take_while(|(wanted, had)| wanted == had).count(), has_today })
    }

    /// `admit` is asked before anything is stored for someone new. If it says no, their solution only goes unnoted.
    pub async fn note_solved(
        &self,
        puzzle: Puzzle,
        visitor: Visitor,
        admit: &dyn Fn() -> bool,
    ) -> Result<(), ServiceError> {
        let Commons { store, clock, .. } = &*self.commons;
        let Some(solver) = self.solver(visitor).await? else { return Ok(()) };
        if store.solved_puzzles(solver).await?.is_empty() && !admit() {
            return Ok(());
        }
        let now = clock.now();
        let is_its_day =
            |&day: &Day| self.of_day(puzzle.shelf(), day).is_some_and(|daily| daily.number == puzzle.number);
        let day = [now, now.plus(-GRACE_MILLIS)].map(|time| time.day_in(&clock.zone)).into_iter().find(is_its_day);
        let solved = SolvedPuzzle { game: puzzle.slug().to_owned(), number: puzzle.number, solved_at: now };
        Ok(store.note_solved(solver, solved, day).await?)
    }

    fn of_day(&self, shelf: Shelf, day: Day) -> Option<Puzzle> {
        shelf.of_day(day, self.games().position(|game_type| game_type.about.slug == shelf.game_type.about.slug)?)
    }

    /// On a shared tablet it is the member who has signed in, and not whoever the browser is.
    async fn solver(&self, visitor: Visitor) -> Result<Option<Solver>, ServiceError> {
        let Some(browser) = self.commons.browser(visitor).await? else { return Ok(None) };
        Ok(Some(match browser.sign_ins.iter().find(|sign_in| sign_in.belongs && !sign_in.is_host) {
            Some(sign_in) => self.commons.store.solver_in(sign_in.room, sign_in.person).await?,
            None => Solver::Visitor(browser.device.visitor),
        }))
    }
}
