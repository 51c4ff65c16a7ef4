//! Picking one game out of a file that may hold several.

use crate::{
    rules::{Fields, Message, notation},
    view::OtherRecords,
};

/// A longer list would be no help in finding a game. The later ones can still be opened by their number.
const MOST_TITLES: usize = 1000;
const LONGEST_PART: usize = 30;

/// The game whose `number` is asked for, or else the first, and the notes that say so.
///
/// `title_of` gives whatever tells a game from the others, such as its players and its result.
pub fn pick<G>(mut games: Vec<G>, asked: &Fields, title_of: impl Fn(&G) -> Vec<&str>) -> Result<(G, Fields), Message> {
    let count = games.len();
    let number = asked.parsed("number").ok().map(|number| number.unwrap_or(1));
    let Some(number) = number.filter(|number| (1..=count).contains(number)) else {
        return Err(Message::new("portable-no-such-game").number("count", count));
    };
    let mut notes = Fields::default();
    if count > 1 {
        let titles = (1..).zip(&games).take(MOST_TITLES).map(|(number, game)| title(number, title_of(game)));
        notes.set(OtherRecords::TITLES, titles.collect::<Vec<_>>().join("\n"));
        notes.set(OtherRecords::ONE_OF, format!("{number}-{count}"));
    }
    Ok((games.swap_remove(number - 1), notes))
}

fn title(number: usize, parts: Vec<&str>) -> String {
    let is_known = |part: &&str| part.contains(char::is_alphanumeric) && !part.contains(char::REPLACEMENT_CHARACTER);
    let tidy = |part: &str| part.chars().filter(|&sign| notation::is_harmless(sign)).take(LONGEST_PART).collect();
    let known: Vec<String> = parts.into_iter().filter(is_known).map(tidy).collect();
    format!("{number}. {}", known.join(" · "))
}
