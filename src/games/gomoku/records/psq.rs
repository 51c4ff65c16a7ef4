//! Piskvork's format: a heading with the size, one move a line, and then the names.

use super::{
    super::rules::{BLACK, WHITE},
    from_the_start, grid_of, point_name,
};
use crate::rules::{Fields, Message, Seat, notation};

pub fn read(text: &str) -> Option<Result<Fields, Message>> {
    let mut lines = (1..).zip(notation::lines(text)).filter(|(_, line)| !notation::plain(line).is_empty()).peekable();
    let (first, heading) = lines.next().map(|(number, line)| (number, notation::plain(line)))?;
    let size = heading
        .split([' ', ','])
        .find_map(|word| word.split_once(['x', '×']).filter(|(width, _)| width.parse::<u32>().is_ok()));
    let has_moves = lines.peek().is_some_and(|(_, line)| coordinates(line).is_some());
    (heading.starts_with("pi") && heading.contains("kvork") || size.is_some() && has_moves).then(|| {
        let side = size.filter(|(width, height)| width == height).ok_or_else(|| Message::new("gomoku-psq-size"));
        let grid = side.and_then(|(side, _)| grid_of(Some(side))).map_err(|reason| reason.at_line(first))?;
        let mut moves = Vec::new();
        while let Some((number, line, (x, y))) =
            lines.peek().and_then(|&(number, line)| Some((number, line, coordinates(line)?)))
        {
            let point = (x.saturating_sub(1), y.saturating_sub(1));
            moves.push(point_name(grid, point, line.trim()).map_err(|reason| reason.at_line(number))?);
            lines.next();
        }
        let mut record = Fields::default().with("size", grid.width).with("moves", moves.join(" "));
        let names = lines.map(|(_, line)| line.trim()).take_while(|line| !is_code(line));
        Seat::all(2).zip(names).for_each(|(seat, name)| record.set(seat.name_field(), name.trim_end_matches(".zip")));
        Ok(record)
    })
}

pub fn write(record: &Fields) -> Result<String, Message> {
    let game = from_the_start(record)?;
    let grid = game.board.grid;
    let mut lines = vec![format!("Piskvorky {0}x{0}, 11:11, 0", grid.width)];
    lines.extend(game.stones.iter().map(|&stone| format!("{},{},0", grid.column(stone) + 1, grid.row(stone) + 1)));
    // A name that looks like a number would be read as a move or a code.
    let name = |colour| record.get(game.swapped(colour).name_field()).filter(|name| !is_code(name));
    let names = [BLACK, WHITE].map(name);
    if names.iter().any(Option::is_some) {
        lines.extend(names.map(|name| name.unwrap_or("?").to_owned()));
    }
    Ok(lines.join("\r\n") + "\r\n-1\r\n")
}

/// The first two of a line's two or three numbers.
fn coordinates(line: &str) -> Option<(i32, i32)> {
    let numbers: Option<Vec<i64>> = notation::plain(line).split(',').map(|number| number.trim().parse().ok()).collect();
    let small = |number: i64| number.clamp(-1, 1000) as i32;
    match numbers?[..] {
        [x, y] | [x, y, _] => Some((small(x), small(y))),
        _ => None,
    }
}

fn is_code(line: &str) -> bool {
    notation::plain(line).split(',').next().is_some_and(|first| first.trim().parse::<i64>().is_ok())
}
