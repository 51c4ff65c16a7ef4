//! Every address of the site. `docs/http.md` says what each one takes and gives.

use actix_web::{
    Resource, Route,
    guard::{self, Guard},
    middleware::from_fn,
    web::{self, Data},
};

use super::{
    Handled, Site, assets, editor, error::WebError, extract::Form, home, import, me, middleware, new_game, owner,
    puzzles, replay, room, scores, site, table, tables,
};
use crate::{games, service::Parlour};

const READING: &str = "GET, HEAD";
const POSTING: &str = "POST";
const BOTH: &str = "GET, HEAD, POST";

pub fn routes(config: &mut web::ServiceConfig, shared: &Data<Site>, parlour: &Parlour) {
    let slugs = shared.facts.games.0.iter().map(|game_type| game_type.about.slug).collect::<Vec<_>>().join("|");
    let game = |rest: &str| format!("/{{game:{slugs}}}{rest}");
    let table_action = format!("/t/{{id}}/{{action:{}}}", table::Action::NAMES.join("|"));
    let room_action = format!("/r/{{id}}/{{action:{}}}", room::RoomAction::NAMES.join("|"));
    // The router tries these in order, so the busiest come first, after the one that would be taken for a table.
    let pages = web::scope("")
        .service(at("/t/mine", READING).route(get().to(tables::show)))
        .service(
            at("/t/{id}", BOTH)
                .route(web::post().guard(has_field(table::OPENS)).to(table::open_by_click))
                .route(web::post().to(table::play))
                .route(get().guard(has_field("move")).to(replay::step))
                .route(get().to(table::show)),
        )
        .service(at("/t/{id}/events", READING).route(get().to(table::events)))
        .service(at(&game(""), BOTH).route(get().to(table::preview)).route(web::post().to(table::open)))
        .service(at(&table_action, POSTING).route(web::post().to(table::act)))
        .service(at("/t/{id}/state", READING).route(get().to(table::state)))
        .service(at("/t/{id}/record", READING).route(get().to(table::record)))
        .service(at("/t/{id}/delete", POSTING).route(web::post().to(table::delete)))
        .service(at("/t/{id}/review", READING).route(get().to(replay::review)))
        .service(at("/t/{id}/review.json", READING).route(get().to(replay::turning_points)))
        .service(at("/t/{id}/branch", POSTING).route(web::post().to(replay::branch)))
        .service(at("/t/{id}/picture", READING).route(get().to(table::small_board)))
        .service(
            at("/t/{id}/new", BOTH)
                .route(get().to(new_game::show_at_table))
                .route(web::post().to(new_game::start_at_table)),
        )
        .service(at(&game("/new"), BOTH).route(get().to(new_game::show)).route(web::post().to(new_game::start)))
        .service(at("/static/{version}/{name:.*}", READING).route(get().to(assets::file)))
        .service(at("/", READING).route(get().to(home::show)))
        .service(at("/t", READING).route(get().to(home::find)))
        .service(at("/forget", POSTING).route(web::post().to(me::forget)))
        .service(at("/r/{id}", READING).route(get().to(room::show)))
        .service(at("/r/{id}/events", READING).route(get().to(room::events)))
        .service(at("/r/{id}/state", READING).route(get().to(room::state)))
        .service(at("/r/{id}/screen", READING).route(get().to(room::projector)))
        .service(at("/r/{id}/everyone", READING).route(get().to(room::everyone)))
        .service(at("/r/{id}/member", READING).route(get().to(room::member)))
        .service(
            at("/r/{id}/sign-in", BOTH)
                .route(get().to(room::signing_in::keypad))
                .route(web::post().to(room::signing_in::sign_in)),
        )
        .service(at("/r/{id}/sign-out", POSTING).route(web::post().to(room::signing_in::sign_out)))
        .service(at("/r/{id}/tournaments", READING).route(get().to(room::tournaments::list)))
        .service(at("/r/{id}/standings", READING).route(get().to(room::tournaments::standings)))
        .service(at("/r/{id}/pairings", READING).route(get().to(room::tournaments::pairings)))
        .service(at("/r/{id}/ladder", READING).route(get().to(room::ladder::show)))
        .service(at("/r/{id}/puzzles", READING).route(get().to(room::puzzles::show)))
        .service(at("/r/{id}/new", READING).route(get().to(room::start::show)))
        .service(at("/r/{id}/card", READING).route(get().to(room::cards::own)))
        .service(at("/r/{id}/cards", READING).route(get().to(room::cards::sheet)))
        .service(
            at("/r/{id}/add", BOTH)
                .route(get().to(room::class_list::show))
                .route(web::post().to(room::class_list::add)),
        )
        .service(at("/r/{id}/results.csv", READING).route(get().to(room::results)))
        .service(at("/r/{id}/record", READING).route(get().to(room::records)))
        .service(at("/r/{id}/table", POSTING).route(web::post().to(room::open_table)))
        .service(at("/r/{id}/delete", POSTING).route(web::post().to(room::delete)))
        .service(at(&room_action, POSTING).route(web::post().to(room::act)))
        .service(at("/rooms", BOTH).route(get().to(room::list)).route(web::post().to(room::open)))
        .service(at("/me", READING).route(get().to(me::show)))
        .service(at("/me/state", READING).route(get().to(me::waiting::state)))
        .service(at("/me/events", READING).route(get().to(me::waiting::events)))
        .service(at("/next", READING).route(get().to(me::waiting::next)))
        .service(at("/me/alerts", BOTH).route(get().to(me::alerts::status)).route(web::post().to(me::alerts::switch)))
        .service(at("/me/worker.js", READING).route(get().to(assets::worker)))
        .service(at("/me/name", POSTING).route(web::post().to(me::rename)))
        .service(at("/me/link", POSTING).route(web::post().to(me::make_link)))
        .service(at("/me/use", BOTH).route(get().to(me::look_at_link)).route(web::post().to(me::use_link)))
        .service(at("/me/sign-out", POSTING).route(web::post().to(me::sign_out)))
        .service(at(&game("/scores"), READING).route(get().to(scores::show)))
        .service(at(&game("/picture"), READING).route(get().to(table::picture)))
        .service(at(&game("/study"), READING).route(get().to(replay::study)))
        .service(at(&game("/position"), READING).route(get().to(editor::show)))
        .service(at("/puzzles", READING).route(get().to(puzzles::today)))
        .service(at(&game("/puzzles"), READING).route(get().to(puzzles::list)))
        .service(
            at(&game("/puzzles/{number}"), BOTH).route(get().to(puzzles::show)).route(web::post().to(puzzles::attempt)),
        )
        .service(at(&game("/puzzles/{number}/state"), READING).route(get().to(puzzles::state)))
        .service(at("/import", BOTH).route(get().to(import::form)).route(web::post().to(import::open)))
        .service(at("/language", BOTH).route(get().to(site::languages)).route(web::post().to(site::choose_language)))
        .service(at("/preferences", POSTING).route(web::post().to(site::set_preferences)))
        .service(at("/about", READING).route(get().to(site::about)))
        .service(at("/address", READING).route(get().to(site::address)))
        .service(
            at("/owner", READING)
                .route(get().guard(has_field(owner::TOKEN)).to(owner::enter))
                .route(get().to(owner::overview)),
        )
        .service(at("/owner/{list:rooms|tables|scores}", READING).route(get().to(owner::list)))
        .service(at("/owner/{list:rooms|tables|scores}/{id}/delete", POSTING).route(web::post().to(owner::delete)))
        .service(at("/owner/rooms/{id}/host", READING).route(get().to(owner::hosts_card)))
        .service(at("/owner/backup", BOTH).route(get().to(owner::download)).route(web::post().to(owner::back_up)))
        .service(at("/owner/address", POSTING).route(web::post().to(owner::choose_address)))
        .service(at("/owner/sign-out", POSTING).route(web::post().to(owner::sign_out)))
        .service(at("/enter", POSTING).route(web::post().to(site::enter)))
        .service(at("/manifest.webmanifest", READING).route(get().to(assets::manifest)))
        .service(at("/{name:favicon\\.ico|apple-touch-icon\\.png}", READING).route(get().to(assets::icon)))
        .service(at("/robots.txt", READING).route(get().to(site::robots)))
        .service(at("/metrics", READING).route(get().to(site::metrics)))
        .service(at("/healthz", READING).route(get().to(site::health)))
        .default_service(web::to(async || -> Handled { Err(WebError::NoSuchPage) }))
        // The last of these is the first to see a request, and the last to see its answer.
        .wrap(from_fn(middleware::attend))
        .wrap(from_fn(middleware::guard))
        .wrap(from_fn(middleware::read_request))
        .wrap(from_fn(middleware::finish_response))
        .wrap(from_fn(middleware::tidy_address));
    // A health check skips the middleware, so that it measures the bare server.
    let health = web::resource("/healthz").guard(guard::Get()).to(site::health);
    config.app_data(shared.clone()).service(health).service(pages);
    offer_parts(config, parlour);
}

/// Lets a handler name the parts of the service that it needs.
fn offer_parts(config: &mut web::ServiceConfig, parlour: &Parlour) {
    config
        .app_data(Data::from(parlour.computer.clone()))
        .app_data(Data::from(parlour.tables.clone()))
        .app_data(Data::from(parlour.scores.clone()))
        .app_data(Data::from(parlour.watching.clone()))
        .app_data(Data::from(parlour.opener.clone()))
        .app_data(Data::from(parlour.playing.clone()))
        .app_data(Data::from(parlour.rooms.clone()))
        .app_data(Data::from(parlour.sign_ins.clone()))
        .app_data(Data::from(parlour.devices.clone()))
        .app_data(Data::from(parlour.alerts.clone()))
        .app_data(Data::from(parlour.puzzles.clone()))
        .app_data(Data::from(parlour.lists.clone()))
        .app_data(Data::from(parlour.owner.clone()))
        .app_data(Data::from(parlour.inventory.clone()))
        .app_data(Data::from(parlour.backups.clone()))
        .app_data(Data::from(parlour.leaving.clone()));
}

/// Whether some address of the site starts with this segment.
pub fn is_own_first_segment(segment: &str) -> bool {
    const OWN: [&str; 19] = [
        "t",
        "r",
        "static",
        "forget",
        "rooms",
        "me",
        "next",
        "puzzles",
        "import",
        "language",
        "preferences",
        "about",
        "address",
        "owner",
        "enter",
        "manifest.webmanifest",
        "robots.txt",
        "metrics",
        "healthz",
    ];
    OWN.contains(&segment) || games::find(segment).is_some()
}

/// A resource that answers any method but those in `allow` with 405.
fn at(path: &str, allow: &'static str) -> Resource {
    web::resource(path).default_service(web::to(move || std::future::ready(Handled::Err(WebError::WrongMethod(allow)))))
}

fn get() -> Route {
    web::route().guard(guard::Any(guard::Get()).or(guard::Head()))
}

fn has_field(name: &'static str) -> impl Guard {
    guard::fn_guard(move |request| request.req_data().get::<Form>().is_some_and(|form| form.get(name).is_some()))
}
