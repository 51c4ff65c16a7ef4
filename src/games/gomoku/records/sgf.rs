//! What SGF's properties mean in Gomoku.

use std::fmt::Write;

use super::{
    super::{
        ABOUT, Gomoku,
        rules::{BLACK, WHITE},
    },
    grid_of, play_through, point_name, rule_named,
    sgf_syntax::{self, Property, Tree, escaped},
};
use crate::{
    games::several,
    rules::{Cell, Diagram, Fields, Grid, Layout, Message, Rules, Seat},
    table::Cause,
    view::OtherRecords,
};

/// The letter of each colour.
const LETTERS: [&str; 2] = ["B", "W"];
/// A file of Go that gives no size means the last of these.
const SIZES_OF_GO: [&str; 3] = ["9", "13", "19"];

pub fn read(text: &str, asked: &Fields) -> Option<Result<Fields, Message>> {
    let trees = sgf_syntax::trees_in(text);
    if trees.is_empty() {
        return None;
    }
    let picked = several::pick(trees, asked, |tree| {
        ["PB", "PW", "RE", "DT"].into_iter().filter_map(|name| tree.as_ref().ok()?.value(name)).collect()
    });
    Some(picked.and_then(|(tree, notes)| Ok(record(&tree?, asked)?.with_all(notes))))
}

fn record(tree: &Tree, asked: &Fields) -> Result<Fields, Message> {
    let grid = grid_in(tree, asked)?;
    let first = tree.value("PL").and_then(colour);
    let mut stones = Stones { grid, set_up: vec![None; grid.area()], first, moves: Vec::new() };
    let mut ending = tree.value("RE").and_then(ending);
    let mut is_cut = false;
    let mut properties = tree.main_line.iter();
    while let Some(property) = properties.next() {
        match Turn::of(property, grid) {
            Some(Turn::Resigning(loser)) => ending = Some(Cause::Resigned(loser)),
            Some(Turn::Passing) => is_cut = properties.any(|later| Turn::of(later, grid) == Some(Turn::Placing)),
            Some(Turn::Placing) | None => {
                stones.add(property).map_err(|reason| reason.at_line(property.line))?;
                continue;
            }
        }
        break;
    }
    let has = |names: &[&str]| names.iter().any(|name| tree.value(name).is_some()).then_some(1);
    Ok(Fields::default()
        .with("size", grid.width)
        .with_some("rule", tree.value("RU").and_then(rule_named))
        .with_some("position", stones.position())
        .with("moves", stones.moves.join(" "))
        .with_some(BLACK.name_field(), tree.value("PB"))
        .with_some(WHITE.name_field(), tree.value("PW"))
        // The result belongs to the moves that were cut off.
        .with_some("ending", ending.filter(|_| !is_cut))
        .with_some(OtherRecords::CUT_AT_PASS, is_cut.then_some(1))
        .with_some(OtherRecords::HAD_COMMENTS, has(&["C", "GC"]))
        .with_some(OtherRecords::HAD_VARIATIONS, tree.has_variations.then_some(1))
        .with_some(OtherRecords::HAD_OCCASION, has(&["EV", "PC", "DT"])))
}

/// Gomoku's number is 4, but Renju programs write 5, or Go's 1.
fn grid_in(tree: &Tree, asked: &Fields) -> Result<Grid, Message> {
    let at = |name, reason: Message| tree.find(name).map_or(reason.clone(), |property| reason.at_line(property.line));
    let size = tree
        .value("SZ")
        .map(|size| size.split_once(':').filter(|(width, height)| width == height).map_or(size, |(side, _)| side));
    let is_go = size.is_none_or(|size| SIZES_OF_GO.contains(&size)) && asked.get("game") != Some(ABOUT.slug);
    match tree.value("GM") {
        Some("1") if is_go => {
            Err(at("GM", Message::new("gomoku-sgf-go").followed_by(Message::new("gomoku-sgf-insist"))))
        }
        None | Some("1" | "4" | "5") => grid_of(size.or(asked.get("size"))).map_err(|reason| at("SZ", reason)),
        Some(_) => Err(at("GM", Message::new("gomoku-sgf-other-game"))),
    }
}

/// What a player does with their turn.
#[derive(PartialEq, Eq)]
enum Turn {
    Placing,
    Passing,
    Resigning(Seat),
}

impl Turn {
    /// `None` for a property that is no move.
    fn of(property: &Property, grid: Grid) -> Option<Turn> {
        let mover = colour(&property.name)?;
        Some(match property.value.trim().to_ascii_lowercase().as_str() {
            "" | "pass" => Turn::Passing,
            "tt" if grid.width < 20 => Turn::Passing,
            "resign" => Turn::Resigning(mover),
            _ => Turn::Placing,
        })
    }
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

/// It counts only if the moves leave the game open.
fn ending(result: &str) -> Option<Cause> {
    let result = result.to_ascii_uppercase();
    let Some((winner, how)) = result.split_once('+') else {
        return ["0", "DRAW"].contains(&&*result).then_some(Cause::Agreed);
    };
    let loser = colour(winner.trim())?.opponent();
    Some(match how.trim().chars().next() {
        Some('R') => Cause::Resigned(loser),
        Some('T') => Cause::OutOfTime(loser),
        _ => Cause::Decided(Some(loser)),
    })
}

/// The value of `RE`.
fn result_of(game: &Gomoku, cause: Option<Cause>) -> Option<String> {
    let (winner, how) = match cause {
        None if game.turn().is_some() => return None,
        Some(Cause::Stopped) => return None,
        None => (game.board.winner(), ""),
        Some(cause) => {
            let how = match cause {
                Cause::Resigned(_) => "R",
                Cause::OutOfTime(_) => "T",
                Cause::Absent(_) => "F",
                _ => "",
            };
            (cause.loser().map(|loser| game.swapped(loser).opponent()), how)
        }
    };
    Some(winner.map_or("0".to_owned(), |colour| format!("{}+{how}", LETTERS[colour.index()])))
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
    sgf.extend(result_of(&game, record.parsed("ending")?).map(|result| format!("RE[{result}]")));
    for &stone in &game.stones {
        let _ = write!(sgf, "\n;{}[{}]", LETTERS[game.board.mark(stone).map_or(0, Seat::index)], letters(stone));
    }
    Ok(sgf + ")\n")
}
