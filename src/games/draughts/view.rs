use askama::Template;

use super::{
    Draughts, notation, pdn, position,
    presets::{RULES, usual_in},
    rule::Rule,
    rules::move_along,
};
use crate::{
    games::{
        chequered::{Chequered, Traveller},
        draws::{CLAIM, CLAIMING},
    },
    i18n::Language,
    rules::{Cell, Diagram, Fields, Message, Move, Seat, Selection},
    view::{About, Appearance, Content, News, Offer, Piece, PresetRow, Pressable, Progress, Scene, Sketching, Token},
};

pub static ABOUT: About = About {
    slug: "draughts",
    name: "draughts-name",
    blurb: "draughts-blurb",
    rules,
    fields: &["rule", "position"],
    computer_by_default: true,
    most_seats: 2,
    featured: "",
    usual_in,
    presets: &[PresetRow { label: "draughts-rule", presets: &RULES }],
    numbers: &[],
    texts: &[],
    art: include_str!("../../../templates/games/draughts/art.svg"),
    lesson: |fields, language| Lesson { language, has_flying_kings: rule_in(fields).has_flying_kings() }.render(),
    showcase: "moves=11-15+23-19+8-11+22-17",
    chart: None,
    puzzles: include_str!("puzzles.tsv"),
    high_scores: &[],
    confirms_taps: false,
    numbers_moves: false,
    is_drawn: |_| false,
    usual_clock: "5+3",
    other_records: Some(&pdn::OTHER_RECORDS),
};

/// These are for White and then Black, each for a man and then a king.
const ART: [[&str; 2]; 2] = [["d-white", "d-white-king"], ["d-black", "d-black-king"]];
const NAMES: [[&str; 2]; 2] =
    [["draughts-white-man", "draughts-white-king"], ["draughts-black-man", "draughts-black-king"]];
const CELL_LABELS: [[&str; 2]; 2] =
    [["draughts-cell-white", "draughts-cell-white-king"], ["draughts-cell-black", "draughts-cell-black-king"]];

#[derive(Template)]
#[template(path = "games/draughts/lesson.html")]
struct Lesson {
    language: Language,
    has_flying_kings: bool,
}

fn rule_in(fields: &Fields) -> Rule {
    fields.get("rule").and_then(|rule| rule.parse().ok()).unwrap_or(Rule::English)
}

fn rules(fields: &Fields) -> &'static [&'static str] {
    match rule_in(fields) {
        Rule::English => &["draughts-rules-win", "draughts-rules-english", "draughts-rules-draws"],
        Rule::International | Rule::Brazilian => &["draughts-rules-win", "draughts-rules-most", "draughts-rules-draws"],
        Rule::Russian => &["draughts-rules-win", "draughts-rules-russian", "draughts-rules-draws"],
    }
}

impl Draughts {
    /// 0 for White, and 1 for Black.
    fn colour_of(&self, seat: Seat) -> usize {
        usize::from(self.rule().is_black(seat))
    }

    fn art_of(&self, seat: Seat, is_king: bool) -> &'static str {
        ART[self.colour_of(seat)][usize::from(is_king)]
    }

    fn token(&self, (owner, is_king): (Seat, bool)) -> Token {
        let [colour, kind] = [self.colour_of(owner), usize::from(is_king)];
        let symbol = position::symbol_of(Some((owner, is_king)));
        let content = Content { label: CELL_LABELS[colour][kind], glyph: symbol };
        Token { symbol, art: ART[colour][kind], name: NAMES[colour][kind], content }
    }

    /// The number of the hop that passes over a cell, from 1.
    fn hop_over(&self, path: &[Cell], cell: Cell) -> Option<usize> {
        let grid = self.rule().grid();
        let offset = |end: Cell| (grid.column(end) - grid.column(cell), grid.row(end) - grid.row(cell));
        let passes = |hop: &[Cell]| {
            let [(across, down), (on_across, on_down)] = [offset(hop[0]), offset(hop[1])];
            across.abs() == down.abs() && across * on_down == down * on_across && across * on_across < 0
        };
        path.windows(2).position(passes).map(|place| place + 1)
    }
}

impl Appearance for Draughts {
    fn draw(&self, scene: &Scene) -> askama::Result<String> {
        let rule = self.rule();
        let mut picture = Chequered::new(rule.grid(), scene);
        let last_path = self.last_move.as_ref().map_or(&[][..], |last| &last.path);
        let way_so_far = scene.selection.cells();
        picture.numbers = self.cell_numbers();
        for cell in notation::dark_cells(rule) {
            let Some((owner, is_king)) = self.piece_on(cell) else { continue };
            let art = self.art_of(owner, is_king);
            match way_so_far {
                // In the middle of a capture, the piece is shown where it has come to.
                &[from, .., landing] if from == cell => picture.resting.push((landing, art)),
                _ if last_path.last() == Some(&cell) => {
                    picture.travellers.push(Traveller { art, path: last_path.to_vec() });
                }
                _ => picture.resting.push((cell, art)),
            }
            picture
                .stamps
                .extend(self.hop_over(way_so_far, cell).filter(|_| owner != self.to_move).map(|_| (cell, "d-jumped")));
        }
        for &(cell, was_king) in self.last_move.iter().flat_map(|last| &last.taken) {
            picture.leaving.push((
                cell,
                self.art_of(self.to_move, was_king),
                self.hop_over(last_path, cell).unwrap_or(1),
            ));
        }
        picture.taken =
            [Seat::FIRST, Seat::SECOND].map(|seat| vec![self.art_of(seat, false); self.losses[seat.index()]]);
        picture.marks.extend(last_path.iter().map(|&cell| (cell, "moved")));
        if way_so_far.len() < 2 && scene.viewpoint.is_none_or(|own| own == self.to_move) {
            picture.marks.extend(self.takers().into_iter().map(|cell| (cell, "d-must")));
        }
        picture.marks.extend(way_so_far.iter().map(|&cell| (cell, "chosen")));
        picture.render()
    }

    fn contents(&self) -> Vec<Content> {
        let content = |cell| self.piece_on(cell).map_or(Content::EMPTY, |piece| self.token(piece).content);
        self.rule().grid().cells().map(content).collect()
    }

    fn cell_numbers(&self) -> Vec<(Cell, u8)> {
        let rule = self.rule();
        let numbered = notation::dark_cells(rule).filter(|_| rule.numbers_squares());
        numbered.map(|cell| (cell, notation::number_of(rule, cell) as u8)).collect()
    }

    fn piece(&self, seat: Seat) -> Piece {
        Piece {
            art: self.art_of(seat, false),
            side: ["side-white", "side-black"][self.colour_of(seat)],
            yours: ["draughts-you-white", "draughts-you-black"][self.colour_of(seat)],
        }
    }

    fn sketching(&self) -> Option<&dyn Sketching> {
        Some(self)
    }

    fn goal(&self) -> Message {
        Message::new("draughts-goal")
    }

    fn variant(&self) -> Option<Message> {
        Some(Message::new(RULES[self.rule() as usize].name))
    }

    fn can_be_turned(&self) -> bool {
        true
    }

    fn pressable(&self) -> Pressable {
        Pressable::Only(notation::dark_cells(self.rule()).collect())
    }

    /// The next landing of every path, and each last square that leaves no doubt about the rest.
    fn offer(&self, selection: &Selection) -> Offer {
        let routes = self.routes();
        let mut offer = Offer { starts: routes.iter().map(|route| route.path[0]).collect(), ..Offer::default() };
        if selection.is_empty() {
            offer.choices.extend(self.draws.claim().map(|_| (&CLAIMING, CLAIM)));
            return offer;
        }
        for rest in routes.iter().filter_map(|route| route.path.strip_prefix(selection.cells())) {
            let decides = |end: &&Cell| move_along(&routes, &[selection.cells(), &[**end]].concat()).is_some();
            offer.targets.extend(rest.first());
            offer.targets.extend(rest.last().filter(decides).filter(|&&end| Some(end) != selection.last()));
        }
        offer
    }

    fn show_move(&self, legal: Move) -> String {
        self.route_of(legal).map_or(CLAIMING.word.to_owned(), |route| notation::as_usual(self.rule(), &route))
    }

    fn describe(&self, legal: Move) -> Message {
        let Some(route) = self.route_of(legal) else { return Message::new("draws-claimed") };
        let ids = match route.shift.taken {
            0 => ["draughts-white-moved", "draughts-black-moved"],
            _ => ["draughts-white-took", "draughts-black-took"],
        };
        let [from, to] = [0, route.path.len() - 1].map(|place| notation::usual_name(self.rule(), route.path[place]));
        let message = Message::new(ids[self.colour_of(self.to_move)]).text("from", from).text("to", to);
        message.number("count", route.shift.taken.count_ones())
    }

    fn news(&self) -> Vec<News> {
        let has_crowned = self.last_move.as_ref().is_some_and(|last| last.has_crowned);
        Vec::from_iter(has_crowned.then(|| Message::new("draughts-crowned").into()))
    }

    fn prompt(&self, selection: &Selection, is_first: bool) -> Option<Message> {
        let names = notation::listed(self.rule(), &self.takers());
        match selection.cells() {
            [] if !names.is_empty() => Some(Message::new("draughts-prompt-capture").text("cells", names)),
            [] => self.draws.prompt().or_else(|| is_first.then(|| Message::new("draughts-prompt-start"))),
            [_] => Some(Message::new("draughts-prompt-target")),
            _ => Some(Message::new("draughts-prompt-go-on")),
        }
    }

    fn why_over(&self) -> Option<Message> {
        Some(match self.board.own {
            0 => Message::new("draughts-all-taken"),
            _ if !self.board.can_move() => Message::new("draughts-blocked"),
            _ => self.draws.reason(),
        })
    }

    /// The tray shows what has been taken, but only to the eye.
    fn progress(&self, seat: Seat, _: Option<Seat>) -> Option<Progress> {
        let pieces = if seat == self.to_move { self.board.own } else { self.board.other };
        Some(Progress {
            brief: String::new(),
            spoken: Message::new("draughts-count").number("count", pieces.count_ones()),
        })
    }
}

impl Sketching for Draughts {
    fn tokens(&self) -> Vec<Token> {
        Seat::all(2).flat_map(|seat| [false, true].map(|is_king| self.token((seat, is_king)))).collect()
    }

    fn draw_sketch(&self, sketch: &Diagram, scene: &Scene) -> askama::Result<String> {
        let mut picture = Chequered::of_sketch(self.rule().grid(), sketch, &self.tokens(), scene);
        picture.numbers = self.cell_numbers();
        picture.render()
    }
}
