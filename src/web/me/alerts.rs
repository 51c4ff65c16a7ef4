//! Switching alerts on and off. `static/js/alerts.js` does the browser's part.

use actix_web::{HttpResponse, web::Data};
use serde_json::json;

use crate::{
    service::Alerts,
    store::PushSubscription,
    web::{
        Handled,
        extract::{Allowance, Form, Me},
        reader::Reader,
        respond,
    },
};

pub async fn status(alerts: Data<Alerts>, Me(me): Me) -> Handled {
    Ok(HttpResponse::Ok().json(json!({ "key": alerts.public_key(), "endpoints": alerts.endpoints(me).await? })))
}

pub async fn switch(alerts: Data<Alerts>, reader: Reader, Me(me): Me, allowance: Allowance, form: Form) -> Handled {
    if form.get("off") == Some("1") {
        alerts.unsubscribe(me, form.get("endpoint")).await?;
        return Ok(respond::go_to(&reader, &reader.links.page("/me")));
    }
    allowance.admit_table()?;
    let field = |name| form.get(name).unwrap_or_default().to_owned();
    let subscription = PushSubscription {
        endpoint: field("endpoint"),
        p256dh: field("p256dh"),
        auth: field("auth"),
        language: reader.language.tag().to_owned(),
    };
    alerts.subscribe(me, subscription).await?;
    Ok(respond::go_to(&reader, &reader.links.page("/me")))
}
