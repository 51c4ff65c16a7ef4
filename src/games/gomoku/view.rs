use askama::Template;

use super::{
    Gomoku,
    presets::{OPENINGS, RULES},
    records,
    rules::{ADD_TWO, BLACK, Phase, SIZES, TAKE_BLACK, TAKE_WHITE, USUAL_SIZE},
};
use crate::{
    games::lines::Rule,
    rules::{Cell, Diagram, Message, Move, Rules, Seat, Selection},
    view::{About, Appearance, Content, NumberField, Piece, Point, PresetRow, Scene, Sketching, Token},
};

pub static ABOUT: About = About {
    slug: "gomoku",
    name: "gomoku-name",
    blurb: "gomoku-blurb",
    rules: |_| &["gomoku-rules-move", "gomoku-rules-variants", "gomoku-rules-swap2"],
    fields: &["size", "rule", "opening", "position"],
    computer_by_default: true,
    most_seats: 2,
    featured: "",
    usual_in: |_| "",
    presets: &[
        PresetRow { label: "gomoku-rule", presets: &RULES },
        PresetRow { label: "gomoku-opening", presets: &OPENINGS },
    ],
    numbers: &[NumberField { name: "size", label: "gomoku-size", range: SIZES, usual: USUAL_SIZE }],
    texts: &[],
    art: include_str!("../../../templates/games/gomoku/art.svg"),
    lesson: |_, _| Ok(include_str!("../../../templates/games/gomoku/lesson.svg").to_owned()),
    showcase: "size=9&moves=e5+e6+d4+f6+d6+f4+c5+f5",
    chart: None,
    puzzles: include_str!("puzzles.tsv"),
    high_scores: &[],
    confirms_taps: true,
    numbers_moves: true,
    is_drawn: |_| false,
    usual_clock: "3+2",
    other_records: Some(&records::OTHER_RECORDS),
};

const STONES: [Piece; 2] = [
    Piece { art: "black", side: "side-black", yours: "gomoku-you-black" },
    Piece { art: "white", side: "side-white", yours: "gomoku-you-white" },
];

const CONTENTS: [Content; 2] =
    [Content { label: "gomoku-cell-black", glyph: 'X' }, Content { label: "gomoku-cell-white", glyph: 'O' }];

#[derive(Template)]
#[template(path = "games/gomoku/board.svg")]
struct Picture {
    size: i32,
    star_points: Vec<Point>,
    /// All stones but the last.
    bands: Vec<Vec<(&'static str, Point)>>,
    last: Option<(&'static str, Point)>,
    animated: bool,
    /// The stone that waits for a second tap.
    pending: Option<(&'static str, Point)>,
    forbidden: Vec<Point>,
    /// Each stone's number and centre, and whether the stone is black.
    numbers: Vec<(usize, Point, bool)>,
    winning_line: Option<(Point, Point)>,
}

impl Gomoku {
    fn is_forbidden(&self, cell: Cell) -> bool {
        self.board.mark(cell).is_none() && !self.board.is_over() && self.board.forbidden(cell).is_some()
    }

    fn star_points(&self) -> Vec<Point> {
        let size = i32::from(self.board.grid.width);
        let near = if size < 13 { 2 } else { 3 };
        let middle = size / 2;
        let far = size - 1 - near;
        let points = [(near, near), (near, far), (far, near), (far, far)]
            .into_iter()
            .chain((size % 2 == 1).then_some((middle, middle)));
        points.map(|(x, y)| Point { x: x * Point::CELL, y: y * Point::CELL }.centre()).collect()
    }
}

impl Appearance for Gomoku {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let board = &self.board;
        let grid = self.board.grid;
        let point = |cell| Point::on(grid, cell);
        let stone = |cell| Some((STONES[board.mark(cell)?.index()].art, point(cell)));
        let numbered = (1..).zip(&self.stones).filter(|_| scene.numbered);
        Picture {
            size: grid.width.into(),
            star_points: self.star_points(),
            bands: board.earlier_marks_in_bands(stone),
            last: board.last_mark.and_then(stone),
            animated: scene.unseen > 0,
            pending: scene.selection.last().map(|cell| (STONES[board.to_move.index()].art, point(cell))),
            forbidden: grid.cells().filter(|&cell| self.is_forbidden(cell)).map(point).collect(),
            numbers: numbered
                .map(|(number, &cell)| (number, point(cell).centre(), board.mark(cell) == Some(BLACK)))
                .collect(),
            winning_line: board.winning_run.map(|run| (point(run.first).centre(), point(run.last).centre())),
        }
        .render()
    }

    fn contents(&self) -> Vec<Content> {
        const FORBIDDEN: Content = Content { label: "gomoku-cell-forbidden", glyph: '!' };
        let content = |cell| match self.board.mark(cell) {
            Some(colour) => CONTENTS[colour.index()],
            None if self.is_forbidden(cell) => FORBIDDEN,
            None => Content::EMPTY,
        };
        self.board.grid.cells().map(content).collect()
    }

    fn piece(&self, seat: Seat) -> Piece {
        if self.has_colours() {
            STONES[self.swapped(seat).index()]
        } else {
            Piece { art: "either", side: "side-undecided", yours: "gomoku-you-undecided" }
        }
    }

    fn sketching(&self) -> Option<&dyn Sketching> {
        Some(self)
    }

    fn goal(&self) -> Message {
        Message::new(match self.board.rule {
            Rule::Freestyle => "gomoku-goal-freestyle",
            Rule::Standard => "gomoku-goal-standard",
            Rule::Renju => "gomoku-goal-renju",
        })
    }

    fn variant(&self) -> Option<Message> {
        let variant = Message::new(if self.is_swap2 { "gomoku-variant-swap2" } else { "gomoku-variant" });
        let rule = Message::new(match self.board.rule {
            Rule::Freestyle => "gomoku-freestyle",
            Rule::Standard => "gomoku-standard",
            Rule::Renju => "gomoku-renju",
        });
        Some(variant.message("rule", rule).digits("size", format!("{0}×{0}", self.board.grid.width)))
    }

    fn describe(&self, legal: Move) -> Message {
        let id = match legal {
            TAKE_BLACK => "gomoku-took-black",
            TAKE_WHITE => "gomoku-took-white",
            ADD_TWO => "gomoku-adds-two",
            _ if self.board.to_move == BLACK => "gomoku-black-placed",
            _ => "gomoku-white-placed",
        };
        Message::new(id).cells(self.layout(), &self.steps(legal))
    }

    fn prompt(&self, selection: &Selection, is_first: bool) -> Option<Message> {
        Some(Message::new(match self.phase {
            _ if !selection.is_empty() => "gomoku-prompt-confirm",
            Phase::Placing { .. } if self.stones.is_empty() => "gomoku-swap2-first",
            Phase::Placing { .. } if self.board.to_move == BLACK => "gomoku-swap2-third",
            Phase::Placing { .. } => "gomoku-swap2-second",
            Phase::Choosing(Seat::SECOND) => "gomoku-swap2-choose-or-more",
            Phase::Choosing(_) => "gomoku-swap2-choose",
            Phase::Playing { .. } => is_first.then_some("gomoku-prompt-start")?,
        }))
    }

    fn why_over(&self) -> Option<Message> {
        Some(Message::new(if self.board.winner().is_some() { "gomoku-won" } else { "gomoku-full" }))
    }

    fn winning_cells(&self) -> Vec<Cell> {
        self.board.winning_cells()
    }
}

impl Sketching for Gomoku {
    fn tokens(&self) -> Vec<Token> {
        Token::for_each_seat(&STONES, &CONTENTS)
    }

    fn draw_sketch(&self, sketch: &Diagram, scene: &Scene) -> askama::Result<String> {
        let mut shown = self.clone();
        shown.board = self.board.with_sketch(sketch);
        shown.draw(scene)
    }
}
