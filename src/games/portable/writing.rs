//! From the fields of a record to a file.

use std::fmt::Write;

use crate::{
    games::draws::CLAIM,
    rules::{Fields, Message, Move, Origin, Rules, Seat},
    table::Cause,
};

const LONGEST_LINE: usize = 79;

/// What differs between games.
pub struct Style<G> {
    /// The tags of the names, in seat order.
    pub sides: [&'static str; 2],
    /// For a win of the first seat, a draw, and a win of the second.
    pub results: [&'static str; 3],
    /// Those that say what was played, and from where.
    pub tags: Vec<(&'static str, String)>,
    pub move_text: fn(&G, Move) -> String,
}

pub fn write<G: Rules>(record: &Fields, style_of: impl Fn(&G) -> Style<G>) -> Result<String, Message> {
    let mut game = G::set_up(record, Origin::Record)?;
    let style = style_of(&game);
    let mut words = Vec::new();
    for written in record.get("moves").unwrap_or_default().split_whitespace() {
        let legal = game.find_move(written)?;
        let number = game.move_number().unwrap_or_default();
        match game.turn() {
            _ if legal == CLAIM => {}
            Some(Seat::FIRST) => words.push(format!("{number}. {}", (style.move_text)(&game, legal))),
            _ if words.is_empty() => words.push(format!("{number}... {}", (style.move_text)(&game, legal))),
            _ => words.push((style.move_text)(&game, legal)),
        }
        game.play(legal);
    }
    let cause: Option<Cause> = record.parsed("ending")?;
    let result = result_of(&game, cause).map_or("*", |index| style.results[index]);
    words.push(result.to_owned());

    let given = |name| record.get(name).unwrap_or("?").to_owned();
    let date = record.get("day").map_or("????.??.??".to_owned(), |day| day.replace('-', "."));
    let mut tags = vec![("Event", given("event")), ("Site", "?".to_owned()), ("Date", date), ("Round", given("round"))];
    let mut names: Vec<_> = Seat::all(2).map(|seat| (style.sides[seat.index()], given(seat.name_field()))).collect();
    names.sort_by_key(|&(side, _)| side != "White");
    tags.extend(names);
    tags.push(("Result", result.to_owned()));
    tags.extend(style.tags);
    tags.extend(cause.and_then(termination).map(|how| ("Termination", how.to_owned())));
    let mut text = String::new();
    for (name, value) in tags {
        let _ = writeln!(text, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""));
    }
    Ok(format!("{text}\n{}\n\n", wrapped(&words)))
}

/// Its place in [`Style::results`]. `None` for a game that has no result.
fn result_of(game: &impl Rules, cause: Option<Cause>) -> Option<usize> {
    let winner = match cause {
        None if game.turn().is_some() => return None,
        Some(Cause::Stopped) => return None,
        Some(cause) => cause.loser_in(game).map(Seat::opponent),
        None => game.places().first().copied(),
    };
    Some(winner.map_or(1, |winner| 2 * winner.index()))
}

fn termination(cause: Cause) -> Option<&'static str> {
    match cause {
        Cause::OutOfTime(_) => Some("time forfeit"),
        Cause::Absent(_) => Some("abandoned"),
        Cause::Decided(_) => Some("adjudication"),
        Cause::Rules | Cause::Resigned(_) | Cause::Agreed | Cause::Stopped => None,
    }
}

fn wrapped(words: &[String]) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= LONGEST_LINE => line.extend([" ", word]),
            _ => lines.push(word.clone()),
        }
    }
    lines.join("\n")
}
