//! What a game with a score shows: its figures and clock, and what the score counts for.

use askama::Template;

use super::{Viewer, form::Form};
use crate::{
    i18n::Language,
    rules::{Message, Seat},
    service::ServiceError,
    view::Gauge,
    web::links::with_query,
};

#[derive(Template)]
#[template(path = "parts/gauges.html")]
pub struct Gauges {
    language: Language,
    gauges: Vec<Gauge>,
    time_bar: Option<TimeBar>,
}

/// The style sheet drains it by one unit every tenth of a second.
struct TimeBar {
    whole: i64,
    left: i64,
    is_running: bool,
    spoken: String,
}

#[derive(Template)]
#[template(path = "parts/standing.html")]
pub struct Standing {
    language: Language,
    target: Option<String>,
    /// Among the high scores.
    place: Option<String>,
    rank: &'static str,
    scores: String,
    /// The table that counts instead of this one.
    earlier_try: Option<String>,
    /// The form and the name so far.
    naming: Option<(Form, String)>,
    challenge: Option<String>,
}

impl Gauges {
    pub fn new(viewer: &Viewer) -> Option<Gauges> {
        let (table, gauges) = (viewer.table, viewer.table.game().gauges());
        let time_bar = table.clock.map(|clock| {
            let millis = if table.is_over() { 0 } else { clock.millis_left(viewer.visit.now) };
            TimeBar {
                whole: clock.period_millis() / 100,
                left: millis / 100,
                is_running: table.deadline().is_some(),
                spoken: viewer.language.say(&Message::new("clock-seconds").number("count", millis / 1000)),
            }
        });
        (!gauges.is_empty()).then_some(Gauges { language: viewer.language, gauges, time_bar })
    }
}

impl Standing {
    pub async fn new(viewer: &Viewer<'_>) -> Result<Option<Standing>, ServiceError> {
        let (table, context) = (viewer.table, viewer.context);
        let Some(score) = table.game().score().filter(|_| !viewer.is_embedded()) else { return Ok(None) };
        let may_be_a_retry = viewer.has_seat() && !table.setup.ranked;
        let earlier_try =
            if may_be_a_retry { context.parlour().earlier_try(table, context.visitor).await? } else { None };
        let (now, slug) = (viewer.visit.now, table.kind.about.slug);
        let is_ranked = table.leaderboard(now).is_some();
        let target = table.setup.beat.filter(|_| !table.is_over());
        let challenge = table.is_over().then(|| table.game().challenge(table.hides_seed(now))).flatten();
        let name = table.player(Seat::FIRST).name.as_ref().map_or("", |name| name.as_str());
        Ok(Some(Standing {
            language: viewer.language,
            target: target.map(|target| viewer.language.say(&Message::new("beat-target").number("count", target))),
            place: place(viewer).await?,
            rank: match (is_ranked, table.is_over()) {
                (true, false) => "rank-ranked",
                (true, true) => "rank-entered",
                (false, _) if earlier_try.is_some() => "rank-not-first",
                (false, _) => "rank-none",
            },
            scores: viewer.context.links.page(&format!("/{slug}/scores")),
            earlier_try: earlier_try.map(|id| context.links.page(&format!("/t/{id}"))),
            naming: (is_ranked && table.is_over() && viewer.has_seat()).then(|| (viewer.form("name"), name.to_owned())),
            challenge: challenge
                .map(|fields| viewer.context.shareable(&with_query(format!("/{slug}"), &fields.with("beat", score)))),
        }))
    }
}

async fn place(viewer: &Viewer<'_>) -> Result<Option<String>, ServiceError> {
    let table = viewer.table;
    let Some(leaderboard) = table.leaderboard(viewer.visit.now).filter(|_| table.is_over()) else { return Ok(None) };
    let scores = viewer.context.parlour().store.top_scores(table.kind.about.slug, &leaderboard.key, None).await?;
    let index = scores.iter().position(|score| score.table == table.id);
    Ok(index.map(|index| viewer.language.say(&Message::new("seats-place").number("number", index + 1))))
}
