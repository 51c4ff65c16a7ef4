use askama::Template;

use super::{
    Viewer,
    board::{self, Board, Marks},
    chart::Chart,
    form::Form,
    status::Sentence,
};
use crate::{
    i18n::Language,
    rules::{Fault, Message, Mistake, Seat},
    service::Review,
    view::{Gauge, Scene},
};

/// The board after some of its moves, with the ways to the others: `#replay`.
#[derive(Template)]
#[template(path = "parts/stepper.html")]
pub struct Stepper<'a> {
    viewer: &'a Viewer<'a>,
    language: Language,
    piece: &'static str,
    shape: String,
    board: Board,
    gauges: Vec<Gauge>,
    status: Vec<Sentence>,
    shown: usize,
    is_review: bool,
    entries: Vec<Entry>,
    /// `None` unless this is the review of a game that is judged move by move.
    remarks: Option<Vec<Remark>>,
    chart: Option<Chart>,
    branching: Option<Form>,
}

struct Entry {
    seat: Seat,
    written: String,
    is_faulty: bool,
}

struct Remark {
    number: usize,
    seat: Seat,
    title: String,
    text: String,
}

impl<'a> Stepper<'a> {
    pub fn new(viewer: &'a Viewer<'a>, shown: usize, review: Option<&Review>) -> askama::Result<Stepper<'a>> {
        let (table, language) = (viewer.table, viewer.language);
        let (game, moves) = (table.history.after(shown), table.history.moves());
        let fault = |number: usize| *review?.faults.get(number.checked_sub(1)?)?;
        let entry = |(number, written): (usize, String)| Entry {
            seat: moves[number - 1].seat,
            written,
            is_faulty: fault(number).is_some(),
        };
        let entries: Vec<Entry> = (1..).zip(table.history.written()).map(entry).collect();
        let remark = |(number, entry): (usize, &Entry)| {
            let text = language.say(&explain(viewer, fault(number)?));
            let title = Message::new("review-move").number("number", number).text("move", &entry.written);
            Some(Remark { number, seat: entry.seat, title: language.say(&title), text })
        };
        let is_judged = review.is_some() && table.kind.about.chart.is_none();

        let sentence = |seat, message: Message, class| Sentence { seat, text: language.say(&message), class };
        let mut status = match shown.checked_sub(1).map(|last| moves[last]) {
            None => vec![sentence(None, Message::new("replay-start"), "main")],
            Some(last) => vec![
                sentence(
                    None,
                    Message::new("replay-position").number("number", shown).number("total", moves.len()),
                    "main",
                ),
                sentence(Some(last.seat).filter(|_| table.players.len() > 1), game.describe(last.seat, last.made), ""),
            ],
        };
        status.extend(fault(shown).map(|fault| sentence(None, explain(viewer, fault), "refusal")));

        let scene = Scene { viewpoint: viewer.viewpoint(), ..Scene::default() };
        let marks = Marks { hint: fault(shown).map(|fault| fault.better), ..Marks::default() };
        let can_branch = game.turn().is_some() && !table.hides_seed(viewer.visit.now);
        Ok(Stepper {
            viewer,
            language,
            piece: table.kind.about.piece_id,
            shape: board::shape(table.kind.about.slug, game.layout()),
            board: Board::new(&*game, &scene, &marks, language)?,
            gauges: game.gauges(),
            status,
            shown,
            is_review: review.is_some(),
            remarks: is_judged.then(|| (1..).zip(&entries).filter_map(remark).collect()),
            entries,
            chart: review.and_then(|review| Chart::new(viewer, review, shown)),
            branching: can_branch.then(|| branch_form(viewer).with("move", shown)),
        })
    }

    fn link(&self, number: &usize) -> String {
        self.viewer.link(&format!("{}?move={number}", if self.is_review { "/review" } else { "" }))
    }

    /// Each step's id, label, sign and move. At either end a step stays, so that it keeps the focus.
    fn steps(&self) -> [(&'static str, &'static str, &'static str, usize); 4] {
        let last = self.entries.len();
        [
            ("first", "replay-first", "M6 5v14M18 5l-8 7 8 7", 0),
            ("previous", "replay-previous", "M16 5l-8 7 8 7", self.shown.saturating_sub(1)),
            ("next", "replay-next", "M8 5l8 7-8 7", last.min(self.shown + 1)),
            ("last", "replay-last", "M18 5v14M6 5l8 7-8 7", last),
        ]
    }
}

/// The new table is the visitor's own, so a seat link's key stays behind.
fn branch_form(viewer: &Viewer) -> Form {
    let address = viewer.context.links.page(&format!("/t/{}/branch", viewer.table.id));
    Form::to(address).with_some("ticket", viewer.context.ticket)
}

fn explain(viewer: &Viewer, fault: Fault) -> Message {
    let id = match fault.mistake {
        Mistake::ThrewAwayWin => "review-threw-win",
        Mistake::ThrewAwayDraw => "review-threw-draw",
        Mistake::MissedWin => "review-missed-win",
        Mistake::MissedDefence => "review-missed-defence",
    };
    Message::new(id).text("move", viewer.table.game().layout().write_move(fault.better))
}
