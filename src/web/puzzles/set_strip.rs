//! The puzzles that a room has been set, as far as the reader has got with them.

use askama::Template;

use super::{name_of_shelf, position::Errand};
use crate::{
    i18n::Language,
    puzzle::Puzzle,
    room::{PuzzleSet, Tries},
    rules::{Fields, Message},
    service::RoomSnapshot,
    web::reader::Reader,
};

#[derive(Template)]
#[template(path = "puzzles/set.html")]
pub struct SetStrip {
    language: Language,
    title: String,
    /// Each with whether it is the one on the board.
    puzzles: Vec<(String, Mark, bool)>,
    /// The label and the address of what comes with it: the results, or the room.
    link: Option<(&'static str, String)>,
}

/// How someone has got on with one puzzle.
pub struct Mark {
    /// The same in every language.
    pub sign: String,
    pub class: &'static str,
    pub spoken: String,
}

impl Mark {
    pub fn of(language: Language, tries: Tries) -> Mark {
        let (sign, class, id) = match tries.count() {
            0 => (String::new(), "", "puzzle-untried"),
            count if tries.is_solved => (format!("✓{count}"), "solved", "puzzle-solved-in"),
            count => (format!("✗{count}"), "failed", "puzzle-failed"),
        };
        let mut spoken = Message::new(id).number("count", tries.count());
        if tries.had_hint {
            spoken = spoken.followed_by(Message::new("puzzle-had-hint"));
        }
        Mark { sign: sign + if tries.had_hint { "*" } else { "" }, class, spoken: language.say(&spoken) }
    }
}

impl SetStrip {
    /// `None` unless the room has an open set. `shown` is the puzzle on the board, on a puzzle's own page.
    pub fn new(reader: &Reader, snapshot: &RoomSnapshot, shown: Option<Puzzle>) -> Option<SetStrip> {
        let language = reader.language;
        let room = &snapshot.room;
        let set = room.open_puzzle_set()?;
        let entry = |puzzle: Puzzle| {
            let tries = snapshot.member().map(|member| set.tries(member.id, puzzle.number));
            let is_shown = shown.is_some_and(|shown| (shown.slug(), shown.number) == (puzzle.slug(), puzzle.number));
            (SetStrip::address(reader, snapshot, puzzle), Mark::of(language, tries.unwrap_or_default()), is_shown)
        };
        let link = match shown {
            Some(_) => Some(("room-back", reader.links.room(room.id, ""))),
            None => snapshot.is_host().then(|| ("puzzles-results", reader.links.room(room.id, "/puzzles"))),
        };
        let puzzles = SetStrip::puzzles(reader, set).into_iter().map(entry).collect();
        Some(SetStrip { language, title: SetStrip::title(reader, set), puzzles, link })
    }

    pub fn address(reader: &Reader, snapshot: &RoomSnapshot, puzzle: Puzzle) -> String {
        Errand::Room(snapshot.room.id).address(reader, puzzle, Fields::default())
    }

    pub fn puzzles(reader: &Reader, set: &PuzzleSet) -> Vec<Puzzle> {
        let Some(game_type) = reader.site.games.find(&set.choice.game) else { return Vec::new() };
        Puzzle::all(game_type).filter(|puzzle| set.choice.numbers.contains(&puzzle.number)).collect()
    }

    pub fn title(reader: &Reader, set: &PuzzleSet) -> String {
        let language = reader.language;
        let shelf = SetStrip::puzzles(reader, set).first().map(|first| name_of_shelf(language, first.shelf()));
        format!("{} · {}", shelf.unwrap_or_default(), language.counting("puzzles-length", set.choice.win_in))
    }

    pub(super) fn unsolved(reader: &Reader, snapshot: &RoomSnapshot) -> Vec<Puzzle> {
        let Some(set) = snapshot.room.open_puzzle_set() else { return Vec::new() };
        let mut puzzles = SetStrip::puzzles(reader, set);
        puzzles.retain(|puzzle| snapshot.member().is_none_or(|member| !set.tries(member.id, puzzle.number).is_solved));
        puzzles
    }
}
