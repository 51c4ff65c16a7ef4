//! The POSTs to a table.

use actix_web::http::StatusCode;

use super::table::{self, AddressChange};
use crate::{
    rules::Seat,
    service::{Action, Outcome, Request, Sequel},
    table::{Input, TableId},
    web::{Answer, Context, Failure, Reply},
};

/// The last part of `/t/{id}/…`, or the field `then` of a board that has no table yet.
pub const NAMES: [&str; 10] = ["undo", "decline", "resign", "again", "hint", "join", "seat", "name", "pause", "resume"];

pub async fn play(context: &Context) -> Answer {
    perform(context, context.table_id()?, None, AddressChange::Staying).await
}

pub async fn named(context: &Context) -> Answer {
    perform(context, context.table_id()?, context.request.match_info().get("action"), AddressChange::Staying).await
}

pub async fn delete(context: &Context) -> Answer {
    context.parlour().leave(context.table_id()?, context.visitor).await?;
    let home = context.links.page("/");
    Ok(if context.wants_fragment {
        Reply::empty(StatusCode::OK).telling_htmx("hx-redirect", home)
    } else {
        Reply::see_other(home)
    })
}

/// Does the named action, or with no name takes a click or a typed move.
pub async fn perform(context: &Context, id: TableId, name: Option<&str>, arrival: AddressChange) -> Answer {
    if name == Some("again") {
        return again(context, id).await;
    }
    let outcome = match request(context, name) {
        Ok(request) => context.parlour().act(id, context.visitor, request).await?,
        Err(failure) => refused(context, id, failure).await?,
    };
    table::after_post(context, outcome, arrival).await
}

async fn again(context: &Context, id: TableId) -> Answer {
    let parlour = context.parlour();
    let sequel = match parlour.sequel(id, context.visitor).await? {
        Some(opened) => Ok(opened),
        None => {
            context.site.limits.admit_table(&context.request)?;
            parlour.again(id, context.opening(), context.visitor, context.fields.get("early").is_some()).await
        }
    };
    match sequel {
        Ok(Sequel { id, visitor }) => table::go_to(&context.as_from(visitor), id, AddressChange::Moving).await,
        Err(error) => {
            table::after_post(context, refused(context, id, error.into()).await?, AddressChange::Staying).await
        }
    }
}

/// A refusal is shown on the board. Any other failure stays one.
async fn refused(context: &Context, id: TableId, failure: Failure) -> Result<Outcome, Failure> {
    let Failure::Refused(refusal) = failure else { return Err(failure) };
    Ok(Outcome { visit: context.parlour().look(id, context.visitor).await?, refusal: Some(refusal), attempt: None })
}

fn request<'a>(context: &'a Context, name: Option<&str>) -> Result<Request<'a>, Failure> {
    let fields = &context.fields;
    let given_name = fields.get("name").unwrap_or_default();
    let action = match name {
        None => {
            let input = fields.get("cell").map(Input::Cell).or(fields.get("move").map(Input::Move));
            Action::Play(input.unwrap_or(Input::Nothing))
        }
        Some("undo") if fields.get("agree").is_some() => Action::Agree,
        Some("undo") => Action::Undo,
        Some("decline") => Action::Decline,
        Some("resign") => Action::Resign,
        Some("hint") => Action::Hint,
        Some("join") => Action::Join { name: given_name },
        Some("seat") => Action::Seat(fields),
        Some("name") => Action::Name { name: given_name, seat: context.parsed::<Seat>("seat")? },
        Some("pause") => Action::Pause,
        Some("resume") => Action::Resume,
        Some(other) => return Err(Failure::bad_field("then", other)),
    };
    Ok(Request { action, shown: context.parsed("seq")?, redirects: !context.wants_fragment })
}
