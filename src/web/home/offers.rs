//! What the home page offers to play: the games that wait, every game, and today's challenges.

use crate::{
    rules::{Fields, Message},
    service::{Challenge, Listing, Streak, TableEntry},
    store::TryState,
    view::About,
    web::{new_game::Remembered, reader::Reader, tables, widgets::WaitingGame},
};

/// More would push the tiles off a phone's screen.
pub const MOST_WAITING: usize = 4;

pub struct Tile {
    pub address: String,
    pub picture: String,
    pub name: &'static str,
    pub blurb: &'static str,
}

pub struct ChallengeLine {
    pub address: String,
    pub picture: String,
    pub game: &'static str,
    pub title: String,
    pub state: String,
    pub is_due: bool,
    pub streak: Option<String>,
}

pub fn waiting_games(reader: &Reader, listing: &Listing) -> Vec<WaitingGame> {
    let mut games = Vec::new();
    for entry in &listing.tables {
        games.push(match entry {
            Ok(entry) => waiting_game(reader, entry),
            // It is counted among those that wait, and only its own page can delete it.
            Err(id) => WaitingGame::of_damaged(reader, *id),
        });
    }
    games
}

pub fn waiting_game(reader: &Reader, entry: &TableEntry) -> WaitingGame {
    let game = WaitingGame::new(reader, entry.id, entry.game_type.about, entry.changed_at, &tables::state_of(entry));
    let mut game = game.against(&entry.card, entry.person);
    game.note = game.note.or_else(|| Some(reader.language.say(entry.variant.as_ref()?)));
    game
}

impl Tile {
    pub fn new(reader: &Reader, about: &'static About, remembered: &Remembered) -> Tile {
        Tile {
            address: reader.links.game(about.slug, &remembered.quick_setup(about, reader.language)),
            picture: reader.links.cover(about.slug),
            name: reader.language.text(about.name),
            blurb: reader.language.text(about.blurb),
        }
    }
}

impl ChallengeLine {
    pub fn of_puzzles(reader: &Reader, streak: Streak) -> ChallengeLine {
        let language = reader.language;
        ChallengeLine {
            address: reader.links.page("/puzzles"),
            picture: reader.links.cover("puzzles"),
            game: language.text("puzzles-title"),
            title: language.text("puzzles-daily").to_owned(),
            state: language.text(if streak.has_today { "puzzles-done" } else { "puzzles-solve" }).to_owned(),
            is_due: !streak.has_today,
            streak: (streak.days > 0).then(|| language.counting("daily-streak", streak.days)),
        }
    }

    pub fn new(reader: &Reader, challenge: &Challenge) -> ChallengeLine {
        let language = reader.language;
        let links = &reader.links;
        let board = || links.game(challenge.game.slug, &Fields::parse(challenge.list.query));
        let (address, state, is_due) = match challenge.own_try {
            None | Some((_, TryState::Unopened)) => (board(), Message::new("scores-play"), true),
            Some((id, TryState::InPlay)) => (links.other_table(id), Message::new("action-resume"), true),
            Some((id, TryState::Finished { points })) => {
                (links.other_table(id), Message::new("home-points").number("count", points), false)
            }
            Some((_, TryState::Late | TryState::Deleted)) => (board(), Message::new("home-finished"), false),
        };
        ChallengeLine {
            address,
            picture: links.cover(challenge.game.slug),
            game: language.text(challenge.game.name),
            title: language.say(&Message::new(challenge.list.title).digits("day", challenge.day)),
            state: language.say(&state),
            is_due,
            streak: (challenge.streak > 0).then(|| language.counting("daily-streak", challenge.streak)),
        }
    }
}
