use askama::Template;
use cozy_chess::{BitBoard, Color, Square};

use super::{
    Chess, pgn,
    pieces::{self, BLACK_FIGURES, FIGURES, GRID, LAYOUT, cell_of, colour_of, square_of},
    refusals::{HOW_EACH_MOVES, could_castle_with},
    rules::{PROMOTIONS, shift_of},
    san,
};
use crate::{
    games::{
        chequered::{Chequered, Traveller},
        draws::CLAIMING,
    },
    i18n::Language,
    rules::{Cell, Choice, Message, Move, Rules, Seat, Selection, Steps},
    view::{About, Appearance, Content, News, Offer, Piece, Point, Progress, Scene, Sketching},
};

type Kind = cozy_chess::Piece;

pub static ABOUT: About = About {
    slug: "chess",
    name: "chess-name",
    blurb: "chess-blurb",
    rules: |_| &["chess-rules-win", "chess-rules-castling", "chess-rules-pawns", "chess-rules-draws"],
    fields: &["position"],
    computer_by_default: true,
    most_seats: 2,
    featured: "",
    usual_in: |_| "",
    presets: &[],
    numbers: &[],
    texts: &[],
    art: include_str!("../../../templates/games/chess/art.svg"),
    lesson: |_, language| Lesson { language }.render(),
    showcase: "moves=e4+e5+Nf3+Nc6+Bb5",
    chart: None,
    puzzles: include_str!("puzzles.tsv"),
    high_scores: &[],
    confirms_taps: false,
    numbers_moves: false,
    is_drawn: |_| false,
    usual_clock: "5+3",
    other_records: Some(&pgn::OTHER_RECORDS),
};

/// These are by colour, and then by kind.
pub(super) const ART: [[&str; 6]; 2] = [["wp", "wn", "wb", "wr", "wq", "wk"], ["bp", "bn", "bb", "br", "bq", "bk"]];
pub(super) const NAMES: [[&str; 6]; 2] = [
    [
        "chess-white-pawn",
        "chess-white-knight",
        "chess-white-bishop",
        "chess-white-rook",
        "chess-white-queen",
        "chess-white-king",
    ],
    [
        "chess-black-pawn",
        "chess-black-knight",
        "chess-black-bishop",
        "chess-black-rook",
        "chess-black-queen",
        "chess-black-king",
    ],
];
pub(super) const CELL_LABELS: [[&str; 6]; 2] = [
    [
        "chess-cell-white-pawn",
        "chess-cell-white-knight",
        "chess-cell-white-bishop",
        "chess-cell-white-rook",
        "chess-cell-white-queen",
        "chess-cell-white-king",
    ],
    [
        "chess-cell-black-pawn",
        "chess-cell-black-knight",
        "chess-cell-black-bishop",
        "chess-cell-black-rook",
        "chess-cell-black-queen",
        "chess-cell-black-king",
    ],
];
/// In pawns, as players count who is ahead.
const POINTS: [u32; 6] = [1, 3, 3, 5, 9, 0];

#[derive(Template)]
#[template(path = "games/chess/lesson.html")]
struct Lesson {
    language: Language,
}

impl Lesson {
    /// Each piece's art, its sentence, and where it can go from the middle of five by five squares.
    fn pieces(&self) -> impl Iterator<Item = (&'static str, &'static str, Vec<Point>)> {
        Kind::ALL.into_iter().rev().map(|kind| {
            let reached = match kind {
                Kind::Pawn => Square::C7.bitboard() | Square::C8.bitboard(),
                _ => pieces::reach(kind, Color::White, Square::C6, BitBoard::EMPTY),
            };
            let points = reached.iter().map(|square| Point::on(GRID, cell_of(square)).centre());
            let in_sight = points.filter(|at| at.x.max(at.y) < 5 * Point::CELL).collect();
            (ART[0][kind as usize], HOW_EACH_MOVES[kind as usize], in_sight)
        })
    }
}

impl Chess {
    /// The entry of `table` for the piece on a square.
    pub(super) fn pick<T: Copy>(&self, table: [[T; 6]; 2], square: Square) -> Option<T> {
        let board = &self.setting.board;
        Some(table[board.color_on(square)? as usize][board.piece_on(square)? as usize])
    }

    fn points_of(&self, colour: Color) -> u32 {
        Kind::ALL
            .iter()
            .map(|&kind| self.setting.board.colored_pieces(colour, kind).len() * POINTS[kind as usize])
            .sum()
    }

    fn marks(&self, selection: &Selection) -> Vec<(Cell, &'static str)> {
        let mut marks: Vec<_> =
            self.last_shifts.iter().take(1).flatten().map(|&square| (cell_of(square), "moved")).collect();
        marks.extend(selection.cells().iter().map(|&cell| (cell, "chosen")));
        if self.setting.is_check() {
            marks.push((cell_of(self.setting.board.king(self.mover())), "check"));
        }
        marks
    }
}

impl Appearance for Chess {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let mut picture = Chequered::new(GRID, scene);
        for square in self.setting.board.occupied() {
            let Some(art) = self.pick(ART, square) else { continue };
            match self.last_shifts.iter().find(|&&[_, to]| to == square) {
                Some(way) => picture.travellers.push(Traveller { art, path: way.map(cell_of).into() }),
                None => picture.resting.push((cell_of(square), art)),
            }
        }
        let mut taken = self.taken.clone();
        taken.sort_by_key(|&(_, kind)| std::cmp::Reverse(kind));
        for (colour, kind) in taken {
            picture.taken[colour as usize].push(ART[colour as usize][kind as usize]);
        }
        picture.marks = self.marks(&scene.selection);
        picture.render()
    }

    fn contents(&self) -> Vec<Content> {
        let content = |square| {
            Some(Content {
                label: self.pick(CELL_LABELS, square)?,
                glyph: self.pick([FIGURES, BLACK_FIGURES], square)?,
            })
        };
        GRID.cells().map(|cell| content(square_of(cell)).unwrap_or(Content::EMPTY)).collect()
    }

    fn piece(&self, seat: Seat) -> Piece {
        Piece {
            art: ART[seat.index()][Kind::King as usize],
            side: ["side-white", "side-black"][seat.index()],
            yours: ["chess-you-white", "chess-you-black"][seat.index()],
        }
    }

    fn sketching(&self) -> Option<&dyn Sketching> {
        Some(self)
    }

    fn goal(&self) -> Message {
        Message::new("chess-goal")
    }

    fn can_be_turned(&self) -> bool {
        true
    }

    fn offer(&self, selection: &Selection) -> Offer {
        let mut offer = Offer::along_legal_moves(self, selection);
        if let &[king] = selection.cells() {
            let board = &self.setting.board;
            let rooks = board.colored_pieces(self.mover(), Kind::Rook).iter();
            let castles = |rook: &Square| {
                could_castle_with(board, square_of(king), *rook)
                    && self.check(&Steps::on([king, cell_of(*rook)])).is_ok()
            };
            offer.targets.extend(rooks.filter(castles).map(cell_of));
        }
        offer
    }

    fn picture_of(&self, choice: &Choice) -> Option<&'static str> {
        let (kind, _) = PROMOTIONS.iter().find(|(_, offered)| offered == choice)?;
        Some(ART[self.mover() as usize][*kind as usize])
    }

    fn show_move(&self, legal: Move) -> String {
        let figures = [FIGURES, BLACK_FIGURES][self.mover() as usize];
        shift_of(legal).map_or(CLAIMING.word.to_owned(), |shift| san::write(self, shift, figures))
    }

    fn describe(&self, legal: Move) -> Message {
        let Some(shift) = shift_of(legal) else { return Message::new("draws-claimed") };
        let mover = self.mover();
        let name = |colour: Color, kind: Kind| Message::new(NAMES[colour as usize][kind as usize]);
        let victim = self.setting.victim(shift);
        let id = match victim {
            _ if self.setting.is_castling(shift) && shift.to.file() > shift.from.file() => "chess-castled-short",
            _ if self.setting.is_castling(shift) => "chess-castled-long",
            Some(_) if !self.setting.board.occupied().has(shift.to) => "chess-took-en-passant",
            Some(_) => "chess-took",
            None => "chess-moved",
        };
        let piece = Message::new(self.pick(NAMES, shift.from).unwrap_or_default());
        let moving = Message::new(id).cells(LAYOUT, &self.steps(legal)).message("piece", piece);
        let moving = victim.into_iter().fold(moving, |moving, victim| moving.message("victim", name(!mover, victim)));
        match shift.promotion {
            Some(kind) => Message::new("chess-promoted").message("move", moving).message("piece", name(mover, kind)),
            None => moving,
        }
    }

    fn news(&self) -> Vec<News> {
        let is_check = self.setting.is_check() && self.turn().is_some();
        Vec::from_iter(is_check.then(|| Message::new("chess-check").into()))
    }

    fn prompt(&self, selection: &Selection, is_first: bool) -> Option<Message> {
        match selection.cells() {
            [] => self.draws.prompt().or_else(|| is_first.then(|| Message::new("chess-prompt-start"))),
            [_] if self.setting.is_check() => Some(Message::new("chess-prompt-in-check")),
            [_] => Some(Message::new("chess-prompt-target")),
            _ => Some(Message::new("chess-prompt-promotion")),
        }
    }

    fn why_over(&self) -> Option<Message> {
        Some(if self.is_mate() {
            Message::new("chess-mate")
        } else if !self.setting.can_move() {
            Message::new("chess-stalemate")
        } else if self.setting.is_dead() {
            Message::new("chess-dead")
        } else {
            self.draws.reason()
        })
    }

    fn progress(&self, seat: Seat, _: Option<Seat>) -> Option<Progress> {
        let lead = self.points_of(colour_of(seat)).saturating_sub(self.points_of(!colour_of(seat)));
        (lead > 0)
            .then(|| Progress { brief: format!("+{lead}"), spoken: Message::new("chess-ahead").number("count", lead) })
    }
}
