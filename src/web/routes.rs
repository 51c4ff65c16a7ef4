//! Every address of the site. `docs/http.md` says what each one takes and gives.

use actix_web::{Resource, Route, guard, web};

use super::{
    Answer, Context, Failure, assets,
    pages::{actions, events, game, home, host, import, language, replay, scores, state, table},
    serve::serve,
};
use crate::games;

pub fn routes(config: &mut web::ServiceConfig) {
    let slugs: Vec<&str> = games::ALL.iter().map(|kind| kind.about.slug).collect();
    let game = |rest: &str| at(&format!("/{{game:{}}}{rest}", slugs.join("|")));
    // The router tries these in order, so the busiest come first.
    config
        .service(at("/healthz").route(reading().to(host::health)))
        .service(at("/t/{id}").route(get(table::show)).route(post(actions::play)))
        .service(game("").route(get(game::show)).route(post(game::open)))
        .service(at("/t/{id}/events").route(get(events::stream)))
        .service(at("/t/{id}/state").route(get(state::json)))
        .service(at("/t/{id}/record").route(get(state::record)))
        .service(at("/t/{id}/review").route(get(replay::review)))
        .service(at("/t/{id}/branch").route(post(replay::branch)))
        .service(at("/t/{id}/delete").route(post(actions::delete)))
        .service(at(&format!("/t/{{id}}/{{action:{}}}", actions::NAMES.join("|"))).route(post(actions::named)))
        .service(at("/").route(get(home::show)))
        .service(at("/t").route(get(home::find)))
        .service(at("/forget").route(post(home::forget)))
        .service(at("/static/{file}").route(get(assets::file)))
        .service(at("/manifest.webmanifest").route(get(assets::manifest)))
        .service(game("/scores").route(get(scores::show)))
        .service(game("/picture").route(get(game::picture)))
        .service(at("/import").route(get(import::form)).route(post(import::open)))
        .service(at("/language").route(post(language::choose)))
        .service(at("/metrics").route(get(host::metrics)))
        .default_service(web::to(serve(async |_: &Context| Err(Failure::NoSuchPage))));
}

fn at(path: &str) -> Resource {
    web::resource(path).default_service(web::to(serve(async |_: &Context| Err(Failure::WrongMethod))))
}

fn reading() -> Route {
    web::route().guard(guard::Any(guard::Get()).or(guard::Head()))
}

fn get(handler: impl AsyncFn(&Context) -> Answer + Copy + 'static) -> Route {
    reading().to(serve(handler))
}

fn post(handler: impl AsyncFn(&Context) -> Answer + Copy + 'static) -> Route {
    web::post().to(serve(handler))
}
