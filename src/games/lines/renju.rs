//! The points that Renju forbids to Black.

use crate::rules::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    Overline,
    DoubleFour,
    DoubleThree,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Point {
    Empty,
    Black,
    /// A white stone, or beyond the edge.
    Blocked,
}

/// What stands at a column and a row.
type Stones<'a> = &'a dyn Fn(i32, i32) -> Point;

/// Five points to each side show whether a five is exact.
const CENTRE: usize = 5;

/// The line through a point, with a black stone on that point.
#[derive(Clone, Copy)]
struct Row([Point; 2 * CENTRE + 1]);

/// Why Black may not play on this empty point.
pub fn forbidden(stones: Stones, at: (i32, i32)) -> Option<Forbidden> {
    let rows = rows_through(stones, at);
    if rows.iter().any(|row| row.run() == 5) {
        return None;
    } else if rows.iter().any(|row| row.run() > 5) {
        return Some(Forbidden::Overline);
    } else if rows.iter().map(|row| row.fours()).sum::<usize>() > 1 {
        return Some(Forbidden::DoubleFour);
    }
    let may_be_three = |row: &Row| row.fours() == 0 && row.ways_to_straight_four().next().is_some();
    // Most points are settled here, without looking any further ahead.
    if rows.iter().filter(|row| may_be_three(row)).count() < 2 {
        return None;
    }
    let after = |column, row| if (column, row) == at { Point::Black } else { stones(column, row) };
    let is_three = |(row, direction): &(Row, (i32, i32))| {
        let is_playable =
            |point| rows_through(&after, point).iter().all(|row| row.run() != 5) && forbidden(&after, point).is_none();
        may_be_three(row) && row.ways_to_straight_four().any(|index| is_playable(along(at, *direction, index)))
    };
    (rows.into_iter().zip(Grid::DIRECTIONS).filter(is_three).count() > 1).then_some(Forbidden::DoubleThree)
}

fn along((column, row): (i32, i32), (right, down): (i32, i32), index: usize) -> (i32, i32) {
    let steps = index as i32 - CENTRE as i32;
    (column + right * steps, row + down * steps)
}

fn rows_through(stones: Stones, at: (i32, i32)) -> [Row; 4] {
    Grid::DIRECTIONS.map(|direction| {
        let point = |index| along(at, direction, index);
        Row(std::array::from_fn(|index| stones(point(index).0, point(index).1))).with(CENTRE)
    })
}

impl Row {
    fn with(mut self, index: usize) -> Row {
        self.0[index] = Point::Black;
        self
    }

    /// The first and the last of the unbroken black stones around the centre.
    fn ends(self) -> (usize, usize) {
        let is_black = |point: &&Point| **point == Point::Black;
        let before = self.0[..CENTRE].iter().rev().take_while(is_black).count();
        (CENTRE - before, CENTRE + self.0[CENTRE + 1..].iter().take_while(is_black).count())
    }

    fn run(self) -> usize {
        let (first, last) = self.ends();
        last - first + 1
    }

    /// The empty points at which the run can grow. No other point can join it with one stone.
    fn growth(self) -> impl Iterator<Item = usize> {
        let (first, last) = self.ends();
        [first.wrapping_sub(1), last + 1].into_iter().filter(move |&index| self.0.get(index) == Some(&Point::Empty))
    }

    fn ways_to_five(self) -> usize {
        self.growth().filter(|&index| self.with(index).run() == 5).count()
    }

    fn is_straight_four(self) -> bool {
        self.run() == 4 && self.ways_to_five() == 2
    }

    fn fours(self) -> usize {
        if self.is_straight_four() { 1 } else { self.ways_to_five() }
    }

    fn ways_to_straight_four(self) -> impl Iterator<Item = usize> {
        self.growth().filter(move |&index| self.with(index).is_straight_four())
    }
}
