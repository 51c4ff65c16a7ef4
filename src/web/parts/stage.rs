use askama::Template;

use super::{
    Viewer,
    banner::Banner,
    board::{self, Board, Marks},
    controls::Controls,
    form::Form,
    offers::{self, Offer},
    score::{Gauges, Standing},
    seats::Seats,
    status::{self, Sentence},
    watch::{self, Watch},
};
use crate::{i18n::Language, view::Scene, web::Failure};

/// Everything that a click can change: `#table`, which htmx swaps.
#[derive(Template)]
#[template(path = "parts/stage.html")]
pub struct Stage<'a> {
    viewer: &'a Viewer<'a>,
    language: Language,
    piece: &'static str,
    seat_offer: Option<Offer>,
    seats: Option<Seats>,
    gauges: Option<Gauges>,
    shape: String,
    form: Form,
    /// `None` while the game is paused.
    board: Option<Board>,
    banner: Option<Banner>,
    status: Vec<Sentence>,
    offers: Vec<Offer>,
    controls: Controls,
    standing: Option<Standing>,
    watch: Option<Watch>,
    refresh_link: Option<(&'static str, String)>,
}

impl<'a> Stage<'a> {
    pub async fn new(viewer: &'a Viewer<'a>) -> Result<Stage<'a>, Failure> {
        Stage::with_offers(viewer, offers::others(viewer).await?).await
    }

    pub async fn with_offers(viewer: &'a Viewer<'a>, offers: Vec<Offer>) -> Result<Stage<'a>, Failure> {
        let (table, standing) = (viewer.table, Standing::new(viewer).await?);
        Ok(Stage {
            viewer,
            language: viewer.language,
            piece: table.kind.about.piece_id,
            seat_offer: offers::seat(viewer),
            seats: Seats::new(viewer),
            gauges: Gauges::new(viewer),
            shape: board::shape(table.kind.about.slug, table.game().layout()),
            form: match table.turn() {
                None => viewer.form("again"),
                Some(_) if table.is_paused() => viewer.form("resume"),
                Some(_) if viewer.must_start() => viewer.form("start"),
                Some(_) => viewer.form_on_position(""),
            },
            board: (!table.is_paused()).then(|| draw(viewer)).transpose()?,
            banner: Banner::new(viewer),
            status: status::sentences(viewer),
            offers,
            controls: Controls::new(viewer),
            standing,
            watch: Watch::new(viewer),
            refresh_link: (!viewer.context.wants_fragment).then(|| watch::refresh_link(viewer)).flatten(),
        })
    }
}

fn draw(viewer: &Viewer) -> askama::Result<Board> {
    let (table, selected) = (viewer.table, viewer.visit.selected());
    let scene = Scene {
        viewpoint: viewer.viewpoint(),
        selected,
        refused: viewer.outcome.attempt,
        unseen: viewer.unseen_moves(),
        stamp: viewer.outcome.attempt.map_or(0, |_| rand::random()),
    };
    let kept_seats = viewer.seen.is_some_and(|seen| seen >= table.seating_seq);
    let follows_a_click = kept_seats && !viewer.context.wants_fragment && !viewer.is_embedded();
    let last_own_move = || table.history.moves().iter().rfind(|played| viewer.owns(played.seat));
    let clicked = || viewer.context.fields.get("cell").and_then(|cell| table.game().layout().parse_cell(cell).ok());
    let focus = || clicked().or(selected).or_else(|| Some(last_own_move()?.made.to()));
    let marks = Marks {
        offer: if viewer.is_to_move() { table.game().offer(selected) } else { Default::default() },
        hint: table.hint.filter(|_| viewer.is_to_move()).map(|advice| advice.best),
        focus: follows_a_click.then(focus).flatten(),
        has_buttons: true,
    };
    Board::new(table.game(), &scene, &marks, viewer.language)
}
