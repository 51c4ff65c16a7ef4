//! Couriers: a game that exists only to try what the real ones do not yet ask of shared code.
//!
//! Each side has one courier on a 4×4 board, whose rows count from the top. A move takes it two
//! steps along the diagonals, or with `presses=columns` along its row, so it has three cells. Then
//! comes a choice: whether it arrives as a `Knight` or as a `pawn`. The first to be knighted twice
//! wins, and after twelve moves it is a draw. Capitals matter, in positions and in moves.
//!
//! It borrows its sentences from other games, because only those are in the catalogue.

use parlour::{
    rules::{
        Bot, Budget, Cell, Choice, Fields, Grid, Layout, Level, Message, Move, Origin, Random, Rules, Seat, Selection,
        Steps,
    },
    table::GameType,
    view::{About, Appearance, Content, Piece, Point, Preset, PresetRow, Pressable, Scene},
};
use rand::seq::IndexedRandom;

pub static GAMES: [GameType; 1] = [GameType::of::<Couriers>(&ABOUT)];

static ABOUT: About = About {
    slug: "couriers",
    name: "three-name",
    blurb: "three-blurb",
    rules: |_| &[],
    fields: &["presses", "position"],
    computer_by_default: false,
    most_seats: 2,
    featured: "",
    usual_in: |_| "",
    presets: &[PresetRow {
        label: "panel-presets",
        presets: &[Preset::new("three-name", "presses=dark"), Preset::new("three-name", "presses=columns")],
    }],
    numbers: &[],
    texts: &[],
    art: r##"<circle id="c1" cx="50" cy="50" r="35" fill="#15d"/><path id="c2" d="M20 20h60v60H20z" fill="#d12"/>"##,
    lesson: |_, _| Ok(String::new()),
    showcase: "",
    chart: None,
    puzzles: "",
    high_scores: &[],
    confirms_taps: false,
    numbers_moves: false,
    is_drawn: |_| false,
    usual_clock: "2+2",
    other_records: None,
};

const GRID: Grid = Grid::square(4);
const LAYOUT: Layout = Layout::GridFromTop(GRID);
const START: &str = "Pa1 Pd4 0 0 0";
const KNIGHTINGS_TO_WIN: u8 = 2;
const MOST_MOVES: u8 = 12;
static KNIGHT: Choice = Choice { word: "Knight", label: "gomoku-take-black" };
static PAWN: Choice = Choice { word: "pawn", label: "gomoku-take-white" };

#[derive(Clone, Debug)]
struct Couriers {
    given: Option<String>,
    by_columns: bool,
    /// In seat order.
    couriers: [Cell; 2],
    knightings: [u8; 2],
    moves_made: u8,
}

impl Couriers {
    fn mover(&self) -> usize {
        usize::from(self.moves_made % 2)
    }

    fn winner(&self) -> Option<Seat> {
        Seat::all(2).find(|seat| self.knightings[seat.index()] == KNIGHTINGS_TO_WIN)
    }

    fn next_to(&self, cell: Cell) -> Vec<Cell> {
        let ways: &[_] = if self.by_columns { &[(1, 0), (-1, 0)] } else { &[(1, 1), (1, -1), (-1, 1), (-1, -1)] };
        ways.iter().filter_map(|&way| GRID.step(cell, way, 1)).collect()
    }

    /// A move's number is its place in this list, so it means nothing in any other position.
    fn routes(&self) -> Vec<Steps> {
        let from = self.couriers[self.mover()];
        let mut routes = Vec::new();
        for over in self.next_to(from) {
            for to in self.next_to(over).into_iter().filter(|&to| to != self.couriers[1 - self.mover()]) {
                routes
                    .extend([&KNIGHT, &PAWN].map(|choice| Steps { cells: vec![from, over, to], choice: Some(choice) }));
            }
        }
        routes
    }
}

impl Rules for Couriers {
    fn set_up(fields: &Fields, _: Origin) -> Result<Couriers, Message> {
        let given = fields.get("position");
        let words: Vec<&str> = given.unwrap_or(START).split(' ').collect();
        let refusal = || Message::new("position-seat");
        let [one, other, own_knightings, others_knightings, moves_made] = words[..] else { return Err(refusal()) };
        let cell = |word: &str| LAYOUT.parse_cell(word.strip_prefix('P').ok_or_else(refusal)?);
        let number = |word: &str| word.parse().map_err(|_| refusal());
        Ok(Couriers {
            given: given.map(str::to_owned),
            by_columns: fields.get("presses") == Some("columns"),
            couriers: [cell(one)?, cell(other)?],
            knightings: [number(own_knightings)?, number(others_knightings)?],
            moves_made: number(moves_made)?,
        })
    }

    fn fields(&self) -> Fields {
        let presses = if self.by_columns { "columns" } else { "dark" };
        Fields::default().with("presses", presses).with_some("position", self.given.as_ref())
    }

    fn layout(&self) -> Layout {
        LAYOUT
    }

    fn seat_count(&self) -> u8 {
        2
    }

    fn position(&self) -> String {
        let [one, other] = self.couriers.map(|cell| LAYOUT.name(cell));
        format!("P{one} P{other} {} {} {}", self.knightings[0], self.knightings[1], self.moves_made)
    }

    fn turn(&self) -> Option<Seat> {
        Seat::all(2).nth(self.mover()).filter(|_| self.winner().is_none() && self.moves_made < MOST_MOVES)
    }

    fn places(&self) -> Vec<Seat> {
        self.winner().map_or_else(Vec::new, |winner| winner.round(2).collect())
    }

    fn legal_moves(&self) -> Vec<Move> {
        let count = if self.turn().is_some() { self.routes().len() } else { 0 };
        (0..count as u64).map(Move::numbered).collect()
    }

    fn steps(&self, legal: Move) -> Steps {
        self.routes().swap_remove(legal.number() as usize)
    }

    fn check(&self, attempt: &Steps) -> Result<Move, Message> {
        let index = self.routes().iter().position(|route| route == attempt);
        index.map(|index| Move::numbered(index as u64)).ok_or_else(|| Message::new("three-illegal"))
    }

    fn play(&mut self, legal: Move) {
        let steps = self.steps(legal);
        let mover = self.mover();
        self.couriers[mover] = steps.cells[2];
        self.knightings[mover] += u8::from(steps.choice == Some(&KNIGHT));
        self.moves_made += 1;
    }

    /// The first cell may be left out, as pages do.
    fn read_move(&self, text: &str) -> Result<Steps, Message> {
        let not_a_move = || Message::new("refused-not-a-move").quoting(text);
        let (names, word) = text.rsplit_once('-').ok_or_else(not_a_move)?;
        let choice = [&KNIGHT, &PAWN].into_iter().find(|choice| choice.word == word).ok_or_else(not_a_move)?;
        let mut cells = names.split('-').map(|name| LAYOUT.parse_cell(name)).collect::<Result<Vec<_>, _>>()?;
        if cells.len() == 2 {
            cells.insert(0, self.couriers[self.mover()]);
        }
        Ok(Steps { cells, choice: Some(choice) })
    }

    fn split_moves(&self, list: &str) -> Vec<String> {
        list.split_whitespace().map(str::to_owned).collect()
    }
}

impl Bot for Couriers {
    fn choose(&self, _: Level, _: &mut Budget, random: &mut Random) -> Option<Move> {
        self.legal_moves().choose(random).copied()
    }
}

impl Appearance for Couriers {
    fn draw(&self, _: &Scene) -> askama::Result<String> {
        let mut picture =
            String::from(r##"<svg viewBox="0 0 400 400" aria-hidden="true"><path d="M0 0h400v400H0z" fill="#eed"/>"##);
        for (seat, cell) in Seat::all(2).zip(self.couriers) {
            let Point { x, y } = Point::on(GRID, cell);
            picture += &format!(r##"<use href="#c{seat}" x="{x}" y="{y}"/>"##);
        }
        Ok(picture + "</svg>")
    }

    fn contents(&self) -> Vec<Content> {
        let mut contents = vec![Content::EMPTY; GRID.area()];
        contents[self.couriers[0].index()] = Content { label: "three-cell-blue", glyph: '1' };
        contents[self.couriers[1].index()] = Content { label: "three-cell-red", glyph: '2' };
        contents
    }

    fn piece(&self, seat: Seat) -> Piece {
        [
            Piece { art: "c1", side: "side-undecided", yours: "three-you-blue" },
            Piece { art: "c2", side: "side-undecided", yours: "three-you-red" },
        ][seat.index()]
    }

    fn goal(&self) -> Message {
        Message::new("three-goal")
    }

    fn pressable(&self) -> Pressable {
        if self.by_columns {
            let row = GRID.row(self.couriers[self.mover()]);
            Pressable::Columns(GRID.cells().filter(|&cell| GRID.row(cell) == row).collect())
        } else {
            Pressable::Only(GRID.cells().filter(|&cell| (GRID.row(cell) + GRID.column(cell)) % 2 == 0).collect())
        }
    }

    fn show_move(&self, legal: Move) -> String {
        let mut steps = self.steps(legal);
        steps.cells.remove(0);
        LAYOUT.write_move(&steps)
    }

    fn describe(&self, legal: Move) -> Message {
        Message::new(["three-blue-moved", "three-red-moved"][self.mover()]).cells(LAYOUT, &self.steps(legal))
    }

    fn prompt(&self, _: &Selection, _: bool) -> Option<Message> {
        None
    }
}
