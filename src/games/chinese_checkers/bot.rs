use std::cmp::Reverse;

use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    ChineseCheckers, coach, finish,
    race::{Race, Runner, Stride},
    rules::Army,
    search,
    star::{Corner, Hops},
};
use crate::{
    games::simple_moves::{shifted, shifting},
    rules::{Alternative, Bot, Budget, Care, Level, Line, Move, Random, Rules, pick_best},
};

/// With the last marble this near the tip, only the order of the last moves is left to find.
const DOORSTEP: u8 = 5;
/// `easy` takes any of its few longest moves.
const EASY_CHOICES: usize = 4;
/// How often `beginner` looks for a hop at all.
const BEGINNERS_HOPS: f64 = 0.15;
/// What a review usually spends on each move.
const REVIEW_NODES: u64 = 10_000;

impl ChineseCheckers {
    /// As the seat to move sees it.
    fn race(&self) -> Option<Race> {
        let racing = self.turn()?.round(self.seat_count()).map(|seat| self.army(seat));
        let racing = racing.filter(|army| army.home_at.is_none());
        let runners = racing.map(|army| Runner::new(army.marbles, army.target, self.hops)).collect();
        Some(Race { runners, occupied: self.occupied() })
    }

    /// In a game for two, the best moves but `left_out`.
    fn best_lines(&self, left_out: Option<Move>, budget: &mut Budget) -> Vec<Line> {
        let Some(race) = self.race() else { return Vec::new() };
        let mut strides = Vec::new();
        race.own().for_each_stride(race.occupied, |stride| strides.push(stride));
        strides.retain(|&stride| Some(stride.into()) != left_out);
        coach::best_lines(&race, strides, budget)
    }
}

impl Bot for ChineseCheckers {
    fn choose(&self, level: Level, budget: &mut Budget, random: &mut Random) -> Option<Move> {
        let way_back = self.army(self.turn()?).last_move.map(|last| shifting(last.to, last.from));
        choose(&self.race()?, way_back, level, budget, random).map(Stride::into)
    }

    fn alternative(&self, played: Option<Move>, care: Care) -> Option<Alternative> {
        if self.seat_count() > 2 {
            return None;
        }
        Some(Alternative::among(self.best_lines(played, &mut Budget::nodes(care.nodes(REVIEW_NODES))), played))
    }

    fn analyse(&self, budget: &mut Budget, random: &mut Random) -> Vec<Line> {
        if self.seat_count() > 2 {
            return Vec::from_iter(self.choose(Level::Hard, budget, random).map(|best| Line::of(best, None)));
        }
        self.best_lines(None, budget)
    }

    fn needs_search(&self, level: Level) -> bool {
        level == Level::Hard
    }

    fn measure(&self) -> Vec<u64> {
        // The steps that ten marbles in their corner still have between them.
        const AT_HOME: u64 = 20;
        self.armies.iter().map(Army::distance).map(|distance| distance - AT_HOME).collect()
    }
}

fn choose(
    race: &Race,
    way_back: Option<Move>,
    level: Level,
    budget: &mut Budget,
    random: &mut Random,
) -> Option<Stride> {
    let own = race.own();
    let has_passed = || race.rival_marbles().iter().all(|hole| own.target.distance(hole) > own.rear());
    let finish = match level {
        Level::Hard if own.rear() <= DOORSTEP || has_passed() => finish::first_stride(race, budget),
        Level::Beginner if own.rear() >= DOORSTEP => None,
        _ if own.rear() <= DOORSTEP => finish::first_stride(race, &mut Budget::nodes(0)),
        _ => None,
    };
    if let Some(stride) = finish.filter(|&stride| Some(stride.into()) != way_back) {
        return Some(stride);
    }
    let mut choices = sensible_strides(race, way_back);
    choices.shuffle(random);
    match level {
        // A small child mostly walks the marbles a step at a time, and now and then spots one hop.
        Level::Beginner => {
            let longest = if random.random_bool(BEGINNERS_HOPS) { 2 } else { 1 };
            let length = |stride: Stride| own.target.distance(stride.from).abs_diff(own.target.distance(stride.to));
            pick_best(choices, |stride| Reverse(length(stride).max(longest)), random)
        }
        Level::Easy => {
            choices.sort_by_key(|stride| Reverse(stride.gain));
            choices[..choices.len().min(EASY_CHOICES)].choose(random).copied()
        }
        // Counting what the next move could gain is what builds ladders.
        Level::Medium => {
            let next_gain = |stride: Stride| own.after(stride).best_gain(race.occupied.shifted(stride.from, stride.to));
            pick_best(choices, |stride| 4 * stride.gain + 3 * next_gain(stride), random)
        }
        Level::Hard => search::best_stride(race, choices, budget),
    }
}

/// The legal moves, narrowed by each rule of good conduct that leaves any.
fn sensible_strides(race: &Race, way_back: Option<Move>) -> Vec<Stride> {
    let own = race.own();
    let mut strides = Vec::new();
    own.for_each_stride(race.occupied, |stride| strides.push(stride));
    let mut prefer = |wanted: &dyn Fn(Stride) -> bool| {
        if strides.iter().any(|&stride| wanted(stride)) {
            strides.retain(|&stride| wanted(stride));
        }
    };
    prefer(&|stride| Some(stride.into()) != way_back);
    prefer(&|stride| !own.trespasses(stride));
    prefer(&|stride| stride.gain > 0);
    // A marble still at the start when the army from opposite arrives can be walled in for good.
    let start = own.target.opposite();
    let arriving = race.runners[1..].iter().filter(|rival| rival.target == start);
    if arriving.flat_map(|rival| rival.marbles.iter()).any(|hole| start.distance(hole) <= DOORSTEP) {
        prefer(&|stride| start.distance(stride.from) < 2);
        prefer(&|stride| start.holes().contains(stride.from));
    }
    strides
}

/// How many moves `hard` takes to cross an empty board, with a fresh `budget` for each.
pub fn moves_to_cross_alone(budget: impl Fn() -> Budget, random: &mut Random) -> usize {
    let mut runner = Runner::new(Corner(0).holes(), Corner(0).opposite(), Hops::Short);
    let mut moves = 0;
    while !runner.is_home(runner.marbles) {
        let race = Race { runners: vec![runner], occupied: runner.marbles };
        let Some(stride) = choose(&race, None, Level::Hard, &mut budget(), random) else { break };
        runner = runner.after(stride);
        moves += 1;
    }
    moves
}

/// The steps towards home that a move of the seat to move gains. The arena's yardsticks go by it.
pub fn steps_gained(game: &ChineseCheckers, legal: Move) -> i32 {
    let Some(seat) = game.turn() else { return 0 };
    let [from, to] = shifted(legal);
    let target = game.army(seat).target;
    i32::from(target.distance(from)) - i32::from(target.distance(to))
}
