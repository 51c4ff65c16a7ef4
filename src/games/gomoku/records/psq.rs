//! Piskvork's format: a heading with the size, one move a line, and then the names.

use super::{
    super::rules::{BLACK, WHITE},
    from_the_start, grid_of, point_name, rule_named,
};
use crate::{
    rules::{Fields, Message, Seat, notation},
    table::Cause,
};

/// Piskvork takes any other name for the path of an engine, and saves it in its settings.
const PERSON: &str = "homo-";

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
        let rest: Vec<&str> = lines.map(|(_, line)| line.trim()).collect();
        for (seat, name) in Seat::all(2).zip(rest.iter().take_while(|line| !is_code(line))) {
            record.set(seat.name_field(), name.strip_prefix(PERSON).unwrap_or(name).trim_end_matches(".zip"));
        }
        Ok(record.with_all(rest.last().and_then(|last| verdict(last)).unwrap_or_default()))
    })
}

/// Gomocup's judge ends a file with the result and the league, as in `1,Renju`.
fn verdict(line: &str) -> Option<Fields> {
    let (result, league) = line.split_once(',').filter(|(_, league)| league.contains(char::is_alphabetic))?;
    let loser = match result.trim() {
        "0" => None,
        "1" => Some(WHITE),
        "2" => Some(BLACK),
        _ => return None,
    };
    Some(Fields::default().with("ending", Cause::Decided(loser)).with_some("rule", rule_named(league)))
}

pub fn write(record: &Fields) -> Result<String, Message> {
    let game = from_the_start(record)?;
    let grid = game.board.grid;
    // 0:0 stands for two people.
    let mut lines = vec![format!("Piskvorky {0}x{0}, 0:0, 0", grid.width)];
    lines.extend(game.stones.iter().map(|&stone| format!("{},{},0", grid.column(stone) + 1, grid.row(stone) + 1)));
    let names = [BLACK, WHITE].map(|colour| record.get(game.swapped(colour).name_field()));
    if names.iter().any(Option::is_some) {
        lines.extend(names.map(|name| format!("{PERSON}{}", name.unwrap_or("?"))));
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
