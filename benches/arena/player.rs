use std::time::Duration;

use parlour::{
    games::chinese_checkers::{ChineseCheckers, bot::longest_forward_move},
    rules::{Budget, Level, Move, Random, Rules, Source},
    table::Game,
};

use crate::{Options, gomocup::Engine};

pub enum Player {
    Level(Level, Duration),
    LongestMove,
    Engine(Engine),
}

impl Player {
    pub fn named(name: &str, options: &Options) -> Player {
        let think = Duration::from_millis(options.think_ms);
        match name {
            "longest-move" => Player::LongestMove,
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
            Player::LongestMove => {
                let here = ChineseCheckers::set_up(&game.fields().with("position", game.position()), Source::Record);
                longest_forward_move(&here.expect("`longest-move` plays Chinese checkers for two"), random).unwrap()
            }
            Player::Engine(engine) => engine.choose(game),
        }
    }
}
