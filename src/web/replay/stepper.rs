use askama::Template;

use super::{addresses::Addresses, chart::Chart, coach::Coach, place::Place};
use crate::{
    i18n::Language,
    rules::{Gauge, Line, Message, Seat},
    service::Snapshot,
    table::Review,
    view::{News, Scene},
    web::{
        reader::Reader,
        table::TableScreen,
        widgets::{self, Board, FormTarget, Marks, Sentence, move_name},
    },
};

/// The board after some of its moves, with the ways to the others: `#replay`.
#[derive(Template)]
#[template(path = "replay/stepper.html")]
pub struct Stepper<'a> {
    language: Language,
    addresses: Addresses<'a>,
    shape: String,
    board: Board,
    gauges: Vec<Gauge>,
    status: Vec<Sentence>,
    place: Place,
    moves: Vec<ListedMove>,
    coach: Coach,
    chart: Option<Chart>,
    branching: Option<FormTarget>,
    analysing: Option<String>,
    turning: Option<String>,
}

struct ListedMove {
    piece: Option<&'static str>,
    number: Option<usize>,
    written: String,
    is_faulty: bool,
    /// Whether it shares its number with the first seat's move before it.
    is_answer: bool,
}

/// One of the four buttons under the board.
struct Step {
    id: &'static str,
    label: &'static str,
    /// An SVG path.
    sign: &'static str,
    address: String,
    /// At either end a button stays, so that it keeps the focus.
    is_idle: bool,
}

impl<'a> Stepper<'a> {
    pub fn new(
        reader: &'a Reader,
        snapshot: &'a Snapshot,
        place: Place,
        review: Option<&Review>,
        lines: &[Line],
    ) -> askama::Result<Stepper<'a>> {
        let screen = TableScreen::new(reader, snapshot, None);
        let history = &screen.table.history;
        let language = screen.language;
        let shown = place.shown;
        let addresses = Addresses { reader, table: screen.table.id, is_review: review.is_some() };
        let fault_of = |number| review.and_then(|review| review.faults.get(&number).copied());

        let mut game = history.after(shown);
        let mut last = history.numbered(shown);
        for played in &place.line[..place.step] {
            game.play(played.made);
            last = Some(played);
        }

        let position = match place.line.len() {
            0 if shown == 0 => Message::new("replay-start"),
            0 => Message::new("replay-position")
                .number("number", history.number_after(shown))
                .number("total", history.count_on_board()),
            total => Message::new("replay-line").number("number", place.step).number("total", total),
        };
        let mut status = vec![Sentence::new(None, language.say(&position), "main")];
        let mut in_sight = Vec::new();
        if let Some(last) = last {
            status.push(Sentence::new(screen.piece(last.seat), language.say(&last.description), ""));
            in_sight.extend(&last.steps.cells);
        }
        for News { seat, message } in game.news() {
            let message = seat.into_iter().fold(message, |message, seat| screen.players().naming(message, seat));
            status.push(Sentence::new(None, language.say(&message), ""));
        }

        let mut hinted = Vec::new();
        if let Some(best) = lines.first() {
            hinted = history.after(shown).steps(best.moves[0]).cells;
        } else if let Some(fault) = fault_of(shown).filter(|_| place.line.is_empty()) {
            hinted = history.after(shown - 1).steps(fault.better).cells;
            status.push(Sentence::new(None, Coach::explain(&screen, shown, fault), "refusal"));
        }
        in_sight.extend(&hinted);

        let mut moves = Vec::new();
        for (number, played) in (1..).zip(history.moves()) {
            let is_faulty = fault_of(number).is_some();
            moves.push(ListedMove {
                piece: screen.piece(played.seat),
                number: Some(played.number).filter(|_| played.is_on_board()),
                written: move_name(language, &played.steps, &played.shown),
                is_faulty,
                is_answer: game.move_number().is_some() && played.seat == Seat::SECOND,
            });
        }
        let numbered = reader.preferences.numbers;
        let is_turned = reader.links.turned;
        let scene = Scene { language, viewpoint: screen.viewpoint(), is_turned, numbered, ..Scene::default() };
        let goes_on = game.turn().is_some() && place.line.is_empty();
        Ok(Stepper {
            language,
            addresses,
            shape: widgets::shape(&*game, &scene),
            board: Board::new(&*game, &scene, &Marks { hinted, in_sight, ..Marks::default() })?,
            gauges: game.solitaire().map_or_else(Vec::new, |solitaire| solitaire.gauges()),
            status,
            moves,
            coach: Coach::new(&screen, addresses, review, shown, lines),
            chart: review.and_then(|review| Chart::new(&screen, review, shown)),
            branching: (goes_on && !snapshot.keeps_secret()).then(|| addresses.playing_on(shown)),
            analysing: (goes_on && snapshot.check_analysis().is_ok()).then(|| addresses.of_analysis(shown)),
            turning: game.can_be_turned().then(|| addresses.turned_round(shown)),
            place,
        })
    }

    /// The field that the buttons count in, its value now, and its highest.
    fn counter(&self) -> (&'static str, usize, usize) {
        match self.place.line.len() {
            0 => ("move", self.place.shown, self.moves.len()),
            length => ("step", self.place.step, length),
        }
    }

    fn address_of_step(&self, number: usize) -> String {
        match self.place.line.len() {
            0 => self.addresses.of_move(number),
            _ => self.addresses.of_line(self.place.shown, &self.place.line, number),
        }
    }

    fn steps(&self) -> [Step; 4] {
        let (_, now, last) = self.counter();
        let step = |id, label, sign, number| Step {
            id,
            label,
            sign,
            address: self.address_of_step(number),
            is_idle: number == now,
        };
        [
            step("first", "replay-first", "M6 5v14M18 5l-8 7 8 7", 0),
            step("previous", "replay-previous", "M16 5l-8 7 8 7", now.saturating_sub(1)),
            step("next", "replay-next", "M8 5l8 7-8 7", last.min(now + 1)),
            step("last", "replay-last", "M18 5v14M6 5l8 7-8 7", last),
        ]
    }
}
