//! What SGF's properties mean in Gomoku.

use std::fmt::Write;

use super::{
    super::rules::{BLACK, WHITE},
    grid_of, play_through, point_name,
    sgf_syntax::{self, Property, escaped},
};
use crate::{
    games::lines::Rule,
    rules::{Cell, Diagram, Fields, Grid, Layout, Message, Rules, Seat, notation},
};

/// The letter of each colour.
const LETTERS: [&str; 2] = ["B", "W"];

pub fn read(text: &str, asked: &Fields) -> Option<Result<Fields, Message>> {
    let (start, _) = text.match_indices('(').find(|&(at, _)| text[at + 1..].trim_start().starts_with(';'))?;
    let properties = sgf_syntax::main_line(&text[start..], 1 + text[..start].matches('\n').count());
    Some(properties.and_then(|properties| record(&properties, asked)))
}

fn record(properties: &[Property], asked: &Fields) -> Result<Fields, Message> {
    let find = |name| properties.iter().find(|property| property.name == name);
    let value = |name| find(name).map(|property| property.value.trim());
    let at = |name, reason: Message| find(name).map_or(reason.clone(), |property| reason.at_line(property.line));
    match value("GM") {
        None | Some("4") => {}
        Some("1") => return Err(at("GM", Message::new("gomoku-sgf-go"))),
        Some(_) => return Err(at("GM", Message::new("gomoku-sgf-other-game"))),
    }
    let size = value("SZ")
        .map(|size| size.split_once(':').filter(|(width, height)| width == height).map_or(size, |(side, _)| side));
    let grid = grid_of(size.or(asked.get("size"))).map_err(|reason| at("SZ", reason))?;
    let mut stones =
        Stones { grid, set_up: vec![None; grid.area()], first: value("PL").and_then(colour), moves: Vec::new() };
    let is_pass = |property: &Property| {
        colour(&property.name).is_some()
            && (property.value.trim().is_empty() || property.value == "tt" && grid.width < 20)
    };
    for property in properties.iter().take_while(|property| !is_pass(property)) {
        stones.add(property).map_err(|reason| reason.at_line(property.line))?;
    }
    let record = Fields::default().with("size", grid.width).with_some("rule", value("RU").and_then(rule));
    let record = record.with_some("position", stones.position()).with("moves", stones.moves.join(" "));
    let names = record.with_some(BLACK.name_field(), value("PB")).with_some(WHITE.name_field(), value("PW"));
    Ok(names.with_some("ending", value("RE").and_then(ending)))
}

struct Stones {
    grid: Grid,
    set_up: Vec<Option<Seat>>,
    /// The colour that makes the first move.
    first: Option<Seat>,
    moves: Vec<String>,
}

impl Stones {
    fn add(&mut self, Property { name, value, .. }: &Property) -> Result<(), Message> {
        let point = |letters: &str| match letters.trim().to_ascii_lowercase().as_bytes() {
            &[column, row] => (i32::from(column) - i32::from(b'a'), i32::from(row) - i32::from(b'a')),
            _ => (-1, -1),
        };
        if let Some(mover) = colour(name) {
            self.first = if self.moves.is_empty() { Some(mover) } else { self.first };
            if (self.first == Some(mover)) != self.moves.len().is_multiple_of(2) {
                return Err(Message::new("gomoku-sgf-order"));
            }
            self.moves.push(point_name(self.grid, point(value), value)?);
        } else if ["AB", "AW", "AE"].contains(&name.as_str()) {
            self.moves.is_empty().then_some(()).ok_or_else(|| Message::new("gomoku-sgf-late-setup"))?;
            // `aa:cc` is a rectangle of points.
            let (from, to) =
                value.split_once(':').map_or((point(value), point(value)), |(from, to)| (point(from), point(to)));
            point_name(self.grid, from, value).and(point_name(self.grid, to, value))?;
            let points = (from.0..=to.0).flat_map(|column| (from.1..=to.1).map(move |row| (column, row)));
            let cells = points.filter_map(|(column, row)| self.grid.cell(column, row));
            cells.for_each(|cell| self.set_up[cell.index()] = colour(&name[1..]));
        }
        Ok(())
    }

    /// `None` for a game that starts in the usual way.
    fn position(&self) -> Option<Diagram> {
        let count = |colour| self.set_up.iter().filter(|&&stone| stone == Some(colour)).count();
        let to_move = self.first.unwrap_or(if count(BLACK) > count(WHITE) { WHITE } else { BLACK });
        let is_usual = to_move == BLACK && self.set_up.iter().all(Option::is_none);
        (!is_usual).then(|| Diagram::of_seats(Layout::Grid(self.grid), self.set_up.iter().copied(), to_move))
    }
}

fn colour(letter: &str) -> Option<Seat> {
    Seat::all(2).find(|colour| LETTERS[colour.index()] == letter)
}

/// Programs write a rule as a word, or as its number in the Gomocup protocol.
fn rule(written: &str) -> Option<&'static str> {
    let plain = notation::plain(written);
    let names = [
        (Rule::Renju, ["renju", "rif", "2", "4"]),
        (Rule::Freestyle, ["free", "free", "0", "0"]),
        (Rule::Standard, ["standard", "exact", "1", "1"]),
    ];
    let is_meant = |name: &&str| if name.len() == 1 { plain == *name } else { plain.contains(name) };
    names.into_iter().find(|(_, names)| names.iter().any(is_meant)).map(|(rule, _)| rule.as_str())
}

/// As our own records write it. It counts only if the moves leave the game open.
fn ending(result: &str) -> Option<String> {
    let result = result.to_ascii_uppercase();
    let Some((winner, how)) = result.split_once('+') else {
        return ["0", "DRAW"].contains(&&*result).then(|| "agreed".into());
    };
    Some(format!("{} {}", if how.starts_with('T') { "time" } else { "resigned" }, colour(winner.trim())?.opponent()))
}

pub fn write(record: &Fields) -> Result<String, Message> {
    let (game, _) = play_through(record)?;
    let grid = game.board.grid;
    let letters =
        |cell: Cell| String::from_iter([grid.column(cell), grid.row(cell)].map(|at| char::from(b'a' + at as u8)));
    let mut sgf = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]RU[{}]", grid.width, game.board.rule.as_str());
    for (colour, letter) in Seat::all(2).zip(LETTERS) {
        let name = record.get(game.swapped(colour).name_field());
        sgf.extend(name.map(|name| format!("P{letter}[{}]", escaped(name))));
        let set_up: String = Diagram::given_in(record)?
            .iter()
            .flat_map(|given| given.cells_of(colour))
            .map(|cell| format!("[{}]", letters(cell)))
            .collect();
        sgf.extend((!set_up.is_empty()).then(|| format!("A{letter}{set_up}")));
    }
    sgf.extend(Diagram::given_in(record)?.map(|given| format!("PL[{}]", LETTERS[given.to_move.index()])));
    let winner = |loser: &str| Some(LETTERS[game.swapped(loser.parse().ok()?).opponent().index()]);
    let result = match record.get("ending").map(|ending| ending.split_once(' ').unwrap_or((ending, ""))) {
        Some(("agreed", _)) => Some("0".to_owned()),
        Some((how, loser)) => winner(loser).map(|winner| format!("{winner}+{}", if how == "time" { "T" } else { "R" })),
        None if game.turn().is_some() => None,
        None => Some(game.board.winner().map_or("0".to_owned(), |colour| format!("{}+", LETTERS[colour.index()]))),
    };
    sgf.extend(result.map(|result| format!("RE[{result}]")));
    for &stone in &game.stones {
        let _ = write!(sgf, "\n;{}[{}]", LETTERS[game.board.mark(stone).map_or(0, Seat::index)], letters(stone));
    }
    Ok(sgf + ")\n")
}
