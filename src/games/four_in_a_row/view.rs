use askama::Template;

use super::{
    FourInARow,
    board::{GRID, SIDEWAYS, UP, cell_at, cells_of_fours, fours_along},
    notation,
    rules::LAYOUT,
};
use crate::{
    games::search::ones,
    rules::{Cell, Diagram, Message, Move, Rules, Seat, Selection},
    view::{About, Appearance, Content, Piece, Point, Pressable, Scene, Sketching, Token},
};

pub static ABOUT: About = About {
    slug: "four-in-a-row",
    name: "four-name",
    blurb: "four-blurb",
    rules: |_| &["four-rules-move", "four-rules-win"],
    fields: &["position"],
    computer_by_default: true,
    most_seats: 2,
    featured: "",
    usual_in: |_| "",
    presets: &[],
    numbers: &[],
    texts: &[],
    art: include_str!("../../../templates/games/four-in-a-row/art.svg"),
    lesson: |_, _| Ok(include_str!("../../../templates/games/four-in-a-row/lesson.svg").to_owned()),
    showcase: "moves=4453355626",
    chart: None,
    puzzles: include_str!("puzzles.tsv"),
    high_scores: &[],
    confirms_taps: false,
    numbers_moves: false,
    is_drawn: |_| false,
    usual_clock: "2+2",
    other_records: Some(&notation::OTHER_RECORDS),
};

const DISCS: [Piece; 2] = [
    Piece { art: "f-red", side: "side-red", yours: "four-you-red" },
    Piece { art: "f-yellow", side: "side-yellow", yours: "four-you-yellow" },
];

const CONTENTS: [Content; 2] =
    [Content { label: "four-cell-red", glyph: 'X' }, Content { label: "four-cell-yellow", glyph: 'O' }];

#[derive(Template, Default)]
#[template(path = "games/four-in-a-row/board.svg")]
struct Picture {
    /// All discs but the last.
    discs: Vec<Disc>,
    last: Option<Disc>,
    is_falling: bool,
    /// The art of the disc that waits to be dropped.
    next: Option<&'static str>,
    /// The left edges of the columns that have room.
    open_columns: Vec<i32>,
    winners: Vec<Point>,
}

struct Disc {
    art: &'static str,
    at: Point,
}

impl Appearance for FourInARow {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let point = |cell| Point::on(GRID, cell);
        let disc = |cell| Some(Disc { art: DISCS[self.owner(cell)?.index()].art, at: point(cell) });
        Picture {
            discs: GRID.cells().filter(|&cell| Some(cell) != self.last_disc).filter_map(disc).collect(),
            last: self.last_disc.and_then(disc),
            is_falling: scene.unseen > 0,
            next: self
                .turn()
                .filter(|&seat| scene.viewpoint.is_none_or(|own| own == seat))
                .map(|seat| DISCS[seat.index()].art),
            open_columns: ones(self.board.playable()).map(|bit| point(cell_at(bit)).x).collect(),
            winners: self.winning_cells().into_iter().map(point).collect(),
        }
        .render()
    }

    fn contents(&self) -> Vec<Content> {
        GRID.cells().map(|cell| self.owner(cell).map_or(Content::EMPTY, |seat| CONTENTS[seat.index()])).collect()
    }

    fn piece(&self, seat: Seat) -> Piece {
        DISCS[seat.index()]
    }

    fn sketching(&self) -> Option<&dyn Sketching> {
        Some(self)
    }

    fn goal(&self) -> Message {
        Message::new("four-goal")
    }

    fn pressable(&self) -> Pressable {
        Pressable::Columns((0..GRID.width.into()).map(|number| self.landing(number)).collect())
    }

    fn describe(&self, legal: Move) -> Message {
        let id = ["four-red-dropped", "four-yellow-dropped"][self.to_move.index()];
        Message::new(id).cells(LAYOUT, &self.steps(legal))
    }

    fn prompt(&self, _: &Selection, is_first: bool) -> Option<Message> {
        is_first.then(|| Message::new("four-prompt-start"))
    }

    fn why_over(&self) -> Option<Message> {
        Some(Message::new(if self.board.is_lost() { "four-won" } else { "four-full" }))
    }

    fn winning_cells(&self) -> Vec<Cell> {
        let along = |step| cells_of_fours(fours_along(self.board.other, step), step);
        let cells = SIDEWAYS.into_iter().fold(along(UP), |cells, step| cells | along(step));
        ones(cells).map(cell_at).collect()
    }
}

impl Sketching for FourInARow {
    fn tokens(&self) -> Vec<Token> {
        Token::for_each_seat(&DISCS, &CONTENTS)
    }

    fn draw_sketch(&self, sketch: &Diagram, _: &Scene) -> askama::Result<String> {
        let discs_of = |seat: Seat| {
            sketch.cells_of(seat).map(move |cell| Disc { art: DISCS[seat.index()].art, at: Point::on(GRID, cell) })
        };
        Picture { discs: Seat::all(2).flat_map(discs_of).collect(), ..Picture::default() }.render()
    }
}
