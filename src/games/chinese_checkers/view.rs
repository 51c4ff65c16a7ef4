use askama::Template;

use super::{
    ChineseCheckers,
    rules::{Army, Journey},
    star::{CORNER_HOLES, Corner, DIRECTIONS, Holes, Hops, LAYOUT, STAR},
};
use crate::{
    rules::{Cell, Diagram, Fields, Message, Move, Rules, Seat, Selection},
    view::{
        About, Appearance, Content, News, Offer, Piece, Point, Preset, PresetRow, Progress, Scene, Sketching, Token,
    },
};

const HOPS: [Preset; 2] =
    [Preset::new("checkers-short-hops", "hops=short"), Preset::new("checkers-long-hops", "hops=long")];

pub static ABOUT: About = About {
    slug: "chinese-checkers",
    name: "checkers-name",
    blurb: "checkers-blurb",
    rules: |fields| match has_long_hops(fields) {
        true => &["checkers-rules-goal", "checkers-rules-any-move", "checkers-rules-long", "checkers-rules-home"],
        false => &["checkers-rules-goal", "checkers-rules-move", "checkers-rules-home"],
    },
    fields: &["players", "hops", "position"],
    computer_by_default: true,
    most_seats: 6,
    featured: "",
    usual_in: |_| "",
    presets: &[
        PresetRow {
            label: "checkers-players",
            presets: &[
                Preset::new("checkers-for-2", "players=2"),
                Preset::new("checkers-for-3", "players=3"),
                Preset::new("checkers-for-4", "players=4"),
                Preset::new("checkers-for-5", "players=5"),
                Preset::new("checkers-for-6", "players=6"),
            ],
        },
        PresetRow { label: "checkers-hops", presets: &HOPS },
    ],
    numbers: &[],
    texts: &[],
    art: include_str!("../../../templates/games/chinese-checkers/art.svg"),
    lesson: |fields, _| Lesson { has_long_hops: has_long_hops(fields) }.render(),
    showcase: "players=6",
    chart: Some("checkers-chart"),
    puzzles: "",
    high_scores: &[],
    confirms_taps: false,
    numbers_moves: false,
    is_drawn: |_| false,
    usual_clock: "5+5",
    other_records: None,
};

/// A little more than a true hexagon's 87, so that holes stay 24 px high on a phone.
const ROW_HEIGHT: i32 = 92;
/// The style sheet has a delay class for each of these. Later hops go together.
const TIMED_HOPS: usize = 25;

const MARBLES: [Content; 6] = [
    Content { label: "checkers-cell-1", glyph: '1' },
    Content { label: "checkers-cell-2", glyph: '2' },
    Content { label: "checkers-cell-3", glyph: '3' },
    Content { label: "checkers-cell-4", glyph: '4' },
    Content { label: "checkers-cell-5", glyph: '5' },
    Content { label: "checkers-cell-6", glyph: '6' },
];
const PIECES: [Piece; 6] = [
    Piece { art: "c1", side: "side-blue", yours: "checkers-you-1" },
    Piece { art: "c2", side: "side-red", yours: "checkers-you-2" },
    Piece { art: "c3", side: "side-green", yours: "checkers-you-3" },
    Piece { art: "c4", side: "side-yellow", yours: "checkers-you-4" },
    Piece { art: "c5", side: "side-purple", yours: "checkers-you-5" },
    Piece { art: "c6", side: "side-black", yours: "checkers-you-6" },
];
/// The names of [`DIRECTIONS`] in the style sheet.
const COMPASS: [&str; 6] = ["east", "south-east", "south-west", "west", "north-west", "north-east"];
const COLOURS: [&str; 6] = ["#1560d4", "#d81f26", "#12933f", "#c99700", "#9333d6", "#363a44"];
/// Mixed by hand: the same colours laid thinly on yellow wood turn grey and brown.
const TINTS: [&str; 6] = ["#a3c6f7", "#f7aba3", "#a5dda8", "#ffe86b", "#d9b0f2", "#b0b4bd"];
const MOVED: [&str; 6] = [
    "checkers-moved-1",
    "checkers-moved-2",
    "checkers-moved-3",
    "checkers-moved-4",
    "checkers-moved-5",
    "checkers-moved-6",
];
/// By the corner at which the target is drawn.
const HEADINGS: [(char, &str); 6] = [
    ('↓', "checkers-heading-bottom"),
    ('↙', "checkers-heading-bottom-left"),
    ('↖', "checkers-heading-top-left"),
    ('↑', "checkers-heading-top"),
    ('↗', "checkers-heading-top-right"),
    ('↘', "checkers-heading-bottom-right"),
];

#[derive(Template)]
#[template(path = "games/chinese-checkers/board.svg")]
struct Picture {
    armies: Vec<DrawnArmy>,
    selected: Option<Point>,
    /// Marbles that completed another seat's corner.
    parked: Vec<Point>,
}

struct DrawnArmy {
    seat: Seat,
    colour: &'static str,
    tint: &'static str,
    target: usize,
    is_home: bool,
    resting: Vec<Point>,
    last_move: Option<DrawnJourney>,
}

struct DrawnJourney {
    /// The page freezes the group with this id, so that later swaps don't cut its hops short.
    id: String,
    /// The centres of the holes, from the first to the last.
    trail: Vec<Point>,
    end: Point,
    /// The classes of one nested group for each hop. Empty if the reader has seen the move.
    hops: Vec<String>,
}

#[derive(Template)]
#[template(path = "games/chinese-checkers/lesson.html")]
struct Lesson {
    has_long_hops: bool,
}

fn has_long_hops(fields: &Fields) -> bool {
    fields.get("hops") == Some("long")
}

fn point(place: Cell) -> Point {
    let (x, y) = STAR.place(place);
    Point { x: x * Point::CELL / 2, y: y * ROW_HEIGHT }
}

fn hop_class(number: usize, from: Cell, to: Cell) -> String {
    let from = STAR.place(from);
    let to = STAR.place(to);
    let offset = (to.0 - from.0, to.1 - from.1);
    let span = offset.1.abs().max((offset.0.abs() + offset.1.abs()) / 2);
    let heading = DIRECTIONS.iter().position(|&(x, y)| (span * x, span * y) == offset).unwrap_or_default();
    let motion = if span == 1 { "slide".to_owned() } else { format!("hop over-{}", span / 2) };
    format!("{motion} heading-{} step-{}", COMPASS[heading], number.min(TIMED_HOPS))
}

impl ChineseCheckers {
    fn bottom(&self, viewpoint: Option<Seat>) -> Corner {
        self.army(viewpoint.unwrap_or(Seat::FIRST)).target.opposite()
    }

    /// Other seats' marbles that counted towards bringing `army` home.
    fn parked_in(&self, army: &Army) -> Holes {
        army.home_at.map_or(Holes::default(), |_| (army.target.holes() & self.occupied()) - army.marbles)
    }

    fn draw_journey(&self, journey: Journey, scene: &Scene) -> DrawnJourney {
        let bottom = self.bottom(scene.viewpoint);
        let mut path = STAR.path(journey.from, journey.to, journey.occupied_before, self.hops);
        path.iter_mut().for_each(|hole| *hole = STAR.seen_from(*hole, bottom));
        let unseen = self.moves_made - journey.number < scene.unseen;
        let hops =
            (1..).zip(path.windows(2)).filter(|_| unseen).map(|(number, ends)| hop_class(number, ends[0], ends[1]));
        let end = STAR.seen_from(journey.to, bottom);
        DrawnJourney {
            id: format!("go{}-{}-{}", journey.number, journey.from.index(), end.index()),
            trail: path.iter().map(|&place| point(place).centre()).collect(),
            end: point(end),
            hops: hops.collect(),
        }
    }
}

impl Appearance for ChineseCheckers {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let bottom = self.bottom(scene.viewpoint);
        let seen = |hole| point(STAR.seen_from(hole, bottom));
        let draw_army = |army: &Army| DrawnArmy {
            seat: army.seat,
            colour: COLOURS[army.seat.index()],
            tint: TINTS[army.seat.index()],
            target: army.target.seen_from(bottom).0,
            is_home: army.home_at.is_some(),
            resting: (army.marbles - army.last_move.iter().map(|last| last.to).collect()).iter().map(seen).collect(),
            last_move: army.last_move.map(|journey| self.draw_journey(journey, scene)),
        };
        Picture {
            armies: self.armies.iter().map(draw_army).collect(),
            selected: scene.selection.last().map(|hole| seen(hole).centre()),
            parked: self
                .armies
                .iter()
                .flat_map(|army| self.parked_in(army).iter())
                .map(|hole| seen(hole).centre())
                .collect(),
        }
        .render()
    }

    fn contents(&self) -> Vec<Content> {
        self.owners().map(|owner| owner.map_or(Content::EMPTY, |seat| MARBLES[seat.index()])).into()
    }

    fn piece(&self, seat: Seat) -> Piece {
        PIECES[seat.index()]
    }

    fn sketching(&self) -> Option<&dyn Sketching> {
        Some(self)
    }

    fn goal(&self) -> Message {
        Message::new("checkers-goal")
    }

    fn variant(&self) -> Option<Message> {
        let id = if self.hops == Hops::Long { "checkers-variant-long" } else { "checkers-variant" };
        Some(Message::new(id).number("count", self.seat_count()))
    }

    fn cell_drawn_at(&self, place: Cell, viewpoint: Option<Seat>) -> Cell {
        STAR.hole_seen_at(place, self.bottom(viewpoint))
    }

    fn offer(&self, selection: &Selection) -> Offer {
        let marbles = self.turn().map_or(Holes::default(), |seat| self.army(seat).marbles);
        let targets =
            selection.last().map_or(Holes::default(), |from| STAR.reachable(from, self.occupied(), self.hops));
        Offer { starts: marbles.iter().collect(), targets: targets.iter().collect(), choices: Vec::new() }
    }

    fn describe(&self, legal: Move) -> Message {
        Message::new(MOVED[self.to_move.index()]).cells(LAYOUT, &self.steps(legal))
    }

    /// Each arrival is told once, with the move that brought it about.
    fn news(&self) -> Vec<News> {
        let mut news = Vec::new();
        for (place, seat) in (1..).zip(self.places()) {
            let army = self.army(seat);
            let about = |message| News { seat: Some(seat), message };
            if army.home_at == Some(self.moves_made) {
                let parked = self.parked_in(army).size();
                news.extend((parked > 0).then(|| about(Message::new("checkers-parked").number("count", parked))));
                news.extend((place > 1).then(|| about(Message::new("checkers-placed").number("number", place))));
            }
        }
        news
    }

    fn why_over(&self) -> Option<Message> {
        Some(Message::new(if self.is_out_of_moves() { "checkers-move-limit" } else { "checkers-won" }))
    }

    fn prompt(&self, selection: &Selection, is_first: bool) -> Option<Message> {
        let id = if !selection.is_empty() {
            Some("checkers-prompt-target")
        } else {
            is_first.then_some("checkers-prompt-start")
        };
        id.map(Message::new)
    }

    fn progress(&self, seat: Seat, viewpoint: Option<Seat>) -> Option<Progress> {
        let army = self.army(seat);
        let home = (army.marbles & army.target.holes()).size();
        let (arrow, heading) = HEADINGS[army.target.seen_from(self.bottom(viewpoint)).0];
        Some(Progress {
            brief: format!("{arrow} {home}/{CORNER_HOLES}"),
            spoken: Message::new(heading).number("count", home),
        })
    }
}

impl Sketching for ChineseCheckers {
    fn tokens(&self) -> Vec<Token> {
        Token::for_each_seat(&PIECES[..self.armies.len()], &MARBLES)
    }

    fn draw_sketch(&self, sketch: &Diagram, scene: &Scene) -> askama::Result<String> {
        let mut shown = self.clone();
        for army in &mut shown.armies {
            army.marbles = sketch.cells_of(army.seat).collect();
        }
        shown.draw(scene)
    }
}
