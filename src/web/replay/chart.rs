use std::fmt::Write;

use askama::Template;

use crate::{i18n::Language, rules::Seat, table::Review, web::table::TableScreen};

const WIDTH: u64 = 300;
const HEIGHT: u64 = 120;

/// A line for each seat, over the moves of a game.
#[derive(Template)]
#[template(path = "replay/chart.html")]
pub struct Chart {
    language: Language,
    title: &'static str,
    highest: u64,
    last_number: usize,
    /// Where the move on the board falls.
    marker: u64,
    series: Vec<Series>,
}

struct Series {
    seat: Seat,
    piece: Option<&'static str>,
    name: String,
    points: String,
    /// At the move on the board.
    value: u64,
}

impl Chart {
    pub fn new(screen: &TableScreen, review: &Review, shown: usize) -> Option<Chart> {
        let language = screen.language;
        let measures = &review.measures;
        let moves = measures.len() - 1;
        let highest = if review.is_of_chances() { 100 } else { measures.iter().flatten().copied().max()?.max(1) };
        let x = |number: usize| number as u64 * WIDTH / moves.max(1) as u64;
        // No more points than the chart is wide, and always the last.
        let numbers = || (0..moves).step_by(moves / WIDTH as usize + 1).chain([moves]);
        let series = |seat: Seat| {
            let mut points = String::new();
            for number in numbers() {
                let _ = write!(points, "{},{} ", x(number), HEIGHT - measures[number][seat.index()] * HEIGHT / highest);
            }
            let piece = screen.piece(seat);
            let name = screen.players().name(seat);
            Series { seat, piece, name, points, value: measures[shown][seat.index()] }
        };
        let title = language.text(if review.is_of_chances() { "review-chances" } else { screen.about().chart? });
        let series = screen.table.seats().map(series).collect();
        let last_number = screen.table.history.number_after(moves);
        Some(Chart { language, title, highest, last_number, marker: x(shown), series })
    }
}
