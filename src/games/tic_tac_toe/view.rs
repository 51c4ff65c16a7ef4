use askama::Template;

use super::{
    TicTacToe,
    rules::{DEFAULT, LINES, SIDES},
};
use crate::{
    rules::{Cell, Diagram, Message, Move, Rules, Seat, Selection},
    view::{About, Appearance, Content, NumberField, Piece, Point, Preset, PresetRow, Scene, Sketching, Token},
};

pub static ABOUT: About = About {
    slug: "tic-tac-toe",
    name: "tic-name",
    blurb: "tic-blurb",
    rules: |_| &["tic-rules-move", "tic-rules-sizes"],
    fields: &["width", "height", "line", "position"],
    computer_by_default: true,
    most_seats: 2,
    featured: "",
    usual_in: |_| "",
    presets: &[PresetRow {
        label: "panel-presets",
        presets: &[
            Preset::new("tic-preset-classic", "width=3&height=3&line=3"),
            Preset::new("tic-preset-four", "width=7&height=7&line=4"),
            Preset::new("tic-preset-five", "width=15&height=15&line=5"),
            Preset::new("tic-preset-other", ""),
        ],
    }],
    numbers: &[
        NumberField { name: "width", label: "tic-width", range: SIDES, usual: DEFAULT },
        NumberField { name: "height", label: "tic-height", range: SIDES, usual: DEFAULT },
        NumberField { name: "line", label: "tic-line", range: LINES, usual: DEFAULT },
    ],
    texts: &[],
    art: include_str!("../../../templates/games/tic-tac-toe/art.svg"),
    lesson: |_, _| Ok(include_str!("../../../templates/games/tic-tac-toe/lesson.svg").to_owned()),
    showcase: "width=5&height=5&line=4&moves=c3+c4+b2+b3+d5+c2+d4+d1+e5",
    chart: None,
    puzzles: "",
    high_scores: &[],
    confirms_taps: false,
    numbers_moves: false,
    is_drawn: |fields| matches!(fields.get("width"), None | Some("3")),
    usual_clock: "2+2",
    other_records: None,
};

const PIECES: [Piece; 2] =
    [Piece { art: "m1", side: "side-x", yours: "tic-you-x" }, Piece { art: "m2", side: "side-o", yours: "tic-you-o" }];
const CONTENTS: [Content; 2] =
    [Content { label: "tic-cell-x", glyph: 'X' }, Content { label: "tic-cell-o", glyph: 'O' }];

#[derive(Template)]
#[template(path = "games/tic-tac-toe/board.svg")]
struct Picture {
    columns: i32,
    rows: i32,
    /// The rule lines are as thick on the screen whatever the size of a cell.
    pen: i32,
    /// All marks but the last.
    bands: Vec<Vec<(Seat, Point)>>,
    last: Option<(Seat, Point)>,
    animated: bool,
    winning_line: Option<(Point, Point)>,
}

impl Appearance for TicTacToe {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let point = |cell| Point::on(self.board.grid, cell);
        let mark = |cell| Some((self.board.mark(cell)?, point(cell)));
        Picture {
            columns: self.board.grid.width.into(),
            rows: self.board.grid.height.into(),
            pen: if self.board.grid.area() > 100 { 4 } else { 3 },
            bands: self.board.earlier_marks_in_bands(mark),
            last: self.board.last_mark.and_then(mark),
            animated: scene.unseen > 0,
            winning_line: self.board.winning_run.map(|run| (point(run.first).centre(), point(run.last).centre())),
        }
        .render()
    }

    fn contents(&self) -> Vec<Content> {
        self.board
            .grid
            .cells()
            .map(|cell| self.board.mark(cell).map_or(Content::EMPTY, |seat| CONTENTS[seat.index()]))
            .collect()
    }

    fn piece(&self, seat: Seat) -> Piece {
        PIECES[seat.index()]
    }

    fn sketching(&self) -> Option<&dyn Sketching> {
        Some(self)
    }

    fn goal(&self) -> Message {
        Message::new("tic-goal").number("count", self.board.line)
    }

    fn variant(&self) -> Option<Message> {
        let size = format!("{}×{}", self.board.grid.width, self.board.grid.height);
        Some(Message::new("tic-variant").digits("size", size).number("count", self.board.line))
    }

    fn why_over(&self) -> Option<Message> {
        Some(
            self.board
                .winning_run
                .map_or(Message::new("tic-full"), |run| Message::new("tic-won").number("count", run.length)),
        )
    }

    fn winning_cells(&self) -> Vec<Cell> {
        self.board.winning_cells()
    }

    fn describe(&self, legal: Move) -> Message {
        let id = ["tic-x-marked", "tic-o-marked"][self.board.to_move.index()];
        Message::new(id).cells(self.layout(), &self.steps(legal))
    }

    fn prompt(&self, _: &Selection, is_first: bool) -> Option<Message> {
        is_first.then(|| Message::new("tic-prompt-start"))
    }
}

impl Sketching for TicTacToe {
    fn tokens(&self) -> Vec<Token> {
        Token::for_each_seat(&PIECES, &CONTENTS)
    }

    fn draw_sketch(&self, sketch: &Diagram, scene: &Scene) -> askama::Result<String> {
        let mut shown = self.clone();
        shown.board = self.board.with_sketch(sketch);
        shown.draw(scene)
    }
}
