//! Stepping through a table's moves, with or without the review's remarks.

use askama::Template;

use super::table::{self, AddressChange};
use crate::{
    i18n::Language,
    rules::Message,
    service::{Opening, Outcome, Review},
    table::{Occupant, Refusal, Table, TableId},
    web::{
        Answer, Context, Failure, Reply,
        parts::{Frame, Refresh, Stepper, Viewer},
    },
};

#[derive(Template)]
#[template(path = "pages/replay.html")]
struct ReplayPage<'a> {
    frame: Frame<'a>,
    language: Language,
    /// `None` while the review is being worked out.
    stepper: Option<Stepper<'a>>,
}

pub async fn step(context: &Context) -> Answer {
    let outcome = Outcome::from(context.parlour().look(context.table_id()?, context.visitor).await?);
    show(&Viewer::new(context, &outcome, None), None)
}

pub async fn review(context: &Context) -> Answer {
    let outcome = Outcome::from(context.parlour().look(context.table_id()?, context.visitor).await?);
    let viewer = Viewer::new(context, &outcome, None);
    if !viewer.table.is_over() {
        return Err(Refusal::conflict("refused-not-over").into());
    }
    let Some(review) = context.parlour().review(&outcome.visit.table).await? else {
        let frame = frame(&viewer, "action-review").refreshing(Refresh::always(2, viewer.link("/review")));
        return Reply::html(&ReplayPage { frame, language: context.language, stepper: None });
    };
    show(&viewer, Some(&review))
}

/// "Play from here": a new table with the same moves so far, against the same computers.
pub async fn branch(context: &Context) -> Answer {
    context.site.limits.admit_table(&context.request)?;
    let visit = context.parlour().look(context.table_id()?, context.visitor).await?;
    let (table, id) = (&visit.table, TableId::random());
    let count = moves_asked_for(context, table)?;
    if table.hides_seed(visit.now) {
        return Err(Refusal::conflict("refused-hidden-seed").into());
    }
    let mut fields = table.public_fields(visit.now).with("moves", table.history.written()[..count].join(" "));
    for seat in table.seats() {
        if let Occupant::Computer(level) = table.occupant(seat) {
            fields.set(seat.field(), level.as_str());
        }
    }
    context.parlour().open(id, table.kind, &fields, Opening::Branch, context.visitor).await?;
    table::go_to(context, id, AddressChange::Moving).await
}

fn show(viewer: &Viewer, review: Option<&Review>) -> Answer {
    let stepper = Stepper::new(viewer, moves_asked_for(viewer.context, viewer.table)?, review)?;
    if viewer.context.wants_fragment {
        return Reply::html(&stepper);
    }
    let frame = frame(viewer, if review.is_some() { "action-review" } else { "replay-moves" });
    Reply::html(&ReplayPage { frame, language: viewer.language, stepper: Some(stepper) })
}

fn frame<'a>(viewer: &Viewer<'a>, heading: &'static str) -> Frame<'a> {
    Frame::new(viewer.context, viewer.language.text(heading)).about(viewer.table.kind.about)
}

/// The field `move`, else all of them.
fn moves_asked_for(context: &Context, table: &Table) -> Result<usize, Failure> {
    if table.is_paused() {
        return Err(Refusal::conflict("refused-paused").into());
    }
    let all = table.history.moves().len();
    let count = context.parsed("move").ok().map(|count| count.unwrap_or(all)).filter(|&count| count <= all);
    Ok(count.ok_or_else(|| Message::new("refused-move-number").number("count", all))?)
}
