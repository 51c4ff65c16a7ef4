use std::fmt::Write;

use askama::Template;

use super::Viewer;
use crate::{rules::Seat, service::Review};

const WIDTH: u64 = 300;
const HEIGHT: u64 = 140;

/// A line for each seat, over the moves of a game.
#[derive(Template)]
#[template(path = "parts/chart.html")]
pub struct Chart {
    title: &'static str,
    piece: &'static str,
    highest: u64,
    moves: usize,
    /// Where the move on the board falls.
    marker: u64,
    series: Vec<Series>,
}

struct Series {
    seat: Seat,
    name: String,
    points: String,
    /// At the move on the board.
    value: u64,
}

impl Chart {
    pub fn new(viewer: &Viewer, review: &Review, shown: usize) -> Option<Chart> {
        let (about, measures) = (viewer.table.kind.about, &review.measures);
        let moves = measures.len() - 1;
        let highest = measures.iter().flatten().copied().max()?.max(1);
        let x = |number: usize| number as u64 * WIDTH / moves.max(1) as u64;
        // No more points than the chart is wide, and always the last.
        let numbers = || (0..moves).step_by(moves / WIDTH as usize + 1).chain([moves]);
        let series = |seat: Seat| {
            let mut points = String::new();
            for number in numbers() {
                let _ = write!(points, "{},{} ", x(number), HEIGHT - measures[number][seat.index()] * HEIGHT / highest);
            }
            Series { seat, name: viewer.name(seat), points, value: measures[shown][seat.index()] }
        };
        Some(Chart {
            title: viewer.language.text(about.chart?),
            piece: about.piece_id,
            highest,
            moves,
            marker: x(shown),
            series: viewer.table.seats().map(series).collect(),
        })
    }
}
