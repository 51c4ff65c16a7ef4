//! A position as text: our own diagram, or PDN's FEN such as `W:W21,22,K23:B1-12`.

use super::{
    Draughts,
    board::Board,
    notation::{dark_cells, number_of, read_square, usual_name},
    rule::Rule,
};
use crate::rules::{Cell, Diagram, Message, Seat, notation};

/// The men of each seat, and then their kings.
const SYMBOLS: [char; 4] = ['1', '2', '3', '4'];

pub fn symbol_of(piece: Option<(Seat, bool)>) -> char {
    piece.map_or(Diagram::EMPTY, |(owner, is_king)| SYMBOLS[2 * usize::from(is_king) + owner.index()])
}

/// The cell of a bit, on a board that is turned for this seat.
pub fn cell_at(rule: Rule, seat: Seat, square: u32) -> Cell {
    let width = usize::from(rule.grid().width);
    let row = 2 * square as usize / 11;
    let column = 2 * square as usize % 11;
    seen_by(rule, seat, Cell::new((width - 1 - row) * width + column))
}

/// The reverse of [`cell_at`], as a bit. A light square has none.
pub fn bit_of(rule: Rule, seat: Seat, cell: Cell) -> u64 {
    let grid = rule.grid();
    let cell = seen_by(rule, seat, cell);
    let doubled = 11 * (i32::from(grid.height) - 1 - grid.row(cell)) + grid.column(cell);
    u64::from(doubled % 2 == 0) << (doubled / 2)
}

fn seen_by(rule: Rule, seat: Seat, cell: Cell) -> Cell {
    if seat == Seat::FIRST { cell } else { rule.grid().opposite(cell) }
}

/// Only one rule has a board of ten rows, or squares beyond 32.
pub fn rule_implied_by(position: Option<&str>) -> Rule {
    let text = position.unwrap_or_default();
    let mut numbers = text.split(|sign: char| !sign.is_ascii_digit()).filter_map(|digits| digits.parse::<u8>().ok());
    let is_large = if text.contains(':') { numbers.any(|number| number > 32) } else { text.split('/').count() == 10 };
    if is_large { Rule::International } else { Rule::English }
}

pub fn read(rule: Rule, text: &str) -> Result<Diagram, Message> {
    if text.contains(':') { read_fen(rule, text) } else { text.parse() }
}

pub fn board_of(rule: Rule, given: &Diagram) -> Result<Board, Message> {
    given.check_fits(rule.layout(), ".1234", 2)?;
    let mut board = Board { own: 0, other: 0, ..Board::start(rule) };
    for (cell, symbol) in rule.grid().cells().zip(&given.symbols) {
        let Some(kind) = SYMBOLS.iter().position(|known| known == symbol) else { continue };
        let refuse = |id| Err(Message::new(id).text("to", rule.layout().name(cell)));
        let owner = if kind % 2 == 0 { Seat::FIRST } else { Seat::SECOND };
        let is_king = kind >= 2;
        let bit = bit_of(rule, given.to_move, cell);
        if bit == 0 {
            return refuse("draughts-position-light");
        }
        if !is_king && bit_of(rule, owner, cell) & board.last_row() != 0 {
            return refuse("draughts-position-uncrowned");
        }
        *if owner == given.to_move { &mut board.own } else { &mut board.other } |= bit;
        board.kings |= if is_king { bit } else { 0 };
    }
    if board.other == 0 || !board.can_move() { Err(Message::new("position-decided")) } else { Ok(board) }
}

/// The letter of a seat's colour.
fn letter_of(rule: Rule, seat: Seat) -> &'static str {
    if rule.is_black(seat) { "b" } else { "w" }
}

fn read_fen(rule: Rule, text: &str) -> Result<Diagram, Message> {
    let plain = notation::plain(text).replace([' ', '"'], "");
    let mut parts = plain.trim_end_matches('.').split(':');
    let bad = |part: &str| Message::new("draughts-bad-fen").quoting(part);
    let seat_of =
        |part: &str| Seat::all(2).find(|&seat| part.starts_with(letter_of(rule, seat))).ok_or_else(|| bad(part));
    let to_move = seat_of(parts.next().unwrap_or_default())?;
    let mut symbols = vec![Diagram::EMPTY; rule.grid().area()];
    // Some programs add the counts of moves, as H0 and F1.
    for part in parts.filter(|part| !part.starts_with(['h', 'f'])) {
        let owner = seat_of(part)?;
        for entry in part[1..].split(',').filter(|entry| !entry.is_empty()) {
            let squares = entry.trim_start_matches('k');
            let (first, last) = squares.split_once('-').unwrap_or((squares, squares));
            let [first, last] = [read_square(rule, first)?, read_square(rule, last)?];
            let numbers = number_of(rule, first)..=number_of(rule, last);
            let between = dark_cells(rule).filter(|&cell| first != last && numbers.contains(&number_of(rule, cell)));
            for cell in between.chain([first]) {
                symbols[cell.index()] = symbol_of(Some((owner, entry.starts_with('k'))));
            }
        }
    }
    Ok(Diagram::new(rule.layout(), symbols, to_move))
}

pub fn write_fen(game: &Draughts) -> String {
    let rule = game.rule();
    let mut cells: Vec<Cell> = dark_cells(rule).collect();
    cells.sort_by_key(|&cell| number_of(rule, cell));
    let pieces_of = |letter: &str| {
        let entry = |&cell: &Cell| {
            let (_, is_king) = game.piece_on(cell).filter(|&(owner, _)| letter_of(rule, owner) == letter)?;
            Some(format!("{}{}", if is_king { "K" } else { "" }, usual_name(rule, cell)))
        };
        cells.iter().filter_map(entry).collect::<Vec<_>>().join(",")
    };
    format!("{}:W{}:B{}", letter_of(rule, game.to_move).to_uppercase(), pieces_of("w"), pieces_of("b"))
}
