//! Squares and moves as text: in letters, as `c3xe5`, and in the numbers of the dark squares, as `11-15`.

use super::{rule::Rule, rules::Route};
use crate::rules::{Cell, Message, notation};

pub fn in_letters(rule: Rule, route: &Route) -> String {
    joined(route, |cell| rule.layout().name(cell).to_string())
}

/// As the rule's players write it.
pub fn as_usual(rule: Rule, route: &Route) -> String {
    joined(route, |cell| usual_name(rule, cell))
}

pub fn usual_name(rule: Rule, cell: Cell) -> String {
    if rule.numbers_squares() { number_of(rule, cell).to_string() } else { rule.layout().name(cell).to_string() }
}

pub fn listed(rule: Rule, cells: &[Cell]) -> String {
    cells.iter().map(|&cell| usual_name(rule, cell)).collect::<Vec<_>>().join(" / ")
}

fn joined(route: &Route, name: impl Fn(Cell) -> String) -> String {
    let names: Vec<String> = route.path.iter().copied().map(name).collect();
    names.join(if route.shift.taken == 0 { "-" } else { "x" })
}

pub fn dark_cells(rule: Rule) -> impl Iterator<Item = Cell> {
    let grid = rule.grid();
    grid.cells().filter(move |&cell| (grid.row(cell) + grid.column(cell)) % 2 == 1)
}

/// The numbers run in reading order as White sees the board.
pub fn number_of(rule: Rule, cell: Cell) -> usize {
    let place = cell.index() / 2;
    if rule.black_starts() { rule.grid().area() / 2 - place } else { place + 1 }
}

/// A square by its name or its number.
pub fn read_square(rule: Rule, word: &str) -> Result<Cell, Message> {
    let Ok(number) = word.parse::<usize>() else { return rule.layout().parse_cell(word) };
    let numbered = dark_cells(rule).find(|&cell| number_of(rule, cell) == number);
    numbered.ok_or_else(|| Message::new("refused-no-such-cell").quoting(word))
}

/// The squares of a move, whatever stands between them. Whether it captures is for the rules to say.
pub fn read(rule: Rule, text: &str) -> Result<Vec<Cell>, Message> {
    let plain = notation::plain(text);
    let spaced = plain.trim_end_matches(['!', '?', '*']).replace(['-', 'x', '×', 'х', ':'], " ");
    let words = notation::cell_names(&spaced).unwrap_or_else(|| spaced.split_whitespace().collect());
    if words.len() < 2 {
        return Err(Message::new("draughts-not-a-move").quoting(text));
    }
    words.into_iter().map(|word| read_square(rule, word)).collect()
}

/// Russian books give only the column that a move starts from, as `cd4` or `d:f6`. `None` unless just one move fits.
pub fn read_short(rule: Rule, text: &str, routes: &[Route]) -> Option<Vec<Cell>> {
    let bare = notation::plain(text).replace(['-', 'x', '×', 'х', ':', '!', '?'], "");
    let (column, to) = bare.split_at_checked(1)?;
    let to = rule.layout().parse_cell(to).ok().filter(|_| to.starts_with(char::is_alphabetic))?;
    let starts_there = |route: &Route| rule.layout().name(route.path[0]).as_str().starts_with(column);
    let mut fitting = routes.iter().filter(|route| starts_there(route) && route.path.last() == Some(&to));
    let first = fitting.next()?;
    fitting.all(|other| other.legal == first.legal).then(|| first.path.clone())
}
