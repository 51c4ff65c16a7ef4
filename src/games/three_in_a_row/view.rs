use askama::Template;

use super::{ThreeInARow, rules::GRID};
use crate::{
    games::simple_moves::shifted,
    rules::{Diagram, Message, Move, Rules, Seat, Selection},
    view::{About, Appearance, Content, Piece, Point, Scene, Sketching, Token},
};

pub static ABOUT: About = About {
    slug: "three-in-a-row",
    name: "three-name",
    blurb: "three-blurb",
    rules: |_| &["three-rules-move", "three-rules-win"],
    fields: &["position"],
    computer_by_default: false,
    most_seats: 2,
    featured: "",
    usual_in: |_| "",
    presets: &[],
    numbers: &[],
    texts: &[],
    art: include_str!("../../../templates/games/three-in-a-row/art.svg"),
    lesson: |_, _| Ok(include_str!("../../../templates/games/three-in-a-row/lesson.svg").to_owned()),
    showcase: "moves=b3-a2",
    chart: None,
    puzzles: "",
    high_scores: &[],
    confirms_taps: false,
    numbers_moves: false,
    is_drawn: |_| true,
    usual_clock: "2+2",
    other_records: None,
};

const PIECES: [Piece; 2] = [
    Piece { art: "t1", side: "side-blue", yours: "three-you-blue" },
    Piece { art: "t2", side: "side-red", yours: "three-you-red" },
];
const CONTENTS: [Content; 2] =
    [Content { label: "three-cell-blue", glyph: '1' }, Content { label: "three-cell-red", glyph: '2' }];

#[derive(Template)]
#[template(path = "games/three-in-a-row/board.svg")]
struct Picture {
    pieces: Vec<(Seat, Point)>,
    selected: Option<Point>,
    last_move: Vec<Point>,
    winning_line: Option<(Point, Point)>,
}

impl Appearance for ThreeInARow {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let point = |cell| Point::on(GRID, cell);
        let winning_line = self.board.winner().and_then(|winner| {
            let mut cells = GRID.cells().filter(|&cell| self.board.owner(cell) == Some(winner));
            Some((point(cells.next()?).centre(), point(cells.last()?).centre()))
        });
        Picture {
            pieces: self.pieces.iter().map(|&(seat, cell)| (seat, point(cell))).collect(),
            selected: scene.selection.last().map(point),
            last_move: self.last_move.into_iter().flat_map(shifted).map(point).collect(),
            winning_line,
        }
        .render()
    }

    fn contents(&self) -> Vec<Content> {
        GRID.cells().map(|cell| self.board.owner(cell).map_or(Content::EMPTY, |seat| CONTENTS[seat.index()])).collect()
    }

    fn piece(&self, seat: Seat) -> Piece {
        PIECES[seat.index()]
    }

    fn sketching(&self) -> Option<&dyn Sketching> {
        Some(self)
    }

    fn goal(&self) -> Message {
        Message::new("three-goal")
    }

    fn describe(&self, legal: Move) -> Message {
        let id = ["three-blue-moved", "three-red-moved"][self.board.to_move.index()];
        Message::new(id).cells(self.layout(), &self.steps(legal))
    }

    fn why_over(&self) -> Option<Message> {
        Some(Message::new(if self.drawn { "three-repeated" } else { "three-won" }))
    }

    fn prompt(&self, selection: &Selection, is_first: bool) -> Option<Message> {
        if !selection.is_empty() {
            Some(Message::new("three-prompt-target"))
        } else {
            is_first.then(|| Message::new("three-prompt-start"))
        }
    }
}

impl Sketching for ThreeInARow {
    fn tokens(&self) -> Vec<Token> {
        Token::for_each_seat(&PIECES, &CONTENTS)
    }

    fn draw_sketch(&self, sketch: &Diagram, _: &Scene) -> askama::Result<String> {
        let pieces_of = |seat| sketch.cells_of(seat).map(move |cell| (seat, Point::on(GRID, cell)));
        let pieces = Seat::all(2).flat_map(pieces_of).collect();
        Picture { pieces, selected: None, last_move: Vec::new(), winning_line: None }.render()
    }
}
