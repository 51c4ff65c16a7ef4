//! Stepping through a table's moves, with its review or an analysis beside them.

mod addresses;
mod chart;
mod coach;
mod place;
mod stepper;

use actix_web::{HttpResponse, http::StatusCode, web::Data};
use askama::Template;
use place::Place;
use serde_json::json;
use stepper::Stepper;

use crate::{
    i18n::Language,
    rules::{Fields, Message},
    service::{Asker, Computer, Mover, Opener, ReviewState, Snapshot, Visitor, Watching},
    table::{Review, TableId},
    web::{
        Handled,
        extract::{Allowance, Form, NewTableId},
        reader::Reader,
        respond,
        table::State,
        widgets::Frame,
    },
};

#[derive(Template)]
#[template(path = "replay/page.html")]
struct ReplayPage<'a> {
    frame: Frame<'a>,
    language: Language,
    stepper: Stepper<'a>,
}

/// Reloads itself until the review is ready.
#[derive(Template)]
#[template(path = "replay/working.html")]
struct WorkingPage<'a> {
    frame: Frame<'a>,
    language: Language,
    picture: String,
    /// The address of the table.
    table: String,
    progress: String,
    done: usize,
    moves: usize,
}

pub async fn step(
    watching: Data<Watching>,
    computer: Data<Computer>,
    asker: Asker,
    reader: Reader,
    visitor: Visitor,
    id: TableId,
    form: Form,
) -> Handled {
    show(&computer, asker, &reader, &watching.view(id, visitor).await?, &form, None).await
}

pub async fn review(
    watching: Data<Watching>,
    computer: Data<Computer>,
    asker: Asker,
    reader: Reader,
    visitor: Visitor,
    id: TableId,
    form: Form,
) -> Handled {
    let snapshot = watching.view(id, visitor).await?;
    let language = reader.language;
    let moves = snapshot.table.history.count();
    let (done, progress) = match computer.review(&snapshot.table, asker).await? {
        ReviewState::Ready(review) => return show(&computer, asker, &reader, &snapshot, &form, Some(&review)).await,
        _ if reader.wants_fragment => return Ok(respond::go_to(&reader, &reader.links.table(id, "/review"))),
        ReviewState::Waiting => (0, Message::new("review-queued")),
        ReviewState::Working(done) => {
            (done, Message::new("replay-position").number("number", done).number("total", moves))
        }
    };
    let frame = frame(&reader, &snapshot, "action-review", "/review");
    let picture = reader.links.cover(snapshot.table.game_type.about.slug);
    let table = reader.links.table(id, "");
    let progress = language.say(&progress);
    let page = respond::page(&WorkingPage { frame, language, picture, table, progress, done, moves })?;
    Ok(respond::with_header(page, "refresh", "1"))
}

/// `review.json`.
pub async fn turning_points(
    watching: Data<Watching>,
    computer: Data<Computer>,
    asker: Asker,
    visitor: Visitor,
    id: TableId,
) -> Handled {
    let table = watching.view(id, visitor).await?.table;
    let ReviewState::Ready(review) = computer.review(&table, asker).await? else {
        return Ok(respond::with_header(HttpResponse::build(StatusCode::ACCEPTED).json(json!({})), "retry-after", "1"));
    };
    let written = table.history.written();
    let points = review.faults.iter().map(|(&number, fault)| {
        let better = table.history.after(number - 1).write_move(fault.better);
        json!({ "move": number, "played": written[number - 1], "better": better, "proven": fault.mistake.is_proven() })
    });
    Ok(HttpResponse::Ok().json(json!({ "turning_points": points.collect::<Vec<_>>() })))
}

/// A new table with the same moves so far. With `again`, the visitor gets the seat that is to move.
pub async fn branch(
    watching: Data<Watching>,
    opener: Data<Opener>,
    (reader, visitor, allowance): (Reader, Visitor, Allowance),
    id: TableId,
    NewTableId(new): NewTableId,
    form: Form,
) -> Handled {
    allowance.admit_table()?;
    let snapshot = watching.view(id, visitor).await?;
    let new = new.unwrap_or_else(TableId::random);
    let shown = Place::read(&form, &snapshot.table, None)?.shown;
    let mover = if form.get("again").is_some() { Mover::Visitor } else { Mover::AsBefore };
    opener.branch(new, &snapshot, shown, mover, reader.name.clone()).await?;
    if reader.wants_json {
        return Ok(State::answer_on_opening(&watching.view(new, visitor.without_key()).await?));
    }
    Ok(respond::go_to(&reader, &reader.links.other_table(new)))
}

async fn show(
    computer: &Computer,
    asker: Asker,
    reader: &Reader,
    snapshot: &Snapshot,
    form: &Fields,
    review: Option<&Review>,
) -> Handled {
    let place = Place::read(form, &snapshot.table, review.and_then(|review| review.turning_point))?;
    let lines = match form.get("analyse") {
        Some(_) => computer.analyse(snapshot, place.shown, asker).await?,
        None => Vec::new(),
    };
    let stepper = Stepper::new(reader, snapshot, place, review, &lines)?;
    if reader.wants_fragment {
        return respond::page(&stepper);
    }
    let (heading, rest) = if review.is_some() { ("action-review", "/review") } else { ("replay-moves", "?move=0") };
    respond::page(&ReplayPage { frame: frame(reader, snapshot, heading, rest), language: reader.language, stepper })
}

fn frame<'a>(reader: &'a Reader, snapshot: &Snapshot, heading: &'static str, rest: &str) -> Frame<'a> {
    let frame = Frame::new(reader, reader.language.text(heading), &format!("/t/{}{rest}", snapshot.table.id));
    Frame { is_private: true, ..frame.about(snapshot.table.game_type.about).with_sheet("replay") }
}
