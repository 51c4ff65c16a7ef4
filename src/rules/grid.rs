use super::Cell;

/// A rectangular board. Columns count from the left and rows from the top, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub width: u8,
    pub height: u8,
}

impl Grid {
    /// The four ways that a line can run, as (columns, rows) for each step.
    pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

    pub const fn square(side: u8) -> Grid {
        Grid { width: side, height: side }
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(Cell::new)
    }

    pub fn cell(self, column: i32, row: i32) -> Option<Cell> {
        let width = i32::from(self.width);
        let height = i32::from(self.height);
        ((0..width).contains(&column) && (0..height).contains(&row)).then(|| Cell::new((row * width + column) as usize))
    }

    pub fn column(self, cell: Cell) -> i32 {
        cell.index() as i32 % i32::from(self.width)
    }

    pub fn row(self, cell: Cell) -> i32 {
        cell.index() as i32 / i32::from(self.width)
    }

    /// Where a cell comes to lie when the board is turned round.
    pub fn opposite(self, cell: Cell) -> Cell {
        Cell::new(self.area() - 1 - cell.index())
    }

    /// The cell `steps` along `direction`, or against it if negative.
    pub fn step(self, cell: Cell, (columns, rows): (i32, i32), steps: i32) -> Option<Cell> {
        self.cell(self.column(cell) + columns * steps, self.row(cell) + rows * steps)
    }

    /// The cells that touch this one by an edge or a corner.
    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Self::DIRECTIONS
            .into_iter()
            .flat_map(move |direction| [-1, 1].map(|steps| self.step(cell, direction, steps)))
            .flatten()
    }

    /// The unbroken run of `belongs` cells through `cell`, which is taken to belong.
    pub fn run(self, cell: Cell, direction: (i32, i32), belongs: impl Fn(Cell) -> bool) -> Run {
        let reach = |sign: i32| {
            let cells = (1..).map_while(|steps| self.step(cell, direction, sign * steps));
            cells.take_while(|&next| belongs(next)).fold((cell, 0), |(_, n), next| (next, n + 1))
        };
        let (first, before) = reach(-1);
        let (last, after) = reach(1);
        Run { first, last, length: before + 1 + after }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: Cell,
    pub last: Cell,
    pub length: u8,
}
