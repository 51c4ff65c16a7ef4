use std::time::Duration;

use parlour::{
    games::chinese_checkers::{ChineseCheckers, bot::steps_gained},
    rules::{Budget, Level, Move, Random, Rules, Source, pick_best},
    table::Game,
};

use rand::seq::IndexedRandom;

use crate::{Options, gomocup::Engine};

pub enum Player {
    Level(Level, Duration),
    /// In Chinese checkers: the move that gains most, and any move that gains at all.
    LongestMove,
    Forward,
    /// Takes a win when there is one, and otherwise moves at random.
    Child,
    Engine(Engine),
}

impl Player {
    pub fn named(name: &str, options: &Options) -> Player {
        let think = Duration::from_millis(options.think_ms);
        match name {
            "longest-move" => Player::LongestMove,
            "forward" => Player::Forward,
            "child" => Player::Child,
            "engine" => {
                let command = options.engine.as_ref().expect("`engine` needs --engine");
                Player::Engine(Engine::start(command, options.engine_nodes, think))
            }
            _ => Player::Level(Level::parse(name).expect("a player should be a level"), think),
        }
    }

    pub fn start_game(&mut self) {
        if let Player::Engine(engine) = self {
            engine.forget();
        }
    }

    pub fn choose(&mut self, game: &dyn Game, random: &mut Random) -> Move {
        match self {
            Player::Level(level, think) => game.choose(*level, &mut Budget::time(*think), random).unwrap(),
            Player::LongestMove | Player::Forward => {
                let here = ChineseCheckers::set_up(&game.fields().with("position", game.position()), Source::Record);
                let here = here.expect("this player plays Chinese checkers for two");
                let most = if matches!(self, Player::Forward) { 1 } else { i32::MAX };
                pick_best(game.legal_moves(), |legal| steps_gained(&here, legal).min(most), random).unwrap()
            }
            Player::Child => {
                let wins = |legal: &&Move| {
                    let mut after = game.boxed_clone();
                    after.play_unchecked(**legal);
                    after.places().first().copied() == game.turn()
                };
                let moves = game.legal_moves();
                *moves.iter().find(wins).or(moves.choose(random)).unwrap()
            }
            Player::Engine(engine) => engine.choose(game),
        }
    }
}
