//! A game's own page, whose board has no table until it is clicked.

use actix_web::http::{StatusCode, header};

use super::{
    actions,
    table::{self, AddressChange, TablePage},
};
use crate::{
    rules::Fields,
    service::{Opening, Outcome, ServiceError, Visitor},
    table::{GameType, Refusal, TableId},
    view::Scene,
    web::{
        Answer, Context, Failure, Reply,
        parts::{Viewer, setup_fields},
    },
};

pub async fn show(context: &Context) -> Answer {
    let kind = context.kind()?;
    let fields = setup_fields(kind, &context.fields);
    match context.parlour().preview(kind, &fields, context.opening(), context.visitor).await {
        Ok(visit) => Reply::html(&TablePage::new(&Viewer::of_preview(context, &visit.into(), fields)).await?),
        Err(ServiceError::Refused(refusal)) => refuse_setup(context, kind, refusal).await,
        Err(error) => Err(error.into()),
    }
}

pub async fn open(context: &Context) -> Answer {
    let (kind, fields) = (context.kind()?, &context.fields);
    let shown_id = context.parsed::<TableId>("table")?;
    let id = shown_id.unwrap_or_else(TableId::random);
    if let Err(too_often) = context.site.limits.admit_table(&context.request)
        && !context.parlour().has_table(id).await?
    {
        return Err(too_often);
    }
    // A name that is meant for one seat must not go to the first as well.
    let unnamed = (fields.get("then") == Some("name")).then(|| fields.clone().without("name"));
    match context.parlour().open(id, kind, unnamed.as_ref().unwrap_or(fields), context.opening(), context.visitor).await
    {
        Err(ServiceError::Refused(refusal)) if !context.wants_fragment => {
            return refuse_setup(context, kind, refusal).await;
        }
        opened => opened?,
    }
    let arrival = if shown_id.is_some() { AddressChange::Settling } else { AddressChange::Moving };
    match fields.get("then") {
        Some("start") => table::go_to(context, id, arrival).await,
        None if fields.get("cell").or(fields.get("move")).is_none() => table::go_to(context, id, arrival).await,
        action => actions::perform(context, id, action, arrival).await,
    }
}

/// The usual board, and the form as it was filled in, with the reason.
async fn refuse_setup(context: &Context, kind: &'static GameType, refusal: Refusal) -> Answer {
    let visit = context.parlour().preview(kind, &Fields::default(), context.opening(), context.visitor).await?;
    let message = refusal.message.clone();
    let outcome = Outcome { visit, refusal: Some(refusal), attempt: None };
    let viewer = Viewer::of_preview(context, &outcome, Fields::default());
    let mut page = TablePage::new(&viewer).await?;
    if let Some(panel) = &mut page.panel {
        panel.setup.refuse(setup_fields(kind, &context.fields), &message)?;
    }
    Ok(Reply::html(&page)?.with_status(StatusCode::UNPROCESSABLE_ENTITY))
}

/// The game's real board as an image, for the home page.
pub async fn picture(context: &Context) -> Answer {
    let kind = context.kind()?;
    let showcase = Fields::parse(kind.about.showcase);
    let visit = context.parlour().preview(kind, &showcase, Opening::Form, Visitor::default()).await?;
    let board = visit.table.game().draw(&Scene::default())?;
    let (opening, content) = board.split_once('>').ok_or_else(|| Failure::Internal("a board is no SVG".into()))?;
    let content = content.replace(" hx-morph-skip", "");
    let picture = format!("{opening} xmlns=\"http://www.w3.org/2000/svg\"><defs>{}</defs>{content}", kind.about.art);
    Ok(Reply::text("image/svg+xml", picture).with_header(header::CACHE_CONTROL, "public, max-age=86400"))
}
