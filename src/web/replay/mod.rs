//! Stepping through a game's moves and trying others, with its review or an analysis beside them.

mod actions;
mod addresses;
mod analysis;
mod chart;
mod place;
mod remarks;
mod stepper;
mod study;

use actix_web::{HttpResponse, http::StatusCode, web::Data};
use askama::Template;
use serde_json::json;

use self::{
    addresses::{Addresses, Page},
    place::Place,
    stepper::Stepper,
    study::{Analysis, Study},
};
use crate::{
    i18n::Language,
    rules::{Message, Seat},
    service::{Asker, Computer, Lists, Mover, Opener, ReviewState, Snapshot, Visitor, Watching},
    table::{Review, SeatChoice, TableId},
    web::{
        Handled, Site,
        error::WebError,
        extract::{Allowance, Form, GamePath, NewTableId, extractor, shared, stored},
        import::OtherGames,
        links::with_query,
        reader::Reader,
        respond,
        table::{Previews, State, TableScreen},
        widgets::{Frame, Refresh},
    },
};

/// What each of these pages needs of its request.
pub struct Asked {
    site: Data<Site>,
    computer: Data<Computer>,
    lists: Data<Lists>,
    reader: Reader,
    visitor: Visitor,
    form: Form,
}

extractor!(Asked, |request| {
    Ok(Asked {
        site: shared::<Site>(request)?.clone(),
        computer: shared::<Computer>(request)?.clone(),
        lists: shared::<Lists>(request)?.clone(),
        reader: stored(request)?,
        visitor: stored(request)?,
        form: stored(request)?,
    })
});

#[derive(Template)]
#[template(path = "replay/page.html")]
struct ReplayPage<'a> {
    frame: Frame<'a>,
    language: Language,
    stepper: Stepper<'a>,
    other_games: Option<OtherGames>,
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

pub async fn step(watching: Data<Watching>, asked: Asked, asker: Asker, id: TableId) -> Handled {
    asked.show(asker, &watching.view(id, asked.visitor).await?, Page::Replay, None).await
}

/// The same board for a position that has no table.
pub async fn study(
    opener: Data<Opener>,
    (asked, asker, allowance): (Asked, Asker, Allowance),
    GamePath(game_type): GamePath,
) -> Handled {
    let about = game_type.about;
    if about.most_seats == 1 {
        return Err(WebError::NoSuchPage);
    }
    let setup = asked.form.only(about.fields.iter().copied().chain(["moves"]));
    let seats = Seat::all(about.most_seats).map(|seat| (seat.field(), SeatChoice::Me.as_str()));
    let fields = setup.clone().with_all(seats.collect());
    let previews = Previews { opener: &opener, reader: &asked.reader, visitor: asked.visitor, game_type };
    if previews.wish(&fields).is_long_replay() {
        allowance.admit_table()?;
    }
    asked.show(asker, &previews.of(&fields).await?, Page::Study(&setup), None).await
}

pub async fn review(watching: Data<Watching>, asked: Asked, asker: Asker, id: TableId) -> Handled {
    let snapshot = watching.view(id, asked.visitor).await?;
    let reader = &asked.reader;
    let language = reader.language;
    let moves = snapshot.table.history.count();
    let (done, progress) = match asked.computer.review(&snapshot.table, asker).await? {
        ReviewState::Ready(review) => return asked.show(asker, &snapshot, Page::Review, Some(&review)).await,
        _ if reader.wants_fragment => return Ok(respond::go_to(reader, &reader.links.table(id, "/review"))),
        ReviewState::Waiting => (0, Message::new("review-queued")),
        ReviewState::Working(done) => {
            (done, Message::new("replay-position").number("number", done).number("total", moves))
        }
    };
    let frame = frame(reader, &snapshot, Page::Review);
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
    let history = Place::read(&form, &snapshot.table, None)?.history;
    let mover = if form.get("again").is_some() { Mover::Visitor } else { Mover::AsBefore };
    opener.branch(new, &snapshot, &history, mover, reader.name.clone()).await?;
    if reader.wants_json {
        return Ok(State::answer_on_opening(&watching.view(new, visitor.without_key()).await?));
    }
    Ok(respond::go_to(&reader, &reader.links.other_table(new)))
}

impl Asked {
    async fn show(&self, asker: Asker, snapshot: &Snapshot, page: Page<'_>, review: Option<&Review>) -> Handled {
        let Asked { reader, form, .. } = self;
        let table = &*snapshot.table;
        let mut place = Place::read(form, table, review.and_then(Review::opens_at))?;
        if Place::takes_presses(table) {
            place.press(form, table);
        }
        let addresses = Addresses { reader, table, page, is_analysing: form.get("analyse").is_some() };
        let analysis = self.analysis(asker, snapshot, &place).await?;
        let study = Study { screen: TableScreen::new(reader, snapshot, None), addresses, place, review, analysis };
        let stepper = Stepper::new(&study, form, &self.lists.rooms(self.visitor).await?)?;
        if reader.wants_fragment {
            return Ok(respond::at_address(respond::page(&stepper)?, &addresses.of(study.place.fields())));
        }
        let is_waiting = matches!(study.analysis, Analysis::Coming);
        let refresh =
            is_waiting.then(|| Refresh { seconds: 0, address: addresses.of(study.place.fields()), interrupts: false });
        respond::page(&ReplayPage {
            frame: Frame { refresh, ..frame(reader, snapshot, page) },
            language: reader.language,
            stepper,
            other_games: self.site.files.other_games(reader, snapshot),
        })
    }

    async fn analysis(&self, asker: Asker, snapshot: &Snapshot, place: &Place) -> Result<Analysis, WebError> {
        let Some(when) = self.form.get("analyse") else { return Ok(Analysis::NotWanted) };
        snapshot.check_analysis()?;
        let Asked { computer, reader, .. } = self;
        let table = &snapshot.table;
        // A finished game has one judgement, which is its review's, on whichever page it is asked for.
        let needs_review =
            table.is_over() && table.seat_count() == 2 && place.is_in_game() && place.history.game().turn().is_some();
        let mut review = computer.ready_review(table).filter(|_| needs_review);
        let is_ready = computer.has_analysed(table, &place.history) && review.is_some() == needs_review;
        if when == Addresses::SOON && reader.wants_fragment && !is_ready {
            return Ok(Analysis::Coming);
        }
        if needs_review && review.is_none() {
            match computer.review(table, asker).await? {
                ReviewState::Ready(ready) => review = Some(ready),
                _ => return Ok(Analysis::Coming),
            }
        }
        let lines = computer.analyse(snapshot, &place.history, asker).await?;
        Ok(Analysis::Ready(match review {
            Some(review) => review.correct(place.shown, lines),
            None => lines,
        }))
    }
}

fn frame<'a>(reader: &'a Reader, snapshot: &Snapshot, page: Page) -> Frame<'a> {
    let table = &snapshot.table;
    let about = table.game_type.about;
    let (heading, path) = match page {
        Page::Replay => ("replay-moves", format!("/t/{}?move=0", table.id)),
        Page::Review => ("action-review", format!("/t/{}/review", table.id)),
        Page::Study(setup) => ("study-title", with_query(format!("/{}/study", about.slug), setup)),
    };
    let frame = Frame::new(reader, reader.language.text(heading), &path);
    Frame { is_private: true, ..frame.about(about).with_sheet("replay") }
}
