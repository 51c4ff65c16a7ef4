//! A table as a whole page, or as the fragment that htmx swaps in.

use actix_web::http::StatusCode;
use askama::Template;

use super::replay;
use crate::{
    i18n::Language,
    service::Outcome,
    table::TableId,
    web::{
        Answer, Context, Failure, Reply,
        failure::status_of,
        parts::{Frame, Panel, Sharing, Stage, Viewer, offers},
    },
};

/// What a POST does to the browser's address.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AddressChange {
    Staying,
    /// The board on the page has just got its table.
    Settling,
    /// To another table, which Back can leave again.
    Moving,
}

#[derive(Template)]
#[template(path = "pages/table.html")]
pub struct TablePage<'a> {
    pub frame: Frame<'a>,
    pub language: Language,
    pub stage: Stage<'a>,
    /// An embed has none.
    pub panel: Option<Panel>,
}

#[derive(Template)]
#[template(path = "pages/table-fragment.html")]
struct TableFragment<'a> {
    title: String,
    stage: Stage<'a>,
    /// Only when it has changed.
    panel: Option<Panel>,
    /// The one part of the panel that a first click changes.
    sharing: Option<Sharing>,
    /// Where the language picker goes back to, when the address changes.
    back: Option<String>,
}

impl<'a> TablePage<'a> {
    pub async fn new(viewer: &'a Viewer<'a>) -> Result<TablePage<'a>, Failure> {
        let stage = Stage::new(viewer).await?;
        let panel = (!viewer.is_embedded()).then(|| Panel::new(viewer)).transpose()?;
        Ok(TablePage { frame: Frame::around_board(viewer), language: viewer.language, stage, panel })
    }
}

pub async fn show(context: &Context) -> Answer {
    if context.fields.get("move").is_some() {
        return replay::step(context).await;
    }
    let outcome = Outcome::from(context.parlour().look(context.table_id()?, context.visitor).await?);
    if !context.wants_fragment {
        let viewer = Viewer::new(context, &outcome, outcome.visit.unseen_after());
        if viewer.seen.is_some() {
            // A reload must not play the same animation again.
            context.parlour().note_seen(&outcome.visit).await;
        }
        return Reply::html(&TablePage::new(&viewer).await?);
    }
    let viewer = Viewer::new(context, &outcome, context.parsed("seq")?);
    let offers = offers::others(&viewer).await?;
    if viewer.seen == Some(viewer.table.seq) && context.parsed("offers")? == Some(offers::count(&offers)) {
        return Ok(Reply::empty(StatusCode::NO_CONTENT));
    }
    fragment(&viewer, Stage::with_offers(&viewer, offers).await?, AddressChange::Staying)
}

/// Answers a POST that leads to another table.
pub async fn go_to(context: &Context, id: TableId, arrival: AddressChange) -> Answer {
    after_post(context, context.parlour().look(id, context.visitor).await?.into(), arrival).await
}

pub async fn after_post(context: &Context, outcome: Outcome, arrival: AddressChange) -> Answer {
    if !context.wants_fragment && outcome.refusal.is_none() {
        context.parlour().await_computer(&outcome.visit).await;
        return Ok(Reply::see_other(context.links.table(outcome.visit.table.id, "")));
    }
    let seen = context.parsed("seq").ok().flatten().filter(|_| arrival != AddressChange::Moving);
    let viewer = Viewer::new(context, &outcome, seen);
    let reply = if context.wants_fragment {
        fragment(&viewer, Stage::new(&viewer).await?, arrival)?
    } else {
        Reply::html(&TablePage::new(&viewer).await?)?
    };
    Ok(reply.with_status(outcome.refusal.as_ref().map_or(StatusCode::OK, status_of)))
}

fn fragment<'a>(viewer: &'a Viewer<'a>, stage: Stage<'a>, arrival: AddressChange) -> Answer {
    let (arrives, embedded) = (arrival != AddressChange::Staying, viewer.is_embedded());
    let can_invite = arrives && viewer.table.open_seat().is_some();
    let panel_is_stale = can_invite || viewer.seen.is_none_or(|seen| seen < viewer.table.seating_seq);
    let panel = (panel_is_stale && !embedded).then(|| Panel::new(viewer)).transpose()?;
    let sharing = (arrives && !panel_is_stale && !embedded).then(|| Sharing::new(viewer));
    let back = (arrives && !embedded).then(|| viewer.address_in_any_language());
    let reply = Reply::html(&TableFragment { title: viewer.title(), stage, panel, sharing, back })?;
    Ok(match arrival {
        AddressChange::Staying => reply,
        // An embed must not fill the history of the page around it.
        AddressChange::Moving if !embedded => reply.telling_htmx("hx-push-url", viewer.link("")),
        AddressChange::Moving | AddressChange::Settling => reply.telling_htmx("hx-replace-url", viewer.link("")),
    })
}
