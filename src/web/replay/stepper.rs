use askama::Template;

use super::{
    actions::{Actions, Playing},
    analysis::{self, AnalysisCard},
    chart::Chart,
    remarks::{self, Remarks},
    study::Study,
};
use crate::{
    i18n::Language,
    rules::{Cell, Fault, Fields, Gauge, Message, Seat},
    store::ListedRoom,
    view::{News, Scene},
    web::widgets::{self, Board, FormTarget, Marks, OfferedChoice, Press, Sentence, move_name},
};

/// The board after some of its moves, with the ways to the others: `#replay`.
#[derive(Template)]
#[template(path = "replay/stepper.html")]
pub struct Stepper<'a> {
    language: Language,
    study: &'a Study<'a>,
    shape: String,
    form: FormTarget,
    board: Board,
    gauges: Vec<Gauge>,
    status: Vec<Sentence>,
    choices: Vec<OfferedChoice>,
    actions: Actions,
    analysis: Option<AnalysisCard>,
    remarks: Option<Remarks>,
    chart: Option<Chart>,
    /// The moves of the line that is being tried.
    line: Vec<String>,
    moves: Vec<ListedMove>,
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
    /// `form` is the request's, and `rooms` are the reader's.
    pub fn new(study: &'a Study<'a>, form: &Fields, rooms: &[ListedRoom]) -> askama::Result<Stepper<'a>> {
        let screen = &study.screen;
        let language = screen.language;
        let place = &study.place;
        let game = study.game();
        let is_pressed = form.get("cell").or(form.get("play")).is_some();
        let has_just_moved = is_pressed && place.hand.selection.is_empty() && place.hand.refusal.is_none();
        let scene = Scene {
            language,
            viewpoint: screen.viewpoint(),
            is_turned: screen.reader.links.turned,
            selection: place.hand.selection.clone(),
            unseen: has_just_moved.into(),
            numbered: screen.reader.preferences.numbers,
            ..Scene::default()
        };
        Ok(Stepper {
            language,
            study,
            shape: widgets::shape(game, &scene),
            form: FormTarget::asking(&study.addresses.of(place.fields_in_hand())),
            board: Board::new(game, &scene, &marks(study, form))?,
            gauges: game.solitaire().map_or_else(Vec::new, |solitaire| solitaire.gauges()),
            status: status(study),
            choices: if study.is_open() { place.hand.choices(game) } else { Vec::new() },
            actions: Actions::new(study, rooms),
            analysis: AnalysisCard::new(study),
            remarks: Remarks::new(study),
            chart: study.review.and_then(|review| Chart::new(screen, review, place.shown)),
            line: place.line.iter().map(|played| move_name(language, &played.steps, &played.shown)).collect(),
            moves: listed_moves(study),
        })
    }

    /// The field that the buttons count in, its value now, and its highest.
    fn counter(&self) -> (&'static str, usize, usize) {
        match self.study.place.line.len() {
            0 => ("move", self.study.place.shown, self.moves.len()),
            length => ("step", self.study.place.step, length),
        }
    }

    fn address_of_step(&self, number: usize) -> String {
        match self.study.place.line.len() {
            0 => self.study.addresses.of_move(number),
            _ => self.study.addresses.of_line(self.study.place.shown, &self.study.place.line, number),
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

/// What was wrong with the move on the board. An analysis has the stage to itself.
fn fault_shown(study: &Study) -> Option<Fault> {
    study.fault_of(study.place.shown).filter(|_| study.place.line.is_empty() && !study.addresses.is_analysing)
}

fn marks(study: &Study, form: &Fields) -> Marks {
    let game = study.game();
    let history = &study.place.history;
    let ranked: Vec<Vec<Cell>> = study.lines().iter().map(|line| game.steps(line.moves[0]).cells).collect();
    let hinted = match fault_shown(study) {
        Some(fault) => history.after(history.count() - 1).steps(fault.better).cells,
        None => ranked.first().cloned().unwrap_or_default(),
    };
    let last_move = history.last().map_or(&[][..], |last| &last.steps.cells);
    let in_sight = [last_move, &hinted].concat();
    let offered = if study.is_open() { study.place.hand.marks(game) } else { Marks::default() };
    let focus = Press::cell_to_focus(form, game.layout(), study.screen.reader);
    Marks { hinted, ranked, in_sight, focus, ..offered }
}

fn status(study: &Study) -> Vec<Sentence> {
    let screen = &study.screen;
    let place = &study.place;
    let game = study.game();
    let language = screen.language;
    let sentence = |message: Message| Sentence::new(None, language.say(&message), "");
    let mut status = vec![Sentence::new(None, language.say(&whereabouts(study)), "main")];
    if let Some(last) = place.history.last() {
        status.push(Sentence::new(screen.piece(last.seat), language.say(&last.description), ""));
    }
    for News { seat, message } in game.news() {
        status.push(sentence(seat.into_iter().fold(message, |message, seat| study.naming(message, seat))));
    }
    if let Some(remark) = place.hand.remark(game, language) {
        status.push(remark);
    } else if let Some(fault) = fault_shown(study) {
        status.push(Sentence::new(None, remarks::explain(study, place.shown, fault), "refusal"));
    } else if let Some(judgement) = study.lines().first().and_then(|best| analysis::judgement(study, best)) {
        status.push(Sentence::new(None, judgement, "main"));
    } else if let Some(review) = study.review.filter(|review| review.was_lost_from_start && place.history.count() == 0)
    {
        status.extend(remarks::lost_from_start(study, review).map(sentence));
    } else if let Some(seat) = game.turn().filter(|_| study.is_open() && !study.addresses.is_analysing) {
        status.push(Sentence::new(screen.piece(seat), language.say(&study.about(seat, "replay-try")), "note"));
    } else if game.turn().is_none() {
        status.extend(game.why_over().map(sentence));
    }
    status
}

fn whereabouts(study: &Study) -> Message {
    let history = &study.screen.table.history;
    let place = &study.place;
    match place.line.len() {
        0 if place.shown == 0 => Message::new("replay-start"),
        0 => Message::new("replay-position")
            .number("number", history.number_after(place.shown))
            .number("total", history.count_on_board()),
        total => Message::new("replay-in-line").number("number", place.step).number("total", total),
    }
}

fn listed_moves(study: &Study) -> Vec<ListedMove> {
    let screen = &study.screen;
    // Where moves come in pairs their place tells the side, and a king beside "e4" would be read as the piece.
    let is_in_pairs = study.game().move_number().is_some();
    let mut moves = Vec::new();
    for (number, played) in (1..).zip(screen.table.history.moves()) {
        moves.push(ListedMove {
            piece: if is_in_pairs { None } else { screen.piece(played.seat) },
            number: Some(played.number).filter(|_| played.is_on_board()),
            written: move_name(screen.language, &played.steps, &played.shown),
            is_faulty: study.fault_of(number).is_some(),
            is_answer: is_in_pairs && played.seat == Seat::SECOND,
        });
    }
    moves
}
