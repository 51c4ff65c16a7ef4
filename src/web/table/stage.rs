use askama::Template;

use super::{
    Action, TableScreen,
    controls::{self, Controls},
    more::More,
    result_card::ResultCard,
    score::{Gauges, ScoreCard},
    seats::Seats,
    status, waiting,
};
use crate::{
    i18n::Language,
    rules::Cell,
    table::TimeControl,
    view::{Offer, Scene},
    web::widgets::{self, Board, Button, FormTarget, Live, Marks, Onward, Sentence, TextField},
};

/// Everything that a click can change: `#table`, which htmx swaps.
#[derive(Template)]
#[template(path = "table/stage.html")]
pub struct Stage<'a> {
    screen: &'a TableScreen<'a>,
    language: Language,
    seat_offer: Option<SeatOffer>,
    seats: Option<Seats>,
    gauges: Option<Gauges>,
    shape: String,
    form: FormTarget,
    /// `None` while the game is paused.
    board: Option<Board>,
    card: Option<ResultCard>,
    status: Vec<Sentence>,
    answers: Vec<Button>,
    controls: Controls,
    /// An embed has none.
    more: Option<More>,
    score_card: Option<ScoreCard>,
    live: Live,
    onward: Option<Onward>,
}

/// Stands above the board, so that a newcomer sees it first.
struct SeatOffer {
    text: &'static str,
    /// The kind of game and its clock.
    terms: String,
    name: Option<TextField>,
    button: Button,
}

impl<'a> Stage<'a> {
    pub fn new(screen: &'a TableScreen<'a>) -> askama::Result<Stage<'a>> {
        let table = screen.table;
        let reply_number = if screen.refusal().is_some() { screen.reader.fresh.reply_number() } else { 0 };
        let offer = if screen.is_to_move() { table.game().offer(&screen.snapshot.selection) } else { Offer::default() };
        let scene = scene(screen, reply_number);
        Ok(Stage {
            screen,
            language: screen.language,
            seat_offer: seat_offer(screen),
            seats: Seats::new(screen),
            gauges: Gauges::new(screen),
            shape: widgets::shape(table.game(), &scene),
            form: board_form(screen),
            board: if table.is_paused() { None } else { Some(draw(screen, &offer, &scene)?) },
            card: ResultCard::new(screen),
            status: status::sentences(screen, &offer, reply_number),
            answers: controls::answers(screen, &offer),
            controls: Controls::new(screen),
            more: if screen.is_embedded() { None } else { Some(More::new(screen)?) },
            score_card: ScoreCard::new(screen),
            live: Live { sound: sound(screen), ..waiting::live(screen) },
            onward: waiting::onward(screen),
        })
    }
}

/// Whether the reader is seeing the end of the game happen.
fn has_just_ended(screen: &TableScreen) -> bool {
    screen.table.is_over() && screen.is_unseen(screen.table.position_seq)
}

fn sound(screen: &TableScreen) -> Option<&'static str> {
    let table = screen.table;
    if has_just_ended(screen) {
        let has_lost = table.winner().is_some_and(|winner| screen.has_seat() && !screen.owns(winner));
        return Some(if has_lost || table.is_drawn() { "end" } else { "win" });
    }
    let new_move = table.history.last().filter(|last| screen.is_unseen(last.seq))?;
    Some(if screen.is_to_move() && !screen.owns(new_move.seat) { "turn" } else { "move" })
}

fn board_form(screen: &TableScreen) -> FormTarget {
    if screen.table.is_paused() {
        screen.form(Action::Resume)
    } else if screen.must_start() {
        screen.form(Action::Start)
    } else if screen.about().confirms_taps && !screen.reader.preferences.one_tap {
        screen.move_form().with("confirm", "auto")
    } else {
        screen.move_form()
    }
}

fn seat_offer(screen: &TableScreen) -> Option<SeatOffer> {
    let table = screen.table;
    let language = screen.language;
    let seat = table.seat_to_join(screen.person).filter(|_| screen.preview.is_none())?;
    let (text, label) = match screen.owns(seat) {
        true => ("offer-return", "action-return"),
        false if table.invitation_moved_to().is_some() => ("offer-moved", "action-join"),
        false if screen.is_unseated() => ("status-unseated", "action-join"),
        false if table.is_over() => ("offer-join-next", "action-join"),
        false => ("offer-join", "action-join"),
    };
    let clock = table.setup.clock.map(TimeControl::description);
    let terms = table.game().variant().into_iter().chain(clock).filter(|_| table.invitation_moved_to().is_none());
    let terms = terms.map(|term| language.say(&term));
    let asks_name = !screen.owns(seat) && table.setup.room.is_none();
    Some(SeatOffer {
        text: language.text(text),
        terms: terms.collect::<Vec<_>>().join(" · "),
        name: asks_name.then(|| screen.text_field("name", screen.reader.remembered_name())),
        button: Button::new("join", label, screen.form(Action::Join).with("as-shown", 1)).primary(),
    })
}

fn scene(screen: &TableScreen, reply_number: u32) -> Scene {
    Scene {
        language: screen.language,
        viewpoint: screen.viewpoint(),
        is_turned: screen.reader.links.turned,
        selection: screen.snapshot.selection.clone(),
        refused: screen.refusal().and_then(|refusal| refusal.attempt.clone()),
        unseen: screen.unseen_moves(),
        numbered: screen.reader.preferences.numbers,
        reply_number,
    }
}

fn draw(screen: &TableScreen, offer: &Offer, scene: &Scene) -> askama::Result<Board> {
    let table = screen.table;
    let game = table.game();
    let hint = table.hint.filter(|_| screen.is_to_move());
    let hinted = hint.map_or_else(Vec::new, |advice| game.steps(advice.best).cells);
    let last_move = table.history.last().map_or_else(Vec::new, |last| last.steps.cells.clone());
    let in_sight = [game.winning_cells(), hinted.clone(), last_move].into_iter().find(|cells| !cells.is_empty());
    let marks = Marks {
        hinted,
        in_sight: in_sight.unwrap_or_default(),
        focus: cell_to_focus(screen),
        // A late tap must not do anything to a result.
        has_buttons: !table.is_over(),
        ..Marks::offering(offer)
    };
    Board::new(game, scene, &marks)
}

/// Without JavaScript each click loads a page, which has to give the keyboard its place back.
fn cell_to_focus(screen: &TableScreen) -> Option<Cell> {
    let table = screen.table;
    let is_page_load = !screen.reader.wants_fragment && !screen.is_embedded();
    let follows_a_click = screen.seen.is_some_and(|seen| seen >= table.seating_seq);
    if !is_page_load || !follows_a_click || table.is_over() {
        return None;
    }
    let clicked = screen.posted.and_then(|posted| table.game().layout().parse_cell(posted.get("cell")?).ok());
    let last_own_move = table.history.moves().rfind(|played| screen.owns(played.seat));
    clicked.or(screen.snapshot.selection.last()).or(last_own_move.and_then(|played| played.steps.last_cell()))
}
