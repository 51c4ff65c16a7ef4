//! From a file to the fields of a record.

use super::syntax::{Outcome, Recorded, games_in};
use crate::{
    games::{draws::CLAIMING, several},
    rules::{Fields, Message, Origin, Rules, Seat, notation},
    table::Cause,
    view::OtherRecords,
};

/// The one game of a file that is to be opened.
pub struct Chosen {
    pub game: Recorded,
    /// On the file's other games.
    notes: Fields,
}

/// The moves of a list that was typed or pasted, without its numbers and remarks.
pub fn split_moves(list: &str) -> Vec<String> {
    match games_in(list) {
        Ok(games) => games.into_iter().flat_map(|game| game.moves).collect(),
        Err(_) => list.split_whitespace().map(str::to_owned).collect(),
    }
}

impl Chosen {
    /// `None` unless the file's first game `fits`. The field `number` picks another.
    pub fn of(text: &str, asked: &Fields, fits: impl Fn(&Recorded) -> bool) -> Option<Result<Chosen, Message>> {
        // That is SGF, whose comments may look like anything.
        if text.trim_start().starts_with('(') {
            return None;
        }
        let position = is_bare_fen(text).then(|| format!("[FEN \"{}\"]", text.trim()));
        let text = position.as_deref().unwrap_or_else(|| without_title(text));
        let games = match games_in(text) {
            Ok(games) => games,
            // What comes before the first bracket that might be open still tells whose file it is.
            Err(reason) => {
                let start = games_in(text.split(['{', '(']).next()?).ok()?;
                return fits(start.first()?).then_some(Err(reason));
            }
        };
        if !fits(games.first()?) {
            return None;
        }
        let picked = several::pick(games, asked, |game| {
            // A result is written with the side that starts first, and in English draughts that is Black.
            let is_english = game.tag("GameType").is_some_and(|kind| kind.starts_with("21"));
            let [first, second] = if is_english { ["Black", "White"] } else { ["White", "Black"] };
            [first, second, "Result", "Date"].into_iter().filter_map(|tag| game.tag(tag)).collect()
        });
        Some(picked.map(|(game, notes)| Chosen { game, notes }))
    }

    /// `setup` holds the game's own fields, and `sides` the tags of the names, in seat order.
    pub fn into_record<G: Rules>(self, setup: Fields, sides: [&str; 2]) -> Fields {
        let Chosen { game: mut recorded, notes } = self;
        let mut record = setup.with_all(notes);
        let is_usual_start = |game: G| {
            let usual = G::set_up(&game.fields().without("position"), Origin::Record);
            usual.is_ok_and(|usual| usual.position() == game.position())
        };
        if let Ok(game) = G::set_up(&record, Origin::Record) {
            record = record.with_all(game.fields());
            if is_usual_start(game) {
                record = record.without("position");
            }
        }
        for (seat, side) in Seat::all(2).zip(sides) {
            record = record.with_some(seat.name_field(), recorded.tag(side));
        }
        // What is not known is written with question marks.
        let is_known = |tag| recorded.tag(tag).is_some_and(|value| value.contains(char::is_alphanumeric));
        let has_occasion = ["Event", "Site", "Date"].into_iter().any(is_known);
        let last = played_through::<G>(&record, &recorded.moves).ok();
        let is_on_time = recorded.tag("Termination").is_some_and(|how| how.to_lowercase().contains("time"));
        let told = recorded.result.filter(|&result| result != Outcome::Open);
        let ending = match (told.or_else(|| Outcome::read(recorded.tag("Result")?)), last) {
            (Some(Outcome::Won(winner)), _) if is_on_time => Some(Cause::OutOfTime(winner.opponent())),
            (Some(Outcome::Won(winner)), _) => Some(Cause::Resigned(winner.opponent())),
            (Some(Outcome::Drawn), Some(last)) if last.find_move(CLAIMING.word).is_ok() => {
                recorded.moves.push(CLAIMING.word.to_owned());
                None
            }
            (Some(Outcome::Drawn), Some(last)) if is_on_time => Some(drawn_on_time(&last).unwrap_or(Cause::Agreed)),
            (Some(Outcome::Drawn), _) => Some(Cause::Agreed),
            (Some(Outcome::Open) | None, _) => None,
        };
        record
            .with("moves", recorded.moves.join(" "))
            .with_some("ending", ending)
            .with_some(OtherRecords::HAD_COMMENTS, recorded.has_comments.then_some(1))
            .with_some(OtherRecords::HAD_VARIATIONS, recorded.has_variations.then_some(1))
            .with_some(OtherRecords::HAD_OCCASION, has_occasion.then_some(1))
    }

    /// How many of the moves are legal with this set-up. `None` if the set-up itself is refused.
    pub fn legal_count<G: Rules>(&self, setup: &Fields) -> Option<usize> {
        G::set_up(setup, Origin::Record).ok()?;
        Some(played_through::<G>(setup, &self.game.moves).err().unwrap_or(self.game.moves.len()))
    }
}

/// The game after the moves, or how many of them are legal.
fn played_through<G: Rules>(setup: &Fields, moves: &[String]) -> Result<G, usize> {
    let mut game = G::set_up(setup, Origin::Record).map_err(|_| 0usize)?;
    for (count, written) in moves.iter().enumerate() {
        game.play(game.find_move(written).map_err(|_| count)?);
    }
    Ok(game)
}

fn drawn_on_time(last: &impl Rules) -> Option<Cause> {
    let late = last.turn()?;
    (!last.can_win_on_time(late.opponent())).then_some(Cause::OutOfTime(late))
}

/// A position by itself: the eight rows of chess, or the side to move and the two lists of draughts.
fn is_bare_fen(text: &str) -> bool {
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let has_rows = first_word.split('/').count() == 8 && first_word.contains(['k', 'K']);
    let has_lists = first_word.starts_with("W:") || first_word.starts_with("B:");
    (has_rows || has_lists) && notation::lines(text.trim()).count() == 1
}

/// A heading, or the start of an e-mail, may stand above the first tag or the first move.
fn without_title(text: &str) -> &str {
    let mut offset = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        if line.trim_start().starts_with(['[', '{']) || line.trim_start().starts_with("1.") {
            return &text[offset..];
        }
        offset += line.len();
    }
    text
}
