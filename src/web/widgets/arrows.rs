//! The best moves, numbered over a board.

use askama::Template;

use crate::{rules::Layout, view::Point};

/// How far before its end an arrow has its number, so that two which end on one cell can be told apart.
const SET_BACK: f32 = 58.0;

#[derive(Template)]
#[template(path = "widgets/arrows.svg")]
pub struct Arrows {
    layout: Layout,
    /// The best first.
    arrows: Vec<Arrow>,
}

struct Arrow {
    points: Vec<Point>,
    number_at: Point,
}

impl Arrows {
    /// Each move is given as the places of its cells, counted as they are drawn.
    pub fn new(layout: Layout, moves: Vec<Vec<usize>>) -> Arrows {
        let arrow = |places: Vec<usize>| {
            let points: Vec<Point> = places.into_iter().map(|place| centre(layout, place)).collect();
            let number_at = match points[..] {
                [.., from, to] => set_back(from, to),
                [only] => only,
                [] => Point { x: 0, y: 0 },
            };
            Arrow { points, number_at }
        };
        Arrows { layout, arrows: moves.into_iter().map(arrow).collect() }
    }

    fn size(&self) -> [i32; 2] {
        [self.layout.width(), self.layout.height()].map(|cells| i32::from(cells) * Point::CELL)
    }
}

/// Rows that are short are centred.
fn centre(layout: Layout, place: usize) -> Point {
    let mut column = place as i32;
    let mut corner = Point { x: 0, y: 0 };
    for length in layout.row_lengths().map(i32::from) {
        if column < length {
            corner.x = column * Point::CELL + (i32::from(layout.width()) - length) * Point::CELL / 2;
            break;
        }
        column -= length;
        corner.y += Point::CELL;
    }
    corner.centre()
}

fn set_back(from: Point, to: Point) -> Point {
    let [across, down] = [to.x - from.x, to.y - from.y].map(|span| span as f32);
    let share = SET_BACK / across.hypot(down).max(SET_BACK);
    Point { x: to.x - (across * share) as i32, y: to.y - (down * share) as i32 }
}
