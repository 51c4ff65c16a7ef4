use askama::Template;

use super::{
    Reversi,
    board::GRID,
    rules::{LAYOUT, bit_of, cell_at},
};
use crate::{
    games::{move_strings, search::ones, simple_moves::placed},
    i18n::Language,
    rules::{Cell, Diagram, Message, Move, Rules, Seat, Selection},
    view::{
        About, Appearance, Content, News, OtherRecords, Piece, Point, Progress, RecordFormat, Scene, Sketching, Token,
    },
};

pub static ABOUT: About = About {
    slug: "reversi",
    name: "reversi-name",
    blurb: "reversi-blurb",
    rules: |_| &["reversi-rules-move", "reversi-rules-skip", "reversi-rules-win"],
    fields: &["position"],
    computer_by_default: true,
    most_seats: 2,
    featured: "",
    usual_in: |_| "",
    presets: &[],
    numbers: &[],
    texts: &[],
    art: include_str!("../../../templates/games/reversi/art.svg"),
    lesson: |_, _| Ok(include_str!("../../../templates/games/reversi/lesson.svg").to_owned()),
    showcase: "moves=f5d6c3d3c4f4f6f3e6e7",
    chart: None,
    puzzles: include_str!("puzzles.tsv"),
    high_scores: &[],
    confirms_taps: false,
    numbers_moves: false,
    is_drawn: |_| false,
    usual_clock: "5+2",
    other_records: Some(&OTHER_RECORDS),
};

static OTHER_RECORDS: OtherRecords = OtherRecords {
    read: move_strings::read::<Reversi>,
    import_help: "reversi-import-help",
    formats: &[RecordFormat {
        name: "moves",
        label: "record-as-moves",
        extension: "txt",
        holds_many: false,
        write: |record| move_strings::write::<Reversi>(record, |cell| LAYOUT.name(cell).to_string()),
    }],
    ..OtherRecords::NONE
};

const DISCS: [Piece; 2] = [
    Piece { art: "r-black", side: "side-black", yours: "reversi-you-black" },
    Piece { art: "r-white", side: "side-white", yours: "reversi-you-white" },
];

const CONTENTS: [Content; 2] =
    [Content { label: "reversi-cell-black", glyph: 'X' }, Content { label: "reversi-cell-white", glyph: 'O' }];

#[derive(Template, Default)]
#[template(path = "games/reversi/board.svg")]
struct Picture {
    language: Language,
    /// Black's and White's.
    counts: [u32; 2],
    /// The discs that lie still, two rows to a band.
    bands: Vec<Vec<Disc>>,
    turning: Vec<Turning>,
    last: Option<Disc>,
    playable: Vec<Point>,
}

struct Disc {
    art: &'static str,
    at: Point,
}

struct Turning {
    disc: Disc,
    art_before: &'static str,
    /// How many cells it is from the new disc.
    distance: i32,
}

impl Reversi {
    fn count_of(&self, seat: Seat) -> u32 {
        self.discs_of(seat).count_ones()
    }

    fn disc_on(&self, cell: Cell) -> Option<Disc> {
        Some(Disc { art: DISCS[self.owner(cell)?.index()].art, at: Point::on(GRID, cell) })
    }

    fn turning_on(&self, cell: Cell) -> Option<Turning> {
        let last = self.last_move?;
        let across = GRID.column(cell) - GRID.column(last.cell);
        let down = GRID.row(cell) - GRID.row(last.cell);
        let art_before = DISCS[last.seat.opponent().index()].art;
        Some(Turning { disc: self.disc_on(cell)?, art_before, distance: across.abs().max(down.abs()) })
    }
}

impl Appearance for Reversi {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let turned = self.last_move.filter(|_| scene.unseen > 0).map_or(0, |last| last.turned);
        let still = !self.board.empty() & !turned & !self.last_move.map_or(0, |last| bit_of(last.cell));
        let band =
            |number: u32| ones(still & 0xffff << (16 * number)).filter_map(|bit| self.disc_on(cell_at(bit))).collect();
        // Someone who waits would take the opponent's cells for their own.
        let is_waiting = scene.viewpoint.is_some_and(|own| own != self.to_move);
        let playable = if is_waiting { 0 } else { self.board.playable() };
        Picture {
            language: scene.language,
            counts: [Seat::FIRST, Seat::SECOND].map(|seat| self.count_of(seat)),
            bands: (0..4).map(band).collect(),
            turning: ones(turned).filter_map(|bit| self.turning_on(cell_at(bit))).collect(),
            last: self.last_move.and_then(|last| self.disc_on(last.cell)),
            playable: ones(playable).map(|bit| Point::on(GRID, cell_at(bit)).centre()).collect(),
        }
        .render()
    }

    fn contents(&self) -> Vec<Content> {
        const PLAYABLE: Content = Content { label: "reversi-cell-playable", glyph: '*' };
        let playable = self.board.playable();
        let content = |cell| match self.owner(cell) {
            Some(seat) => CONTENTS[seat.index()],
            None if playable & bit_of(cell) != 0 => PLAYABLE,
            None => Content::EMPTY,
        };
        GRID.cells().map(content).collect()
    }

    fn piece(&self, seat: Seat) -> Piece {
        DISCS[seat.index()]
    }

    fn sketching(&self) -> Option<&dyn Sketching> {
        Some(self)
    }

    fn goal(&self) -> Message {
        Message::new("reversi-goal")
    }

    fn describe(&self, legal: Move) -> Message {
        let id = ["reversi-black-placed", "reversi-white-placed"][self.to_move.index()];
        let turned = self.board.enclosed_by(placed(legal).index() as u32).count_ones();
        Message::new(id).cells(LAYOUT, &self.steps(legal)).number("count", turned)
    }

    fn news(&self) -> Vec<News> {
        let (id, mover) = match self.last_move {
            _ if self.has_skipped => ("reversi-is-skipped", self.to_move),
            // The second move may come too soon for anyone to have read about the skip.
            Some(last) if last.followed_a_skip && self.turn().is_some() => ("reversi-was-skipped", last.seat),
            _ => return Vec::new(),
        };
        vec![News { seat: Some(mover.opponent()), message: Message::new(id) }]
    }

    fn prompt(&self, _: &Selection, is_first: bool) -> Option<Message> {
        is_first.then(|| Message::new("reversi-prompt-start"))
    }

    fn why_over(&self) -> Option<Message> {
        let id = if self.board.empty() == 0 { "reversi-full" } else { "reversi-stuck" };
        Some(Message::new(id).number("black", self.count_of(Seat::FIRST)).number("white", self.count_of(Seat::SECOND)))
    }

    fn progress(&self, seat: Seat, _: Option<Seat>) -> Option<Progress> {
        // The board shows the count, but only to the eye.
        Some(Progress {
            brief: String::new(),
            spoken: Message::new("reversi-count").number("count", self.count_of(seat)),
        })
    }
}

impl Sketching for Reversi {
    fn tokens(&self) -> Vec<Token> {
        Token::for_each_seat(&DISCS, &CONTENTS)
    }

    fn draw_sketch(&self, sketch: &Diagram, scene: &Scene) -> askama::Result<String> {
        let discs_of = |seat: Seat| {
            sketch.cells_of(seat).map(move |cell| Disc { art: DISCS[seat.index()].art, at: Point::on(GRID, cell) })
        };
        Picture {
            language: scene.language,
            counts: [Seat::FIRST, Seat::SECOND].map(|seat| discs_of(seat).count() as u32),
            bands: vec![Seat::all(2).flat_map(discs_of).collect()],
            ..Picture::default()
        }
        .render()
    }
}
