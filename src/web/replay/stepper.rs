use askama::Template;

use super::{chart::Chart, coach::Coach};
use crate::{
    i18n::Language,
    rules::{Fields, Gauge, Line, Message, Move, Seat},
    service::Snapshot,
    table::{Refusal, Review, Table, TableId},
    view::Scene,
    web::{
        links::with_query,
        reader::Reader,
        table::TableScreen,
        widgets::{self, Board, FormTarget, Marks, Sentence},
    },
};

const LONGEST_LINE: usize = 100;

/// Which position to show: after so many of the table's moves, and then so many of a line that was not played.
pub struct Place {
    pub shown: usize,
    line: Vec<Move>,
    step: usize,
}

impl Place {
    /// Without the field `move` it is `usual`, or else the end.
    pub fn read(form: &Fields, table: &Table, usual: Option<usize>) -> Result<Place, Refusal> {
        if table.is_paused() {
            return Err(Refusal::conflict("refused-paused"));
        }
        let up_to = |name, usual: usize, most: usize| {
            let number = form.parsed(name).ok().map(|number| number.unwrap_or(usual)).filter(|&number| number <= most);
            number.ok_or_else(|| Message::new("refused-move-number").number("count", most))
        };
        let all = table.history.moves().len();
        let (shown, mut line) = (up_to("move", usual.unwrap_or(all), all)?, Vec::new());
        // In a dealt game, a line would show what is dealt next.
        if let Some(written) = form.get("line").filter(|_| table.game().scored().is_none()) {
            let mut game = table.history.after(shown);
            for word in written.split_whitespace().take(LONGEST_LINE) {
                line.push(game.play(game.read_move(word)?)?);
            }
        }
        Ok(Place { shown, step: up_to("step", line.len().min(1), line.len())?, line })
    }
}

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
    /// The line's moves, as they are written.
    line: Vec<String>,
    moves: Vec<ListedMove>,
    coach: Coach,
    chart: Option<Chart>,
    branching: Option<FormTarget>,
    analysing: Option<String>,
}

/// The addresses of the other positions.
#[derive(Clone, Copy)]
pub struct Addresses<'a> {
    reader: &'a Reader,
    table: &'a Table,
    is_review: bool,
}

struct ListedMove {
    piece: Option<&'static str>,
    written: String,
    is_faulty: bool,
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

impl Addresses<'_> {
    pub fn of_move(self, number: usize) -> String {
        self.with(Fields::default().with("move", number))
    }

    /// After `step` moves of a line that leaves the game after move `number`.
    pub fn of_line(self, number: usize, line: &[Move], step: usize) -> String {
        let written: Vec<String> = line.iter().map(|&made| self.table.game().write_move(made)).collect();
        self.with(Fields::default().with("move", number).with("line", written.join(" ")).with("step", step))
    }

    /// The new table is the visitor's own, so a private link's key stays behind.
    pub fn branching(self, number: usize) -> FormTarget {
        let form = FormTarget::to(self.reader.links.page(&format!("/t/{}/branch", self.table.id)));
        form.with("move", number).with("table", TableId::random()).with_some("ticket", self.reader.ticket)
    }

    fn with(self, fields: Fields) -> String {
        let page = if self.is_review { "/review" } else { "" };
        self.reader.links.table(self.table.id, &with_query(page.to_owned(), &fields))
    }

    fn of_table(self) -> String {
        self.reader.links.table(self.table.id, "")
    }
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
        let (table, language, shown) = (screen.table, screen.language, place.shown);
        let (addresses, played) = (Addresses { reader, table, is_review: review.is_some() }, table.history.moves());
        let mut game = table.history.after(shown);
        let mut last = shown.checked_sub(1).map(|last| (played[last].seat, played[last].made));
        for &made in &place.line[..place.step] {
            last = game.turn().map(|seat| (seat, made));
            game.play_unchecked(made);
        }
        let fault_of = |number| review.and_then(|review| review.faults.get(&number).copied());
        let fault = fault_of(shown).filter(|_| place.line.is_empty() && lines.is_empty());
        let position = match place.line.len() {
            0 if shown == 0 => Message::new("replay-start"),
            0 => Message::new("replay-position").number("number", shown).number("total", played.len()),
            total => Message::new("replay-line").number("number", place.step).number("total", total),
        };
        let sentence = |seat: Option<Seat>, message: Message, class| Sentence {
            piece: seat.and_then(|seat| screen.piece(seat)),
            text: language.say(&message),
            class,
        };
        let described = last.map(|(seat, made)| sentence(Some(seat), game.describe(seat, made), ""));
        let explained = fault.map(|fault| sentence(None, Coach::explain(&screen, shown, fault), "refusal"));
        let hint = fault.map(|fault| fault.better).or(lines.first().map(|line| line.moves[0]));
        let in_sight = last.map(|(_, made)| made).into_iter().chain(hint).flat_map(Move::cells).collect();
        let numbered = reader.preferences.numbers;
        let scene = Scene { language, viewpoint: screen.viewpoint(), numbered, ..Scene::default() };
        let listed = |(index, written): (usize, String)| ListedMove {
            piece: screen.piece(played[index].seat),
            written,
            is_faulty: fault_of(index + 1).is_some(),
        };
        let goes_on = game.turn().is_some() && place.line.is_empty();
        let analysis = Fields::default().with("move", shown).with("analyse", 1);
        Ok(Stepper {
            language,
            addresses,
            shape: widgets::shape(game.layout()),
            board: Board::new(&*game, &scene, &Marks { hint, in_sight, ..Marks::default() })?,
            gauges: game.scored().map_or_else(Vec::new, |scored| scored.gauges()),
            status: [sentence(None, position, "main")].into_iter().chain(described).chain(explained).collect(),
            line: place.line.iter().map(|&made| game.write_move(made)).collect(),
            moves: table.history.written().into_iter().enumerate().map(listed).collect(),
            coach: Coach::new(&screen, addresses, review, (shown, lines)),
            chart: review.and_then(|review| Chart::new(&screen, review, shown)),
            branching: (goes_on && !snapshot.keeps_secret()).then(|| addresses.branching(shown)),
            analysing: (goes_on && snapshot.check_analysis().is_ok()).then(|| addresses.with(analysis)),
            place,
        })
    }

    /// The field that the buttons count in, its value now, and its highest.
    fn counter(&self) -> (&'static str, usize, usize) {
        match self.line.len() {
            0 => ("move", self.place.shown, self.moves.len()),
            length => ("step", self.place.step, length),
        }
    }

    fn address_of_step(&self, number: usize) -> String {
        match self.line.len() {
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
