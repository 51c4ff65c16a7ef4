//! The rules and the computer, without a server. `every_game` runs over all registered games.

mod catalogues;
mod chess;
mod chinese_checkers;
#[path = "../support/couriers.rs"]
mod couriers;
mod draughts;
mod engine;
mod every_game;
mod four_in_a_row;
mod gomoku;
mod gomoku_records;
mod jewels;
mod known_values;
mod parsers;
mod perfect_play;
mod portable;
mod puzzles;
#[path = "../support/reference.rs"]
mod reference;
mod reversi;
mod reviews;
mod sketches;
mod swiss;
mod tic_tac_toe;
mod tournaments;

use parlour::{
    games,
    rules::{Budget, Click, Fields, Level, Message, Move, Origin, Random, Seat, Selection},
    table::{Game, record},
};
use rand::SeedableRng;

fn start(slug: &str, query: &str) -> Box<dyn Game> {
    games::find(slug).unwrap().set_up(&Fields::parse(query), Origin::Record).unwrap()
}

/// The id of the message with which a set-up is refused.
fn refusal(slug: &str, query: &str) -> &'static str {
    games::find(slug).unwrap().set_up(&Fields::parse(query), Origin::Record).unwrap_err().id
}

fn played(mut game: Box<dyn Game>, moves: &str) -> Box<dyn Game> {
    for written in game.split_moves(moves) {
        game.play(game.find_move(&written).unwrap_or_else(|why| panic!("{written}: {why:?}")));
    }
    game
}

/// The id of the message with which a move is refused.
fn refused(game: &dyn Game, written: &str) -> &'static str {
    game.find_move(written).unwrap_err().id
}

/// Clicks these cells, and then presses the button of a choice if the last word is one. Returns the last refusal.
fn click(game: &mut dyn Game, words: &str) -> Option<Message> {
    let mut selection = Selection::NONE;
    let mut refusal = None;
    for word in words.split(' ') {
        let offered = game.offer(&selection).choices.into_iter().find(|(choice, _)| choice.word == word);
        let click = match offered {
            Some((_, legal)) => Click::Try { attempt: game.steps(legal), keeping: Selection::NONE },
            None => game.click(&selection, game.layout().parse_cell(word).unwrap()),
        };
        (selection, refusal) = match click {
            Click::Select(longer) => (longer, None),
            Click::Refuse(reason) => (Selection::NONE, Some(reason)),
            Click::Try { attempt, keeping } => match game.allow(&attempt).map(|legal| game.play(legal)) {
                Ok(()) => (Selection::NONE, None),
                Err(reason) => (keeping, Some(reason)),
            },
        };
    }
    refusal
}

/// Which game a record is taken for, with these choices in the import form.
fn game_in(text: &str, asked: &str) -> &'static str {
    record::read(text, &Fields::parse(asked), &games::ALL).unwrap().game_type.about.slug
}

fn after(game: &dyn Game, legal: Move) -> Box<dyn Game> {
    let mut next = game.boxed_clone();
    next.play(legal);
    next
}

fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// Lets the computer play every seat to the end, and counts the moves.
fn play_out(game: &mut dyn Game, level: impl Fn(Seat) -> Level, nodes: u64, seed: u64) -> usize {
    let (mut random, mut count) = (random(seed), 0);
    while let Some(seat) = game.turn() {
        let chosen = game.choose(level(seat), &mut Budget::nodes(nodes), &mut random).unwrap();
        game.play(game.verify(chosen).unwrap());
        count += 1;
    }
    count
}
