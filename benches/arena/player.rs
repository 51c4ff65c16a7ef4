use std::time::{Duration, Instant};

use parlour::{
    games::chinese_checkers::{ChineseCheckers, bot::steps_gained},
    rules::{Budget, Level, Move, Origin, Random, Rules, pick_best},
    table::{Game, History},
};

use crate::{
    Options,
    effort::{Effort, Report},
    engine::Engine,
};

pub enum Player {
    Level(Level, Duration),
    /// In Chinese checkers: the move that gains most, and any move that gains at all.
    LongestMove,
    Forward,
    /// Takes a win when there is one, and otherwise moves at random.
    Child,
    /// Likewise, but also captures when it can.
    Taker,
    Engine(Engine),
}

impl Player {
    pub fn named(name: &str, options: &Options) -> Player {
        let think = Duration::from_millis(options.think_ms);
        match name {
            "longest-move" => Player::LongestMove,
            "forward" => Player::Forward,
            "child" => Player::Child,
            "taker" => Player::Taker,
            "engine" => Player::Engine(Engine::start(options)),
            _ => Player::Level(name.parse::<Level>().expect("a player should be a level"), think),
        }
    }

    pub fn start_game(&mut self) {
        if let Player::Engine(engine) = self {
            engine.is_new_game = true;
        }
    }

    pub fn choose(&mut self, history: &History, random: &mut Random) -> (Move, Effort) {
        let game = history.game();
        let chosen = match self {
            Player::Level(level, think) => {
                let (start, mut budget) = (Instant::now(), Budget::time(*think));
                let chosen = game.choose(*level, &mut budget, random).unwrap();
                let report = Report { nodes: budget.nodes_spent(), depth: budget.depth_reached(), value: None };
                return (chosen, Effort::of_move(start.elapsed(), report, *think));
            }
            Player::Engine(engine) => {
                let answer = engine.choose(history);
                return (answer.chosen, Effort::of_move(answer.time, answer.report, engine.think));
            }
            Player::LongestMove | Player::Forward => {
                let here = ChineseCheckers::set_up(&game.fields().with("position", game.position()), Origin::Record);
                let here = here.expect("this player plays Chinese checkers for two");
                let most = if matches!(self, Player::Forward) { 1 } else { i32::MAX };
                pick_best(game.legal_moves(), |legal| steps_gained(&here, legal).min(most), random).unwrap()
            }
            Player::Child | Player::Taker => {
                let piece_count =
                    |game: &dyn Game| game.contents().iter().filter(|content| !content.is_empty()).count();
                let appeal = |legal: Move| {
                    let mut after = game.boxed_clone();
                    after.play(legal);
                    let wins = after.places().first().copied() == game.turn();
                    (wins, matches!(self, Player::Taker) && piece_count(after.as_ref()) < piece_count(game))
                };
                pick_best(game.legal_moves(), appeal, random).unwrap()
            }
        };
        (chosen, Effort::default())
    }
}
